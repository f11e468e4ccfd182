#include "cli/commands/commands.hpp"
#include "cli/run/generator.hpp"
#include "cli/run/terminal.hpp"
#include "text/format.hpp"

namespace sudoku::cli {
namespace {

using text::say;

std::string_view message_for(tools::Obstacle obstacle) {
  switch (obstacle) {
    case tools::Obstacle::kConditionsOnFullGrids:
      return "--solved writes full grids, so it takes no --clues, --symmetry or rating";
    case tools::Obstacle::kContradictoryRatings: return kContradictoryRatingsMessage;
    case tools::Obstacle::kTooFewClues:
      return "no puzzle with fewer than 17 clues has just one solution";
    case tools::Obstacle::kCluesOutOfReach:
      return "puzzles with 17 or 18 clues are out of reach: they are far too rare to find at "
             "random";
    case tools::Obstacle::kNoSuchPattern: break;
  }
  return "no pattern with that symmetry has that number of clues";
}

Exit run_generate(const Settings& settings) {
  if (settings.operands.size() > 1) {
    throw UsageError("generate takes one number, of puzzles to make");
  }
  const std::uint64_t wanted =
      settings.operands.empty() ? 1 : parse_number(settings.operands[0], "generate");
  tools::Recipe recipe{.symmetry = settings.symmetry,
                       .clues = settings.clues,
                       .ratings = settings.ratings,
                       .wants_full_grids = settings.solved};
  if (const auto obstacle = tools::find_obstacle(recipe))
    throw UsageError(std::string(message_for(*obstacle)));

  Run run(settings, {});
  recipe.seed = run.choose_seed();
  const std::uint64_t written = write_generated(run, recipe, wanted);
  if (written == wanted) return Exit::kSuccess;
  write_messages(message_line(
      say("gave up after {} of {}: such puzzles are too rare to find at random; allow more clues "
          "or other ratings",
          written, text::counted(wanted, "puzzle"))));
  return Exit::kTrouble;
}

}  // namespace

constexpr Command kGenerate{
    .name = "generate",
    .summary = "make new puzzles",
    .operands = "[N]",
    .own_options = "clues difficulty score technique symmetry solved seed",
    .formats = kGridFormats,
    .description =
        "Writes N puzzles (default 1) with exactly one solution. They are minimal, unless a "
        "symmetry or more than 26 clues ask otherwise. The same seed gives the same puzzles "
        "everywhere, and the same solutions whatever the options, so give each part of a bank its "
        "own seed. The formats csv and json also carry the solution.",
    .examples =
        "sudoku generate --symmetry rotate180 --difficulty medium --format box\n"
        "sudoku generate 100000 --seed 7 --format csv > bank.csv",
    .run = run_generate,
};

}  // namespace sudoku::cli
