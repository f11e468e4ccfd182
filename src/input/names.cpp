#include "input/names.hpp"

#include "input/pairing.hpp"

namespace sudoku::input {
namespace {

constexpr std::size_t kMostNamesListed = 30;

/// Those that were asked for in this role. If the name occurs at several depths, the outermost.
Fields asked_as(Role role, std::span<const Field> fields) {
  Fields found;
  for (const Field& field : fields) {
    if (field.asked_as != role || (!found.empty() && field.depth > found[0].depth)) continue;
    if (!found.empty() && field.depth < found[0].depth) found.clear();
    found.push_back(field);
  }
  return found;
}

}  // namespace

bool is_same_name(std::string_view one, std::string_view other) {
  return one.size() == other.size() && text::lower_case(one) == text::lower_case(other);
}

void merge_values(Values& inner, Values& outer) {
  outer.resize(std::max(outer.size(), inner.size()));
  for (std::size_t i = 0; i < inner.size(); ++i) {
    if (!outer[i]) outer[i] = std::move(inner[i]);
  }
}

Names::Names(const Wishes& wishes) : wishes_(&wishes) {
  const auto ask = [&](const std::string& name, Role role, std::size_t value) {
    const std::vector<std::string_view> parts = text::split(name, '.');
    if (!name.empty()) asked_.push_back({name, {parts.begin(), parts.end()}, role, value});
  };
  ask(wishes.puzzle_field, Role::kPuzzle, 0);
  ask(wishes.solution_field, Role::kSolution, 0);
  for (std::size_t i = 0; i < wishes.value_fields.size(); ++i) {
    ask(wishes.value_fields[i], Role::kUnknown, i);
  }
}

std::string_view Names::name_of(Role role) const {
  return role == Role::kPuzzle ? wishes_->puzzle_field : wishes_->solution_field;
}

bool Names::has(Role role) const {
  const auto named = std::ranges::find(asked_, role, &Asked::role);
  return named != asked_.end() && (named->is_found || !wishes_->names_are_optional);
}

bool Names::has_column_numbers() const {
  return std::ranges::any_of(asked_, is_numeral, &Asked::name);
}

bool Names::is_taken(Role guess) const {
  const bool needs_no_puzzle = has(Role::kPuzzle) || wishes_->solutions_only;
  return (needs_no_puzzle && has(Role::kSolution)) || (guess != Role::kUnknown && has(guess));
}

Fields Names::select(std::span<const Field> fields) const {
  Fields chosen;
  if (has(Role::kPuzzle)) {
    // A prompt shows its examples first.
    Fields puzzles = asked_as(Role::kPuzzle, fields);
    if (puzzles.empty()) return {};
    const auto last = std::ranges::find_if(puzzles.rbegin(), puzzles.rend(), is_puzzle_like);
    chosen.push_back(std::move(last == puzzles.rend() ? puzzles.back() : *last));
    chosen[0].role = Role::kPuzzle;
  }
  for (const Field& field : fields) {
    if (field.asked_as == Role::kUnknown && !is_taken(field.role)) chosen.push_back(field);
  }
  if (!has(Role::kSolution)) return chosen;
  const Fields solutions = asked_as(Role::kSolution, fields);
  for (const Field& field : solutions) {
    // Before the last, a grid with blanks is the puzzle again, or a step on the way.
    if (&field == &solutions.back() || (field.role == Role::kSolution && field.blanks == 0)) {
      chosen.emplace_back(field).role = Role::kSolution;
    }
  }
  if (solutions.empty()) chosen.push_back(missing_solution(fields[0].line, false));
  return chosen;
}

Field Names::missing_solution(std::uint64_t line, bool has_field) const {
  const std::string_view name = name_of(Role::kSolution);
  return {.content = Fault{{line},
                           has_field ? say("no answer: '{}' holds no grid", name)
                                     : say("no answer: the record has no '{}'", name)},
          .line = line,
          .is_surely_a_grid = false,
          .role = Role::kSolution,
          .asked_as = Role::kSolution,
          .is_missing = true};
}

void Names::note_seen(std::string_view name) {
  if (seen_.size() > kMostNamesListed || name.empty()) return;
  const std::string quoted = say("'{}'", name.substr(0, kCells));
  if (std::ranges::count(seen_, quoted) > 0) return;
  seen_.push_back(seen_.size() == kMostNamesListed ? "more" : quoted);
}

void Names::insist() const {
  const auto lacking = std::ranges::find(asked_, false, &Asked::is_found);
  if (lacking == asked_.end() || wishes_->names_are_optional) return;
  throw Refusal(
      say("no record has {} '{}'; {}", is_numeral(lacking->name) ? "a column" : "a field",
          lacking->name,
          seen_.empty() ? "the records have no names" : "the names are " + text::list_of(seen_)));
}

void Names::refuse_new_field(std::size_t index) const {
  const auto& [fact, name] = wishes_->new_fields[index];
  throw Refusal(
      say("the records have a field '{}' already; give the new one another name, as in "
          "--add {}=NAME",
          name, fact));
}

}  // namespace sudoku::input
