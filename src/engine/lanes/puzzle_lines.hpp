// Tests whether a text is nothing but puzzle lines, which the engine can then load in place. With
// 16-byte vectors this test would add nearly a tenth to the time for easy puzzles, so it uses the
// kernel's wider ones.
#pragma once

#include "engine/lanes/vector.hpp"

namespace sudoku::engine {

template <class Isa, std::size_t Size>
struct ByteVector {
  // NOLINTNEXTLINE(modernize-use-using): GCC drops a dependent vector size from an alias
  typedef std::uint8_t Bytes __attribute__((vector_size(Size)));

  SUDOKU_INLINE static Bytes load(const char* from) {
    Bytes bytes;
    std::memcpy(&bytes, from, Size);
    return bytes;
  }
};

template <class Isa>
bool are_puzzle_lines(std::string_view text, std::size_t stride, char blank) {
  using Symbols = ByteVector<Isa, sizeof(Vec<Isa>)>;
  using Ending = ByteVector<Isa, kLongestLineEnd>;
  constexpr std::size_t kStep = sizeof(Vec<Isa>);
  const auto first_ending = Ending::load(&text[stride - kLongestLineEnd]);
  typename Ending::Bytes difference{};
  // A given less '1' is at most 8, and a blank counts as 0.
  typename Symbols::Bytes highest{};
  for (const char* line = text.data(); line != text.data() + text.size(); line += stride) {
    typename Symbols::Bytes in_line{};
    SUDOKU_UNROLL
    for (Cell next = 0; next < kCells; next += kStep) {
      const auto symbols = Symbols::load(line + std::min(next, kCells - kStep));
      const auto values = symbols == static_cast<std::uint8_t>(blank) ? 0 : symbols - '1';
      in_line = values > in_line ? values : in_line;
    }
    highest = in_line > highest ? in_line : highest;
    difference |= Ending::load(line + stride - kLongestLineEnd) ^ first_ending;
  }
  bool is_sound = true;
  for (std::size_t i = 0; i < kStep; ++i) is_sound &= highest[i] < kSide;
  // The bytes before the line end are cells, which may differ from line to line.
  for (std::size_t i = kCells + kLongestLineEnd - stride; i < kLongestLineEnd; ++i)
    is_sound &= difference[i] == 0;
  return is_sound;
}

}  // namespace sudoku::engine
