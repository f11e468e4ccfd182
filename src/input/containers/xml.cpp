// An XML document is parsed whole, when the input has ended.
#include <expat.h>

#include "input/containers/container.hpp"
#include "input/records/documents.hpp"
#include "text/escape.hpp"
#include "text/format.hpp"
#include "text/words.hpp"

namespace sudoku::input {
namespace {

constexpr std::string_view kXmlSpace = " \t\r\n";

/// Returns the name in a declaration such as <?xml version="1.0" encoding="UTF-8"?>, or nothing.
std::string_view declared_encoding(std::string_view xml) {
  const std::string_view declaration = xml.substr(0, xml.starts_with("<?xml") ? xml.find('>') : 0);
  const std::size_t quote = declaration.find_first_of("'\"", declaration.find("encoding"));
  const std::string_view rest =
      xml.substr(0, declaration.size()).substr(quote == xml.npos ? declaration.size() : quote + 1);
  return rest.substr(0, rest.find_first_of("'\""));
}

/// Builds the tree of the first document in the tree's source, from the events of expat.
class ElementBuilder {
 public:
  /// Expat knows Latin-1. Any other encoding can be read only as far as it agrees with UTF-8, which
  /// is also what the decoder has made of UTF-16.
  ElementBuilder(Tree& tree, std::string_view encoding)
      : tree_(&tree),
        encoding_(text::lower_case(encoding)),
        parser_(XML_ParserCreate(encoding_ == "iso-8859-1" ? nullptr : "UTF-8"), XML_ParserFree) {
    if (!parser_) throw std::bad_alloc();
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(
        parser_.get(),
        [](void* data, const char* name, const char** pairs) { self(data).open(name, pairs); },
        [](void* data, const char* /*name*/) { self(data).close(); });
    XML_SetCharacterDataHandler(parser_.get(), [](void* data, const char* text, int size) {
      self(data).add_text({text, static_cast<std::size_t>(size)});
    });
  }

  /// Returns where the document ends, or its fault.
  std::variant<Offset, Fault> parse() {
    const Piece& source = tree_->source();
    XML_Status status = XML_STATUS_OK;
    // Expat copies all that it is given, so the pieces start small in case another document
    // follows.
    for (std::size_t at = 0, size = 512; at < source.text.size() && status == XML_STATUS_OK;
         at += size, size *= 2) {
      const std::string_view piece = source.text.substr(at, size);
      status = XML_Parse(parser_.get(), piece.data(), static_cast<int>(piece.size()),
                         at + size >= source.text.size() ? 1 : 0);
    }
    if (fault_) return *fault_;
    if (status == XML_STATUS_OK) return source.span().end;
    if (!tree_->nodes().empty() && tree_->depth() == 0) return event().begin;
    const XML_Error error = XML_GetErrorCode(parser_.get());
    const bool is_foreign = !encoding_.empty() && !encoding_.starts_with("utf") &&
                            error == XML_ERROR_INVALID_TOKEN &&
                            (source[{event().begin, event().begin + 1}][0] & 0x80) != 0;
    return Fault{tree_->locate(event().begin),
                 is_foreign ? text::say("XML in the encoding '{}' cannot be read; save it as UTF-8",
                                        text::printable(encoding_))
                            : text::say("not valid XML: {}",
                                        error == XML_ERROR_NO_ELEMENTS && tree_->depth() > 0
                                            ? "it ends inside an element"
                                            : XML_ErrorString(error))};
  }

 private:
  static ElementBuilder& self(void* data) { return *static_cast<ElementBuilder*>(data); }

  Span event() const {
    const Offset begin = tree_->source().offset + static_cast<Offset>(std::max<XML_Index>(
                                                      XML_GetCurrentByteIndex(parser_.get()), 0));
    return {begin, begin + static_cast<Offset>(XML_GetCurrentByteCount(parser_.get()))};
  }

  void open(std::string_view name, const char** pairs) {
    end_text();
    const std::string_view tag = tree_->source()[event()];
    // A name needs no copy of its own, unless expat has converted it from Latin-1.
    const auto lasting = [&](std::string_view word, std::size_t from) {
      const std::size_t at = tag.substr(0, tag.find_first_of("'\"", from)).find(word, from);
      return at != tag.npos ? tag.substr(at, word.size()) : tree_->store(word);
    };
    tree_->add({.kind = Node::Kind::kObject, .name = lasting(name, 0), .span = event()});
    const std::optional<std::string_view> limit =
        tag.starts_with('<') ? tree_->limit_passed() : "an entity has elements in it";
    if (limit) {
      fault_ = {tree_->locate(event().begin), text::say("the XML cannot be read: {}", *limit)};
      XML_StopParser(parser_.get(), XML_FALSE);
    }
    // The attributes come in the order of the tag, so each value is in the next pair of quotes.
    for (std::size_t start = 0, end = 0; (start = tag.find_first_of("'\"", end)) != tag.npos;
         pairs += 2) {
      const std::string_view key = lasting(pairs[0], end);
      end = tag.find(tag[start], start + 1) + 1;
      const std::string_view quoted = tag.substr(start, end - start);
      Node attribute = text_node(quoted.substr(1, quoted.size() - 2), pairs[1]);
      attribute.name = key;
      attribute.span = tree_->source().span_of(quoted);
      attribute.is_attribute = true;
      tree_->add(attribute);
    }
    is_bare_ = !text::has_any(tag, "'\"");
  }

