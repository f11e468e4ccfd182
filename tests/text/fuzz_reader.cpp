// A libFuzzer target. Any bytes must be read without a fault, and alike however they are split.
// Small pieces also keep the reader off its short cut, so this compares that with the long way.
#include <cstdlib>

#include "support/reading.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  if (sudoku::test::read_all(bytes) != sudoku::test::read_all(bytes, 1 + size % 61)) std::abort();
  return 0;
}
