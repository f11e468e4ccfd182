#include "text/read/pairing.hpp"

#include "core/names.hpp"
#include "text/format.hpp"

namespace sudoku::text {
namespace {

/// The digits of an intact field, or those that a damaged one starts with.
Grid digits_of(const Field& field) {
  if (const auto* grid = std::get_if<Grid>(&field.content)) return *grid;
  const auto* marks = std::get_if<Candidates>(&field.content);
  return marks != nullptr ? givens_of(*marks) : field.start;
}

std::size_t blanks_in(const Field& field) {
  return field.is_intact() ? kCells - count_givens(digits_of(field))
                           : std::min(field.blanks, kCells);
}

/// As an app saves for what the player has entered so far.
bool is_empty_extra(const Field& field) {
  return field.role == Role::kUnknown && std::holds_alternative<Grid>(field.content) &&
         blanks_in(field) == kCells;
}

/// Higher for a likelier puzzle: one that is named, then one with more blanks. A damaged field
/// competes too, so that its neighbour is never answered in its place.
std::size_t puzzle_rank(const Field& field) {
  constexpr std::size_t kNamed = 1000;
  constexpr std::size_t kFullGrid = 2;
  if (field.role == Role::kSolution) return 0;
  if (is_empty_extra(field)) return kFullGrid + 1;
  const bool is_named = field.role == Role::kPuzzle;
  const std::size_t blanks = blanks_in(field);
  if (field.is_intact()) return (is_named && blanks > 0 ? kNamed : 0) + kFullGrid + 2 * blanks;
  if (!is_named && blanks == 0) return kFullGrid - 1;
  if (!field.is_surely_a_grid) return kFullGrid + 1;
  return (is_named ? kNamed : 0) + kFullGrid + 1 + 2 * blanks;
}

/// Whether a field is another puzzle, rather than this one's solution or a step towards it.
bool is_rival_puzzle(const Field& field, const Field& puzzle) {
  if (!field.is_intact() || !puzzle.is_intact() || field.role != puzzle.role ||
      blanks_in(field) < 2 * kSide) {
    return false;
  }
  const auto agree = [](Digit a, Digit b) { return a == kBlank || b == kBlank || a == b; };
  return !std::ranges::equal(digits_of(field), digits_of(puzzle), agree);
}

/// Whether the digits that a damaged field starts with are those of a solution to `puzzle`.
bool starts_like_solution(const Field& field, const Candidates& puzzle) {
  DigitSet first_row = 0;
  for (Cell cell = 0; cell < kCells && field.start[cell] != kBlank; ++cell) {
    if (!contains(puzzle[cell], field.start[cell])) return false;
    if (cell < kSide) first_row |= set_of(field.start[cell]);
  }
  return first_row == kAllDigits;
}

/// Higher for a likelier solution, and 0 for a field that is something else.
std::size_t solution_rank(const Field& field, const Candidates& puzzle) {
  if (field.role == Role::kSolution) return field.is_intact() ? 4 : 5;
  if (is_empty_extra(field)) return 0;
  if (field.is_intact()) return field.is_full() ? 3 : 2;
  const bool is_long_run_of_givens = count_givens(field.start) > 3 * kSide && field.blanks == 0;
  return field.is_surely_a_grid || is_long_run_of_givens || starts_like_solution(field, puzzle) ? 1
                                                                                                : 0;
}

void supply_solution(std::span<const Field> fields, const Field& puzzle, Record& record,
                     Batch& batch) {
  const Candidates candidates = batch.candidates(record);
  const auto rank = [&](const Field& field) {
    return &field == &puzzle ? 0 : solution_rank(field, candidates);
  };
  const Field& solution = *std::ranges::max_element(fields, {}, rank);
  if (rank(solution) == 0) return;
  const Grid digits = digits_of(solution);
  if (const auto* fault = std::get_if<Fault>(&solution.content)) {
    const auto sound = static_cast<Cell>(std::ranges::find(digits, kBlank) - digits.begin());
    const std::string from = sound < kCells && sound > 0 ? say(" at {}", cell_name(sound)) : "";
    return batch.supply_damaged(record, say("the solution is damaged{}: {}", from, fault->reason));
  }
  for (const Field& other : fields) {
    const Grid other_digits = digits_of(other);
    if (other.role != Role::kSolution || other_digits == digits) continue;
    const auto cell =
        static_cast<Cell>(std::ranges::mismatch(digits, other_digits).in1 - digits.begin());
    return batch.supply_damaged(record,
                                say("the record's solutions differ at {}", cell_name(cell)));
  }
  batch.supply(record, digits);
}

}  // namespace

Record& add_record(std::span<const Field> fields, Batch& batch) {
  const Field& puzzle = *std::ranges::max_element(fields, {}, puzzle_rank);
  if (puzzle.role == Role::kSolution) {
    return batch.add({{puzzle.line}, "a solution, but no puzzle"});
  }
  if (const auto* fault = std::get_if<Fault>(&puzzle.content)) return batch.add(*fault);
  const auto is_rival = [&](const Field& field) {
    return &field != &puzzle && is_rival_puzzle(field, puzzle);
  };
  if (std::ranges::any_of(fields, is_rival)) {
    return batch.add({{puzzle.line}, "two different puzzles in one record"});
  }
  const auto is_unnamed = [](const Field& field) {
    return field.is_intact() && field.role == Role::kUnknown && !is_empty_extra(field);
  };
  if (fields.size() > 2 && puzzle.role == Role::kUnknown &&
      std::ranges::count_if(fields, is_unnamed) > 2) {
    return batch.add(
        {{puzzle.line}, "more than two grids in one record, and no header names the puzzle"});
  }

  const auto* grid = std::get_if<Grid>(&puzzle.content);
  Record& record = grid != nullptr ? batch.add(*grid, puzzle.line)
                                   : batch.add(std::get<Candidates>(puzzle.content), puzzle.line);
  record.came_as_rows = puzzle.came_as_rows;
  if (fields.size() > 1) supply_solution(fields, puzzle, record, batch);
  return record;
}

bool are_separate_puzzles(std::span<const Field> fields) {
  std::size_t grids = 0;
  std::size_t unfilled = 0;
  for (const Field& field : fields) {
    if (field.role == Role::kSolution) return false;
    if ((!field.is_intact() && !field.is_surely_a_grid) || is_empty_extra(field)) continue;
    ++grids;
    if (blanks_in(field) > 0) ++unfilled;
  }
  return grids > 2 || (grids == 2 && unfilled != 1);
}

}  // namespace sudoku::text
