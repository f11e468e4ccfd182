// Helps a person who types puzzles at a terminal. Pipes and files get none of this.
#pragma once

#include "cli/run/job.hpp"

namespace sudoku::cli {

/// If standard input is a terminal and among the inputs, this asks for `what` to be typed, and has
/// each row checked as it is typed.
void prepare_for_typing(const Settings& settings, std::span<stream::Input> inputs,
                        std::string_view what);

/// Says what may be wrong with each broken puzzle of the batch, if a person has typed it and is
/// there to read that.
void advise_on_typed_puzzles(const Job& job);

}  // namespace sudoku::cli
