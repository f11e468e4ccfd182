#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "core/candidates.hpp"

namespace sudoku::tools {

struct Sighting {
  std::uint32_t input;
  std::uint64_t line;
};

/// Remembers where each `Grid` or `Candidates` was first seen. It keeps them whole and not just
/// their hashes, so it never takes one for another.
template <class Cells>
class FirstSightings {
 public:
  /// Returns the earlier sighting of equal cells, or else remembers this one.
  std::optional<Sighting> note(const Cells& cells, Sighting sighting);

 private:
  static constexpr std::size_t kBitsPerCell = std::is_same_v<Cells, Grid> ? 4 : kSide;
  using Key = std::array<char, (kCells * kBitsPerCell + 7) / 8>;
  struct Entry {
    Key key;
    std::uint32_t input;
    std::uint64_t line;
  };

  static Key pack(const Cells& cells);
  std::uint32_t& slot_for(const Key& key);
  void grow();

  /// A deque, because a vector would need room for two copies while it grows.
  std::deque<Entry> entries_;
  /// A hash table of positions in `entries_`, counted from 1.
  std::vector<std::uint32_t> slots_;
};

}  // namespace sudoku::tools
