#pragma once

#include "input/grids/recogniser.hpp"
#include "input/records/table_records.hpp"

namespace sudoku::input {

/// Reads lines, as the rows of a table if they are such, and otherwise as plain text. In plain text
/// a record is a line with its grids, or nine rows.
class TextRecords {
 public:
  /// What the last sound line held. Without a header, that shows what is missing from the next.
  enum class Shape : std::uint8_t { kPuzzleAlone, kWithSolution, kTwoColumns };
  /// All that bears on how the next record is read.
  struct State {
    TableRecords::State table;
    Shape shape = Shape::kPuzzleAlone;
    bool follows_grid = false;
    bool numbers_are_titles = false;
    bool colons_lead_to_counts = false;
    std::uint64_t count_line = 0;
    bool operator==(const State&) const = default;
  };

  TextRecords(Sink& sink, std::string& announced)
      : sink_(&sink), table_(sink, announced, [this] { interrupt(true); }) {}

  /// Reads the line at the window's position.
  Progress take(std::string_view source);
  /// Ends the rows in progress, because the input ends or something else comes.
  void interrupt(bool record_follows);
  void finish();

  std::optional<Offset> holds_from() const { return recogniser_.holds_from(); }
  const HeaderTracker& headers() const { return table_.headers(); }
  /// The state between two records. In the midst of a record there is none.
  std::optional<State> state() const;

 private:
  void hand_in(const Line* line);
  void doubt_comment(const Line& line);
  void add_line(const Line& line, Fields fields);
  void vary_title(const Line& line, Row::Kind kind);
  void vary_margins(const Line& line, const Fields& fields);
  void take_count(const Row& number);
  void verify_count() const;

  Sink* sink_;
  TableRecords table_;
  Recogniser recogniser_;
  Shape shape_ = Shape::kPuzzleAlone;
  /// Whether a line has had something other than deleted candidates after its grid and a colon.
  bool colons_lead_to_counts_ = false;

  /// A line that says how many puzzles follow, and how many had come before it.
  struct Count {
    std::uint64_t puzzles = 0;
    std::uint64_t line = 0;
    std::uint64_t records_before = 0;
  };
  std::optional<Count> count_;
  bool numbers_are_titles_ = false;
};

}  // namespace sudoku::input
