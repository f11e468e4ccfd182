#include "core/plain_solver.hpp"

#include <optional>
#include <vector>

namespace sudoku {
namespace {

/// One way to go on: this digit in this cell.
struct Option {
  Cell cell;
  Digit digit;
};
using Options = std::vector<Option>;

/// The candidate lists, and the cells whose digit has been struck from their peers.
struct Board {
  CandidateGrid candidates;
  std::array<bool, kCells> filled{};
};

/// Fills a cell, and prunes its digit from its row, column and box.
Board with(Board board, Option option) {
  board.filled[option.cell] = true;
  board.candidates[option.cell] = set_of(option.digit);
  for (const Cell peer : kPeersOfCell[option.cell]) {
    board.candidates[peer] = without(board.candidates[peer], set_of(option.digit));
  }
  return board;
}

Options digits_for_cell(const Board& board, Cell cell) {
  Options options;
  for (Digit digit = 1; digit <= kSide; ++digit) {
    if (contains(board.candidates[cell], digit)) options.push_back({cell, digit});
  }
  return options;
}

/// Nothing if the unit has the digit already.
std::optional<Options> cells_for_digit(const Board& board, Unit unit, Digit digit) {
  Options options;
  for (const Cell cell : kCellsOfUnit[unit]) {
    if (!contains(board.candidates[cell], digit)) continue;
    if (board.filled[cell]) return std::nullopt;
    options.push_back({cell, digit});
  }
  return options;
}

/// Every cell needs a digit, and every unit needs a cell for each digit. Returns the options of the
/// need that has the fewest, or nothing if the board is full.
std::optional<Options> fewest_options(const Board& board) {
  std::optional<Options> fewest;
  const auto is_forced = [&] { return fewest && fewest->size() <= 1; };
  const auto consider = [&](std::optional<Options> options) {
    if (options && (!fewest || options->size() < fewest->size())) fewest = std::move(options);
  };
  for (Cell cell = 0; cell < kCells && !is_forced(); ++cell) {
    if (!board.filled[cell]) consider(digits_for_cell(board, cell));
  }
  for (Unit unit = 0; unit < kUnits && !is_forced(); ++unit) {
    for (Digit digit = 1; digit <= kSide; ++digit) consider(cells_for_digit(board, unit, digit));
  }
  return fewest;
}

/// Returns false once the visitor has seen enough.
bool search(const Board& board, const SolutionVisitor& visit, std::uint64_t& guesses) {
  const std::optional<Options> options = fewest_options(board);
  if (!options) return visit(givens_of(board.candidates));

  for (const Option& option : *options) {
    if (&option != &options->back()) ++guesses;
    if (!search(with(board, option), visit, guesses)) return false;
  }
  return true;
}

}  // namespace

std::uint64_t solve_plainly(const CandidateGrid& puzzle, const SolutionVisitor& visit) {
  std::uint64_t guesses = 0;
  search(Board{puzzle}, visit, guesses);
  return guesses;
}

}  // namespace sudoku
