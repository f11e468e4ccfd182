#include "input/records/pairing.hpp"

#include "core/rules.hpp"
#include "input/grids/line.hpp"
#include "input/records/vocabulary.hpp"

namespace sudoku::input {
namespace {

/// Whether the field is an unnamed grid with no digit but 1. That is a mask, or the empty grid that
/// an app saves for the player's entries.
bool is_mask_or_empty(const Field& field) {
  const std::size_t givens = kCells - field.blanks;
  return field.role == Role::kUnknown && std::holds_alternative<Grid>(field.content) &&
         (givens == 0 ||
          (givens > kSide && field.blanks > 0 && std::ranges::max(field.digits) == 1));
}

/// The rank is higher for a likelier puzzle: one that is named, then one with more blanks. A
/// damaged field competes too, so that its neighbour is never answered in its place.
std::size_t puzzle_rank(const Field& field) {
  constexpr std::size_t kFullGrid = 2;
  if (field.role == Role::kSolution || field.is_out_of_play() || field.is_placeholder()) return 0;
  if (field.asked.role == Role::kPuzzle) return ~std::size_t{0};
  if (is_mask_or_empty(field)) return kFullGrid + 1;
  constexpr std::size_t kAboveAnyBlanks = 1000;
  const std::size_t for_name = field.role == Role::kPuzzle ? kAboveAnyBlanks : 0;
  if (field.is_intact()) return (field.blanks > 0 ? for_name : 0) + kFullGrid + 2 * field.blanks;
  const bool is_id = field.blanks == 0 || (!field.name.empty() && !field.is_good_part());
  if (for_name == 0 && is_id) return kFullGrid - 1;
  return kFullGrid + 1 + (field.is_surely_a_grid() ? for_name + 2 * field.blanks : 0);
}

/// Whether a field is another puzzle, rather than this one's solution or a step towards it.
bool is_rival(const Field& field, const Field& puzzle) {
  const auto agree = [](Digit a, Digit b) { return a == kBlank || b == kBlank || a == b; };
  return field.role == puzzle.role && field.is_surely_a_grid() && field.blanks >= 2 * kSide &&
         !is_mask_or_empty(field) && !std::ranges::equal(field.digits, puzzle.digits, agree);
}

/// Whether a field is a solution followed by blanks, as happens when a line end is lost.
bool runs_into_puzzle(const Field& field) {
  return field.blanks >= 2 * kSide && count_givens(field.digits) == kCells;
}

/// The rank is higher for a likelier solution, and 0 for a field that is something else. A field
/// with a solution's name comes first, and a damaged one before a sound one, so that damage is
/// reported. Then come a full grid, a grid with blanks, a damaged grid, and a reply without a grid.
std::size_t solution_rank(const Field& field, const CandidateGrid& puzzle) {
  if (field.role == Role::kSolution) return field.is_intact() ? 5 : 6;
  if (field.is_out_of_play() || is_mask_or_empty(field)) return 0;
  // These fields hold another form of the puzzle or a list of its cells, or they repeat it.
  if (is_among(field.name, "canon canonical minlex spare")) return 0;
  if (is_among(field.name, "prompt url link") && candidates_of(field.digits) == puzzle) return 0;
  if (field.is_intact()) return field.is_full() ? 4 : 3;
  if (field.is_placeholder()) return 1;
  // A long number is a solution cut short, unless the name of its field says something else.
  const bool is_long_run = count_givens(field.digits) > 3 * kSide && field.blanks == 0 &&
                           (field.name.empty() || field.is_good_part());
  const bool starts_well = count_givens(field.digits) >= kSide &&
                           first_wrong_cell(puzzle, field.digits).value_or(kCells) >= kSide;
  return field.is_surely_a_grid() || is_long_run || starts_well || is_reply_name(field.name) ? 2
                                                                                             : 0;
}

/// Sets the pair's solution, or says what is wrong with it. Returns the field that it judged.
const Field* find_solution(std::span<const Field> fields, Pair& pair) {
  const auto* marks = std::get_if<CandidateGrid>(&pair.puzzle->content);
  const CandidateGrid puzzle = marks != nullptr ? *marks : candidates_of(pair.puzzle->digits);
  const auto rank = [&](const Field& field) {
    return &field == pair.puzzle ? 0 : solution_rank(field, puzzle);
  };
  const Field& solution = *std::ranges::max_element(fields, {}, rank);
  if (rank(solution) == 0) return nullptr;
  const auto* fault = std::get_if<Fault>(&solution.content);
  if (fault != nullptr && solution.is_placeholder()) {
    pair.fault = *fault;
    pair.supplied = Record::Supplied::kNoGrid;
  } else if (fault != nullptr) {
    const auto sound =
        static_cast<Cell>(std::ranges::find(solution.digits, kBlank) - solution.digits.begin());
    const std::string from = sound < kCells && sound > 0 ? " at " + cell_name(sound) : "";
    pair.fault = {{}, say("the solution is damaged{}: {}", from, fault->reason)};
  }
  for (const Field& other : fields) {
    if (pair.fault || other.role != Role::kSolution || other.digits == solution.digits) continue;
    // A puzzle may have several right solutions.
    if (!first_wrong_cell(puzzle, other.digits) && !first_wrong_cell(puzzle, solution.digits))
      continue;
    const auto cell =
        std::ranges::mismatch(other.digits, solution.digits).in1 - other.digits.begin();
    pair.fault = {{}, "the record's solutions differ at " + cell_name(static_cast<Cell>(cell))};
  }
  if (!pair.fault) pair.solution = &solution;
  return &solution;
}

}  // namespace

Pair pair_up(std::span<const Field> fields) {
  const Field& puzzle = *std::ranges::max_element(fields, {}, puzzle_rank);
  const auto invalid = [&](std::string reason) {
    return Pair{.fault = Fault{{puzzle.line}, std::move(reason)}};
  };
  if (puzzle_rank(puzzle) == 0) return invalid("a solution, but no puzzle");
  if (const auto* fault = std::get_if<Fault>(&puzzle.content)) return {.fault = *fault};
  Pair pair{.puzzle = &puzzle};
  if (fields.size() == 1) return pair;
  if (std::ranges::any_of(fields, runs_into_puzzle))
    return invalid("two records have run together");
  if (std::ranges::any_of(fields, [&](const Field& field) { return is_rival(field, puzzle); })) {
    return invalid("two different puzzles in one record");
  }
  const auto is_unnamed = [](const Field& field) {
    return field.is_intact() && field.role == Role::kUnknown && !is_mask_or_empty(field);
  };
  if (puzzle.role == Role::kUnknown && std::ranges::count_if(fields, is_unnamed) > 2) {
    return invalid("more than two grids in one record, and no header names the puzzle");
  }
  const Field* solution = find_solution(fields, pair);
  for (const Field& field : fields) {
    const auto repeats = [&](const Field* used) {
      return used == &field ||
             (used != nullptr && field.is_intact() && field.digits == used->digits);
    };
    const bool is_used = field.role == Role::kSolution || repeats(&puzzle) || repeats(solution) ||
                         (is_mask_or_empty(field) && field.blanks == kCells) ||
                         is_mask_of(field, puzzle) ||
                         (puzzle.role == Role::kPuzzle && is_own_fact_name(field.name));
    if (!is_used && (field.is_good_part() || is_reply_name(field.name)))
      pair.unused.push_back(&field);
  }
  return pair;
}

bool is_puzzle_like(const Field& field) {
  return puzzle_rank(field) > 0 && field.is_surely_a_grid() && field.blanks > 0 &&
         !is_mask_or_empty(field);
}

bool is_named_puzzle(const Field& field) {
  return field.role == Role::kPuzzle && is_puzzle_like(field);
}

bool are_separate_puzzles(std::span<const Field> fields) {
  const auto is_grid = [](const Field& field) {
    return field.is_surely_a_grid() && !is_mask_or_empty(field) && !field.is_out_of_play();
  };
  if (std::ranges::count(fields, Role::kSolution, &Field::role) > 0 ||
      std::ranges::count_if(fields, is_named_puzzle) == 1)
    return false;
  const auto grids = std::ranges::count_if(fields, is_grid);
  return grids > 2 || (grids == 2 && std::ranges::count_if(fields, is_puzzle_like) != 1);
}

bool is_mask_of(const Field& field, const Field& puzzle) {
  const auto marks = [&](bool givens) {
    return std::ranges::equal(field.digits, puzzle.digits, [&](Digit flag, Digit digit) {
      return flag == ((digit != kBlank) == givens ? 1 : 0);
    });
  };
  return field.is_intact() && field.digits != puzzle.digits && (marks(true) || marks(false));
}

}  // namespace sudoku::input
