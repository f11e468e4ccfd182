#pragma once

#include "input/containers/xml.hpp"
#include "input/records/siblings.hpp"

namespace sudoku::input {

/// Finds where the records of XML begin and end. An element is a record if it has a grid in an
/// attribute or in a child. A grid in an element's own text goes to the parent, to meet the
/// solution that may follow it.
class XmlRecords final : XmlParser::Listener {
 public:
  explicit XmlRecords(Sink& sink)
      : sink_(&sink), parser_(std::in_place, sink.window, listener()), path_(sink.names) {
    elements_.push_back({.draft = {sink, 0}});
  }

  Progress take();

 private:
  struct Element {
    std::string name;
    Location where{};
    RecordDraft draft;
    /// Its own text, and that of children too short to be grids, such as rows and cells.
    std::string text;
    Location text_where{};
    /// A syntax error. It spoils the element's grids, and is only a doubt if there are none.
    std::optional<Fault> fault;
    bool has_children = false;
    /// Whether records have come from beneath it, and the name of the last child that was one.
    bool has_records = false;
    std::string record_name;
    Siblings children{};
  };

  void open(std::string_view name, const std::vector<XmlParser::Attribute>& attributes,
            Location where) override;
  void text(std::string_view text, Location where) override;
  void close(bool is_empty) override;
  void damage(Fault fault, std::string_view skipped) override;

  XmlParser::Listener& listener() { return *this; }
  void keep_text(std::string_view text);
  Fields grids_in(Piece piece, bool is_whole_value, bool is_puzzle_expected = false);
  Frame frame_at(std::uint64_t line);
  void read_text();
  void note_gridless(Element& element, Element& parent);
  void hold(Fields grids);
  void flush();

  Sink* sink_;
  std::optional<XmlParser> parser_;
  FieldPath path_;
  /// The first element stands for the line around the outermost ones.
  std::vector<Element> elements_;
  std::uint64_t last_record_line_ = 0;
};

}  // namespace sudoku::input
