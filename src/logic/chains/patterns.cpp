#include "logic/chains/patterns.hpp"

namespace sudoku::logic {
namespace {

using Victims = std::vector<PatternVictim>;

/// The members of `bases` lie in as many needs of `cover_kind` as there are bases, and so must fill
/// them. This adds the other members of those needs to the victims.
void clear_covers(const Board& board, std::array<Need, 2> bases, std::size_t cover_kind,
                  Victims& victims) {
  const NeedKind base_kind = kind_of(bases[0]);
  for (const Candidate member : board.members(bases[0])) {
    for (const Candidate other : board.others(kSeats[member][cover_kind])) {
      const Need need = kSeats[other][base_kind].need;
      if (need != bases[0] && need != bases[1]) victims.push_back({other, bases});
    }
    if (bases[0] == bases[1]) return;
  }
}

void find_locked_candidates(const Board& board, Candidate lost, Victims& victims) {
  for (const NeedKind kind : {kOfBox, kOfRow, kOfColumn}) {
    const Need need = kSeats[lost][kind].need;
    const std::uint8_t confinement = kConfinement[board.places(need)];
    if (confinement == kInOneThird)
      clear_covers(board, {need, need}, kind == kOfBox ? kOfRow : kOfBox, victims);
    if (confinement == kInEveryThird && kind == kOfBox)
      clear_covers(board, {need, need}, kOfColumn, victims);
  }
}

/// Looks among nine needs, `stride` apart, for another with the same two places as `need`.
void find_equal_need(const Board& board, Need need, std::size_t first, std::size_t stride,
                     std::size_t cover_kind, Victims& victims) {
  if (board.size(need) != 2) return;
  for (std::size_t i = 0; i < kSide; ++i) {
    const auto other = static_cast<Need>(first + i * stride);
    if (board.places(other) == board.places(need) && other != need)
      clear_covers(board, {need, other}, cover_kind, victims);
  }
}

void find_hidden_pairs(const Board& board, Candidate lost, Victims& victims) {
  for (const NeedKind kind : {kOfBox, kOfColumn, kOfRow}) {
    const Need need = kSeats[lost][kind].need;
    find_equal_need(board, need, need - digit_needed(need), 1, kOfCell, victims);
  }
}

void find_naked_pairs(const Board& board, Candidate lost, Victims& victims) {
  const Need cell = kSeats[lost][kOfCell].need;
  if (board.size(cell) != 2) return;
  for (const NeedKind kind : {kOfBox, kOfColumn, kOfRow}) {
    for (const Need other : kCellsOfUnit[unit_of(kSeats[lost][kind].need)]) {
      if (board.places(other) == board.places(cell) && other != cell)
        clear_covers(board, {cell, other}, kind, victims);
    }
  }
}

void find_x_wings(const Board& board, Candidate lost, Victims& victims) {
  for (const NeedKind kind : {kOfColumn, kOfRow}) {
    find_equal_need(board, kSeats[lost][kind].need, kind * kCells + digit_index_of(lost), kSide,
                    kind == kOfRow ? kOfColumn : kOfRow, victims);
  }
}

}  // namespace

constexpr std::array<Pattern, 4> kInnerPatterns{{{"locked candidates", find_locked_candidates},
                                                 {"hidden pair", find_hidden_pairs},
                                                 {"naked pair", find_naked_pairs},
                                                 {"X-wing", find_x_wings}}};

}  // namespace sudoku::logic
