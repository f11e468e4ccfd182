#pragma once

#include <functional>

#include "input/records/header.hpp"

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
  /// `start_record` is called before each record is added. `announced` is the last header that went
  /// into a batch, so that like files which follow one another get one header.
  TableRecords(Sink& sink, std::string& announced, std::function<void()> start_record)
      : sink_(&sink), announced_(&announced), start_record_(std::move(start_record)) {}

  /// Reads the row that starts with the line. Returns nothing if the line is plain text.
  std::optional<Progress> take(const Line& line);
  /// Whether a line that starts with a bracket is a row, and not the start of JSON or XML.
  bool claims(std::string_view line) const;
  /// Decides on a header that is still a candidate, now that a record has come after it.
  void settle_header(bool may_confirm);
  /// Notes that a line of plain text was a record with this delimiter beside its grid.
  void note_plain_row(char delimiter) {
    state_.previous_delimiter = has_names() ? '\0' : delimiter;
  }

  bool has_names() const { return header() != nullptr && header()->names_a_grid(); }
  /// The form of a line under the header, which may not have the header's number of columns.
  std::optional<Form> form_of_row() const;
  /// The form of a header that has just been read, if this line is one.
  std::optional<Form> form_of_header(std::string_view line) const;
  std::optional<State> state() const { return candidate_ ? std::nullopt : std::optional(state_); }

 private:
  const Header* header() const;
  bool is_under_sure_header() const;
  std::optional<char> given_delimiter() const;
  bool take_separator_line(const Line& line);
  std::optional<Progress> take_declared(const Line& line);
  std::optional<Progress> take_without_header(const Line& line, char previous_delimiter);
  std::optional<Progress> take_under_header(const Line& line, const State& before);
  void choose_delimiter(std::string_view first_row);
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
  std::string* announced_;
  std::function<void()> start_record_;
  std::optional<Header> header_;
  /// A header that no record has followed yet, and whether the last line had its columns.
  std::optional<Header> candidate_;
  bool fits_candidate_ = false;
  /// Excel's `sep=;` line, with its line end, until the header after it has been confirmed.
  std::string separator_line_;
  State state_;
};

}  // namespace sudoku::input
