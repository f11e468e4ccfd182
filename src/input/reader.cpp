#include "input/reader.hpp"

#include "input/decoder.hpp"
#include "input/grids/words.hpp"

namespace sudoku::input {
namespace {

constexpr std::size_t kLongestPeriod = StencilCache::kLongestPeriod;

bool may_be_xml(std::string_view line) {
  return line.size() > 1 && line[0] == '<' && (is_letter(line[1]) || has("?!_", line[1])) &&
         (line.ends_with('>') || has(line, "><") || !has(line, '>') ||
          line.size() > kLongestLine / 2);
}

}  // namespace

Reader::Reader(const ReadOptions& options, std::string& announced, bool uses_stencils)
    : sink_(options),
      text_(sink_, announced),
      uses_stencils_(uses_stencils && options.keep != Keep::kCells &&
                     options.value_fields.empty() && !options.splits_entries) {}

void Reader::read(std::string_view text, Batch& batch, bool more_is_ready) {
  if (refusal_) return;
  sink_.batch = &batch;
  try {
    if (!sink_.options->by_lines) return read_piece(text, more_is_ready);
    lines_.split(text, [&](std::string_view line) { read_line_alone(line); });
  } catch (const Refusal& refusal) {
    refusal_ = refusal.what();
  }
}

void Reader::read_piece(std::string_view text, bool more_is_ready) {
  Window& window = sink_.window;
  window.append(text);
  if (is_worth_a_look(text, more_is_ready)) {
    run(more_is_ready);
    unfinished_size_ = window.end() - window.at;
  }
  release_text();
}

/// For `--lines`: reads as if the input ended with the line, and makes exactly one record of it.
void Reader::read_line_alone(std::string_view line) {
  Window& window = sink_.window;
  Batch& batch = *sink_.batch;
  const Span span{window.at, window.at + trim(line, "\r\n").size()};
  const std::size_t size_before = batch.records.size();
  const std::uint64_t records_before = sink_.records;
  window.append(line);
  const std::uint64_t number = window.locate(span.begin).line;
  window.is_final = true;
  run(false);
  text_.interrupt(false);
  end_document();
  window.is_final = false;
  json_lines_ = {};
  if (const std::uint64_t found = sink_.records - records_before; found != 1) {
    const std::vector<Fault> warnings = batch.warnings(size_before);
    batch.keep_first(size_before);
    for (const Fault& warning : warnings) batch.add(warning, Record::Kind::kWarning);
    Frame frame = Frame::of_line(span);
    const HeaderTracker& headers = text_.headers();
    frame.form =
        headers.form_of_header(window[span]).value_or(headers.form_of_row().value_or(frame.form));
    if (found == 0) sink_.reject_as_empty({{number}, "no grid on this line"}, frame);
    if (found > 1) sink_.reject({{number}, say("{} records on this line", found)}, frame);
  }
  start_period();
  release_text();
}

/// Whether the new text may have finished the line or token at which reading stopped. To try again
/// for each small piece of a long one would take quadratic time.
bool Reader::is_worth_a_look(std::string_view fresh, bool more_is_ready) const {
  const std::size_t unread = sink_.window.end() - sink_.window.at;
  if (unfinished_size_ < kLongestPeriod || unread >= 2 * unfinished_size_) return true;
  const bool ends_line = has_any(fresh, "\r\n");
  if (unfinished_size_ <= kLongestLine) return ends_line || unread > kLongestLine;
  return (ends_line && !more_is_ready && !trim(fresh, " \t\r\n").empty()) ||
         (unread > kLongestToken && unfinished_size_ <= kLongestToken);
}

std::optional<std::string> Reader::finish(Batch& batch, bool is_cut) {
  if (refusal_) return refusal_;
  sink_.batch = &batch;
  try {
    if (sink_.options->by_lines) {
      if (!is_cut) lines_.finish([&](std::string_view line) { read_line_alone(line); });
    } else {
      run(false);
      const std::size_t whole_records = batch.records.size();
      is_cut_ = is_cut;
      sink_.window.is_final = true;
      run(false);
      // An input with no record at all leaves no trace in the output.
      if (sink_.records > 0) end_document();
      text_.finish();
      while (is_cut && batch.records.size() > whole_records && !batch.records.back().is_puzzle())
        batch.keep_first(batch.records.size() - 1);
    }
    sink_.finish();
    if (has_text_) sink_.names.insist();
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
  return sink_.records == 0 && has_text_ ? std::optional("no puzzle found") : std::nullopt;
}

void Reader::run(bool more_is_ready) {
  Window& window = sink_.window;
  while (true) {
    if (!json_ && !xml_ && line_ == LineState::kNew) window.skip_late_line_feed();
    if (fits_stencil()) {
      const Stencil& stencil = *sink_.stencils.stencil();
      if (json_) sink_.keeper.release(window.at, *sink_.batch);
      pass(stencil.take(window.from(window.at), window.locate(window.at).line, *sink_.batch));
      // It is quicker to wait for the rest of a record than to start on it by the general path.
      if (more_is_ready && window.end() - window.at < 2 * stencil.size()) return;
    }
    const std::uint64_t notes = sink_.batch->count_notes();
    const bool has_moved = step();
    if (sink_.batch->count_notes() != notes) sink_.stencils.spoil_period();
    if (!has_moved) return;
    if (sink_.records != records_before_period_ && (line_ == LineState::kNew || json_)) learn();
  }
}

/// Reads a line, or a document up to its next record. Returns false if that needs more text.
bool Reader::step() {
  Window& window = sink_.window;
  if (json_) return follow_document(json_->take()) != Progress::kNeedsText;
  if (xml_) return follow_document(xml_->take()) != Progress::kNeedsText;
  if (window.at == window.end()) return false;
  if (line_ != LineState::kSkipped) return start_line() != Progress::kNeedsText;
  const std::size_t size = window.from(window.at).find_first_of("\r\n");
  window.end_line(size == std::string_view::npos ? window.end() : window.at + size);
  if (size != std::string_view::npos) line_ = LineState::kNew;
  return true;
}

/// Chooses the container for what starts at the window's position.
Progress Reader::start_line() {
  Window& window = sink_.window;
  const std::optional<std::string_view> line = window.line_from(window.at);
  if (!line) return Progress::kNeedsText;
  if (line->starts_with(kByteOrderMark)) {  // Files that were joined by `cat` each have their own.
    end_document();
    window.at += kByteOrderMark.size();
    return Progress::kMoved;
  }
  const std::string_view content =
      trim(*line, line_ == LineState::kAfterDocument ? " \t," : " \t\v\f");
  has_text_ |= !content.empty();
  const std::optional<From> from = sink_.options->from;
  const bool may_be_document = line_ != LineState::kPlain && !content.empty() &&
                               has("[{<", content[0]) &&
                               (line_ != LineState::kNew || !text_.headers().claims(*line));
  // A row in brackets must not end the grid that it is part of.
  const bool is_row = text_.holds_from() && content.size() < kCells && count_cells(content) > 0 &&
                      !has(content, ':');
  if (may_be_document && content[0] != '<' && (from ? from == From::kJson : !is_row)) {
    if (line_ == LineState::kAfterDocument || trim(*line, " \t")[0] != content[0])
      window.at = window.span_of(content).begin;
    start_json();
    return Progress::kMoved;
  }
  if (!content.empty()) end_document();
  if (may_be_document && (from ? from == From::kXml && content[0] == '<' : may_be_xml(content))) {
    window.at = window.span_of(content).begin;
    start_xml();
    return Progress::kMoved;
  }
  return take_text(*line, content);
}

/// Reads a line, or the rest of one, that starts no document. `content` is the line without spaces.
Progress Reader::take_text(std::string_view line, std::string_view content) {
  Window& window = sink_.window;
  const std::optional<From> from = sink_.options->from;
  const Span span = window.span_of(line);
  const bool is_rest_of_cut_json = text::is_line_end(window.before(window.at)) &&
                                   content.ends_with('}') &&
                                   (has(content, '"') || !could_hold_grid(content));
  const bool is_json_string = content.size() > 1 && content[0] == '"' && content.ends_with('"');
  if (const bool is_gzip = line.starts_with("\x1f\x8b"); is_gzip || line.size() > kLongestLine) {
    text_.interrupt(true);
    sink_.reject({{window.locate(window.at).line},
                  is_gzip ? "gzip data after text; give it as a file of its own"
                          : "the line is longer than 1 MiB"},
                 {});
    line_ = LineState::kSkipped;
    return Progress::kMoved;
  }
  if ((is_cut_ && span.end == window.end()) ||
      (line_ == LineState::kAfterDocument && (content.empty() || is_rest_of_cut_json))) {
    window.end_line(span.end);
  } else if (!content.empty() && (from == From::kXml || (from == From::kJson && !is_json_string))) {
    sink_.reject({{window.locate(window.at).line},
                  say("this is not {} with a puzzle", from == From::kXml ? "XML" : "JSON")},
                 Frame::of_line(span));
    window.end_line(span.end);
  } else if (text_.take(line) != Progress::kMoved) {
    return Progress::kNeedsText;
  }
  line_ = LineState::kNew;
  return Progress::kMoved;
}

void Reader::start_json() {
  text_.interrupt(true);
  sink_.keeper.begin_document(sink_.window.at);
  json_.emplace(sink_, json_lines_);
}

void Reader::start_xml() {
  text_.interrupt(true);
  if (sink_.options->keep >= Keep::kFields && !std::exchange(has_warned_of_xml_, true)) {
    sink_.doubt({{sink_.window.locate(sink_.window.at).line}, "of XML, only the puzzles are kept"});
  }
  xml_.emplace(sink_);
}

Progress Reader::follow_document(Progress progress) {
  if (progress == Progress::kMoved || progress == Progress::kNeedsText) return progress;
  // The first lines of JSON Lines may yet turn out to be records that lack their puzzle.
  if (json_ && (progress != Progress::kEnded || !json_lines_.has_undecided())) end_document();
  line_ = progress == Progress::kEnded ? LineState::kAfterDocument : LineState::kPlain;
  if (progress == Progress::kGaveUp) line_ = LineState::kSkipped;
  if (progress == Progress::kRefused) sink_.stencils.fix_from(sink_.window.at);
  json_.reset();
  xml_.reset();
  return progress;
}

std::optional<Reader::State> Reader::state() const {
  if (json_) return json_->list_in_progress();
  return xml_ || line_ != LineState::kNew ? std::nullopt : text_.state();
}

/// Runs after each record. If the reader's state is the same as before that record, other records
/// of its shape will leave it so too, and a stencil can be learnt.
void Reader::learn() {
  const bool is_cycle =
      sink_.records == records_before_period_ + 1 && period_state_ && period_state_ == state();
  if (uses_stencils_ && is_cycle && sink_.stencils.learn(sink_.window))
    stencil_state_ = *period_state_;
  start_period();
}

void Reader::start_period() {
  sink_.stencils.start_period(sink_.window.at);
  period_state_ = state();
  records_before_period_ = sink_.records;
}

/// Moves past the records that a stencil has taken.
void Reader::pass(Stencil::Taken taken) {
  if (taken.records == 0) return;
  sink_.window.pass(taken.size, taken.lines);
  sink_.keeper.pass(sink_.window.at);
  sink_.records += taken.records;
  sink_.stencils.note_use(taken.records);
  start_period();
}

std::optional<std::uint64_t> Reader::adopt(const Stencil& stencil, std::string_view text,
                                           Stencil::Taken taken) {
  Window& window = sink_.window;
  if (&stencil != this->stencil().get() || window.at != window.end() || !fits_stencil())
    return std::nullopt;
  const std::uint64_t line = window.locate(window.at).line;
  window.keep_from(window.at);
  window.append(text.substr(0, taken.size));
  pass(taken);
  release_text();
  return line;
}

/// Keeps only the text that a record, or the next stencil, may yet need.
void Reader::release_text() {
  Window& window = sink_.window;
  Offset first = json_ ? json_->holds_from() : text_.holds_from().value_or(window.at);
  if (window.at - first > kLongestToken) first = window.at;
  const Offset period_begin = sink_.stencils.period_begin();
  if (window.at - period_begin <= kLongestPeriod) first = std::min(first, period_begin);
  if (const std::optional<Offset> unwritten = sink_.keeper.holds_from()) {
    if (window.at - std::min(window.at, *unwritten) > kLongestToken)
      sink_.keeper.release(window.at, *sink_.batch);
    first = std::min(first, *sink_.keeper.holds_from());
  }
  window.keep_from(first);
}

}  // namespace sudoku::input
