#pragma once

#include "input/grids/cells.hpp"
#include "input/wishes.hpp"

namespace sudoku::input {

/// Puts the input's own text into the batch, as far as it is wished for. A JSON document goes there
/// whole, as its records and the surroundings between them.
class Keeper {
 public:
  Keeper(const Window& window, Keep keep) : window_(&window), keep_(keep) {}

  bool keeps_documents() const { return keep_ >= Keep::kDocuments; }

  /// Call it before the record is added. Returns the frame as it can be kept.
  Frame prepare(Frame frame, Batch& batch);
  Source source_of(const Frame& frame) const;
  static std::vector<Spelling> spellings_of(std::span<const Field> fields, const Field& puzzle,
                                            const Frame& frame);
  /// That at `end`, of a line that starts at `begin`.
  LineEnd line_end(Span line);

  void begin_document(Offset begin);
  /// Hands in the surroundings up to `end`.
  void release(Offset end, Batch& batch);
  /// The text up to `end` has gone into the batch as records.
  void pass(Offset end);
  /// Ends the document with a line end, and any before it that were held back.
  void end_document(Offset end, Batch& batch);
  std::optional<Offset> holds_from() const { return unwritten_; }

 private:
  void release_lines(Offset end, Batch& batch);

  const Window* window_;
  Keep keep_;
  /// In a document: the first byte that is not in a batch yet.
  std::optional<Offset> unwritten_;
  LineEnd last_line_end_ = LineEnd::kLf;
  /// Whether the last thing written is a document's own text, which may prove to be its end.
  bool owes_line_end_ = false;
};

}  // namespace sudoku::input
