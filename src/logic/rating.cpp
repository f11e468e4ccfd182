#include "logic/rating.hpp"

#include "logic/walk.hpp"

namespace sudoku::logic {

Level level_of(Score score) {
  constexpr std::array<Score, 4> kLevelEnds{15, 25, 50, 100};
  return static_cast<Level>(std::ranges::upper_bound(kLevelEnds, score) - kLevelEnds.begin());
}

std::string score_name(Score score) {
  return std::to_string(score / 10) + '.' + std::to_string(score % 10);
}

Rating rate(const CandidateGrid& puzzle, const Grid& solution, const Question& question) {
  SinglesBoard board(puzzle, solution);
  // Each last cell completes a unit, so only a puzzle this full can be solved by them alone.
  if (board.count_open() <= kUnits) {
    Walk walk(puzzle, solution, Ladder::Detail::kRounds, question);
    while (!walk.is_over()) walk.take_round();
    return walk.hardest();
  }
  Question asked = question;
  Ladder ladder(puzzle, solution, Ladder::Detail::kRating, asked);
  // The ladder is to stop at the first score at which trials may be enough.
  asked.settled_from = std::min(question.settled_from, question.alike_from);
  Rating hardest;
  while (true) {
    hardest = board.fill_in(hardest);
    if (board.is_full()) return hardest;
    const Position position = board.position();
    const Findings findings = ladder.climb(position, hardest.score);
    const Rating rating = findings.rating();
    if (!rating.is_exact) {
      if (rating.score >= question.settled_from || ladder.can_finish_by_trials(board))
        return rating;
      asked.settled_from = question.settled_from;
      continue;
    }
    if (rating.score > hardest.score) hardest = rating;
    if (hardest.score >= question.settled_from) return {.score = hardest.score, .is_exact = false};
    board.apply(findings.effect());
  }
}

Opening rate_opening(const CandidateGrid& puzzle, const Grid& solution, const Question& question) {
  Opening opening;
  for (Walk walk(puzzle, solution, Ladder::Detail::kRounds, question); !walk.is_over();) {
    const bool places_digit = walk.take_round().effect().placed != CandidateSet{};
    opening.pearl = walk.hardest().score;
    if (opening.diamond == 0) opening.diamond = opening.pearl;
    if (places_digit) break;
  }
  return opening;
}

std::uint64_t effort_for(const CandidateGrid& puzzle, const Grid& solution,
                         const Question& question) {
  constexpr std::uint64_t kPrecision = 1000;
  std::uint64_t effort = 0;
  for (Walk walk(puzzle, solution, Ladder::Detail::kRounds, question); !walk.is_over();) {
    const std::size_t open = walk.position().open().size();
    const Findings findings = walk.take_round();
    Cells changed;
    for (DigitIndex digit = 0; digit < kSide; ++digit)
      changed |= findings.effect().placed[digit] | findings.effect().removed[digit];
    // A round of chains takes all up to the hardest so far, whichever proof comes first.
    const bool is_of_chains = findings.rating().score >= kOneDigitCycle.score;
    const Score score = is_of_chains ? walk.hardest().score : findings.rating().score;
    effort += kPrecision * score * open / changed.size();
  }
  return effort / kPrecision;
}

}  // namespace sudoku::logic