  void close() {
    if (fault_) return;
    if (!is_bare_) end_text();
    Node& element = tree_->close(event().end);
    if (!std::exchange(is_bare_, false)) return;
    const Node leaf = take_text();
    element = {.kind = leaf.kind,
               .is_verbatim = leaf.is_verbatim,
               .name = element.name,
               .text = leaf.text,
               .span = element.span};
  }

  void add_text(std::string_view decoded) {
    text_span_ = {text_.empty() ? event().begin : text_span_.begin, event().end};
    text_ += decoded;
  }
  /// Text beside attributes or elements is a child without a name.
  void end_text() {
    if (const Node leaf = take_text(); !leaf.text.empty()) tree_->add(leaf);
  }
  Node take_text() {
    const Node leaf = text_node(
        tree_->source()[text_.empty() ? Span{event().begin, event().begin} : text_span_], text_);
    text_.clear();
    return leaf;
  }
  Node text_node(std::string_view written, std::string_view decoded) {
    const bool is_verbatim = find_any<'&', '<'>(written) == written.size();
    std::string_view text = is_verbatim ? written : tree_->store(decoded);
    if (!text::has(text::trim(text, kXmlSpace), '\n')) text = text::trim(text, kXmlSpace);
    return {.kind = Node::Kind::kText,
            .is_verbatim = is_verbatim,
            .text = text,
            .span = tree_->source().span_of(written)};
  }

  Tree* tree_;
  std::string encoding_;
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_;
  std::optional<Fault> fault_;
  /// The text since the last tag, and whether the open element has had nothing else.
  std::string text_;
  Span text_span_;
  bool is_bare_ = false;
};

class Xml final : public Container {
 public:
  explicit Xml(Intake& intake) : intake_(&intake) {}

  bool step() override {
    Window& window = *intake_->window;
    const Recorder recorder(*intake_->options, *intake_->batch);
    window.pass(window.rest().text.find_first_not_of(kXmlSpace));
    const Piece source = window.rest();
    if (source.text.size() > kLongestDocument)
      throw Refusal("the XML is longer than 256 MiB; split it, or use a table or JSON Lines");
    if (!window.is_final || source.text.empty()) return false;
    if (std::exchange(has_document_, true) && recorder.options().keep != Keep::kNothing)
      throw cannot_join_xml();
    for (const ReadOptions::NewField& field : recorder.options().new_fields) {
      const auto is_allowed = [](char symbol) {
        return text::is_letter(symbol) || text::is_digit(symbol) || text::has("_-.", symbol);
      };
      if (!std::ranges::all_of(field.name, is_allowed) || text::has("0123456789-.", field.name[0]))
        throw Refusal(text::say("'{}' cannot be the name of an XML attribute", field.name));
    }

    Tree tree(Tree::Syntax::kXml, source);
    const std::string_view encoding = declared_encoding(source.text);
    const std::variant<Offset, Fault> end = ElementBuilder(tree, encoding).parse();
    if (const auto* fault = std::get_if<Fault>(&end)) {
      recorder.reject(*fault, {{.is_in_document = true}});
      recorder.end_input();
      return false;
    }
    Excerpt excerpt;
    if (text::lower_case(encoding).starts_with("utf-16")) {
      recorder.surround(std::string(source.text.data(), encoding.data()) + "UTF-8");
      excerpt.begin = source.span_of(encoding).end;
    }
    Document(tree, recorder, excerpt).add_records({});
    const std::string_view epilogue = source[{tree.root().span.end, std::get<Offset>(end)}];
    recorder.surround(std::string(epilogue) + (epilogue.empty() ? "\n" : ""));
    window.pass(std::get<Offset>(end) - source.offset);
    return true;
  }

  std::optional<std::uint64_t> state() const override { return std::nullopt; }

 private:
  Intake* intake_;
  bool has_document_ = false;
};

}  // namespace

std::unique_ptr<Container> read_xml(Intake& intake) { return std::make_unique<Xml>(intake); }

}  // namespace sudoku::input
