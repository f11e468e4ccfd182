// The proof of a chain, as data. `statements.hpp` explains the terms.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "logic/model/statements.hpp"

namespace sudoku::logic {

struct Proof;

/// A statement, and what it follows from.
struct Inference {
  Statement statement;
  /// If the statement turns a candidate on, this is the need in which no other candidate is left.
  std::optional<Need> need;
  /// If the statement turns a candidate off without a rival being on, this is the proof of that.
  std::shared_ptr<const Proof> inner;
  /// The positions in the chain of the inferences that this one follows from. A static proof lists
  /// none, because each of its inferences follows from the one before.
  std::vector<std::uint16_t> parents;
};
/// A line of reasoning. Its first statement is assumed, and the others follow.
using Chain = std::vector<Inference>;

struct Proof {
  enum class Kind : std::uint8_t {
    /// If the first candidate is off, the last is on. So at least one of the two is on.
    kChain,
    /// This is a chain whose two ends are rivals, which closes it into a loop. Exactly one
    /// candidate of each of its links is then on, so every link can remove candidates.
    kCycle,
    /// There is a branch for each member of a need, and all branches end in the same statement.
    /// Each branch is a static chain.
    kStaticCases,
    /// This is the same, but a branch may also use the links that its own removals make.
    kCases,
    /// One branch assumes a candidate on and one assumes it off. Both end in the same statement.
    kEitherWay,
    /// The last inference contradicts an earlier one.
    kContradiction,
    /// The members of one or two needs all lie in as many other needs, as in a naked pair. Such a
    /// proof has no branches, and occurs only inside another proof.
    kPattern,
  };
  Kind kind;
  std::vector<Chain> branches;
  /// This is the need whose members are the cases, or the needs that form the pattern.
  std::vector<Need> needs;
  /// For the kind `kPattern`, this is the name of the pattern.
  std::string_view pattern;
  /// The number of statements, counted as Sudoku Explainer does. It decides the score.
  std::size_t size = 0;

  /// A static proof uses only the links that the position had before anything was assumed.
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
