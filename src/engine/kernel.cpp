#include "engine/kernel.hpp"

#include <vector>

#include "engine/kernels/kernels.hpp"

namespace sudoku::engine {
namespace {

std::vector<const Kernel*> detect_kernels() {
  std::vector<const Kernel*> kernels;
#ifdef __x86_64__
  // The runtime does this in a static constructor, but the library may be called from an earlier
  // one.
  __builtin_cpu_init();
  // These are the features that the kernels' target regions name. GCC 12 also uses `popcnt` there
  // without being asked.
  if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("popcnt")) {
    if (__builtin_cpu_supports("avx512bitalg")) kernels.push_back(&kAvx512Kernel);
    kernels.push_back(&kAvx512BwKernel);
  }
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt"))
    kernels.push_back(&kAvx2Kernel);
#endif
#ifdef __aarch64__
  kernels.push_back(&kNeonKernel);
#endif
  kernels.push_back(&kPortableKernel);
  return kernels;
}

}  // namespace

std::span<const Kernel* const> supported_kernels() {
  static const std::vector<const Kernel*> kernels = detect_kernels();
  return kernels;
}

}  // namespace sudoku::engine
