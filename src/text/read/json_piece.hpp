#pragma once

#include <span>

#include "text/read/json_values.hpp"

namespace sudoku::text {

/// A stretch of one JSON container with no other container in it, made into a document of its own.
struct JsonPiece {
  std::string text;
  /// Where each key and value of the input starts.
  std::vector<Location> tokens;
  /// Keys and values at the start that only stand in for what earlier pieces had.
  std::size_t stand_ins = 0;
};

/// Parses a piece, and passes its keys and values on. `end` is the position just after it.
void parse_piece(const JsonPiece& piece, Location end, JsonValues& values, Batch& batch);

}  // namespace sudoku::text
