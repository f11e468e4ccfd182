#include "input/records/header_tracker.hpp"

#include <utility>

namespace sudoku::input {

bool HeaderTracker::is_under_sure_header() const {
  return has_names() && (current()->is_surely_a_header() || (!candidate_ && current()->size() > 1));
}

std::optional<char> HeaderTracker::given_delimiter() const {
  const ReadOptions& options = *sink_->options;
  if (options.delimiter) return options.delimiter;
  if (!separator_line_.empty()) return separator_line_[separator_line_.find('=') + 1];
  if (!options.declares_table()) return std::nullopt;
  return options.from == From::kTsv ? '\t' : ',';
}

bool HeaderTracker::claims(std::string_view line) const {
  if (current() == nullptr || current()->size() == 1) return false;
  const std::vector<Column> columns =
      split_row(trim(line, " ,"), current()->form.delimiter).columns;
  const std::string_view first = columns[0].text;
  const auto count = [&](std::string_view set) {
    return std::ranges::count_if(first, [&](char symbol) { return has(set, symbol); });
  };
  const auto is_bare_grid = [](const Column& column) {
    return !column.is_quoted && column.text.size() == kCells;
  };
  // A document may have the delimiter too, but inside its brackets, and it ends as a document does.
  const bool ends_as_document = current()->form.delimiter == ',' &&
                                has("]},>", trim(line).back()) &&
                                std::ranges::none_of(columns, is_bare_grid);
  const bool has_columns =
      has(trim(line, " ,\t"), current()->form.delimiter) || columns.size() == current()->size();
  return has_columns && (count("[{<") <= count("]}>") || (!has(first, '"') && !ends_as_document));
}

bool HeaderTracker::take_separator_line(const Line& line) {
  const std::string_view source = sink_->window[line.span()];
  const std::string_view text = trim(source, "\"");
  if (text.size() < 5 || !is_same_name(text.substr(0, 4), "sep=") ||
      text.find_first_not_of(text[4], 4) != text.npos)
    return false;
  separator_line_ = std::string(source).append(text_of(sink_->keeper.line_end(line.span())));
  sink_->window.end_line(line.span().end);
  return true;
}

void HeaderTracker::propose(Header header, Span line) {
  candidate_ = std::move(header);
  candidate_->form.line_end = sink_->keeper.line_end(line);
  fits_candidate_ = false;
}

void HeaderTracker::choose_delimiter(std::string_view first_row) {
  if (!candidate_ || given_delimiter()) return;
  const char delimiter = delimiter_of_header(candidate_->source(), first_row);
  if (delimiter == candidate_->form.delimiter) return;
  const LineEnd line_end = candidate_->form.line_end;
  candidate_ = Header(candidate_->source(), delimiter, sink_->names);
  candidate_->form.line_end = line_end;
}

std::optional<Form> HeaderTracker::form_of_row() const {
  if (current() == nullptr) return std::nullopt;
  Form form = current()->form;
  form.columns = static_cast<std::uint16_t>(current()->size());
  return form;
}

std::optional<Form> HeaderTracker::form_of_header(std::string_view line) const {
  if (!has_names() || current()->source() != line) return std::nullopt;
  Form form = current()->form;
  form.is_header = true;
  return form;
}

bool HeaderTracker::settle(bool may_confirm) {
  std::optional<Header> candidate = std::exchange(candidate_, std::nullopt);
  if (!candidate || !may_confirm) return false;
  if (!fits_candidate_ && (!candidate->is_surely_a_header() || candidate->size() == 1))
    return false;
  header_ = std::move(candidate);
  // A header shows at once whether the table has the names that the user has given.
  for (const std::string& name : header_->names()) sink_->names.note_seen(name);
  sink_->names.insist();
  for (const std::string& name : header_->names()) {
    if (const auto clash = sink_->names.clash_with(name, true))
      sink_->names.refuse_new_field(*clash);
  }
  if (header_->form.line_end == LineEnd::kCrLf && sink_->window.before(sink_->window.at) == '\r') {
    header_->form.line_end = LineEnd::kCr;
  }
  const std::string lead = std::exchange(separator_line_, {});
  if (*announced_ != header_->source() && !sink_->options->by_lines)
    sink_->batch->add_note(Record::Kind::kHeader, {header_->form, lead, header_->source()});
  *announced_ = header_->source();
  return true;
}

}  // namespace sudoku::input
