#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/candidates.hpp"
#include "engine/outcome.hpp"

namespace sudoku::engine {

/// The careful path: backtracking that learns from its dead ends (conflict-driven clause learning).
///
/// Any fixed branching rule has grids on which it refutes the same small contradiction again under
/// millions of irrelevant guesses. This search turns each dead end into a clause that rules it out
/// for good, and guesses where the recent dead ends were. A step costs a hundred times that of a
/// lane, so it runs only beside a search that has outrun its budget.
class LearningSearch {
 public:
  explicit LearningSearch(const CandidateGrid& puzzle);

  /// Goes on until it has `limit` solutions (1 or 2) or knows that there are no more, and then
  /// returns true. Returns false if it has met `dead_ends` dead ends in all before that.
  bool resume(std::uint64_t limit, std::uint64_t dead_ends);
  const Outcome& outcome() const { return outcome_; }
  std::uint64_t guesses() const { return guesses_; }

 private:
  /// A digit in a cell: `9 * cell + digit - 1`.
  using Variable = std::size_t;
  /// A statement: `2 * variable` says that the variable holds, and one more that it does not.
  using Literal = std::uint16_t;
  /// At least one of these is true. The first two are watched.
  using Clause = std::vector<Literal>;
  static constexpr std::size_t kVariables = kCells * kSide;
  static constexpr std::size_t kNoClause = ~std::size_t{0};

  /// Why a literal became true: a clause left no other way, or else a `rival` holds.
  struct Reason {
    std::size_t clause = kNoClause;
    Literal rival = 0;
  };

  bool is_true(Literal literal) const { return is_true_[literal]; }
  bool is_false(Literal literal) const { return is_true_[literal ^ 1U]; }
  std::size_t level() const { return level_starts_.size(); }

  void assign(Literal literal, Reason reason);
  void undo_to(std::size_t level);
  std::size_t add_clause(Clause clause);
  bool propagate();
  bool exclude_rivals(Literal holder);
  bool visit_watchers(Literal falsified);
  std::span<const Literal> causes_of(Variable variable) const;
  Clause analyse();
  void learn(Clause clause);
  void restart();
  bool guess();
  void record_solution();

  std::vector<Clause> clauses_;
  /// The clauses after these were learned, and may be forgotten.
  std::size_t rules_ = 0;
  std::array<std::vector<std::size_t>, 2 * kVariables> watchers_;

  std::array<bool, 2 * kVariables> is_true_{};
  std::array<std::size_t, kVariables> level_of_{};
  std::array<Reason, kVariables> reason_of_{};
  /// The true literals in order, with the position of each guess.
  std::vector<Literal> trail_;
  std::vector<std::size_t> level_starts_;
  std::size_t propagated_ = 0;
  /// Literals that are all false, though one must be true.
  Clause conflict_;

  /// How much each variable had to do with recent dead ends.
  std::array<double, kVariables> blame_{};
  double blame_step_ = 1;
  std::uint64_t guesses_ = 0;
  std::uint64_t dead_ends_ = 0;
  bool exhausted_ = false;
  Outcome outcome_;
};

}  // namespace sudoku::engine
