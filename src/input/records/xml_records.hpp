#pragma once

#include "input/containers/xml.hpp"
#include "input/sink.hpp"

namespace sudoku::input {

/// Finds the records in XML. An element is one if it has a grid in an attribute or in a child. The
/// grid in an element's own text goes to its parent, to meet the solution that may follow it.
class XmlRecords final : XmlParser::Listener {
 public:
  explicit XmlRecords(Sink& sink) : sink_(&sink), parser_(std::in_place, sink.window, listener()) {}

  Progress take();

 private:
  struct Element {
    std::string name;
    Location where{};
    Fields fields;
    /// Its own text, and that of children too short to be grids, such as rows and cells.
    std::string text;
    Location text_where{};
    std::optional<Fault> fault;
    bool has_children = false;
    /// Whether records have come from beneath it, and the name of the last child that was one.
    bool has_given = false;
    std::string record_name;
    Values values;
  };

  void open(std::string_view name, const std::vector<XmlParser::Attribute>& attributes,
            Location where) override;
  void text(std::string_view text, Location where) override;
  void close(bool is_empty) override;
  void damage(Fault fault, std::string_view skipped) override;

  XmlParser::Listener& listener() { return *this; }
  Names::Meaning meaning_of(std::string_view name) const;
  Role role_of(std::string_view name) const { return meaning_of(name).role; }
  void note_field(std::string_view name, std::string_view text, Element& owner);
  Fields grids_in(std::string_view name, Piece value, bool may_be_meant) const;
  Frame frame_at(std::uint64_t line);
  void read_text();
  void hold(Fields grids);
  void flush();

  Sink* sink_;
  std::optional<XmlParser> parser_;
  /// The first stands for the line around the outermost elements.
  std::vector<Element> elements_{1};
  std::uint64_t last_record_line_ = 0;
};

}  // namespace sudoku::input
