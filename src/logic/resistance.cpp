#include "logic/resistance.hpp"

#include "logic/chains/trials.hpp"
#include "logic/singles_board.hpp"

namespace sudoku::logic {

int resistance_to_trials(const Grid& puzzle, const Grid& solution) {
  SinglesBoard board(candidates_of(puzzle), solution);
  Trials trials;
  std::optional<int> of_first_round;
  for (board.fill_in_all(); !board.is_full(); board.fill_in_all()) {
    const Position position = board.position();
    const Effect effect = trials.refute(Board(position));
    const auto victims = static_cast<int>(count_candidates(effect.removed));
    const int survivors =
        static_cast<int>(count_candidates(position.candidate_set()) - board.count_open()) - victims;
    if (!of_first_round) of_first_round = survivors - 2 * victims;
    if (victims == 0) return *of_first_round + survivors;
    board.apply(effect);
  }
  // A puzzle that singles alone solve has no trials to measure. It gets a fixed low value, so that
  // it ranks as easier than the puzzles that need trials.
  constexpr int kResistanceOfSingles = -300;
  return of_first_round.value_or(kResistanceOfSingles);
}

}  // namespace sudoku::logic
