#include "input/records/siblings.hpp"

#include <utility>

namespace sudoku::input {
namespace {

/// No more traits and waiting entries than this are kept, so that memory is bounded.
constexpr std::size_t kMostKept = 10'000;

}  // namespace

bool Siblings::is_record(const Entry& entry, const NamedFields& names) {
  const auto is_asked_puzzle = [](const Field& field) { return field.asked.role == Role::kPuzzle; };
  const RecordDraft& draft = entry.draft;
  return draft.fault ||
         (names.has(Role::kPuzzle) ? std::ranges::any_of(draft.fields, is_asked_puzzle)
                                   : draft.has_grid());
}

void Siblings::add(Entry entry, Sink& sink) {
  held.push_back(std::move(entry));
  add_held(sink);
}

void Siblings::release(Sink& sink) {
  const auto has_grid = [&](const Entry& entry) { return is_record(entry, sink.names); };
  if (!record_traits_.empty() || std::ranges::any_of(held, has_grid)) add_held(sink);
}

void Siblings::add_held(Sink& sink) {
  for (Entry& entry : held) {
    const bool is_own_record = is_record(entry, sink.names);
    if (is_own_record) learn(entry.traits, sink);
    if (is_own_record || !record_traits_.empty()) {
      settle(entry, sink);
    } else {
      entry.draft.discard();
      if (before_first_record_.size() < kMostKept && !entry.draft.holds_column_names)
        before_first_record_.push_back(std::move(entry));
    }
  }
  held.clear();
}

void Siblings::learn(const std::vector<std::string>& traits, Sink& sink) {
  if (record_traits_.size() < kMostKept) record_traits_.insert(traits.begin(), traits.end());
  for (Entry& entry : std::exchange(before_first_record_, {})) {
    // The text of a line that has waited has left the window, unless whole documents are kept.
    if (!sink.keeper.keeps_documents() && !entry.draft.frame.form.is_in_document)
      entry.draft.frame.source = {};
    settle(entry, sink);
  }
}

void Siblings::settle(Entry& entry, Sink& sink) {
  RecordDraft& draft = entry.draft;
  const auto is_shared = [&](const std::string& trait) { return record_traits_.contains(trait); };
  if (!is_record(entry, sink.names) && std::ranges::none_of(entry.traits, is_shared))
    return draft.discard();
  // A full grid in the place of the neighbours' solutions must not stand in for a lost puzzle.
  const bool has_puzzle = draft.has_puzzle();
  for (Field& field : draft.fields) {
    if (!field.is_full() || field.role != Role::kUnknown || field.name.empty()) continue;
    if (has_puzzle && solution_names_.size() < kMostKept) solution_names_.insert(field.name);
    if (!has_puzzle && solution_names_.contains(field.name)) field.role = Role::kSolution;
  }
  draft.finish();
}

}  // namespace sudoku::input
