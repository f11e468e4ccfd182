// The vocabulary of the lane code: one 16-bit value for each lane, and what can be done to it.
//
// All code in lanes/ is a template on an instruction set `Isa`. It is compiled inside a kernel's
// target region, and has internal linkage because `Isa` has.
#pragma once

#include "engine/lanes/prelude.hpp"

namespace sudoku::engine {

template <class Isa>
using Vec = typename Isa::Vec;

/// Which of two neighbouring bytes is the low one of their 16-bit value.
inline constexpr std::size_t kLowByte = std::endian::native == std::endian::little ? 0 : 1;
inline constexpr std::size_t kHighByte = 1 - kLowByte;

/// The operations in the compilers' vector extensions. An instruction set `Isa` derives from this,
/// and hides those that it can do better.
template <class Isa, class Vector>
struct GenericIsa {
  using Vec = Vector;
  static constexpr std::size_t kWidth = sizeof(Vec) / sizeof(DigitSet);
  static constexpr LaneMask kAllLanes = first_lanes(kWidth);

  /// Whether `lanes` has any of the vector's worth that starts at `first_lane`.
  static bool has_any(LaneMask lanes, std::size_t first_lane) {
    return (lanes >> first_lane & kAllLanes) != 0;
  }

  static Vec splat(std::size_t value) { return Vec{} + static_cast<std::uint16_t>(value); }
  static Vec load(const void* from) {
    Vec vec;
    std::memcpy(&vec, from, sizeof vec);
    return vec;
  }
  static Vec load_blocks(std::array<const std::byte*, 1> from) { return load(from[0]); }
  static void store(void* to, Vec vec) { std::memcpy(to, &vec, sizeof vec); }

  static Vec any_of(Vec a, Vec b, Vec c) { return a | b | c; }
  static Vec only_first(Vec a, Vec b, Vec c) { return a & ~(b | c); }
  static Vec drop_lowest(Vec set) { return set & (set - 1); }
  /// For values below 32768, as SSE2 has only the signed instruction.
  static Vec min(Vec a, Vec b) {
    using Signed = decltype(a < b);
    return Vec(Signed(a) < Signed(b) ? Signed(a) : Signed(b));
  }

  /// `set` if it has one digit, else nothing.
  static Vec if_single(Vec set) { return set & Vec(drop_lowest(set) == 0); }
  /// `subset` unless it is empty, else `set`.
  static Vec subset_if_any(Vec subset, Vec set) { return subset | (set & Vec(subset == 0)); }
  /// `subset` if it has three digits or more, else `set`.
  static Vec subset_if_three(Vec subset, Vec set) {
    return subset | (set & Vec(drop_lowest(drop_lowest(subset)) == 0));
  }
  static Vec count_digits(Vec set) {
    set -= (set >> 1) & 0x5555;
    set = (set & 0x3333) + ((set >> 2) & 0x3333);
    return static_cast<Vec>(set * 0x1110) >> 12;  // adds up the three nibbles
  }
  static LaneMask zero_lanes(Vec vec) {
    LaneMask mask = 0;
    for (std::size_t lane = 0; lane < kWidth; ++lane) mask |= LaneMask{vec[lane] == 0} << lane;
    return mask;
  }

  /// The sets of the digits in the low and in the high bytes. A blank gives an empty set.
  static std::array<Vec, 2> sets_of_digits(Vec digits) {
    return {Isa::power_of_two(digits & 0xff) >> 1, Isa::power_of_two(digits >> 8) >> 1};
  }
  static Vec power_of_two(Vec exponent) { return splat(1) << exponent; }
  /// The other way round, for sets of one.
  static Vec digits_of_sets(Vec low, Vec high) {
    return Isa::count_digits(low - 1) + (Isa::count_digits(high - 1) << 8) + 0x0101;
  }

 private:
  GenericIsa() = default;
  friend Isa;
};

}  // namespace sudoku::engine
