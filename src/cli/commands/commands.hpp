// Lists the commands. To add one, give it a file in this folder and put its name in both lists
// here.
#pragma once

#include "cli/args/command.hpp"

namespace sudoku::cli {

extern const Command kSolve, kHint, kExplain, kRate, kCount, kCheck, kFilter, kAnnotate, kConvert,
    kGenerate, kNeighbours, kMinimize, kShuffle, kCanon;

/// The first command is the default, and the help shows them in this order.
inline constexpr std::array kCommands{&kSolve,      &kHint,     &kExplain,  &kRate,    &kCount,
                                      &kCheck,      &kFilter,   &kAnnotate, &kConvert, &kGenerate,
                                      &kNeighbours, &kMinimize, &kShuffle,  &kCanon};

}  // namespace sudoku::cli
