#include "text/read/groups.hpp"

#include "core/symbols.hpp"
#include "text/read/line.hpp"

namespace sudoku::text {
namespace {

std::string_view span_of(Words words) {
  return {words.front().data(), words.back().data() + words.back().size()};
}

std::string_view gap_after(Words words, std::size_t i) {
  return {words[i].data() + words[i].size(), words[i + 1].data()};
}

/// An id or a rating can be as long as a group. Then only its other separator sets it apart.
Words without_neighbours(Words run) {
  if (run.size() > 3 && gap_after(run, 0) != gap_after(run, 1)) run = run.subspan(1);
  const std::size_t size = run.size();
  if (size > 3 && gap_after(run, size - 2) != gap_after(run, size - 3)) run = run.first(size - 1);
  return run;
}

/// One strange character is damage to a group, not the end of the run.
bool is_group(std::string_view word) { return word.size() <= count_cells(word) + 1; }

}  // namespace

std::vector<std::string_view> grouped_grids(Words words) {
  std::vector<std::string_view> grids;
  if (are_candidate_lists(words)) return grids;
  while (!words.empty() && grids.size() < kSide) {
    const std::size_t size = words[0].size();
    const auto end = std::ranges::find_if(
        words, [&](std::string_view word) { return word.size() != size || !is_group(word); });
    const std::size_t length =
        std::max<std::size_t>(1, static_cast<std::size_t>(end - words.begin()));
    const Words run = without_neighbours(words.first(length));
    words = words.subspan(length);
    const std::size_t cells = run.size() * size;
    const bool is_rule =
        std::ranges::none_of(span_of(run), [](char c) { return is_digit(c) || c == '.'; });
    if (size == kCells || kCells % size != 0 || 2 * cells < kCells || is_rule) continue;
    if (cells == 2 * kCells) {
      grids.push_back(span_of(run.first(run.size() / 2)));
      grids.push_back(span_of(run.last(run.size() / 2)));
    } else {
      grids.push_back(span_of(run));
    }
  }
  return grids;
}

bool are_candidate_lists(Words words) {
  const auto is_list = [](std::string_view word) {
    return std::ranges::all_of(word, is_given_symbol) &&
           std::ranges::adjacent_find(word, std::greater_equal{}) == word.end();
  };
  return words.size() + 1 >= kSide && words.size() <= kSide + 1 &&
         std::ranges::all_of(words, is_list);
}

}  // namespace sudoku::text
