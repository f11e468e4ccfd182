#pragma once

#include "text/batch.hpp"

namespace sudoku::text {

/// Checks a line that says how many puzzles follow against those that do. `records` is always how
/// many the file has had so far.
class CountHeader {
 public:
  /// Ends the stretch of an earlier count, and starts that of a new one.
  void declare(std::uint64_t count, std::uint64_t line, std::uint64_t records, Batch& batch);
  /// Adds a warning if the stretch does not have as many records as was declared.
  void verify(std::uint64_t records, Batch& batch) const;

 private:
  /// 0 if there is nothing to verify.
  std::uint64_t count_ = 0;
  std::uint64_t line_ = 0;
  std::uint64_t records_before_ = 0;
};

}  // namespace sudoku::text
