// 8 lanes, in whatever the compiler's baseline has: SSE2 on x86-64.
#include "engine/kernels/kernels.hpp"
#include "engine/lanes/make_kernel.hpp"

namespace sudoku::engine {
namespace {

using Words = std::uint16_t __attribute__((vector_size(16)));

struct Portable : GenericIsa<Portable, Words> {
  /// For exponents below 16. SSE2 cannot shift each lane by its own amount.
  static Vec power_of_two(Vec exponent) {
    return ((exponent & 1) + 1) * ((exponent >> 1 & 1) * 3 + 1) * ((exponent >> 2 & 1) * 15 + 1) *
           ((exponent >> 3) * 255 + 1);
  }
};

}  // namespace

constinit const Kernel kPortableKernel = make_kernel<Portable>("portable");

}  // namespace sudoku::engine
