#include "logic/chains/orientation.hpp"

#include "equivalence/minlex.hpp"

namespace sudoku::logic {

Orientation::Orientation(const CandidateGrid& puzzle, const Grid& solution) {
  // Pencil marks have no minlex form, but their solution has.
  const equivalence::Transformation turn = equivalence::Minlex().transformation_for(
      has_pencil_marks(puzzle) ? solution : givens_of(puzzle));
  transposes_ = turn.transposes;
  const auto cells = turn.origins();
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (DigitIndex digit = 0; digit < kSide; ++digit) {
      const Candidate image = candidate_at(cell, turn.digits[digit + 1] - 1U);
      origins_[image] = candidate_at(cells[cell], digit);
      images_[origins_[image]] = image;
    }
  }
}

Board Orientation::turn(const Board& board) const {
  Board turned;
  for (Need cell = 0; cell < kCells; ++cell) {
    for (const Candidate candidate : board.members(cell)) turned.add(images_[candidate]);
  }
  return turned;
}

Need Orientation::turn_back(Need need) const {
  const NeedKind kind = kind_of(need);
  const bool is_swapped = transposes_ && (kind == kOfRow || kind == kOfColumn);
  return kSeats[origins_[kMembers[need][0]]][is_swapped ? kOfRow + kOfColumn - kind : kind].need;
}

Proof Orientation::turn_back(Proof proof) const {
  for (Need& need : proof.needs) need = turn_back(need);
  for (Chain& chain : proof.branches) {
    for (Inference& inference : chain) {
      inference.statement = turn_back(inference.statement);
      if (inference.need) inference.need = turn_back(*inference.need);
      if (inference.inner) inference.inner = std::make_shared<Proof>(turn_back(*inference.inner));
    }
  }
  std::ranges::sort(proof.branches, {}, [](const Chain& chain) {
    return std::pair(chain[0].statement.candidate, !chain[0].statement.is_on);
  });
  return proof;
}

}  // namespace sudoku::logic
