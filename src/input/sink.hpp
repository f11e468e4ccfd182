#pragma once

#include "input/keeper.hpp"
#include "input/names.hpp"
#include "input/pairing.hpp"
#include "input/stencil/stencil.hpp"

namespace sudoku::input {

/// What a container's reader did when it was given its turn.
enum class Progress : std::uint8_t {
  kMoved,
  kNeedsText,
  /// The document is over.
  kEnded,
  /// The rest of the line is beyond a limit, and is to be passed over.
  kGaveUp,
  /// It was no document after all, and is to be read as plain text.
  kRefused,
};

/// Where the containers of one input hand in their records.
class Sink {
 public:
  explicit Sink(const Wishes& asked) : wishes(&asked), names(asked), keeper(window, asked.keep) {}

  const Wishes* wishes;
  Window window;
  Names names;
  Keeper keeper;
  Batch* batch = nullptr;
  /// How many got an answer.
  std::uint64_t records = 0;
  /// For a stencil: the last record if it can serve as a sample, and what may vary around it.
  std::optional<Sample> sample;
  std::vector<Stretch> stretches;

  /// Adds the one record that the fields make. There must be at least one.
  const Record& add(std::span<const Field> fields, const Frame& frame, const Values& values = {});
  /// For a container that may as well be a list. Ids that only resemble grids make no record.
  void add_one_or_each(std::span<const Field> fields, const Frame& frame,
                       const Values& values = {});
  Record& reject(Fault fault, const Frame& frame);
  /// For a record that has no grid at all, not even a damaged one.
  const Record& reject_as_empty(Fault fault, const Frame& frame);
  void warn(Fault fault) const { batch->add(std::move(fault), Record::Kind::kWarning); }
  void vary(Stretch stretch) {
    if (stretches.size() < kCells) stretches.push_back(stretch);
  }

 private:
  std::optional<Fields> as_wished(std::span<const Field> fields) const;
  void part_entries(Fields& fields) const;
  Frame prepare(const Frame& frame);
  Record& add_pair(Pair& pair, const Frame& frame);
  Record& framed(Record& record, const Frame& frame);

  bool has_warned_of_unread_ = false;
};

/// Adds a value's grids to a record's. In a solution's free text, the last grid is the answer.
void add_named(Fields& fields, Fields grids, Role role, std::string_view name);

}  // namespace sudoku::input
