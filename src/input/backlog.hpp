#pragma once

#include <functional>

#include "input/recorder.hpp"

namespace sudoku::input {

/// Records that have been cut from the input, but not yet parsed. Cutting is serial, so a worker
/// parses only after it has released the input.
class Backlog {
 public:
  using Parse = std::function<void(Piece text, const Recorder& recorder)>;

  /// Copies the text, and keeps a place in the batch for its records.
  void add(Piece text, Parse parse, Batch& batch);
  /// Puts the records in the places that were kept for them, and empties the backlog.
  void parse_all(const ReadOptions& options, Batch& batch);

 private:
  struct Cut {
    Location where;
    Span span;
    Parse parse;
  };
  std::vector<Cut> cuts_;
  std::string texts_;
};

}  // namespace sudoku::input
