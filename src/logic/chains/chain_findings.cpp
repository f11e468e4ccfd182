#include "logic/chains/chain_findings.hpp"

#include "logic/chains/notation.hpp"

namespace sudoku::logic {
namespace {

/// The largest size for each surcharge.
constexpr auto kLargestSizes = [] {
  std::array<std::size_t, 28> sizes{};
  std::size_t length = 4;
  for (std::size_t tenths = 0; tenths < sizes.size(); ++tenths) {
    sizes[tenths] = length + 2;
    length = tenths % 2 == 0 ? length * 3 / 2 : length * 4 / 3;
  }
  return sizes;
}();

/// A chain removes all rivals of both its ends, and a cycle those of any off and any on.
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
  CandidateSet& options = conclusion.is_on ? effect.placed : effect.removed;
  options[digit_index_of(conclusion.candidate)] |= Cells::of(cell_of(conclusion.candidate));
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

Score surcharge_for(std::size_t size) {
  return static_cast<Score>(std::ranges::lower_bound(kLargestSizes, size) - kLargestSizes.begin());
}

std::size_t ChainFindings::most_size(Scale scale) const {
  if (scale.score > ceiling()) return 0;
  return kLargestSizes[std::min<std::size_t>(ceiling() - scale.score, kLargestSizes.size() - 1)];
}

ChainFindings::Hint* ChainFindings::take(const Hint& hint) {
  if (hint.rating.score > ceiling()) return nullptr;
  best_ = std::min(best_, hint.rating.score);
  std::uint16_t& slot = slots_[hint.conclusion.candidate];
  if (slot != 0)
    return hint.rank() < hints_[slot - 1U].rank() ? &(hints_[slot - 1U] = hint) : nullptr;
  slot = static_cast<std::uint16_t>(hints_.size() + 1);
  return &hints_.emplace_back(hint);
}

void ChainFindings::hand_in(Findings& findings) {
  if (!any()) return;
  std::erase_if(hints_, [&](const Hint& hint) { return hint.rating.score > ceiling(); });
  Effect effect;
  for (const Hint& hint : hints_) add_to(effect, hint.conclusion);
  const Rating easiest = std::ranges::min_element(hints_, {}, &Hint::rank)->rating;
  if (keeps_proofs_) {
    std::ranges::sort(hints_, {}, [](const Hint& hint) {
      return std::pair(hint.rank(), hint.conclusion.candidate);
    });
  }
  findings.set(easiest, effect, keeps_proofs_ ? steps() : std::vector<Step>());
}

/// A step for each proof, with all the conclusions that it is the first to prove.
std::vector<Step> ChainFindings::steps() const {
  std::vector<Step> steps;
  for (const Hint& hint : hints_) {
    auto step = std::ranges::find_if(
        steps, [&](const Step& other) { return also_proves(*other.proof, hint.conclusion); });
    if (step == steps.end()) {
      step = steps.insert(
          step, {hint.rating, {}, {clause_for(*hint.proof), premise_of(*hint.proof)}, hint.proof});
    }
    add_to(step->effect, hint.conclusion);
  }
  return steps;
}

}  // namespace sudoku::logic
