#include "input/records/json_node.hpp"

#include <utility>

#include "input/records/vocabulary.hpp"

namespace sudoku::input {
namespace {

/// Whether the entry has the key under which a neighbour has its puzzle, but no grid there.
bool lacks_puzzle_at(const Entry& entry, const std::string& key) {
  const auto is_there = [&](const Field& field) { return field.name == key && field.is_intact(); };
  return std::ranges::count(entry.traits, key) > 0 &&
         std::ranges::none_of(entry.draft.fields, is_there);
}

}  // namespace

std::string pattern_of(std::string_view key) {
  if (std::ranges::none_of(key, is_digit)) return key.size() == 1 ? "?" : "";
  if (key.size() >= kSide) return say("#{}", key.size());  // A date, a hash or a UUID.
  std::string pattern(key);
  std::erase_if(pattern, is_digit);
  return pattern + '#';
}

const Field* own_puzzle_of(const RecordDraft& draft) {
  const auto puzzle = std::ranges::find_if(draft.fields, [&](const Field& field) {
    return is_puzzle_like(field) ||
           (field.role == Role::kPuzzle && field.is_full() && draft.has(Role::kSolution));
  });
  return puzzle == draft.fields.end() ? nullptr : &*puzzle;
}

bool JsonNode::has_gridless_text() const {
  return std::ranges::any_of(children.held, [](const Entry& child) {
    return !child.is_item && child.traits == std::vector{kStringTrait};
  });
}

bool JsonNode::is_part() const {
  const auto is_named_above = [&](const Field& field) { return field.asked.starts_above(depth); };
  if (depth == 0) return false;
  if (is_chat || holds_blocks) return true;
  // In a list or a column that the user has named as the puzzle, each grid is a record.
  if (is_named_as_puzzles()) return is_object && !is_column();
  return meaning.role >= Role::kSolution || std::ranges::any_of(draft.fields, is_named_above);
}

void JsonNode::absorb(RecordDraft& part, Role role, std::string_view name) {
  const bool gives_role =
      role == Role::kSolution ||
      (role == Role::kPuzzle && std::ranges::count_if(part.fields, &Field::is_good_part) == 1);
  for (Field& field : part.fields) {
    if (gives_role && field.role < Role::kIntermediate && field.is_good_part()) field.role = role;
    if (!name.empty() && field.name != name) field.name = say("{}.{}", name, field.name);
    field.item = part.frame;
  }
  is_collection |= !is_object && !part.fields.empty();
  draft.absorb(part);
}

/// Absorbs either the held items of lists, or the held members. Those that had no grid stay, since
/// they may yet prove to be lost puzzles.
void JsonNode::absorb_held(bool are_items, bool is_turn) {
  const bool has_own_puzzle = std::ranges::any_of(draft.fields, is_named_puzzle);
  std::erase_if(children.held, [&](Entry& child) {
    if (child.is_item != are_items) return false;
    // Beside the record's own puzzle, a nested grid with blanks is a step on the way.
    for (Field& field : child.draft.fields) {
      if (has_own_puzzle && field.role < Role::kSolution && field.blanks > 0)
        field.role = Role::kIntermediate;
    }
    const bool has_fields = !child.draft.fields.empty();
    const Role role = are_items ? Role::kSolution : role_named(child.name);
    const bool keeps_roles = is_turn || (are_items && !child.draft.has_only_solutions());
    absorb(child.draft, keeps_roles ? Role::kUnknown : role, child.name);
    return has_fields;
  });
}

void JsonNode::absorb_children(bool is_turn) {
  absorb_held(false, is_turn);
  // Beside a puzzle, the full grids of a list are attempts at it. The puzzle may be in a list too,
  // as the block of a request, if there is a reply to it.
  const auto puzzles = std::ranges::count_if(children.held, [](const Entry& child) {
    return child.draft.has_grid() && !child.draft.has_only_solutions();
  });
  const bool has_reply =
      draft.has(Role::kSolution) || std::ranges::any_of(children.held, [](const Entry& child) {
        return child.draft.has_only_solutions() && child.draft.has(Role::kSolution);
      });
  if (is_turn || (draft.has_puzzle() ? puzzles == 0 : puzzles == 1 && has_reply))
    absorb_held(true, is_turn);
}

bool JsonNode::is_shown_to_be_map(const Entry& child, const NamedFields& names) const {
  if (std::ranges::any_of(draft.fields, is_named_puzzle)) return false;
  const Field* puzzle = own_puzzle_of(child.draft);
  if (puzzle == nullptr || !Siblings::is_record(child, names))
    return child_puzzle_key && lacks_puzzle_at(child, *child_puzzle_key);
  return child_puzzle_key || has_records || draft.has_puzzle() ||
         std::ranges::any_of(children.held, [&](const Entry& other) {
           return !other.is_item && lacks_puzzle_at(other, puzzle->name);
         });
}

void JsonNode::flush(Sink& sink) {
  if (!draft.fields.empty()) {
    const Frame first = draft.fields[0].item;
    const auto is_in_first = [&](const Field& field) { return field.item.lead == first.lead; };
    RecordDraft grids(sink, draft.line,
                      std::ranges::all_of(draft.fields, is_in_first)
                          ? first
                          : Frame{.container = Record::Container::kJson, .lead = first.lead});
    std::optional<Fault> fault = std::exchange(draft.fault, std::nullopt);
    grids.absorb(draft);
    draft.fault = std::move(fault);
    // A list's name is that of all its grids, so it cannot tell a puzzle from its solution.
    for (Field& field : grids.fields) {
      if (!is_object && !is_chat && grids.fields.size() > 1 && field.role == Role::kPuzzle &&
          field.is_good_part())
        field.role = Role::kUnknown;
    }
    for (RecordDraft& each : grids.split()) {
      std::vector<std::string> traits{kStringTrait, kArrayTrait};
      if (is_object) traits = {pattern_of(each.fields[0].name)};
      std::erase(traits, "");
      const auto place =
          std::ranges::upper_bound(children.held, each.frame.lead, {},
                                   [](const Entry& entry) { return entry.draft.frame.lead; });
      children.held.insert(place, {std::move(each), std::move(traits)});
    }
  }
  children.release(sink);
}

}  // namespace sudoku::input
