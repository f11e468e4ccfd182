#include "engine/learning/learning_search.hpp"

#include <algorithm>
#include <utility>

namespace sudoku::engine {
namespace {

/// Each dead end adds this many times as much activity as the one before, so that old ones fade.
constexpr double kActivityGrowth = 1.05;
constexpr std::uint64_t kDeadEndsPerRestart = 100;
/// Beyond this many learned clauses, the longer half is forgotten.
constexpr std::size_t kMostLearned = 2000;

constexpr std::uint16_t holds(Cell cell, std::size_t digit) {
  return static_cast<std::uint16_t>(2 * (kSide * cell + digit - 1));
}
constexpr std::uint16_t negated(std::uint16_t literal) { return literal ^ 1U; }
constexpr std::size_t variable_of(std::uint16_t literal) { return literal / 2U; }

}  // namespace

LearningSearch::LearningSearch(const CandidateGrid& puzzle) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    Clause some_digit;
    for (Digit digit = 1; digit <= kSide; ++digit) {
      some_digit.push_back(holds(cell, digit));
      if (!contains(puzzle[cell], digit)) assign(negated(holds(cell, digit)), {});
    }
    add_clause(std::move(some_digit));
  }
  for (const auto& unit : kCellsOfUnit) {
    for (Digit digit = 1; digit <= kSide; ++digit) {
      Clause some_cell;
      for (const Cell cell : unit) some_cell.push_back(holds(cell, digit));
      add_clause(std::move(some_cell));
    }
  }
  rules_ = clauses_.size();
}

bool LearningSearch::resume(std::uint64_t limit, std::uint64_t dead_ends) {
  while (!exhausted_ && outcome_.count < limit) {
    if (dead_ends_ >= dead_ends) return false;
    if (propagate()) {
      if (!guess()) record_solution();
    } else if (level() == 0) {
      exhausted_ = true;
    } else {
      learn(analyse());
      if (++dead_ends_ % kDeadEndsPerRestart == 0) restart();
    }
  }
  return true;
}

void LearningSearch::assign(Literal literal, Reason reason) {
  is_true_[literal] = true;
  level_of_[variable_of(literal)] = level();
  reason_of_[variable_of(literal)] = reason;
  trail_.push_back(literal);
}

void LearningSearch::undo_to(std::size_t level) {
  if (level >= this->level()) return;
  for (; trail_.size() > level_starts_[level]; trail_.pop_back()) is_true_[trail_.back()] = false;
  level_starts_.resize(level);
  propagated_ = trail_.size();
}

std::size_t LearningSearch::add_clause(Clause clause) {
  watchers_[clause[0]].push_back(clauses_.size());
  watchers_[clause[1]].push_back(clauses_.size());
  clauses_.push_back(std::move(clause));
  return clauses_.size() - 1;
}

/// Returns false at a dead end, which `conflict_` then describes.
bool LearningSearch::propagate() {
  while (propagated_ < trail_.size()) {
    const Literal literal = trail_[propagated_++];
    if (literal % 2 == 0 && !exclude_rivals(literal)) return false;
    if (!visit_watchers(negated(literal))) return false;
  }
  return true;
}

/// Rules out the other digits of the cell, and the same digit in its peers.
bool LearningSearch::exclude_rivals(Literal holder) {
  const auto exclude = [&](Literal rival) {
    if (is_true(rival)) {
      conflict_ = {negated(holder), negated(rival)};
      return false;
    }
    if (!is_false(rival)) assign(negated(rival), {.rival = negated(holder)});
    return true;
  };
  const Cell cell = variable_of(holder) / kSide;
  const std::size_t digit = variable_of(holder) % kSide + 1;
  for (Digit other = 1; other <= kSide; ++other) {
    if (other != digit && !exclude(holds(cell, other))) return false;
  }
  return std::ranges::all_of(kPeersOfCell[cell],
                             [&](Cell peer) { return exclude(holds(peer, digit)); });
}

/// Visits the clauses that watch a literal that has become false. Each finds another literal to
/// watch, or else makes its last open one true. Returns false if one has none left.
bool LearningSearch::visit_watchers(Literal falsified) {
  bool alive = true;
  std::erase_if(watchers_[falsified], [&](std::size_t index) {
    if (!alive) return false;
    Clause& clause = clauses_[index];
    if (clause[0] == falsified) std::swap(clause[0], clause[1]);
    if (is_true(clause[0])) return false;
    const auto open = std::find_if(clause.begin() + 2, clause.end(),
                                   [&](Literal literal) { return !is_false(literal); });
    if (open != clause.end()) {
      std::swap(clause[1], *open);
      watchers_[clause[1]].push_back(index);
      return true;
    }
    alive = !is_false(clause[0]);
    if (alive) {
      assign(clause[0], {.clause = index});
    } else {
      conflict_ = clause;
    }
    return false;
  });
  return alive;
}

