// The sizes and the proofs of what a branch has inferred.
#include <bitset>
#include <limits>
#include <utility>

#include "logic/chains/branch.hpp"
#include "logic/chains/static_search.hpp"

namespace sudoku::logic {

Proof Branch::inner_proof(const Inner& inner, Candidate victim, BranchContext& context) const {
  if (inner.rule == Depth::kPatterns) {
    const std::size_t needs = inner.needs[0] == inner.needs[1] ? 1 : 2;
    return {.kind = Proof::Kind::kPattern,
            .needs = {inner.needs.begin(), inner.needs.begin() + needs},
            .pattern = kInnerPatterns[inner.pattern].name};
  }
  Board then = *start_;
  for (Index index = 0; index < inner.stall; ++index) {
    if (!statement(index).is_on) then.remove(entries_[index].candidate);
  }
  if (inner.rule == Depth::kChains) return chain_against(then, victim);
  if (inner.rule == Depth::kCases) return *cases_for(then, off(victim));
  Branch nested;
  if (inner.is_by_cases) {
    Proof proof{.kind = Proof::Kind::kCases, .needs = {inner.needs[0]}};
    for (const Candidate member : then.members(inner.needs[0])) {
      nested.start(then, on(member));
      proof.branches.push_back(nested.chain_to(*nested.find(off(victim)), context));
      proof.size += proof.branches.back().size();
    }
    return proof;
  }
  nested.start(then, on(victim));
  // This work was paid for when the victim was found.
  std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();
  std::int64_t* work_left = std::exchange(context.work_left, &unlimited);
  nested.deepen(inner.rule == Depth::kTrials ? Depth::kSingles : Depth::kChains, context);
  context.work_left = work_left;
  return nested.proof_of_contradiction(context);
}

/// Makes the proof of an inner removal. Its parents are all the earlier removals from the needs
/// that the proof uses.
const Branch::Inner& Branch::prove(const Entry& entry, BranchContext& context) {
  Inner& inner = inner_[entry.source];
  if (inner.proof) return inner;
  inner.proof = std::make_shared<Proof>(inner_proof(inner, entry.candidate, context));
  inner.proof->for_each_need([&](Need need) {
    for (const Candidate member : start_->members(need)) {
      const auto index = static_cast<Index>(positions_[member] - 1);
      if (index < inner.stall && std::ranges::count(inner.parents, index) == 0)
        inner.parents.push_back(index);
    }
  });
  return inner;
}

template <class Visit>
void Branch::for_each_parent(Index index, BranchContext& context, const Visit& visit) {
  const Entry& entry = entries_[index];
  if (entry.cause == Cause::kRival) visit(entry.source);
  if (entry.cause == Cause::kLastInNeed) {
    for (const Candidate member : start_->members(entry.source)) {
      if (member != entry.candidate) visit(static_cast<Index>(positions_[member] - 1));
    }
  }
  if (entry.cause == Cause::kInner) {
    for (const Index parent : prove(entry, context).parents) visit(parent);
  }
}

void Branch::count(Index index, Count& count, BranchContext& context) {
  std::bitset<kCandidates + 1> is_seen;
  std::array<Index, kCandidates + 1> stack;  // NOLINT(*-member-init)
  std::size_t height = 0;
  const auto push = [&](Index next) {
    stack[height] = next;
    height += std::size_t{!is_seen[next]};
    is_seen[next] = true;
  };
  for (push(index); height > 0 && count.total <= count.most; ++count.total) {
    const Index next = stack[--height];
    const Entry& entry = entries_[next];
    if (entry.size > count.most) count.total += entry.size;
    if (entry.cause == Cause::kInner && !count.has_counted_inner[next]) {
      count.has_counted_inner[next] = true;
      count.total += prove(entry, context).proof->size;
    }
    for_each_parent(next, context, push);
  }
}

std::size_t Branch::size(Index index, std::size_t most, BranchContext& context) {
  Entry& entry = entries_[index];
  if (entry.size != 0) return entry.size;
  if (entry.least_size > most) return entry.least_size;
  Count counted{most};
  count(index, counted, context);
  const auto known =
      static_cast<std::uint16_t>(std::ranges::min({counted.total, most + 1, std::size_t{0xffff}}));
  (counted.total <= most ? entry.size : entry.least_size) = known;
  return counted.total;
}

std::size_t Branch::size_of_contradiction(std::size_t most, BranchContext& context) {
  const std::size_t least = least_size(length_) + least_size(contradicted());
  if (least > most) return least;
  Count counted{most};
  count(length_, counted, context);
  count(contradicted(), counted, context);
  return counted.total;
}

Chain Branch::chain_through(std::span<const Index> ends, BranchContext& context) {
  // The statements are listed depth first, so that each line of reasoning stays together.
  Chain chain;
  std::vector<Index> positions(length_ + 1U);
  const auto add = [&](const auto& self, Index index) -> void {
    if (positions[index] != 0) return;
    const Entry& entry = entries_[index];
    Inference inference{statement(index)};
    for_each_parent(index, context, [&](Index parent) { inference.parents.push_back(parent); });
    std::ranges::sort(inference.parents);
    for (Index& parent : inference.parents) {
      self(self, parent);
      parent = static_cast<Index>(positions[parent] - 1);
    }
    if (entry.cause == Cause::kLastInNeed) inference.need = entry.source;
    if (entry.cause == Cause::kInner) inference.inner = inner_[entry.source].proof;
    chain.push_back(std::move(inference));
    positions[index] = static_cast<Index>(chain.size());
  };
  add(add, 0);
  for (const Index end : ends) add(add, end);
  return chain;
}

Chain Branch::chain_to(Index index, BranchContext& context) {
  return chain_through({&index, 1}, context);
}

Proof Branch::proof_of_contradiction(BranchContext& context) {
  Proof proof{.kind = Proof::Kind::kContradiction, .size = size_of_contradiction(0xffff, context)};
  proof.branches.push_back(chain_through(std::array{contradicted(), length_}, context));
  return proof;
}

}  // namespace sudoku::logic
