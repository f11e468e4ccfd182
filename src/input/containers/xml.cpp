#include "input/containers/xml.hpp"

#include <expat.h>

#include <utility>

#include "text/format.hpp"
#include "text/words.hpp"

namespace sudoku::input {
namespace {

constexpr std::size_t kPiece = 4096;

XmlParser& self(void* data) { return *static_cast<XmlParser*>(data); }

}  // namespace

void XmlParser::Free::operator()(XML_ParserStruct* parser) const { XML_ParserFree(parser); }

void XmlParser::restart() {
  parser_.reset(XML_ParserCreate(encoding_.empty() ? nullptr : encoding_.c_str()));
  if (!parser_) throw std::bad_alloc();
  XML_Parser parser = parser_.get();
#ifdef SUDOKU_EXPAT_DEFERS
  XML_SetReparseDeferralEnabled(parser, XML_FALSE);  // A co-process must not wait for more input.
#endif
  std::string tags;
  for (const std::string& name : open_) tags += '<' + name + '>';
  XML_Parse(parser, tags.data(), static_cast<int>(tags.size()), XML_FALSE);
  made_up_ = tags.size();
  begin_ = fed_ = window_->at;

  XML_SetUserData(parser, this);
  XML_SetXmlDeclHandler(parser, [](void* data, const char*, const char* encoding, int) {
    if (encoding != nullptr) self(data).encoding_ = encoding;
    self(data).pass_event();
  });
  XML_SetStartElementHandler(parser, [](void* data, const char* name, const char** pairs) {
    XmlParser& xml = self(data);
    std::vector<Attribute> attributes;
    for (; *pairs != nullptr; pairs += 2) attributes.push_back({pairs[0], pairs[1]});
    const Location where = xml.pass_event();
    xml.open_.emplace_back(name);
    xml.listener_->open(name, attributes, where);
    if (xml.open_.size() <= kDeepest) return;
    xml.listener_->damage({where, "XML nested more than 64 levels deep", Fault::Kind::kLimit}, {});
    xml.stop(Stop::kBeyondLimit);
  });
  XML_SetEndElementHandler(parser, [](void* data, const char* /*name*/) {
    XmlParser& xml = self(data);
    const bool is_empty = XML_GetCurrentByteCount(xml.parser_.get()) == 0;
    xml.pass_event();
    xml.open_.pop_back();
    xml.listener_->close(is_empty);
    if (xml.open_.empty()) xml.stop(Stop::kEnded);
  });
  XML_SetCharacterDataHandler(parser, [](void* data, const char* text, int size) {
    self(data).listener_->text({text, static_cast<std::size_t>(size)}, self(data).pass_event());
  });
  XML_SetDefaultHandlerExpand(
      parser, [](void* data, const char* /*text*/, int /*size*/) { self(data).pass_event(); });
}

void XmlParser::stop(Stop why) {
  stop_ = stop_.value_or(why);
  XML_StopParser(parser_.get(), XML_FALSE);
}

Offset XmlParser::offset() const {
  const auto index =
      static_cast<Offset>(std::max<XML_Index>(XML_GetCurrentByteIndex(parser_.get()), 0));
  return std::clamp(begin_ + std::max<Offset>(index, made_up_) - made_up_, window_->at, fed_);
}

Location XmlParser::pass_event() {
  const Location where = window_->locate(offset());
  const auto end = static_cast<Offset>(XML_GetCurrentByteIndex(parser_.get()) +
                                       XML_GetCurrentByteCount(parser_.get()));
  window_->at = std::clamp(begin_ + end - made_up_, window_->at, fed_);
  return where;
}

XmlParser::Stop XmlParser::parse() {
  if (XML_GetErrorCode(parser_.get()) == XML_ERROR_NONE) {
    if (fed_ - window_->at > kLongestToken) {
      listener_->damage(
          {window_->locate(window_->at), "an XML tag is longer than 16 MiB", Fault::Kind::kLimit},
          {});
      stop_ = Stop::kBeyondLimit;
    } else {
      // Expat reads an unfinished tag again with each piece, so the pieces grow with the tag.
      const std::string_view piece = window_->from(fed_).substr(0, kPiece + fed_ - window_->at);
      if (piece.empty() && !window_->is_final) return Stop::kNeedsText;
      fed_ += piece.size();
      XML_Parse(parser_.get(), piece.data(), static_cast<int>(piece.size()), piece.empty() ? 1 : 0);
    }
  }
  if (!stop_) stop_ = XML_GetErrorCode(parser_.get()) == XML_ERROR_NONE ? Stop::kPaused : recover();
  const Stop result = *std::exchange(stop_, std::nullopt);
  while (result != Stop::kPaused && result != Stop::kNeedsText && !open_.empty()) close_innermost();
  return result;
}

void XmlParser::close_innermost() {
  open_.pop_back();
  listener_->close(false);
}

/// Reports a syntax error and skips it, as far as the next tag or the end of the line.
XmlParser::Stop XmlParser::recover() {
  const XML_Error error = XML_GetErrorCode(parser_.get());
  const Offset start = window_->at;
  const std::optional<std::string_view> line = window_->line_from(offset());
  if (!line) return Stop::kNeedsText;
  const std::string_view rest = window_->from(start);
  // The decoder has made UTF-8 of UTF-16, so a new parser goes on after the declaration.
  if (start > begin_ &&
      (error == XML_ERROR_INCORRECT_ENCODING || error == XML_ERROR_UNKNOWN_ENCODING))
    return Stop::kEnded;
  if (open_.empty() && (!rest.starts_with('<') || !text::has(*line, '>'))) return Stop::kNotXml;

  // The rest of a tag may be on later lines.
  const std::size_t from = std::max<std::size_t>(offset() - start, 1);
  const std::size_t line_end = offset() - start + line->size();
  std::size_t size =
      rest.substr(0, rest.starts_with('<') ? kLongestLine : line_end).find_first_of("<>", from);
  if (size == rest.npos && rest.starts_with('<') && !window_->is_final &&
      rest.size() < kLongestLine)
    return Stop::kNeedsText;
  size = size == rest.npos ? std::min(std::max(line_end, from), rest.size())
                           : size + (rest[size] == '>' ? 1 : 0);
  const std::string_view skipped = rest.substr(0, size);
  listener_->damage(
      {window_->locate(offset()), text::say("not valid XML: {}", XML_ErrorString(error)),
       error == XML_ERROR_NO_ELEMENTS ? Fault::Kind::kCutShort : Fault::Kind::kSyntax},
      skipped);
  window_->at = start + size;
  if (skipped.starts_with("</") && !open_.empty()) {
    // The tag closes the element of its name, or else it is that of the innermost, misspelt.
    const std::string_view name = text::trim(skipped, "</> \t");
    while (open_.back() != name && std::ranges::count(open_, name) > 0) close_innermost();
    close_innermost();
  } else if (skipped.starts_with('<') && skipped.ends_with('>') && !skipped.ends_with("/>") &&
             !open_.empty() && text::is_letter(skipped[1])) {
    // A damaged opening tag will still be closed.
    const auto is_in_name = [](char symbol) {
      return text::is_letter(symbol) || text::is_digit(symbol) || text::has("_-.:", symbol);
    };
    open_.emplace_back(skipped.begin() + 1,
                       std::find_if_not(skipped.begin() + 1, skipped.end(), is_in_name));
    listener_->open(open_.back(), {}, window_->locate(start));
  }
  if (open_.empty() || open_.size() > kDeepest || (size == rest.size() && window_->is_final))
    return Stop::kEnded;
  restart();
  return Stop::kPaused;
}

}  // namespace sudoku::input
