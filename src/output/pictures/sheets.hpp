// Lays grids out on printable pages.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "output/figure.hpp"

namespace sudoku::output {

struct SheetOptions {
  /// This is 1, 2, 4 or 6.
  std::size_t per_page;
  std::string_view title;
  bool has_answers;
};

/// Returns a page of HTML with the grids, numbered from 1. Their solutions and levels must have
/// been filled in.
std::string sheets_as_html(std::span<const GridFigure> grids, const SheetOptions& options);

/// Returns a file of SVG with one grid. The figure must have a puzzle.
std::string grid_as_svg(const GridFigure& grid);

}  // namespace sudoku::output
