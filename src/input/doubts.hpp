#pragma once

#include "input/batch.hpp"
#include "text/format.hpp"

namespace sudoku::input {

/// The warnings about one input. A doubt is something that the reader had to guess, or a grid that
/// it did not use. Each is given at its first place, and its repeats are counted and given together
/// at the end, so that a million like records do not make a million lines.
class Doubts {
 public:
  void raise(Fault doubt, Batch& batch) {
    if (known_.size() >= kMostKinds && find(doubt.reason) == known_.end())
      doubt.reason = "there are more doubts from here on than can be listed";
    if (const auto known = find(doubt.reason); known == known_.end()) {
      known_.push_back({doubt.reason, doubt.where.line});
      batch.add(std::move(doubt), Record::Kind::kWarning);
    } else if (doubt.where.line != known->first_line && known->repeats++ == 0) {
      known->second_line = doubt.where.line;
    }
  }

  void report_repeats(Batch& batch) const {
    for (const Known& known : known_) {
      if (known.repeats == 0) continue;
      const std::string more = text::counted(known.repeats - 1, "more place");
      batch.add({{known.second_line},
                 text::say("as on line {}{}", known.first_line,
                           known.repeats == 1 ? "" : ", here and in " + more)},
                Record::Kind::kWarning);
    }
  }

 private:
  static constexpr std::size_t kMostKinds = 50;
  struct Known {
    std::string reason;
    std::uint64_t first_line = 0;
    std::uint64_t second_line = 0;
    std::uint64_t repeats = 0;
  };

  std::vector<Known>::iterator find(const std::string& reason) {
    return std::ranges::find(known_, reason, &Known::reason);
  }

  std::vector<Known> known_;
};

}  // namespace sudoku::input
