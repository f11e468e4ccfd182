#pragma once

#include <functional>

#include "input/records/header_tracker.hpp"

namespace sudoku::input {

/// Reads the rows of a table: those under a header, and those that a quote carries over a line end.
class TableRecords {
 public:
  /// All that bears on how the next row is read.
  struct State {
    /// The number of headers so far.
    std::uint64_t table = 0;
    bool follows_row = false;
    /// Whether rows so far have started without a `#`, and with one.
    bool has_plain_ids = false;
    bool has_hash_ids = false;
    /// The delimiter of the previous line, if that was a row without a header to name its grids.
    char previous_delimiter = 0;
    bool operator==(const State&) const = default;
  };
  /// `start_record` is called before each record is added.
  TableRecords(Sink& sink, std::string& announced, std::function<void()> start_record)
      : sink_(&sink), headers_(sink, announced), start_record_(std::move(start_record)) {}

  /// Reads the row that starts with the line. Returns nothing if the line is plain text.
  std::optional<Progress> take(const Line& line);
  /// Decides on a header that is still a candidate, now that a record has come after it.
  void settle_header(bool may_confirm);
  /// Notes that a line of plain text was a record with this delimiter beside its grid.
  void note_plain_row(char delimiter) {
    state_.previous_delimiter = headers_.has_names() ? '\0' : delimiter;
  }

  const HeaderTracker& headers() const { return headers_; }
  std::optional<State> state() const {
    return headers_.is_candidate() ? std::nullopt : std::optional(state_);
  }

 private:
  const Header* header() const { return headers_.current(); }
  std::optional<Progress> take_declared(const Line& line);
  std::optional<Progress> take_without_header(const Line& line, char previous_delimiter);
  std::optional<Progress> take_as_told(const Line& line);
  std::optional<Progress> take_unnamed(const TableRow& row, char delimiter);
  std::optional<Progress> take_leftover(const Line& line, const TableRow& row, bool follows_row);
  std::optional<Progress> take_under_header(const Line& line, const State& before);
  std::optional<TableRow> split_next_row(const Line& line) const;
  std::optional<Progress> take_header(const Line& line, bool follows_row);
  void start_table(Header header, const Line& line);
  std::optional<Progress> take_row(const TableRow& row, bool is_comment);
  bool is_commented_out(const TableRow& row, const RecordDraft& draft);
  std::optional<Progress> take_misfit(const Line& line, const TableRow& row, bool follows_row);
  std::optional<Progress> take_gridless(const Line& line, const TableRow& row, bool follows_row);
  std::optional<Progress> take_lost_row(const Line& line, char previous_delimiter);
  Progress reject_open_quote(const Line& line, const TableRow& row);
  Progress reject_row(std::size_t size, Fault fault);
  Progress finish_row(std::size_t size, RecordDraft draft, std::optional<Form> form = {});

  Sink* sink_;
  HeaderTracker headers_;
  std::function<void()> start_record_;
  State state_;
};

}  // namespace sudoku::input
