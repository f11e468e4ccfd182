// A target region compiles what is defined inside it, and nothing else, for an instruction set.
// A compiler flag would also reach inline functions from shared headers, and the linker could then
// pick those copies for processors that cannot run them. So include such headers before the region.
#pragma once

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
