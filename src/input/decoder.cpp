#include "input/decoder.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <utility>

#include "text/format.hpp"

namespace sudoku::input {
namespace {

using namespace std::string_view_literals;

/// A file is judged by its first line, or by this much of it.
constexpr std::size_t kLongestHead = 256;
constexpr std::string_view kUtf8Mark = "\xef\xbb\xbf";

struct Signature {
  std::string_view start;
  std::string_view what;
};
constexpr std::array kSignatures = std::to_array<Signature>({
    {"\x1f\x8b", "gzip data; pipe it through `gzip -dc`"},
    {"BZh", "bzip2 data; pipe it through `bzip2 -dc`"},
    {"\xfd\x37zXZ", "xz data; pipe it through `xz -dc`"},
    {"\x28\xb5\x2f\xfd", "zstd data; pipe it through `zstd -dc`"},
    {"7z\xbc\xaf", "a 7z archive; unpack it first"},
    {"PK\x03\x04", "a zip archive or an xlsx workbook; unpack it, or save the sheet as CSV"},
    {"\xd0\xcf\x11\xe0", "an xls or doc file; save it as CSV or text"},
    {"\x89PNG", "a PNG image"},
    {"\xff\xd8\xff", "a JPEG image"},
    {"GIF8", "a GIF image"},
    {"RIFF", "a WebP image or another RIFF file"},
    {"%PDF-", "a PDF document"},
    {"PAR1", "a Parquet file; export it as CSV"},
    {"\x93NUMPY", "a NumPy array; export it as CSV"},
    {"SQLite format 3", "an SQLite database; export it as CSV"},
    {"\xff\xfe\0\0"sv, "UTF-32; convert it to UTF-8"},
    {"\0\0\xfe\xff"sv, "UTF-32; convert it to UTF-8"},
});

std::optional<std::string_view> binary_kind(std::string_view head) {
  for (const Signature& signature : kSignatures) {
    if (head.starts_with(signature.start)) return signature.what;
  }
  if (head.starts_with("\xff\xfe") || head.starts_with("\xfe\xff")) return std::nullopt;
  // A stray control byte is damage to one record, and no reason to refuse the rest.
  const auto is_control = [](char byte) { return static_cast<unsigned char>(byte) < '\t'; };
  if (std::ranges::count_if(head, is_control) < 4) return std::nullopt;
  return "binary data, or UTF-16 without a byte-order mark";
}

}  // namespace

std::string_view Decoder::decode(std::string_view bytes, bool at_end) {
  if (encoding_ == Encoding::kUtf8) return bytes;
  undecoded_ += bytes;
  text_.clear();
  if (encoding_ == Encoding::kUndecided) decide(at_end);
  if (encoding_ == Encoding::kUtf8) text_ = std::exchange(undecoded_, {});
  if (encoding_ == Encoding::kUtf16Little || encoding_ == Encoding::kUtf16Big) {
    convert_utf16(at_end);
  }
  return text_;
}

void Decoder::decide(bool at_end) {
  std::string_view head = std::string_view(undecoded_).substr(0, kLongestHead);
  const std::size_t line_end = head.find_first_of("\r\n");
  if (line_end == std::string_view::npos && head.size() < kLongestHead && !at_end) return;
  head = head.substr(0, line_end);

  if (const auto kind = binary_kind(head)) {
    encoding_ = Encoding::kBinary;
    refusal_ = text::say("not text that can be read, but {}", *kind);
  } else if (head.starts_with("\xff\xfe") || head.starts_with("\xfe\xff")) {
    encoding_ = head[0] == '\xff' ? Encoding::kUtf16Little : Encoding::kUtf16Big;
    undecoded_.erase(0, 2);
  } else {
    encoding_ = Encoding::kUtf8;
    if (head.starts_with(kUtf8Mark)) undecoded_.erase(0, kUtf8Mark.size());
  }
}

void Decoder::convert_utf16(bool at_end) {
  const std::size_t low = encoding_ == Encoding::kUtf16Little ? 0 : 1;
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(undecoded_[at]); };
  std::u16string units;
  for (std::size_t at = 0; at + 2 <= undecoded_.size(); at += 2) {
    units += static_cast<char16_t>(byte(at + low) | byte(at + 1 - low) << 8);
  }
  if (!units.empty() && (units.back() & 0xfc00) == 0xd800) units.pop_back();  // half of a pair
  undecoded_.erase(0, 2 * units.size());
  try {
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text_));
  } catch (const utf8::invalid_utf16&) {
    // The library does not say where, so each half of a pair is replaced, whole pairs too.
    std::ranges::replace_if(units, [](char16_t unit) { return (unit & 0xf800) == 0xd800; }, 0xfffd);
    text_.clear();
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text_));
  }
  if (at_end && !undecoded_.empty()) text_ += "\ufffd";
}

}  // namespace sudoku::input
