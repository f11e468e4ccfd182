// What `explain` and `hint` share.
#pragma once

#include "cli/run/job.hpp"

namespace sudoku::cli {

/// Whether a record's supplied grid is a player's progress even if it is the finished solution.
enum class FinishedGrid : std::uint8_t { kIsProgress, kIsIgnored };

/// Explains the inputs as the settings ask. If `names_places` is false, the text does not say where
/// each puzzle is from.
Exit explain_inputs(const Settings& settings, FinishedGrid finished_grid, bool names_places);

}  // namespace sudoku::cli
