#include "sudoku/difficulty.hpp"

#include "sudoku/sudoku.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/puzzles.hpp"
#include "text/format.hpp"

namespace sudoku::test {
namespace {

/// Returns what `sudoku rate` writes for the same result.
std::string as_rate_line(const OrError<Rating>& result) {
  if (const auto* error = std::get_if<Error>(&result))
    return error->code == Error::Code::kMultiple ? "multiple\n" : "unsolvable\n";
  const auto& rating = std::get<Rating>(result);
  return text::say("{:.1f}\t{}\t{}\n", rating.score, level_name(rating.level), rating.technique);
}

std::string as_json(std::span<const CellDigit> candidates) {
  std::string json;
  for (const auto [cell, digit] : candidates) {
    json += text::say(R"({}{{"cell":"r{}c{}","digit":{}}})", json.empty() ? "" : ",", cell / 9 + 1,
                      cell % 9 + 1, int{digit});
  }
  return '[' + json + ']';
}

}  // namespace

TEST_CASE("rate and rate_batch give what the command gives", "[api][shell]") {
  const std::vector<Grid> grids = assorted_grids(120, 70);
  const std::vector<OrError<Rating>> batch = rate_batch(grids);
  REQUIRE(batch.size() == grids.size());
  std::string input;
  std::string output;
  for (std::size_t i = 0; i < grids.size(); ++i) {
    input += to_string(grids[i]) + '\n';
    output += as_rate_line(batch[i]);
    CHECK(as_rate_line(rate(grids[i])) == as_rate_line(batch[i]));
  }
  CHECK(run("sudoku rate", input).out == output);
  CHECK((holds(output, "multiple") && holds(output, "unsolvable") && holds(output, "medium")));
}

TEST_CASE("a score equals its literal", "[api]") {
  CHECK(std::get<Rating>(rate(grid_of(kPuzzle))).score == 1.2);
  CHECK(
      std::get<Rating>(rate(generate(1, {.techniques = {"XY-wing"}}).puzzles.at(0).puzzle)).score ==
      4.2);
  CHECK(std::get<Rating>(rate(grid_of(kSolution))).technique == "none");
}

TEST_CASE("steps are those of explain, with and without --hint", "[api][shell]") {
  const Generated hard = generate(4, {.seed = 71, .min_score = 4.2});
  REQUIRE(hard.puzzles.size() == 4);
  for (const SolvedPuzzle& made : hard.puzzles) {
    for (const Until until : {Until::kSolved, Until::kNextDigit}) {
      const std::string json =
          run(until == Until::kSolved ? "sudoku explain -f json" : "sudoku explain -f json --hint",
              to_string(made.puzzle))
              .out;
      const auto found = std::get<std::vector<Step>>(steps(made.puzzle, until));
      std::size_t position = 0;
      for (const Step& step : found) {
        position = json.find(
            text::say(R"({{"technique":"{}","score":{:.1f},)", step.technique, step.score),
            position);
        position = json.find(
            R"("place":)" + as_json(step.placed) + R"(,"remove":)" + as_json(step.removed),
            position);
        REQUIRE(position != json.npos);
        CHECK_FALSE(step.cells.empty());
      }
      CHECK(json.find(R"({"technique")", position) == json.npos);
    }
  }
}

TEST_CASE("a step names the cells of its pattern", "[api]") {
  const Grid puzzle = generate(1, {.techniques = {"x-wing"}}).puzzles.at(0).puzzle;
  const auto route = std::get<std::vector<Step>>(steps(puzzle));
  const auto wing = std::ranges::find(route, "X-wing", &Step::technique);
  REQUIRE(wing != route.end());
  REQUIRE(wing->cells.size() == 4);
  // The cells are the corners of a rectangle.
  CHECK(wing->cells[1] - wing->cells[0] == wing->cells[3] - wing->cells[2]);
  CHECK(wing->cells[0] % 9 == wing->cells[2] % 9);
}

TEST_CASE("steps need a puzzle with one solution", "[api]") {
  CHECK(std::get<std::vector<Step>>(steps(grid_of(kSolution))).empty());
  CHECK(std::get<Error>(steps(grid_of(kTwoSolutions))).code == Error::Code::kMultiple);
  CHECK(std::get<Error>(steps(grid_of(kClashing))).code == Error::Code::kUnsolvable);
  CHECK(std::get<Error>(steps(Grid{1, 10})).reason == "r1c2 is 10, expected 0 to 9");
}

TEST_CASE("steps refuse a stopping point that is not in the enumeration", "[api]") {
  const auto unknown = std::bit_cast<Until>(std::uint8_t{7});
  CHECK(std::get<Error>(steps(grid_of(kSolution), unknown)).code == Error::Code::kInvalid);
}

}  // namespace sudoku::test
