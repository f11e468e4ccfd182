// What a kernel includes before the lane code.
//
// A target region compiles what is defined inside it, and nothing else, for an instruction set.
// A compiler flag would also reach inline functions from shared headers, and the linker could then
// pick those copies for processors that cannot run them. So all such headers are included here.
#pragma once

#include <cstddef>
#include <cstring>
#include <utility>

#include "engine/kernel.hpp"

#define SUDOKU_PRAGMA(text) _Pragma(#text)

#ifdef __clang__
#define SUDOKU_BEGIN_TARGET(features) \
  SUDOKU_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define SUDOKU_END_TARGET SUDOKU_PRAGMA(clang attribute pop)
#else
#define SUDOKU_BEGIN_TARGET(features) \
  SUDOKU_PRAGMA(GCC push_options) SUDOKU_PRAGMA(GCC target(features))
#define SUDOKU_END_TARGET SUDOKU_PRAGMA(GCC pop_options)
#endif

// The lane code's small arrays stay in registers only if its calls and loops disappear. With
// sanitizers, or with vectors that the processor lacks, that takes minutes to compile.
#ifdef SUDOKU_COMPACT_LANES
#define SUDOKU_INLINE inline
#define SUDOKU_UNROLL
#else
#define SUDOKU_INLINE [[gnu::always_inline]] inline
#define SUDOKU_UNROLL SUDOKU_PRAGMA(GCC unroll 32)
#endif
// A round must still fit the processor's cache of decoded instructions.
#define SUDOKU_LOOP SUDOKU_PRAGMA(GCC unroll 1)
