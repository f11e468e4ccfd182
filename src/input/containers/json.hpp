#pragma once

#include <span>

#include "input/window.hpp"

namespace sudoku::input {

struct JsonToken {
  enum class Kind : std::uint8_t { kObject, kArray, kEnd, kKey, kString, kNumber, kNull, kFlag };
  Kind kind;
  /// A string without its quotes and escapes, or any other value as it is written.
  std::string_view text;
  Span span;
  /// Whether at most a comma follows on the line. It is set only for a string in an array, and for
  /// the last bracket.
  bool ends_line = false;
  /// Where the token before it ends.
  Offset lead = 0;

  /// The text, which is empty for `null`.
  std::string_view value() const { return kind == Kind::kNull ? "" : text; }
  /// Where the value is written, without any quotes.
  Span inside() const { return kind == Kind::kString ? Span{span.begin + 1, span.end - 1} : span; }
  bool has_escapes() const { return text.size() != inside().size(); }
};

/// The text of a JSON string that is given with its quotes, if it is valid.
std::optional<std::string> decode_json_string(std::string_view quoted);

/// Leads from places in a decoded JSON string to the same places in the string as it is written.
class EscapeFollower {
 public:
  /// Both texts are without quotes, and places in both count from `begin`.
  EscapeFollower(std::string_view written, std::string_view decoded, Offset begin)
      : written_(written), decoded_(decoded), begin_(begin) {}

  /// The cells of all calls must come in order.
  void move(std::span<Span> cells);

 private:
  std::string_view written_;
  std::string_view decoded_;
  Offset begin_;
  std::size_t in_written_ = 0;
  std::size_t in_decoded_ = 0;
};

/// Reads one JSON value that may arrive in pieces, and goes on after a syntax error.
///
/// The library reads a whole value in one call. So each call here starts a new parser, and brings
/// it to where the last one stopped with a few made-up bytes, such as `{"":[""`.
class JsonParser {
 public:
  class Listener {
   public:
    /// Takes the next token, and returns whether to go on.
    virtual bool take(const JsonToken& token) = 0;
    /// The innermost container has a syntax error, at `culprit`. Returns whether to go on.
    virtual bool damage(Fault fault, std::string_view culprit) = 0;
    /// The parser gives up on the whole value, although some of its containers are still open.
    virtual void abandon(Fault fault) = 0;

   protected:
    ~Listener() = default;
  };
  enum class Stop : std::uint8_t { kPaused, kNeedsText, kEnded, kBeyondLimit };

  JsonParser(Window& window, Listener& listener)
      : window_(&window), listener_(&listener), first_line_(window.locate(window.at).line) {}

  /// Reads on from the window's position.
  Stop parse();
  bool follows_value() const { return after_ == After::kValue && !is_first_line_damaged_; }

 private:
  class Pass;
  enum class After : std::uint8_t { kOpening, kKey, kValue };

  std::string made_up_start() const;
  std::optional<Stop> accept(JsonToken token);
  std::optional<bool> starts_anew(const JsonToken& token);
  std::optional<Stop> recover_if_unclosed(Span string);
  Stop recover(Offset seen, std::string_view message);
  std::optional<Stop> accept_from_python(Offset culprit);
  void start_recovery(Location where);
  Stop resume_at(Offset culprit, Offset seen);
  Stop restart_at(Offset offset);
  Stop give_up(Offset resume, const char* limit = nullptr);
  bool starts_line(Offset offset) const;

  Window* window_;
  Listener* listener_;
  std::uint64_t first_line_;
  /// The open containers: `[`, `{`, or `?` for a damaged object, which is read on as an array.
  std::string open_;
  After after_ = After::kOpening;
  bool is_first_line_damaged_ = false;
  /// It is true from a syntax error to the next sound token.
  bool is_recovering_ = false;
};

}  // namespace sudoku::input
