#include "input/containers/json.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "text/escape.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

namespace sudoku::input {
namespace {

using Json = nlohmann::json;
using Kind = JsonToken::Kind;
using text::has;

constexpr const char* kCutShort = "the JSON ends before its last bracket";

/// The first offset from `at` whose byte is not one of `skipped`.
Offset skip(const Window& window, Offset at, std::string_view skipped) {
  const std::string_view rest = window.from(at);
  return at + std::min(rest.find_first_not_of(skipped), rest.size());
}

/// Whether the word is a JSON number of any size. The library refuses a number beyond a double, so
/// it is asked about a copy in which each run of digits is cut to its first.
bool is_number(std::string word) {
  const auto is_run = [](char a, char b) {
    return a != '0' && text::is_digit(a) && text::is_digit(b);
  };
  word.erase(std::ranges::unique(word, is_run).begin(), word.end());
  return Json::accept(word) && text::is_digit(word.back());
}

/// Where the string or the word at the start of the text ends, or its size if it has not ended.
std::size_t end_of_token(std::string_view text) {
  const bool is_string = text.starts_with('"');
  const auto is_end = [&](char symbol) {
    return symbol == '"' || text::is_line_end(symbol) || (!is_string && has(" \t,:[]{}", symbol));
  };
  std::size_t end = 1;
  while (end < text.size() && !is_end(text[end])) end += is_string && text[end] == '\\' ? 2U : 1U;
  return std::min(end, text.size());
}

bool follows_colon(const Window& window, Offset at) {
  while (at > window.begin() && has(" \t\r\n", window.before(at))) --at;
  return window.before(at) == ':';
}

}  // namespace

std::optional<std::string> decode_json_string(std::string_view quoted) {
  Json value = Json::parse(quoted, nullptr, false);
  return value.is_string() ? std::optional(std::move(value.get_ref<std::string&>())) : std::nullopt;
}

void EscapeFollower::move(std::span<Span> cells) {
  const auto move_one = [&](Offset& offset) {
    while (begin_ + in_decoded_ < offset) {
      const bool is_escape = written_[in_written_] == '\\';
      const std::size_t size =
          is_escape ? text::decode_utf8(decoded_.substr(in_decoded_))->size : 1;
      const std::size_t code_size = size == 4 ? 12 : 6;  // A pair of \u escapes, or one.
      const std::size_t escape_size = is_escape && written_[in_written_ + 1] == 'u' ? code_size : 2;
      in_written_ += is_escape ? escape_size : 1;
      in_decoded_ += size;
    }
    offset = begin_ + in_written_;
  };
  for (Span& cell : cells) {
    move_one(cell.begin);
    move_one(cell.end);
  }
}

/// One call of the library. The pass is both the text that the library reads and its SAX handler.
class JsonParser::Pass {
 public:
  explicit Pass(JsonParser& parser)
      : parser_(&parser),
        start_(parser.made_up_start()),
        begin_(parser.window_->at),
        text_(parser.window_->from(begin_)) {}

  Stop run() {
    Json::sax_parse(Reading{this}, Reading{}, this, Json::input_format_t::json, false);
    return stop_;
  }

  bool null() { return report(Kind::kNull); }
  bool boolean(bool /*value*/) { return report(Kind::kFlag); }
  bool number_integer(Json::number_integer_t /*value*/) { return report(Kind::kNumber); }
  bool number_unsigned(Json::number_unsigned_t /*value*/) { return report(Kind::kNumber); }
  bool number_float(double /*value*/, const std::string& /*text*/) { return report(Kind::kNumber); }
  bool string(const std::string& text) { return report(Kind::kString, text); }
  bool key(const std::string& name) { return report(Kind::kKey, name); }
  bool start_object(std::size_t /*size*/) { return report(Kind::kObject); }
  bool start_array(std::size_t /*size*/) { return report(Kind::kArray); }
  bool end_object() { return report(Kind::kEnd); }
  bool end_array() { return report(Kind::kEnd); }
  static bool binary(const Json::binary_t& /*bytes*/) { return true; }
  bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                   const Json::exception& error) {
    if (!ran_dry_) stop_ = parser_->recover(seen(), error.what());
    return false;
  }

