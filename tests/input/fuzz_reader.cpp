// A libFuzzer target. Any bytes must be read without a fault, and alike however they are split,
// with stencils and without.
#include <cstdlib>

#include "support/reading.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using sudoku::test::read_all;
  const std::string bytes(data, data + size);
  if (read_all(bytes) != read_all(bytes, 1 + size % 61, false)) std::abort();
  return 0;
}
