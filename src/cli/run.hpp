#pragma once

#include "cli/console.hpp"
#include "engine/solver.hpp"
#include "stream/workers.hpp"

namespace sudoku::cli {

/// What the threads of one run share.
class Run {
 public:
  /// `csv_header` is written at once, if the format is CSV.
  Run(const Settings& settings, std::string_view csv_header);

  const Settings& settings() const { return *settings_; }
  std::size_t threads() const { return cores_.total(); }
  bool has_color() const { return has_color_; }
  std::size_t csv_columns() const { return csv_columns_; }
  engine::Cores& cores() { return cores_; }
  stream::OrderedOutput& output() { return output_; }
  Console& console() { return console_; }
  /// The one on the command line, or else a new one.
  std::uint64_t choose_seed();

  /// Runs `loop` on as many threads as it recruits, each with a solver of its own. Returns the
  /// totals.
  Tally work(const std::function<void(stream::Workers&, engine::Solver&)>& loop);

 private:
  const Settings* settings_;
  bool has_color_;
  std::size_t csv_columns_;
  Console console_;
  engine::Cores cores_;
  stream::OrderedOutput output_;
  std::optional<std::uint64_t> seed_;
};

}  // namespace sudoku::cli
