// 32 lanes, for Ice Lake, Zen 4 and later.
#ifdef __x86_64__

#include <immintrin.h>

#include "engine/kernels/kernels.hpp"
#include "engine/kernels/target.hpp"
#include "engine/lanes/bands.hpp"

SUDOKU_BEGIN_TARGET("avx512f,avx512bw,avx512vl,avx512bitalg,bmi,bmi2")
#include "engine/lanes/make_kernel.hpp"

namespace sudoku::engine {
namespace {

using Words = std::uint16_t __attribute__((vector_size(64)));

struct Avx512 : GenericIsa<Words> {
  // Any function of three inputs is one instruction, named by its truth table over these.
  static constexpr int kA = 0xf0;
  static constexpr int kB = 0xcc;
  static constexpr int kC = 0xaa;
  template <int Table>
  static Vec logic(Vec a, Vec b, Vec c) {
    return Vec(_mm512_ternarylogic_epi32(__m512i(a), __m512i(b), __m512i(c), Table & 0xff));
  }
  static Vec any_of(Vec a, Vec b, Vec c) { return logic < kA | kB | kC > (a, b, c); }
  static Vec all_of(Vec a, Vec b, Vec c) { return logic < kA & kB & kC > (a, b, c); }
  static Vec two_of(Vec a, Vec b, Vec c) {
    return logic < (kA & kB) | ((kA | kB) & kC) > (a, b, c);
  }
  static Vec only_first(Vec a, Vec b, Vec c) { return logic < kA & ~(kB | kC) > (a, b, c); }

  static Vec add_if_solved(Vec total, Vec cell) {
    const __mmask32 solved = _mm512_testn_epi16_mask(__m512i(cell), __m512i(cell - 1));
    return Vec(_mm512_mask_add_epi16(__m512i(total), solved, __m512i(total), __m512i(cell)));
  }
  static Vec narrow(Vec cell, Vec forced, Vec allowed) {
    const __mmask32 hit = _mm512_test_epi16_mask(__m512i(cell), __m512i(forced));
    return cell & Vec(_mm512_mask_blend_epi16(hit, __m512i(allowed), __m512i(forced)));
  }
  static Vec subset_if_three(Vec subset, Vec set) {
    return count_digits(subset) > 2 ? subset : set;
  }
  static Vec count_digits(Vec set) { return Vec(_mm512_popcnt_epi16(__m512i(set))); }
  static LaneMask zero_lanes(Vec vec) {
    return _mm512_testn_epi16_mask(__m512i(vec), __m512i(vec));
  }

  static Vec candidates_of_digits(const Digit* digits) {
    constexpr Vec kAllowed{kAllDigits, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    const __m512i indices = _mm512_cvtepu8_epi16(_mm256_loadu_epi8(digits));
    return Vec(_mm512_permutexvar_epi16(indices, __m512i(kAllowed)));
  }
  static void store_bytes(Digit* to, Vec values) {
    _mm256_storeu_epi8(to, _mm512_maskz_cvtepi16_epi8(~LaneMask{0}, __m512i(values)));
  }
};

}  // namespace

constinit const Kernel kAvx512Kernel = make_kernel<Avx512>("avx512");

}  // namespace sudoku::engine
SUDOKU_END_TARGET

#endif
