#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/candidates.hpp"
#include "engine/outcome.hpp"

namespace sudoku::engine {

/// A search that learns from its dead ends, by conflict-driven clause learning as in a SAT solver.
///
/// Any fixed branching rule has grids on which it refutes the same small contradiction again under
/// millions of irrelevant guesses. This search turns each dead end into a clause that rules it out
/// for good, and guesses where the recent dead ends were. A step costs a hundred times that of a
/// lane, so it runs only beside a search that has used up its budget of guesses.
class LearningSearch {
 public:
  explicit LearningSearch(const CandidateGrid& puzzle);

  /// Continues the search. Returns true when it has `limit` solutions, which must be 1 or 2, or
  /// knows that there are no more. Returns false if its total of dead ends reaches `dead_ends`
  /// before that.
  bool resume(std::uint64_t limit, std::uint64_t dead_ends);
  const Outcome& outcome() const { return outcome_; }
  std::uint64_t guesses() const { return guesses_; }

 private:
  /// A variable stands for a digit in a cell, and has the number `9 * cell + digit - 1`.
  using Variable = std::size_t;
  /// The literal `2 * variable` says that the cell has the digit, and `2 * variable + 1` says that
  /// it does not.
  using Literal = std::uint16_t;
  /// A clause says that at least one of its literals is true. It is looked at only when one of its
  /// first two, the watched literals, becomes false.
  using Clause = std::vector<Literal>;
  static constexpr std::size_t kVariables = kCells * kSide;
  static constexpr std::size_t kNoClause = ~std::size_t{0};

  /// A literal became true because it was the last one left in a clause, or else because a rival of
  /// its variable was placed. In that case `rival` is the false literal that denies the rival.
  struct Reason {
    std::size_t clause = kNoClause;
    Literal rival = 0;
  };

  bool is_true(Literal literal) const { return is_true_[literal]; }
  bool is_false(Literal literal) const { return is_true_[literal ^ 1U]; }
  /// Returns the number of guesses that are in force.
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
  /// This many clauses at the start are kept for good. The later ones were learned, and may be
  /// forgotten.
  std::size_t rules_ = 0;
  std::array<std::vector<std::size_t>, 2 * kVariables> watchers_;

  std::array<bool, 2 * kVariables> is_true_{};
  std::array<std::size_t, kVariables> level_of_{};
  std::array<Reason, kVariables> reason_of_{};
  /// The trail has the true literals in the order of their assignment, and `level_starts_` has the
  /// position of each guess in it.
  std::vector<Literal> trail_;
  std::vector<std::size_t> level_starts_;
  std::size_t propagated_ = 0;
  /// At a dead end, this is a clause whose literals are all false.
  Clause conflict_;

  /// A variable's activity measures how much it had to do with recent dead ends.
  std::array<double, kVariables> activity_{};
  double activity_step_ = 1;
  std::uint64_t guesses_ = 0;
  std::uint64_t dead_ends_ = 0;
  bool exhausted_ = false;
  Outcome outcome_;
};

}  // namespace sudoku::engine
