// The process's standard streams.
#pragma once

#include "cli/settings.hpp"

namespace sudoku::cli {

/// Ends the process if the write fails: silently if the reader has gone, else with a message.
void write_answers(std::string_view text);
/// Some file systems report a failed write only now.
void close_answers();
/// As the next write would, though there may be none for a long time.
void end_if_reader_has_left();
void write_messages(std::string_view text);
/// "sudoku: TEXT" and a line end, made safe to print.
std::string message_line(std::string_view text);
/// Ends the process at once with `Exit::kTrouble`. Other threads may be waiting for input for ever.
[[noreturn]] void abort_with(std::string_view reason);
[[noreturn]] void abort_with(const std::exception& error);

bool answers_in_color(ColorChoice choice);
/// Whether standard error is a terminal that the answers do not go to.
bool has_room_for_progress();
bool input_is_terminal();

}  // namespace sudoku::cli
