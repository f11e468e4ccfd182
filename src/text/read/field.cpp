#include "text/read/field.hpp"

#include "core/symbols.hpp"
#include "text/format.hpp"

namespace sudoku::text {
namespace {

constexpr std::size_t kPencilMarkSymbols = kCells * kSide;
/// That of SHA-256, in hexadecimal.
constexpr std::size_t kLongestHash = 64;

/// The parts of a name such as `num_solutions` or `clueCount`, in lower case and singular.
std::vector<std::string> parts_of(std::string_view name) {
  std::vector<std::string> parts;
  char previous = ' ';
  for (const char symbol : name) {
    const bool starts_part = !is_letter(previous) || (symbol < 'a' && previous >= 'a');
    if (is_letter(symbol) && starts_part) parts.emplace_back();
    if (is_letter(symbol)) parts.back() += static_cast<char>(symbol | 0x20);
    previous = symbol;
  }
  for (std::string& part : parts) {
    if (part.size() > 3 && part.ends_with('s')) part.pop_back();
  }
  return parts;
}

/// As in 4.30021E+78, which is what a spreadsheet makes of 81 digits.
bool is_rounded_number(std::string_view word) {
  if (word.size() < 5 || !is_digit(word.front()) || !is_digit(word.back())) return false;
  const std::string_view exponent = word.substr(word.size() - 4, 3);
  return (exponent[0] | 0x20) == 'e' && exponent[1] == '+' && exponent[2] >= '3' &&
         exponent[2] <= '8';
}

Field read_pencil_marks(const Line& line, std::string_view text) {
  Candidates marks{};
  std::size_t place = 0;
  for (const char& symbol : text) {
    if (is_separator(symbol)) continue;
    const std::size_t digit = place % kSide + 1;
    if (is_given_symbol(symbol) && digit_of(symbol) != digit) {
      return {Fault{line.location_of(&symbol),
                    say("{} where the pencil marks of {} have the place for {}",
                        line.quote(&symbol), cell_name(place / kSide), digit)}};
    }
    marks[place++ / kSide] |= set_of(digit_of(symbol));
  }
  return {marks};
}

Field read_cells(const Line& line, std::string_view text) {
  Grid grid{};
  if (text.size() == kCells && read_digits_and_dots(text.data(), grid)) return {grid};
  grid = {};
  std::size_t size = 0;
  std::size_t blanks = 0;
  const char* stranger = nullptr;
  for (const char& symbol : text) {
    if (is_separator(symbol)) continue;
    if (stranger == nullptr && !is_cell_symbol(symbol)) stranger = &symbol;
    if (stranger == nullptr && size < kCells) grid[size] = digit_of(symbol);
    if (is_blank_symbol(symbol)) ++blanks;
    ++size;
  }
  if (stranger == nullptr && size == kCells) return {grid};
  if (stranger == nullptr && size == kPencilMarkSymbols) return read_pencil_marks(line, text);

  const bool is_rounded = is_rounded_number(text);
  Fault fault{{line.number()}, wrong_cell_count(size)};
  if (is_rounded) {
    fault.reason = say("{} is a number that a spreadsheet has rounded; store grids as text", text);
  } else if (stranger != nullptr && size != 256 && size != 625) {
    fault = {line.location_of(stranger), say("{} is not a digit or a blank", line.quote(stranger))};
  }
  return {.content = fault,
          .is_surely_a_grid = is_rounded || size > kLongestHash,
          .start = grid,
          .blanks = blanks};
}

}  // namespace

Role role_named(std::string_view name) {
  constexpr std::string_view kAboutGrids =
      " count num number n nr no id index hash name title size time rating level difficulty unique"
      " has is step path type source url date with and for of by from ";
  constexpr std::string_view kSolutions =
      " solution answer solved sol ans prediction full complete ";
  constexpr std::string_view kPuzzles =
      " puzzle quiz quizze question problem mission sudoku grid board given initial ";
  const std::vector<std::string> parts = parts_of(name);
  const auto mentions = [&](std::string_view list) {
    return std::ranges::any_of(parts,
                               [&](const auto& part) { return has(list, ' ' + part + ' '); });
  };
  if (parts.size() > 3 || mentions(kAboutGrids)) return Role::kUnknown;
  if (mentions(kSolutions)) return Role::kSolution;
  return mentions(kPuzzles) ? Role::kPuzzle : Role::kUnknown;
}

bool is_solution_count(std::string_view name, std::string_view value) {
  const bool is_plural = name.ends_with('s') || name.ends_with('S');
  return is_plural && value.size() < kSide && std::ranges::all_of(trim(value, "+"), is_digit);
}

bool Field::is_full() const {
  const Grid* grid = std::get_if<Grid>(&content);
  return grid != nullptr && count_givens(*grid) == kCells;
}

bool may_be_grid(std::string_view word) {
  if (word.size() <= kLongestId) return starts_with_full_row(word) || is_rounded_number(word);
  const std::size_t cells = count_cells(word);
  if (std::ranges::none_of(word, is_digit)) {
    return word.find_first_not_of(word.size() == kCells ? ".xX?" : ".") == std::string_view::npos;
  }
  if (word.size() > kLongestHash && has_one_strange_symbol(word)) return true;
  // Larger puzzles have letters for digits.
  return 100 * cells >= (word.size() > 2 * kCells ? 50 : 85) * word.size();
}

bool has_one_strange_symbol(std::string_view word) {
  const auto* const stranger =
      std::find_if_not(word.data(), word.data() + word.size(), is_cell_symbol);
  return std::ranges::all_of(
      word, [&](char symbol) { return is_cell_symbol(symbol) || symbol == *stranger; });
}

bool is_piece_of_puzzle(std::string_view word) {
  const bool has_blanks = has(word, "..") || (has(word, "00") && word.size() > 10);
  return word.size() >= kSide && has_blanks && count_cells(word) + 1 >= word.size() &&
         std::ranges::any_of(word, is_given_symbol);
}

Field read_field(const Line& line, std::string_view text) {
  Field field = read_cells(line, text);
  field.line = line.number();
  return field;
}

std::string other_size(std::size_t side) {
  return say("a {0}x{0} puzzle; only 9x9 is supported", side);
}

std::string wrong_cell_count(std::size_t cells) {
  for (const std::size_t side : {4U, 6U, 12U, 16U, 25U}) {
    if (cells == side * side) {
      return say("{} cells, expected 81: perhaps {}", cells, other_size(side));
    }
  }
  if (cells == kCells) return "81 values, but not all are a digit or a blank";
  const bool is_near_pencil_marks = cells > kPencilMarkSymbols - kCells;
  return is_near_pencil_marks ? say("{} characters, expected 81, or 729 for pencil marks", cells)
                              : say("{}, expected 81", counted(cells, "cell"));
}

}  // namespace sudoku::text
