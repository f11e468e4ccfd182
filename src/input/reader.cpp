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

void Reader::read(std::string_view text, Batch& batch, bool more_is_ready) {
  sink_.batch = &batch;
  Window& window = sink_.window;
  window.append(text);
  if (is_worth_a_look(text, more_is_ready)) {
    run(more_is_ready);
    too_little_ = window.end() - window.at;
  }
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

bool Reader::finish(Batch& batch) {
  sink_.batch = &batch;
  sink_.window.is_final = true;
  run(false);
  text_.finish();
  return sink_.records > 0 || !has_text_;
}

void Reader::run(bool more_is_ready) {
  Window& window = sink_.window;
  while (true) {
    if (!json_ && !xml_ && line_ == Line::kNew) window.skip_late_line_feed();
    if (fits_stencil()) {
      pass(stencil_->take(window.from(window.at), window.locate(window.at).line, *sink_.batch));
      // A record that straddles two pieces is quicker waited for than read the long way.
      if (more_is_ready && window.end() - window.at < 2 * stencil_->size()) return;
    }
    const std::uint64_t notes = sink_.batch->records.size() - sink_.batch->count_answers();
    const bool has_moved = step();
    period_has_notes_ |= sink_.batch->records.size() - sink_.batch->count_answers() != notes;
    if (!has_moved) return;
    if (sink_.records != records_before_period_ && (line_ == Line::kNew || json_)) learn();
  }
}

/// Returns false if it needs more text.
bool Reader::step() {
  Window& window = sink_.window;
  if (json_) return follow_document(json_->take()) != Step::kNeedsText;
  if (xml_) return follow_document(xml_->take()) != Step::kNeedsText;
  if (window.at == window.end()) return false;
  if (line_ != Line::kSkipped) return start_line() != Step::kNeedsText;
  const std::size_t size = window.from(window.at).find_first_of("\r\n");
  window.end_line(size == std::string_view::npos ? window.end() : window.at + size);
  if (size != std::string_view::npos) line_ = Line::kNew;
  return true;
}

Step Reader::start_line() {
  Window& window = sink_.window;
  const std::optional<std::string_view> line = window.line_from(window.at);
  if (!line) return Step::kNeedsText;
  const std::string_view content = trim(*line, line_ == Line::kAfterDocument ? " \t," : " \t\v\f");
  has_text_ |= !content.empty();
  const bool may_be_document = line_ != Line::kPlain && !content.empty();
  // A row in brackets is not worth a try, and must not end the grid that it is part of.
  const bool is_row = text_.holds_from() && count_cells(content) > 0 && content.size() < kCells &&
                      !has(content, ':');
  const bool is_rest_of_cut_json =
      text::is_line_end(window.before(window.at)) && content.ends_with('}');
  if (may_be_document && has("[{", content[0]) && !is_row) {
    if (line_ == Line::kAfterDocument) window.at = window.span_of(content).begin;
    text_.interrupt(true);
    json_.emplace(sink_, json_lines_);
  } else if (may_be_document && may_be_xml(content)) {
    window.at = window.span_of(content).begin;
    text_.interrupt(true);
    xml_.emplace(sink_);
  } else if (line->size() > kLongestLine) {
    text_.interrupt(true);
    sink_.reject({{window.locate(window.at).line}, "the line is longer than 1 MiB"}, {});
    line_ = Line::kSkipped;
  } else if (line_ == Line::kAfterDocument && (content.empty() || is_rest_of_cut_json)) {
    window.end_line(window.span_of(*line).end);
    line_ = Line::kNew;
  } else if (text_.take(*line) == Step::kMoved) {
    line_ = Line::kNew;
  } else {
    return Step::kNeedsText;
  }
  return Step::kMoved;
}

Step Reader::follow_document(Step step) {
  if (step == Step::kMoved || step == Step::kNeedsText) return step;
  line_ = step == Step::kEnded ? Line::kAfterDocument : Line::kPlain;
  if (step == Step::kGaveUp) line_ = Line::kSkipped;
  if (step == Step::kRefused) {
    std::erase_if(sink_.stretches,
                  [&](const Stretch& stretch) { return stretch.span.end > sink_.window.at; });
  }
  json_.reset();
  xml_.reset();
  return step;
}

std::optional<Reader::Rest> Reader::rest() const {
  if (json_) return json_->resting_list();
  return xml_ || line_ != Line::kNew ? std::nullopt : text_.state();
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
  sink_.records += taken.records;
  start_period();
}

std::optional<std::uint64_t> Reader::adopt(const Stencil& stencil, std::string_view text,
                                           Stencil::Taken taken) {
  Window& window = sink_.window;
  if (&stencil != stencil_.get() || window.at != window.end() || !fits_stencil())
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
  window.keep_from(first);
}

}  // namespace sudoku::input
