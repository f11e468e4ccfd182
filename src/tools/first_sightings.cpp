#include "tools/first_sightings.hpp"

#include <string_view>

namespace sudoku::tools {

std::optional<FirstSightings::Place> FirstSightings::note(const Grid& grid, Place place) {
  Key key{};
  for (Cell cell = 0; cell < kCells; ++cell)
    key[cell / 2] = static_cast<char>(key[cell / 2] * 16 + grid[cell]);
  if (2 * entries_.size() >= slots_.size()) grow();
  std::uint32_t& slot = slot_for(key);
  if (slot != 0) return Place{entries_[slot - 1].input, entries_[slot - 1].line};
  entries_.push_back({key, place.input, place.line});
  slot = static_cast<std::uint32_t>(entries_.size());
  return std::nullopt;
}

std::optional<FirstSightings::Place> FirstSightings::note(const Candidates& marks, Place place) {
  const auto [entry, is_new] = pencil_marks_.emplace(marks, place);
  return is_new ? std::nullopt : std::optional(entry->second);
}

/// The slot that has the key, or the free one where it belongs.
std::uint32_t& FirstSightings::slot_for(const Key& key) {
  for (std::size_t hash = std::hash<std::string_view>{}({key.data(), key.size()});; ++hash) {
    std::uint32_t& slot = slots_[hash & (slots_.size() - 1)];
    if (slot == 0 || entries_[slot - 1].key == key) return slot;
  }
}

void FirstSightings::grow() {
  slots_.assign(std::max<std::size_t>(1024, 2 * slots_.size()), 0);
  std::uint32_t position = 0;
  for (const Entry& entry : entries_) slot_for(entry.key) = ++position;
}

}  // namespace sudoku::tools
