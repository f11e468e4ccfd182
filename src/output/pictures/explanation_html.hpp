// Writes explanations as a page of HTML, with a picture beside each step.
#pragma once

#include <span>
#include <string>

#include "output/answer.hpp"

namespace sudoku::output {

/// Returns the part of a page that is about one record. `place` names the record.
std::string explanation_as_html(const Answer& answer, std::string_view place);

/// Returns the page that has those parts, after a key to the pictures.
std::string explanations_as_html(std::span<const std::string> parts, std::string_view title);

}  // namespace sudoku::output
