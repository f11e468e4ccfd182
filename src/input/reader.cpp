#include "input/reader.hpp"

namespace sudoku::input {
namespace {

/// Of a stencil, with what comes between two records.
constexpr std::size_t kLongestPeriod = 16 << 10;

bool may_be_xml(std::string_view line) {
  return line.size() > 1 && line[0] == '<' && (is_letter(line[1]) || has("?!_", line[1])) &&
         (line.ends_with('>') || has(line, "><") || !has(line, '>') ||
          line.size() > kLongestLine / 2);
}

}  // namespace

Reader::Reader(const Wishes& wishes, std::string& announced, bool uses_stencils)
    : sink_(wishes),
      text_(sink_, announced),
      uses_stencils_(uses_stencils && wishes.keep != Keep::kCells && wishes.value_fields.empty() &&
                     !wishes.parts_entries) {}

void Reader::read(std::string_view text, Batch& batch, bool more_is_ready) {
  if (refusal_) return;
  sink_.batch = &batch;
  try {
    if (!sink_.wishes->by_lines) return read_piece(text, more_is_ready);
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
    too_little_ = window.end() - window.at;
  }
  let_go();
}

/// Reads as if the input ended with the line, and makes sure that it gets one answer.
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
    batch.keep_first(size_before);
    if (found == 0) sink_.reject_as_empty({{number}, "no grid on this line"}, Frame::of_line(span));
    if (found > 1)
      sink_.reject({{number}, say("{} records on this line", found)}, Frame::of_line(span));
  }
  start_period();
  let_go();
}

/// Looking at a long line or token again for each small piece of it would take quadratic time.
bool Reader::is_worth_a_look(std::string_view fresh, bool more_is_ready) const {
  const std::size_t unread = sink_.window.end() - sink_.window.at;
  if (too_little_ < kLongestPeriod || unread >= 2 * too_little_) return true;
  const bool ends_line = fresh.find_first_of("\r\n") != fresh.npos;
  if (too_little_ <= kLongestLine) return ends_line || unread > kLongestLine;
  return (ends_line && !more_is_ready && !trim(fresh, " \t\r\n").empty()) ||
         (unread > kLongestToken && too_little_ <= kLongestToken);
}

std::optional<std::string> Reader::finish(Batch& batch) {
  if (refusal_) return refusal_;
  sink_.batch = &batch;
  try {
    if (sink_.wishes->by_lines) {
      lines_.finish([&](std::string_view line) { read_line_alone(line); });
    } else {
      sink_.window.is_final = true;
      run(false);
      // An input with no record at all leaves no trace in the output.
      if (sink_.records > 0) end_document();
      text_.finish();
    }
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
      if (json_) sink_.keeper.release(window.at, *sink_.batch);
      pass(stencil_->take(window.from(window.at), window.locate(window.at).line, *sink_.batch));
      // A record that straddles two pieces is quicker waited for than read the long way.
      if (more_is_ready && window.end() - window.at < 2 * stencil_->size()) return;
    }
    const std::uint64_t notes = sink_.batch->records.size() - sink_.batch->count_answers();
    const bool has_moved = step();
    period_has_notes_ |= sink_.batch->records.size() - sink_.batch->count_answers() != notes;
    if (!has_moved) return;
    if (sink_.records != records_before_period_ && (line_ == LineState::kNew || json_)) learn();
  }
}

/// Returns false if it needs more text.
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

