// Turns a command's operands into the inputs to read.
#pragma once

#include "cli/settings.hpp"
#include "stream/chunker.hpp"

namespace sudoku::cli {

/// Each operand is a file, "-", or a puzzle itself. With no operand, standard input is read.
std::vector<stream::Input> inputs_named(std::span<const std::string> operands);

/// Throws a `UsageError` if the output is one of the inputs. Such a run would read its own answers
/// until the disk is full.
void refuse_output_as_input(const Settings& settings);

}  // namespace sudoku::cli
