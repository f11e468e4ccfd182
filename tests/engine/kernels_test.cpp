#include <set>

#include "sudoku/sudoku.hpp"
#include "support/avx512_model.hpp"
#include "support/catch.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {
namespace {

std::vector<const engine::Kernel*> real_and_modelled_kernels() {
  const auto real = engine::supported_kernels();
  std::vector<const engine::Kernel*> kernels(real.begin(), real.end());
  for (const engine::Kernel& model : modelled_avx512_kernels()) kernels.push_back(&model);
  return kernels;
}

}  // namespace

TEST_CASE("every kernel agrees with the plain solver, at any batch size", "[engine]") {
  const std::vector<Grid> grids = assorted_grids(260, 1);
  std::vector<std::size_t> counts;
  for (const Grid& grid : grids) counts.push_back(solutions_of(candidates_of(grid), 5).size());
  for (const std::size_t count : {0U, 1U, 5U}) REQUIRE(std::ranges::count(counts, count) > 20);

  for (const engine::Kernel* kernel : engine::supported_kernels()) {
    Rig rig(kernel);
    for (const std::size_t size : {0U, 1U, 7U, 8U, 9U, 15U, 16U, 17U, 31U, 32U, 33U, 65U, 260U}) {
      const auto outcomes =
          rig.solver().search(std::span(grids).last(size), {.limit = 5, .keep = 2});
      REQUIRE(outcomes.size() == size);
      for (std::size_t i = 0; i < size; ++i) {
        const std::size_t grid = grids.size() - size + i;
        CAPTURE(kernel->name, size, grid);
        REQUIRE(outcomes[i].count == counts[grid]);
        if (counts[grid] >= 1) CHECK(is_solution_of(outcomes[i].solutions[0], grids[grid]));
        if (counts[grid] >= 2) CHECK(is_solution_of(outcomes[i].solutions[1], grids[grid]));
        if (counts[grid] >= 2) CHECK(outcomes[i].solutions[0] != outcomes[i].solutions[1]);
      }
    }
  }
}

