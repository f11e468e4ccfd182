#include "text/read/header.hpp"

#include "core/symbols.hpp"
#include "text/read/groups.hpp"

namespace sudoku::text {
namespace {

bool is_stroke_or_cell(char symbol) {
  return is_separator(symbol) || is_cell_symbol(symbol) || symbol == '+';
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
  const auto is_of_puzzle = [](std::string_view word) {
    return may_be_grid(word) || is_piece_of_puzzle(word);
  };
  if (std::ranges::any_of(words, is_of_puzzle)) return std::nullopt;
  Header header;
  header.delimiter = std::ranges::max({',', ';', '\t', '|'}, {}, [&](char delimiter) {
    return std::ranges::count(text, delimiter);
  });
  const std::vector<std::string_view> names = columns_of(text, header.delimiter);
  header.first_cell_column = find_cell_columns(names);
  if (header.first_cell_column == Header::kNoColumn && !grouped_grids(words).empty())
    return std::nullopt;
  std::size_t named = 0;
  for (const std::string_view name : names) {
    const bool is_data =
        !name.empty() && (is_digit(name[0]) || name[0] == '.' || may_be_grid(name));
    if (is_data && header.first_cell_column == Header::kNoColumn) return std::nullopt;
    if (name.size() > 1 && !std::ranges::all_of(name, is_stroke_or_cell)) ++named;
    const Role role =
        header.first_cell_column == Header::kNoColumn ? role_of_column(name) : Role::kUnknown;
    std::size_t& first = role == Role::kPuzzle ? header.puzzle_column : header.solution_column;
    if (role != Role::kUnknown) first = std::min(first, header.roles.size());
    header.names.emplace_back(name);
    header.roles.push_back(role);
  }
  // With one name it is a title, unless that is just the word for the puzzles.
  const bool is_one_word = std::ranges::all_of(trim(text, " \t\",;"), is_letter);
  const bool labels_index = names.size() == 2 && names[0].empty();
  if (named < 2 && header.first_cell_column == Header::kNoColumn &&
      !(header.puzzle_column != Header::kNoColumn && (is_one_word || labels_index))) {
    return std::nullopt;
  }
  header.source = line.source();
  return header;
}

}  // namespace sudoku::text
