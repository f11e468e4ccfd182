#include "text/read/reader.hpp"

#include <utility>

#include "text/format.hpp"

namespace sudoku::text {
namespace {

constexpr std::size_t kLongestLine = std::size_t{1} << 20;

/// `# text` and `// text` end a line. `#12` is an id, unless it starts the line.
std::string_view without_comment(std::string_view text) {
  const std::string_view content = trim(text, " \t\v\f\"");
  // A spreadsheet's errors, such as #VALUE! and #N/A, stand where a field was.
  const std::string_view first_column = content.substr(0, content.find_first_of(",;\t"));
  const bool is_error =
      first_column == "#N/A" || first_column == "#NAME?" ||
      (first_column.ends_with('!') && first_column.size() <= 8 && !has(first_column, ' '));
  if ((content.starts_with('#') && !is_error) || content.starts_with("//")) return {};
  return text.substr(0, std::min({text.find(" # "), text.find("\t# "), text.find(" //")}));
}

}  // namespace

void Reader::read(std::string_view text, Batch& batch) {
  counted_ = batch.count_answers();
  take(text, batch);
  count_records(batch);
}

void Reader::take(std::string_view text, Batch& batch) {
  while (!text.empty()) {
    if (std::exchange(after_cr_, false) && text[0] == '\n') {
      text.remove_prefix(1);
    } else if (json_) {
      take_json(text, batch);
    } else {
      if (text.size() > kCells && resting_context() != nullptr) take_common_lines(text, batch);
      if (!text.empty()) take_line(text, batch);
    }
  }
}

void Reader::take_common_lines(std::string_view& text, Batch& batch) {
  // The short cut wants a line end to stop at. Looking far back for one would take time.
  const std::string_view window = text.substr(0, kLongestLine);
  const std::size_t tail_start = window.size() - std::min<std::size_t>(window.size(), 256);
  const std::size_t last_end = window.substr(tail_start).find_last_of("\r\n");
  if (last_end == text.npos) return;
  std::string_view lines = text.substr(0, tail_start + last_end + 1);
  line_ += context_.lines.take_common_lines(lines, line_, batch);
  text.remove_prefix(static_cast<std::size_t>(lines.data() - text.data()));
}

void Reader::take_line(std::string_view& text, Batch& batch) {
  const std::size_t room = skips_long_line_ ? text.size() : kLongestLine + 1 - partial_line_.size();
  const std::string_view window = text.substr(0, room);
  std::string_view line(window.begin(), std::ranges::find_if(window, is_line_end));
  const bool is_complete = line.size() < window.size();
  text.remove_prefix(line.size());
  if (!skips_long_line_ && (!is_complete || !partial_line_.empty())) line = partial_line_ += line;
  if (!is_complete && partial_line_.size() <= kLongestLine) return;

  const std::string whole_line = std::exchange(partial_line_, {});
  if (!whole_line.empty()) line = whole_line;
  if (!skips_long_line_) {
    if (start_json(line, batch)) return;
    if (!is_complete) {
      end_rows(true, batch);
      batch.add({{line_}, "the line is longer than 1 MiB"});
    } else if (brackets_.empty()) {
      read_line(line, batch);
    }
  }
  skips_long_line_ = !is_complete;
  if (!is_complete) return;
  after_cr_ = text[0] == '\r';
  text.remove_prefix(1);
  ++line_;
}

/// Returns true if the line has gone to the JSON layout, which then also sees to its end.
bool Reader::start_json(std::string_view line, Batch& batch) {
  if (brackets_.empty()) brackets_line_ = line_;
  std::string start = std::exchange(brackets_, {});
  std::string_view text = start.empty() ? line : start += line;
  const JsonStart verdict = starts_json(text);
  if (verdict == JsonStart::kOnlyBracketsSoFar) {
    brackets_ = std::string(text) + '\n';
    has_text_ = true;
  }
  if (verdict != JsonStart::kYes) return false;

  end_rows(true, batch);
  has_text_ = true;
  json_.emplace(brackets_line_);
  const std::size_t records_before = batch.records.size();
  take_json(text, batch);
  if (json_ && batch.records.size() == records_before + 1 && json_->is_one_record_on_one_line()) {
    batch.set_source(batch.records.back(), line);
  }
  partial_line_ = text;  // what follows the JSON on its line
  return true;
}

void Reader::take_json(std::string_view& text, Batch& batch) {
  const bool goes_on = json_->take(text, batch);
  line_ = json_->line();
  if (!goes_on) json_.reset();
}

void Reader::read_line(std::string_view source, Batch& batch) {
  const Line line(source, line_);
  const std::string_view text = without_comment(line.plain());
  const std::string_view content = trim(line.plain());
  has_text_ |= !content.empty();
  if (!MarkupLayout::is_markup(content)) markup_.close(batch);
  if (text.empty() && !content.empty()) {
    // A comment between rows may part two grids, or two bands.
    if (grids_.has_rows()) grids_.take({}, batch);
  } else if (MarkupLayout::is_markup(content)) {
    if (markup_.is_idle()) end_rows(true, batch);
    markup_.take(line, batch);
  } else if (content == "invalid" || content == "unsolvable" || content == "multiple") {
    // An earlier command in the pipe wrote it, and the answers must go on lining up.
    end_rows(true, batch);
    batch.set_source(batch.add({{line_}, say("the word '{}' in place of a puzzle", content)}),
                     source);
  } else if (context_.lines.take_header(line)) {
    end_rows(true, batch);
  } else if (std::vector<Field> fields = context_.lines.fields_of(line, text); !fields.empty()) {
    end_rows(true, batch);
    context_.lines.add(line, std::move(fields), batch);
  } else {
    read_row_line(line, text, batch);
  }
}

void Reader::read_row_line(const Line& line, std::string_view text, Batch& batch) {
  Row row = read_row(line, text);
  if (batch.keeps_source()) row.source = line.source();
  const bool has_cells = row.kind == Row::Kind::kCells || row.kind == Row::Kind::kNumber;
  if (has_cells && is_broken_line(row)) {
    end_rows(true, batch);
    grids_.take(std::move(row), batch);
    grids_.close(batch);
  } else if (has_cells && number_ && row.width + 1 < kSide) {
    grids_.take(*std::exchange(number_, std::nullopt), batch);
    grids_.take(std::move(row), batch);
  } else if (row.kind == Row::Kind::kNumber && !grids_.has_rows()) {
    grids_.close(batch);
    number_ = std::move(row);
    met_number_ = true;
  } else {
    if (has_cells && number_) accept_number(batch);
    grids_.take(std::move(row), batch);
  }
}

/// A bare number is a count header or a title only if something follows that it could head.
void Reader::end_rows(bool record_follows, Batch& batch) {
  markup_.close(batch);
  if (number_) {
    count_records(batch);
    // Among records, a longer number is more likely the start of a puzzle that was cut short.
    const bool is_plausible = records_ == 0 || number_->width <= 4;
    if (is_plausible && (record_follows || records_ == 0) && number_->number > 0) {
      accept_number(batch);
    } else if (number_->width > 1 || number_->number > 0) {  // a lone 0 ends some contest files
      grids_.take(std::move(*number_), batch);
    }
    number_.reset();
  }
  grids_.close(batch);
}

void Reader::accept_number(Batch& batch) {
  count_records(batch);
  count_header_.declare(number_->number, number_->line, records_, batch);
  number_.reset();
}

void Reader::count_records(const Batch& batch) {
  records_ += batch.count_answers() - counted_;
  counted_ = batch.count_answers();
}

bool Reader::finish(Batch& batch) {
  counted_ = batch.count_answers();
  after_cr_ = false;
  take("\n", batch);
  if (json_) json_->end_of_input(batch);
  end_rows(false, batch);
  count_records(batch);
  count_header_.verify(records_, batch);
  const bool is_sound = records_ > 0 || !has_text_;
  Context context = std::move(context_);
  context.lines.forget_header();
  *this = {};
  context_ = std::move(context);
  return is_sound;
}

const Reader::Context* Reader::resting_context() const {
  const bool rests = !json_ && partial_line_.empty() && !skips_long_line_ && !after_cr_ &&
                     brackets_.empty() && !number_ && grids_.is_idle() && markup_.is_idle();
  return rests ? &context_ : nullptr;
}

bool Reader::adopt(const Reader& ahead) {
  if (ahead.resting_context() == nullptr || ahead.met_number_) return false;
  context_ = ahead.context_;
  line_ += ahead.line_ - 1;
  records_ += ahead.records_;
  has_text_ |= ahead.has_text_;
  return true;
}

}  // namespace sudoku::text
