#pragma once

#include "input/grids/field.hpp"
#include "input/read_options.hpp"

namespace sudoku::input {

/// Keeps the input's own text in the batch, for the commands that write it back. A JSON document is
/// kept whole, as its records and the surroundings between them.
class Keeper {
 public:
  Keeper(const Window& window, Keep keep) : window_(&window), keep_(keep) {}

  bool keeps_documents() const { return keep_ >= Keep::kDocuments; }

  /// Hands in the surroundings before a record, and returns its frame as far as that can be kept.
  Frame prepare(Frame frame, Batch& batch);
  Source source_of(const Frame& frame) const;
  static std::vector<Spelling> spellings_of(std::span<const Field> fields, const Field& puzzle,
                                            const Frame& frame);
  /// The kind of line end that follows the line.
  LineEnd line_end(Span line);

  void begin_document(Offset begin);
  /// Hands in the surroundings up to `end`.
  void release(Offset end, Batch& batch);
  /// Notes that the text up to `end` has gone into the batch as records.
  void pass(Offset end);
  /// Hands in the rest of the document, with a line end.
  void end_document(Offset end, Batch& batch);
  std::optional<Offset> holds_from() const { return unwritten_; }

 private:
  void release_lines(Offset end, Batch& batch);

  const Window* window_;
  Keep keep_;
  /// The first byte of the current document that is not in a batch yet.
  std::optional<Offset> unwritten_;
  LineEnd last_line_end_ = LineEnd::kLf;
  /// Whether surroundings came last, so that a line end must follow if the document ends there.
  bool owes_line_end_ = false;
};

}  // namespace sudoku::input
