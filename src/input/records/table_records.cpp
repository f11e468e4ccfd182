#include "input/records/table_records.hpp"

#include <utility>

#include "input/grids/one_line.hpp"
#include "input/grids/recogniser.hpp"
#include "input/grids/words.hpp"
#include "text/escape.hpp"

namespace sudoku::input {
namespace {

bool is_empty(const Column& column) { return trim(value_of(column), "-:+").empty(); }

/// Whether the columns are an empty row, a Markdown table's rule, or one row of a grid in a sheet.
bool is_no_record(std::span<const Column> columns) {
  const auto is_cell = [](const Column& column) {
    return symbol_for(value_of(column)).has_value();
  };
  // A table of one column writes an empty value as "".
  if (columns.size() == 1) return !columns[0].is_quoted && is_empty(columns[0]);
  return std::ranges::all_of(columns, is_empty) ||
         (columns.size() >= kSide && columns.size() < kCells / 2 &&
          std::ranges::all_of(columns, is_cell));
}

Fault misfit_of(const Line& line, const TableRow& row, const Header& header) {
  return {
      {line.number()},
      say("{}, but the header has {}", text::counted(row.columns.size(), "column"), header.size())};
}

/// Whether a quote has carried a row over a line end, and so has hidden the puzzle of that line.
bool swallows_row(const TableRow& row, const Line& line, const Header& header) {
  const std::vector<std::string_view> columns = text::split(line.plain(), header.form.delimiter);
  const auto has_puzzle = [](const Column& column) {
    return !has(column.text, '\n') && holds_puzzle(column.text);
  };
  const auto in_first_line = [&](const Column& column) {
    return column.text.data() < row.columns[0].text.data() + line.span().size();
  };
  return columns.size() == header.size() && std::ranges::any_of(columns, holds_puzzle) &&
         std::ranges::any_of(row.columns, [&](const Column& column) {
           return has_puzzle(column) && !in_first_line(column);
         });
}

}  // namespace

std::optional<Progress> TableRecords::take(const Line& line) {
  const std::optional<From> from = sink_->options->from;
  if (from && !sink_->options->declares_table()) return take_as_told(line);
  if (headers_.take_separator_line(line)) return Progress::kMoved;
  if (from) return take_declared(line);
  // These two facts are about the previous line, so they are cleared for this line to set anew. If
  // the line must wait for more text, it will be read again, and the old state is put back.
  const State before = state_;
  state_.follows_row = false;
  state_.previous_delimiter = '\0';
  const std::optional<Progress> progress =
      header() != nullptr ? take_under_header(line, before)
                          : take_without_header(line, before.previous_delimiter);
  if (progress == Progress::kNeedsText) state_ = before;
  return progress;
}

/// With `--from csv` or `tsv`, the first line is the header and every other line is a row.
std::optional<Progress> TableRecords::take_declared(const Line& line) {
  const std::string_view source = sink_->window[line.span()];
  if (header() == nullptr && !trim(source).empty()) {
    const char delimiter = *headers_.given_delimiter();
    if (const char other = likely_delimiter(source);
        !has(source, delimiter) && split_row(source, other).columns.size() > 1) {
      throw Refusal(say("the header has no '{}' but has '{}'; --delimiter can say so",
                        text::printable({&delimiter, 1}), text::printable({&other, 1})));
    }
    if (!grids_in_line(line, line.plain()).empty())
      sink_->doubt({{line.number()}, "--from takes this line for the header, but it has a grid"});
    start_table({source, delimiter, sink_->names}, line);
    return Progress::kMoved;
  }
  const std::optional<TableRow> row = header() == nullptr ? TableRow{} : split_next_row(line);
  if (!row) return Progress::kNeedsText;
  if (row->state != TableRow::State::kComplete) return reject_open_quote(line, *row);
  if (is_no_record(row->columns) || (source == header()->source() && !could_hold_grid(source))) {
    sink_->window.end_line(line.span().end);
    return Progress::kMoved;
  }
  if (row->columns.size() != header()->size()) return take_misfit(line, *row, true);
  return finish_row(row->size, header()->draft_of(row->columns, *sink_), header()->form);
}

/// Without a header, a line is left to plain text, unless a quote carries it over a line end.
std::optional<Progress> TableRecords::take_without_header(const Line& line,
                                                          char previous_delimiter) {
  const std::string_view source = sink_->window[line.span()];
  if (has(source, '"')) {
    const std::optional<TableRow> row = split_next_row(line);
    if (!row) return Progress::kNeedsText;
    if (row->state == TableRow::State::kComplete && row->size > source.size()) {
      if (is_comment(line.plain()) || row->columns.size() == 1) return std::nullopt;
      return take_unnamed(*row, headers_.given_delimiter().value_or(likely_delimiter(source)));
    }
  }
  if (const auto progress = take_lost_row(line, previous_delimiter)) return progress;
  if (const auto progress = take_header(line, false)) return progress;
  return take_as_told(line);
}

/// Splits a line without a header into columns, if the user has given column numbers or a delimiter
/// that plain text does not know.
std::optional<Progress> TableRecords::take_as_told(const Line& line) {
  const std::string_view source = sink_->window[line.span()];
  const std::optional<char> given = headers_.given_delimiter();
  const bool is_rare = given && !is_separator(*given);
  if ((!is_rare && !sink_->names.has_column_numbers()) || is_comment(line.plain()))
    return std::nullopt;
  // The user's numbers count the words of a line that has no delimiter.
  const char delimiter = given.value_or(likely_delimiter(source));
  const bool has_columns = has(source, delimiter);
  TableRow row = split_row(source, has_columns ? delimiter : ' ');
  if (!has_columns) std::erase_if(row.columns, [](auto column) { return column.text.empty(); });
  if (grids_in_line(line, line.plain()).empty() &&
      (!is_rare || std::ranges::none_of(row.columns, could_hold_grid, &Column::text)))
    return std::nullopt;
  return take_unnamed(row, has_columns ? delimiter : '\t');
}

std::optional<Progress> TableRecords::take_unnamed(const TableRow& row, char delimiter) {
  const Header unnamed(row.columns.size(), delimiter, sink_->names);
  RecordDraft draft = unnamed.draft_of(row.columns, *sink_);
  if (!draft.has_grid() && !sink_->names.has_column_numbers()) return std::nullopt;
  for (Field& field : draft.fields) field.has_fixed_layout = false;
  return finish_row(row.size, std::move(draft), unnamed.form);
}

/// Under a header, a line is tried as a new header, as a row that fits, as a comment or an empty
/// row, and then as a row that does not fit. What is left is plain text.
std::optional<Progress> TableRecords::take_under_header(const Line& line, const State& before) {
  const std::string_view source = sink_->window[line.span()];
  headers_.choose_delimiter(source);
  const std::optional<TableRow> row = split_next_row(line);
  if (!row) return Progress::kNeedsText;
  const bool follows_row = before.follows_row;
  const bool starts_as_comment = is_comment(line.plain());
  const bool has_lines = row->size > source.size();
  const bool is_complete = row->state == TableRow::State::kComplete;
  const bool fits = is_complete && row->columns.size() == header()->size() &&
                    !(has_lines && swallows_row(*row, line, *header()));
  headers_.note_line(fits);
  if (const auto progress = take_lost_row(line, has_lines ? '\0' : before.previous_delimiter))
    return progress;
  if (!is_complete || !has_lines) {
    if (const auto progress = take_header(line, follows_row || fits)) return progress;
  }
  if (const auto progress = fits ? take_row(*row, starts_as_comment) : std::nullopt)
    return progress;
  state_.follows_row = follows_row && starts_as_comment;
  if (starts_as_comment || is_no_record(row->columns) || (fits && header()->size() > 1))
    return std::nullopt;
  if (is_complete && !has_lines) return take_leftover(line, *row, follows_row);
  if (headers_.is_under_sure_header() && header()->size() > 1) return reject_open_quote(line, *row);
  return is_complete ? take_without_header(line, '\0') : std::nullopt;
}

/// Judges a line that does not fit its header, or that stands under a header of one column.
std::optional<Progress> TableRecords::take_leftover(const Line& line, const TableRow& row,
                                                    bool follows_row) {
  const bool is_in_table =
      headers_.is_under_sure_header() && (follows_row || row.columns.size() > 1);
  if (is_in_table && header()->size() > 1) return take_misfit(line, row, follows_row);
  if (!grids_in_line(line, line.plain()).empty()) {
    state_.follows_row = headers_.has_names() && header()->size() == 1;
    return std::nullopt;
  }
  // Under a word such as `Puzzles`, which may be a title, a line between two grids is a doubt.
  return is_in_table || follows_row ? take_gridless(line, row, follows_row) : std::nullopt;
}

/// The row that starts with the line. It returns nothing while an open quote may yet be closed.
std::optional<TableRow> TableRecords::split_next_row(const Line& line) const {
  const Window& window = sink_->window;
  const std::string_view source = window[line.span()];
  const bool has_columns = header() != nullptr && (header()->size() > 1 || sink_->options->from);
  const char delimiter = has_columns
                             ? header()->form.delimiter
                             : headers_.given_delimiter().value_or(likely_delimiter(source));
  const bool may_be_row = source.starts_with('"') || (has_columns && has(source, delimiter));
  if (!has(source, '"') || (is_comment(line.plain()) && !may_be_row))
    return split_row(source, delimiter);
  std::string_view text = window.from(window.at).substr(0, kLongestLine + 1);
  const bool is_at_limit = text.size() > kLongestLine;
  // A row can end only where a line does.
  if (!window.is_final || is_at_limit) text = text.substr(0, text.find_last_of("\r\n") + 1);
  TableRow row = split_row(text, delimiter);
  if (row.state == TableRow::State::kOpen && !window.is_final && !is_at_limit) return std::nullopt;
  return row;
}

/// Takes the line as a header if it could be one. In the midst of a table, that needs evidence.
std::optional<Progress> TableRecords::take_header(const Line& line, bool follows_row) {
  const std::string_view text = line.plain();
  const bool starts_with_hash_column = text.size() > 1 && text[0] == '#' && has(",;\t", text[1]);
  const auto is_wordy = [](char symbol) { return symbol > '@' && symbol != '|'; };
  const auto is_grid = [](std::string_view word) { return word.size() > 40 && may_be_grid(word); };
  if ((is_comment(text) && !starts_with_hash_column) ||
      (text.size() < 2 * kCells && std::ranges::none_of(text, is_wordy)) ||
      std::ranges::any_of(line.words(), is_grid))
    return std::nullopt;
  const std::string_view source = sink_->window[line.span()];
  // Most titles have no delimiter, and several words.
  if (has(trim(text), ' ') && !has_any(text, ",;\t|") && !headers_.given_delimiter() &&
      !sink_->names.any())
    return std::nullopt;
  Header found(source, headers_.given_delimiter().value_or(delimiter_of_header(source, "")),
               sink_->names);
  if (!may_be_header(line, found, sink_->names)) return std::nullopt;
  if (follows_row && headers_.is_under_sure_header()) {
    const Window& window = sink_->window;
    const std::size_t gap = window.from(line.span().end).find_first_not_of("\r\n");
    const auto next = window.line_from(gap == text.npos ? window.end() : line.span().end + gap);
    if (!next) return Progress::kNeedsText;
    if (!found.supersedes(*header(), *next)) return std::nullopt;
  }
  start_table(std::move(found), line);
  return Progress::kMoved;
}

void TableRecords::start_table(Header header, const Line& line) {
  start_record_();
  state_.follows_row = header.is_surely_a_header();
  headers_.propose(std::move(header), line.span());
  sink_->window.end_line(line.span().end);
}

/// Reads a row that has the header's columns, unless it is better read as plain text.
std::optional<Progress> TableRecords::take_row(const TableRow& row, bool is_comment) {
  const Span span{sink_->window.at, sink_->window.at + row.size};
  const Header& header = *this->header();
  const bool has_lines = has_any(sink_->window[span], "\r\n");
  const bool is_plain_line = header.size() == 1 && !has_lines && !sink_->names.any();
  if (is_no_record(row.columns) || is_plain_line) return std::nullopt;
  RecordDraft draft = header.draft_of(row.columns, *sink_);
  // Under a header that names no grid, plain text has the better rules. But it would skip a row
  // that has lost its puzzle, and could join a grid with separators in it to the next column.
  const auto has_separators = [](const Field& grid) { return grid.written_size() > kCells; };
  const bool is_for_text = draft.has_grid()
                               ? !has_lines && std::ranges::none_of(draft.fields, has_separators)
                               : headers_.is_candidate() && has(header.source(), ' ');
  if (is_comment ? is_commented_out(row, draft)
                 : !header.names_a_grid() && !sink_->names.any() && is_for_text) {
    sink_->stencils.fix_from(span.begin);
    return std::nullopt;
  }
  const Progress progress = finish_row(row.size, std::move(draft), header.form);
  (is_comment ? state_.has_hash_ids : state_.has_plain_ids) = true;
  return progress;
}

/// Judges a row that starts as a comment does. If the ids before it had no `#`, it is commented
/// out.
bool TableRecords::is_commented_out(const TableRow& row, const RecordDraft& draft) {
  const std::string_view id = trim(value_of(row.columns[0]), "#/ ");
  if (std::ranges::none_of(draft.fields, &Field::is_surely_a_grid))
    return has(id, ' ') || !state_.has_hash_ids;
  if (header()->starts_with_grid() || may_be_grid(id)) return true;
  if (row.columns[0].is_quoted || headers_.is_candidate() || !state_.has_plain_ids ||
      state_.has_hash_ids)
    return false;
  sink_->doubt({{draft.line},
                "rows that start as a comment does are skipped; --from csv reads them as rows"});
  return true;
}

/// Reads a row with too many or too few columns. It keeps the header's meanings as far as it can.
std::optional<Progress> TableRecords::take_misfit(const Line& line, const TableRow& row,
                                                  bool follows_row) {
  std::span<const Column> columns = row.columns;
  const Fault misfit = misfit_of(line, row, *header());
  const bool has_grid = !grids_in_line(line, line.plain()).empty() ||
                        std::ranges::any_of(columns, holds_puzzle, &Column::text);
  if (header()->has_cell_columns() && columns.size() > kCells / 2)
    return reject_row(row.size, misfit);
  if (!has_grid) return take_gridless(line, row, follows_row);
  while (columns.size() > header()->size() && value_of(columns.back()).empty())
    columns = columns.first(columns.size() - 1);
  const std::size_t gap = header()->find_gap(columns);
  if (headers_.is_candidate() && columns.size() == header()->size() + 1 && gap < header()->size() &&
      (header()->form.quotes_all || gap == 0) && value_of(columns[0]) == "1")
    headers_.add_row_names();
  // A puzzle among the extra columns is the next record, whose line end has been lost.
  const std::size_t extra = columns.size() - std::min(columns.size(), header()->size());
  if (extra > 0 && std::ranges::any_of(columns.subspan(gap, extra), holds_puzzle, &Column::text))
    return reject_row(row.size, misfit);
  if (columns.size() != header()->size())
    sink_->doubt({misfit.where, misfit.reason + ", so the row may be misread"});
  // A file of plain lines may have been joined to the table.
  if (columns.size() == 1 && !sink_->options->from && !sink_->names.any()) return std::nullopt;
  RecordDraft draft = header()->draft_of(columns, *sink_, gap);
  for (Field& field : draft.fields) field.has_fixed_layout &= extra == 0 && gap == header()->size();
  return finish_row(row.size, std::move(draft));
}

/// In a table, a line without a grid is a row that has lost its puzzle, unless it reads as a title.
std::optional<Progress> TableRecords::take_gridless(const Line& line, const TableRow& row,
                                                    bool follows_row) {
  const std::string_view text = trim(line.plain());
  const std::size_t columns = row.columns.size();
  if (!sink_->options->from && !row.columns[0].is_quoted) {
    const Row as_row = read_row(line, text);
    const bool is_title = as_row.kind == Row::Kind::kTitle;
    // A rule or a row of nine cells may start a grid after the table. A puzzle that is cut short is
    // left to plain text too, whose message counts its cells.
    if (as_row.kind == Row::Kind::kRule || (!is_title && as_row.width == kSide) ||
        (columns == 1 && !is_title && header()->starts_with_grid()))
      return std::nullopt;
    // Several words may be a title. Under a header of one column they are a row, unless that header
    // has a capital and no row yet, and so may be a title itself.
    const bool is_prose =
        has(text, ' ') &&
        (header()->size() > 1 ? columns == 1 || !follows_row
                              : headers_.is_candidate() && header()->source()[0] < 'a');
    if (is_prose || !headers_.is_under_sure_header()) {
      const bool is_footer = text.starts_with('(') && text.ends_with(')');  // (3 rows)
      if (follows_row && !is_footer && (header()->size() > 1 || !headers_.is_candidate())) {
        sink_->doubt({{line.number()},
                      "a line among the rows is skipped as a title; with --from csv it is a row"});
      }
      state_.follows_row = follows_row;
      return std::nullopt;
    }
  }
  if (columns == header()->size()) return finish_row(row.size, {*sink_, line.number()});
  return reject_row(row.size, misfit_of(line, row, *header()));
}

/// Without a header to go by, a line has lost its puzzle if it has the delimiter of the row before.
std::optional<Progress> TableRecords::take_lost_row(const Line& line, char previous_delimiter) {
  const std::string_view text = trim(line.plain(), " ");
  if (previous_delimiter == 0 || !has(text, previous_delimiter) || is_comment(text) ||
      has(text, std::string{previous_delimiter, ' '}) || could_hold_grid(text) ||
      read_row(line, text).kind != Row::Kind::kTitle)
    return std::nullopt;
  const Header as_header(text, previous_delimiter, sink_->names);
  if (as_header.names_a_grid() || (header() != nullptr && text == header()->source()))
    return std::nullopt;
  const Progress progress = finish_row(line.span().size(), {*sink_, line.number()}, as_header.form);
  state_.previous_delimiter = previous_delimiter;
  return progress;
}

Progress TableRecords::reject_open_quote(const Line& line, const TableRow& row) {
  Window& window = sink_->window;
  const auto has_line_end = [&](const Column& column) {
    return window.span_of(column.text).end > line.span().end;
  };
  const auto open =
      std::min(std::ranges::find_if(row.columns, has_line_end), row.columns.end() - 1);
  const Offset quote = window.span_of(open->text).begin - (open->is_quoted ? 1 : 0);
  return reject_row(line.span().size(), {window.locate(quote), "this quote is not closed"});
}

Progress TableRecords::reject_row(std::size_t size, Fault fault) {
  RecordDraft draft(*sink_, fault.where.line);
  draft.fault = std::move(fault);
  return finish_row(size, std::move(draft));
}

/// Hands in a row. `form` is left out for a row that may not fit its header.
Progress TableRecords::finish_row(std::size_t size, RecordDraft draft, std::optional<Form> form) {
  const Span span{sink_->window.at, sink_->window.at + size};
  draft.frame = {Record::Container::kTable, span, form ? *form : *headers_.form_of_row()};
  start_record_();
  headers_.note_line(true);
  settle_header(true);
  draft.finish();
  sink_->window.end_line(span.end);
  state_.follows_row = true;
  return Progress::kMoved;
}

void TableRecords::settle_header(bool may_confirm) {
  if (headers_.settle(may_confirm))
    state_ = {.table = state_.table + 1, .follows_row = state_.follows_row};
}

}  // namespace sudoku::input
