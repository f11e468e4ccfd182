#include "text/read/header.hpp"

#include "core/symbols.hpp"
#include "text/read/groups.hpp"

namespace sudoku::text {
namespace {

bool is_data(std::string_view column) {
  return !column.empty() && (is_digit(column[0]) || column[0] == '.');
}

/// More than a label or a stroke of a rule.
bool is_name(std::string_view column) {
  return column.size() > 1 && std::ranges::any_of(column, [](char symbol) {
           return !is_separator(symbol) && !is_cell_symbol(symbol) && symbol != '+';
         });
}

std::size_t first_column(std::span<const Role> roles, Role role) {
  const auto found = std::ranges::find(roles, role);
  return found == roles.end() ? Header::kNoColumn : static_cast<std::size_t>(found - roles.begin());
}

/// These names say too little in JSON, where they often wrap a whole document.
Role role_of_column(std::string_view name) {
  if (name == "output" || name == "response" || name == "completion") return Role::kSolution;
  return name == "input" ? Role::kPuzzle : role_named(name);
}

/// Finds 81 different names in a row that end in a digit, such as `r1c1` to `r9c9` or `0` to `80`.
std::size_t find_cell_columns(std::span<const std::string_view> names) {
  std::size_t run = 0;
  for (std::size_t column = 0; column < names.size(); ++column) {
    const std::string_view name = names[column];
    const bool is_new = std::ranges::count(names.subspan(column - run, run), name) == 0;
    run = !name.empty() && is_digit(name.back()) && is_new ? run + 1 : 0;
    if (run == kCells) return column + 1 - kCells;
  }
  return Header::kNoColumn;
}

}  // namespace

std::optional<Header> read_header(const Line& line) {
  const std::string_view text = line.plain();
  const auto is_wordy = [](char symbol) { return symbol > '@' && symbol != '|'; };
  if (text.size() < 2 * kCells && std::ranges::none_of(text, is_wordy)) return std::nullopt;
  const std::vector<std::string_view> words = words_of(text);
  if (std::ranges::any_of(words, may_be_grid) || std::ranges::any_of(words, is_piece_of_puzzle)) {
    return std::nullopt;
  }

  Header header{.source = std::string(line.source())};
  header.delimiter = std::ranges::max({',', ';', '\t', '|'}, {}, [&](char delimiter) {
    return std::ranges::count(text, delimiter);
  });
  const std::vector<std::string_view> names = columns_of(text, header.delimiter);
  header.names.assign(names.begin(), names.end());
  header.roles.resize(names.size());
  header.first_cell_column = find_cell_columns(names);
  if (header.first_cell_column != Header::kNoColumn) return header;
  if (std::ranges::any_of(names, is_data) || !grouped_grids(words).empty()) return std::nullopt;

  std::ranges::transform(names, header.roles.begin(), role_of_column);
  header.puzzle_column = first_column(header.roles, Role::kPuzzle);
  header.solution_column = first_column(header.roles, Role::kSolution);
  if (std::ranges::count_if(names, is_name) >= 2) return header;
  // With one name it is a title, unless that is just the word for the puzzles.
  const bool is_one_word = std::ranges::all_of(trim(text, " \t\",;"), is_letter);
  return is_one_word && header.puzzle_column != Header::kNoColumn ? std::optional(header)
                                                                  : std::nullopt;
}

}  // namespace sudoku::text
