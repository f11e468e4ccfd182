#include "tools/first_sightings.hpp"

#include <string_view>

namespace sudoku::tools {

template <class Cells>
std::optional<Sighting> FirstSightings<Cells>::note(const Cells& cells, Sighting sighting) {
  const Key key = pack(cells);
  if (2 * entries_.size() >= slots_.size()) grow();
  std::uint32_t& slot = slots_[slot_for(key)];
  if (slot != 0) return entries_[slot - 1].sighting;
  entries_.push_back({key, sighting});
  slot = static_cast<std::uint32_t>(entries_.size());
  return std::nullopt;
}

template <class Cells>
std::optional<Sighting> FirstSightings<Cells>::find(const Cells& cells) const {
  const std::uint32_t slot = slots_.empty() ? 0 : slots_[slot_for(pack(cells))];
  return slot == 0 ? std::nullopt : std::optional(entries_[slot - 1].sighting);
}

template <class Cells>
std::pair<Cells, Sighting> FirstSightings<Cells>::operator[](std::size_t index) const {
  const auto& [key, sighting] = entries_[index];
  Cells cells{};
  for (std::size_t bit = 0; bit < kCells * kBitsPerCell; ++bit) {
    const unsigned value = static_cast<unsigned char>(key[bit / 8]) >> bit % 8 & 1U;
    cells[bit / kBitsPerCell] |=
        static_cast<typename Cells::value_type>(value << bit % kBitsPerCell);
  }
  return {cells, sighting};
}

template <class Cells>
auto FirstSightings<Cells>::pack(const Cells& cells) -> Key {
  Key key{};
  std::size_t size = 0;
  std::uint32_t pending = 0;
  std::size_t bits = 0;
  for (const std::uint32_t cell : cells) {
    pending |= cell << bits;
    for (bits += kBitsPerCell; bits >= 8; bits -= 8, pending >>= 8) {
      key[size++] = static_cast<char>(pending);
    }
  }
  key.back() = static_cast<char>(pending);
  return key;
}

/// The slot that has the key, or the free one where it belongs.
template <class Cells>
std::size_t FirstSightings<Cells>::slot_for(const Key& key) const {
  for (std::size_t hash = std::hash<std::string_view>{}({key.data(), key.size()});; ++hash) {
    const std::size_t slot = hash & (slots_.size() - 1);
    if (slots_[slot] == 0 || entries_[slots_[slot] - 1].key == key) return slot;
  }
}

template <class Cells>
void FirstSightings<Cells>::grow() {
  slots_.assign(std::max<std::size_t>(1024, 2 * slots_.size()), 0);
  std::uint32_t position = 0;
  for (const Entry& entry : entries_) slots_[slot_for(entry.key)] = ++position;
}

template class FirstSightings<Grid>;
template class FirstSightings<Candidates>;

}  // namespace sudoku::tools