 private:
  /// An iterator over the made-up start and then the text. It tells how far the library has read.
  struct Reading {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    char operator*() const {
      return pass->read_ < pass->start_.size() ? pass->start_[pass->read_]
                                               : pass->text_[pass->read_ - pass->start_.size()];
    }
    Reading& operator++() {
      ++pass->read_;
      return *this;
    }
    bool operator==(const Reading& /*end*/) const {
      return pass->ran_dry_ = pass->read_ == pass->start_.size() + pass->text_.size();
    }
    Pass* pass = nullptr;
  };

  Offset seen() const { return begin_ + read_ - start_.size(); }

  bool report(Kind kind, std::string_view text = {}) {
    if (read_ <= start_.size()) return true;
    // The library has read one byte past a number, unless the number may yet go on.
    if (ran_dry_) return false;
    const Window& window = *parser_->window_;
    const Span span{skip(window, window.at, " \t\r\n,:"), seen() - (kind == Kind::kNumber ? 1 : 0)};
    const std::optional<Stop> stop = parser_->accept(
        {kind, kind == Kind::kString || kind == Kind::kKey ? text : window[span], span});
    stop_ = stop.value_or(stop_);
    return !stop;
  }

  JsonParser* parser_;
  std::string start_;
  Offset begin_;
  std::string_view text_;
  std::size_t read_ = 0;
  bool ran_dry_ = false;
  Stop stop_ = Stop::kNeedsText;
};

JsonParser::Stop JsonParser::parse() {
  // The library would read a long string from its start each time that more of it arrives.
  const std::string_view next = window_->from(skip(*window_, window_->at, " :,"));
  const bool is_unfinished = next.size() > kLongestLine && next[0] == '"' && !window_->is_final &&
                             end_of_token(next) == next.size();
  const Stop stop = is_unfinished ? Stop::kNeedsText : Pass(*this).run();
  if (stop != Stop::kNeedsText) return stop;
  if (window_->end() - window_->at > kLongestToken) {
    return give_up(window_->at, "a JSON value is longer than 16 MiB");
  }
  return window_->is_final ? give_up(window_->end()) : stop;
}

std::string JsonParser::made_up_start() const {
  std::string start;
  for (const char& bracket : open_) {
    const bool is_last = &bracket == &open_.back();
    start += bracket == '{' ? '{' : '[';
    if (is_last && after_ == After::kOpening) break;
    if (bracket == '{') start += is_last && after_ == After::kKey ? R"("")" : R"("":)";
    if (is_last && after_ == After::kValue) start += R"("")";
  }
  return start;
}

std::optional<JsonParser::Stop> JsonParser::accept(JsonToken token) {
  const std::optional<bool> is_anew = starts_anew(token);
  if (!is_anew) return Stop::kNeedsText;
  if (*is_anew) return give_up(token.span.begin);
  if (token.kind == Kind::kKey || token.kind == Kind::kString) {
    if (const std::optional<Stop> stop = recover_if_unclosed(token.span)) return stop;
  }
  if (token.kind == Kind::kObject && open_.ends_with("[?") &&
      !follows_colon(*window_, token.span.begin)) {
    // The damaged object has lost its end, and this is the next of the list.
    accept({Kind::kEnd, "}", {token.span.begin, token.span.begin}});
    after_ = After::kOpening;
    return Stop::kPaused;
  }
  const bool opens = token.kind == Kind::kObject || token.kind == Kind::kArray;
  if (opens && open_.size() == kDeepest) {
    return give_up(token.span.begin, "JSON nested more than 64 levels deep");
  }
  if (token.kind == Kind::kEnd ? open_.size() == 1
                               : token.kind == Kind::kString && open_.back() == '[') {
    const std::string_view next = window_->from(skip(*window_, token.span.end, " \t,"));
    if (next.empty() && !window_->is_final) return Stop::kNeedsText;
    token.ends_line = next.empty() || text::is_line_end(next[0]);
  }
  if (opens) open_ += token.text;
  if (token.kind == Kind::kEnd) open_.pop_back();
  after_ = token.kind == Kind::kKey ? After::kKey : After::kValue;
  if (opens) after_ = After::kOpening;
  token.lead = std::exchange(window_->at, token.span.end);
  is_recovering_ = false;
  const bool goes_on = listener_->take(token);
  if (open_.empty()) return Stop::kEnded;
  return goes_on ? std::nullopt : std::optional(Stop::kPaused);
}

