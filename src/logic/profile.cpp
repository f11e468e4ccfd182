#include "logic/profile.hpp"

#include "logic/steps.hpp"
#include "logic/walk.hpp"

namespace sudoku::logic {
namespace {

/// Each round's share of the effort is rounded down to this fraction of a tenth.
constexpr std::uint64_t kEffortPrecision = 1000;
/// Every technique from this score up is a chain, or is as hard as one.
constexpr Score kFirstChain = rating_of("X-chain").score;

/// Remembers the rounds that were found for a route, so that the measures need not search again.
///
/// The measures are defined on whole rounds, and a route does not always take those. It cuts its
/// last round of chains short, and beyond `kBeyondStaticChains` it takes static chains in its own
/// way. The measures' walk finds such rounds itself, and is soon back in a position of the log.
class RoundLog {
 public:
  void add(const Position& position, Score reached, const Round& round) {
    const Score base = round.rating.technique->score;
    const bool is_static_chain =
        base >= kFirstChain && base <= rating_of("alternating chain").score;
    if (is_static_chain && reached >= kBeyondStaticChains) return;
    entries_.push_back({position.candidate_set(), reached, {round.rating, round.effect}});
  }

  /// Returns null if the log has no round for the position. The positions must come in order.
  const Round* find(const Position& position, Score reached) {
    for (std::size_t i = next_; i < entries_.size(); ++i) {
      if (entries_[i].position != position.candidate_set() || entries_[i].reached != reached)
        continue;
      next_ = i + 1;
      return &entries_[i].round;
    }
    return nullptr;
  }

 private:
  struct Entry {
    CandidateSet position;
    Score reached;
    Round round;
  };

  std::vector<Entry> entries_;
  std::size_t next_ = 0;
};

std::vector<TechniqueCount> count_techniques(std::span<const Step> steps) {
  std::vector<TechniqueCount> counts;
  for (const Technique& technique : kTechniques) {
    const auto uses_it = [&](const Step& step) { return step.rating.technique == &technique; };
    if (const auto count = std::ranges::count_if(steps, uses_it); count > 0)
      counts.push_back({&technique, static_cast<std::uint64_t>(count)});
  }
  return counts;
}

/// `open` is the number of open cells before the round, and `hardest` the highest score after it.
std::uint64_t effort_of(const Round& round, std::size_t open, Score hardest) {
  Cells changed;
  for (DigitIndex digit = 0; digit < kSide; ++digit)
    changed |= round.effect.placed[digit] | round.effect.removed[digit];
  // A round of chains takes every chain that is no harder than the puzzle has been so far.
  const bool is_of_chains = round.rating.score >= kFirstChain;
  return kEffortPrecision * (is_of_chains ? hardest : round.rating.score) * open / changed.size();
}

}  // namespace

Profile profile_of(const CandidateGrid& puzzle, const Grid& solution, Profile::Extent extent,
                   const Heartbeat& heartbeat) {
  Profile profile;
  RoundLog log;
  if (extent == Profile::Extent::kSteps) {
    const auto remember = std::bind_front(&RoundLog::add, &log);
    profile.techniques =
        count_techniques(route_to_solution(puzzle, solution, heartbeat, remember).steps);
  }

  Walk walk(puzzle, solution, Ladder::Detail::kRounds, heartbeat);
  std::uint64_t effort = 0;
  for (bool has_placed_digit = false; !walk.is_over();) {
    const Round* logged = log.find(walk.position(), walk.hardest().score);
    const Round round = logged != nullptr ? *logged : walk.find_round();
    const std::size_t open = walk.position().open().size();
    walk.take(round.rating, round.effect);

    if (profile.diamond == 0) profile.diamond = round.rating.score;
    if (!has_placed_digit) profile.pearl = walk.hardest().score;
    has_placed_digit |= round.effect.places_digit();
    if (has_placed_digit && extent == Profile::Extent::kOpening) return profile;
    effort += effort_of(round, open, walk.hardest().score);
  }
  profile.rating = walk.hardest();
  profile.effort = effort / kEffortPrecision;
  return profile;
}

}  // namespace sudoku::logic
