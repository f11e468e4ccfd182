// Every technique but the chains has one shape: it looks at a position, and reports the steps that
// it finds.
#pragma once

#include "logic/model/findings.hpp"

namespace sudoku::logic {

using Technique = void(const Position& position, Findings& findings);

inline constexpr Rating kHiddenSingleInBox{12, "hidden single in a box"};
inline constexpr Rating kHiddenSingleInLine{15, "hidden single in a line"};
inline constexpr Rating kNakedSingle{23, "naked single"};

// techniques/singles.cpp
Technique last_cell, hidden_single_in_box, hidden_single_in_line, naked_single;
// techniques/intersections.cpp
Technique direct_pointing, direct_claiming, pointing, claiming;
// techniques/subsets.cpp
Technique direct_hidden_pair, direct_hidden_triple, naked_pair, naked_triple, naked_quad;
Technique hidden_pair, hidden_triple, hidden_quad;
// techniques/fish.cpp
Technique x_wing, swordfish, jellyfish;
// techniques/wings.cpp
Technique xy_wing, xyz_wing;
// techniques/unique_loops.cpp
Technique unique_loop;
// techniques/grave.cpp
Technique bivalue_universal_grave;
// techniques/aligned.cpp
Technique aligned_pair, aligned_triplet;

}  // namespace sudoku::logic
