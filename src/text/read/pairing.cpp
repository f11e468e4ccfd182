#include "text/read/pairing.hpp"

#include "core/names.hpp"
#include "text/format.hpp"

namespace sudoku::text {
namespace {

/// The blanks of a grid, or the undecided cells of pencil marks.
std::size_t open_cells(const Field& field) {
  if (const auto* grid = std::get_if<Grid>(&field.content)) return kCells - count_givens(*grid);
  return kCells - count_givens(givens_of(std::get<Candidates>(field.content)));
}

/// Higher for a likelier puzzle. A damaged field with blanks ranks above a full grid, so that a
/// solution is never taken for the puzzle beside it.
std::size_t puzzle_rank(const Field& field) {
  constexpr std::size_t kNamed = 1000;
  if (field.role == Role::kSolution) return 0;
  const bool is_named = field.role == Role::kPuzzle;
  if (field.is_intact()) return (is_named ? kNamed : 0) + 2 + 2 * open_cells(field);
  if (is_named && field.is_surely_a_grid) return kNamed;
  return is_named || field.has_blanks ? 3 : 1;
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
  if (field.role == Role::kSolution) return field.is_intact() || field.is_surely_a_grid ? 5 : 2;
  if (field.is_intact()) return field.is_full() ? 4 : 3;
  const bool is_long_run_of_givens = count_givens(field.start) > 3 * kSide && !field.has_blanks;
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
  if (const auto* fault = std::get_if<Fault>(&solution.content)) {
    const std::size_t sound = static_cast<std::size_t>(std::ranges::find(solution.start, kBlank) -
                                                       solution.start.begin());
    const std::string from = sound < kCells && sound > 0 ? say(" at {}", cell_name(sound)) : "";
    batch.supply_damaged(record, say("the solution is damaged{}: {}", from, fault->reason));
  } else if (const auto* grid = std::get_if<Grid>(&solution.content)) {
    batch.supply(record, *grid);
  } else {
    batch.supply(record, givens_of(std::get<Candidates>(solution.content)));
  }
}

}  // namespace

Record& add_record(std::span<const Field> fields, Batch& batch) {
  const Field& puzzle = *std::ranges::max_element(fields, {}, puzzle_rank);
  if (puzzle.role == Role::kSolution)
    return batch.add({{puzzle.line}, "a solution, but no puzzle"});
  const auto is_unnamed_grid = [](const Field& field) {
    return field.is_intact() && field.role == Role::kUnknown;
  };
  if (const auto grids = std::ranges::count_if(fields, is_unnamed_grid);
      grids > 2 && puzzle.role == Role::kUnknown) {
    return batch.add(
        {{puzzle.line}, say("{} grids in one record, and no header names the puzzle", grids)});
  }
  if (const auto* fault = std::get_if<Fault>(&puzzle.content)) return batch.add(*fault);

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
    if (!field.is_intact() && !field.is_surely_a_grid) continue;
    ++grids;
    if (field.is_intact() ? !field.is_full() : field.has_blanks) ++unfilled;
  }
  return grids > 2 || (grids == 2 && unfilled != 1);
}

}  // namespace sudoku::text
