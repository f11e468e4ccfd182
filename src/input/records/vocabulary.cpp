#include "input/records/vocabulary.hpp"

#include "input/grids/line.hpp"

namespace sudoku::input {
namespace {

constexpr std::string_view kForPuzzles =
    "puzzle quiz quizze question problem mission sudoku grid board given initial";
constexpr std::string_view kForSolutions =
    "solution answer solved sol ans prediction full complete";
constexpr std::string_view kForReasoning = "reasoning thinking thought";
/// One of these words makes a name that of some fact about a grid.
constexpr std::string_view kForFacts =
    "count num number n nr no id index hash name title size time rating level difficulty unique "
    "has is step path type source url date with and for of by from format length";

/// Splits a name such as `num_solutions` or `clueCount` into words, lower-case and singular.
std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  char previous = ' ';
  for (const char symbol : name) {
    if (is_letter(symbol) && (!is_letter(previous) || (symbol < 'a' && previous >= 'a')))
      words.emplace_back();
    if (is_letter(symbol)) words.back() += static_cast<char>(symbol | 0x20);
    previous = symbol;
  }
  for (std::string& word : words) {
    if (word.size() > 3 && word.ends_with('s')) word.pop_back();
  }
  return words;
}

/// Whether the text is a count or a measurement, such as `12`, `1000+` or `-0.5`.
bool is_quantity(std::string_view text) {
  text = trim(text, "+-");
  const std::string_view whole = text.substr(0, text.find('.'));
  const std::string_view fraction = text.substr(std::min(whole.size() + 1, text.size()));
  return text.size() < 3 * kSide && is_numeral(whole) && (whole == "0" || whole[0] != '0') &&
         fraction.find_first_not_of("0123456789e-") == fraction.npos;
}

}  // namespace

Role role_named(std::string_view name) {
  const std::vector<std::string> words = words_of(name);
  const auto mentions = [&](std::string_view list) {
    return std::ranges::any_of(words, [&](std::string_view word) { return is_among(word, list); });
  };
  if (words.size() > 3) return Role::kUnknown;
  if (mentions(kForReasoning)) return Role::kAside;
  if (mentions(kForFacts)) return Role::kUnknown;
  if (mentions(kForSolutions)) return Role::kSolution;
  return mentions(kForPuzzles) ? Role::kPuzzle : Role::kUnknown;
}

bool is_plain_puzzle_name(std::string_view name) {
  return name.size() < 2 * kSide && std::ranges::all_of(name, is_letter) &&
         role_named(name) == Role::kPuzzle;
}

bool is_reply_name(std::string_view name) {
  return is_among(text::lower_case(name), "output response completion reply");
}

bool names_the_grid_itself(std::string_view name) {
  const std::vector<std::string> words = words_of(name);
  return !words.empty() &&
         (is_among(words.back(), kForPuzzles) || is_among(words.back(), kForSolutions));
}

bool is_meant_as_grid(Role role, std::string_view name, std::string_view value) {
  if (role != Role::kPuzzle && role != Role::kSolution) return false;
  const std::string lower_name = text::lower_case(name);
  if (role == Role::kPuzzle) {
    // The other words for a puzzle have other uses too, as in "board": "classic" or "grid": 9.
    return lower_name == "puzzle" || value.size() > kCells / 2 ||
           (names_the_grid_itself(name) && std::ranges::all_of(value, is_cell_symbol) &&
            !is_quantity(value));
  }
  const bool is_count = is_quantity(value) && (!names_the_grid_itself(name) ||
                                               (lower_name.ends_with('s') && value.size() < kSide));
  const bool is_flag = is_among(text::lower_case(value.substr(0, kSide)), "true false") ||
                       (is_among(lower_name, "solved complete") && is_among(value, "0 1 yes no"));
  return !trim(value).empty() && !is_count && !is_flag;
}

}  // namespace sudoku::input
