// Tests each technique in a position where it applies, and in one where it nearly does.
#include "logic/model/techniques.hpp"

#include "logic/chains/chain_finder.hpp"
#include "logic/model/findings.hpp"
#include "logic/rating.hpp"
#include "logic/steps.hpp"
#include "output/phrases.hpp"
#include "output/step_wording.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/puzzles.hpp"

namespace sudoku::logic {
namespace {

using test::holds;
using test::split;

/// Runs a search as its row of the table has it run.
template <class Search>
Round round_of(Search* search, const Position& position) {
  const Technique& row =
      *std::ranges::find(kTechniques, decltype(Technique::search)(search), &Technique::search);
  Round round;
  if constexpr (std::is_same_v<Search, PatternSearch>) {
    Findings findings(position, {row.score, &row}, true, round);
    search(position, findings);
  } else {
    // The chain finder needs a solution, and any one of the position's will do.
    CandidateGrid puzzle;
    for (Cell cell = 0; cell < kCells; ++cell) puzzle[cell] = position.candidates(cell);
    const engine::Outcome outcome = test::Rig().measure(puzzle, {.limit = 1, .keep = 1}).first;
    REQUIRE(outcome.count == 1);
    const Grid& solution = outcome.solutions[0];
    ChainFinder finder(puzzle, solution, {});
    finder.look_at(position);
    ChainFindings findings(row, 0, 0, true);
    search(finder, findings);
    if (findings.any()) round = findings.take_round();
  }
  return round;
}

Cells cells_named(std::string_view names) {
  Cells cells;
  for (const std::string& name : split(names, ' ')) {
    cells |= Cells::of(cell_at(std::size_t(name[1] - '1'), std::size_t(name[3] - '1')));
  }
  return cells;
}

/// A position made from the empty grid by taking candidates out.
class Sketch {
 public:
  /// These cells have only these digits.
  Sketch& only(std::string_view cells, std::string_view digits) {
    for (const Cell cell : cells_named(cells)) {
      for (DigitIndex digit = 0; digit < kSide; ++digit) {
        if (!holds(digits, digits_name(bit(digit)))) position_.remove(cell, digit);
      }
    }
    return *this;
  }
  /// In the unit, these digits have only these cells.
  Sketch& confine(std::string_view digits, Unit unit, std::string_view cells) {
    for (const Cell cell : kInUnit[unit] - cells_named(cells)) {
      for (const char digit : digits) position_.remove(cell, DigitIndex(digit - '1'));
    }
    return *this;
  }
  Sketch& fill_first_row(std::size_t cells) {
    for (Cell cell = 0; cell < cells; ++cell) position_.place(cell, cell);
    return *this;
  }

  /// Returns the search's score and all that it concludes, or "nothing".
  template <class Search>
  std::string result_of(Search* search) const {
    const Round round = round_of(search, position_);
    if (!round.any()) return "nothing";
    return output::score_name(round.rating.score) + ", so " + output::conclusions_of(round.effect) +
           '.';
  }

