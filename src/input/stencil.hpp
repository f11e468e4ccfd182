#pragma once

#include <memory>
#include <span>

#include "input/window.hpp"

namespace sudoku::input {

/// Text that may differ from record to record without changing how they are read.
struct Stretch {
  enum class Kind : std::uint8_t {
    /// A short word in a title, and a number that is a title.
    kWord,
    kNumber,
    /// What stands beside a grid on a plain line, and after its last grid.
    kMargin,
    kTail,
    kColumn,
    kQuotedColumn,
    kJsonString,
    kJsonAtom,
  };
  Span span;
  Kind kind = Kind::kWord;
  /// The table's, which ends a column.
  char delimiter = '\n';
};

/// A sound record as the general path read it.
struct Sample {
  Record record;
  Grid digits;
  /// The record's own text, and where each cell is written.
  Span source;
  std::vector<Span> puzzle;
  std::vector<Span> solution;
};

/// The reader's one short cut. The records of a file are mostly alike, so it keeps the shape of
/// one: the bytes that stay, the places of the cells, and the stretches that vary. A record that
/// fits is read with a few vector compares. Any other is left to the general path.
class Stencil {
 public:
  struct Taken {
    std::size_t size = 0;
    std::uint64_t records = 0;
    std::uint64_t lines = 0;
  };

  /// `period` runs from the end of the record before to the end of the sample. Returns null if the
  /// cells have no fixed places.
  static std::shared_ptr<const Stencil> learn(Window& window, Span period, const Sample& sample,
                                              std::span<const Stretch> stretches);

  /// Adds the records that fit from the start of `text`, which is on line `line`.
  Taken take(std::string_view text, std::uint64_t line, Batch& batch) const;
  /// Where the first record seems to start in text that was cut anywhere.
  std::optional<std::size_t> find_start(std::string_view text) const;
  /// The size of the sample's period.
  std::size_t size() const { return size_; }

 private:
  static constexpr std::size_t kMostSegments = 32;

  /// Sixteen bytes, of which those in `mask` must be as in the sample.
  struct Check {
    Bytes expected;
    Bytes mask;
    std::ptrdiff_t offset;
  };
  /// Text of a fixed size, and the stretch that follows it.
  struct Segment {
    std::vector<Check> checks;
    std::size_t size = 0;
    std::optional<Stretch> stretch;
    bool starts_line = false;
  };
  struct Place {
    std::size_t segment = 0;
    std::size_t offset = 0;
  };
  struct GridPlaces {
    std::size_t segment = 0;
    /// How many cells lie side by side: 81, 9 or 1.
    std::size_t run = 0;
    std::array<std::uint16_t, kCells> offsets{};
  };
  using Starts = std::array<const char*, kMostSegments>;

  void cut_segments(std::string_view bytes, std::span<const Stretch> stretches, Offset begin,
                    std::string_view is_literal);
  const char* match(const char* at, const char* end, Starts& starts) const;
  bool read(const GridPlaces& places, const Starts& starts, Grid& grid) const;
  bool is_ordinary(const Grid& puzzle) const;

  std::vector<Segment> segments_;
  GridPlaces puzzle_;
  std::optional<GridPlaces> solution_;
  char blank_ = '0';
  /// Whether any 81 cells will do, and whether a full grid will.
  bool takes_any_grid_ = false;
  bool takes_full_grid_ = false;
  /// The sample, with its line counted from the period's first.
  Record record_;
  std::optional<std::pair<Place, Place>> source_;
  std::uint64_t lines_ = 0;
  std::size_t size_ = 0;
  char last_byte_ = 0;
};

}  // namespace sudoku::input
