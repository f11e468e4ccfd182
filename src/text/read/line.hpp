#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/symbols.hpp"
#include "text/batch.hpp"

namespace sudoku::text {

/// Characters that stand between words, and are never part of one.
inline constexpr auto kIsSeparator = [] {
  std::array<bool, 256> table{};
  for (const char symbol : std::string_view(" \t\v\f\r\n,;:|\"'`=<>()[]{}/\\#&")) {
    table[static_cast<unsigned char>(symbol)] = true;
  }
  return table;
}();
constexpr bool is_separator(char symbol) {
  return kIsSeparator[static_cast<unsigned char>(symbol)];
}
constexpr bool is_line_end(char symbol) { return symbol == '\n' || symbol == '\r'; }
constexpr bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }
constexpr bool is_letter(char symbol) { return (symbol | 0x20) >= 'a' && (symbol | 0x20) <= 'z'; }
constexpr bool has(std::string_view text, char symbol) { return text.find(symbol) != text.npos; }
constexpr bool has(std::string_view text, std::string_view part) {
  return text.find(part) != text.npos;
}

inline std::size_t count_cells(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(text, is_cell_symbol));
}
inline bool is_numeral(std::string_view word) {
  return !word.empty() && std::ranges::all_of(word, is_digit);
}
/// What programs write for a missing value.
inline bool is_null(std::string_view word) {
  return word == "None" || word == "null" || word == "nan" || word == "NaN" || word == "NA";
}

using Words = std::span<const std::string_view>;

std::string_view trim(std::string_view text, std::string_view unwanted = " \t\v\f");
/// The runs of characters between separators.
std::vector<std::string_view> words_of(std::string_view text);
/// Splits at each `delimiter` outside double quotes, and trims spaces and quotes off the columns.
std::vector<std::string_view> columns_of(std::string_view text, char delimiter);

/// A line of input, with a plain form for the layouts to work on: one byte for each character, and
/// ASCII in place of what word processors and box drawings use for blanks, spaces and rules.
class Line {
 public:
  Line(std::string_view source, std::uint64_t number);
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;
  ~Line() = default;

  std::string_view source() const { return source_; }
  std::string_view plain() const { return origins_.empty() ? source_ : plain_; }
  std::uint64_t number() const { return number_; }

  /// These take a pointer into `plain()`.
  Location location_of(const char* at) const;
  /// The character as it was written, quoted and safe to print.
  std::string quote(const char* at) const;

 private:
  struct Origin {
    std::uint32_t offset;
    std::uint32_t column;
  };
  Origin origin_of(const char* at) const;

  std::string_view source_;
  std::uint64_t number_;
  /// Both stay empty for an ASCII line.
  std::string plain_;
  std::vector<Origin> origins_;
};

}  // namespace sudoku::text
