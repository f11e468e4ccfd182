// A field is a word or a column of a line, or a value in JSON: something that may hold a grid.
#pragma once

#include <span>

#include "text/read/line.hpp"

namespace sudoku::text {

/// What a column's header or a value's key says about it.
enum class Role : std::uint8_t { kUnknown, kPuzzle, kSolution };
Role role_named(std::string_view name);

/// Whether a value is how many solutions there are, as a small number under "solutions" is.
bool is_solution_count(std::string_view name, std::string_view value);

struct Field {
  std::variant<Grid, Candidates, Fault> content;
  std::uint64_t line = 0;
  Role role = Role::kUnknown;
  bool came_as_rows = false;
  /// For a fault: whether it is too like a grid to be an id or a hash beside an intact puzzle.
  bool is_surely_a_grid = true;
  /// For a fault: the digits that it starts with, and how many blanks it has.
  Grid start{};
  std::size_t blanks = 0;

  bool is_intact() const { return !std::holds_alternative<Fault>(content); }
  /// An intact grid with no blank.
  bool is_full() const;
};

/// A 64-bit id has up to this many digits.
inline constexpr std::size_t kLongestId = 20;

/// Whether a word starts with all nine digits, as a solution does. It is on the hot path, where a
/// loop that stopped early would be mispredicted on every hash.
constexpr bool starts_with_full_row(std::string_view word) {
  if (word.size() < kSide) return false;
  std::uint64_t seen = 0;
  for (std::size_t i = 0; i < kSide; ++i) {
    const auto byte = static_cast<unsigned char>(word[i]);
    seen |= std::uint64_t{byte < 64} << (byte % 64);
  }
  return seen == std::uint64_t{kAllDigits} << '1';
}

/// Whether a word may be a grid or what is left of one. Other words are ids, ratings or prose.
bool may_be_grid(std::string_view word);
/// Whether all that is not a cell is the same symbol, which may then be meant as the blank.
bool has_one_strange_symbol(std::string_view word);
/// Whether a shorter word is a run of cells with blanks in it, which no title or id has.
bool is_piece_of_puzzle(std::string_view word);
/// Reads `text`, which is part of `line`, as a grid. Separators between the cells are passed over.
Field read_field(const Line& line, std::string_view text);

/// "80 cells, expected 81", or what size of puzzle has that many.
std::string wrong_cell_count(std::size_t cells);
std::string other_size(std::size_t side);

}  // namespace sudoku::text
