#pragma once

#include "logic/chains/chain_finder.hpp"
#include "logic/rating.hpp"
#include "logic/singles_board.hpp"

namespace sudoku::logic {

/// Tries the techniques in Sudoku Explainer's order, for the positions of one puzzle.
class Ladder {
 public:
  enum class Detail : std::uint8_t {
    /// The caller fills in the singles, and wants nothing but the hardest step.
    kRating,
    kRounds,
    kSteps,
  };

  Ladder(const CandidateGrid& puzzle, const Grid& solution, Detail detail, const Question& question)
      : puzzle_(&puzzle), solution_(&solution), detail_(detail), question_(&question) {}

  /// What the first technique that finds anything finds. If it would score enough to answer the
  /// question, that is a rating that is not exact, with no effect.
  Findings climb(const Position& position, Score reached);
  /// Whether dynamic chains on singles are enough to finish.
  bool can_finish_by_trials(SinglesBoard board);

 private:
  bool is_beyond_question(Rating least, Findings& findings) const;
  bool try_patterns(const Position& position, Score reached, Findings& findings) const;
  bool try_chains(const Position& position, Score reached, Findings& findings);
  bool try_rare_techniques(const Position& position, Score reached, Findings& findings);
  template <class Find>
  bool try_chain(Scale scale, Score reached, Findings& findings, const Find& find) const;
  ChainFinder& chains_in(const Position& position);

  const CandidateGrid* puzzle_;
  const Grid* solution_;
  Detail detail_;
  const Question* question_;
  std::unique_ptr<ChainFinder> chains_;
};

}  // namespace sudoku::logic