/// Whether the token starts the next line of JSON Lines, which a line that was cut short must not
/// take for its missing value. It returns nothing until that line has arrived.
std::optional<bool> JsonParser::starts_anew(const JsonToken& token) {
  if (open_.empty() || token.kind == Kind::kEnd || !starts_line(token.span.begin)) return false;
  if (is_first_line_damaged_) return true;
  const bool starts_list =
      open_.back() == '[' && (after_ == After::kOpening || window_->before(window_->at) == '}');
  if (token.kind != Kind::kObject || open_[0] != '{' || starts_list ||
      window_->locate(window_->at).line != first_line_)
    return false;
  const std::optional<std::string_view> line = window_->line_from(token.span.begin);
  if (!line) return std::nullopt;
  return Json::accept(*line) ||
         (line->ends_with('}') && std::ranges::count(*line, '{') == std::ranges::count(*line, '}'));
}

bool JsonParser::starts_line(Offset offset) const {
  return offset > window_->at && text::is_line_end(window_->before(offset));
}

/// A string that has lost its closing quote runs on to the opening quote of the next, as in
/// `"…},{"id"`. The marks in between are not text, and may end the record.
std::optional<JsonParser::Stop> JsonParser::recover_if_unclosed(Span string) {
  const std::string_view text = (*window_)[{string.begin, string.end - 1}];
  const std::string_view marks = text.substr(text.find_last_not_of(" ,:[]{}") + 1);
  if (marks.find_first_of(",:") == marks.npos || (open_.back() == '[' && !has(marks, ']')))
    return std::nullopt;
  const std::string_view next = window_->from(string.end);
  if (next.empty()) return window_->is_final ? std::nullopt : std::optional(Stop::kNeedsText);
  if (has(" \t\r\n,:]}", next[0])) return std::nullopt;
  const Offset end = window_->span_of(marks).begin;
  const Location where = window_->locate(end);
  listener_->damage({where, "not valid JSON: a quote is missing", Fault::Kind::kSyntax}, "");
  start_recovery(where);
  return restart_at(end);
}

/// Reports a syntax error and finds where to go on. The library has refused something between
/// the window's position and `seen`.
JsonParser::Stop JsonParser::recover(Offset seen, std::string_view message) {
  Offset culprit = skip(*window_, window_->at, " \t\r\n");
  const char separator = after_ == After::kKey ? ':' : ',';
  const bool has_separator = after_ != After::kOpening && window_->from(culprit)[0] == separator;
  if (has_separator) culprit = skip(*window_, culprit + 1, " \t\r\n");
  const std::string_view rest = window_->from(culprit);
  const bool is_end = has("]}", rest[0]);
  if (has_separator && separator == ',' && is_end) {
    window_->at = culprit;  // Python and JavaScript allow a comma before the closing bracket.
    return Stop::kPaused;
  }
  if (has_separator || after_ == After::kOpening) {
    if (const std::optional<Stop> stop = accept_from_python(culprit)) return *stop;
  }
  if (open_.back() == '?' || is_recovering_) return resume_at(culprit, seen);

  // The library's message starts with a position in its own input, and ends with a quote from it.
  message = message.substr(std::min(message.find(" - "), message.size() - 3) + 3, 100);
  std::string reason =
      "not valid JSON: " + text::printable(message.substr(0, message.find("; last read")));
  if (!has_separator && after_ == After::kValue && has("\"{[", rest[0]))
    reason = "not valid JSON: a comma is missing";
  const bool is_on_first_line = window_->locate(window_->at).line == first_line_;
  const bool is_cut = starts_line(culprit) && !is_end &&
                      (is_on_first_line || has_separator || open_.back() != '[' || rest[0] != '{');
  const Location where = window_->locate(is_cut ? window_->at : culprit);
  if (!listener_->damage({where, is_cut ? kCutShort : std::move(reason),
                          is_cut ? Fault::Kind::kCutShort : Fault::Kind::kSyntax},
                         rest))
    return Stop::kEnded;
  if (is_cut) return give_up(culprit);
  start_recovery(where);
  return resume_at(culprit, seen);
}

