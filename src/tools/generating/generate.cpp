#include "tools/generating/generate.hpp"

namespace sudoku::tools {
namespace {

/// Makes up to `most` further lots on all idle cores, and returns their attempts in order.
std::vector<std::vector<JudgedAttempt>> make_next_lots(const Recipe& recipe, Lots& lots,
                                                       std::size_t most, engine::Solver& solver) {
  std::vector<Lot> wave;
  for (std::optional<Lot> lot; wave.size() < most && (lot = lots.next());) wave.push_back(*lot);
  std::vector<std::vector<JudgedAttempt>> attempts(wave.size());
  solver.share(wave.size(), [&](std::size_t i, engine::Solver& own_solver) {
    attempts[i] = make_lot(recipe, wave[i], own_solver);
  });
  return attempts;
}

}  // namespace

Ending climb_for_rest(const Recipe& recipe, Selection& selection, engine::Solver& solver,
                      const RoundVisitor& visit) {
  if (selection.missing() == 0) return Ending::kFulfilled;
  Climber climber(recipe, solver);
  for (const Grid& puzzle : selection.first_puzzles()) climber.exclude(puzzle);
  while (selection.missing() > 0) {
    if (climber.is_full()) return Ending::kTooMany;
    if (climber.has_given_up()) return Ending::kTooRare;
    const std::vector<SolvedPuzzle> selected = selection.select_climbed(climber.take_round());
    visit(selected, climber.closest());
  }
  return Ending::kFulfilled;
}

Ending generate(const Recipe& recipe, std::uint64_t wanted, engine::Solver& solver,
                std::vector<SolvedPuzzle>& puzzles) {
  const auto keep = [&](std::span<const SolvedPuzzle> selected, const AppraisedDraft* /*closest*/) {
    puzzles.insert(puzzles.end(), selected.begin(), selected.end());
  };
  Selection selection(recipe, wanted);
  Lots lots(recipe, wanted);
  // The lots are made in waves. Those after the last that is needed are wasted, so the waves start
  // small.
  const std::size_t largest_wave = solver.cores() == 1 ? 1 : 16 * solver.cores();
  for (std::size_t wave = 1; selection.wants_attempts(); wave = std::min(2 * wave, largest_wave)) {
    for (const std::vector<JudgedAttempt>& attempts : make_next_lots(recipe, lots, wave, solver))
      keep(selection.select_attempts(attempts), nullptr);
  }
  return climb_for_rest(recipe, selection, solver, keep);
}

}  // namespace sudoku::tools
