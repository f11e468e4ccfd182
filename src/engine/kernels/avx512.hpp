// The operations of the two AVX-512 kernels. They have a header so that the tests can also compile
// them with models of the intrinsics, for processors without AVX-512.
#pragma once

#include "engine/lanes/make_kernel.hpp"

namespace sudoku::engine {
// NOLINTNEXTLINE(misc-anonymous-namespace-in-header): each kernel's copy has its own instructions.
namespace {

using Words = std::uint16_t __attribute__((vector_size(64)));

/// `CountsBits` is false for the first processors with AVX-512, which cannot count the bits of a
/// lane in one instruction.
template <bool CountsBits>
struct Avx512 : GenericIsa<Avx512<CountsBits>, Words> {
  using Vec = Words;

  // AVX-512 computes any bitwise function of three inputs in one instruction, which takes the
  // function's truth table. Applying the function to these three constants gives that table.
  static constexpr int kA = 0xf0;
  static constexpr int kB = 0xcc;
  static constexpr int kC = 0xaa;
  template <int Table>
  static Vec logic(Vec a, Vec b, Vec c) {
    return Vec(_mm512_ternarylogic_epi32(__m512i(a), __m512i(b), __m512i(c), Table & 0xff));
  }
  static Vec any_of(Vec a, Vec b, Vec c) { return logic < kA | kB | kC > (a, b, c); }
  static Vec only_first(Vec a, Vec b, Vec c) { return logic < kA & ~(kB | kC) > (a, b, c); }
  static Vec without_both(Vec a, Vec b, Vec c) { return logic < kA & ~(kB & kC) > (a, b, c); }

  static Vec load_blocks(std::array<const std::byte*, 4> from) {
    __m512i blocks{};
    blocks = _mm512_inserti32x4(blocks, _mm_loadu_epi8(from[0]), 0);
    blocks = _mm512_inserti32x4(blocks, _mm_loadu_epi8(from[1]), 1);
    blocks = _mm512_inserti32x4(blocks, _mm_loadu_epi8(from[2]), 2);
    return Vec(_mm512_inserti32x4(blocks, _mm_loadu_epi8(from[3]), 3));
  }
  /// Loads each half of a vector from an address of its own.
  static Vec load_halves(const void* low, const void* high) {
    return Vec(_mm512_inserti32x8(_mm512_castsi256_si512(_mm256_loadu_epi64(low)),
                                  _mm256_loadu_epi64(high), 1));
  }

  static Vec count_digits(Vec set) {
    if constexpr (CountsBits) {
      return Vec(_mm512_popcnt_epi16(__m512i(set)));
    } else {
      constexpr Vec kSizes{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                           1, 2, 2, 3, 2, 3, 3, 4, 2, 3, 3, 4, 3, 4, 4, 5};
      return look_up(kSizes, set) + look_up(kSizes, set >> 5);
    }
  }

  static Vec count_in_all(const std::array<Vec, kPlacements>& sets) {
    if constexpr (!CountsBits) return GenericIsa<Avx512, Words>::count_in_all(sets);
    Vec count{};
    SUDOKU_UNROLL
    for (const Vec set : sets) count += count_digits(set);
    return count;
  }

  // These use comparisons freely, because AVX-512 applies the resulting mask at no further cost.
  static Vec if_single(Vec set) {
    if constexpr (CountsBits) return count_digits(set) == 1 ? set : Vec{};
    return choose(has_one_at_most(set), set, Vec{});
  }
  static Vec subset_if_any(Vec subset, Vec set) { return subset != 0 ? subset : set; }
  static Vec subset_if_three(Vec subset, Vec set) {
    if constexpr (CountsBits) return count_digits(subset) > 2 ? subset : set;
    return choose(has_one_at_most(Avx512::drop_lowest(subset)), set, subset);
  }
  static LaneMask zero_lanes(Vec vec) {
    return _mm512_testn_epi16_mask(__m512i(vec), __m512i(vec));
  }
  static Vec ones_in(LaneMask lanes) { return choose(lanes, ~Vec{}, Vec{}); }

  static std::array<Vec, 2> sets_of_digits(Vec cells) {
    constexpr Vec kSets{0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0,
                        0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0};
    return {look_up(kSets, cells), look_up(kSets, cells >> 8)};
  }

 private:
  /// Looks up the last five bits of each lane in a table.
  static Vec look_up(Vec table, Vec indices) {
    return Vec(_mm512_permutexvar_epi16(__m512i(indices), __m512i(table)));
  }
  static LaneMask has_one_at_most(Vec set) {
    return _mm512_testn_epi16_mask(__m512i(set), __m512i(set - 1));
  }
  static Vec choose(LaneMask lanes, Vec in_those, Vec in_others) {
    return Vec(_mm512_mask_blend_epi16(lanes, __m512i(in_others), __m512i(in_those)));
  }
};

}  // namespace
}  // namespace sudoku::engine
