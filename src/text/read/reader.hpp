#pragma once

#include "text/read/count_header.hpp"
#include "text/read/grid_layout.hpp"
#include "text/read/json_layout.hpp"
#include "text/read/line_layout.hpp"
#include "text/read/markup_layout.hpp"

namespace sudoku::text {

/// Turns UTF-8 text into records, whatever its layout. It cuts the text into lines, and gives each
/// to the layout that it belongs to. The records do not depend on how the text is divided.
///
/// Between one-line records, all that it remembers is a `Context`. So a chunk can be read ahead on
/// another thread, by a reader that starts from the likely context, and be adopted if that was
/// right.
class Reader {
 public:
  struct Context {
    LineLayout lines;
    bool operator==(const Context&) const = default;
  };

  Reader() = default;
  /// A reader for reading ahead.
  explicit Reader(Context context) : context_(std::move(context)) {}

  void read(std::string_view text, Batch& batch);
  /// Ends a file, and gets ready for the next. Returns false if it had text but no record.
  bool finish(Batch& batch);

  /// Null in the midst of a line, a grid or a document.
  const Context* resting_context() const;
  /// Goes on as if this reader had read what `ahead` did, which started from this one's resting
  /// context and from line 1. Returns false if the text must be read again.
  bool adopt(const Reader& ahead);
  std::uint64_t lines_read() const { return line_ - 1; }

 private:
  void take(std::string_view text, Batch& batch);
  void take_common_lines(std::string_view& text, Batch& batch);
  void take_line(std::string_view& text, Batch& batch);
  void take_json(std::string_view& text, Batch& batch);
  bool start_json(std::string_view line, Batch& batch);
  void read_line(std::string_view source, Batch& batch);

  void read_row_line(const Line& line, std::string_view text, Batch& batch);
  void end_rows(bool record_follows, Batch& batch);
  void accept_number(Batch& batch);

  void count_records(const Batch& batch);

  Context context_;
  GridLayout grids_;
  MarkupLayout markup_;
  std::optional<JsonLayout> json_;

  /// The start of a line whose end has not come yet.
  std::string partial_line_;
  bool skips_long_line_ = false;
  bool after_cr_ = false;
  /// Lines of nothing but opening brackets, which may or may not start JSON.
  std::string brackets_;
  std::uint64_t brackets_line_ = 0;
  /// A bare number, whose meaning depends on what follows.
  std::optional<Row> number_;
  CountHeader count_header_;
  /// What a number means also depends on the records before it, which a reader ahead cannot know.
  bool met_number_ = false;

  /// The line being read.
  std::uint64_t line_ = 1;
  std::uint64_t records_ = 0;
  /// How many records of the current batch `records_` includes.
  std::uint64_t counted_ = 0;
  bool has_text_ = false;
};

}  // namespace sudoku::text
