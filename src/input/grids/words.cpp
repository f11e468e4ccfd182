#include "input/grids/words.hpp"

#include <bitset>
#include <utility>

#include "input/grids/cells.hpp"

namespace sudoku::input {
namespace {

/// A 64-bit id has up to this many digits.
constexpr std::size_t kLongestId = 20;

/// Whether the word starts with the nine different digits, as a solution does. The loop has no
/// early exit, because the processor would mispredict that on every hash.
bool starts_with_full_row(std::string_view word) {
  std::uint64_t seen = 0;
  for (const char symbol : word.substr(0, kSide)) {
    const auto byte = static_cast<unsigned char>(symbol);
    seen |= std::uint64_t{byte < 64} << (byte % 64);
  }
  return seen == std::uint64_t{kAllDigits} << '1';
}

/// Whether all that is not a cell is the same symbol, which may then be meant as the blank.
bool has_one_strange_symbol(std::string_view word) {
  const char* stranger = std::find_if_not(word.data(), word.data() + word.size(), is_cell_symbol);
  return std::ranges::all_of(
      word, [&](char symbol) { return is_cell_symbol(symbol) || symbol == *stranger; });
}

/// Whether the word is as long as a grid and has as few symbols, as when letters stand for digits.
bool is_in_other_symbols(std::string_view word) {
  if (word.size() != kCells) return false;
  std::bitset<256> seen;
  for (const char symbol : word) seen.set(static_cast<unsigned char>(symbol));
  return seen.count() >= kSide - 1 && seen.count() <= kSide + 1;
}

/// Whether the word is an ordinary number that no group of cells looks like: a timestamp or a
/// float.
bool is_other_number(std::string_view word) {
  const auto dots = std::ranges::count(word, '.');
  return word.size() > 3 && word.size() != kSide && word.size() < 3 * kSide - 1 && dots <= 1 &&
         (dots == 1 || word.size() > kSide) && is_digit(word.back()) &&
         !starts_with_full_row(word) && !is_rounded_number(word) && !symbol_for(word);
}

/// Whether a word that has this many cell symbols is enough by itself to suggest a grid.
bool may_be_part_of_grid(std::string_view word, std::size_t cells) {
  if (cells < 4 && word.size() != kCells) return false;
  const bool is_part = may_be_grid(word) || (cells >= kShortestPart && has(word, ".."));
  return is_part && !is_other_number(word);
}

}  // namespace

bool is_rounded_number(std::string_view word) {
  if (word.size() < 5 || word[word.size() - 3] != '+') return false;
  const std::string_view end = word.substr(word.size() - 4);
  return is_digit(word[0]) && (end[0] | 0x20) == 'e' && has("345678", end[2]) && is_digit(end[3]);
}

bool may_be_grid(std::string_view word) {
  if (word.size() <= kLongestId) return starts_with_full_row(word) || is_rounded_number(word);
  if (is_in_other_symbols(word)) return true;
  if (std::ranges::none_of(word, is_digit)) {
    // Only an empty grid has no digit. A line of dashes or stars is a rule.
    return word.find_first_not_of(word.size() == kCells ? ".xX?_" : ".") == word.npos;
  }
  // Larger puzzles have letters for digits.
  return 100 * count_cells(word) >= (word.size() > 2 * kCells ? 50 : 85) * word.size() ||
         (word.size() > 64 && has_one_strange_symbol(word));
}

bool is_piece_of_puzzle(std::string_view word) {
  return word.size() >= kSide && (has(word, "..") || (has(word, "00") && word.size() > 10)) &&
         count_cells(word) + 1 >= word.size() && std::ranges::any_of(word, is_given_symbol);
}

bool is_prose(std::string_view word) {
  const std::size_t cells = count_cells(word);
  const auto is_large_cell = [](char c) { return is_cell_symbol(c) || (c >= 'A' && c <= 'G'); };
  const bool is_large_row =
      word.size() % 4 == 0 && cells > 0 && std::ranges::all_of(word, is_large_cell);
  const bool starts_as_word = word.size() > 2 && count_cells(word.substr(0, 3)) == 0;
  return word.size() >= cells + 2 && (starts_as_word || 2 * cells <= word.size()) &&
         !is_large_row && !is_null(word) && (word.size() != kSide || !has_one_strange_symbol(word));
}

std::string_view without_flags(std::string_view list) {
  list = trim(list, "*");
  if (list.size() > 1 && list.ends_with('-') && is_digit(list[list.size() - 2]))
    list.remove_suffix(1);
  // A forum puts a minus beside a candidate that goes. But -1 is a blank in source code.
  const bool has_flag = list.size() > 1 && list != "-1" && has("u-", list[0]);
  return list.substr(has_flag ? 1 : 0);
}

bool are_candidate_lists(Words words) {
  const auto is_list = [](std::string_view word) {
    char previous = '0';
    word = without_flags(word);
    return !word.empty() && is_digit(word.front()) && is_digit(word.back()) &&
           std::ranges::all_of(word, [&](char symbol) {
             return symbol == '-' || (is_digit(symbol) && symbol > std::exchange(previous, symbol));
           });
  };
  return words.size() + 1 >= kSide && words.size() <= kSide + 1 &&
         std::ranges::all_of(words, is_list);
}

bool could_hold_grid(std::string_view text) {
  if (text.size() < 5) return false;
  // A grid in groups or rows needs many cells outside the words of prose. They may be empty
  // columns.
  const bool is_long = 2 * text.size() >= kCells;
  std::size_t cells = 0;
  for (std::size_t start = 0, end = 0; start < text.size(); start = ++end) {
    std::size_t size = 0;
    std::size_t non_ascii = 0;
    for (; end < text.size() && !is_separator(text[end]); ++end) {
      size += std::size_t{is_cell_symbol(text[end])};
      non_ascii += std::size_t{(text[end] & 0x80) != 0};
    }
    // A character beyond ASCII may be a cell. It may also be a letter or a full stop of a language
    // that writes no spaces, so a word with 81 cells in it may hide a grid.
    cells += non_ascii;
    if (non_ascii > 0 && size >= kCells) return true;
    const std::string_view word(&text[start], end - start);
    if (may_be_part_of_grid(word, size)) return true;
    if (!is_long) continue;
    if (size == 0) {
      cells += std::size_t{word.empty() ? has(",;\t|&", text[end]) : is_null(word)};
    } else if (word.size() <= std::min(3 * kSide, 2 * size) && !is_other_number(word)) {
      cells += size;
    }
  }
  return 2 * cells >= kCells;
}

}  // namespace sudoku::input
