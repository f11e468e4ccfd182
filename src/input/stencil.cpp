#include "input/stencil.hpp"

#include "input/grids/words.hpp"
#include "text/utf8.hpp"

namespace sudoku::input {
namespace {

using Kind = Stretch::Kind;
using Halves = std::uint64_t __attribute__((vector_size(sizeof(Bytes))));

Bytes load(const void* at) {
  Bytes bytes;
  std::memcpy(&bytes, at, sizeof bytes);
  return bytes;
}
bool is_zero(Bytes bytes) { return (Halves(bytes)[0] | Halves(bytes)[1]) == 0; }

/// For each byte, a bit for each kind of stretch that it may be part of.
constexpr auto kStretchesOf = [] {
  std::array<std::uint8_t, 256> bits{};
  for (unsigned byte = ' '; byte < bits.size(); ++byte) {
    const auto symbol = static_cast<char>(byte);
    const auto allow = [&](Kind kind, bool is_allowed) {
      bits[byte] |= static_cast<std::uint8_t>(unsigned{is_allowed} << static_cast<unsigned>(kind));
    };
    const bool is_plain = byte < 0x7f && !has("\"<[{(", symbol);
    allow(Kind::kWord, is_digit(symbol) || is_letter(symbol));
    allow(Kind::kNumber, is_digit(symbol));
    allow(Kind::kMargin, is_digit(symbol) || is_letter(symbol) || has(".-_", symbol));
    allow(Kind::kTail, is_plain);
    allow(Kind::kColumn, symbol != '"');
    allow(Kind::kQuotedColumn, symbol != '"');
    allow(Kind::kJsonString, symbol != '"' && symbol != '\\');
    allow(Kind::kJsonAtom, is_digit(symbol) || is_letter(symbol) || has(".-", symbol));
  }
  return bits;
}();

/// `true`, `false`, `null`, or a number without an exponent.
bool is_json_atom(std::string_view text) {
  if (text.empty() || is_letter(text[0]))
    return text == "true" || text == "false" || text == "null";
  if (text[0] == '-') text.remove_prefix(1);
  const std::string_view whole(text.begin(), std::ranges::find_if_not(text, is_digit));
  const std::string_view rest = text.substr(whole.size());
  return (whole.size() == 1 || (whole.size() > 1 && whole[0] != '0')) &&
         (rest.empty() || (rest[0] == '.' && is_numeral(rest.substr(1))));
}

/// Returns the end of the stretch, or null if it is not one that surely changes nothing.
const char* skip(const Stretch& stretch, bool starts_line, const char* start, const char* end) {
  const auto bit = static_cast<std::uint8_t>(1U << static_cast<unsigned>(stretch.kind));
  const char* at = start;
  unsigned all_bits = 0;
  for (; at != end && *at != stretch.delimiter; ++at) {
    const auto byte = static_cast<unsigned char>(*at);
    if ((kStretchesOf[byte] & bit) == 0) break;
    all_bits |= byte;
  }
  const std::string_view text(start, at);
  // The start of a line also decides whether it is a comment, JSON or XML.
  if (starts_line && (text.empty() || !(is_digit(text[0]) || is_letter(text[0])))) return nullptr;
  bool fits = text.size() < 1024;
  switch (stretch.kind) {
    case Kind::kWord: return !text.empty() && text.size() < kSide ? at : nullptr;
    case Kind::kNumber: return !text.empty() && text.size() < 8 && text[0] != '0' ? at : nullptr;
    case Kind::kMargin: fits = !text.empty() && text.size() <= 64; break;
    case Kind::kTail: fits &= !text.empty() && text.back() != ' '; break;
    case Kind::kJsonString:
      fits &= all_bits < 0x80 || (stretch.delimiter != 0 && text::is_utf8(text));
      break;
    case Kind::kJsonAtom: fits = text.size() <= 24 && is_json_atom(text); break;
    default: break;
  }
  return fits && is_harmless(text) ? at : nullptr;
}

}  // namespace

std::shared_ptr<const Stencil> Stencil::learn(Window& window, Span period, const Sample& sample,
                                              std::span<const Stretch> stretches) {
  const std::string_view bytes = window[period];
  if (stretches.size() >= kMostSegments) return nullptr;
  auto stencil = std::make_shared<Stencil>();
  const auto place_of = [&](Offset offset) {
    const auto before = std::ranges::count_if(stretches, [&](const Stretch& stretch) {
      return stretch.span.end <= offset && stretch.span.begin < offset;
    });
    const auto segment = static_cast<std::size_t>(before);
    return Place{segment, offset - (segment == 0 ? period.begin : stretches[segment - 1].span.end)};
  };
  std::string is_literal(bytes.size(), '\xff');
  const auto places_of = [&](std::span<const Span> cells) -> std::optional<GridPlaces> {
    GridPlaces places{.segment = place_of(cells[0].begin).segment, .run = kCells};
    const Offset origin = cells[0].begin - place_of(cells[0].begin).offset;
    if (cells[0].begin < period.begin || place_of(cells.back().begin).segment != places.segment)
      return std::nullopt;
    for (Cell cell = 0; cell < kCells; ++cell) {
      const std::size_t at = cells[cell].begin - period.begin;
      if (cells[cell].size() != 1 || !is_cell_symbol(bytes[at])) return std::nullopt;
      if (!is_given_symbol(bytes[at])) stencil->blank_ = bytes[at];
      if (cell > 0 && cells[cell].begin != cells[cell - 1].end)
        places.run = std::min(places.run, cell % kSide == 0 ? kSide : 1);
      places.offsets[cell] = static_cast<std::uint16_t>(cells[cell].begin - origin);
      is_literal[at] = 0;
    }
    return places;
  };
  const std::optional<GridPlaces> puzzle = places_of(sample.puzzle);
  if (!sample.solution.empty()) stencil->solution_ = places_of(sample.solution);
  if (!puzzle || sample.solution.empty() == stencil->solution_.has_value()) return nullptr;
  stencil->puzzle_ = *puzzle;
  if (sample.source.size() > 0) {
    if (sample.source.begin < period.begin) return nullptr;
    stencil->source_ = {place_of(sample.source.begin), place_of(sample.source.end)};
  }

  const std::uint64_t first_line = window.locate(period.begin).line;
  stencil->lines_ = window.locate(period.end).line - first_line;
  // Without a line end, columns are counted as bytes.
  if (stencil->lines_ == 0 &&
      std::ranges::any_of(bytes, [](char byte) { return (byte & 0x80) != 0; }))
    return nullptr;
  stencil->record_ = sample.record;
  stencil->record_.line -= first_line;
  stencil->size_ = bytes.size();
  stencil->last_byte_ = bytes.back();
  // Beside anything else, a full grid may be a solution that has lost its puzzle.
  const bool is_bare = trim(bytes, "\r\n").size() == kCells;
  stencil->takes_any_grid_ = is_bare && has(".0", stencil->blank_);
  stencil->takes_full_grid_ = is_bare || (sample.record.came_as_rows && sample.solution.empty() &&
                                          sample.record.container == Record::Container::kText);
  const auto has_other_blank = [&](Span cell) {
    return !is_given_symbol(window[cell][0]) && window[cell][0] != stencil->blank_;
  };
  if (!stencil->is_ordinary(sample.digits) || std::ranges::any_of(sample.puzzle, has_other_blank))
    return nullptr;
  stencil->cut_segments(bytes, stretches, period.begin, is_literal);
  return stencil;
}

void Stencil::cut_segments(std::string_view bytes, std::span<const Stretch> stretches, Offset begin,
                           std::string_view is_literal) {
  constexpr std::size_t kWidth = sizeof(Bytes);
  for (std::size_t i = 0, first = 0; i <= stretches.size(); ++i) {
    const std::size_t last = i < stretches.size() ? stretches[i].span.begin - begin : bytes.size();
    Segment& segment = segments_.emplace_back();
    segment.size = last - first;
    for (std::size_t at = first; at < last; ++at) {
      if (is_literal[at] == 0) continue;
      // A check must not read beyond the record, so it overlaps towards the puzzle.
      const bool looks_back = at + kWidth > last && i >= puzzle_.segment;
      const std::size_t start = looks_back ? last - kWidth : at;
      Check& check =
          segment.checks.emplace_back(Bytes{}, Bytes{}, static_cast<std::ptrdiff_t>(start - first));
      for (; at < std::min(last, start + kWidth); ++at) {
        check.expected[at - start] = static_cast<std::uint8_t>(bytes[at]);
        check.mask[at - start] = static_cast<std::uint8_t>(is_literal[at]);
      }
      --at;
    }
    if (i == stretches.size()) break;
    segment.stretch = stretches[i];
    if (lines_ == 0) segment.stretch->delimiter = 0;  // which also keeps it to ASCII
    segment.starts_line = record_.container <= Record::Container::kTable &&
                          trim(bytes.substr(0, last), " \t\"").find_last_of("\r\n") + 1 ==
                              trim(bytes.substr(0, last), " \t\"").size();
    first = stretches[i].span.end - begin;
  }
}

/// Returns the end of the record, or null if it does not fit. The cells are not looked at.
inline const char* Stencil::match(const char* at, const char* end, Starts& starts) const {
  std::size_t index = 0;
  for (const Segment& segment : segments_) {
    const std::size_t reach = segment.size + (index < puzzle_.segment ? sizeof(Bytes) : 0);
    if (static_cast<std::size_t>(end - at) < reach) return nullptr;
    Bytes difference{};
    for (const Check& check : segment.checks)
      difference |= (load(at + check.offset) ^ check.expected) & check.mask;
    if (!is_zero(difference)) return nullptr;
    starts[index++] = at;
    at += segment.size;
    if (!segment.stretch) break;
    at = skip(*segment.stretch, segment.starts_line, at, end);
    if (at == nullptr) break;
  }
  return at;
}

inline bool Stencil::read(const GridPlaces& places, const Starts& starts, Grid& grid) const {
  const char* start = starts[places.segment];
  if (places.run == kCells) return read_digits(start + places.offsets[0], blank_, grid);
  std::array<char, kCells> symbols;  // NOLINT(*-member-init): all are written at once
  if (places.run == kSide) {
    for (Cell cell = 0; cell < kCells; cell += kSide)
      std::memcpy(&symbols[cell], start + places.offsets[cell], kSide);
  } else {
#pragma GCC unroll 27
    for (Cell cell = 0; cell < kCells; ++cell) symbols[cell] = start[places.offsets[cell]];
  }
  return read_digits(symbols.data(), blank_, grid);
}

/// Whether the puzzle has nothing that the general path would think twice about.
bool Stencil::is_ordinary(const Grid& puzzle) const {
  constexpr std::array<Digit, 10> kLabels{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
  constexpr std::array<Digit, kSide> kEmptyRow{};
  const auto row_is = [&](Cell start, const Digit* row) {
    return std::memcmp(&puzzle[start], row, kSide) == 0;
  };
  if (!takes_full_grid_ && std::memchr(puzzle.data(), kBlank, kCells) == nullptr) return false;
  if (row_is(0, kEmptyRow.data()) && puzzle == Grid{}) return false;
  if (!record_.came_as_rows) return true;
  // A row of dashes may be a rule, and a first row that counts up may be labels.
  for (Cell start = 0; start < kCells && blank_ != '.' && blank_ != '0'; start += kSide) {
    if (row_is(start, kEmptyRow.data())) return false;
  }
  return !row_is(0, kLabels.data()) && !row_is(0, &kLabels[1]);
}

Stencil::Taken Stencil::take(std::string_view text, std::uint64_t line, Batch& batch) const {
  const char* at = text.data();
  std::uint64_t records = 0;
  Starts starts;  // NOLINT(*-member-init): `match` writes those that are read
  Grid solution;  // NOLINT(*-member-init)
  while (const char* next = match(at, text.data() + text.size(), starts)) {
    // A carriage return at the end of the sample may be half of a line end here.
    const bool is_cut = last_byte_ == '\r' && next != text.data() + text.size() && *next == '\n';
    Grid& puzzle = batch.new_grid();
    if (is_cut || !read(puzzle_, starts, puzzle) || !(takes_any_grid_ || is_ordinary(puzzle)) ||
        (solution_ && (!read(*solution_, starts, solution) ||
                       std::memchr(solution.data(), kBlank, kCells) != nullptr))) {
      batch.givens.pop_back();
      break;
    }
    Record& record = batch.add_last_grid(line + records++ * lines_ + record_.line);
    record.container = record_.container;
    record.came_as_rows = record_.came_as_rows;
    if (solution_) batch.supply(record, solution);
    if (batch.keeps_source() && source_) {
      const auto [first, last] = *source_;
      batch.set_source(record,
                       {starts[first.segment] + first.offset, starts[last.segment] + last.offset});
    }
    at = next;
  }
  return {static_cast<std::size_t>(at - text.data()), records, records * lines_};
}

std::optional<std::size_t> Stencil::find_start(std::string_view text) const {
  Starts starts;  // NOLINT(*-member-init)
  for (std::size_t at = 0; at < std::min(text.size(), 4 * size_); ++at) {
    if (at > 0 && text[at - 1] != last_byte_) continue;
    if (match(&text[at], text.data() + text.size(), starts) != nullptr) return at;
  }
  return std::nullopt;
}

}  // namespace sudoku::input
