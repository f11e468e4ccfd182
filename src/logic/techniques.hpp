// Every technique has one shape: it looks at a position, and reports the steps that it finds.
#pragma once

#include "logic/findings.hpp"

namespace sudoku::logic {

using Technique = void(const Position& position, Findings& findings);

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
// techniques/chains.cpp
Technique chain;
// techniques/forcing_chains.cpp
Technique one_digit_forcing_chain, forcing_chain, nested_forcing_chain;

}  // namespace sudoku::logic
