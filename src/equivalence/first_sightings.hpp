#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "core/candidates.hpp"

namespace sudoku::equivalence {

struct Sighting {
  std::uint64_t line;
  std::uint32_t input;
  /// For one of several records on a line.
  std::uint32_t record;
};

/// Remembers where each `Grid` or `CandidateGrid` was first seen. It keeps them whole and not just
/// their hashes, so it never takes one for another.
template <class Cells>
class FirstSightings {
 public:
  /// Returns the earlier sighting of equal cells, or else remembers this one.
  std::optional<Sighting> note(const Cells& cells, Sighting sighting);
  std::optional<Sighting> find(const Cells& cells) const;

  /// In the order in which they were noted.
  std::size_t size() const { return entries_.size(); }
  std::pair<Cells, Sighting> operator[](std::size_t index) const;

 private:
  static constexpr std::size_t kBitsPerCell = std::is_same_v<Cells, Grid> ? 4 : kSide;
  using Key = std::array<char, (kCells * kBitsPerCell + 7) / 8>;
  struct Entry {
    Key key;
    Sighting sighting;
  };

  /// With its hash at hand, a slot seldom needs its entry, which is far off in memory.
  struct Slot {
    /// In `entries_`, counted from 1.
    std::uint32_t position = 0;
    std::uint32_t hash = 0;
  };

  static Key pack(const Cells& cells);
  static std::uint32_t hash_of(const Key& key);
  std::size_t slot_for(const Key& key, std::uint32_t hash) const;
  void grow();

  /// A deque, because a vector would need room for two copies while it grows.
  std::deque<Entry> entries_;
  std::vector<Slot> slots_;
};

}  // namespace sudoku::equivalence
