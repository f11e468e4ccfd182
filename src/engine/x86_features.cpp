#include "engine/x86_features.hpp"

#ifdef __x86_64__
#include <cpuid.h>
#include <immintrin.h>

#include <cstdint>

namespace sudoku::engine {
namespace {

/// What the instruction `cpuid` answers to one question. All are 0 if it does not know the
/// question.
struct CpuId {
  unsigned eax = 0;
  unsigned ebx = 0;
  unsigned ecx = 0;
  unsigned edx = 0;

  explicit CpuId(unsigned leaf) { __get_cpuid_count(leaf, 0, &eax, &ebx, &ecx, &edx); }
};

constexpr bool has_all(std::uint64_t bits, std::uint64_t wanted) {
  return (bits & wanted) == wanted;
}

/// Returns a bit for each set of registers that the operating system keeps when it switches
/// threads.
[[gnu::target("xsave")]] std::uint64_t saved_registers() {
  return static_cast<std::uint64_t>(_xgetbv(0));
}

}  // namespace

X86Features detect_x86_features() {
  constexpr std::uint64_t kRegistersOfAvx = 0x06;
  constexpr std::uint64_t kRegistersOfAvx512 = 0xe6;
  if (!has_all(CpuId(1).ecx, bit_OSXSAVE | bit_AVX | bit_POPCNT)) return {};
  const std::uint64_t saved = saved_registers();
  const CpuId extended(7);

  X86Features features;
  features.avx2 = has_all(saved, kRegistersOfAvx) && has_all(extended.ebx, bit_AVX2);
  features.avx512bw =
      features.avx2 && has_all(saved, kRegistersOfAvx512) &&
      has_all(extended.ebx, bit_AVX512F | bit_AVX512BW | bit_AVX512DQ | bit_AVX512VL);
  features.avx512bitalg = features.avx512bw && has_all(extended.ecx, bit_AVX512BITALG);
  return features;
}

}  // namespace sudoku::engine

#endif
