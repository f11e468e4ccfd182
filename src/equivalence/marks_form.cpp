#include "equivalence/marks_form.hpp"

#include <utility>
#include <vector>

#include "core/bits.hpp"

namespace sudoku::equivalence {
namespace {

using NineSets = std::array<DigitSet, kSide>;

/// For each digit and each row, the columns in which the digit is a candidate. The digits are kept
/// sorted by these sets, so that their names make no difference.
using Planes = std::array<NineSets, kSide>;

Planes transposed(const Planes& planes) {
  Planes turned{};
  for (std::size_t digit = 0; digit < kSide; ++digit) {
    for (std::size_t row = 0; row < kSide; ++row) {
      for (const std::size_t column : Bits(planes[digit][row]))
        turned[digit][column] |= set_of(row + 1);
    }
  }
  return turned;
}

/// Moves the row at `from` to `to`. If that starts a band, the rest of its band moves too.
Planes with_row_moved(Planes planes, std::size_t from, std::size_t to) {
  for (NineSets& rows : planes) {
    for (std::size_t i = 0; i < 3; ++i) std::swap(rows[to / 3 * 3 + i], rows[from / 3 * 3 + i]);
    std::swap(rows[to], rows[to / 3 * 3 + from % 3]);
  }
  std::ranges::sort(planes);
  return planes;
}

NineSets content_of(const Planes& planes, std::size_t row) {
  NineSets content;
  std::ranges::transform(planes, content.begin(), [&](const NineSets& rows) { return rows[row]; });
  return content;
}

/// Returns how often each digit is in the row. That does not depend on the order of the columns.
NineSets counts_of(const Planes& planes, std::size_t row) {
  NineSets counts = content_of(planes, row);
  for (DigitSet& set : counts) set = static_cast<DigitSet>(size_of(set));
  std::ranges::sort(counts);
  return counts;
}

/// Places the rows from the top down, and returns every way in which each has had the least rank.
std::vector<Planes> with_least_rows(std::vector<Planes> drafts, decltype(content_of) rank_of) {
  for (std::size_t row = 0; row < kSide; ++row) {
    NineSets least{kAllDigits + 1};
    for (const Planes& draft : std::exchange(drafts, {})) {
      for (std::size_t from = row; from < (row % 3 == 0 ? kSide : row / 3 * 3 + 3); ++from) {
        const Planes next = with_row_moved(draft, from, row);
        const NineSets rank = rank_of(next, row);
        if (rank < least) drafts.clear();
        if (rank <= least) drafts.push_back(next);
        least = std::min(least, rank);
      }
    }
    std::ranges::sort(drafts);
    drafts.erase(std::ranges::unique(drafts).begin(), drafts.end());
  }
  return drafts;
}

}  // namespace

/// The lines of one direction are ordered by their counts, which seldom leaves a choice. Those of
/// the other direction then settle what is left.
CandidateGrid form_of_marks(const CandidateGrid& marks) {
  Planes planes{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (const std::size_t digit : Bits(marks[cell]))
      planes[digit][row_of(cell)] |= set_of(column_of(cell) + 1);
  }
  std::vector<Planes> drafts = with_least_rows({planes, transposed(planes)}, counts_of);
  std::ranges::transform(drafts, drafts.begin(), transposed);
  planes = with_least_rows(std::move(drafts), content_of).front();

  CandidateGrid form{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (Digit digit = 1; digit <= kSide; ++digit) {
      if (contains(planes[digit - 1U][row_of(cell)], column_of(cell) + 1))
        form[cell] |= set_of(digit);
    }
  }
  return form;
}

}  // namespace sudoku::equivalence
