#include "input/records/field_path.hpp"

#include "input/records/vocabulary.hpp"
#include "text/words.hpp"

namespace sudoku::input {

const Meaning& FieldPath::enter(std::string_view name, std::string_view alias) {
  Meaning& meaning = add_step(std::nullopt);
  meaning.name = name;
  if (meaning.role != Role::kIntermediate && meaning.role != Role::kPassedOver) {
    meaning.role = role_named(name);
    // A record in the list that is named as the puzzle keeps its own solution.
    if (meaning.asked.role == Role::kPuzzle && meaning.role == Role::kSolution) meaning.asked = {};
    if (meaning.asked.exists() && meaning.role != Role::kIntermediate)
      meaning.role = meaning.asked.role;
  }
  match_asked_names(alias);
  return meaning;
}

const Meaning& FieldPath::enter_position(std::size_t position) {
  const Meaning& meaning = add_step(position);
  match_asked_names({});
  return meaning;
}

/// A new step starts with the meaning of the value that it lies in.
Meaning& FieldPath::add_step(std::optional<std::size_t> position) {
  Meaning& meaning = steps_.emplace_back(Step{position, steps_.back().meaning}).meaning;
  meaning.is_asked_itself = false;
  for (Meaning::RatingFilter& wanted : meaning.wanted) wanted.is_whole = false;
  return meaning;
}

void FieldPath::match_asked_names(std::string_view alias) {
  Meaning& meaning = steps_.back().meaning;
  for (NamedFields::Asked& asked : names_->asked()) {
    const std::optional<Match> found = asked.name == alias ? Match{asked.role} : match(asked);
    if (!found) continue;
    asked.is_found = true;
    if (asked.role == Role::kUnknown) {
      meaning.wanted.push_back({asked.value, *found});
    } else {
      meaning.role = asked.role;
      meaning.asked = *found;
      meaning.is_asked_itself = true;
    }
  }
}

std::optional<Match> FieldPath::match(const NamedFields::Asked& asked) const {
  Match found{asked.role};
  const auto matches = [&](std::size_t depth, std::string_view wanted) {
    const auto& [position, meaning] = steps_[depth];
    if (position) return wanted == std::to_string(*position);
    if (!is_same_name(meaning.name, wanted)) return false;
    found.anchor = static_cast<std::uint8_t>(depth - 1);
    found.differs_in_case |= meaning.name != wanted;
    return true;
  };
  // The whole name is tried first, because a key may have a dot in it.
  if (!steps_.back().position && matches(steps_.size() - 1, asked.name)) return found;
  auto part = asked.parts.rbegin();
  for (std::size_t depth = steps_.size() - 1; depth > 0; --depth) {
    const bool is_position = steps_[depth].position.has_value();
    if (is_position && !text::is_numeral(*part) && part != asked.parts.rbegin()) continue;
    if (!matches(depth, *part)) break;
    if (++part == asked.parts.rend()) return is_position ? std::nullopt : std::optional(found);
  }
  return std::nullopt;
}

void FieldPath::note_seen() const {
  if (std::ranges::all_of(names_->asked(), &NamedFields::Asked::is_found)) return;
  std::string path;
  for (const auto& [position, meaning] : steps_) {
    if (!position) path += (path.empty() ? "" : ".") + meaning.name;
  }
  names_->note_seen(path);
}

}  // namespace sudoku::input
