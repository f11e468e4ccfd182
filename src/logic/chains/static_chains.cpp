// Chains and cases over the links that the position has. Their sizes are shortest distances, which
// do not depend on how the grid is turned.
#include "logic/chains/chain_finder.hpp"
#include "logic/chains/loops.hpp"
#include "logic/chains/static_search.hpp"

namespace sudoku::logic {
namespace {

/// Sudoku Explainer rates chains with few kinds of link lower.
struct Style {
  LinkKinds kinds;
  Scale cycle;
  std::optional<Scale> chain;
};
constexpr std::array<Style, 3> kStyles{{{kOneDigit, kOneDigitCycle, kOneDigitChain},
                                        {kBivalueCells, kBivalueCycle, std::nullopt},
                                        {kAllLinks, kAlternatingChain, kAlternatingChain}}};

/// From here on any static chain will do: it would take a hundred statements to score more.
constexpr Score kBeyondStaticChains = 80;

/// Searches breadth first from all starts at once, with a lane for each end.
class StaticChains {
 public:
  StaticChains(const Board& board, const Numbering& numbering, ChainFindings& findings)
      : board_(&board), numbering_(&numbering), findings_(&findings) {}

  void find(const Style& style, const Links& links, std::size_t round) {
    const std::span<const Candidate> starts = links.nodes();
    if (starts.empty()) return;
    const std::span<const Lanes> near = near_in(round);
    reached_.assign(starts.size(), {});
    for (const auto [start, end] : links.strong()) reached_[start] |= numbering_->alone(end, round);
    for (std::size_t size = 4; size <= findings_->most_size(style.cycle); size += 2) {
      before_ = reached_;
      links.spread(before_, reached_);
      Lanes all_fresh;
      for (std::size_t i = 0; i < starts.size(); ++i) {
        const Lanes fresh = reached_[i] - before_[i];
        all_fresh |= fresh;
        const Lanes ends = fresh & near[numbering_->number_of(starts[i])];
        if (!ends.any()) continue;
        // Each chain is also found from its other end.
        numbering_->for_each(ends, round, [&](Candidate end) {
          if (starts[i] <= end) judge(style, starts[i], end, size);
        });
      }
      if (!all_fresh.any()) return;
    }
  }

 private:
  /// For each candidate, those that share a rival with it.
  std::span<const Lanes> near_in(std::size_t round) {
    const std::size_t count = numbering_->candidates().size();
    if (near_.empty()) {
      near_.resize(count * numbering_->rounds());
      for (std::size_t each = 0; each < numbering_->rounds(); ++each)
        find_near(each, &near_[each * count]);
    }
    return std::span(near_).subspan(round * count, count);
  }

  void find_near(std::size_t round, Lanes* near) const {
    std::array<Lanes, kNeeds> once{};
    std::array<Lanes, kNeeds> twice{};
    for (const Candidate candidate : numbering_->candidates()) {
      const Lanes& rivals = numbering_->rivals(candidate, round);
      for (const Seat seat : kSeats[candidate]) {
        twice[seat.need] |= once[seat.need] & rivals;
        once[seat.need] |= rivals;
      }
    }
    for (const Candidate candidate : numbering_->candidates()) {
      const Lanes& own = numbering_->rivals(candidate, round);
      for (const Seat seat : kSeats[candidate]) *near |= twice[seat.need] | (once[seat.need] - own);
      ++near;
    }
  }

  void judge(const Style& style, Candidate start, Candidate end, std::size_t size) {
    // Sudoku Explainer's cycles remove nothing from their own cells.
    const bool is_cycle = are_rivals(start, end) && cell_of(start) != cell_of(end);
    const auto prove = [&] { return chain_between(*board_, start, end, style.kinds); };
    if (start == end) {
      if (style.chain) findings_->offer(on(end), *style.chain, size, prove);
      return;
    }
    for_each_victim(start, end, [&](Candidate victim) {
      if (is_cycle) return findings_->offer(off(victim), style.cycle, size, prove);
      if (style.chain) return findings_->offer(off(victim), *style.chain, size + 2, prove);
      // A chain that is part of a loop scores as the loop does.
      if (cell_of(start) == cell_of(victim) || cell_of(end) == cell_of(victim) ||
          size + 2 > findings_->most_size(style.cycle))
        return;
      if (!loops_) loops_.emplace(cells_for_loops(*board_));
      if (auto loop = loops_->through(start, end))
        findings_->offer(off(victim), style.cycle, loop->size, [&] { return std::move(*loop); });
    });
  }

  template <class Visit>
  void for_each_victim(Candidate start, Candidate end, const Visit& visit) const {
    for (std::size_t round = 0; round < numbering_->rounds(); ++round) {
      const Lanes victims = numbering_->rivals(start, round) & numbering_->rivals(end, round);
      numbering_->for_each(victims, round, [&](Candidate victim) {
        if (findings_->is_open(victim)) visit(victim);
      });
    }
  }

  const Board* board_;
  const Numbering* numbering_;
  ChainFindings* findings_;
  /// By start: the ends of its chains of up to this size, and of shorter ones.
  LaneTable reached_;
  LaneTable before_;
  LaneTable near_;
  std::optional<BivalueLoops> loops_;
};

}  // namespace

void ChainFinder::find_static_chains(ChainFindings& findings) {
  Links& links = context_.links;
  if (findings.reached() >= kBeyondStaticChains && !findings.keeps_proofs()) {
    std::vector<Candidate> victims;
    links.connect(board_, kAllLinks);
    links.find_victims_of_chains(board_, numbering(), victims);
    for (const Candidate victim : victims)
      findings.offer(off(victim), kAlternatingChain, 0, [] { return Proof(); });
    return;
  }
  StaticChains chains(board_, numbering(), findings);
  for (const Style& style : kStyles) {
    if (findings.most_size(style.cycle) == 0) return;
    links.connect(style.chain ? board_ : cells_for_loops(board_), style.kinds);
    for (std::size_t round = 0; round < numbering().rounds(); ++round)
      chains.find(style, links, round);
  }
}

/// It follows a search for static chains that found none, and uses the links that that has left.
void ChainFinder::find_multiple_chains(ChainFindings& findings) {
  std::vector<Candidate> victims;
  context_.links.find_victims_of_cases(board_, numbering(), victims);
  Board left = board_;
  std::vector<Statement> conclusions;
  for (const Candidate victim : victims) {
    conclusions.push_back(off(victim));
    // Cases that turn a candidate on also turn off the rest of its cell.
    const Seat seat = kSeats[victim][kOfCell];
    if (is_single(left.vacate(seat))) conclusions.push_back(on(*left.members(seat.need)));
  }
  for (const Statement conclusion : conclusions) {
    std::optional<Proof> proof = cases_for(board_, conclusion, findings.most_size(kMultipleChain));
    if (proof)
      findings.offer(conclusion, kMultipleChain, proof->size, [&] { return std::move(*proof); });
  }
}

}  // namespace sudoku::logic
