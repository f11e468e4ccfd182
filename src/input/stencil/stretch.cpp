#include "input/stencil/stretch.hpp"

#include <nlohmann/json.hpp>

#include "input/grids/words.hpp"
#include "text/utf8.hpp"

namespace sudoku::input {
namespace {

constexpr std::ptrdiff_t kLongestStretch = 8 << 10;

/// For each byte, a bit for each kind of stretch that it may be part of.
constexpr auto kStretchesOf = [] {
  std::array<std::uint8_t, 256> bits{};
  for (unsigned byte = ' '; byte < bits.size(); ++byte) {
    const auto symbol = static_cast<char>(byte);
    const auto allow = [&](Stretch::Kind kind, bool is_allowed) {
      bits[byte] |= static_cast<std::uint8_t>(unsigned{is_allowed} << static_cast<unsigned>(kind));
    };
    const bool is_plain = byte < 0x7f && !has("\"<[{(", symbol);
    allow(Stretch::Kind::kWord, is_digit(symbol) || is_letter(symbol));
    allow(Stretch::Kind::kNumber, is_digit(symbol));
    allow(Stretch::Kind::kMargin, is_digit(symbol) || is_letter(symbol) || has(".-_", symbol));
    allow(Stretch::Kind::kTail, is_plain);
    allow(Stretch::Kind::kColumn, symbol != '"');
    allow(Stretch::Kind::kQuotedColumn, symbol != '"');
    allow(Stretch::Kind::kJsonString, symbol != '"' && symbol != '\\');
    allow(Stretch::Kind::kJsonAtom, is_digit(symbol) || is_letter(symbol) || has(".-", symbol));
  }
  bits['\t'] = 1U << static_cast<unsigned>(Stretch::Kind::kTail);
  return bits;
}();

/// Whether the text is `true`, `false`, `null`, or a number without an exponent.
bool is_json_atom(std::string_view text) {
  if (text.empty() || is_letter(text[0]))
    return text == "true" || text == "false" || text == "null";
  if (text[0] == '-') text.remove_prefix(1);
  const std::string_view whole(text.begin(), std::ranges::find_if_not(text, is_digit));
  const std::string_view rest = text.substr(whole.size());
  return (whole.size() == 1 || (whole.size() > 1 && whole[0] != '0')) &&
         (rest.empty() || (rest[0] == '.' && is_numeral(rest.substr(1))));
}

/// Finds the closing quote of a JSON string whose first escape is at `at`.
const char* skip_escaped_string(const char* start, const char* at, const char* end,
                                bool must_be_ascii) {
  end = std::min(end, start + kLongestStretch);
  while (at < end && *at != '"') at += *at == '\\' ? 2 : 1;
  const auto is_ascii = [](char byte) { return (byte & 0x80) == 0; };
  if (at >= end || (must_be_ascii && !std::all_of(start, at, is_ascii))) return nullptr;
  const auto text = nlohmann::json::parse(start - 1, at + 1, nullptr, false);
  return text.is_string() && !could_hold_grid(text.get_ref<const std::string&>()) ? at : nullptr;
}

}  // namespace

const char* skip(const Stretch& stretch, bool starts_line, const char* start, const char* end) {
  const auto bit = static_cast<std::uint8_t>(1U << static_cast<unsigned>(stretch.kind));
  const char* at = start;
  unsigned all_bits = 0;
  const char stop = stretch.kind == Stretch::Kind::kTail ? '\n' : stretch.delimiter;
  for (; at != end && *at != stop; ++at) {
    const auto byte = static_cast<unsigned char>(*at);
    if ((kStretchesOf[byte] & bit) == 0) break;
    all_bits |= byte;
  }
  if (stretch.kind == Stretch::Kind::kJsonString && at != end && *at == '\\')
    return skip_escaped_string(start, at, end, stretch.is_ascii_only);
  const std::string_view text(start, at);
  // The start of a line also decides whether it is a comment.
  if (starts_line && (text.empty() || !(is_digit(text[0]) || is_letter(text[0])))) return nullptr;
  bool fits = std::ssize(text) < kLongestStretch;
  switch (stretch.kind) {
    case Stretch::Kind::kWord: return !text.empty() && text.size() < kSide ? at : nullptr;
    case Stretch::Kind::kNumber:
      return !text.empty() && text.size() < 8 && text[0] != '0' ? at : nullptr;
    case Stretch::Kind::kMargin: fits = !text.empty() && text.size() <= 64; break;
    case Stretch::Kind::kTail:
      // After a colon, a number may be a deleted candidate.
      fits &= !text.empty() && !has(" \t", text.back()) && text.back() != stretch.delimiter &&
              trim(text)[0] != ':' &&
              (stretch.delimiter == 0 ||
               std::cmp_equal(std::ranges::count(text, stretch.delimiter), stretch.delimiters));
      break;
    case Stretch::Kind::kJsonString:
      fits &= all_bits < 0x80 || (!stretch.is_ascii_only && text::is_utf8(text));
      break;
    case Stretch::Kind::kJsonAtom: fits = text.size() <= 24 && is_json_atom(text); break;
    default: break;
  }
  return fits && !could_hold_grid(text) ? at : nullptr;
}

}  // namespace sudoku::input
