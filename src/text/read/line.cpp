#include "text/read/line.hpp"

#include <algorithm>

#include "text/escape.hpp"
#include "text/format.hpp"
#include "text/utf8.hpp"

namespace sudoku::text {
namespace {

/// A byte that is not UTF-8 is taken as Windows-1252, of which only these differences matter here.
CodePoint next_character(std::string_view text) {
  if (const auto decoded = decode_utf8(text)) return *decoded;
  const auto byte = static_cast<unsigned char>(text[0]);
  if (byte == 0x85) return {U'…', 1};
  return {byte >= 0x91 && byte <= 0x94 ? U'"' : char32_t{byte}, 1};
}

/// The size of the terminal colour code that the text starts with, or 0.
std::size_t colour_code_size(std::string_view text) {
  if (!text.starts_with("\x1b[")) return 0;
  const std::size_t end = text.substr(0, 32).find_first_not_of("0123456789;", 2);
  return end != std::string_view::npos && text[end] == 'm' ? end + 1 : 0;
}

std::string plain_form(char32_t value) {
  const auto is_one_of = [&](std::u32string_view set) { return set.find(value) != set.npos; };
  if (value < 0x80) return {static_cast<char>(value)};
  if (value >= 0xff01 && value <= 0xff5e) return {static_cast<char>(value - 0xfee0)};  // full width
  if (is_one_of(U"·•∙⋅・")) return ".";
  if (value == U'…') return "...";
  if (is_one_of(U"‘’“”„«»")) return "\"";
  if (is_one_of(U"\u00a0\u2002\u2003\u2007\u2009\u202f\u3000")) return " ";
  if (is_one_of(U"\u200b\u200e\u200f\u2060\ufeff")) return "";
  if (is_one_of(U"│┃║┆┊╎")) return "|";
  if (value >= 0x2500 && value <= 0x257f) return "=";  // the other box drawings
  return "\x7f";                                       // part of a word, and no cell
}

}  // namespace

std::string_view trim(std::string_view text, std::string_view unwanted) {
  text.remove_prefix(std::min(text.find_first_not_of(unwanted), text.size()));
  return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  words.reserve(16);
  for (std::size_t start = 0, end = 0; start < text.size(); start = ++end) {
    while (end < text.size() && !is_separator(text[end])) ++end;
    if (end > start) words.push_back(text.substr(start, end - start));
  }
  return words;
}

std::vector<std::string_view> columns_of(std::string_view text, char delimiter) {
  std::vector<std::string_view> columns;
  columns.reserve(16);
  bool quoted = false;
  for (std::size_t start = 0, end = 0; end <= text.size(); ++end) {
    if (end < text.size() && text[end] == '"') quoted = !quoted;
    if (end < text.size() && (quoted || text[end] != delimiter)) continue;
    columns.push_back(trim(text.substr(start, end - start), " \t\"'=\\"));
    start = end + 1;
  }
  return columns;
}

Line::Line(std::string_view source, std::uint64_t number) : source_(source), number_(number) {
  unsigned all_bits = 0;
  for (const char byte : source) all_bits |= static_cast<unsigned char>(byte);
  if (all_bits < 0x80 && !has(source, '\x1b')) return;
  Origin origin{0, 1};
  for (; origin.offset < source.size(); ++origin.column) {
    const std::string_view rest = source.substr(origin.offset);
    const std::size_t colour = colour_code_size(rest);
    const CodePoint next = colour > 0 ? CodePoint{U'\u200b', colour} : next_character(rest);
    plain_ += plain_form(next.value);
    origins_.resize(plain_.size(), origin);
    origin.offset += static_cast<std::uint32_t>(next.size);
  }
  origins_.push_back(origin);
}

Line::Origin Line::origin_of(const char* at) const {
  const auto index = static_cast<std::uint32_t>(at - plain().data());
  return origins_.empty() ? Origin{index, index + 1} : origins_[index];
}

Location Line::location_of(const char* at) const { return {number_, origin_of(at).column}; }

std::string Line::quote(const char* at) const {
  const std::string_view rest = source_.substr(origin_of(at).offset);
  return say("'{}'", printable(rest.substr(0, next_character(rest).size)));
}

}  // namespace sudoku::text
