#include "input/records/header.hpp"

#include "input/grids/one_line.hpp"
#include "input/grids/recogniser.hpp"
#include "input/grids/words.hpp"
#include "input/records/vocabulary.hpp"

namespace sudoku::input {
namespace {

constexpr std::string_view kDelimiters = ",;\t|";

/// Whether a column is more than a row's label or a stroke of a rule.
bool is_name(std::string_view name) {
  return name.size() > 1 && std::ranges::any_of(name, [](char symbol) {
           return !is_separator(symbol) && !is_cell_symbol(symbol) && symbol != '+';
         });
}

bool is_grid_role(Role role) { return role == Role::kPuzzle || role == Role::kSolution; }

/// Finds 81 different names in a row that end in a digit, such as `r1c1` to `r9c9` or `0` to `80`.
std::vector<std::size_t> find_cell_columns(std::span<const std::string> names) {
  std::vector<std::size_t> firsts;
  for (std::size_t column = 0, run = 0; column < names.size(); ++column) {
    const std::string& name = names[column];
    const bool is_new = std::ranges::count(names.subspan(column - run, run), name) == 0;
    run = !name.empty() && is_digit(name.back()) && is_new ? run + 1 : 0;
    if (run < kCells) continue;
    firsts.push_back(column + 1 - kCells);
    run = 0;
  }
  return firsts;
}

Fields grid_in_columns(std::span<const Column> columns, Role role, Window& window) {
  Cells cells;
  const std::uint64_t line = window.locate(window.span_of(value_of(columns[0])).begin).line;
  for (const Column& column : columns) {
    const Span cell = window.span_of(value_of(column));
    cells.add_value(value_of(column), cell, window.locate(cell.begin));
  }
  const bool is_left_empty = std::ranges::count(cells.marks, ',', &Mark::blank) == kCells;
  if (is_left_empty && role == Role::kSolution) return {};
  Field grid = cells.field(line);
  grid.has_fixed_layout = true;
  return {std::move(grid)};
}

std::optional<Stretch> stretch_of(const Column& column, char delimiter, const Window& window) {
  if (has_any(column.text, "\r\n")) return std::nullopt;
  const Span span = window.span_of(column.text);
  return column.is_quoted ? Stretch{span, Stretch::Kind::kQuotedColumn, '\n'}
                          : Stretch{span, Stretch::Kind::kColumn, delimiter};
}

}  // namespace

bool holds_puzzle(std::string_view text) {
  return text.size() >= kCells &&
         std::ranges::any_of(grids_in_value({text, {}}, false, false), is_puzzle_like);
}

char likely_delimiter(std::string_view line) {
  return std::ranges::max(kDelimiters, {}, [&](char delimiter) {
    bool is_quoted = false;
    return std::ranges::count_if(line, [&](char symbol) {
      is_quoted = is_quoted != (symbol == '"');
      return symbol == delimiter && !is_quoted;
    });
  });
}

char delimiter_of_header(std::string_view header, std::string_view next_line) {
  const auto is_used = [&](char delimiter) { return has(header, delimiter); };
  if (std::ranges::count_if(kDelimiters, is_used) < 2) return likely_delimiter(header);
  return std::ranges::max(kDelimiters, {}, [&](char delimiter) {
    if (!has(header, delimiter)) return std::tuple<std::ptrdiff_t, bool, std::size_t>();
    const std::vector<Column> names = split_row(header, delimiter).columns;
    const bool is_even =
        names.size() > 1 && split_row(next_line, delimiter).columns.size() == names.size();
    // The first row may be damaged, so a name such as `puzzle` that stands alone counts as much.
    const auto grid_names = std::ranges::count_if(names, [](const Column& name) {
      return !has_any(name.text, kDelimiters) && is_grid_role(role_named(name.text));
    });
    return std::tuple(grid_names + (is_even ? 1 : 0), is_even, names.size());
  });
}

Header::Header(std::string_view source, char delimiter, NamedFields& asked)
    : form{.shape = Form::Shape::kLine, .delimiter = delimiter, .quotes_all = true},
      source_(source) {
  for (const Column& column : split_row(source, delimiter).columns) {
    names_.emplace_back(value_of(column));
    form.quotes_all &= column.is_quoted;
  }
  find_meanings(asked);
}

Header::Header(std::size_t columns, char delimiter, NamedFields& asked)
    : form{.shape = Form::Shape::kLine, .delimiter = delimiter}, names_(columns) {
  find_meanings(asked);
}

void Header::add_row_names(NamedFields& asked) {
  names_.emplace(names_.begin());
  find_meanings(asked);
}

void Header::find_meanings(NamedFields& asked) {
  first_cells_ = find_cell_columns(names_);
  form.replaced = asked.replaced_among(names_);
  meanings_.clear();
  FieldPath path(asked);
  for (const std::string& name : names_) {
    // A number counts the columns, unless it is the name of one.
    std::string number = std::to_string(meanings_.size() + 1);
    if (std::ranges::count(asked.asked(), number, &NamedFields::Asked::name) == 0 ||
        std::ranges::count(names_, number) > 0)
      number.clear();
    Meaning& meaning = meanings_.emplace_back(path.enter(name, number));
    path.leave();
    // These names say too little in JSON, where they often wrap a whole document.
    if (meaning.is_asked_itself) continue;
    if (is_among(text::lower_case(name), "output response completion"))
      meaning.role = Role::kSolution;
    if (is_same_name(name, "input")) meaning.role = Role::kPuzzle;
  }
}

bool Header::has_role(Role role) const {
  return std::ranges::count(meanings_, role, &Meaning::role) > 0;
}

bool Header::names_a_grid() const {
  const auto is_wanted = [](const Meaning& meaning) { return !meaning.wanted.empty(); };
  return has_cell_columns() || has_role(Role::kPuzzle) || has_role(Role::kSolution) ||
         std::ranges::any_of(meanings_, is_wanted);
}

bool Header::starts_with_grid() const {
  return is_grid_role(meanings_[0].role) || std::ranges::count(first_cells_, 0) > 0;
}

bool Header::is_surely_a_header() const {
  // `Sudoku` and `Puzzles` are usual titles.
  const bool is_title =
      is_same_name(source_, "sudoku") || (source_[0] < 'a' && source_.ends_with('s'));
  if (size() == 1) return meanings_[0].is_asked_itself || !is_title;
  return (has_role(Role::kPuzzle) && has_role(Role::kSolution)) ||
         (names_a_grid() && !has(source_, std::string{form.delimiter, ' '}));
}

bool Header::supersedes(const Header& current, std::string_view next_line) const {
  if (has_cell_columns() || source_ == current.source_) return true;
  const std::vector<Column> next = split_row(next_line, form.delimiter).columns;
  const auto column =
      static_cast<std::size_t>(std::ranges::find_if(names_, is_plain_puzzle_name) - names_.begin());
  if (size() != current.size()) return column < size() || next.size() == size();
  // The line also fits as a row that has lost its puzzle, with a word such as `sudoku` in a note.
  return column < size() && std::ranges::none_of(names_, is_numeral) &&
         (current.meanings_[column].role == Role::kPuzzle ||
          (column < next.size() && holds_puzzle(next[column].text)));
}

std::size_t Header::find_gap(std::span<const Column> columns) const {
  const auto first_with = [&](Role role) {
    return static_cast<std::size_t>(std::ranges::find(meanings_, role, &Meaning::role) -
                                    meanings_.begin());
  };
  const std::size_t puzzle = first_with(Role::kPuzzle);
  const std::size_t solution = first_with(Role::kSolution);
  // The gap is before a grid's column if that grid is in place only when counted from the end.
  const auto has_moved = [&](std::size_t column, auto is_there) {
    const std::size_t moved = column + columns.size() - size();
    return column < size() && moved < columns.size() && is_there(columns[moved].text) &&
           (column >= columns.size() || !is_there(columns[column].text));
  };
  const auto holds_solution = [](std::string_view text) {
    return could_hold_grid(text) && !holds_puzzle(text);
  };
  // In a short row, another column's grid must not stand in for a solution that is missing.
  const bool has_solution_moved = (columns.size() > size() || has_moved(puzzle, holds_puzzle)) &&
                                  has_moved(solution, holds_solution);
  return std::min(has_moved(puzzle, holds_puzzle) ? puzzle : size(),
                  has_solution_moved ? solution : size());
}

RecordDraft Header::draft_of(std::span<const Column> columns, Sink& sink, std::size_t gap) const {
  Window& window = sink.window;
  const auto piece_of = [&](std::string_view text) {
    const Offset begin = window.span_of(text).begin;
    return Piece{text, window.locate(begin), begin};
  };
  RecordDraft draft(sink, piece_of(columns[0].text).where.line);
  const Meaning unnamed;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const std::size_t from_end = i + size() - columns.size();
    const bool is_past_gap = i + size() >= columns.size() + gap;
    const std::size_t index = is_past_gap ? from_end : i;
    const Meaning& meaning = is_past_gap || i < gap ? meanings_[index] : unnamed;
    if (std::ranges::count(first_cells_, index) > 0 && i + kCells <= columns.size()) {
      draft.offer(meaning, grid_in_columns(columns.subspan(i, kCells), meaning.role, window), {});
      i += kCells - 1;
      continue;
    }
    const std::string_view value = value_of(columns[i]);
    for (const Meaning::RatingFilter& wanted : meaning.wanted) draft.keep_text(wanted, value);
    const bool is_for_puzzle = meaning.role == Role::kPuzzle && !has_cell_columns() &&
                               std::ranges::all_of(meaning.name, is_letter);
    draft.offer(meaning, {.piece = piece_of(value),
                          .is_puzzle_expected = is_for_puzzle,
                          .stretch = stretch_of(columns[i], form.delimiter, window)});
  }
  return draft;
}

