#include "input/records/header.hpp"

#include "input/grids/one_line.hpp"
#include "input/grids/recogniser.hpp"
#include "input/grids/words.hpp"

namespace sudoku::input {
namespace {

/// More than a label or a stroke of a rule.
bool is_name(std::string_view name) {
  return name.size() > 1 && std::ranges::any_of(name, [](char symbol) {
           return !is_separator(symbol) && !is_cell_symbol(symbol) && symbol != '+';
         });
}

/// These names say too little in JSON, where they often wrap a whole document.
Role role_of_column(std::string name) {
  const Role role = role_named(name);
  for (char& symbol : name) symbol |= 0x20;
  if (is_among(name, "output response completion")) return Role::kSolution;
  return name == "input" ? Role::kPuzzle : role;
}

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
  return is_left_empty && role == Role::kSolution ? Fields() : Fields{cells.field(line)};
}

Fields grids_in_column(const Column& column, std::string_view name, Names::Meaning meaning,
                       bool may_hold_puzzle, Window& window) {
  const std::string_view value = value_of(column);
  const Offset begin = window.span_of(value).begin;
  const bool is_meant = meaning.role == Role::kPuzzle
                            ? may_hold_puzzle || meaning.is_asked
                            : !meaning.is_asked && is_meant_as_solution(meaning.role, name, value);
  return grids_in_value({value, window.locate(begin), begin}, is_meant, true);
}

Stretch stretch_of(const Column& column, char delimiter, const Window& window) {
  const Span span = window.span_of(column.text);
  return column.is_quoted ? Stretch{span, Stretch::Kind::kQuotedColumn, '\n'}
                          : Stretch{span, Stretch::Kind::kColumn, delimiter};
}

}  // namespace

char likely_delimiter(std::string_view line) {
  return std::ranges::max({',', ';', '\t', '|'}, {}, [&](char delimiter) {
    bool is_quoted = false;
    return std::ranges::count_if(line, [&](char symbol) {
      is_quoted = is_quoted != (symbol == '"');
      return symbol == delimiter && !is_quoted;
    });
  });
}

bool Header::names_a_grid() const {
  return !first_cells.empty() || !meanings.empty() ||
         std::ranges::count(roles, Role::kUnknown) < std::ssize(roles);
}

bool Header::has_asked(const Names::Asked& asked, std::size_t column) const {
  const auto is_it = [&](std::string_view name) { return is_same_name(name, asked.name); };
  // A number counts the columns, unless it is the name of one.
  return std::ranges::any_of(names, is_it) ? is_it(names[column])
                                           : asked.name == std::to_string(column + 1);
}

void Header::heed(const Names& asked) {
  for (std::size_t i = 0; i < names.size() && asked.any(); ++i) {
    meanings.push_back(
        asked.meaning(roles[i], [&](const Names::Asked& each) { return has_asked(each, i); }));
    roles[i] = meanings[i].is_passed_over ? Role::kUnknown : meanings[i].role;
  }
}

Values Header::values_of(std::span<const Column> columns, Names& asked) const {
  Values values;
  for (Names::Asked& each : asked.asked()) {
    if (each.role == Role::kUnknown) values.emplace_back();
    for (std::size_t i = 0; i < columns.size() && (each.role == Role::kUnknown || !each.is_found);
         ++i) {
      if (!has_asked(each, i)) continue;
      each.is_found = true;
      if (each.role == Role::kUnknown) values.back() = value_of(columns[i]);
    }
  }
  return values;
}

Fields Header::fields_of(std::span<const Column> columns, Sink& sink) const {
  Fields fields;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const Names::Meaning meaning = meanings.empty() ? Names::Meaning{roles[i]} : meanings[i];
    const bool has_cells = std::ranges::count(first_cells, i) > 0;
    Fields grids;
    if (!meaning.is_passed_over) {
      grids = has_cells ? grid_in_columns(columns.subspan(i, kCells), meaning.role, sink.window)
                        : grids_in_column(columns[i], names[i], meaning, first_cells.empty(),
                                          sink.window);
    }
    // An id that resembles a piece of a puzzle counts for nothing beside a named one.
    if (grids.empty() && roles[i] == Role::kUnknown && !has_cells &&
        columns[i].text.find_first_of("\r\n") == std::string_view::npos) {
      sink.vary(stretch_of(columns[i], delimiter, sink.window));
    }
    if (meaning.is_asked && grids.empty()) {
      const Offset at = sink.window.span_of(columns[i].text).begin;
      grids.push_back(sink.names.missing_solution(sink.window.locate(at).line, true));
    }
    for (Field& grid : grids) grid.asked_as = meaning.is_asked ? meaning.role : Role::kUnknown;
    add_named(fields, std::move(grids), roles[i], names[i]);
    if (has_cells) i += kCells - 1;
  }
  return fields;
}

std::optional<Header> read_header(const Line& line, std::string_view source, Names& asked) {
  const std::string_view text = line.plain();
  const auto is_wordy = [](char symbol) { return symbol > '@' && symbol != '|'; };
  if ((text.size() < 2 * kCells && std::ranges::none_of(text, is_wordy)) ||
      std::ranges::any_of(line.words(), may_be_grid) ||
      std::ranges::any_of(line.words(), is_piece_of_puzzle)) {
    return std::nullopt;
  }
  Header header{.source = std::string(source), .delimiter = likely_delimiter(text)};
  header.form = {.shape = Form::Shape::kLine, .delimiter = header.delimiter, .quotes_all = true};
  for (const Column& column : split_row(source, header.delimiter).columns) {
    header.roles.push_back(role_of_column(header.names.emplace_back(value_of(column))));
    header.form.quotes_all &= column.is_quoted;
  }
  header.first_cells = find_cell_columns(header.names);
  if (!header.first_cells.empty()) return header;
  const auto is_data = [](std::string_view name) {
    return !name.empty() && (is_digit(name[0]) || name[0] == '.');
  };
  if (std::ranges::any_of(header.names, is_data) || !grids_in_line(line, text).empty())
    return std::nullopt;
  const auto is_asked = [&](std::string_view name) {
    return std::ranges::any_of(
        asked.asked(), [&](const Names::Asked& each) { return is_same_name(each.name, name); });
  };
  if (std::ranges::count_if(header.names, is_name) >= 2 ||
      std::ranges::any_of(header.names, is_asked))
    return header;
  // With one name it is a title, unless that is just the word for the puzzles, as in `n,puzzle`.
  const bool is_one_word = std::ranges::all_of(trim(text, " \t\",;#"), is_letter) ||
                           (header.names.size() > 1 && !has(text, ' '));
  return is_one_word && std::ranges::count(header.roles, Role::kPuzzle) > 0 ? std::optional(header)
                                                                            : std::nullopt;
}

}  // namespace sudoku::input
