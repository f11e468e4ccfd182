#include "text/read/json_layout.hpp"

#include <utility>

namespace sudoku::text {
namespace {

constexpr std::size_t kDeepest = 64;
/// A longer string or number is no grid, and is passed over.
constexpr std::size_t kLongestToken = 8192;
constexpr std::string_view kSpace = " \t\r\n";

/// Whether the text starts with a value that a grid could have, and then a comma or the line's end.
bool starts_with_json_value(std::string_view text) {
  std::size_t end = text.starts_with("null") ? 4 : text.find_first_not_of("0123456789");
  if (text.starts_with('"')) end = std::min(text.find('"', 1), text.size() - 1) + 1;
  if (end != text.npos && text.substr(end).starts_with(".0")) end += 2;
  const std::string_view rest = trim(text.substr(std::min(end, text.size())), kSpace);
  const bool has_leading_zero = text.starts_with('0') && text.size() > 1 && is_digit(text[1]);
  return end > 0 && !has_leading_zero && (rest.empty() || rest[0] == ',');
}

}  // namespace

JsonStart starts_json(std::string_view text) {
  const bool is_long = text.size() > 1024;  // each further line would look at all of it again
  text = trim(text, kSpace);
  if (!text.starts_with('[') && !text.starts_with('{')) return JsonStart::kNo;
  const std::size_t content = text.find_first_not_of("[{ \t\r\n");
  const std::string_view brackets = text.substr(0, content);
  const auto depth = static_cast<std::size_t>(
      std::ranges::count_if(brackets, [](char c) { return has("[{", c); }));
  if (depth > kDeepest) return JsonStart::kYes;
  if (content == text.npos) return is_long ? JsonStart::kYes : JsonStart::kOnlyBracketsSoFar;

  const std::string_view rest = text.substr(content);
  if (has(brackets, '{')) {
    // In C, a string is followed by a comma, not by a colon.
    const bool starts_with_key = rest[0] == '"' && (has(rest, ':') || !has(rest, ','));
    return starts_with_key || rest[0] == '}' ? JsonStart::kYes : JsonStart::kNo;
  }
  const bool is_one_row = depth == 1 && rest.find(']') < kCells;
  const bool is_python = has(rest.substr(0, 1024), "None") || has(rest.substr(0, 64), '#');
  return !is_one_row && !is_python && starts_with_json_value(rest) ? JsonStart::kYes
                                                                   : JsonStart::kNo;
}

bool JsonLayout::take(std::string_view& text, Batch& batch) {
  for (; !text.empty(); text.remove_prefix(1)) {
    const char byte = text[0];
    if (!take_byte(byte, batch)) return false;
    last_byte_ = byte;
    const bool continues_character = (byte & 0xc0) == 0x80;
    if (!is_line_end(byte) && !continues_character) ++where_.column;
  }
  return true;
}

void JsonLayout::end_of_input(Batch& batch) {
  if (!brackets_.empty()) abandon("the JSON ends before its last bracket", batch);
}

/// Returns false if the byte is not part of the JSON.
bool JsonLayout::take_byte(char byte, Batch& batch) {
  if (is_line_end(byte)) return take_line_end(byte, batch);
  if (within_ == Within::kString || within_ == Within::kEscape) {
    take_string_byte(byte);
    return true;
  }
  if (byte == ' ' || byte == '\t') {
    within_ = Within::kSpace;
    return true;
  }
  if (brackets_.empty() && byte != '[' && byte != '{') return byte == ',';
  if (where_.column == 1 && !brackets_.empty() && !can_start_line(byte)) {
    abandon("the JSON ends before its last bracket", batch);
    return false;
  }

  take_mark(byte, batch);
  last_mark_ = byte;
  last_mark_at_ = where_;
  return true;
}

/// A byte outside strings that is not a space.
void JsonLayout::take_mark(char byte, Batch& batch) {
  if (byte == '[' || byte == '{') return open(byte, batch);
  if (byte == ']' || byte == '}') return close(byte, batch);
  if (byte == ',' || byte == ':') {
    if (piece_.text.size() > (byte == ',' ? kCells : 2 * kLongestToken)) cut({}, batch);
    piece_.text += byte;
    within_ = Within::kSpace;
    return;
  }
  if (byte == '"' || within_ != Within::kWord) {
    start_token(byte == '"' ? Within::kString : Within::kWord, batch);
  }
  if (piece_.text.size() < token_start_ + kLongestToken) piece_.text += byte;
}

void JsonLayout::start_token(Within within, Batch& batch) {
  if (piece_.text.size() > 2 * kLongestToken) cut({}, batch);
  within_ = within;
  piece_.text += ' ';
  piece_.tokens.push_back(where_);
  token_start_ = piece_.text.size();
  token_is_too_long_ = false;
}

void JsonLayout::take_string_byte(char byte) {
  const bool is_escaped = within_ == Within::kEscape;
  within_ = Within::kString;
  if (!is_escaped && byte == '\\') within_ = Within::kEscape;
  if (!is_escaped && byte == '"') within_ = Within::kSpace;
  token_is_too_long_ |= piece_.text.size() > token_start_ + kLongestToken;
  if (!token_is_too_long_) {
    piece_.text += byte;
  } else if (within_ == Within::kSpace) {
    piece_.text.replace(token_start_, std::string::npos, "\"...long\"");
  }
}

bool JsonLayout::take_line_end(char byte, Batch& batch) {
  if (byte == '\n' && last_byte_ == '\r') return true;
  const bool is_in_string = within_ == Within::kString || within_ == Within::kEscape;
  if (is_in_string && where_.line == first_line_) {
    abandon("the line ends inside a JSON string", batch);
  }
  if (brackets_.empty()) return false;
  within_ = Within::kSpace;
  // A list of strings is answered line by line.
  if (brackets_.back() == '[' && (last_mark_ == '"' || last_mark_ == ',')) {
    if (last_mark_ == '"' && !piece_.tokens.empty()) cut({}, batch);
    values_.end_line(batch);
  }
  where_ = {where_.line + 1, 1};
  return true;
}

/// Where an unindented line cannot continue the document, that was cut short, and the line is new.
bool JsonLayout::can_start_line(char byte) const {
  if (!has(",:[{", last_mark_)) return has(",:]}", byte);
  if (byte == '.' || byte == '#') return false;
  const bool follows_json_line = brackets_[0] == '{' && last_mark_at_.line == first_line_;
  const bool starts_list_item =
      last_mark_ == '[' || (brackets_.back() == '[' && piece_.tokens.empty());
  return byte != '{' || !follows_json_line || starts_list_item;
}

void JsonLayout::open(char bracket, Batch& batch) {
  within_ = Within::kSpace;
  if (brackets_.empty()) {
    ++documents_;
  } else {
    cut(" 0", batch);
  }
  if (brackets_.size() == kDeepest) {
    if (excess_depth_++ == 0) {
      values_.damage({where_, "JSON nested more than 64 levels deep"}, batch);
    }
    return;
  }
  brackets_ += bracket;
  values_.open(bracket == '{', where_, batch);
  start_piece(false);
}

void JsonLayout::close(char bracket, Batch& batch) {
  within_ = Within::kSpace;
  if (excess_depth_ > 0) {
    --excess_depth_;
  } else {
    if (piece_.text.ends_with(',')) piece_.text.pop_back();  // as Python and JavaScript allow
    cut({}, batch);
    if (bracket != closer()) {
      values_.damage({where_, "not valid JSON: the brackets do not match"}, batch);
    }
    brackets_.pop_back();
    values_.close(batch);
  }
  if (!brackets_.empty()) start_piece(true);
}

/// Parses the piece so far, and starts the next.
void JsonLayout::cut(std::string_view ending, Batch& batch) {
  // The commonest piece of all, between two rows or two records, needs no parser.
  const bool is_trivial =
      ending.empty() ? piece_.text == "[0" : piece_.text == "[0," || piece_.text == "[";
  if (excess_depth_ == 0 && !is_trivial) {
    (piece_.text += ending) += closer();
    parse_piece(piece_, where_, values_, batch);
  }
  start_piece(true);
}

void JsonLayout::start_piece(bool after_value) {
  const bool is_object = brackets_.back() == '{';
  piece_.text = brackets_.back();
  piece_.tokens.clear();
  piece_.stand_ins = 0;
  if (!after_value) return;
  piece_.text += is_object ? "\"\":0" : "0";
  piece_.stand_ins = is_object ? 2 : 1;
}

void JsonLayout::abandon(std::string reason, Batch& batch) {
  values_.abandon({last_mark_at_, std::move(reason)}, batch);
  brackets_.clear();
}

}  // namespace sudoku::text
