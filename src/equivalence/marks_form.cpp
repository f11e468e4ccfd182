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

/// Tries each row of each arrangement at the top, and keeps all the results whose first row has the
/// least key. It then does the same for the second row, and so on.
std::vector<Planes> with_least_rows(std::vector<Planes> arrangements, decltype(content_of) key_of) {
  for (std::size_t row = 0; row < kSide; ++row) {
    NineSets least{kAllDigits + 1};
    for (const Planes& arrangement : std::exchange(arrangements, {})) {
      for (std::size_t from = row; from < (row % 3 == 0 ? kSide : row / 3 * 3 + 3); ++from) {
        const Planes next = with_row_moved(arrangement, from, row);
        const NineSets key = key_of(next, row);
        if (key < least) arrangements.clear();
        if (key <= least) arrangements.push_back(next);
        least = std::min(least, key);
      }
    }
    std::ranges::sort(arrangements);
    arrangements.erase(std::ranges::unique(arrangements).begin(), arrangements.end());
  }
  return arrangements;
}

}  // namespace

/// The columns are ordered by their counts, which seldom leaves a choice, and then the rows by
/// their content. Every tie is followed up, so the result does not depend on how the marks were
/// turned. Marks with equal counts in all lines keep some 20,000 arrangements, and take about 20
/// ms.
CandidateGrid form_of_marks(const CandidateGrid& marks) {
  Planes planes{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (const std::size_t digit : Bits(marks[cell]))
      planes[digit][row_of(cell)] |= set_of(column_of(cell) + 1);
  }
  std::vector<Planes> arrangements = with_least_rows({planes, transposed(planes)}, counts_of);
  std::ranges::transform(arrangements, arrangements.begin(), transposed);
  planes = with_least_rows(std::move(arrangements), content_of).front();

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
