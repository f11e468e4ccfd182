#pragma once

#include "engine/kernel.hpp"

namespace sudoku::engine {

// Each kernel is defined only when building for its architecture.
extern const Kernel kAvx512Kernel;
extern const Kernel kAvx512BwKernel;
extern const Kernel kAvx2Kernel;
extern const Kernel kNeonKernel;
extern const Kernel kPortableKernel;

}  // namespace sudoku::engine
