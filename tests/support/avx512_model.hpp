#pragma once

#include "engine/kernel.hpp"

namespace sudoku::test {

/// The AVX-512 kernel's own code with models of its intrinsics, so that it runs on any processor.
const engine::Kernel& modelled_avx512_kernel();

}  // namespace sudoku::test
