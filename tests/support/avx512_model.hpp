#pragma once

#include "engine/kernel.hpp"

namespace sudoku::test {

/// The AVX-512 kernels' own code with models of the intrinsics, so that it runs on any processor.
std::span<const engine::Kernel> modelled_avx512_kernels();

}  // namespace sudoku::test
