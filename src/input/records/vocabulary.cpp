#include "input/records/vocabulary.hpp"

#include <unordered_map>

#include "input/grids/line.hpp"

namespace sudoku::input {
namespace {

/// What a word in a name speaks of. If a name has several words, the sense that is last in this
/// list wins, so that `puzzle_id` is a fact and `solution_grid` a solution.
enum class Sense : std::uint8_t { kNone, kQuality, kPuzzle, kSolution, kFact, kReasoning };

/// A final `s` is cut off before a word is looked up, so `quizzes` and `status` stand here without
/// it.
Sense sense_of(std::string_view word) {
  static const auto kSenses = [] {
    std::unordered_map<std::string_view, Sense> senses;
    const auto add = [&](Sense sense, std::string_view words) {
      for (const std::string_view each : text::split(words, ' ')) senses[each] = sense;
    };
    add(Sense::kPuzzle,
        "puzzle quiz quizze question problem mission sudoku grid board given initial");
    add(Sense::kSolution, "solution answer solved sol ans prediction full complete");
    add(Sense::kFact,
        "count num number n nr no id index hash name title size time rating level difficulty "
        "unique has is step path type source url date with and for of by from format length");
    add(Sense::kQuality, "method technique statu correct valid match score accuracy error");
    add(Sense::kReasoning, "reasoning think thinking thought");
    return senses;
  }();
  const std::string singular = text::lower_case(
      word.substr(0, word.size() - (word.size() > 3 && has("sS", word.back()) ? 1 : 0)));
  const auto known = kSenses.find(singular);
  return known == kSenses.end() ? Sense::kNone : known->second;
}

/// The senses of a name such as `num_solutions` or `clueCount`. A name of over three words has
/// none.
struct Senses {
  Sense strongest = Sense::kNone;
  Sense last = Sense::kNone;

  explicit Senses(std::string_view name) {
    for (std::size_t start = 0, end = 0, words = 0; start < name.size(); start = end) {
      for (end = start + 1; is_letter(name[start]) && end < name.size(); ++end) {
        if (!is_letter(name[end]) || (name[end] < 'a' && name[end - 1] >= 'a')) break;
      }
      if (!is_letter(name[start])) continue;
      if (++words > 3) {
        strongest = last = Sense::kNone;
        return;
      }
      last = sense_of(name.substr(start, end - start));
      strongest = std::max(strongest, last);
    }
  }
};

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
  const Senses senses(name);
  if (senses.strongest == Sense::kReasoning) return Role::kIntermediate;
  // A `correct_answer` is a grid, but `answer_correct` is a remark on one.
  if (senses.last == Sense::kQuality) return Role::kUnknown;
  if (senses.strongest == Sense::kSolution) return Role::kSolution;
  return senses.strongest == Sense::kPuzzle ? Role::kPuzzle : Role::kUnknown;
}

bool is_plain_puzzle_name(std::string_view name) {
  return name.size() < 2 * kSide && std::ranges::all_of(name, is_letter) &&
         role_named(name) == Role::kPuzzle;
}

bool is_reply_name(std::string_view name) {
  if (name.starts_with("model_")) name.remove_prefix(6);
  return name.size() > 4 &&
         is_among(text::lower_case(name),
                  "output response completion reply responses completions replies");
}

bool is_own_fact_name(std::string_view name) { return is_among(name, "parent canon spare"); }

bool names_the_grid_itself(std::string_view name) {
  const Sense last = Senses(name).last;
  return last == Sense::kPuzzle || last == Sense::kSolution;
}

std::size_t size_of_reasoning(std::string_view reply) {
  std::size_t size = 0;
  for (const char& symbol : reply) {
    if (symbol != '<' && symbol != '[') continue;
    const auto at = static_cast<std::size_t>(&symbol - reply.data());
    const std::string_view start = reply.substr(at + 1, 12);
    const std::string_view tag = start.substr(0, start.find(symbol == '<' ? '>' : ']'));
    if (tag.size() < start.size() && sense_of(trim(tag, "/")) == Sense::kReasoning)
      size = tag[0] == '/' ? at : reply.size();
  }
  return size;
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
