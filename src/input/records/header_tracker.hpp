#pragma once

#include "input/records/header.hpp"

namespace sudoku::input {

/// Keeps track of which header is in force. A line that could be a header could also be a title, so
/// it is only a candidate until a record follows that has its columns.
class HeaderTracker {
 public:
  /// `announced` is the last header that went into a batch, so that like files which follow one
  /// another are written under one header.
  HeaderTracker(Sink& sink, std::string& announced) : sink_(&sink), announced_(&announced) {}

  /// The candidate, or else the confirmed header, or else null.
  const Header* current() const {
    if (candidate_) return &*candidate_;
    return header_ ? &*header_ : nullptr;
  }
  bool is_candidate() const { return candidate_.has_value(); }
  bool has_names() const { return current() != nullptr && current()->names_a_grid(); }
  /// Whether the header is certain enough for each line after it to be a row.
  bool is_under_sure_header() const;
  /// Whether a line that starts with a bracket is a row, and not the start of JSON or XML.
  bool claims(std::string_view line) const;
  /// The delimiter that the options or a `sep=` line give.
  std::optional<char> given_delimiter() const;
  /// The form of a line under the header, which may not have the header's number of columns.
  std::optional<Form> form_of_row() const;
  /// The form of the header, if this line is the header.
  std::optional<Form> form_of_header(std::string_view line) const;

  /// Reads Excel's `sep=;` line, and returns whether the line is one.
  bool take_separator_line(const Line& line);
  void propose(Header header, Span line);
  /// A candidate may have several of the usual delimiters in it. The first row shows which is
  /// meant.
  void choose_delimiter(std::string_view first_row);
  void add_row_names() { candidate_->add_row_names(sink_->names); }
  /// Notes whether the latest line has the header's columns.
  void note_line(bool fits) { fits_candidate_ = fits; }
  /// Confirms or drops a candidate, now that a record has come. Returns whether it confirmed one.
  bool settle(bool may_confirm);

 private:
  Sink* sink_;
  std::string* announced_;
  std::optional<Header> header_;
  std::optional<Header> candidate_;
  bool fits_candidate_ = false;
  /// The `sep=` line with its line end, until the header after it has been confirmed.
  std::string separator_line_;
};

}  // namespace sudoku::input
