set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(MSVC)
  message(FATAL_ERROR "The engine needs the vector extensions of GCC or Clang. On Windows, use MinGW-w64.")
endif()

# Nothing may need MinGW's DLLs. Users do not have them, and Git Bash has others of the same names.
if(MINGW)
  add_link_options(-static)
endif()

if(SUDOKU_SANITIZE)
  add_compile_options(-fsanitize=${SUDOKU_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${SUDOKU_SANITIZE})
endif()

# On x86-64, GCC clears and copies a grid with `rep`, which takes longer to start than `memset` to finish.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag(-mstringop-strategy=libcall SUDOKU_CAN_AVOID_REP)
endif()

# Gives a target the flags that all of this project is compiled with. There is no -march: one binary holds all the
# kernels, and picks one when it runs.
function(sudoku_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Wcast-qual
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
    # A fused multiply-add rounds differently, and a seed must give the same estimate everywhere.
    -ffp-contract=off
    # Designated initialisers leave fields out on purpose.
    -Wno-missing-field-initializers
    # GCC 12 reports overlapping copies in std::string that cannot happen (its bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    $<$<BOOL:${SUDOKU_CAN_AVOID_REP}>:-mstringop-strategy=libcall>
    $<$<BOOL:${SUDOKU_WARNINGS_AS_ERRORS}>:-Werror>)
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # On Windows, GCC keeps AVX values on a stack that is aligned to only 16 bytes (its bug 54412).
    # The first flag makes the assembler write moves that accept any address. The second lets an
    # object file have all the sections of a unity build.
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
  endif()
endfunction()

# A static executable starts faster than `cat` does. macOS has no static C library.
function(sudoku_link_statically target)
  if(NOT SUDOKU_STATIC OR SUDOKU_SANITIZE OR BUILD_SHARED_LIBS OR APPLE)
    return()
  endif()
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static SUDOKU_CAN_LINK_STATICALLY)
  if(SUDOKU_CAN_LINK_STATICALLY)
    target_link_options(${target} PRIVATE -static -Wl,--gc-sections)
  endif()
endfunction()
