#include "support/avx512_model.hpp"

#define SUDOKU_COMPACT_LANES
#include "engine/lanes/prelude.hpp"

// The intrinsics, as Intel's guide defines them. Their names are not ours to choose.
// NOLINTBEGIN(readability-identifier-naming)
namespace sudoku::engine {
namespace {

using __m128i = std::array<std::uint16_t, 8>;
using __m256i = std::array<std::uint16_t, 16>;
using __m512i = std::uint16_t __attribute__((vector_size(64)));
constexpr std::size_t kWords = 32;

__m512i _mm512_ternarylogic_epi32(__m512i a, __m512i b, __m512i c, int table) {
  __m512i result{};
  for (int row = 0; row < 8; ++row) {
    if ((table >> row & 1) == 0) continue;
    result |= ((row & 4) != 0 ? a : ~a) & ((row & 2) != 0 ? b : ~b) & ((row & 1) != 0 ? c : ~c);
  }
  return result;
}

__m128i _mm_loadu_epi8(const void* from) {
  __m128i block;
  std::memcpy(block.data(), from, sizeof block);
  return block;
}

__m512i _mm512_inserti32x4(__m512i into, __m128i block, std::size_t index) {
  for (std::size_t i = 0; i < block.size(); ++i) into[index * block.size() + i] = block[i];
  return into;
}

__m256i _mm256_loadu_epi64(const void* from) {
  __m256i half;
  std::memcpy(half.data(), from, sizeof half);
  return half;
}

__m512i _mm512_inserti32x8(__m512i into, __m256i half, std::size_t index) {
  for (std::size_t i = 0; i < half.size(); ++i) into[index * half.size() + i] = half[i];
  return into;
}

/// The high half is undefined, so the model fills it with ones.
__m512i _mm512_castsi256_si512(__m256i half) { return _mm512_inserti32x8(~__m512i{}, half, 0); }

__m512i _mm512_popcnt_epi16(__m512i words) {
  __m512i counts{};
  for (int bit = 0; bit < 16; ++bit) counts += words >> bit & 1;
  return counts;
}

__m512i _mm512_permutexvar_epi16(__m512i indices, __m512i table) {
  __m512i result{};
  for (std::size_t i = 0; i < kWords; ++i) result[i] = table[indices[i] % kWords];
  return result;
}

__m512i _mm512_mask_blend_epi16(std::uint32_t mask, __m512i if_clear, __m512i if_set) {
  __m512i result{};
  for (std::size_t i = 0; i < kWords; ++i)
    result[i] = (mask >> i & 1) != 0 ? if_set[i] : if_clear[i];
  return result;
}

std::uint32_t _mm512_testn_epi16_mask(__m512i a, __m512i b) {
  std::uint32_t mask = 0;
  for (std::size_t i = 0; i < kWords; ++i) mask |= std::uint32_t{(a[i] & b[i]) == 0} << i;
  return mask;
}

}  // namespace
}  // namespace sudoku::engine
// NOLINTEND(readability-identifier-naming)

#include "engine/kernels/avx512.hpp"

namespace sudoku::test {

std::span<const engine::Kernel> modelled_avx512_kernels() {
  static constexpr std::array kKernels{
      engine::make_kernel<engine::Avx512<true>>("avx512, modelled"),
      engine::make_kernel<engine::Avx512<false>>("avx512bw, modelled")};
  return kKernels;
}

}  // namespace sudoku::test
