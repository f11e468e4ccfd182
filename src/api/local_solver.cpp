#include "api/local_solver.hpp"

#include <algorithm>

#include "platform/threads/usable.hpp"

namespace sudoku::api {

LocalSolver::LocalSolver(const Execution& execution)
    : cores_(platform::usable_threads(execution.threads)) {
  // The solver makes copies of its heartbeat. The caller's function may have state, so every copy
  // calls that one function by reference.
  if (execution.heartbeat) solver_.set_heartbeat([&execution] { execution.heartbeat(); });
}

void LocalSolver::share_parts(std::size_t count, PartSizes sizes,
                              const std::function<void(Part, engine::Solver&)>& task) {
  // With several parts for each thread, one slow part does not leave the other threads idle.
  constexpr std::size_t kPartsForEachThread = 8;
  const std::size_t wanted_parts = cores_.total() == 1 ? 1 : kPartsForEachThread * cores_.total();
  const std::size_t size = std::clamp(count / wanted_parts, sizes.least, sizes.most);
  solver_.share((count + size - 1) / size, [&](std::size_t index, engine::Solver& solver) {
    const std::size_t first = index * size;
    task({first, std::min(size, count - first)}, solver);
  });
}

}  // namespace sudoku::api
