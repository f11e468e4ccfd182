#pragma once

#include <set>
#include <utility>

#include "input/sink.hpp"

namespace sudoku::input {

/// The objects of one list. One without a puzzle is metadata if it shares no key with the records,
/// and otherwise a record that lacks its puzzle. Before the first record, that must wait.
class Siblings {
 public:
  using Keys = std::vector<std::string>;

  /// Call it before the record is added.
  void meet_record(const Keys& keys, Sink& sink) {
    if (keys_.size() < kMost) keys_.insert(keys.begin(), keys.end());
    for (Other& other : std::exchange(waiting_, {})) {
      // Only a document that is kept holds on to its text this long.
      if (!sink.keeper.keeps_documents()) other.frame.source = {};
      meet_other(other.keys, other.line, other.frame, sink);
    }
  }
  bool has_waiting() const { return !waiting_.empty(); }
  void meet_other(const Keys& keys, std::uint64_t line, const Frame& frame, Sink& sink) {
    if (keys_.empty() && waiting_.size() < kMost) waiting_.push_back({keys, line, frame});
    // A grader must hear of every reply that is missing, even one that is just {"error": ...}.
    const bool is_graded = sink.names.has(Role::kSolution) || sink.wishes->solutions_only;
    if ((is_graded && !keys_.empty()) ||
        std::ranges::any_of(keys, [&](const std::string& key) { return keys_.contains(key); })) {
      sink.reject_as_empty({{line}, "the record has no puzzle"}, frame);
    }
  }

 private:
  static constexpr std::size_t kMost = 10'000;
  struct Other {
    Keys keys;
    std::uint64_t line;
    Frame frame;
  };

  std::set<std::string> keys_;
  std::vector<Other> waiting_;
};

}  // namespace sudoku::input
