#include "input/records/selection.hpp"

#include "input/records/pairing.hpp"
#include "input/records/vocabulary.hpp"
#include "text/format.hpp"

namespace sudoku::input {
namespace {

using text::say;

/// The fields that match the name which the user has given for this role, and match it best.
Fields best_matches(Role role, std::span<const Field> fields) {
  Fields found;
  for (const Field& field : fields) {
    if (field.asked.role != role) continue;
    if (!found.empty() && field.asked.distance() < found[0].asked.distance()) found.clear();
    if (found.empty() || field.asked.distance() == found[0].asked.distance())
      found.push_back(field);
  }
  return found;
}

/// A prompt shows its examples first, so its last puzzle is the one. A puzzle in an earlier value
/// of the named field stays to raise a doubt, because the user may have meant it as a record.
void select_puzzle(Fields puzzles, Fields& chosen) {
  const auto last = std::ranges::find_if(puzzles.rbegin(), puzzles.rend(), is_puzzle_like);
  const Field& puzzle = last == puzzles.rend() ? puzzles.back() : *last;
  chosen.emplace_back(puzzle).role = Role::kPuzzle;
  for (const Field& other : puzzles) {
    if (other.item.lead != puzzle.item.lead) chosen.emplace_back(other).role = Role::kIntermediate;
  }
}

/// Every solution in the named field must be right, except for the steps on the way to the last.
void select_solutions(Fields solutions, const Field& missing, Fields& chosen) {
  const bool has_field = !solutions.empty();
  std::erase_if(solutions, [](const Field& field) {
    return field.is_placeholder() || field.is_out_of_play();
  });
  for (const Field& field : solutions) {
    if (&field == &solutions.back() || field.blanks == 0)
      chosen.emplace_back(field).role = Role::kSolution;
  }
  if (!solutions.empty()) return;
  chosen.push_back(missing);
  chosen.back().content = Fault{{missing.line},
                                has_field ? say("no answer: '{}' holds no grid", missing.name)
                                          : say("no answer: the record has no '{}'", missing.name)};
}

/// Picks the grid that a record of the `--solutions` file submits. That grid is handed on as if it
/// were the record's puzzle. Any other field with a full grid stays, to raise a doubt.
void select_submitted(Fields& fields) {
  const auto rank = [](const Field& field) {
    return std::tuple(field.role == Role::kSolution, !field.is_out_of_play(),
                      is_reply_name(field.name), field.is_surely_a_grid() && field.blanks == 0,
                      field.is_surely_a_grid());
  };
  Field offer = *std::ranges::max_element(fields.rbegin(), fields.rend(), {}, rank);
  if (!offer.is_out_of_play()) offer.role = Role::kUnknown;
  offer.has_fixed_layout &= fields.size() == 1;
  std::erase_if(fields, [&](const Field& field) {
    return !field.is_full() || (field.name == offer.name && !field.name.empty()) ||
           field.is_out_of_play();
  });
  for (Field& field : fields) field.role = Role::kIntermediate;
  fields.insert(fields.begin(), std::move(offer));
}

}  // namespace

Fields select_fields(std::span<const Field> fields, const NamedFields& names, bool solutions_only) {
  Fields chosen;
  if (names.has(Role::kPuzzle)) {
    Fields puzzles = best_matches(Role::kPuzzle, fields);
    if (puzzles.empty()) return {};
    select_puzzle(std::move(puzzles), chosen);
  }
  for (const Field& field : fields) {
    if (!field.asked.exists() && field.role != Role::kPassedOver && !names.is_taken(field.role))
      chosen.push_back(field);
  }
  if (names.has(Role::kSolution)) {
    const Field missing{.line = fields[0].line,
                        .resemblance = Resemblance::kNone,
                        .role = Role::kSolution,
                        .name = std::string(names.name_of(Role::kSolution))};
    select_solutions(best_matches(Role::kSolution, fields), missing, chosen);
  }
  if (!solutions_only || chosen.empty()) return chosen;
  // A puzzle followed by its solution, as `solve` writes them, needs no choice.
  const bool is_plain_pair = chosen.size() == 2 && chosen[0].is_intact() &&
                             !is_reply_name(chosen[0].name) && is_puzzle_like(chosen[0]) &&
                             chosen[1].is_full() && !chosen[1].is_out_of_play();
  if (!is_plain_pair) select_submitted(chosen);
  return chosen;
}

}  // namespace sudoku::input
