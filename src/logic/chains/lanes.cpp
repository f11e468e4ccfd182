#include "logic/chains/lanes.hpp"

namespace sudoku::logic {

Numbering::Numbering(const Board& board) {
  candidates_.reserve(Lanes::kCount);
  for (Need cell = 0; cell < kCells; ++cell) {
    for (const Candidate candidate : board.members(cell)) {
      numbers_[candidate] = static_cast<std::uint16_t>(candidates_.size());
      candidates_.push_back(candidate);
    }
  }
  rivals_.reserve(passes() * candidates_.size());
  for (std::size_t pass = 0; pass < passes(); ++pass) {
    std::array<Lanes, kNeeds> members{};
    for (const Candidate candidate : candidates_) {
      const Lanes lane = alone(candidate, pass);
      for (const Seat seat : kSeats[candidate]) members[seat.need] |= lane;
    }
    for (const Candidate candidate : candidates_) {
      Lanes rivals;
      for (const Seat seat : kSeats[candidate]) rivals |= members[seat.need];
      rivals_.push_back(rivals - alone(candidate, pass));
    }
  }
}

}  // namespace sudoku::logic
