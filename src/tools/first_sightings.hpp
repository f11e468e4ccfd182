#pragma once

#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "core/candidates.hpp"

namespace sudoku::tools {

/// Remembers where each grid was first seen, in about 70 bytes. It keeps whole grids and not just
/// their hashes, so it never takes one for another.
class FirstSightings {
 public:
  struct Place {
    std::uint32_t input;
    std::uint64_t line;
  };

  /// Returns the earlier place of an equal grid, or else remembers this one.
  std::optional<Place> note(const Grid& grid, Place place);
  std::optional<Place> note(const Candidates& marks, Place place);

 private:
  /// Two cells in a byte.
  using Key = std::array<char, (kCells + 1) / 2>;
  struct Entry {
    Key key;
    std::uint32_t input;
    std::uint64_t line;
  };

  std::uint32_t& slot_for(const Key& key);
  void grow();

  /// A deque, because a vector would need room for two copies while it grows.
  std::deque<Entry> entries_;
  /// A hash table of positions in `entries_`, counted from 1.
  std::vector<std::uint32_t> slots_;
  std::map<Candidates, Place> pencil_marks_;
};

}  // namespace sudoku::tools
