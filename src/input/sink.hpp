#pragma once

#include "input/doubts.hpp"
#include "input/keeper.hpp"
#include "input/records/named_fields.hpp"
#include "input/records/pairing.hpp"
#include "input/stencil/cache.hpp"

namespace sudoku::input {

/// What the reader of a container did when it was given its turn.
enum class Progress : std::uint8_t {
  kMoved,
  kNeedsText,
  /// The document is over.
  kEnded,
  /// The rest of the line is beyond a limit, and must be skipped.
  kGaveUp,
  /// The text was no document after all, and must be read again as plain text.
  kRefused,
};

/// Takes the records of one input from all its containers, and holds what those share. Every grid
/// that comes here leaves as a puzzle, a solution, part of an invalid record, or a doubt.
class Sink {
 public:
  explicit Sink(const ReadOptions& given)
      : options(&given), names(given), keeper(window, given.keep) {}

  const ReadOptions* options;
  Window window;
  NamedFields names;
  Keeper keeper;
  StencilCache stencils;
  Batch* batch = nullptr;
  /// How many records so far get an answer.
  std::uint64_t records = 0;

  /// Adds the one record that the fields make. There must be at least one field.
  const Record& add(std::span<const Field> fields, const Frame& frame, const Values& values = {});
  Record& reject(Fault fault, const Frame& frame);
  /// Rejects a record that has no grid at all, not even a damaged one.
  const Record& reject_as_empty(Fault fault, const Frame& frame);

  void doubt(Fault fault) {
    stencils.spoil_period();
    doubts_.raise(std::move(fault), *batch);
  }
  /// Raises a doubt if the field, which belongs to no record, holds a good part of a grid.
  void doubt_unused(const Field& field);
  void finish() const { doubts_.report_repeats(*batch); }

 private:
  void split_entries(Fields& fields) const;
  Frame prepare(const Frame& frame);
  Record& add_pair(Pair& pair, const Frame& frame);
  void compare_with_others(const Record& record);
  Record& framed(Record& record, const Frame& frame);

  Doubts doubts_;
  bool has_doubted_reply_ = false;
  /// The lines of the first puzzle with a solution and of the first without, or 0.
  std::uint64_t first_with_solution_ = 0;
  std::uint64_t first_without_solution_ = 0;
};

}  // namespace sudoku::input
