#include "input/pairing.hpp"

#include "core/rules.hpp"

namespace sudoku::input {
namespace {

/// As an app saves for what the player has entered so far.
bool is_empty_extra(const Field& field) {
  return field.role == Role::kUnknown && field.is_intact() && field.digits == Grid{} &&
         std::holds_alternative<Grid>(field.content);
}

/// Higher for a likelier puzzle: one that is named, then one with more blanks. A damaged field
/// competes too, so that its neighbour is never answered in its place.
std::size_t puzzle_rank(const Field& field) {
  constexpr std::size_t kFullGrid = 2;
  if (field.asked_as == Role::kPuzzle) return ~std::size_t{0};
  if (field.role == Role::kSolution || field.role == Role::kAside) return 0;
  if (is_empty_extra(field)) return kFullGrid + 1;
  const std::size_t for_name = field.role == Role::kPuzzle ? 1000 : 0;
  if (field.is_intact()) return (field.blanks > 0 ? for_name : 0) + kFullGrid + 2 * field.blanks;
  if (for_name == 0 && field.blanks == 0) return kFullGrid - 1;
  return kFullGrid + 1 + (field.is_surely_a_grid ? for_name + 2 * field.blanks : 0);
}

/// Whether a field is another puzzle, rather than this one's solution or a step towards it.
bool is_rival(const Field& field, const Field& puzzle) {
  const auto agree = [](Digit a, Digit b) { return a == kBlank || b == kBlank || a == b; };
  return field.role == puzzle.role && field.is_surely_a_grid && field.blanks >= 2 * kSide &&
         !std::ranges::equal(field.digits, puzzle.digits, agree);
}

/// A solution and then blanks, as when a line end is lost.
bool runs_into_puzzle(const Field& field) {
  return field.blanks >= 2 * kSide && count_givens(field.digits) == kCells;
}

/// Higher for a likelier solution, and 0 for a field that is something else.
std::size_t solution_rank(const Field& field, const Candidates& puzzle) {
  if (field.role == Role::kSolution) return field.is_intact() ? 4 : 5;
  if (field.role == Role::kAside || is_empty_extra(field)) return 0;
  if (is_among(field.name, "canon canonical minlex")) return 0;
  if (field.is_intact()) return field.is_full() ? 3 : 2;
  const bool is_long_run = count_givens(field.digits) > 3 * kSide && field.blanks == 0;
  const bool starts_well = first_wrong_cell(puzzle, field.digits).value_or(kCells) >= kSide;
  return field.is_surely_a_grid || is_long_run || starts_well ? 1 : 0;
}

/// Sets the pair's solution, or says what is wrong with it.
void find_solution(std::span<const Field> fields, Pair& pair) {
  const auto* marks = std::get_if<Candidates>(&pair.puzzle->content);
  const Candidates puzzle = marks != nullptr ? *marks : candidates_of(pair.puzzle->digits);
  const auto rank = [&](const Field& field) {
    return &field == pair.puzzle ? 0 : solution_rank(field, puzzle);
  };
  const Field& solution = *std::ranges::max_element(fields, {}, rank);
  if (rank(solution) == 0) return;
  if (solution.is_missing) {
    pair.fault = std::get<Fault>(solution.content);
    pair.supplied = Record::Supplied::kNoGrid;
    return;
  }
  if (const auto* fault = std::get_if<Fault>(&solution.content)) {
    const auto sound =
        static_cast<Cell>(std::ranges::find(solution.digits, kBlank) - solution.digits.begin());
    const std::string from = sound < kCells && sound > 0 ? " at " + cell_name(sound) : "";
    pair.fault = {{}, say("the solution is damaged{}: {}", from, fault->reason)};
    return;
  }
  for (const Field& other : fields) {
    if (other.role != Role::kSolution || other.digits == solution.digits) continue;
    // A puzzle may have several right solutions.
    if (!first_wrong_cell(puzzle, other.digits) && !first_wrong_cell(puzzle, solution.digits))
      continue;
    const auto cell =
        std::ranges::mismatch(other.digits, solution.digits).in1 - other.digits.begin();
    pair.fault = {{}, "the record's solutions differ at " + cell_name(static_cast<Cell>(cell))};
    return;
  }
  pair.solution = &solution;
}

}  // namespace

Role role_named(std::string_view name) {
  // The parts of a name such as `num_solutions` or `clueCount`, in lower case.
  std::vector<std::string> parts;
  char previous = ' ';
  for (const char symbol : name) {
    if (is_letter(symbol) && (!is_letter(previous) || (symbol < 'a' && previous >= 'a')))
      parts.emplace_back();
    if (is_letter(symbol)) parts.back() += static_cast<char>(symbol | 0x20);
    previous = symbol;
  }
  const auto mentions = [&](std::string_view list) {
    return std::ranges::any_of(parts, [&](std::string_view part) {
      return is_among(
          part.substr(0, part.size() - (part.size() > 3 && part.ends_with('s') ? 1 : 0)), list);
    });
  };
  if (parts.size() > 3 ||
      mentions(
          "count num number n nr no id index hash name title size time rating level difficulty "
          "unique has is step path type source url date with and for of by from format length")) {
    return Role::kUnknown;
  }
  if (mentions("solution answer solved sol ans prediction full complete")) return Role::kSolution;
  return mentions("puzzle quiz quizze question problem mission sudoku grid board given initial")
             ? Role::kPuzzle
             : Role::kUnknown;
}

bool is_meant_as_solution(Role role, std::string_view name, std::string_view value) {
  if (role != Role::kSolution || trim(value).empty()) return false;
  const bool is_plural = name.ends_with('s') || name.ends_with('S');
  const bool is_count = is_plural && value.size() < kSide && is_numeral(trim(value, "+"));
  const bool is_flag = is_among(value, "true false True False TRUE FALSE") ||
                       (is_among(name, "solved Solved complete") && is_among(value, "0 1 yes no"));
  return !is_count && !is_flag;
}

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
    return field.is_intact() && field.role == Role::kUnknown && !is_empty_extra(field);
  };
  if (puzzle.role == Role::kUnknown && std::ranges::count_if(fields, is_unnamed) > 2) {
    return invalid("more than two grids in one record, and no header names the puzzle");
  }
  find_solution(fields, pair);
  for (const Field& field : fields) {
    const bool is_read = field.role == Role::kSolution || field.digits == puzzle.digits ||
                         (pair.solution != nullptr && field.digits == pair.solution->digits);
    if (field.is_intact() && !is_read && !is_empty_extra(field)) pair.unread = &field;
  }
  return pair;
}

bool is_puzzle_like(const Field& field) {
  return puzzle_rank(field) > 0 && field.is_surely_a_grid && field.blanks > 0 &&
         !is_empty_extra(field);
}

bool are_separate_puzzles(std::span<const Field> fields) {
  const auto is_grid = [](const Field& field) {
    return field.is_surely_a_grid && !is_empty_extra(field);
  };
  const auto is_named = [](const Field& field) {
    return field.role == Role::kPuzzle && is_puzzle_like(field);
  };
  const auto is_paired = [](const Field& field) { return puzzle_rank(field) == 0; };
  if (std::ranges::any_of(fields, is_paired) || std::ranges::count_if(fields, is_named) == 1)
    return false;
  const auto grids = std::ranges::count_if(fields, is_grid);
  return grids > 2 || (grids == 2 && std::ranges::count_if(fields, is_puzzle_like) != 1);
}

}  // namespace sudoku::input
