#pragma once

#include <cstdint>
#include <utility>

namespace sudoku {

/// The random generator is SplitMix64 (Steele, Lea and Flood), with Lemire's range reduction. The
/// standard library's distributions differ between platforms, and a seed must give the same bytes
/// everywhere. So nothing here may change within a major version.
class Random {
 public:
  /// Each `stream` of a seed is independent of the others, so work can be done in any order.
  constexpr Random(std::uint64_t seed, std::uint64_t stream) : state_(mix(mix(seed) + stream)) {}

  constexpr std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }

  /// Returns a number from 0 to `bound` - 1, each as likely. `bound` must be below 2^32.
  constexpr std::size_t below(std::size_t bound) {
    const auto range = static_cast<std::uint32_t>(bound);
    while (true) {
      const std::uint64_t scaled = (next() >> 32) * range;
      const auto fraction = static_cast<std::uint32_t>(scaled);
      if (fraction >= range || fraction >= (0U - range) % range) {
        return static_cast<std::size_t>(scaled >> 32);
      }
    }
  }

  /// Returns a number that is at least 0 and less than 1.
  constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  /// Puts the items in a random order, by the method of Fisher and Yates.
  template <class Range>
  constexpr void shuffle(Range& items) {
    for (std::size_t size = items.size(); size > 1; --size) {
      std::swap(items[size - 1], items[below(size)]);
    }
  }

 private:
  static constexpr std::uint64_t mix(std::uint64_t value) {
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
  }

  std::uint64_t state_;
};

}  // namespace sudoku
