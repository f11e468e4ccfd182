#pragma once

#include <functional>

#include "input/records/header.hpp"

namespace sudoku::input {

/// Reads the rows of a table: those under a header, and those that a quote carries over a line end.
class TableRecords {
 public:
  /// All that bears on how the next row is read.
  struct State {
    /// Counts the headers.
    std::uint64_t table = 0;
    bool follows_row = false;
    /// Whether rows so far started without and with a `#`.
    bool has_plain_ids = false;
    bool has_hash_ids = false;
    bool operator==(const State&) const = default;
  };
  /// `start_record` is called before each record is added.
  TableRecords(Sink& sink, std::string& announced, std::function<void()> start_record)
      : sink_(&sink), announced_(&announced), start_record_(std::move(start_record)) {}

  /// Returns nothing if the line is not the table's, and is to be read as plain text.
  std::optional<Progress> take(const Line& line);
  /// A record of plain text has come, which may still have the columns of a header above it.
  void settle_header(bool may_confirm);

  bool has_names() const { return header() != nullptr && header()->names_a_grid(); }
  /// For a line under a header that is read as plain text.
  std::optional<Form> form_of_loose_row() const;
  std::optional<State> state() const { return candidate_ ? std::nullopt : std::optional(state_); }

 private:
  const Header* header() const;
  std::optional<TableRow> frame_row(const Line& line) const;
  bool take_header(const Line& line, bool has_columns);
  std::optional<Progress> take_row(const TableRow& row, bool is_comment);
  std::optional<Progress> take_lines(const Line& line, const TableRow& row, bool is_in_table);
  std::optional<Progress> take_misfit(const Line& line, const TableRow& row);
  bool is_commented_out(const TableRow& row, const Fields& fields);
  std::optional<Progress> take_numbered(const Line& line);
  Progress finish_row(std::size_t size, const Fields& fields, std::optional<Form> form = {},
                      const Values& values = {});
  void note_names(const Header& header);
  void check_names();

  Sink* sink_;
  /// The last header that went into a batch. Like files may follow one another under one header.
  std::string* announced_;
  std::function<void()> start_record_;
  std::optional<Header> header_;
  /// A header that no record has followed yet.
  std::optional<Header> candidate_;
  bool fits_candidate_ = false;
  bool has_warned_ = false;
  State state_;
};

}  // namespace sudoku::input
