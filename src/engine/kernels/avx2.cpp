// 16 lanes, for Haswell, Zen and later.
#ifdef __x86_64__

#include <immintrin.h>

#include "engine/kernels/kernels.hpp"
#include "engine/kernels/target.hpp"
#include "engine/lanes/bands.hpp"

SUDOKU_BEGIN_TARGET("avx2")
#include "engine/lanes/make_kernel.hpp"

namespace sudoku::engine {
namespace {

using Words = std::uint16_t __attribute__((vector_size(32)));

struct Avx2 : GenericIsa<Words> {
  /// Looks up each byte in a table of sixteen. An index with its top bit set gives 0.
  static Vec look_up(__m128i table, Vec indices) {
    return Vec(_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), __m256i(indices)));
  }
  static __m128i to_bytes(Vec values) {
    return _mm_packs_epi16(_mm256_castsi256_si128(__m256i(values)),
                           _mm256_extracti128_si256(__m256i(values), 1));
  }

  static Vec narrow(Vec cell, Vec forced, Vec allowed) {
    // The sign instruction keeps its first operand where the second is positive, and else gives 0.
    const auto displaced =
        Vec(_mm256_sign_epi16(__m256i(allowed & ~forced), __m256i(cell & forced)));
    return cell & (allowed ^ displaced);
  }
  static Vec count_digits(Vec set) {
    const __m128i sizes = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    return look_up(sizes, set & 0xf) + look_up(sizes, (set >> 4) & 0xf) + (set >> 8);
  }
  static LaneMask zero_lanes(Vec vec) {
    return static_cast<LaneMask>(_mm_movemask_epi8(to_bytes(Vec(vec == 0))));
  }

  static Vec candidates_of_digits(const Digit* digits) {
    const __m128i low = _mm_setr_epi8(-1, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0);
    const __m128i high = _mm_setr_epi8(1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0);
    __m128i bytes;
    std::memcpy(&bytes, digits, sizeof bytes);
    const auto indices = Vec(_mm256_cvtepu8_epi16(bytes));
    return look_up(low, indices | 0x8000) | look_up(high, indices) << 8;
  }
  static void store_bytes(Digit* to, Vec values) {
    const __m128i bytes = to_bytes(values);
    std::memcpy(to, &bytes, sizeof bytes);
  }
};

}  // namespace

constinit const Kernel kAvx2Kernel = make_kernel<Avx2>("avx2");

}  // namespace sudoku::engine
SUDOKU_END_TARGET

#endif
