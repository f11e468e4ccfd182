#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "logic/model/statements.hpp"

namespace sudoku::logic {

struct Proof;

struct Inference {
  Statement statement;
  /// For an on: the need in which it is the last.
  std::optional<Need> need;
  /// For an off that is no rival of an on.
  std::shared_ptr<const Proof> inner;
  /// Earlier inferences of its chain. A static proof lists none: each follows from the one before.
  std::vector<std::uint16_t> parents;
};
/// The first is assumed.
using Chain = std::vector<Inference>;

struct Proof {
  enum class Kind : std::uint8_t {
    /// From an off to an on, so one of its ends is on. In a cycle, the ends are rivals.
    kChain,
    kCycle,
    /// A branch for each member of a need, and all end alike.
    kStaticCases,
    kCases,
    /// A branch for a candidate that is on and one for it off, and both end alike.
    kEitherWay,
    /// The last inference contradicts an earlier one.
    kContradiction,
    /// One or two needs whose members all lie in as many others.
    kPattern,
  };
  Kind kind;
  std::vector<Chain> branches;
  /// Of the cases, or of the pattern.
  std::vector<Need> needs;
  std::string_view pattern;
  /// As Sudoku Explainer counts it.
  std::size_t size = 0;

  bool is_static() const {
    return kind == Kind::kChain || kind == Kind::kCycle || kind == Kind::kStaticCases;
  }

  /// Calls `visit` with every need whose lost members the proof relies on.
  template <class Visit>
  void for_each_need(const Visit& visit) const {
    for (const Need need : needs) visit(need);
    for (const Chain& chain : branches) {
      for (const Inference& inference : chain) {
        if (inference.need) visit(*inference.need);
        if (inference.inner) inference.inner->for_each_need(visit);
      }
    }
  }
};

}  // namespace sudoku::logic
