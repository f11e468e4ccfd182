#pragma once

#include <memory>

#include "input/window.hpp"

struct XML_ParserStruct;

namespace sudoku::input {

/// Reads one XML element with all that is in it, as it arrives in pieces. Expat stops at a syntax
/// error, so this then starts a new parser at the next tag, and first feeds it the open tags.
class XmlParser {
 public:
  struct Attribute {
    std::string_view name;
    std::string_view value;
  };
  class Listener {
   public:
    virtual void open(std::string_view name, const std::vector<Attribute>& attributes,
                      Location where) = 0;
    virtual void text(std::string_view text, Location where) = 0;
    /// `is_empty` is true for a tag such as `<game/>`.
    virtual void close(bool is_empty) = 0;
    /// `skipped` is the text that could not be read.
    virtual void damage(Fault fault, std::string_view skipped) = 0;

   protected:
    ~Listener() = default;
  };
  enum class Stop : std::uint8_t { kPaused, kNeedsText, kEnded, kBeyondLimit, kNotXml };

  XmlParser(Window& window, Listener& listener) : window_(&window), listener_(&listener) {
    restart();
  }

  /// Reads on from the window's position.
  Stop parse();

 private:
  struct Free {
    void operator()(XML_ParserStruct* parser) const;
  };

  void restart();
  Offset offset() const;
  /// Moves past the current event, and returns where it starts.
  Location pass_event();
  void stop(Stop why);
  Stop recover();
  void close_innermost();

  Window* window_;
  Listener* listener_;
  std::unique_ptr<XML_ParserStruct, Free> parser_;
  std::vector<std::string> open_;
  /// The encoding that the document declares, which a new parser must be told.
  std::string encoding_;
  /// The size of the made-up tags, where the text after them starts, and how far expat has been
  /// fed.
  std::size_t made_up_ = 0;
  Offset begin_ = 0;
  Offset fed_ = 0;
  std::optional<Stop> stop_;
};

}  // namespace sudoku::input
