#include "cli/commands/commands.hpp"
#include "cli/run/generator.hpp"
#include "cli/run/pattern.hpp"
#include "cli/run/terminal.hpp"
#include "text/format.hpp"

namespace sudoku::cli {
namespace {

using text::say;

std::string message_for(const tools::Obstacle& obstacle) {
  using Kind = tools::Obstacle::Kind;
  if (obstacle.kind == Kind::kConditionsOnFullGrids)
    return "--solved writes full grids, so it takes no --clues, --symmetry, --pattern or rating";
  return obstacle.kind == Kind::kContradictoryRatings ? std::string(kContradictoryRatingsMessage)
                                                      : obstacle.reason;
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
  if (!settings.pattern.empty()) recipe.pattern = read_pattern(settings.pattern);
  if (const auto obstacle = tools::find_obstacle(recipe)) throw UsageError(message_for(*obstacle));

  Run run(settings, {.shares_own_work = true});
  recipe.seed = run.choose_seed();
  std::uint64_t written = 0;
  run.work([&] { written = Generator(run).write(recipe, wanted); });
  if (written == wanted) return Exit::kSuccess;
  write_messages(message_line(
      say("gave up after {} of {}: the search found no more such puzzles, and there may be none; "
          "try another seed, or ask for less",
          written, text::counted(wanted, "puzzle"))));
  return Exit::kTrouble;
}

}  // namespace

constexpr Command kGenerate{
    .name = "generate",
    .summary = "make new puzzles",
    .operands = "[N]",
    .own_options = "clues difficulty score technique symmetry pattern solved seed",
    .formats = kGridFormats,
    .description =
        "Writes N puzzles (default 1) with exactly one solution. They are minimal, unless a "
        "symmetry, a pattern or more than 26 clues ask otherwise. Rare puzzles, such as those with "
        "17 clues or the level extreme, take a search of some seconds, and are relatives of each "
        "other. The same seed gives the same puzzles everywhere, and mostly the same solutions "
        "whatever the options, so give each part of a bank its own seed. The formats csv and json "
        "also carry the solution.",
    .examples =
        "sudoku generate --symmetry rotate180 --difficulty medium --format box\n"
        "sudoku generate 100000 --seed 7 --format csv > bank.csv\n"
        "sudoku generate --clues 17",
    .run = run_generate,
};

}  // namespace sudoku::cli
