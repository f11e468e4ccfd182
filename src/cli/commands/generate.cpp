#include "cli/commands/commands.hpp"
#include "cli/job.hpp"
#include "text/format.hpp"

namespace sudoku::cli {
namespace {

using text::say;

/// The run gives up after this many attempts in a row have missed. Rating one counts as ten.
constexpr std::uint64_t kPatience = 400'000;
constexpr std::uint64_t kCostOfRating = 10;
constexpr std::size_t kFewestWithinReach = 19;
constexpr std::uint64_t kAttemptsPerLot = 512;

/// Attempts are made in lots, side by side, and the first that fit are written, in order.
class Generator {
 public:
  Generator(Run& run, std::uint64_t wanted)
      : run_(&run),
        settings_(&run.settings()),
        recipe_{run.choose_seed(), settings_->symmetry,
                settings_->clues.value_or(tools::ClueRange{})},
        all_fit_(!settings_->clues && settings_->levels.none()),
        wanted_(wanted) {}

  void work(stream::Workers& workers, engine::Solver& solver) {
    while (const std::optional<Lot> lot = next_lot()) {
      if (lot->index > 0 || (all_fit_ && wanted_ > kAttemptsPerLot)) workers.recruit();
      const engine::Cores::Claim busy(run_->cores());
      write(*lot, make_attempts(*lot, solver));
    }
  }

 private:
  struct Lot {
    std::uint64_t index;
    std::uint64_t first_attempt;
    std::size_t attempts;
  };
  struct Judged {
    tools::Attempt attempt;
    /// What its miss costs in patience, or 0 if it fits.
    std::uint64_t miss = 0;
  };

  std::optional<Lot> next_lot() {
    const std::scoped_lock lock(mutex_);
    // Where some attempts miss, the lots grow until enough have fitted.
    const std::uint64_t hoped = 32 + std::min(wanted_, kAttemptsPerLot) + next_attempt_;
    const std::uint64_t needed = all_fit_ ? wanted_ - next_attempt_ : hoped;
    if (is_over_ || needed == 0) return std::nullopt;
    const Lot lot{next_index_++, next_attempt_, std::min(needed, kAttemptsPerLot)};
    next_attempt_ += lot.attempts;
    return lot;
  }

  std::vector<Judged> make_attempts(const Lot& lot, engine::Solver& solver) const {
    std::vector<Judged> judged;
    if (settings_->solved) {
      for (std::size_t i = 0; i < lot.attempts; ++i) {
        tools::Random random(recipe_.seed, lot.first_attempt + i);
        const Grid grid = tools::random_solution(random);
        judged.push_back({{grid, grid}});
      }
      return judged;
    }
    for (const tools::Attempt& attempt :
         tools::make_attempts(recipe_, lot.first_attempt, lot.attempts, solver)) {
      judged.push_back({attempt, cost_of_miss(attempt)});
    }
    return judged;
  }

  std::uint64_t cost_of_miss(const tools::Attempt& attempt) const {
    if (!recipe_.clues.includes(count_givens(attempt.puzzle))) return 1;
    if (settings_->levels.none()) return 0;
    const logic::Score score = logic::rate(candidates_of(attempt.puzzle), attempt.solution).score;
    return settings_->allows_level_of(score) ? 0 : kCostOfRating;
  }

  void write(const Lot& lot, std::span<const Judged> attempts) {
    const input::Batch no_input;
    Answers answers(*run_, lot.index, no_input, {});
    if (!all_fit_) answers.await_turn();
    for (const auto& [attempt, miss] : attempts) {
      if (!all_fit_ && !admit(miss)) continue;
      answers.puzzle({}, {.givens = &attempt.puzzle}, &attempt.solution);
      ++answers.tally()[Status::kOk];
    }
    answers.close();
  }

  /// In turn only.
  bool admit(std::uint64_t miss) {
    if (is_over_) return false;
    missed_ = miss == 0 ? 0 : missed_ + miss;
    if (miss == 0) ++written_;
    is_over_ = written_ == wanted_ || missed_ >= kPatience;
    return miss == 0;
  }

  Run* run_;
  const Settings* settings_;
  tools::Recipe recipe_;
  bool all_fit_;
  std::uint64_t wanted_;

  std::mutex mutex_;
  std::uint64_t next_index_ = 0;
  std::uint64_t next_attempt_ = 0;
  std::uint64_t written_ = 0;
  std::uint64_t missed_ = 0;
  std::atomic<bool> is_over_ = wanted_ == 0;
};

void refuse_impossible(const Settings& settings) {
  if (settings.solved &&
      (settings.clues || settings.levels.any() || settings.symmetry != tools::Symmetry::kNone)) {
    throw UsageError(
        "--solved writes full grids, so it takes no --clues, --difficulty or --symmetry");
  }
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
  Run run(settings, kPuzzleColumns);
  Generator generator(run, wanted);
  const Tally totals = run.work(std::bind_front(&Generator::work, &generator));
  if (totals.records() == wanted) return Exit::kSuccess;
  throw UsageError(
      say("gave up after {} of {}: such puzzles are too rare to find at random; allow more clues "
          "or other levels",
          totals.records(), text::counted(wanted, "puzzle")));
}

}  // namespace

constexpr Command kGenerate{
    .name = "generate",
    .summary = "make new puzzles",
    .operands = "[N]",
    .own_options = "clues difficulty symmetry solved seed",
    .formats = kGridFormats,
    .description =
        "Writes N puzzles (default 1) with exactly one solution. They are minimal, unless a "
        "symmetry or more than 26 clues ask otherwise. The same seed gives the same puzzles "
        "everywhere. The formats csv and json also carry the solution.",
    .examples =
        "sudoku generate --symmetry rotate180 --difficulty medium --format box\n"
        "sudoku generate 100000 --seed 7 --format csv > bank.csv",
    .run = run_generate,
};

}  // namespace sudoku::cli
