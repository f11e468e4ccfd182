#pragma once

#include "cli/settings.hpp"
#include "engine/solver.hpp"
#include "output/figure.hpp"

namespace sudoku::cli {

/// Collects the figures of a run in the format `html` or `svg`, and makes one document of them.
class Album {
 public:
  /// The settings must outlive the album.
  Album(const Settings& settings, bool is_of_explanations)
      : settings_(&settings), is_of_explanations_(is_of_explanations) {}

  /// Throws a `UsageError` if the document cannot hold this many figures.
  void require_room_for(std::uint64_t figures) const;
  /// The figures must come in order. Throws a `UsageError` if there are too many.
  void add(std::span<const output::Figure> figures);

  /// Solves and rates the grids on all idle cores, and returns the document.
  std::string finish(engine::Solver& solver);

 private:
  const Settings* settings_;
  bool is_of_explanations_;
  std::vector<output::GridFigure> grids_;
  std::vector<std::string> explanations_;
};

}  // namespace sudoku::cli
