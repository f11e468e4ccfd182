// 8 lanes, in whatever the compiler's baseline has: SSE2 on x86-64.
#include "engine/kernels/kernels.hpp"
#include "engine/lanes/make_kernel.hpp"

namespace sudoku::engine {
namespace {

using Words = std::uint16_t __attribute__((vector_size(16)));

struct Portable : GenericIsa<Words> {};

}  // namespace

constinit const Kernel kPortableKernel = make_kernel<Portable>("portable");

}  // namespace sudoku::engine
