// Static chains, and proofs by cases that are made of them. They use only the links that the
// position already has. Their sizes are shortest distances, so they do not depend on how the grid
// is turned.
#include "logic/chains/chain_finder.hpp"
#include "logic/chains/loops.hpp"
#include "logic/chains/static_search.hpp"

namespace sudoku::logic {
namespace {

constexpr Rating kOneDigitCycle = rating_of("X-chain");
constexpr Rating kAlternatingChain = rating_of("alternating chain");

/// A class of chains, by the kinds of link that they use. Sudoku Explainer gives a lower score to
/// the classes with fewer kinds.
struct Style {
  LinkKinds kinds;
  /// These are the ratings of the shortest cycles and of the shortest open chains. An open chain of
  /// cells with two candidates has no rating of its own.
  Rating cycle;
  std::optional<Rating> chain;
};
constexpr std::array<Style, 3> kStyles{{{kOneDigit, kOneDigitCycle, kOneDigitCycle.plus(1)},
                                        {kBivalueCells, rating_of("XY-loop"), std::nullopt},
                                        {kAllLinks, kAlternatingChain, kAlternatingChain}}};

/// Finds the shortest static chains. It searches breadth first from all starts at once, and keeps
/// for each start the set of ends that it has reached.
class StaticChains {
 public:
  StaticChains(const Board& board, const Numbering& numbering, ChainFindings& findings)
      : board_(&board), numbering_(&numbering), findings_(&findings) {}

  void find(const Style& style, const Links& links, std::size_t pass) {
    const std::span<const Candidate> starts = links.nodes();
    if (starts.empty()) return;
    const std::span<const Lanes> near = near_in(pass);
    reached_.assign(starts.size(), {});
    for (const auto [start, end] : links.strong()) reached_[start] |= numbering_->alone(end, pass);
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
        numbering_->for_each(ends, pass, [&](Candidate end) {
          if (starts[i] <= end) judge(style, starts[i], end, size);
        });
      }
      if (!all_fresh.any()) return;
    }
  }

 private:
  /// Returns, for each candidate, the candidates that share a rival with it. Only a chain between
  /// two such candidates removes anything.
  std::span<const Lanes> near_in(std::size_t pass) {
    const std::size_t count = numbering_->candidates().size();
    if (near_.empty()) {
      near_.resize(count * numbering_->passes());
      for (std::size_t each = 0; each < numbering_->passes(); ++each)
        find_near(each, &near_[each * count]);
    }
    return std::span(near_).subspan(pass * count, count);
  }

  void find_near(std::size_t pass, Lanes* near) const {
    std::array<Lanes, kNeeds> once{};
    std::array<Lanes, kNeeds> twice{};
    for (const Candidate candidate : numbering_->candidates()) {
      const Lanes& rivals = numbering_->rivals(candidate, pass);
      for (const Seat seat : kSeats[candidate]) {
        twice[seat.need] |= once[seat.need] & rivals;
        once[seat.need] |= rivals;
      }
    }
    for (const Candidate candidate : numbering_->candidates()) {
      const Lanes& own = numbering_->rivals(candidate, pass);
      for (const Seat seat : kSeats[candidate]) *near |= twice[seat.need] | (once[seat.need] - own);
      ++near;
    }
  }

  /// Offers what follows from a chain of `size` statements that leads from `start` off to `end` on.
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
    for (std::size_t pass = 0; pass < numbering_->passes(); ++pass) {
      const Lanes victims = numbering_->rivals(start, pass) & numbering_->rivals(end, pass);
      numbering_->for_each(victims, pass, [&](Candidate victim) {
        if (findings_->is_open(victim)) visit(victim);
      });
    }
  }

  const Board* board_;
  const Numbering* numbering_;
  ChainFindings* findings_;
  /// For each start, `reached_` has the ends of its chains up to the current size, and `before_`
  /// has those of the shorter chains.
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
    for (std::size_t pass = 0; pass < numbering().passes(); ++pass) chains.find(style, links, pass);
  }
}

/// This reuses the links from the search for static chains, which must have found none.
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
    std::optional<Proof> proof = cases_for(board_, conclusion, findings.most_size(findings.base()));
    if (proof)
      findings.offer(conclusion, findings.base(), proof->size, [&] { return std::move(*proof); });
  }
}

}  // namespace sudoku::logic
