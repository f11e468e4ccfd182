#pragma once

#include <bitset>

#include "logic/chains/links.hpp"
#include "logic/chains/patterns.hpp"
#include "logic/chains/trials.hpp"
#include "logic/model/proof.hpp"

namespace sudoku::logic {

/// What a branch may use when singles run out. These are Sudoku Explainer's levels 0 to 5.
enum class Depth : std::uint8_t {
  kSingles,
  kPatterns,
  kChains,
  kCases,
  /// Patterns and dynamic chains, but not the two before.
  kTrials,
  /// Those, and then branches of `kChains`.
  kNestedTrials,
};

/// What the branches of one position share.
struct BranchContext {
  const Numbering* numbering = nullptr;
  /// Of the whole rating, in candidates looked at. With none left, branches use no inner chains.
  std::int64_t* work_left = nullptr;
  Links links;
  Trials trials;
  std::vector<PatternVictim> pattern_victims;
};

/// Follows one assumption, with the links that its own offs make, until it meets a contradiction or
/// has nothing left to infer. The order is Sudoku Explainer's, since each statement keeps its first
/// derivation. Inner chains are found without their proofs, which are made only when asked for.
class Branch {
 public:
  /// Of a statement, in the order of inference.
  using Index = std::uint16_t;

  // NOLINTNEXTLINE(*-member-init,*-use-equals-default): `start` writes what is read
  Branch() {}

  void start(const Board& board, Statement assumption, LinkKinds kinds = kAllLinks);
  /// It can be called again with a greater depth, up to `kCases`.
  void deepen(Depth depth, BranchContext& context);

  /// Without the one that contradicts.
  Index length() const { return length_; }
  Statement statement(Index index) const {
    return {entries_[index].candidate,
            entries_[index].cause == Cause::kLastInNeed || (index == 0 && assumes_on_)};
  }
  std::optional<Index> find(Statement wanted) const {
    const auto index = static_cast<Index>(positions_[wanted.candidate] - 1);
    return index < length_ && statement(index).is_on == wanted.is_on ? std::optional(index)
                                                                     : std::nullopt;
  }
  bool has_contradiction() const { return has_contradiction_; }

  /// Quick, and never more than `size`.
  std::size_t least_size(Index index) const { return entries_[index].least_size; }
  /// The statements that one depends on, with their inner chains. It may stop at more than `most`.
  std::size_t size(Index index, std::size_t most, BranchContext& context);
  std::size_t size_of_contradiction(std::size_t most, BranchContext& context);

  Chain chain_to(Index index, BranchContext& context);
  Proof proof_of_contradiction(BranchContext& context);

 private:
  enum class Cause : std::uint8_t { kAssumed, kRival, kLastInNeed, kInner };
  struct Entry {
    Candidate candidate;
    /// By the cause: the rival's index, the need, or an index into `inner_`.
    std::uint16_t source;
    std::uint16_t least_size;
    /// Once it has been counted in full.
    std::uint16_t size;
    Cause cause;
  };
  /// A removal by a pattern or by an inner chain.
  struct Inner {
    /// It was found when the branch had this length.
    Index stall;
    Depth rule;
    std::uint8_t pattern = 0;
    std::array<Need, 2> needs{};
    /// A dynamic chain for each member of the first need.
    bool is_by_cases = false;
    /// These two come with `prove`.
    std::shared_ptr<const Proof> proof;
    std::vector<Index> parents;
  };
  /// Counts over several walks through the parents.
  struct Count {
    std::size_t most;
    std::size_t total = 0;
    std::bitset<kCandidates + 1> has_counted_inner;
  };

  void infer(Candidate candidate, Cause cause, std::size_t source, std::size_t parent);
  void turn_rivals_off(Index index);
  void propagate();
  bool apply_pattern(BranchContext& context);
  bool apply_inner_chains(Depth depth, BranchContext& context);
  bool apply_inner_cases(BranchContext& context);
  void find_nested_victims(BranchContext& context, std::vector<Candidate>& victims) const;

  const Inner& prove(const Entry& entry, BranchContext& context);
  Proof inner_proof(const Inner& inner, Candidate victim, BranchContext& context) const;
  template <class Visit>
  void for_each_parent(Index index, BranchContext& context, const Visit& visit);
  void count(Index index, Count& count, BranchContext& context);
  Chain chain_through(std::span<const Index> ends, BranchContext& context);
  Index contradicted() const {
    return static_cast<Index>(positions_[entries_[length_].candidate] - 1);
  }

  const Board* start_;
  LinkKinds kinds_;
  bool assumes_on_;
  bool has_contradiction_;
  Index length_;
  /// How many entries have been taken off the board, and how many each pattern has seen.
  Index propagated_;
  std::array<Index, 4> seen_by_pattern_;
  /// The deepest rule that is known to find nothing now.
  Depth stalled_at_;
  Board board_;
  std::vector<Inner> inner_;
  /// Of each candidate in `entries_`, counted from 1.
  std::array<Index, kCandidates> positions_;
  /// The one that contradicts is at `length_`.
  std::array<Entry, kCandidates + 1> entries_;
};

}  // namespace sudoku::logic
