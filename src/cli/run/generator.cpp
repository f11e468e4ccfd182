#include "cli/run/generator.hpp"

#include "text/format.hpp"

namespace sudoku::cli {
namespace {

using text::say;

/// Returns a phrase for the progress display, such as "closest so far: 21 clues, rated 9.4".
std::string describe_closest(const tools::AppraisedDraft& closest) {
  const auto& [draft, appraisal] = closest;
  if (appraisal.fits) return "looking for more";
  if (draft.solutions > 1) return say("closest so far: {} solutions", draft.solutions);
  const std::string clues = say("closest so far: {} clues", count_givens(draft.puzzle));
  if (!appraisal.rating) return clues;
  return say("{}, rated {}.{}", clues, appraisal.rating->score / 10, appraisal.rating->score % 10);
}

}  // namespace

std::uint64_t Generator::write(const tools::Recipe& recipe, std::uint64_t wanted) {
  tools::Selection selection(recipe, wanted, used_solutions_ ? &*used_solutions_ : nullptr);
  if (selection.wants_attempts()) write_attempts(recipe, selection);
  if (selection.missing() > 0) write_climbed(recipe, selection);
  return wanted - selection.missing();
}

/// Each thread takes a lot, makes it, and writes the puzzles that are selected to the lot's page.
/// The threads take turns at the selection, in the order of their lots.
void Generator::write_attempts(const tools::Recipe& recipe, tools::Selection& selection) {
  const bool needs_second_lot =
      recipe.takes_every_attempt() && selection.missing() > tools::Lots::kLargest;
  tools::Lots lots(recipe, selection.missing());
  std::mutex lots_mutex;
  std::atomic<bool> wants_attempts = true;
  const auto next_lot = [&] {
    const std::scoped_lock lock(lots_mutex);
    return wants_attempts ? lots.next() : std::nullopt;
  };

  stream::Turnstile turns;
  run_->share([&](stream::Workers& workers, engine::Solver& solver) {
    stream::Parcel parcel;
    SearchRoom room;
    while (const std::optional<tools::Lot> lot = next_lot()) {
      // A request that the first lot may well satisfy starts no thread.
      if (lot->index > 0 || needs_second_lot) workers.recruit();
      const std::vector<tools::JudgedAttempt> attempts = [&] {
        const engine::Cores::Claim busy(run_->cores());
        return tools::make_lot(recipe, *lot, solver);
      }();
      run_->console().keep_up();
      turns.wait_for(lot->index);
      fill(parcel, selection.select(attempts));
      wants_attempts = selection.wants_attempts();
      turns.serve_next();
      answer_parcel(*run_, parcel, solver, room, answer_);
    }
  });
}

/// One thread leads the climb, which shares out each of its rounds.
void Generator::write_climbed(const tools::Recipe& recipe, tools::Selection& selection) {
  run_->share([&](stream::Workers& /*workers*/, engine::Solver& solver) {
    const engine::Cores::Claim busy(run_->cores());
    stream::Parcel parcel;
    SearchRoom room;
    tools::climb_for_rest(
        recipe, selection, solver,
        [&](std::span<const SolvedPuzzle> selected, const tools::AppraisedDraft* closest) {
          if (closest != nullptr) run_->console().set_activity(describe_closest(*closest));
          run_->console().keep_up();
          if (selected.empty()) return;
          fill(parcel, selected);
          answer_parcel(*run_, parcel, solver, room, answer_);
        });
  });
  run_->console().set_activity({});
}

void Generator::fill(stream::Parcel& parcel, std::span<const SolvedPuzzle> puzzles) {
  parcel.chunk.index = next_page_++;
  parcel.chunk.input = &no_input_;
  parcel.records_before = parcel.records_before_in_input = records_;
  parcel.batch.clear();
  for (const auto& [puzzle, solution] : puzzles)
    parcel.batch.supply(parcel.batch.add(puzzle, ++records_), solution);
}

}  // namespace sudoku::cli
