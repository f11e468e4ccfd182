// The vocabulary of the lane code: one 16-bit value for each lane, and what can be done to it.
//
// Everything in lanes/ but bands.hpp is a template on an instruction set `Isa`. It is compiled
// inside a kernel's target region, and has internal linkage because `Isa` has.
#pragma once

#include "engine/lanes/bands.hpp"

namespace sudoku::engine {

template <class Isa>
using Vec = typename Isa::Vec;

/// Lane k of vector i is the candidate set of cell i in node k.
template <class Isa>
using LaneGrid = std::array<Vec<Isa>, sizeof(Node) / sizeof(DigitSet)>;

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
  static void store(void* to, Vec vec) { std::memcpy(to, &vec, sizeof vec); }

  static Vec any_of(Vec a, Vec b, Vec c) { return a | b | c; }
  static Vec all_of(Vec a, Vec b, Vec c) { return a & b & c; }
  static Vec two_of(Vec a, Vec b, Vec c) { return (a & b) | ((a | b) & c); }
  static Vec only_first(Vec a, Vec b, Vec c) { return a & ~(b | c); }
  static Vec drop_lowest(Vec set) { return set & (set - 1); }
  /// For values below 32768, as SSE2 has only the signed instruction.
  static Vec min(Vec a, Vec b) {
    using Signed = decltype(a < b);
    return Vec(Signed(a) < Signed(b) ? Signed(a) : Signed(b));
  }

  /// `total` with the cell's digit, if it is solved. A digit that comes twice may garble the
  /// total, which is harmless: that lane has no solution.
  static Vec add_if_solved(Vec total, Vec cell) {
    return total + (cell & Vec(drop_lowest(cell) == 0));
  }
  /// The digits of `cell` that are `forced`, or without one, those that are `allowed`. All forced
  /// digits are allowed.
  static Vec narrow(Vec cell, Vec forced, Vec allowed) {
    const Vec hit = cell & forced;
    return hit | (cell & allowed & Vec(hit == 0));
  }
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
};

}  // namespace sudoku::engine
