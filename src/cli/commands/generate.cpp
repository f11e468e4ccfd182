#include "cli/commands/commands.hpp"
#include "cli/facts/annotation.hpp"
#include "cli/facts/table.hpp"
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

std::string_view cause_of(tools::Ending ending) {
  return ending == tools::Ending::kTooMany
             ? "one run can remember no more; use another seed for the rest"
             : "such puzzles are very rare or do not exist; looser conditions or another seed may "
               "help";
}

/// Returns the recipe, or with `--per-level` one for each level. None has its seed yet.
std::vector<tools::Recipe> recipes_for(const Settings& settings) {
  tools::Recipe recipe{.symmetry = settings.symmetry,
                       .clues = settings.clues,
                       .ratings = settings.ratings,
                       .wants_full_grids = settings.solved};
  if (!settings.pattern.empty()) recipe.pattern = read_pattern(settings.pattern);
  if (settings.per_level && recipe.ratings.levels.none())
    throw UsageError("--per-level needs the levels, as in --difficulty easy,medium,hard");
  std::vector<tools::Recipe> recipes =
      settings.per_level ? tools::split_by_level(recipe) : std::vector{recipe};
  for (const tools::Recipe& each : recipes) {
    if (const auto obstacle = tools::find_obstacle(each)) throw UsageError(message_for(*obstacle));
  }
  return recipes;
}

/// Returns the settings with the solution as the first fact, if the format carries solutions.
Settings with_solution_among_facts(Settings settings) {
  const Format format = settings.format;
  if (!output::carries_solutions(format) && format != Format::kAuto && format != Format::kLine)
    throw UsageError("--add needs the format line, csv, json or json-array");
  const auto row =
      static_cast<std::size_t>(std::ranges::find(fact_names(), "solution") - fact_names().begin());
  if (output::carries_solutions(format) &&
      std::ranges::count(settings.added, row, &FactField::row) == 0)
    settings.added.insert(settings.added.begin(), {row, "solution"});
  return settings;
}

Exit write_puzzles(Run& run, std::vector<tools::Recipe> recipes, std::uint64_t wanted,
                   const std::function<void(const Job&)>& answer) {
  if (run.album() != nullptr) {
    // The first test keeps the product in the second from overflowing.
    run.album()->require_room_for(wanted);
    run.album()->require_room_for(wanted * recipes.size());
  }
  const std::uint64_t seed = run.choose_seed();
  const bool is_per_level = run.settings().per_level;
  Generator generator(run, answer, is_per_level);
  std::string complaints;
  run.work([&] {
    for (tools::Recipe& recipe : recipes) {
      recipe.seed = is_per_level ? tools::seed_of_level(seed, recipe) : seed;
      const std::uint64_t before = generator.written();
      const tools::Ending ending = generator.write(recipe, wanted);
      if (ending == tools::Ending::kFulfilled) continue;
      const std::string_view level = logic::level_name(recipe.ratings.lowest_accepted());
      complaints +=
          message_line(say("gave up after {} of {}: {}", generator.written() - before,
                           text::counted(wanted, is_per_level ? say("{} puzzle", level) : "puzzle"),
                           cause_of(ending)));
    }
  });
  write_messages(complaints);
  return complaints.empty() ? Exit::kSuccess : Exit::kTrouble;
}

void give_as_made(const Job& job) {
  for (const Record& record : job.batch.records)
    job.answers.give(record, job.as_read(record, std::nullopt));
}

Exit run_generate(const Settings& settings) {
  if (settings.operands.size() > 1)
    throw UsageError("generate takes one number, of puzzles to make");
  const std::uint64_t wanted =
      settings.operands.empty() ? 1 : parse_number(settings.operands[0], "generate");
  std::vector<tools::Recipe> recipes = recipes_for(settings);
  if (settings.added.empty()) {
    Run run(settings, {.has_rare_answers = true});
    return write_puzzles(run, std::move(recipes), wanted, give_as_made);
  }
  const Settings annotating = with_solution_among_facts(settings);
  Examiner examiner(annotating,
                    {.outline = outline_of_annotations(annotating), .has_rare_answers = true});
  return write_puzzles(examiner.run(), std::move(recipes), wanted,
                       [&](const Job& job) { examiner.examine(job, annotate); });
}

}  // namespace

constexpr Command kGenerate{
    .name = "generate",
    .purpose = Purpose::kMaking,
    .summary = "make new puzzles",
    .operands = "[N]",
    .reads_puzzles = false,
    .common_options = "difficulty clues symmetry seed add per-level",
    .rare_options = "score technique pattern solved",
    .formats = kGridFormats,
    .description =
        "Writes N puzzles (default 1) with exactly one solution. They are minimal, unless a "
        "symmetry, a pattern or more than 26 clues ask otherwise. Rare puzzles, such as those with "
        "17 clues or the level extreme, take a search of some seconds, and are relatives of each "
        "other. The same seed gives the same puzzles everywhere. Runs with one seed may share "
        "solutions, so give each part of a bank its own seed, or use --per-level. The formats csv "
        "and json also carry the solution.",
    .examples =
        "sudoku generate --symmetry rotate180 --difficulty medium --format box\n"
        "sudoku generate 100000 --seed 7 --format csv > bank.csv\n"
        "sudoku generate 24 --difficulty medium -f html --answers > booklet.html\n"
        "sudoku generate 50 --per-level --difficulty easy,hard --add level -f csv\n"
        "sudoku generate --clues 17",
    .run = run_generate,
};

}  // namespace sudoku::cli
