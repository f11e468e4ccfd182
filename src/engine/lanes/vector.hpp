// The vocabulary of the lane code: one 16-bit value for each lane, and what can be done to it.
//
// All code in lanes/ is a template on an instruction set `Isa`. It is compiled inside a kernel's
// target region, and has internal linkage because `Isa` has.
#pragma once

#include "engine/lanes/prelude.hpp"

namespace sudoku::engine {

template <class Isa>
using Vec = typename Isa::Vec;
/// The same vector with signed values, which is the type of a comparison.
template <class Isa>
using Signed = decltype(Vec<Isa>{} < Vec<Isa>{});

/// Which of two neighbouring bytes is the low one of their 16-bit value.
inline constexpr std::size_t kLowByte = std::endian::native == std::endian::little ? 0 : 1;
inline constexpr std::size_t kHighByte = 1 - kLowByte;

/// Implements every operation with the compilers' vector extensions. An instruction set `Isa`
/// derives from this, and hides the operations that it can do better. A group is the lanes of one
/// vector.
template <class Isa, class Vector>
struct GenericIsa {
  using Vec = Vector;
  static constexpr std::size_t kWidth = sizeof(Vec) / sizeof(DigitSet);
  static constexpr std::size_t kBlocks = kWidth / kBlock;
  static constexpr LaneMask kAllLanes = first_lanes(kWidth);

  /// Returns whether `lanes` has any lane of the group that starts at `first_lane`.
  static bool has_any(LaneMask lanes, std::size_t first_lane) {
    return (lanes >> first_lane & kAllLanes) != 0;
  }

  static Vec splat(std::size_t value) { return Vec{} + static_cast<std::uint16_t>(value); }
  static Vec load(const void* from) {
    Vec vec;
    std::memcpy(&vec, from, sizeof vec);
    return vec;
  }
  static void store(void* to, Vec vec) { std::memcpy(to, &vec, sizeof vec); }
  /// These two move each block of a vector from or to an address of its own.
  static Vec load_blocks(std::array<const std::byte*, 1> from) { return load(from[0]); }
  static void store_blocks(std::array<std::byte*, kBlocks> to, const Vec& vec) {
    SUDOKU_UNROLL
    for (std::size_t i = 0; i < kBlocks; ++i) {
      std::memcpy(to[i], reinterpret_cast<const std::byte*>(&vec) + i * sizeof(Block),
                  sizeof(Block));
    }
  }

  static Vec any_of(Vec a, Vec b, Vec c) { return a | b | c; }
  static Vec only_first(Vec a, Vec b, Vec c) { return a & ~(b | c); }
  static Vec without_both(Vec a, Vec b, Vec c) { return a & ~(b & c); }
  static Vec drop_lowest(Vec set) { return set & (set - 1); }
  /// The values must be below 32768, because SSE2 has only the signed instruction.
  static Vec min(Vec a, Vec b) {
    return Vec(Signed<Isa>(a) < Signed<Isa>(b) ? Signed<Isa>(a) : Signed<Isa>(b));
  }

  /// Returns `set` if it has one digit, and the empty set otherwise.
  static Vec if_single(Vec set) { return set & Vec(drop_lowest(set) == 0); }
  /// Returns `subset` unless it is empty, and `set` otherwise.
  static Vec subset_if_any(Vec subset, Vec set) { return subset | (set & Vec(subset == 0)); }
  /// Returns `subset` if it has three digits or more, and `set` otherwise.
  static Vec subset_if_three(Vec subset, Vec set) {
    return subset | (set & Vec(drop_lowest(drop_lowest(subset)) == 0));
  }
  static Vec count_digits(Vec set) {
    set -= (set >> 1) & 0x5555;
    set = (set & 0x3333) + ((set >> 2) & 0x3333);
    return static_cast<Vec>(set * 0x1110) >> 12;  // The product adds up the three nibbles.
  }
  /// Returns the number of digits in all six sets together.
  static Vec count_in_all(const std::array<Vec, kPlacements>& sets) {
    // A full adder turns three sets into one whose digits count once and one whose digits count
    // twice.
    const Vec ones = sets[0] ^ sets[1] ^ sets[2];
    const Vec twos = (sets[0] & sets[1]) | (sets[2] & (sets[0] ^ sets[1]));
    const Vec more_ones = sets[3] ^ sets[4] ^ sets[5];
    const Vec more_twos = (sets[3] & sets[4]) | (sets[5] & (sets[3] ^ sets[4]));
    return Isa::count_digits(ones) + Isa::count_digits(more_ones) +
           2 * (Isa::count_digits(twos) + Isa::count_digits(more_twos));
  }
  /// Returns a bit for each lane of the group whose value is zero.
  static LaneMask zero_lanes(Vec vec) {
    const auto halves =
        std::bit_cast<std::array<std::uint64_t, 2>>(Vec(vec == 0) & bit_of_each_lane());
    // The product adds up the four 16-bit parts.
    return static_cast<LaneMask>((halves[0] | halves[1]) * 0x0001'0001'0001'0001 >> 48);
  }
  /// Does the opposite: it returns all ones in the group's lanes whose bits are set, and zero
  /// elsewhere.
  static Vec ones_in(LaneMask lanes) {
    return Vec((splat(lanes) & bit_of_each_lane()) == bit_of_each_lane());
  }

  /// Turns the two cells in each lane into sets of one: first the low byte's, and then the high
  /// byte's. The last four bits of a byte are its digit. If they are not 1 to 9, the set is empty.
  static std::array<Vec, 2> sets_of_digits(Vec cells) {
    return {Isa::power_of_two(cells & 0xf) >> 1 & kAllDigits,
            Isa::power_of_two(cells >> 8 & 0xf) >> 1 & kAllDigits};
  }
  static Vec power_of_two(Vec exponent) { return splat(1) << exponent; }
  /// Turns two sets of one into the digits in the low and in the high byte of each lane.
  static Vec digits_of_sets(Vec low, Vec high) {
    return Isa::count_digits(low - 1) + (Isa::count_digits(high - 1) << 8) + 0x0101;
  }

 private:
  static Vec bit_of_each_lane() {
    Vec bits{};
    SUDOKU_UNROLL
    for (std::size_t lane = 0; lane < kWidth; ++lane)
      bits[lane] = static_cast<std::uint16_t>(1U << lane);
    return bits;
  }

  GenericIsa() = default;
  friend Isa;
};

}  // namespace sudoku::engine
