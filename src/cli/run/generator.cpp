#include "cli/run/generator.hpp"

#include "cli/run/answers.hpp"

namespace sudoku::cli {
namespace {

/// More would not fit the processor's cache.
constexpr std::uint64_t kAttemptsPerLot = 256;

}  // namespace

std::uint64_t Generator::run() {
  const auto loop = [&](stream::Workers& workers, engine::Solver& solver) {
    while (const std::optional<Lot> lot = next_lot()) {
      if (lot->index > 0 || (all_fit_ && wanted_ > kAttemptsPerLot)) workers.recruit();
      const engine::Cores::Claim busy(run_->cores());
      write(*lot, make_(lot->first_attempt, lot->attempts, solver));
    }
  };
  return run_->work(loop).records();
}

std::optional<Generator::Lot> Generator::next_lot() {
  const std::scoped_lock lock(mutex_);
  // Where some attempts miss, the lots grow until enough have fitted.
  const std::uint64_t hoped = 32 + std::min(wanted_, kAttemptsPerLot) + next_attempt_;
  const std::uint64_t needed = all_fit_ ? wanted_ - next_attempt_ : hoped;
  if (is_over_ || needed == 0) return std::nullopt;
  const Lot lot{next_index_++, next_attempt_, std::min(needed, kAttemptsPerLot)};
  next_attempt_ += lot.attempts;
  return lot;
}

void Generator::write(const Lot& lot, std::span<const Judged> attempts) {
  const input::Batch no_input;
  Answers answers(*run_, lot.index, no_input, {});
  if (!all_fit_) answers.await_turn();
  for (const auto& [attempt, miss] : attempts) {
    if (all_fit_ || admit(miss))
      answers.give({}, {.puzzle = {&attempt.puzzle}, .solution = &attempt.solution});
  }
  answers.close();
}

bool Generator::admit(std::uint64_t miss) {
  if (is_over_) return false;
  missed_ = miss == 0 ? 0 : missed_ + miss;
  if (miss == 0) ++written_;
  is_over_ = written_ == wanted_ || missed_ >= kPatience;
  return miss == 0;
}

}  // namespace sudoku::cli
