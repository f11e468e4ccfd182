#include "sudoku/making.hpp"

#include <limits>
#include <map>

#include "sudoku/sudoku.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {
namespace {

/// Returns what the commands write for the same result.
std::string as_line(const OrError<Grid>& result) {
  if (const auto* grid = std::get_if<Grid>(&result)) return to_string(*grid) + '\n';
  const Error::Code code = std::get<Error>(result).code;
  if (code == Error::Code::kAsymmetric) return "symmetry\n";
  return code == Error::Code::kMultiple ? "multiple\n" : "unsolvable\n";
}

}  // namespace

TEST_CASE("a seed gives the same puzzles as the command", "[api][shell]") {
  const std::vector<std::pair<std::string, GenerateOptions>> requests{
      {"0 --seed 0", {}},
      {"300 --seed 1", {.seed = 1}},
      {"3 --seed 2 --solved", {.seed = 2, .solved = true}},
      {"3 --seed 3 --symmetry mirror --clues 28-31",
       {.seed = 3, .symmetry = Symmetry::kMirror, .min_clues = 28, .max_clues = 31}},
      {"3 --seed 4 --clues 0-22", {.seed = 4, .max_clues = 22}},
      {"3 --seed 5 --difficulty easy,hard", {.seed = 5, .levels = {Level::kEasy, Level::kHard}}},
      {"3 --seed 6 --score 4.2", {.seed = 6, .min_score = 4.1 + 0.1, .max_score = 4.25}},
      {"2 --seed 8 --pattern " + kPuzzle, {.seed = 8, .pattern = grid_of(kPuzzle)}},
      {"3 --seed 7 --technique naked-pair,pointing",
       {.seed = 7, .techniques = {"Naked Pair", "pointing"}}}};
  for (const auto& request : requests) {
    CAPTURE(request.first);
    const Generated generated = generate(std::stoul(request.first), request.second);
    CHECK_FALSE(generated.error);
    std::string table = "puzzle,solution,status\n";
    for (const SolvedPuzzle& made : generated.puzzles)
      table += to_string(made.puzzle) + ',' + to_string(made.solution) + ",ok\n";
    CHECK(run("sudoku generate -f csv " + request.first).out == table);
  }
}

TEST_CASE("generate refuses what it cannot make", "[api]") {
  const auto refusal = [](const GenerateOptions& options) {
    const Generated generated = generate(1, options);
    CHECK(generated.puzzles.empty());
    return generated.error.value().code;
  };
  using Code = Error::Code;
  CHECK(refusal({.max_clues = 16}) == Code::kImpossible);
  CHECK(refusal({.pattern = Grid{1, 2, 3}}) == Code::kImpossible);
  CHECK(refusal({.symmetry = Symmetry::kRotate90, .min_clues = 26, .max_clues = 27}) ==
        Code::kImpossible);
  CHECK(refusal({.levels = {Level::kEasy}, .min_score = 5}) == Code::kImpossible);
  CHECK(refusal({.min_score = 4.21, .max_score = 4.29}) == Code::kImpossible);
  CHECK(refusal({.min_score = 1e300, .max_score = 1e301}) == Code::kImpossible);
  CHECK(refusal({.min_clues = 30, .max_clues = 29}) == Code::kInvalid);
  CHECK(refusal({.max_clues = 82}) == Code::kInvalid);
  CHECK(refusal({.min_score = std::numeric_limits<double>::quiet_NaN()}) == Code::kInvalid);
  CHECK(refusal({.techniques = {"Y-wing"}}) == Code::kInvalid);
  CHECK(refusal({.levels = {static_cast<Level>(5)}}) == Code::kInvalid);
  CHECK(refusal({.symmetry = static_cast<Symmetry>(6)}) == Code::kInvalid);
  CHECK(refusal({.min_clues = 30, .solved = true}) == Code::kInvalid);
}

TEST_CASE("generate says when it has given up", "[slow][tools]") {
  const Generated generated = generate(1, {.min_clues = 70, .levels = {Level::kExtreme}});
  CHECK(generated.puzzles.empty());
  CHECK(generated.error.value().code == Error::Code::kTooRare);
}

TEST_CASE("minimize, shuffle and canonical give what the commands give", "[api][shell]") {
  const std::vector<Grid> grids = assorted_grids(60, 72);
  const std::vector<OrError<Grid>> minimal = minimize_batch(grids);
  const std::vector<OrError<Grid>> symmetric = minimize_batch(grids, Symmetry::kRotate180);
  const std::vector<OrError<Grid>> seeded = minimize_batch(grids, Symmetry::kNone, 5);
  std::map<std::string, std::string> expected;
  std::string input;
  for (std::size_t i = 0; i < grids.size(); ++i) {
    input += to_string(grids[i]) + '\n';
    CHECK(as_line(minimize(grids[i])) == as_line(minimal.at(i)));
    expected["minimize"] += as_line(minimal.at(i));
    expected["minimize --symmetry rotate180"] += as_line(symmetric.at(i));
    CHECK(as_line(minimize(grids[i], Symmetry::kNone, 5, i)) == as_line(seeded.at(i)));
    expected["minimize --seed 5"] += as_line(seeded.at(i));
    expected["shuffle --seed 9"] += as_line(shuffle(grids[i], 9, i));
    expected["canon"] += as_line(canonical(grids[i]));
  }
  for (const auto& [command, output] : expected)
    CHECK(run("sudoku " + command, input).out == output);
  CHECK(holds(expected["minimize --symmetry rotate180"], "symmetry"));
}

TEST_CASE("neighbours gives what the command gives, or an error", "[api][shell]") {
  const Grid parent = minimal_puzzles(1, 1)[0].puzzle;
  const Generated found = neighbours(parent, {.minimal = true, .levels = {Level::kMedium}});
  std::string lines;
  for (const SolvedPuzzle& each : found.puzzles) lines += to_string(each.puzzle) + '\n';
  CHECK((!lines.empty() && !found.error));
  CHECK(lines == run("sudoku neighbours --minimal --difficulty medium", to_string(parent)).out);

  const auto refusal = [](const Grid& grid, const NeighbourOptions& options) {
    return neighbours(grid, options).error.value().code;
  };
  CHECK(refusal(Grid{1, 13}, {}) == Error::Code::kInvalid);
  CHECK(refusal(Grid{}, {.minus = 0, .plus = 0}) == Error::Code::kInvalid);
  CHECK(refusal(Grid{}, {.plus = 82}) == Error::Code::kInvalid);
  CHECK(refusal(Grid{}, {.plus = 2, .same_cells = true}) == Error::Code::kInvalid);
  CHECK(refusal(grid_of(kPuzzle), {.minus = 5, .plus = 5}) == Error::Code::kTooLarge);
}

TEST_CASE("a grid with a value above 9 is an error, and spoils no other", "[api]") {
  Grid bad = grid_of(kSolution);
  bad[80] = 255;
  CHECK(std::get<Error>(shuffle(bad, 1)).code == Error::Code::kInvalid);
  CHECK(std::get<Error>(canonical(bad)).code == Error::Code::kInvalid);
  // The batch is long enough to be worked on in several parts.
  std::vector<Grid> grids(1100, bad);
  grids[700] = grid_of(kSolution);
  const std::vector<OrError<Grid>> results = minimize_batch(grids);
  CHECK(as_line(results.at(700)) == as_line(minimize(grid_of(kSolution))));
  CHECK(std::get<Error>(results.at(1099)).reason == "r9c9 is 255, expected 0 to 9");
  CHECK(std::get<Rating>(rate_batch(grids).at(700)).score == 0);
}

}  // namespace sudoku::test
