#include "tools/neighbours/changes.hpp"

#include <numeric>

namespace sudoku::tools {
namespace {

/// Returns the stem without some of the parent's givens. None of them may simply be put back.
Stem stem_without(const Grid& parent, Cells gone, Change change) {
  Stem stem{parent, {}};
  for (const Cell cell : gone) stem.givens[cell] = kBlank;
  if (change.plus == 0) return stem;
  const CandidateGrid legal = legal_additions(stem.givens);
  if (!change.keeps_cells) stem.additions = legal;
  for (const Cell cell : gone) stem.additions[cell] = without(legal[cell], set_of(parent[cell]));
  return stem;
}

/// Returns the number of ways to choose `count` cells, and one of the additions in each.
double count_ways_to_add(const CandidateGrid& additions, std::size_t count) {
  std::vector<double> ways(count + 1);
  ways[0] = 1;
  for (const DigitSet digits : additions) {
    for (std::size_t chosen = count; chosen > 0; --chosen)
      ways[chosen] += ways[chosen - 1] * static_cast<double>(size_of(digits));
  }
  return ways[count];
}

}  // namespace

double count_changes(const Grid& parent, Change change) {
  std::vector<Cell> givens;
  for (const Cell cell : given_cells(parent)) givens.push_back(cell);
  if (change.minus > givens.size()) return 0;

  // A few sets of givens, spread evenly over the grid, stand for all that could be taken out.
  constexpr std::size_t kSamples = 4;
  double ways = 0;
  for (std::size_t sample = 0; sample < kSamples; ++sample) {
    Cells gone;
    for (std::size_t i = 0; i < change.minus; ++i)
      gone |= Cells::of(givens[(sample + i * givens.size() / change.minus) % givens.size()]);
    ways += count_ways_to_add(stem_without(parent, gone, change).additions, change.plus) / kSamples;
  }
  for (std::size_t i = 0; i < change.minus; ++i)
    ways *= static_cast<double>(givens.size() - i) / static_cast<double>(i + 1);
  return ways;
}

bool takes_days(const Grid& parent, Change change) {
  // If a stem has hundreds of additions, most of them need no search of their own.
  const bool has_many_additions = change.plus > 0 && !change.keeps_cells;
  return count_changes(parent, change) > (has_many_additions ? 1e12 : 1e11);
}

Stems::Stems(const Grid& parent, Change change)
    : parent_(parent),
      change_(change),
      chosen_(change.minus),
      has_choice_(change.minus <= count_givens(parent)) {
  for (const Cell cell : given_cells(parent)) givens_.push_back(cell);
  std::iota(chosen_.begin(), chosen_.end(), 0);
}

std::optional<Stem> Stems::next() {
  while (has_choice_ || !path_.empty()) {
    std::optional<Stem> stem = path_.empty() ? take_out_chosen() : branch_off();
    if (!stem) {
      path_.pop_back();
    } else if (path_.size() + 1 < change_.plus) {
      path_.push_back(*stem);
    } else {
      return stem;
    }
  }
  return std::nullopt;
}

Stem Stems::take_out_chosen() {
  Cells gone;
  for (const std::size_t position : chosen_) gone |= Cells::of(givens_[position]);
  choose_next();
  return stem_without(parent_, gone, change_);
}

void Stems::choose_next() {
  // The choices come in dictionary order. The last position that can still grow goes up by one, and
  // the positions after it follow on without gaps.
  std::size_t movable = chosen_.size();
  for (std::size_t end = givens_.size(); movable > 0 && chosen_[movable - 1] == --end;) --movable;
  has_choice_ = movable > 0;
  if (!has_choice_) return;
  const std::span tail = std::span(chosen_).subspan(movable - 1);
  std::iota(tail.begin(), tail.end(), tail.front() + 1);
}

std::optional<Stem> Stems::branch_off() {
  CandidateGrid& untried = path_.back().additions;
  const auto is_open = [](DigitSet digits) { return digits != 0; };
  // Each given that is still to be put in needs a cell of its own.
  const auto open_cells = static_cast<std::size_t>(std::ranges::count_if(untried, is_open));
  if (open_cells + path_.size() <= change_.plus) return std::nullopt;

  const auto cell = static_cast<Cell>(std::ranges::find_if(untried, is_open) - untried.begin());
  const Digit digit = lowest_digit(untried[cell]);
  untried[cell] = without(untried[cell], set_of(digit));
  Stem stem = path_.back();
  stem.givens[cell] = digit;
  stem.additions[cell] = 0;
  for (const Cell peer : kPeersOfCell[cell])
    stem.additions[peer] = without(stem.additions[peer], set_of(digit));
  return stem;
}

}  // namespace sudoku::tools
