#include "core/plain_solver.hpp"

#include <optional>
#include <vector>

namespace sudoku {
namespace {

/// A move puts one digit into one cell.
struct Move {
  Cell cell;
  Digit digit;
};

/// The candidate lists, and the cells whose digit has been struck from their peers.
struct Board {
  CandidateGrid candidates;
  std::array<bool, kCells> filled{};
};

/// Fills a cell, and prunes its digit from its row, column and box.
Board with(Board board, Move move) {
  board.filled[move.cell] = true;
  board.candidates[move.cell] = set_of(move.digit);
  for (const Cell peer : kPeersOfCell[move.cell]) {
    board.candidates[peer] = without(board.candidates[peer], set_of(move.digit));
  }
  return board;
}

std::vector<Move> digits_for_cell(const Board& board, Cell cell) {
  std::vector<Move> options;
  for (Digit digit = 1; digit <= kSide; ++digit) {
    if (contains(board.candidates[cell], digit)) options.push_back({cell, digit});
  }
  return options;
}

/// Returns nullopt if the unit has the digit already.
std::optional<std::vector<Move>> cells_for_digit(const Board& board, Unit unit, Digit digit) {
  std::vector<Move> options;
  for (const Cell cell : kCellsOfUnit[unit]) {
    if (!contains(board.candidates[cell], digit)) continue;
    if (board.filled[cell]) return std::nullopt;
    options.push_back({cell, digit});
  }
  return options;
}

/// Every cell needs a digit, and every unit needs a cell for each digit. Returns the options of the
/// need that has the fewest, or nothing if the board is full.
std::optional<std::vector<Move>> fewest_options(const Board& board) {
  std::optional<std::vector<Move>> fewest;
  const auto is_forced = [&] { return fewest && fewest->size() <= 1; };
  const auto consider = [&](std::optional<std::vector<Move>> options) {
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
  const std::optional<std::vector<Move>> options = fewest_options(board);
  if (!options) return visit(givens_of(board.candidates));

  for (const Move& move : *options) {
    if (&move != &options->back()) ++guesses;
    if (!search(with(board, move), visit, guesses)) return false;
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
