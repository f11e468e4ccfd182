// Every kernel includes this file first. It has the macros that the lane code is written with.
//
// A kernel is compiled for its instruction set by a target region, which affects only the functions
// that are defined inside it. A compiler flag would also affect the inline functions of shared
// headers, and the linker could then use those copies on a processor that cannot run them. So the
// shared headers are included here, before any region starts.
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

// The lane code's small arrays stay in registers only if its calls are inlined and its loops
// unrolled. That takes minutes to compile with sanitizers, or with models of the intrinsics, so
// those builds define `SUDOKU_COMPACT_LANES`.
#ifdef SUDOKU_COMPACT_LANES
#define SUDOKU_INLINE inline
#define SUDOKU_UNROLL
#else
#define SUDOKU_INLINE [[gnu::always_inline]] inline
#define SUDOKU_UNROLL SUDOKU_PRAGMA(GCC unroll 32)
#endif
// This marks a loop that must not be unrolled, so that a round still fits the processor's cache of
// decoded instructions.
#define SUDOKU_LOOP SUDOKU_PRAGMA(GCC unroll 1)
