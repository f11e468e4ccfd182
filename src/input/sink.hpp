#pragma once

#include "input/pairing.hpp"
#include "input/stencil/stencil.hpp"

namespace sudoku::input {

/// What a container's reader did when it was given its turn.
enum class Step : std::uint8_t {
  kMoved,
  kNeedsText,
  /// The document is over.
  kEnded,
  /// The rest of the line is beyond a limit, and is to be passed over.
  kGaveUp,
  /// It was no document after all, and is to be read as plain text.
  kRefused,
};

/// A record's own bytes, if it can stand alone, and what framed it.
struct Frame {
  Record::Container container = Record::Container::kText;
  Span source{};
};

/// Where the containers of one input hand in their records.
class Sink {
 public:
  Window window;
  Batch* batch = nullptr;
  /// How many got an answer.
  std::uint64_t records = 0;
  /// For a stencil: the last record if it can serve as a sample, and what may vary around it.
  std::optional<Sample> sample;
  std::vector<Stretch> stretches;

  /// Adds the one record that the fields make. There must be at least one.
  const Record& add(std::span<const Field> fields, Frame frame);
  /// For a container that may as well be a list. Ids that only resemble grids make no record.
  void add_one_or_each(std::span<const Field> fields, Frame frame);
  const Record& reject(Fault fault, Frame frame);
  void warn(Fault fault) const { batch->add(std::move(fault), Record::Kind::kWarning); }
  void vary(Stretch stretch) {
    if (stretches.size() < kCells) stretches.push_back(stretch);
  }

 private:
  Record& framed(Record& record, Frame frame);

  bool has_warned_of_unread_ = false;
};

/// Adds a value's grids to a record's. In a solution's free text, the last grid is the answer.
void add_named(Fields& fields, Fields grids, Role role, std::string_view name);

}  // namespace sudoku::input