 private:
  Position position_{candidates_of(Grid{})};
};

constexpr Unit row(std::size_t number) { return number - 1; }
constexpr Unit column(std::size_t number) { return kFirstColumn + number - 1; }
constexpr Unit box(std::size_t number) { return kFirstBox + number - 1; }

/// The digit 1 in the first `size` of rows 1, 4, 7 and 2, confined to as many columns.
Sketch fish(std::size_t size, bool has_fin) {
  Sketch sketch;
  for (const char line : std::string_view("1472").substr(0, size)) {
    std::string cells = has_fin && line == '1' ? "r1c9 " : "";
    for (const char crossing : std::string_view("1472").substr(0, size)) {
      cells += std::string{'r', line, 'c', crossing, ' '};
    }
    sketch.confine("1", row(std::size_t(line - '0')), cells);
  }
  return sketch;
}

/// The position in a generated puzzle at which a technique first comes up.
Position position_needing(std::string_view technique) {
  static const std::vector<SolvedPuzzle> kAttempts = test::minimal_puzzles(400, 50);
  for (const auto& [puzzle, solution] : kAttempts) {
    if (rate(candidates_of(puzzle), solution).technique->name != technique) continue;
    Position position(candidates_of(puzzle));
    for (const Step& step : route_to_solution(candidates_of(puzzle), solution).steps) {
      if (step.rating.technique->name == technique) return position;
      step.effect.apply_to(position);
    }
  }
  throw std::runtime_error("no such puzzle");
}

/// Returns whether the three cells can take these digits without emptying a cell that sees them
/// all.
bool is_possible(const Position& position, Cells excluders, std::array<Cell, 3> cells,
                 std::array<DigitIndex, 3> digits) {
  for (std::size_t i = 0; i < 3; ++i) {
    if (digits[i] == digits[(i + 1) % 3] && kSeenBy[cells[i]].has(cells[(i + 1) % 3])) return false;
  }
  const DigitSet taken = bit(digits[0]) | bit(digits[1]) | bit(digits[2]);
  bool empties_one = false;
  for (const Cell cell : excluders) empties_one |= without(position.candidates(cell), taken) == 0;
  return !empties_one;
}

/// Adds what three cells lose to aligned exclusion, by trying every combination of their digits.
void add_exclusions(const Position& position, std::array<Cell, 3> cells, CandidateSet& removed) {
  const auto [a, b, c] = cells;
  const Cells small = position.cells_with(2) | position.cells_with(3);
  const Cells all = Cells::of(a) | Cells::of(b) | Cells::of(c);
  const Cells excluders = small & seen_by_all(all);
  // Sudoku Explainer starts from a cell with few candidates that sees another of the three.
  if (excluders.size() < 2 || !(all & small & (kSeenBy[a] | kSeenBy[b] | kSeenBy[c])).any()) return;
  std::array left{position.candidates(a), position.candidates(b), position.candidates(c)};
  for (const DigitIndex x : Bits(position.candidates(a))) {
    for (const DigitIndex y : Bits(position.candidates(b))) {
      for (const DigitIndex z : Bits(position.candidates(c))) {
        if (is_possible(position, excluders, cells, {x, y, z}))
          left = {without(left[0], bit(x)), without(left[1], bit(y)), without(left[2], bit(z))};
      }
    }
  }
  for (std::size_t i = 0; i < 3; ++i) {
    for (const DigitIndex digit : Bits(left[i])) removed[digit] |= Cells::of(cells[i]);
  }
}

CandidateSet exclusions_of_all_triplets(const Position& position) {
  CandidateSet removed{};
  for (Cells first = position.open(); first.any(); ++first) {
    for (Cells second = first.rest(); second.any(); ++second) {
      for (const Cell third : second.rest())
        add_exclusions(position, {*first, *second, third}, removed);
    }
  }
  return removed;
}

}  // namespace

TEST_CASE("singles", "[logic]") {
  CHECK(Sketch().fill_first_row(8).result_of(last_cell) == "1.0, so r1c9 is 9.");
  CHECK(Sketch().fill_first_row(7).result_of(last_cell) == "nothing");
  CHECK(Sketch().confine("5", box(5), "r4c4").result_of(hidden_single_in_box) ==
        "1.2, so r4c4 is 5.");
  CHECK(Sketch().confine("5", box(5), "r4c4 r5c5").result_of(hidden_single_in_box) == "nothing");
  CHECK(Sketch().confine("5", column(2), "r7c2").result_of(hidden_single_in_line) ==
        "1.5, so r7c2 is 5.");
  CHECK(Sketch().confine("5", column(2), "r7c2 r1c2").result_of(hidden_single_in_line) ==
        "nothing");
  CHECK(Sketch().only("r2c3", "8").result_of(naked_single) == "2.3, so r2c3 is 8.");
  CHECK(Sketch().only("r2c3", "89").result_of(naked_single) == "nothing");
}

TEST_CASE("intersections", "[logic]") {
  Sketch points = Sketch().confine("1", box(1), "r1c1 r1c2");
  CHECK(points.result_of(pointing) == "2.6, so r1c4, r1c5, r1c6, r1c7, r1c8 and r1c9 cannot be 1.");
  CHECK(Sketch().confine("1", box(1), "r1c1 r1c2 r2c2").result_of(pointing) == "nothing");
  CHECK(points.confine("1", box(2), "r1c4 r2c5 r3c6").result_of(direct_pointing) == "nothing");
  CHECK(points.confine("1", box(2), "r1c4 r2c5").result_of(direct_pointing) ==
        "1.7, so r2c5 is 1.");

  Sketch claims = Sketch().confine("1", row(1), "r1c1 r1c2");
  CHECK(claims.result_of(claiming) == "2.8, so r2c1, r2c2, r2c3, r3c1, r3c2 and r3c3 cannot be 1.");
  CHECK(Sketch().confine("1", row(1), "r1c1 r1c4").result_of(claiming) == "nothing");
  CHECK(claims.confine("1", row(2), "r2c3 r2c4 r2c9").result_of(direct_claiming) == "nothing");
  CHECK(claims.confine("1", row(2), "r2c3 r2c9").result_of(direct_claiming) ==
        "1.9, so r2c9 is 1.");
}

TEST_CASE("naked subsets", "[logic]") {
  CHECK(Sketch().only("r1c1 r1c4", "12").result_of(naked_pair) ==
        "3.0, so r1c2, r1c3, r1c5, r1c6, r1c7, r1c8 and r1c9 cannot be 1 or 2.");
  CHECK(Sketch().only("r1c1", "12").only("r1c4", "123").result_of(naked_pair) == "nothing");
  CHECK(Sketch().only("r1c1", "12").only("r1c4", "23").only("r1c7", "13").result_of(naked_triple) ==
        "3.6, so r1c2, r1c3, r1c5, r1c6, r1c8 and r1c9 cannot be 1, 2 or 3.");
  CHECK(Sketch().only("r1c1", "12").only("r1c4", "23").only("r1c7", "14").result_of(naked_triple) ==
        "nothing");
  CHECK(Sketch().only("r1c1 r1c2 r1c4 r1c7", "1234").result_of(naked_quad) ==
        "5.0, so r1c3, r1c5, r1c6, r1c8 and r1c9 cannot be 1, 2, 3 or 4.");
  CHECK(Sketch().only("r1c1 r1c2 r1c4 r2c7", "1234").result_of(naked_quad) == "nothing");
}

TEST_CASE("hidden subsets", "[logic]") {
  Sketch pair = Sketch().confine("12", row(1), "r1c1 r1c4");
  CHECK(pair.result_of(hidden_pair) == "3.4, so r1c1 and r1c4 cannot be 3, 4, 5, 6, 7, 8 or 9.");
  CHECK(Sketch().confine("12", row(1), "r1c1 r1c4 r1c7").result_of(hidden_pair) == "nothing");
  CHECK(pair.confine("9", row(1), "r1c1 r1c8 r1c9").result_of(direct_hidden_pair) == "nothing");
  CHECK(pair.confine("9", row(1), "r1c1 r1c9").result_of(direct_hidden_pair) ==
        "2.0, so r1c9 is 9.");

  Sketch triple = Sketch().confine("123", row(1), "r1c1 r1c4 r1c7");
  CHECK(triple.result_of(hidden_triple) ==
        "4.0, so r1c1, r1c4 and r1c7 cannot be 4, 5, 6, 7, 8 or 9.");
  CHECK(Sketch().confine("123", row(1), "r1c1 r1c2 r1c4 r1c7").result_of(hidden_triple) ==
        "nothing");
  CHECK(triple.confine("9", row(1), "r1c1 r1c8 r1c9").result_of(direct_hidden_triple) == "nothing");
  CHECK(triple.confine("9", row(1), "r1c1 r1c9").result_of(direct_hidden_triple) ==
        "2.5, so r1c9 is 9.");

  CHECK(Sketch().confine("1234", row(1), "r1c1 r1c2 r1c4 r1c7").result_of(hidden_quad) ==
        "5.4, so r1c1, r1c2, r1c4 and r1c7 cannot be 5, 6, 7, 8 or 9.");
  CHECK(Sketch().confine("1234", row(1), "r1c1 r1c2 r1c4 r1c7 r1c8").result_of(hidden_quad) ==
        "nothing");
}

TEST_CASE("fish", "[logic]") {
  CHECK(fish(2, false).result_of(x_wing).starts_with("3.2, so r2c1, r2c4, r3c1, r3c4, r5c1"));
  CHECK(fish(2, true).result_of(x_wing) == "nothing");
  CHECK(fish(3, false).result_of(swordfish).starts_with("3.8, so r2c1, r2c4, r2c7, r3c1"));
  CHECK(fish(3, true).result_of(swordfish) == "nothing");
  CHECK(fish(4, false).result_of(jellyfish).starts_with("5.2, so r3c1, r3c2, r3c4, r3c7, r5c1"));
  CHECK(fish(4, true).result_of(jellyfish) == "nothing");
}

TEST_CASE("wings", "[logic]") {
  CHECK(Sketch().only("r1c1", "12").only("r1c5", "13").only("r5c1", "23").result_of(xy_wing) ==
        "4.2, so r5c5 cannot be 3.");
  CHECK(Sketch().only("r1c1", "12").only("r1c5", "13").only("r5c2", "23").result_of(xy_wing) ==
        "nothing");
  CHECK(Sketch().only("r1c1", "123").only("r1c5", "13").only("r2c2", "23").result_of(xyz_wing) ==
        "4.4, so r1c2 and r1c3 cannot be 3.");
  CHECK(Sketch().only("r1c1", "123").only("r1c5", "13").only("r5c1", "23").result_of(xyz_wing) ==
        "nothing");
}

TEST_CASE("unique rectangles and loops", "[logic]") {
  const auto floor = [] { return Sketch().only("r1c1 r2c1", "12"); };
  CHECK(floor().only("r1c4", "12").result_of(unique_loop) == "4.5, so r2c4 cannot be 1 or 2.");
  CHECK(Sketch().only("r1c1 r4c1 r1c4", "12").result_of(unique_loop) == "nothing");  // four boxes
  CHECK(holds(floor().only("r1c4 r2c4", "123").result_of(unique_loop), "r9c4 cannot be 3."));
  CHECK(floor().only("r1c4", "123").only("r2c4", "124").result_of(unique_loop) == "nothing");
  CHECK(floor().only("r1c4", "123").only("r2c4", "124").only("r9c4", "34").result_of(unique_loop) ==
        "4.6, so r3c4, r4c4, r5c4, r6c4, r7c4 and r8c4 cannot be 3 or 4.");
  CHECK(floor().confine("1", column(4), "r1c4 r2c4").result_of(unique_loop) ==
        "4.5, so r1c4 and r2c4 cannot be 2.");
  CHECK(floor().only("r1c4 r3c4 r2c7", "12").result_of(unique_loop).starts_with("4.5"));
}

TEST_CASE("the bivalue universal grave", "[logic]") {
  Position grave = position_needing("bivalue universal grave");
  CHECK(round_of(bivalue_universal_grave, grave).rating.score == 56);
  // Without one candidate of a pair, the pattern is broken.
  const Cell pair = grave.cells_with(2).first();
  grave.remove(pair, *Bits(grave.candidates(pair)));
  CHECK(round_of(bivalue_universal_grave, grave).rating.score == 0);
}

TEST_CASE("chains", "[logic]") {
  const auto skyscraper = [](std::string_view second) {
    return Sketch().confine("1", column(1), "r1c1 r5c1").confine("1", column(5), second);
  };
  CHECK(skyscraper("r2c5 r5c5").result_of(static_chain) ==
        "6.6, so r1c4, r1c6, r2c2 and r2c3 cannot be 1.");
  CHECK(skyscraper("r2c5 r5c5 r9c5").result_of(static_chain) == "nothing");
  const auto pairs = [] {
    return Sketch().only("r1c1", "12").only("r1c5", "23").only("r5c5", "34");
  };
  CHECK(pairs().only("r5c9", "14").result_of(static_chain) == "7.2, so r1c9 and r5c1 cannot be 1.");
  CHECK(pairs().only("r5c1", "14").result_of(static_chain).starts_with("6.6, so r2c1, r3c1"));
  CHECK(pairs().only("r5c9", "15").result_of(static_chain) == "nothing");
}

TEST_CASE("aligned exclusion", "[logic]") {
  // Whatever the two cells hold, r1c1 being 1 would empty one of the others.
  const auto pair = [](std::string_view last) {
    return Sketch().only("r1c1", "19").only("r1c2", "23").only("r1c5", "12").only("r2c3", last);
  };
  CHECK(holds(pair("13").result_of(aligned_pair), "6.2, so r1c1"));
  CHECK(Sketch().only("r1c1", "19").only("r1c2", "23").result_of(aligned_pair) == "nothing");
}

TEST_CASE("aligned triplet exclusion", "[logic]") {
  // With r1c1 as 1, each of the four ways to fill r1c2 and r1c3 leaves no digit for one of their
  // peers.
  const auto triplet = [](std::string_view last) {
    Sketch sketch = Sketch().only("r1c1", "19").only("r1c2", "23").only("r1c3", "45");
    return sketch.only("r1c4", "124").only("r1c7", "125").only("r2c1", "134").only("r3c2", last);
  };
  CHECK(triplet("135").result_of(aligned_triplet) == "7.5, so r1c1 cannot be 1.");
  CHECK(triplet("135").result_of(aligned_pair) == "nothing");
  CHECK(triplet("136").result_of(aligned_triplet) == "nothing");
}

TEST_CASE("the search for aligned triplets misses none that the easier patterns leave",
          "[logic][slow]") {
  std::size_t with_removals = 0;
  const auto compare = [&](const Position& position, Score /*reached*/, const Round& round) {
    if (round.rating.score <= rating_of("aligned pair exclusion").score) return;
    const CandidateSet expected = exclusions_of_all_triplets(position);
    CHECK((round_of(aligned_triplet, position).effect.removed == expected));
    with_removals += std::size_t{expected != CandidateSet{}};
  };
  for (const auto& [puzzle, solution] : test::minimal_puzzles(150, 51))
    route_to_solution(candidates_of(puzzle), solution, {}, compare);
  CHECK(with_removals >= 10);
}

TEST_CASE("Nishio", "[logic]") {
  // A 1 in r5c1 forces one in r1c5, and the two leave no place for it in box 1. That box has four
  // places, so no static chain passes through it.
  const auto rectangle = [](std::string_view places_in_box) {
    return Sketch().confine("1", box(1), places_in_box).confine("1", column(5), "r1c5 r5c5");
  };
  CHECK(rectangle("r1c2 r1c3 r2c1 r3c1").result_of(nishio) == "7.8, so r5c1 cannot be 1.");
  CHECK(rectangle("r1c2 r1c3 r2c1 r3c1").result_of(static_chain) == "nothing");
  CHECK(rectangle("r1c2 r1c3 r2c1 r3c1 r2c2").result_of(nishio) == "nothing");
}

}  // namespace sudoku::logic
