#include "logic/chains/chain_finder.hpp"

namespace sudoku::logic {

ChainFinder::ChainFinder(const CandidateGrid& puzzle, const Grid& solution,
                         std::function<void()> heartbeat)
    : puzzle_(&puzzle), solution_(&solution), heartbeat_(std::move(heartbeat)) {}

void ChainFinder::look_at(const Position& position) {
  board_ = Board(position);
  for (DigitIndex digit = 0; digit < kSide; ++digit) cells_[digit] = position.cells_for(digit);
  numbering_.reset();
  turned_.reset();
  turned_numbering_.reset();
}

const Numbering& ChainFinder::numbering() {
  return numbering_ ? *numbering_ : numbering_.emplace(board_);
}

void ChainFinder::turn_board() {
  if (!orientation_) orientation_.emplace(*puzzle_, *solution_);
  if (!turned_) turned_ = orientation_->turn(board_);
}

Effect ChainFinder::refute_by_trials() {
  std::vector<Candidate> victims;
  context_.trials.find_victims(board_, victims);
  Effect effect;
  for (const Candidate victim : victims)
    effect.removed[digit_index_of(victim)] |= Cells::of(cell_of(victim));
  return effect;
}

}  // namespace sudoku::logic