bool may_be_header(const Line& line, const Header& header, NamedFields& asked) {
  const std::string_view text = line.plain();
  const std::vector<std::string>& names = header.names();
  if (header.has_cell_columns()) return true;
  if (!grids_in_line(line, text).empty()) return false;
  const auto is_asked = [&](std::string_view name) {
    return std::ranges::any_of(asked.asked(), [&](const NamedFields::Asked& each) {
      return !is_numeral(name) && is_same_name(each.name, name);
    });
  };
  // A line that names a puzzle column is a header, whatever its other columns are called. But two
  // words such as `Sudoku, 2024` are a title.
  const auto is_cut_grid = [](std::string_view word) {
    return has(word, "..") && is_piece_of_puzzle(word);
  };
  if (std::ranges::any_of(line.words(), is_cut_grid)) return false;
  if (std::ranges::any_of(names, is_plain_puzzle_name) &&
      (names.size() != 2 || header.is_surely_a_header() || trim(text, " |")[0] >= 'a'))
    return true;
  if (std::ranges::any_of(names, is_asked)) return true;
  const auto is_data = [](std::string_view name) {
    return !name.empty() && (is_digit(name[0]) || name[0] == '.');
  };
  if (names.size() == 1 || std::ranges::any_of(line.words(), may_be_grid) ||
      std::ranges::any_of(line.words(), is_piece_of_puzzle))
    return false;
  if (header.names_a_grid() && header.is_surely_a_header() && !is_numeral(names[0]))
    return !has(text, ' ') || std::ranges::count_if(names, is_name) >= 2;
  return std::ranges::none_of(names, is_data) && std::ranges::count_if(names, is_name) >= 2;
}

}  // namespace sudoku::input
