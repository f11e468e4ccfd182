// The vocabulary of the lane code: one 16-bit value for each lane, and what can be done to it.
//
// Everything in lanes/ is a template on an instruction set `Isa`. It is compiled inside a kernel's
// target region, and has internal linkage because `Isa` has.
#pragma once

#include "engine/kernels/prelude.hpp"

namespace sudoku::engine {

template <class Isa>
using Vec = typename Isa::Vec;

/// The operations in the compilers' vector extensions. An instruction set derives from this, and
/// hides those that it can do better.
template <class Vector>
struct GenericIsa {
  using Vec = Vector;
  static constexpr std::size_t kWidth = sizeof(Vec) / sizeof(DigitSet);
  static constexpr LaneMask kAllLanes = ~LaneMask{0} >> (kLanes - kWidth);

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
    return {power_of_two(digits) >> 1, power_of_two(digits >> 8) >> 1};
  }
  /// The other way round, for sets of one.
  static Vec digits_of_sets(Vec low, Vec high) {
    return count_digits(low - 1) + (count_digits(high - 1) << 8) + 0x0101;
  }

 private:
  /// Of the low four bits. SSE2 cannot shift each lane by its own amount.
  static Vec power_of_two(Vec exponent) {
    return ((exponent & 1) + 1) * ((exponent >> 1 & 1) * 3 + 1) * ((exponent >> 2 & 1) * 15 + 1) *
           ((exponent >> 3 & 1) * 255 + 1);
  }
};

}  // namespace sudoku::engine
