#include "cli/commands/commands.hpp"
#include "cli/facts/requirements.hpp"
#include "cli/run/generator.hpp"
#include "cli/run/terminal.hpp"
#include "text/format.hpp"

namespace sudoku::cli {
namespace {

using text::say;

/// In patience, of which a wrong number of clues costs 1.
constexpr std::uint64_t kCostOfRating = 10;
constexpr std::size_t kFewestWithinReach = 19;

std::uint64_t cost_of_miss(const Settings& settings, const logic::Question& question,
                           const tools::Attempt& attempt) {
  if (settings.clues && !settings.clues->includes(count_givens(attempt.puzzle))) return 1;
  if (!settings.ratings.is_set()) return 0;
  const logic::Rating rating =
      logic::rate(candidates_of(attempt.puzzle), attempt.solution, question);
  return settings.ratings.accepts(rating) ? 0 : kCostOfRating;
}

void refuse_impossible(const Settings& settings) {
  if (settings.solved && (settings.clues || settings.ratings.is_set() ||
                          settings.symmetry != tools::Symmetry::kNone)) {
    throw UsageError("--solved writes full grids, so it takes no --clues, --symmetry or rating");
  }
  refuse_impossible_ratings(settings);
  if (!settings.clues) return;
  const auto [fewest, most] = *settings.clues;
  if (most < tools::kFewestPossibleClues) {
    throw UsageError("no puzzle with fewer than 17 clues has just one solution");
  }
  if (most < kFewestWithinReach) {
    throw UsageError(
        "puzzles with 17 or 18 clues are out of reach: they are far too rare to find at random");
  }
  for (std::size_t clues = std::max(fewest, tools::kFewestPossibleClues); clues <= most; ++clues) {
    if (tools::allows_clue_count(settings.symmetry, clues)) return;
  }
  throw UsageError("no pattern with that symmetry has that number of clues");
}

Exit run_generate(const Settings& settings) {
  if (settings.operands.size() > 1) {
    throw UsageError("generate takes one number, of puzzles to make");
  }
  const std::uint64_t wanted =
      settings.operands.empty() ? 1 : parse_number(settings.operands[0], "generate");
  refuse_impossible(settings);
  Run run(settings, {});
  const tools::Recipe recipe{run.choose_seed(), settings.symmetry,
                             settings.clues.value_or(tools::ClueRange{}), settings.solved};
  const logic::Question question = settings.ratings.question();
  const auto make = [&](std::uint64_t first, std::size_t count, engine::Solver& solver) {
    std::vector<Generator::Judged> judged;
    for (const tools::Attempt& attempt : tools::make_attempts(recipe, first, count, solver)) {
      judged.push_back({attempt, cost_of_miss(settings, question, attempt)});
    }
    return judged;
  };
  const bool all_fit = !settings.clues && !settings.ratings.is_set();
  const std::uint64_t written = Generator(run, wanted, all_fit, make).run();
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
