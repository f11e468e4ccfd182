// 8 lanes, in whatever the compiler's baseline has: SSE2 on x86-64.
#include "engine/kernels/kernels.hpp"
#include "engine/lanes/make_kernel.hpp"

namespace sudoku::engine {
namespace {

using Words = std::uint16_t __attribute__((vector_size(16)));

struct Portable : GenericIsa<Words> {
  static Vec candidates_of_digits(const Digit* digits) {
    Vec sets{};
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kWidth; ++i) sets[i] = allowed_by(digits[i]);
    return sets;
  }
  static void store_bytes(Digit* to, Vec values) {
    using Bytes = std::uint8_t __attribute__((vector_size(kWidth)));
    const Bytes bytes = __builtin_convertvector(values, Bytes);
    std::memcpy(to, &bytes, sizeof bytes);
  }
};

}  // namespace

constinit const Kernel kPortableKernel = make_kernel<Portable>("portable");

}  // namespace sudoku::engine
