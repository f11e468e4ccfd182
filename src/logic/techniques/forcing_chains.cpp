// Assume a candidate, and follow it to a contradiction. The scores here are estimates, fitted to
// Sudoku Explainer's ratings, from how many waves of singles or rounds of inner trials it takes.
#include "logic/phrases.hpp"
#include "logic/techniques.hpp"
#include "logic/techniques/trials.hpp"

namespace sudoku::logic {
namespace {

struct Scale {
  Score lowest;
  Score highest;
  std::string_view name;

  Rating at(std::size_t tenths) const {
    return {std::min(highest, lowest + static_cast<Score>(tenths)), name};
  }
};
constexpr Scale kOneDigit{75, 79, "one-digit forcing chain"};
constexpr Scale kPlain{82, 99, "forcing chain"};
constexpr Scale kNested{100, 119, "nested forcing chain"};
constexpr std::size_t kTenthsPerRound = 3;

void report(Option option, Rating rating, std::string_view means, std::size_t amount,
            std::string_view noun, Findings& findings) {
  findings.add(rating, Effect::removing(Cells::of(option.cell), bit(option.digit)), [&] {
    return Reason{say("With {} in {}, {} lead to a contradiction in {}", option.digit + 1,
                      cell_name(option.cell), means, text::counted(amount, noun)),
                  options_in(kEverywhere)};
  });
}

}  // namespace

void one_digit_forcing_chain(const Position& position, Findings& findings) {
  Trials trials(position, true);
  const auto [failures, waves] = trials.quickest_failures();
  for (const std::size_t option : failures) {
    report(trials.options()[option], kOneDigit.at(waves - 1), "that digit's singles", waves, "wave",
           findings);
  }
}

void forcing_chain(const Position& position, Findings& findings) {
  Trials trials(position, false);
  const auto [failures, waves] = trials.quickest_failures();
  for (const std::size_t option : failures) {
    // Longer ones are what Sudoku Explainer calls dynamic, and start at 8.7.
    const std::size_t tenths = waves > 3 ? waves + 1 : waves / 3;
    report(trials.options()[option], kPlain.at(tenths), "singles", waves, "wave", findings);
  }
}

/// Looks only at the cells with the fewest candidates, as a person would.
void nested_forcing_chain(const Position& position, Findings& findings) {
  Trials trials(position, false);
  std::size_t most_rounds = kCells * kSide;
  for (std::size_t size = 2; size <= 3 && !findings.any(); ++size) {
    for (std::size_t i = 0; i < trials.options().size(); ++i) {
      const Option option = trials.options()[i];
      if (size_of(position.candidates(option.cell)) != size) continue;
      const std::size_t rounds = trials.rounds_to_refute(i, most_rounds);
      if (rounds == 0) continue;
      const Rating rating = kNested.at(kTenthsPerRound * (rounds - 1));
      report(option, rating, "forcing chains", rounds, "round", findings);
      if (rating.score < kNested.highest) most_rounds = rounds;
    }
  }
}

}  // namespace sudoku::logic
