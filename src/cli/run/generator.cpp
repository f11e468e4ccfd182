#include "cli/run/generator.hpp"

#include "cli/run/answers.hpp"

namespace sudoku::cli {
namespace {

/// Each thread takes a lot, makes it, and writes the puzzles that are chosen to the lot's page.
class Generator {
 public:
  Generator(Run& run, const tools::Recipe& recipe, std::uint64_t wanted)
      : run_(&run),
        recipe_(&recipe),
        needs_second_lot_(recipe.takes_every_attempt() && wanted > tools::Lots::kLargest),
        lots_(recipe, wanted),
        selection_(wanted),
        is_over_(selection_.is_over()) {}

  void work(stream::Workers& workers, engine::Solver& solver) {
    while (const std::optional<tools::Lot> lot = next_lot()) {
      // A request that the first lot may well satisfy starts no thread.
      if (lot->index > 0 || needs_second_lot_) workers.recruit();
      const engine::Cores::Claim busy(run_->cores());
      write(*lot, tools::make_lot(*recipe_, *lot, solver));
    }
  }

 private:
  std::optional<tools::Lot> next_lot() {
    const std::scoped_lock lock(mutex_);
    return is_over_ ? std::nullopt : lots_.next();
  }

  void write(const tools::Lot& lot, std::span<const tools::JudgedAttempt> attempts) {
    const input::Batch no_input;
    Answers answers(*run_, lot.index, no_input, {});
    run_->console().keep_up();
    // If every attempt is taken, no thread has to wait for the selection from the lots before it.
    const bool takes_all = recipe_->takes_every_attempt();
    if (!takes_all) answers.await_turn();
    for (const auto& [attempt, fit] : attempts) {
      if (takes_all || selection_.takes(fit))
        answers.give({}, {.puzzle = {&attempt.puzzle}, .solution = &attempt.solution});
    }
    if (!takes_all) is_over_ = selection_.is_over();
    answers.close();
  }

  Run* run_;
  const tools::Recipe* recipe_;
  bool needs_second_lot_;
  /// The mutex guards `lots_`.
  std::mutex mutex_;
  tools::Lots lots_;
  /// The selection belongs to the thread whose page is next in turn.
  tools::Selection selection_;
  std::atomic<bool> is_over_;
};

}  // namespace

std::uint64_t write_generated(Run& run, const tools::Recipe& recipe, std::uint64_t wanted) {
  Generator generator(run, recipe, wanted);
  return run.work(std::bind_front(&Generator::work, &generator)).records();
}

}  // namespace sudoku::cli
