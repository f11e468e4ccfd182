#include "logic/chains/chain_findings.hpp"

namespace sudoku::logic {
namespace {

/// `kLargestSizes[n]` is the size of the largest proof that adds only n tenths to its score.
constexpr auto kLargestSizes = [] {
  std::array<std::size_t, 28> sizes{};
  std::size_t length = 4;
  for (std::size_t tenths = 0; tenths < sizes.size(); ++tenths) {
    sizes[tenths] = length + 2;
    length = tenths % 2 == 0 ? length * 3 / 2 : length * 4 / 3;
  }
  return sizes;
}();

/// Returns whether a static proof that was found for one conclusion proves another too. A chain
/// removes every candidate that is a rival of both its ends. A cycle removes every candidate that
/// has a rival among its offs and a rival among its ons.
bool also_proves(const Proof& proof, Statement conclusion) {
  if (conclusion.is_on || (proof.kind != Proof::Kind::kChain && proof.kind != Proof::Kind::kCycle))
    return false;
  const Chain& chain = proof.branches[0];
  const auto is_rival = [&](const Inference& inference) {
    return are_rivals(inference.statement.candidate, conclusion.candidate);
  };
  if (proof.kind == Proof::Kind::kChain) return is_rival(chain.front()) && is_rival(chain.back());
  const auto has_rival = [&](bool is_on) {
    return std::ranges::any_of(chain, [&](const Inference& inference) {
      return inference.statement.is_on == is_on && is_rival(inference);
    });
  };
  return has_rival(false) && has_rival(true);
}

void add_to(Effect& effect, Statement conclusion) {
  CandidateSet& candidates = conclusion.is_on ? effect.placed : effect.removed;
  candidates[digit_index_of(conclusion.candidate)] |= Cells::of(cell_of(conclusion.candidate));
}

CandidateSet premise_of(const Proof& proof) {
  CandidateSet premise{};
  proof.for_each_need([&](Need need) {
    for (const Candidate member : kMembers[need])
      premise[digit_index_of(member)] |= Cells::of(cell_of(member));
  });
  return premise;
}

}  // namespace

Score ChainFindings::surcharge_for(std::size_t size) {
  return static_cast<Score>(std::ranges::lower_bound(kLargestSizes, size) - kLargestSizes.begin());
}

std::size_t ChainFindings::most_size(Rating base) const {
  if (base.score > ceiling()) return 0;
  return kLargestSizes[std::min<std::size_t>(ceiling() - base.score, kLargestSizes.size() - 1)];
}

ChainFindings::Conclusion* ChainFindings::keep(const Conclusion& conclusion) {
  if (conclusion.rating.score > ceiling()) return nullptr;
  easiest_ = std::min(easiest_, conclusion.rating.score);
  std::uint16_t& slot = slots_[conclusion.statement.candidate];
  if (slot == 0) {
    slot = static_cast<std::uint16_t>(conclusions_.size() + 1);
    return &conclusions_.emplace_back(conclusion);
  }
  Conclusion& known = conclusions_[slot - 1U];
  return conclusion.rank() < known.rank() ? &(known = conclusion) : nullptr;
}

Round ChainFindings::take_round() {
  std::erase_if(conclusions_,
                [&](const Conclusion& each) { return each.rating.score > ceiling(); });
  Round round{.rating = std::ranges::min_element(conclusions_, {}, &Conclusion::rank)->rating};
  for (const Conclusion& each : conclusions_) add_to(round.effect, each.statement);
  if (keeps_proofs_) {
    std::ranges::sort(conclusions_, {}, [](const Conclusion& each) {
      return std::pair(each.rank(), each.statement.candidate);
    });
    round.steps = steps();
  }
  return round;
}

/// Returns a step for each proof, with all the conclusions that no earlier proof covers.
std::vector<Step> ChainFindings::steps() const {
  std::vector<Step> steps;
  for (const Conclusion& each : conclusions_) {
    auto step = std::ranges::find_if(
        steps, [&](const Step& other) { return also_proves(*other.proof(), each.statement); });
    if (step == steps.end())
      step = steps.insert(step, {each.rating, {}, {each.proof, premise_of(*each.proof)}});
    add_to(step->effect, each.statement);
  }
  return steps;
}

}  // namespace sudoku::logic
