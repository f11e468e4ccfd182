#pragma once

#include <bit>
#include <concepts>
#include <cstddef>

namespace sudoku {

/// The positions of a word's set bits, lowest first: `for (auto lane : Bits(mask))`.
template <std::unsigned_integral Word>
class Bits {
 public:
  constexpr explicit Bits(Word word) : rest_(word) {}

  constexpr Bits begin() const { return *this; }
  constexpr Bits end() const { return Bits(0); }
  constexpr std::size_t operator*() const {
    return static_cast<std::size_t>(std::countr_zero(rest_));
  }
  constexpr void operator++() { rest_ &= static_cast<Word>(rest_ - 1); }
  constexpr bool operator==(const Bits&) const = default;

 private:
  Word rest_;
};

}  // namespace sudoku
