#include "logic/techniques/trials.hpp"

#include <numeric>

namespace sudoku::logic {
namespace {

constexpr std::size_t kNever = ~std::size_t{0};

}  // namespace

std::pair<Trials::Indices, std::size_t> Trials::quickest_failures() {
  Indices all(options().size());
  std::iota(all.begin(), all.end(), 0);
  const std::vector<std::size_t> waves = waves_to_fail(all, kNever, true);
  const std::size_t fewest = std::ranges::min(waves);
  std::erase_if(all,
                [&](std::size_t option) { return fewest == kNever || waves[option] != fewest; });
  return {all, fewest};
}

std::size_t Trials::rounds_to_refute(std::size_t option, std::size_t most_rounds) {
  Indices live(options().size());
  std::iota(live.begin(), live.end(), 0);
  for (std::size_t round = 1; round <= most_rounds; ++round) {
    const std::vector<std::size_t> waves = waves_to_fail(live, option, false);
    if (waves[option] != kNever) return round;
    if (std::erase_if(live, [&](std::size_t other) { return waves[other] != kNever; }) == 0) break;
  }
  return 0;
}

/// Tries each live option, together with `assumed` if there is one. The result is by option.
std::vector<std::size_t> Trials::waves_to_fail(const Indices& live, std::size_t assumed,
                                               bool only_quickest) {
  std::vector<std::size_t> waves(options().size(), kNever);
  std::size_t most_waves = kNever;
  for (std::size_t first = 0; first < live.size(); first += Lanes().size()) {
    const auto tried =
        std::span(live).subspan(first, std::min(Lanes().size(), live.size() - first));
    start(live, tried, assumed);
    Lanes failed = ~Lanes() << tried.size();
    bool goes_on = true;
    for (std::size_t wave = 1; goes_on && wave <= most_waves; ++wave) {
      const Lanes failed_before = failed;
      goes_on = run_wave(failed);
      if (failed == failed_before) continue;
      for (std::size_t lane = 0; lane < tried.size(); ++lane) {
        if (failed[lane] != failed_before[lane]) waves[tried[lane]] = wave;
      }
      if (only_quickest) most_waves = wave;
    }
  }
  return waves;
}

void Trials::start(const Indices& live, std::span<const std::size_t> tried, std::size_t assumed) {
  possible_.assign(options().size(), {});
  forced_.assign(options().size(), {});
  for (const std::size_t option : live) possible_[option].set();
  for (std::size_t lane = 0; lane < tried.size(); ++lane) forced_[tried[lane]].set(lane);
  if (assumed != kNever) forced_[assumed].set();
}

/// Rules out the rivals of what is forced, then finds what that forces. Returns whether any trial
/// that has not failed has something new.
bool Trials::run_wave(Lanes& failed) {
  for (const Needs::Need need : heeded_) {
    Lanes met;
    for (const std::size_t option : need) {
      failed |= met & forced_[option];
      met |= forced_[option];
    }
    for (const std::size_t option : need) possible_[option] &= forced_[option] | ~met;
  }
  Lanes moved;
  for (const Needs::Need need : heeded_) {
    Lanes once;
    Lanes twice;
    for (const std::size_t option : need) {
      twice |= once & possible_[option];
      once |= possible_[option];
    }
    failed |= ~once;
    for (const std::size_t option : need) {
      moved |= possible_[option] & ~twice & ~forced_[option];
      forced_[option] |= possible_[option] & ~twice;
    }
  }
  return (moved & ~failed).any();
}

}  // namespace sudoku::logic
