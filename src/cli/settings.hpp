#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "engine/kernel.hpp"
#include "logic/rating.hpp"
#include "tools/generate.hpp"

namespace sudoku::cli {

enum class Format : std::uint8_t { kAuto, kLine, kGrid, kBox, kCsv, kJson, kGithub };
/// These have a row for every record, and carry solutions and reasons in it.
constexpr bool is_table(Format format) { return format == Format::kCsv || format == Format::kJson; }

enum class ColorChoice : std::uint8_t { kAuto, kAlways, kNever };

/// The command line, checked and resolved.
struct Settings {
  std::vector<std::string> operands;
  Format format = Format::kAuto;
  /// 0 stands for all the cores that the process may use.
  std::size_t threads = 0;
  /// Null for the plain solver.
  const engine::Kernel* kernel = engine::supported_kernels().front();
  ColorChoice color = ColorChoice::kAuto;
  bool quiet = false;
  bool stats = false;
  bool help = false;
  bool version = false;

  bool unique = false;
  bool all = false;
  std::optional<std::uint64_t> limit;

  bool allow_multiple = false;
  bool minimal = false;
  bool distinct = false;
  bool invert = false;
  std::optional<tools::ClueRange> clues;
  /// By `logic::Level`. None means that any will do.
  std::bitset<logic::kLevelNames.size()> levels;

  std::optional<std::uint64_t> seed;
  tools::Symmetry symmetry = tools::Symmetry::kNone;
  bool solved = false;
  std::uint64_t copies = 1;
  std::optional<std::uint64_t> steps;

  bool allows_level_of(logic::Score score) const {
    return levels[static_cast<std::size_t>(logic::level_of(score))];
  }
};

}  // namespace sudoku::cli
