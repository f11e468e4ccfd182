#include "cli/run/generator.hpp"

#include <utility>

#include "output/phrases.hpp"
#include "text/format.hpp"

namespace sudoku::cli {
namespace {

using text::say;

/// Returns a phrase for the progress display, such as "closest so far: 21 clues, rated 9.4".
std::string describe_closest(const tools::AppraisedDraft& closest) {
  const auto& [draft, appraisal] = closest;
  if (appraisal.fits) return "looking for more";
  if (draft.solutions > 1) return say("closest so far: {} solutions", draft.solutions);
  std::string clues = say("closest so far: {} clues", count_givens(draft.puzzle));
  if (!appraisal.rating) return clues;
  return say("{}, rated {}", clues, output::score_name(appraisal.rating->score));
}

}  // namespace

tools::Ending Generator::write(const tools::Recipe& recipe, std::uint64_t wanted) {
  if (recipe.takes_every_attempt() && !used_solutions_) {
    write_every_attempt(recipe, wanted);
    return tools::Ending::kFulfilled;
  }
  tools::Selection selection(recipe, wanted, used_solutions_ ? &*used_solutions_ : nullptr);
  if (selection.wants_attempts()) write_selected_attempts(recipe, selection);
  return write_climbed(recipe, selection);
}

/// Every attempt is written, so a lot's place in the output follows from its index, and no thread
/// has to wait for the lots before it.
void Generator::write_every_attempt(const tools::Recipe& recipe, std::uint64_t wanted) {
  std::atomic<std::uint64_t> pages = 0;
  write_lots(recipe, wanted, false, [&](const tools::Lot& lot, auto attempts) {
    ++pages;
    PlacedPuzzles placed{
        .place = {next_.page + lot.index, next_.records_before + lot.first_attempt}};
    for (const tools::JudgedAttempt& each : attempts) placed.puzzles.push_back(each.attempt);
    return placed;
  });
  next_ = {next_.page + pages, next_.records_before + wanted};
}

/// The threads take turns at the selection, in the order of their lots.
void Generator::write_selected_attempts(const tools::Recipe& recipe, tools::Selection& selection) {
  stream::Turnstile turns;
  std::atomic<bool> is_over = false;
  write_lots(recipe, selection.missing(), is_over, [&](const tools::Lot& lot, auto attempts) {
    turns.wait_for(lot.index);
    PlacedPuzzles placed = place_next(selection.select_attempts(attempts));
    is_over = !selection.wants_attempts();
    turns.serve_next();
    return placed;
  });
}

/// Each thread takes a lot, makes it, and writes the puzzles that are picked to a page of their
/// own.
void Generator::write_lots(const tools::Recipe& recipe, std::uint64_t wanted,
                           const std::atomic<bool>& is_over, const Picker& pick) {
  const bool needs_second_lot = recipe.takes_every_attempt() && wanted > tools::Lots::kLargest;
  tools::Lots lots(recipe, wanted);
  std::mutex lots_mutex;
  const auto next_lot = [&] {
    const std::scoped_lock lock(lots_mutex);
    return is_over ? std::nullopt : lots.next();
  };
  run_->share([&](stream::Workers& workers, engine::Solver& solver) {
    while (const std::optional<tools::Lot> lot = next_lot()) {
      // A request that the first lot may well satisfy starts no thread.
      if (lot->index > 0 || needs_second_lot) workers.recruit();
      const engine::Cores::Claim busy(run_->cores());
      run_->console().keep_up();
      answer(pick(*lot, tools::make_lot(recipe, *lot, solver)), solver);
    }
  });
}

/// One thread leads the climb, which shares out each of its rounds.
tools::Ending Generator::write_climbed(const tools::Recipe& recipe, tools::Selection& selection) {
  tools::Ending ending{};
  run_->share([&](stream::Workers& /*workers*/, engine::Solver& solver) {
    const engine::Cores::Claim busy(run_->cores());
    run_->console().set_activity("looking for a place to start");
    const auto write_round = [&](std::span<const SolvedPuzzle> selected,
                                 const tools::AppraisedDraft* closest) {
      if (closest != nullptr) run_->console().set_activity(describe_closest(*closest));
      run_->console().keep_up();
      if (!selected.empty()) answer(place_next({selected.begin(), selected.end()}), solver);
    };
    ending = tools::climb_for_rest(recipe, selection, solver, write_round);
  });
  run_->console().set_activity({});
  return ending;
}

Generator::PlacedPuzzles Generator::place_next(std::vector<SolvedPuzzle> puzzles) {
  const Place place = std::exchange(next_, {next_.page + 1, next_.records_before + puzzles.size()});
  return {std::move(puzzles), place};
}

void Generator::answer(const PlacedPuzzles& placed, engine::Solver& solver) {
  stream::Parcel parcel;
  parcel.chunk.index = placed.place.page;
  parcel.chunk.input = &no_input_;
  parcel.records_before = placed.place.records_before;
  parcel.records_before_in_input = placed.place.records_before;
  std::uint64_t line = placed.place.records_before;
  for (const auto& [puzzle, solution] : placed.puzzles)
    parcel.batch.supply(parcel.batch.add(puzzle, ++line), solution);
  SearchRoom room;
  answer_parcel(*run_, parcel, solver, room, answer_);
}

}  // namespace sudoku::cli
