// Views that let the engine read puzzles, and write results, where they already are. That may be in
// an array of grids or of outcomes, or in the text of the input or of the output.
#pragma once

#include <cstddef>
#include <span>

#include "core/candidates.hpp"
#include "engine/outcome.hpp"

namespace sudoku::engine {

/// Objects that lie a fixed number of bytes apart.
template <class T>
class Strided {
 public:
  Strided() = default;
  Strided(T* first, std::size_t stride) : first_(first), stride_(stride) {}

  T* operator[](std::size_t index) const {
    using Byte = std::conditional_t<std::is_const_v<T>, const std::byte, std::byte>;
    return reinterpret_cast<T*>(reinterpret_cast<Byte*>(first_) + index * stride_);
  }
  Strided from(std::size_t index) const { return {(*this)[index], stride_}; }

 private:
  T* first_ = nullptr;
  std::size_t stride_ = 0;
};

/// Puzzles of 81 bytes each. A byte whose last four bits are 1 to 9 is that given, and any other is
/// a blank. So a puzzle may be a `Grid`, or text with a blank such as `.` or `0`. No byte may
/// exceed 127.
class GridRows {
 public:
  GridRows(Strided<const Digit> cells, std::size_t count) : cells_(cells), count_(count) {}
  explicit GridRows(std::span<const Grid> grids)
      : GridRows({reinterpret_cast<const Digit*>(grids.data()), sizeof(Grid)}, grids.size()) {}

  std::size_t size() const { return count_; }
  const Digit* operator[](std::size_t index) const { return cells_[index]; }
  GridRows subspan(std::size_t first, std::size_t count) const {
    return {cells_.from(first), count};
  }

 private:
  Strided<const Digit> cells_;
  std::size_t count_;
};

/// Where a search of many puzzles puts what it finds for each.
struct Results {
  Strided<Progress> progress;
  /// These are each puzzle's first and second solution. Only those that the goal keeps are
  /// needed.
  std::array<Strided<Digit>, 2> solutions{};
  SolutionForm form = SolutionForm::kGrid;

  /// There must be at least one outcome.
  static Results in(std::span<Outcome> outcomes) {
    auto& [first, second] = outcomes[0].solutions;
    return {{outcomes.data(), sizeof(Outcome)},
            {{{first.data(), sizeof(Outcome)}, {second.data(), sizeof(Outcome)}}}};
  }
};

}  // namespace sudoku::engine