Progress Reader::start_line() {
  Window& window = sink_.window;
  const std::optional<std::string_view> line = window.line_from(window.at);
  if (!line) return Progress::kNeedsText;
  const std::string_view content =
      trim(*line, line_ == LineState::kAfterDocument ? " \t," : " \t\v\f");
  has_text_ |= !content.empty();
  const bool may_be_document = line_ != LineState::kPlain && !content.empty();
  // A row in brackets is not worth a try, and must not end the grid that it is part of.
  const bool is_row = text_.holds_from() && count_cells(content) > 0 && content.size() < kCells &&
                      !has(content, ':');
  const bool is_rest_of_cut_json =
      text::is_line_end(window.before(window.at)) && content.ends_with('}');
  if (may_be_document && has("[{", content[0]) && !is_row) {
    if (line_ == LineState::kAfterDocument) window.at = window.span_of(content).begin;
    start_json();
    return Progress::kMoved;
  }
  if (!content.empty()) end_document();
  if (may_be_document && may_be_xml(content)) {
    window.at = window.span_of(content).begin;
    start_xml();
  } else if (line->size() > kLongestLine) {
    text_.interrupt(true);
    sink_.reject({{window.locate(window.at).line}, "the line is longer than 1 MiB"}, {});
    line_ = LineState::kSkipped;
  } else if (line_ == LineState::kAfterDocument && (content.empty() || is_rest_of_cut_json)) {
    window.end_line(window.span_of(*line).end);
    line_ = LineState::kNew;
  } else if (text_.take(*line) == Progress::kMoved) {
    line_ = LineState::kNew;
  } else {
    return Progress::kNeedsText;
  }
  return Progress::kMoved;
}

void Reader::start_json() {
  text_.interrupt(true);
  sink_.keeper.begin_document(sink_.window.at);
  json_.emplace(sink_, json_lines_);
}

void Reader::start_xml() {
  text_.interrupt(true);
  if (sink_.wishes->keep >= Keep::kFields && !std::exchange(has_warned_of_xml_, true)) {
    sink_.warn({{sink_.window.locate(sink_.window.at).line}, "of XML, only the puzzles are kept"});
  }
  xml_.emplace(sink_);
}

Progress Reader::follow_document(Progress progress) {
  if (progress == Progress::kMoved || progress == Progress::kNeedsText) return progress;
  // The first lines of JSON Lines may yet turn out to be records that lack their puzzle.
  if (json_ && (progress != Progress::kEnded || !json_lines_.has_waiting())) end_document();
  line_ = progress == Progress::kEnded ? LineState::kAfterDocument : LineState::kPlain;
  if (progress == Progress::kGaveUp) line_ = LineState::kSkipped;
  if (progress == Progress::kRefused) {
    std::erase_if(sink_.stretches,
                  [&](const Stretch& stretch) { return stretch.span.end > sink_.window.at; });
  }
  json_.reset();
  xml_.reset();
  return progress;
}

std::optional<Reader::Rest> Reader::rest() const {
  if (json_) return json_->resting_list();
  return xml_ || line_ != LineState::kNew ? std::nullopt : text_.state();
}

/// If the last record left things as it found them, others of its shape will too.
void Reader::learn() {
  const Span period{period_begin_, sink_.window.at};
  const bool is_cycle = sink_.records == records_before_period_ + 1 && !period_has_notes_ &&
                        period_rest_ && period_rest_ == rest();
  if (uses_stencils_ && is_cycle && sink_.sample && period.size() <= kLongestPeriod &&
      period.begin >= sink_.window.begin()) {
    if (auto learnt = Stencil::learn(sink_.window, period, *sink_.sample, sink_.stretches)) {
      stencil_ = std::move(learnt);
      stencil_rest_ = *period_rest_;
    }
  }
  start_period();
}

void Reader::start_period() {
  period_begin_ = sink_.window.at;
  period_rest_ = rest();
  records_before_period_ = sink_.records;
  period_has_notes_ = false;
  sink_.stretches.clear();
}

void Reader::pass(Stencil::Taken taken) {
  if (taken.records == 0) return;
  sink_.window.pass(taken.size, taken.lines);
  sink_.keeper.pass(sink_.window.at);
  sink_.records += taken.records;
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
  let_go();
  return line;
}

/// Keeps only the text that a record, or the next stencil, may yet need.
void Reader::let_go() {
  Window& window = sink_.window;
  Offset first = json_ ? json_->holds_from() : text_.holds_from().value_or(window.at);
  if (window.at - first > kLongestToken) first = window.at;
  if (window.at - period_begin_ <= kLongestPeriod) first = std::min(first, period_begin_);
  if (const std::optional<Offset> unwritten = sink_.keeper.holds_from()) {
    if (window.at - std::min(window.at, *unwritten) > kLongestToken)
      sink_.keeper.release(window.at, *sink_.batch);
    first = std::min(first, *sink_.keeper.holds_from());
  }
  window.keep_from(first);
}

}  // namespace sudoku::input
