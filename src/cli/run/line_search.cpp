#include "cli/run/line_search.hpp"

namespace sudoku::cli {
namespace {

char* room_for_lines(text::Buffer& buffer, std::size_t count) {
  buffer.clear();
  return buffer.extend(count * LineSearch::kSolutionLine);
}

engine::Strided<Digit> as_solutions(char* text) {
  return {reinterpret_cast<Digit*>(text), LineSearch::kSolutionLine};
}

}  // namespace

LineSearch::LineSearch(const Job& job, const input::PlainLines& lines, engine::Goal goal,
                       char* text)
    : job_(&job), lines_(&lines), goal_(goal), text_(text) {
  SearchRoom& room = job.room;
  if (room.progress.size() < lines.count) room.progress.resize(lines.count);
  progress_ = room.progress.data();
  engine::Results results{.progress = {room.progress.data(), sizeof(engine::Progress)},
                          .form = engine::SolutionForm::kLine};
  if (goal.keep > 0) {
    if (text == nullptr) text_ = room_for_lines(room.first_solutions, lines.count);
    results.solutions[0] = as_solutions(text_);
  }
  if (goal.keep > 1)
    results.solutions[1] = as_solutions(room_for_lines(room.second_solutions, lines.count));

  const engine::GridRows puzzles({reinterpret_cast<const Digit*>(lines.first_cell), lines.stride},
                                 lines.count);
  job.solver.start_in_place(puzzles, goal, results);
}

bool LineSearch::found_one_for_all() const {
  // The answer is nearly always yes, so a loop that cannot stop early is the quicker.
  std::uint64_t exceptions = 0;
  for (const engine::Progress& each : progress())
    exceptions |= (each.count ^ 1) | std::uint64_t{each.is_unfinished};
  return exceptions == 0;
}

void LineSearch::move_solutions_away() {
  const std::string_view solutions = solution_lines(0, lines_->count);
  text_ = room_for_lines(job_->room.first_solutions, lines_->count);
  std::ranges::copy(solutions, text_);
}

engine::Outcome LineSearch::outcome(std::size_t index, const Grid& puzzle) const {
  engine::Outcome outcome{progress_[index]};
  if (outcome.is_unfinished) {
    job_->solver.finish(candidates_of(puzzle), goal_, outcome);
    return outcome;
  }
  const std::array<const char*, 2> texts{text_, job_->room.second_solutions.view().data()};
  for (std::size_t i = 0; i < std::min(outcome.count, goal_.keep); ++i)
    read_digits(texts[i] + index * kSolutionLine, '.', outcome.solutions[i]);
  return outcome;
}

}  // namespace sudoku::cli
