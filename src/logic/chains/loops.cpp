#include "logic/chains/loops.hpp"

namespace sudoku::logic {
namespace {

constexpr std::uint8_t kUnreached = 255;

}  // namespace

BivalueLoops::BivalueLoops(const Board& board) {
  for (Need cell = 0; cell < kCells; ++cell) {
    if (board.size(cell) != 2) continue;
    for (const Candidate candidate : board.members(cell)) candidates_.push_back(candidate);
  }
  next_.resize(candidates_.size());
  distances_.resize(candidates_.size());
  std::array<std::vector<Node>, kSide> by_digit;
  for (Node node = 0; node < candidates_.size(); ++node) {
    std::vector<Node>& others = by_digit[digit_index_of(candidates_[node])];
    for (const Node other : others) {
      if (!are_rivals(candidates_[node], candidates_[other])) continue;
      next_[node].push_back(other ^ 1U);
      next_[other].push_back(node ^ 1U);
    }
    others.push_back(node);
  }
}

BivalueLoops::Node BivalueLoops::node_of(Candidate candidate) const {
  return static_cast<Node>(std::ranges::lower_bound(candidates_, candidate) - candidates_.begin());
}

const BivalueLoops::Distances& BivalueLoops::distances_from(Node start) {
  Distances& distances = distances_[start];
  if (!distances.empty()) return distances;
  distances.assign(candidates_.size(), kUnreached);
  distances[start] = 0;
  std::array<std::uint8_t, 2 * kCells> queue{static_cast<std::uint8_t>(start)};
  for (std::size_t i = 0, size = 1; i < size; ++i) {
    for (const Node next : next_[queue[i]]) {
      if (distances[next] != kUnreached) continue;
      distances[next] = static_cast<std::uint8_t>(distances[queue[i]] + 1);
      queue[size++] = static_cast<std::uint8_t>(next);
    }
  }
  return distances;
}

std::optional<Proof> BivalueLoops::through(Candidate start, Candidate end) {
  const Node one = node_of(start) ^ 1U;
  const Node other = node_of(end);
  if (distance(other, one) == kUnreached) return std::nullopt;
  std::optional<Stops> best;
  std::size_t shortest = kUnreached;
  for (Node last = 0; last < candidates_.size(); ++last) {
    for (const Node first : next_[last]) {
      for (const auto& [a, b] : {std::pair(one, other), std::pair(other, one)}) {
        // Backwards, a way has the other candidate of each cell on.
        const std::size_t length =
            distance(a ^ 1U, first ^ 1U) + distance(a, b) + distance(b, last);
        if (length >= shortest) continue;
        if (length != distance(first, last) && length != distance(last ^ 1U, first ^ 1U)) continue;
        best = {first, a, b, last};
        shortest = length;
      }
    }
  }
  return best ? std::optional(loop_along(*best)) : std::nullopt;
}

Proof BivalueLoops::loop_along(const Stops& stops) {
  Chain loop;
  Node node = stops[0];
  const auto add_cell = [&] {
    loop.push_back({off(candidates_[node ^ 1U])});
    loop.push_back({on(candidates_[node]), static_cast<Need>(cell_of(candidates_[node]))});
  };
  add_cell();
  for (const Node stop : stops) {
    for (; node != stop; add_cell())
      node = std::ranges::min(next_[node], {}, [&](Node next) { return distance(next, stop); });
  }
  return {.kind = Proof::Kind::kCycle, .branches = {loop}, .size = loop.size()};
}

}  // namespace sudoku::logic