/// Python's `json` module writes and reads three things that the library refuses: `NaN` and
/// `Infinity`, numbers beyond a double, and half of a surrogate pair. Returns nothing if the text
/// at `culprit` is none of them.
std::optional<JsonParser::Stop> JsonParser::accept_from_python(Offset culprit) {
  const std::string_view rest = window_->from(culprit);
  const bool is_string = rest[0] == '"';
  const bool is_key = open_.back() == '{' && after_ != After::kKey;
  const std::size_t size = end_of_token(rest);
  if (size == rest.size())
    return window_->is_final ? std::nullopt : std::optional(Stop::kNeedsText);
  std::string word(rest.substr(0, size + (is_string ? 1 : 0)));
  JsonToken token{
      word == "NaN" ? Kind::kNull : Kind::kNumber, word, {culprit, culprit + word.size()}};
  if (is_string) {
    // Each surrogate becomes a private-use character, whose escape is just as long.
    for (std::size_t at = 0; (at = word.find('\\', at)) != word.npos; at += 2) {
      if (text::lower_case(std::string_view(word).substr(at + 1, 2)) == "ud") word[at + 2] = 'f';
    }
    std::optional<std::string> decoded = decode_json_string(word);
    if (!decoded) return std::nullopt;
    token = {is_key ? Kind::kKey : Kind::kString, word = std::move(*decoded), token.span};
  } else if (is_key || !(text::is_among(word, "NaN Infinity -Infinity") || is_number(word))) {
    return std::nullopt;
  }
  return accept(token).value_or(Stop::kPaused);
}

void JsonParser::start_recovery(Location where) {
  is_first_line_damaged_ |= where.line == first_line_;
  if (open_.back() == '{') open_.back() = '?';
  is_recovering_ = true;
}

/// Goes on as if the innermost container were an array that had just opened.
JsonParser::Stop JsonParser::resume_at(Offset culprit, Offset seen) {
  const std::string_view rest = window_->from(culprit);
  const bool was_refused_as_value = after_ == After::kOpening && window_->at == culprit;
  if (starts_line(culprit) && is_first_line_damaged_ && !has("]}", rest[0]))
    return give_up(culprit);
  if (has("]}", rest[0])) {
    // A bracket of the other kind closes this container too, and then meets the next.
    const bool matches = (rest[0] == ']') == (open_.back() == '[');
    const bool has_partner = open_.find_first_of(rest[0] == ']' ? "[" : "{?") != open_.npos;
    if (matches || has_partner) {
      return accept({Kind::kEnd, rest.substr(0, 1), {culprit, culprit + (matches ? 1 : 0)}})
          .value_or(Stop::kPaused);
    }
  }
  if (was_refused_as_value) {
    // Pass over the rest of the string, or of the word.
    const std::size_t from = rest[0] == '"' ? std::max<std::size_t>(seen - culprit - 1, 1) : 1;
    const std::size_t end =
        has(",:", rest[0])
            ? 1
            : rest.find_first_of(rest[0] == '"' ? "\"\r\n" : " \t\r\n,:[]{}\"", from);
    if (end == rest.npos) return Stop::kNeedsText;
    culprit += end + (rest[0] == '"' && rest[end] == '"' ? 1 : 0);
  }
  return restart_at(culprit);
}

JsonParser::Stop JsonParser::restart_at(Offset offset) {
  // A quote that ends a word has lost its partner. To open a string with it would turn the rest of
  // the line inside out.
  const std::string_view rest = window_->from(offset);
  if (rest.starts_with('"') && !has(" \t\r\n,:[{", window_->before(offset))) {
    if (rest.size() == 1 && !window_->is_final) return Stop::kNeedsText;
    if (rest.size() > 1 && has(",:]}", rest[1])) ++offset;
  }
  window_->at = offset;
  after_ = After::kOpening;
  return Stop::kPaused;
}

/// Abandons the value. `limit` is the message for a limit that it has reached. Without one, the
/// value is cut short.
JsonParser::Stop JsonParser::give_up(Offset resume, const char* limit) {
  const bool is_cut = limit == nullptr;
  listener_->abandon({window_->locate(window_->at), is_cut ? kCutShort : limit,
                      is_cut ? Fault::Kind::kCutShort : Fault::Kind::kLimit});
  window_->at = std::max(window_->at, resume);
  return is_cut ? Stop::kEnded : Stop::kBeyondLimit;
}

}  // namespace sudoku::input
