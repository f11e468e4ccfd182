// If a unit has a digit only where a second unit crosses it, the digit is nowhere else in the
// second unit. That is called pointing if the first unit is a box, and claiming if it is a line.
#include "logic/model/findings.hpp"

namespace sudoku::logic {
namespace {

/// For each set of places in a line, this has a bit for each triad that holds any of them.
constexpr auto kThirds = [] {
  std::array<std::uint8_t, kAllDigits + 1> thirds{};
  for (unsigned places = 0; places <= kAllDigits; ++places) {
    for (const std::size_t place : Bits(places))
      thirds[places] |= static_cast<std::uint8_t>(1U << place / 3);
  }
  return thirds;
}();

/// `kLocksOfBand` is indexed by the nine triads of a band, with a bit for each that has some digit.
/// It tells whether a box points or a line claims, in a way that removes something.
constexpr std::uint8_t kPoints = 1;
constexpr std::uint8_t kClaims = 2;
constexpr auto kLocksOfBand = [] {
  std::array<std::uint8_t, kAllDigits + 1> locks{};
  for (unsigned triads = 0; triads <= kAllDigits; ++triads) {
    for (const std::size_t triad : Bits(triads)) {
      const bool is_alone_in_box = (triads & 0111U << triad % 3) == 1U << triad;
      const bool is_alone_in_line = (triads & 7U << triad / 3 * 3) == 1U << triad;
      if (is_alone_in_box != is_alone_in_line) locks[triads] |= is_alone_in_box ? kPoints : kClaims;
    }
  }
  return locks;
}();

DigitSet digits_with_locks(const Position& position, std::uint8_t kind) {
  unsigned digits = 0;
  for (DigitIndex digit = 0; digit < kSide; ++digit) {
    const auto thirds = [&](Unit line) { return unsigned{kThirds[position.places(line, digit)]}; };
    unsigned locks = 0;
    for (Unit line = 0; line < kFirstBox; line += 3)
      locks |= kLocksOfBand[thirds(line) | thirds(line + 1) << 3 | thirds(line + 2) << 6];
    digits |= unsigned{(locks & kind) != 0} << digit;
  }
  return static_cast<DigitSet>(digits);
}

/// Calls `visit(lock, excluded)` for each locked digit that has other cells, `excluded`, in its
/// cover.
template <class Visit>
void for_each_lock(const Position& position, bool from_boxes, const Visit& visit) {
  const DigitSet digits = digits_with_locks(position, from_boxes ? kPoints : kClaims);
  if (digits == 0) return;
  for (Unit base = from_boxes ? kFirstBox : 0; base < (from_boxes ? kUnits : kFirstBox); ++base) {
    unsigned confined = 0;
    for (const DigitIndex digit : Bits(digits)) {
      confined |= unsigned{(kConfinement[position.places(base, digit)] & (from_boxes ? 3 : 1)) != 0}
                  << digit;
    }
    for (const DigitIndex digit : Bits(confined)) {
      const DigitSet places = position.places(base, digit);
      const Cell cell = kCellsOfUnit[base][*Bits(places)];
      const Unit cover = units_of(cell)[from_boxes ? kConfinement[places] - 1U : 2U];
      const Cells excluded = (position.cells_for(digit) & kInUnit[cover]) - kInUnit[base];
      if (excluded.any()) visit(LockedDigit{digit, base, cover}, excluded);
    }
  }
}

void find_removals(const Position& position, bool from_boxes, Findings& findings) {
  for_each_lock(position, from_boxes, [&](const LockedDigit& lock, Cells excluded) {
    findings.add(Effect::removing(excluded, bit(lock.digit)), [&] {
      return Argument{lock,
                      candidates_in(kInUnit[lock.base] - kInUnit[lock.cover], bit(lock.digit))};
    });
  });
}

/// Finds the locked digits whose removals leave a hidden single at once. As in Sudoku Explainer,
/// the single must be in a unit of the same kind as the lock's base.
void find_singles(const Position& position, bool from_boxes, Findings& findings) {
  for_each_lock(position, from_boxes, [&](const LockedDigit& lock, Cells excluded) {
    for (const Cell cell : excluded) {
      const Unit unit = units_of(cell)[lock.base / kSide];
      const Cells left = (position.cells_for(lock.digit) & kInUnit[unit]) - excluded;
      if (!left.has_one()) continue;
      findings.add(Effect::placing(left.first(), lock.digit), [&] {
        return Argument{LockedDigit{lock.digit, lock.base, lock.cover, unit},
                        candidates_in((kInUnit[lock.base] | kInUnit[unit]) - kInUnit[lock.cover],
                                      bit(lock.digit))};
      });
    }
  });
}

}  // namespace

void direct_pointing(const Position& position, Findings& findings) {
  find_singles(position, true, findings);
}
void direct_claiming(const Position& position, Findings& findings) {
  find_singles(position, false, findings);
}
void pointing(const Position& position, Findings& findings) {
  find_removals(position, true, findings);
}
void claiming(const Position& position, Findings& findings) {
  find_removals(position, false, findings);
}

}  // namespace sudoku::logic
