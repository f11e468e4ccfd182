#include "cli/facts/claims.hpp"

#include <set>

#include "text/format.hpp"
#include "text/words.hpp"

namespace sudoku::cli {
namespace {

std::string plain_text(const output::Value& value) {
  text::Buffer out;
  output::write_plain(value, '.', out);
  return std::string(out.view());
}

/// Returns the runs of letters and digits, in lower case.
std::vector<std::string> words_of(std::string_view claim) {
  std::vector<std::string> words(1);
  for (const char symbol : claim) {
    if (text::is_letter(symbol) || text::is_digit(symbol)) {
      words.back() += static_cast<char>(symbol | 0x20);
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

/// Returns a number in one standard spelling, so that 025 equals 25, 2,5 equals 2.50, and a
/// trailing plus makes no difference.
std::string bare_number(std::string_view claim) {
  std::string number(text::trim(claim, "+"));
  std::ranges::replace(number, ',', '.');
  if (!text::has(number, '.')) number += '.';
  return std::string(text::trim(number, "0"));
}

/// Returns the claim without its commas, if they group thousands as in 1,000,000.
std::string without_thousands_marks(std::string_view claim) {
  const std::vector<std::string_view> groups = text::split(text::trim(claim, "+"), ',');
  const auto is_full = [](std::string_view group) { return group.size() == 3; };
  std::string number(claim);
  if (groups.size() > 1 && std::all_of(groups.begin() + 1, groups.end(), is_full))
    std::erase(number, ',');
  return number;
}

bool is_same_grid(std::string_view claim, const Grid& grid) {
  std::vector<Digit> cells;
  for (const char symbol : claim) {
    if (is_cell_symbol(symbol)) cells.push_back(digit_of(symbol));
  }
  return std::ranges::equal(cells, grid);
}

}  // namespace

bool is_true_claim(std::string_view claim, const output::Value& truth, Fact::Match match) {
  claim = text::trim(claim);
  const std::vector<std::string> claimed = words_of(claim);
  if (const auto* grid = std::get_if<const Grid*>(&truth)) return is_same_grid(claim, **grid);
  if (const auto* flag = std::get_if<output::Flag>(&truth)) {
    return claimed.size() == 1 &&
           text::is_among(claimed[0], flag->is_set ? "true yes 1 t y" : "false no 0 f n");
  }
  const auto is_same_number = [&](std::string_view number) {
    return !claimed.empty() && bare_number(number) == bare_number(plain_text(truth));
  };
  if (std::holds_alternative<output::Tenths>(truth) || std::holds_alternative<output::Share>(truth))
    return is_same_number(claim);
  if (std::holds_alternative<output::Number>(truth))
    return is_same_number(without_thousands_marks(claim));
  const std::vector<std::string> actual = words_of(plain_text(truth));
  const std::set<std::string> claimed_set(claimed.begin(), claimed.end());
  const std::set<std::string> actual_set(actual.begin(), actual.end());
  if (match == Fact::Match::kSomeWords)
    return !claimed.empty() && std::ranges::includes(actual_set, claimed_set);
  if (std::holds_alternative<Cells>(truth)) return claimed_set == actual_set;
  return claimed == actual ||
         (actual.empty() && claimed.size() == 1 && text::is_among(claimed[0], "null none na nan"));
}

std::string false_claim(std::string_view name, std::string_view claim, const output::Value& truth) {
  const auto shown = [](std::string_view value) {
    return value.empty() ? "empty" : text::say("'{}'", value.substr(0, 2 * kCells));
  };
  return text::say("'{}' is {}, but should be {}", name, shown(claim), shown(plain_text(truth)));
}

}  // namespace sudoku::cli
