#include "input/records/named_fields.hpp"

#include "input/grids/line.hpp"

namespace sudoku::input {

bool is_same_name(std::string_view one, std::string_view other) {
  return one.size() == other.size() && text::lower_case(one) == text::lower_case(other);
}

NamedFields::NamedFields(const ReadOptions& options) : options_(&options) {
  const auto ask = [&](const std::string& name, Role role, std::size_t value) {
    const std::vector<std::string_view> parts = text::split(name, '.');
    if (!name.empty()) asked_.push_back({name, {parts.begin(), parts.end()}, role, value});
  };
  ask(options.puzzle_field, Role::kPuzzle, 0);
  ask(options.solution_field, Role::kSolution, 0);
  for (std::size_t i = 0; i < options.value_fields.size(); ++i) {
    ask(options.value_fields[i], Role::kUnknown, i);
  }
}

std::string_view NamedFields::name_of(Role role) const {
  return role == Role::kPuzzle ? options_->puzzle_field : options_->solution_field;
}

bool NamedFields::has(Role role) const {
  const auto named = std::ranges::find(asked_, role, &Asked::role);
  return named != asked_.end() && (named->is_found || !options_->names_are_optional);
}

bool NamedFields::has_column_numbers() const {
  return std::ranges::any_of(asked_, is_numeral, &Asked::name);
}

bool NamedFields::is_taken(Role guess) const {
  if (guess == Role::kIntermediate) guess = Role::kSolution;
  const bool needs_no_puzzle = has(Role::kPuzzle) || options_->solutions_only;
  return (needs_no_puzzle && has(Role::kSolution)) || (guess != Role::kUnknown && has(guess));
}

std::optional<std::size_t> NamedFields::new_field_named(std::string_view name,
                                                        bool ignores_case) const {
  for (std::size_t i = 0; i < options_->new_fields.size(); ++i) {
    const std::string& added = options_->new_fields[i].name;
    if (ignores_case ? is_same_name(name, added) : name == added) return i;
  }
  return std::nullopt;
}

std::optional<std::size_t> NamedFields::clash_with(std::string_view name, bool ignores_case) const {
  return options_->replaced_columns ? std::nullopt : new_field_named(name, ignores_case);
}

const ReplacedColumns* NamedFields::replaced_among(
    std::span<const std::string> column_names) const {
  if (!options_->replaced_columns) return nullptr;
  ReplacedColumns replaced;
  for (std::size_t column = 0; column < column_names.size(); ++column) {
    if (const auto field = new_field_named(column_names[column], true))
      replaced.push_back({column, *field});
  }
  return replaced.empty() ? nullptr : &*options_->replaced_columns->insert(replaced).first;
}

void NamedFields::note_seen(std::string_view name) {
  constexpr std::size_t kMostListed = 30;
  if (seen_.size() > kMostListed || name.empty()) return;
  const std::string quoted = say("'{}'", name.substr(0, kCells));
  if (std::ranges::count(seen_, quoted) > 0) return;
  seen_.push_back(seen_.size() == kMostListed ? "more" : quoted);
}

void NamedFields::insist() const {
  const auto lacking = std::ranges::find(asked_, false, &Asked::is_found);
  // A record that could not be read may have had the field, and has been reported already.
  if (lacking == asked_.end() || options_->names_are_optional || has_unreadable_records_) return;
  throw Refusal(
      say("no record has {} '{}'; {}", is_numeral(lacking->name) ? "a column" : "a field",
          lacking->name,
          seen_.empty() ? "the records have no names" : "the names are " + text::list_of(seen_)));
}

void NamedFields::protect_puzzle_in(std::string_view name, bool ignores_case) const {
  if (!options_->replaced_columns) return;
  if (const auto index = new_field_named(name, ignores_case)) {
    throw Refusal(
        say("the field '{}' holds the puzzle; give the new one another name, as in --add {}=NAME",
            name, options_->new_fields[*index].fact));
  }
}

void NamedFields::refuse_new_field(std::size_t index) const {
  const auto& [fact, name] = options_->new_fields[index];
  throw Refusal(
      say("the records have a field '{}' already; overwrite it with --replace, or give the new one "
          "another name, as in --add {}=NAME",
          name, fact));
}

}  // namespace sudoku::input
