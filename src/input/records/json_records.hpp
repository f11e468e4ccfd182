#pragma once

#include "input/containers/json.hpp"
#include "input/grids/row.hpp"
#include "input/records/json_paths.hpp"
#include "input/records/siblings.hpp"

namespace sudoku::input {

/// Finds the records in one JSON value, as it streams past.
///
/// A grid is in a string, or is an array of 81 values or of nine rows. An object in a list, or at
/// the top, is a record with the grids beneath it. The grids of a list are a record each.
class JsonRecords final : JsonParser::Listener {
 public:
  /// `lines` are the objects that came before this value, as in JSON Lines.
  JsonRecords(Sink& sink, Siblings& lines)
      : sink_(&sink),
        lines_(&lines),
        parser_(sink.window, *this),
        paths_(sink.names),
        begin_(sink.window.at),
        starts_line_(sink.window.locate(begin_).column == 1) {}

  /// Reads up to the next record.
  Progress take();
  /// Between two records of a list: a number that no other list has.
  std::optional<Offset> resting_list() const;
  Offset holds_from() const;

 private:
  enum class Speaker : std::uint8_t { kNobody, kUser, kModel };
  /// An open object or array.
  struct Node {
    bool is_object = false;
    Offset begin = 0;
    Location where{};
    /// As an item of its parent. Its text is known once it is closed.
    Frame frame{};
    /// From its own key, or from that of the list that it is in.
    std::string name;
    Role role = Role::kUnknown;
    /// The last is that of the value to come.
    std::vector<std::string> keys;
    Role key_role = Role::kUnknown;
    Fields fields;
    /// An array's values as cells, and its arrays and strings as rows.
    Row cells{};
    std::vector<Row> rows;
    std::optional<Fault> fault;
    /// An array that holds grids or objects.
    bool is_list = false;
    /// Whether records have come from beneath it.
    bool has_given = false;
    /// For a turn of a chat and all in it, and for a list of turns.
    Speaker speaker = Speaker::kNobody;
    Siblings items{};
    std::size_t stretches_before = 0;
    Values values;
  };

  bool take(const JsonToken& token) override;
  bool damage(Fault fault, std::string_view culprit) override;
  void abandon(Fault fault) override;

  void start_item(const JsonToken& token);
  void take_key(const JsonToken& token);
  void take_named(const JsonToken& token);
  void open(const JsonToken& token);
  void close(const JsonToken& token);
  void take_member(const JsonToken& token);
  void take_element(const JsonToken& token);
  Fields grids_in(const JsonToken& token, bool is_meant);
  void close_array(Node& array);
  void close_values(Node& array, Node* parent);
  void note_attempt(Node& list) const;
  bool take_as_cell(Node& object, Node& array) const;
  void close_part(Node& object, bool is_turn);
  void close_object(Node& object);
  bool has_own_grid(const Node& object, bool is_part) const;
  void pass_up(Node& child, Span span);
  void add(Fields grids);
  bool is_in_list_of_named_record() const;
  bool add_as_asked(Fields& grids);
  void flush(Node& node, const Frame* whole = nullptr);
  bool is_in_plain_list() const;

  Sink* sink_;
  Siblings* lines_;
  JsonParser parser_;
  JsonPaths paths_;
  Offset begin_;
  bool starts_line_;
  std::vector<Node> nodes_;
  /// Of the value that is being read.
  Frame item_{Record::Container::kJson};
  std::uint64_t records_before_ = sink_->records;
  /// Until a key has had a value, this may be a list in Python or C.
  bool has_member_ = false;
  bool is_refused_ = false;
};

}  // namespace sudoku::input