TEST_CASE("a puzzle on its own gets the plain solver's count, or is given up", "[engine]") {
  for (const engine::Kernel* kernel : engine::supported_kernels()) {
    if (kernel->search_solo == nullptr) continue;
    engine::Outcome outcome;
    CHECK_FALSE(kernel->search_solo(grid_of(kExtreme), {.limit = 2}, 3, outcome));
    for (const Grid& grid : assorted_grids(400, 21)) {
      REQUIRE(kernel->search_solo(grid, {.limit = 5, .keep = 2}, 100'000, outcome));
      REQUIRE(outcome.count == solutions_of(candidates_of(grid), 5).size());
      if (outcome.count >= 1) CHECK(is_solution_of(outcome.solutions[0], grid));
      if (outcome.count >= 2) CHECK(outcome.solutions[0] != outcome.solutions[1]);
    }
  }
}

TEST_CASE("a search depends on neither the kernel nor the neighbours", "[engine]") {
  const std::vector<Grid> grids = assorted_grids(100, 2);
  Rig together;
  const auto expected = together.solver().search(grids, {.limit = 1, .keep = 1});
  for (const engine::Kernel* kernel : engine::supported_kernels()) {
    Rig alone(kernel);
    for (std::size_t i = 0; i < grids.size(); ++i) {
      const engine::Outcome outcome = alone.search(grids[i], {.limit = 1, .keep = 1});
      CHECK(outcome.count == expected[i].count);
      if (outcome.count > 0) CHECK(outcome.solutions[0] == expected[i].solutions[0]);
    }
  }
}

TEST_CASE("givens have the same solution as a grid and as candidates", "[engine]") {
  const std::vector<Grid> grids = assorted_grids(100, 14);
  std::vector<CandidateGrid> candidates;
  for (const Grid& grid : grids) candidates.push_back(candidates_of(grid));
  Rig of_grids;
  const auto expected = of_grids.solver().search(grids, {.limit = 1, .keep = 1});
  for (const engine::Kernel* kernel : real_and_modelled_kernels()) {
    Rig rig(kernel);
    const auto outcomes = rig.solver().search(candidates, {.limit = 1, .keep = 1});
    for (std::size_t i = 0; i < grids.size(); ++i) {
      REQUIRE(outcomes[i].count == expected[i].count);
      if (expected[i].count > 0) CHECK(outcomes[i].solutions[0] == expected[i].solutions[0]);
    }
  }
}

TEST_CASE("every kernel reads and writes text where it is, and touches nothing else", "[engine]") {
  const std::vector<Grid> grids = assorted_grids(75, 23);
  const auto expected = Rig().solver().search(grids, {.limit = 2, .keep = 2});
  constexpr std::size_t kStride = kCells + 2;
  std::string input;
  for (std::size_t i = 0; i < grids.size(); ++i) {
    for (const Digit digit : grids[i])
      input += digit == kBlank ? ".0_-*?"[i % 6] : static_cast<char>('0' + digit);
    input += "\r\n";
  }
  for (const engine::Kernel* kernel : real_and_modelled_kernels()) {
    std::vector<engine::Progress> progress(grids.size());
    std::array<std::vector<Digit>, 2> texts;
    texts.fill(std::vector<Digit>(input.size(), '#'));
    Rig(kernel).solver().start_in_place(
        engine::GridRows({reinterpret_cast<const Digit*>(input.data()), kStride}, grids.size()),
        {.limit = 2, .keep = 2},
        {{progress.data(), sizeof progress[0]},
         {{{texts[0].data(), kStride}, {texts[1].data(), kStride}}},
         engine::SolutionForm::kLine});
    for (std::size_t i = 0; i < grids.size(); ++i) {
      REQUIRE(progress[i].count == expected[i].count);
      for (std::size_t k = 0; k < progress[i].count; ++k) {
        const std::string line(&texts[k][i * kStride], &texts[k][i * kStride] + kStride);
        CHECK(line == to_string(expected[i].solutions[k]) + "\n#");
      }
    }
  }
}

TEST_CASE("every kernel finds any wrong byte among puzzle lines", "[engine]") {
  for (const engine::Kernel* kernel : real_and_modelled_kernels()) {
    for (const std::string& line :
         {kDotted + "\n", kDotted + "\r\n", kDotted + std::string(16, '\n')}) {
      CAPTURE(kernel->name, line.size());
      const std::string sound = line + line + kSolution + line.substr(kCells);
      CHECK(kernel->are_puzzle_lines(sound, line.size(), '.'));
      CHECK_FALSE(kernel->are_puzzle_lines(sound, line.size(), '0'));
      // The caller answers for the end of the first line.
      for (std::size_t at = line.size(); at < sound.size(); ++at) {
        const auto passes_with = [&](char byte) {
          std::string text = sound;
          text[at] = byte;
          return kernel->are_puzzle_lines(text, line.size(), '.');
        };
        CHECK(std::ranges::none_of(std::string_view("/0:a\xb1"), passes_with));
        CHECK(passes_with('9') == (at % line.size() < kCells));
      }
    }
  }
}

TEST_CASE("every kernel lists the same solutions in the same order", "[engine]") {
  const auto listed = [](const engine::Kernel* kernel) {
    std::vector<Grid> all;
    Rig(kernel).solver().list(candidates_of(Grid{}), 2500, [&](std::span<const Grid> more) {
      all.insert(all.end(), more.begin(), more.end());
      return true;
    });
    return all;
  };
  const std::vector<Grid> expected = listed(engine::supported_kernels().front());
  REQUIRE(std::set(expected.begin(), expected.end()).size() == 2500);
  for (const engine::Kernel* kernel : real_and_modelled_kernels())
    CHECK((listed(kernel) == expected));
}

TEST_CASE("a remainder shows every candidate of every cell", "[engine]") {
  const std::vector<Grid> blanks(engine::kLanes);
  for (const engine::Kernel* kernel : real_and_modelled_kernels()) {
    engine::Roots empty;
    kernel->open(engine::GridRows(blanks), empty);
    std::set<engine::Remainder> seen;
    for (Cell cell = 0; cell < kCells; ++cell) {
      engine::Marks marks;
      for (auto& lanes : marks.cells) lanes.fill(kAllDigits);
      for (std::size_t lane = 0; lane < engine::kLanes; ++lane) {
        marks.cells[cell][lane] = without(kAllDigits, set_of(lane % kSide + 1));
      }
      engine::Remainders remainders;
      kernel->pack_remainders(empty.nodes, &marks, ~engine::LaneMask{0}, remainders);
      seen.insert(remainders.of_lane.begin(), remainders.of_lane.end());
    }
    CHECK(seen.size() == kCells * kSide);
  }
}

// It changes with the pruning or the branching rule, and must be the same on every processor.
TEST_CASE("the guess count is the signature of the search", "[engine]") {
  const std::vector<Grid> grids = assorted_grids(500, 3);
  for (const engine::Kernel* kernel : real_and_modelled_kernels()) {
    Rig rig(kernel);
    rig.solver().search(grids, {.limit = 2});
    CHECK(rig.solver().guesses() == 4955);
  }
}

TEST_CASE("every kernel keeps to pencil marks", "[engine]") {
  Random random(4, 0);
  std::vector<CandidateGrid> puzzles;
  for (const auto& [puzzle, solution] : minimal_puzzles(60, 4)) {
    CandidateGrid& marks = puzzles.emplace_back(candidates_of(solution));
    for (DigitSet& set : marks) set |= static_cast<DigitSet>(random.below(512) & random.below(512));
    if (puzzles.size() % 3 == 0) {
      marks[random.below(kCells)] = static_cast<DigitSet>(random.below(4));
    }
  }
  for (const engine::Kernel* kernel : real_and_modelled_kernels()) {
    Rig rig(kernel);
    const auto outcomes = rig.solver().search(puzzles, {.limit = 50, .keep = 1});
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      const std::vector<Grid> expected = solutions_of(puzzles[i], 50);
      REQUIRE(outcomes[i].count == expected.size());
      if (!expected.empty()) CHECK(std::ranges::count(expected, outcomes[i].solutions[0]) == 1);
    }
  }
}

}  // namespace sudoku::test
