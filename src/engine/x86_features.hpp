// Asks an x86-64 processor which vector instructions it can run. The compiler's
// `__builtin_cpu_supports` does the same, but needs a runtime library that zig does not have.
#pragma once
#ifdef __x86_64__

namespace sudoku::engine {

/// Each member says whether a kernel may run. It covers the features that the kernel's target
/// region names, and `popcnt`, which GCC 12 uses there without being asked.
struct X86Features {
  bool avx2 = false;
  /// This is AVX-512 F, BW, DQ and VL.
  bool avx512bw = false;
  /// This is all of those, and BITALG.
  bool avx512bitalg = false;
};

X86Features detect_x86_features();

}  // namespace sudoku::engine

#endif
