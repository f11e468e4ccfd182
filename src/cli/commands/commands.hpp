// A command is a file in this folder and a name in both lists here.
#pragma once

#include "cli/args/command.hpp"

namespace sudoku::cli {

extern const Command kSolve, kCount, kCheck, kFilter, kAnnotate, kConvert, kGenerate, kMinimize,
    kShuffle, kCanon, kRate, kExplain;

inline constexpr std::array kCommands{&kSolve,    &kCount,   &kCheck,    &kFilter,
                                      &kAnnotate, &kConvert, &kGenerate, &kMinimize,
                                      &kShuffle,  &kCanon,   &kRate,     &kExplain};

}  // namespace sudoku::cli
