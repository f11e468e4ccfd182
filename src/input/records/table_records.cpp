#include "input/records/table_records.hpp"

#include <utility>

#include "input/grids/one_line.hpp"
#include "input/grids/recogniser.hpp"
#include "input/grids/words.hpp"

namespace sudoku::input {
namespace {

Fields fault_at(Location where, std::string reason) {
  return {{.content = Fault{where, std::move(reason)}, .line = where.line}};
}

/// An empty row, a Markdown table's rule, or a row of a sheet.
bool is_no_record(std::span<const Column> columns) {
  const auto is_empty = [](const Column& column) { return trim(value_of(column), "-:+").empty(); };
  const auto is_cell = [](const Column& column) {
    return symbol_for(value_of(column)).has_value();
  };
  return std::ranges::all_of(columns, is_empty) ||
         (columns.size() >= kSide && columns.size() < kCells / 2 &&
          std::ranges::all_of(columns, is_cell));
}

}  // namespace

const Header* TableRecords::header() const {
  if (candidate_) return &*candidate_;
  return header_ ? &*header_ : nullptr;
}

std::optional<Progress> TableRecords::take(const Line& line) {
  const Window& window = sink_->window;
  const std::string_view source = window[line.span()];
  if (header() == nullptr && sink_->names.has_column_numbers()) {
    return take_header(line, false) ? Progress::kMoved : take_numbered(line);
  }
  if (header() == nullptr && !has(source, '"')) {
    state_.follows_row = false;
    return take_header(line, false) ? std::optional(Progress::kMoved) : std::nullopt;
  }
  const std::optional<TableRow> row = frame_row(line);
  if (!row) return Progress::kNeedsText;

  const bool follows_row = std::exchange(state_.follows_row, false);
  const bool is_marked = is_comment(line.plain());
  const bool is_complete = row->state == TableRow::State::kComplete;
  const bool fits =
      is_complete && header() != nullptr && row->columns.size() == header()->names.size();
  fits_candidate_ = fits;
  if ((!is_complete || row->size == source.size()) && take_header(line, fits))
    return Progress::kMoved;
  if (const auto progress = fits ? take_row(*row, is_marked) : std::nullopt) return progress;
  state_.follows_row = follows_row && is_marked;
  if (is_marked || fits) return std::nullopt;

  const bool is_in_table = has_names() && header()->names.size() > 1 &&
                           (follows_row || candidate_ || row->columns.size() > 1);
  if (!is_complete || row->size > source.size()) return take_lines(line, *row, is_in_table);
  const bool has_many_cells =
      is_in_table && !header()->first_cells.empty() && row->columns.size() > kCells / 2;
  return (is_in_table && follows_row) || has_many_cells ? take_misfit(line, *row) : std::nullopt;
}

/// The row that starts with the line. Nothing while an open quote may yet be closed.
std::optional<TableRow> TableRecords::frame_row(const Line& line) const {
  const Window& window = sink_->window;
  const std::string_view source = window[line.span()];
  const bool has_columns = header() != nullptr && header()->names.size() > 1;
  const char delimiter = has_columns ? header()->delimiter : likely_delimiter(source);
  const bool may_be_row = source.starts_with('"') || (has_columns && has(source, delimiter));
  if (is_comment(line.plain()) && !may_be_row) {
    return split_row(source, delimiter);
  }
  std::string_view text = window.from(window.at).substr(0, kLongestLine + 1);
  const bool is_at_limit = text.size() > kLongestLine;
  // A row can end only where a line does.
  if (!window.is_final || is_at_limit) text = text.substr(0, text.find_last_of("\r\n") + 1);
  TableRow row = split_row(text, delimiter);
  if (row.state == TableRow::State::kOpen && !window.is_final && !is_at_limit) return std::nullopt;
  return row;
}

/// For a row with a line end in quotes that is under no header, or does not fit it.
std::optional<Progress> TableRecords::take_lines(const Line& line, const TableRow& row,
                                                 bool is_in_table) {
  Window& window = sink_->window;
  if (is_in_table) {
    const auto has_line_end = [&](const Column& column) {
      return window.span_of(column.text).end > line.span().end;
    };
    const auto open =
        std::min(std::ranges::find_if(row.columns, has_line_end), row.columns.end() - 1);
    const Offset quote = window.span_of(open->text).begin - (open->is_quoted ? 1 : 0);
    return finish_row(line.span().size(),
                      fault_at(window.locate(quote), "this quote is not closed"));
  }
  if (row.state != TableRow::State::kComplete || row.columns.size() == 1) return std::nullopt;
  const Header unnamed{.names = std::vector<std::string>(row.columns.size()),
                       .roles = std::vector<Role>(row.columns.size())};
  Fields fields = unnamed.fields_of(row.columns, *sink_);
  for (Field& field : fields) field.is_regular = false;
  if (fields.empty()) return std::nullopt;
  return finish_row(row.size, fields,
                    Frame::of_line({}, likely_delimiter(window[line.span()])).form);
}

/// Without a header, the user's numbers count a line's columns, or else its words.
std::optional<Progress> TableRecords::take_numbered(const Line& line) {
  const std::string_view source = sink_->window[line.span()];
  if (is_comment(line.plain()) || grids_in_line(line, line.plain()).empty()) return std::nullopt;
  const char delimiter = likely_delimiter(source);
  const bool has_columns = has(source, delimiter);
  std::vector<Column> columns = split_row(source, has_columns ? delimiter : ' ').columns;
  if (!has_columns)
    std::erase_if(columns, [](const Column& column) { return column.text.empty(); });
  Header unnamed{.names = std::vector<std::string>(columns.size()),
                 .roles = std::vector<Role>(columns.size())};
  unnamed.heed(sink_->names);
  const Values values = unnamed.values_of(columns, sink_->names);
  Fields fields = unnamed.fields_of(columns, *sink_);
  if (fields.empty()) fields = fault_at({line.number()}, "the row has no puzzle");
  for (Field& field : fields) field.is_regular = false;
  return finish_row(source.size(), fields, Frame::of_line({}, has_columns ? delimiter : '\t').form,
                    values);
}

bool TableRecords::take_header(const Line& line, bool has_columns) {
  const std::string_view text = line.plain();
  const bool starts_with_hash_column = text.size() > 1 && text[0] == '#' && has(",;\t", text[1]);
  if (is_comment(text) && !starts_with_hash_column) return false;
  std::optional<Header> found = read_header(line, sink_->window[line.span()], sink_->names);
  if (!found) return false;
  // In a table, a line of mere words is a record that has lost its puzzle.
  const auto is_title = [](std::string_view name) { return std::ranges::count(name, ' ') > 2; };
  if (has_columns && (!found->names_a_grid() || std::ranges::any_of(found->names, is_title)))
    return false;
  start_record_();
  candidate_ = std::move(found);
  candidate_->form.line_end = sink_->keeper.line_end(line.span());
  note_names(*candidate_);
  candidate_->heed(sink_->names);
  fits_candidate_ = false;
  state_.follows_row = !has(text, ' ');  // as a program writes it, unlike a title
  sink_->window.end_line(line.span().end);
  return true;
}

/// For a row that has the header's columns.
std::optional<Progress> TableRecords::take_row(const TableRow& row, bool is_comment) {
  const Span span{sink_->window.at, sink_->window.at + row.size};
  const Header& header = *this->header();
  const bool has_lines = sink_->window[span].find_first_of("\r\n") != std::string_view::npos;
  if (is_no_record(row.columns) ||
      (header.names.size() == 1 && !has_lines && header.meanings.empty()))
    return std::nullopt;
  const std::size_t stretches = sink_->stretches.size();
  Fields fields = header.fields_of(row.columns, *sink_);
  if (is_comment ? is_commented_out(row, fields)
                 : !header.names_a_grid() && (!has_lines || fields.empty())) {
    sink_->stretches.resize(stretches);
    return std::nullopt;
  }
  if (fields.empty())
    fields = fault_at({sink_->window.locate(span.begin).line}, "the row has no puzzle");
  const Progress progress =
      finish_row(row.size, fields, header.form, header.values_of(row.columns, sink_->names));
  (is_comment ? state_.has_hash_ids : state_.has_plain_ids) = true;
  return progress;
}

/// For a row that starts as a comment does. A `#` before ids that otherwise have none hides the
/// row.
bool TableRecords::is_commented_out(const TableRow& row, const Fields& fields) {
  const Header& header = *this->header();
  const std::string_view id = trim(value_of(row.columns[0]), "#/ ");
  const bool has_grid = std::ranges::any_of(fields, &Field::is_surely_a_grid);
  if (!has_grid) return has(id, ' ') || !state_.has_hash_ids;
  if (header.roles[0] != Role::kUnknown || std::ranges::count(header.first_cells, 0) > 0 ||
      may_be_grid(id))
    return true;
  if (row.columns[0].is_quoted || candidate_ || !state_.has_plain_ids || state_.has_hash_ids)
    return false;
  if (!std::exchange(has_warned_, true)) {
    sink_->warn(
        {{fields[0].line},
         "rows that start as a comment does are skipped; quote a first column that is not one"});
  }
  return true;
}

/// For a line straight after a row that has other columns than the header.
std::optional<Progress> TableRecords::take_misfit(const Line& line, const TableRow& row) {
  const Header& header = *this->header();
  const std::size_t columns = row.columns.size();
  const std::string_view text = trim(line.plain());
  if (is_no_record(row.columns)) return std::nullopt;
  if (!header.meanings.empty() && header.first_cells.empty() &&
      !grids_in_line(line, text).empty()) {
    // A row that ends early still has the columns that the user has named, or plainly lacks them.
    const Fields fields =
        columns < header.names.size() ? header.fields_of(row.columns, *sink_) : Fields();
    if (!fields.empty())
      return finish_row(row.size, fields, {}, header.values_of(row.columns, sink_->names));
  } else if (header.first_cells.empty() || columns < kCells / 2) {
    // The grids of a row that still has them are read without the header's help.
    state_.follows_row = !grids_in_line(line, text).empty();
    const bool is_title = columns == 1 && (has(text, ' ') || header.roles[0] == Role::kPuzzle);
    const Row as_row = read_row(line, text);
    const bool starts_grid = as_row.kind == Row::Kind::kRule ||
                             (as_row.width == kSide && as_row.kind != Row::Kind::kTitle);
    state_.follows_row |= is_title && as_row.kind == Row::Kind::kTitle;
    if (state_.follows_row || is_title || starts_grid) return std::nullopt;
  }
  return finish_row(row.size, fault_at({line.number()},
                                       say("{}, but the header has {}",
                                           text::counted(columns, "column"), header.names.size())));
}

std::optional<Form> TableRecords::form_of_loose_row() const {
  if (header() == nullptr) return std::nullopt;
  Form form = header()->form;
  form.columns = static_cast<std::uint16_t>(header()->names.size());
  return form;
}

/// Without a `form`, the row does not fit its header.
Progress TableRecords::finish_row(std::size_t size, const Fields& fields, std::optional<Form> form,
                                  const Values& values) {
  const Span span{sink_->window.at, sink_->window.at + size};
  if (!form) form = form_of_loose_row();
  start_record_();
  fits_candidate_ = true;
  settle_header(true);
  sink_->add(fields, {Record::Container::kTable, span, *form}, values);
  sink_->window.end_line(span.end);
  state_.follows_row = true;
  return Progress::kMoved;
}

void TableRecords::settle_header(bool may_confirm) {
  std::optional<Header> candidate = std::exchange(candidate_, std::nullopt);
  if (!candidate || !may_confirm) return;
  const bool is_surely_a_header =
      std::ranges::count(candidate->roles, Role::kSolution) > 0 ||
      (candidate->names.size() > 1 && candidate->names_a_grid() && !has(candidate->source, ' '));
  if (!fits_candidate_ && !is_surely_a_header) return;
  header_ = std::move(candidate);
  state_ = {.table = state_.table + 1};
  check_names();
  if (header_->form.line_end == LineEnd::kCrLf && sink_->window.before(sink_->window.at) == '\r') {
    header_->form.line_end = LineEnd::kCr;
  }
  if (std::exchange(*announced_, header_->source) != *announced_ && !sink_->wishes->by_lines) {
    sink_->batch->add_note(Record::Kind::kHeader, {.form = header_->form, .text = *announced_});
  }
}

void TableRecords::note_names(const Header& header) {
  for (Names::Asked& asked : sink_->names.asked()) {
    for (std::size_t i = 0; i < header.names.size(); ++i)
      asked.is_found |= header.has_asked(asked, i);
  }
}

/// A header shows at once whether the wishes fit the table.
void TableRecords::check_names() {
  for (const std::string& name : header_->names) sink_->names.note_seen(name);
  sink_->names.insist();
  for (std::size_t i = 0; i < sink_->wishes->new_fields.size(); ++i) {
    const auto is_it = [&](std::string_view name) {
      return is_same_name(name, sink_->wishes->new_fields[i].name);
    };
    if (std::ranges::any_of(header_->names, is_it)) sink_->names.refuse_new_field(i);
  }
}

}  // namespace sudoku::input
