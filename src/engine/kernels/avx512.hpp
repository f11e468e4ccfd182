// The operations of the AVX-512 kernel. They have a header so that the tests can also compile them
// with models of the intrinsics, for processors without AVX-512.
#pragma once

#include "engine/lanes/make_kernel.hpp"

namespace sudoku::engine {
namespace {

using Words = std::uint16_t __attribute__((vector_size(64)));

struct Avx512 : GenericIsa<Avx512, Words> {
  // Any function of three inputs is one instruction, named by its truth table over these.
  static constexpr int kA = 0xf0;
  static constexpr int kB = 0xcc;
  static constexpr int kC = 0xaa;
  template <int Table>
  static Vec logic(Vec a, Vec b, Vec c) {
    return Vec(_mm512_ternarylogic_epi32(__m512i(a), __m512i(b), __m512i(c), Table & 0xff));
  }
  static Vec any_of(Vec a, Vec b, Vec c) { return logic < kA | kB | kC > (a, b, c); }
  static Vec only_first(Vec a, Vec b, Vec c) { return logic < kA & ~(kB | kC) > (a, b, c); }

  static Vec load_blocks(std::array<const std::byte*, 4> from) {
    __m512i blocks{};
    blocks = _mm512_inserti32x4(blocks, _mm_loadu_epi8(from[0]), 0);
    blocks = _mm512_inserti32x4(blocks, _mm_loadu_epi8(from[1]), 1);
    blocks = _mm512_inserti32x4(blocks, _mm_loadu_epi8(from[2]), 2);
    return Vec(_mm512_inserti32x4(blocks, _mm_loadu_epi8(from[3]), 3));
  }

  static Vec count_digits(Vec set) { return Vec(_mm512_popcnt_epi16(__m512i(set))); }
  // A comparison gives a mask, which costs nothing more to apply.
  static Vec if_single(Vec set) { return count_digits(set) == 1 ? set : Vec{}; }
  static Vec subset_if_any(Vec subset, Vec set) { return subset != 0 ? subset : set; }
  static Vec subset_if_three(Vec subset, Vec set) {
    return count_digits(subset) > 2 ? subset : set;
  }
  static LaneMask zero_lanes(Vec vec) {
    return _mm512_testn_epi16_mask(__m512i(vec), __m512i(vec));
  }
};

}  // namespace
}  // namespace sudoku::engine
