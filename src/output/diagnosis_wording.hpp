// Puts the diagnosis of a broken puzzle into English.
#pragma once

#include <string>

#include "tools/diagnosis.hpp"

namespace sudoku::output {

/// Returns a phrase such as "r3c2: 5 instead of 1" or "the 2 in r1c6 belongs in r1c7". `typed` has
/// the givens with the typo.
std::string phrase_for(const tools::Typo& typo, const Grid& typed);

/// Returns the sentence that names the cells which cannot hold together.
std::string sentence_for(const tools::Conflict& conflict);

/// These two return the sentence that introduces the typos of a diagnosis. It is empty if there is
/// nothing to say.
std::string_view heading_of_typos(const tools::Conflict& conflict);
std::string_view heading_of_typos(const tools::Ambiguity& ambiguity);

/// Returns a list such as "r1c2=5 and r4c4=1".
std::string list_of_givens(std::span<const tools::Given> givens);

}  // namespace sudoku::output
