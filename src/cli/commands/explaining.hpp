// What `explain` and `hint` share.
#pragma once

#include "cli/run/job.hpp"

namespace sudoku::cli {

/// A record may carry the full solution. `explain --partial` treats that as the player's work, and
/// `hint` without a second grid ignores it.
enum class FinishedGrid : std::uint8_t { kIsProgress, kIsIgnored };

Exit explain_inputs(const Settings& settings, FinishedGrid finished_grid);

}  // namespace sudoku::cli
