// A command is a file in this folder and a name in both lists here.
#pragma once

#include "cli/command.hpp"

namespace sudoku::cli {

extern const Command kSolve, kCount, kCheck, kFilter, kConvert, kGenerate, kMinimize, kShuffle,
    kCanon, kRate, kExplain;

inline constexpr std::array kCommands{&kSolve,   &kCount,    &kCheck,    &kFilter,
                                      &kConvert, &kGenerate, &kMinimize, &kShuffle,
                                      &kCanon,   &kRate,     &kExplain};

inline constexpr std::string_view kInputs = "[INPUT...]";
inline constexpr std::string_view kGridFormats = "auto line grid box csv json";

}  // namespace sudoku::cli
