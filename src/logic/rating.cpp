#include "logic/rating.hpp"

#include "logic/walk.hpp"

namespace sudoku::logic {

Rating rate(const CandidateGrid& puzzle, const Grid& solution, Precision precision,
            const Heartbeat& heartbeat) {
  SinglesBoard board(puzzle, solution);
  // `SinglesBoard` cannot tell that last cells alone solve a puzzle. Each last cell completes a
  // unit, so that is possible only with this few open cells, and such a puzzle takes a plain walk.
  if (board.count_open() <= kUnits) {
    Walk walk(puzzle, solution, Ladder::Detail::kRounds, heartbeat);
    while (!walk.is_over()) walk.take_round();
    return walk.hardest();
  }

  Ladder ladder(puzzle, solution, Ladder::Detail::kRating, heartbeat);
  ladder.stop_at(std::min(precision.settled_from, precision.alike_from));
  Rating hardest;
  while (true) {
    hardest = board.fill_in(hardest);
    if (board.is_full()) return hardest;
    const Round round = ladder.climb(board.position(), hardest.score);
    if (!round.rating.is_exact) {
      // The score is in one of the caller's two ranges. Trials tell quickly if it is in the lower.
      if (round.rating.score >= precision.settled_from || ladder.can_finish_by_trials(board))
        return round.rating;
      ladder.stop_at(precision.settled_from);
      continue;
    }
    if (round.rating.score > hardest.score) hardest = round.rating;
    if (hardest.score >= precision.settled_from) return Rating::at_least(hardest.score);
    board.apply(round.effect);
  }
}

}  // namespace sudoku::logic