/// Returns the false literals that forced a variable's value.
std::span<const LearningSearch::Literal> LearningSearch::causes_of(Variable variable) const {
  const Reason& reason = reason_of_[variable];
  if (reason.clause == kNoClause) return {&reason.rival, 1};
  return std::span(clauses_[reason.clause]).subspan(1);
}

/// Returns the clause to learn from a dead end. It replaces the conflict's literals by their
/// causes, newest first, until only one is left that was assigned since the last guess. That one
/// comes first in the clause.
LearningSearch::Clause LearningSearch::analyse() {
  Clause learned(1);
  std::array<bool, kVariables> seen{};
  std::size_t at_last_level = 0;
  std::span<const Literal> causes = conflict_;
  for (auto newest = trail_.rbegin();; ++newest) {
    for (const Literal literal : causes) {
      const Variable variable = variable_of(literal);
      if (level_of_[variable] == 0 || std::exchange(seen[variable], true)) continue;
      activity_[variable] += activity_step_;
      if (level_of_[variable] == level()) {
        ++at_last_level;
      } else {
        learned.push_back(literal);
      }
    }
    while (!seen[variable_of(*newest)]) ++newest;
    if (--at_last_level == 0) {
      learned[0] = negated(*newest);
      activity_step_ *= kActivityGrowth;
      return learned;
    }
    causes = causes_of(variable_of(*newest));
  }
}

/// Adds the clause, goes back to the level at which it forces its first literal, and assigns that.
void LearningSearch::learn(Clause clause) {
  const Literal forced = clause[0];
  if (clause.size() == 1) {
    undo_to(0);
    assign(forced, {});
    return;
  }
  const auto level_of = [&](Literal literal) { return level_of_[variable_of(literal)]; };
  std::swap(clause[1], *std::ranges::max_element(clause.begin() + 1, clause.end(), {}, level_of));
  undo_to(level_of(clause[1]));
  assign(forced, {.clause = add_clause(std::move(clause))});
}

/// Takes back all guesses, so that the next ones go to the variables that are most active now. It
/// also forgets clauses if there are too many.
void LearningSearch::restart() {
  undo_to(0);
  for (double& activity : activity_) activity /= activity_step_;
  activity_step_ = 1;
  if (clauses_.size() < rules_ + kMostLearned) return;

  std::vector<Clause> clauses = std::exchange(clauses_, {});
  // The order has no ties, so that every standard library keeps the same clauses.
  std::ranges::sort(std::span(clauses).subspan(rules_), [](const Clause& a, const Clause& b) {
    return a.size() != b.size() ? a.size() < b.size() : a < b;
  });
  clauses.resize(rules_ + kMostLearned / 2);
  watchers_.fill({});
  for (Clause& clause : clauses) add_clause(std::move(clause));
}

/// Guesses that the most active open variable holds. Returns false if none is open.
bool LearningSearch::guess() {
  std::size_t best = kVariables;
  for (Variable variable = 0; variable < kVariables; ++variable) {
    if (is_true_[2 * variable] || is_true_[2 * variable + 1]) continue;
    if (best == kVariables || activity_[variable] > activity_[best]) best = variable;
  }
  if (best == kVariables) return false;
  ++guesses_;
  level_starts_.push_back(trail_.size());
  assign(static_cast<Literal>(2 * best), {});
  return true;
}

/// Stores the solution, and adds a clause that rules it out. The guesses lead to this solution
/// alone, so any other must deny one of them.
void LearningSearch::record_solution() {
  Grid& solution = outcome_.solutions[outcome_.count++];
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (Digit digit = 1; digit <= kSide; ++digit) {
      if (is_true(holds(cell, digit))) solution[cell] = digit;
    }
  }
  Clause another;
  for (const std::size_t start : level_starts_) another.push_back(negated(trail_[start]));
  std::ranges::reverse(another);
  exhausted_ = another.empty();
  if (exhausted_) return;
  learn(std::move(another));
  // If that clause were forgotten, the same solution could be found again.
  rules_ = clauses_.size();
}

}  // namespace sudoku::engine
