#pragma once

#include <bit>

#include "core/candidates.hpp"

namespace sudoku {

/// A set of cells. A loop over it gives them in reading order.
class Cells {
 public:
  constexpr Cells() = default;
  static constexpr Cells of(Cell cell) {
    // This has no branch, because the processor could not predict it.
    return {std::uint64_t{cell < 64} << cell % 64, std::uint64_t{cell >= 64} << cell % 64};
  }

  /// These two convert from and to three bands, each with a bit for its 27 cells.
  static constexpr Cells of_bands(std::uint64_t top, std::uint64_t middle, std::uint64_t bottom) {
    return {top | middle << 27 | bottom << 54, bottom >> 10};
  }
  constexpr std::uint32_t band(std::size_t index) const {
    const std::uint64_t cells = index < 2 ? low_ >> 27 * index : low_ >> 54 | high_ << 10;
    return static_cast<std::uint32_t>(cells) & ((1U << 27) - 1);
  }

  constexpr bool any() const { return (low_ | high_) != 0; }
  constexpr bool has(Cell cell) const { return (*this & of(cell)).any(); }
  constexpr bool has_one() const { return any() && !rest().any(); }
  constexpr bool has_two() const { return rest().has_one(); }
  constexpr bool is_within(Cells other) const { return !(*this - other).any(); }
  constexpr std::size_t size() const {
    return static_cast<std::size_t>(std::popcount(low_)) +
           static_cast<std::size_t>(std::popcount(high_));
  }
  constexpr Cell first() const {
    return static_cast<Cell>(low_ != 0 ? std::countr_zero(low_) : 64 + std::countr_zero(high_));
  }
  /// Returns all the cells but the first.
  constexpr Cells rest() const { return *this & Cells(low_ - 1, high_ - std::uint64_t{low_ == 0}); }

  constexpr Cells operator&(Cells other) const { return {low_ & other.low_, high_ & other.high_}; }
  constexpr Cells operator|(Cells other) const { return {low_ | other.low_, high_ | other.high_}; }
  constexpr Cells operator-(Cells other) const {
    return {low_ & ~other.low_, high_ & ~other.high_};
  }
  constexpr Cells& operator&=(Cells other) { return *this = *this & other; }
  constexpr Cells& operator|=(Cells other) { return *this = *this | other; }
  constexpr Cells& operator-=(Cells other) { return *this = *this - other; }
  constexpr bool operator==(const Cells&) const = default;

  constexpr Cells begin() const { return *this; }
  static constexpr Cells end() { return {}; }
  constexpr Cell operator*() const { return first(); }
  constexpr void operator++() { *this = rest(); }

 private:
  constexpr Cells(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}

  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
};

inline constexpr Cells kAllCells = Cells::of_bands(0777777777, 0777777777, 0777777777);

/// Turns each list of cells into a set.
template <std::size_t N, class Lists>
constexpr std::array<Cells, N> as_sets(const Lists& lists) {
  std::array<Cells, N> sets{};
  for (std::size_t i = 0; i < N; ++i) {
    for (const Cell cell : lists[i]) sets[i] |= Cells::of(cell);
  }
  return sets;
}
/// These have the cells of each unit, and the peers of each cell.
inline constexpr auto kInUnit = as_sets<kUnits>(kCellsOfUnit);
inline constexpr auto kSeenBy = as_sets<kCells>(kPeersOfCell);

constexpr Cells given_cells(const Grid& grid) {
  std::array<std::uint64_t, 3> bands{};
  for (Cell cell = 0; cell < kCells / 3; ++cell) {
    for (std::size_t band = 0; band < 3; ++band)
      bands[band] |= std::uint64_t{grid[band * kCells / 3 + cell] != kBlank} << cell;
  }
  return Cells::of_bands(bands[0], bands[1], bands[2]);
}

/// Returns the cells that are peers of all of `cells`, which must not be empty.
constexpr Cells seen_by_all(Cells cells) {
  Cells seen = kSeenBy[cells.first()];
  for (const Cell cell : cells.rest()) seen &= kSeenBy[cell];
  return seen;
}

}  // namespace sudoku
