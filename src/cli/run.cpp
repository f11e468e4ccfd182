#include "cli/run.hpp"

#include <random>

#include "cli/terminal.hpp"

namespace sudoku::cli {

Run::Run(const Settings& settings, std::string_view csv_header)
    : settings_(&settings),
      has_color_(answers_in_color(settings.color)),
      csv_columns_(static_cast<std::size_t>(std::ranges::count(csv_header, ',')) + 1),
      console_(settings),
      cores_(settings.threads != 0 ? settings.threads : stream::available_cores(),
             [this] { console_.show_progress(); }),
      output_(cores_.total(), [this](const stream::Page& page) { console_.publish(page); }) {
  if (settings.format == Format::kCsv) write_answers(std::string(csv_header) + '\n');
}

std::uint64_t Run::choose_seed() {
  if (settings_->seed) return seed_.emplace(*settings_->seed);
  std::random_device entropy;
  return seed_.emplace(std::uint64_t{entropy()} << 32 | entropy());
}

Tally Run::work(const std::function<void(stream::Workers&, engine::Solver&)>& loop) {
  stream::Workers(threads(), [&](stream::Workers& workers) {
    try {
      engine::Solver solver(settings_->kernel, cores_);
      loop(workers, solver);
      console_.add({.guesses = solver.guesses()});
    } catch (const std::exception& error) {
      abort_with(error.what());
    }
  }).run();
  const Tally totals = console_.finish();
  if (settings_->stats) console_.write_stats(threads(), seed_);
  return totals;
}

}  // namespace sudoku::cli
