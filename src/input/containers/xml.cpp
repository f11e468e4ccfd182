// An XML document is parsed whole, when the input has ended.
#include <expat.h>

#include "input/containers/container.hpp"
#include "input/records/records.hpp"
#include "text/escape.hpp"
#include "text/format.hpp"

namespace sudoku::input {
namespace {

using text::say, text::trim;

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
        encoding_(encoding),
        parser_(XML_ParserCreate(encoding == "iso-8859-1" ? nullptr : "UTF-8"), XML_ParserFree) {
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
    const std::string_view xml = tree_->source.text;
    XML_Status status = XML_STATUS_OK;
    // Expat copies all that it is given, so the pieces start small in case another document
    // follows.
    for (std::size_t at = 0, size = 512; at < xml.size() && status == XML_STATUS_OK;
         at += size, size *= 2) {
      const auto length = static_cast<int>(xml.substr(at, size).size());
      status = XML_Parse(parser_.get(), &xml[at], length, at + size >= xml.size() ? 1 : 0);
    }
    if (fault_) return *fault_;
    if (status == XML_STATUS_OK) return tree_->source.span().end;
    const Offset at = event().begin;
    if (!tree_->fields.empty() && tree_->depth() == 0) return at;
    const XML_Error error = XML_GetErrorCode(parser_.get());
    if (!encoding_.empty() && !encoding_.starts_with("utf") && error == XML_ERROR_INVALID_TOKEN &&
        !text::is_ascii(tree_->source[{at, at + 1}][0])) {
      return Fault{tree_->locate(at),
                   say("XML in the encoding '{}' cannot be read; save it as UTF-8",
                       text::printable(encoding_))};
    }
    const bool is_cut = error == XML_ERROR_NO_ELEMENTS && tree_->depth() > 0;
    return Fault{tree_->locate(at), say("not valid XML: {}", is_cut ? "it ends inside an element"
                                                                    : XML_ErrorString(error))};
  }

 private:
  static ElementBuilder& self(void* data) { return *static_cast<ElementBuilder*>(data); }

  Span event() const {
    const auto index = std::max<XML_Index>(XML_GetCurrentByteIndex(parser_.get()), 0);
    const Offset begin = tree_->source.offset + static_cast<Offset>(index);
    return {begin, begin + static_cast<Offset>(XML_GetCurrentByteCount(parser_.get()))};
  }

  void open(const char* name, const char** pairs) {
    end_text();
    const std::string_view tag = tree_->source[event()];
    const Location where = tree_->add(Field::Kind::kObject, tree_->store(name), {}, event()).where;
    const std::string_view limit =
        tag.starts_with('<') ? tree_->limit_passed() : "an entity has elements in it";
    if (!limit.empty()) {
      fault_ = {where, say("the XML cannot be read: {}", limit)};
      XML_StopParser(parser_.get(), XML_FALSE);
    }
    // The attributes come in the order of the tag, so each value is in the next pair of quotes.
    for (std::size_t start = 0, end = 0; (start = tag.find_first_of("'\"", end)) != tag.npos;
         pairs += 2) {
      end = tag.find(tag[start], start + 1) + 1;
      const std::string_view quoted = tag.substr(start, end - start);
      Field& attribute =
          tree_->add(Field::Kind::kText, tree_->store(pairs[0]), {}, tree_->source.span_of(quoted));
      attribute.is_attribute = true;
      set_text(attribute, quoted.substr(1, quoted.size() - 2), pairs[1]);
    }
  }

  void close() {
    if (fault_) return;
    if (const Field& last = tree_->fields.back(); last.is_leaf() || last.depth >= tree_->depth())
      end_text();
    Field& element = tree_->close(event().end);
    if (element.size > 0) return;
    element.kind = Field::Kind::kText;
    if (text_.empty()) text_span_ = {event().begin, event().begin};
    set_text(element, tree_->source[text_span_], std::exchange(text_, {}));
  }

  void add_text(std::string_view decoded) {
    text_span_ = {text_.empty() ? event().begin : text_span_.begin, event().end};
    text_ += decoded;
  }
  /// Text beside attributes or elements is a child without a name.
  void end_text() {
    if (!trim(text_, kXmlSpace).empty()) {
      set_text(tree_->add(Field::Kind::kText, {}, {}, text_span_), tree_->source[text_span_],
               text_);
    }
    text_.clear();
  }
  void set_text(Field& leaf, std::string_view written, std::string_view decoded) {
    leaf.is_verbatim = find_any<'&', '<'>(written) == written.size();
    leaf.text = leaf.is_verbatim ? written : tree_->store(decoded);
    if (!text::has(trim(leaf.text, kXmlSpace), '\n')) leaf.text = trim(leaf.text, kXmlSpace);
  }

  Tree* tree_;
  std::string_view encoding_;
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_;
  std::optional<Fault> fault_;
  /// The text since the last tag.
  std::string text_;
  Span text_span_;
};

class Xml final : public Container {
 public:
  explicit Xml(Intake& intake) : intake_(&intake) {}

  bool step() override {
    Window& window = *intake_->window;
    const Recorder recorder{*intake_->options, *intake_->batch};
    window.pass(window.rest().text.find_first_not_of(kXmlSpace));
    const Piece source = window.rest();
    if (source.text.size() > kLongestDocument)
      throw Refusal("the XML is longer than 256 MiB; split it, or use a table or JSON Lines");
    if (!window.is_final || source.text.empty()) return false;
    if (std::exchange(has_document_, true) && recorder.options.keep != Keep::kNothing)
      throw cannot_join_xml();
    for (const ReadOptions::NewField& field : recorder.options.new_fields) {
      const auto is_allowed = [](char symbol) {
        return text::is_letter(symbol) || text::is_digit(symbol) || text::has("_-.", symbol);
      };
      if (!std::ranges::all_of(field.name, is_allowed) || text::has("0123456789-.", field.name[0]))
        throw Refusal(say("'{}' cannot be the name of an XML attribute", field.name));
    }

    Tree tree(Tree::Syntax::kXml, source, source);
    const std::string_view declared = declared_encoding(source.text);
    const std::string encoding = text::lower_case(declared);
    const std::variant<Offset, Fault> end = ElementBuilder(tree, encoding).parse();
    if (const auto* fault = std::get_if<Fault>(&end)) {
      recorder.reject(*fault, {{.is_in_document = true}});
      recorder.end_input();
      return false;
    }
    if (encoding.starts_with("utf-16")) {
      recorder.surround(std::string(source.text.data(), declared.data()) + "UTF-8");
      tree.own = {{declared.data() + declared.size(), source.text.data() + source.text.size()},
                  {},
                  source.span_of(declared).end};
    }
    add_records(tree, recorder, {});
    const std::string_view epilogue = source[{tree.fields[0].span.end, std::get<Offset>(end)}];
    recorder.surround(std::string(epilogue) + (epilogue.empty() ? "\n" : ""));
    window.pass(std::get<Offset>(end) - source.offset);
    return true;
  }

  ContainerKind kind() const override { return ContainerKind::kXml; }
  std::optional<std::uint64_t> state() const override { return std::nullopt; }

 private:
  Intake* intake_;
  bool has_document_ = false;
};

}  // namespace

std::unique_ptr<Container> read_xml(Intake& intake) { return std::make_unique<Xml>(intake); }

}  // namespace sudoku::input
