#include "tools/generating/generate.hpp"

namespace sudoku::tools {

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
  for (Lots lots(recipe, wanted); selection.wants_attempts();)
    keep(selection.select_attempts(make_lot(recipe, *lots.next(), solver)), nullptr);
  return climb_for_rest(recipe, selection, solver, keep);
}

}  // namespace sudoku::tools
