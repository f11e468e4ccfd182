#include "cli/run/lazy_outcomes.hpp"

namespace sudoku::cli {

LazyOutcomes::LazyOutcomes(const input::Batch& batch, engine::Goal goal, engine::Solver& solver,
                           engine::Outcomes& room)
    : batch_(&batch),
      goal_(goal),
      solver_(&solver),
      room_(&room),
      of_marks_(solver.start<CandidateGrid>(batch.pencil_marks, goal, {})),
      of_givens_(solver.start<Grid>(batch.givens, goal, std::move(room))) {}

void LazyOutcomes::finish(const Record& record) const {
  solver_->finish(batch_->candidates(record), goal_, of(record));
}

std::span<const Record> LazyOutcomes::stretch_from(const Record& first) const {
  const Record* end = std::to_address(batch_->records.end());
  return {&first, std::find_if(&first + 1, end, [&](const Record& record) {
            const bool starts_marks =
                record.kind == Record::Kind::kPencilMarks && first.kind != record.kind;
            return starts_marks || (record.is_puzzle() && would_take_long(record));
          })};
}

}  // namespace sudoku::cli
