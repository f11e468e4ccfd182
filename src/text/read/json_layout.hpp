#pragma once

#include "text/read/json_piece.hpp"

namespace sudoku::text {

/// Whether a line starts a JSON document, rather than a list in Python, C or NumPy, or a title.
enum class JsonStart : std::uint8_t { kNo, kYes, kOnlyBracketsSoFar };
JsonStart starts_json(std::string_view text);

/// Reads JSON as it arrives, in bounded memory.
///
/// nlohmann/json pulls its input and stops at the first error, while a filter is pushed its input
/// and must go on. So this cuts the text at brackets and at commas, and has each piece parsed by
/// itself. The cuts depend only on the text.
class JsonLayout {
 public:
  /// For a document that starts on this line.
  explicit JsonLayout(std::uint64_t line) : where_{line, 1}, first_line_(line) {}

  /// Reads from the front of `text`. Returns false when the JSON has ended: `text` then starts with
  /// what follows it.
  bool take(std::string_view& text, Batch& batch);
  void end_of_input(Batch& batch);

  std::uint64_t line() const { return where_.line; }
  bool is_one_record_on_one_line() const {
    return documents_ == 1 && where_.line == first_line_ && values_.was_one_record();
  }

 private:
  enum class Within : std::uint8_t { kSpace, kWord, kString, kEscape };

  bool take_byte(char byte, Batch& batch);
  void take_mark(char byte, Batch& batch);
  void take_string_byte(char byte);
  bool take_line_end(char byte, Batch& batch);
  bool can_start_line(char byte) const;
  void start_token(Within within, Batch& batch);
  void open(char bracket, Batch& batch);
  void close(char bracket, Batch& batch);
  void cut(std::string_view ending, Batch& batch);
  void start_piece(bool after_value);
  void abandon(std::string reason, Batch& batch);
  char closer() const { return brackets_.back() == '{' ? '}' : ']'; }

  JsonValues values_;
  JsonPiece piece_;
  /// The open containers, and how many more there are beyond the limit.
  std::string brackets_;
  std::uint64_t excess_depth_ = 0;
  Within within_ = Within::kSpace;
  std::size_t token_start_ = 0;
  bool token_is_too_long_ = false;
  /// The last byte outside strings that was not a space, and the last byte of all.
  char last_mark_ = 0;
  char last_byte_ = 0;
  Location where_;
  Location last_mark_at_;
  std::uint64_t first_line_;
  std::uint64_t documents_ = 0;
};

}  // namespace sudoku::text
