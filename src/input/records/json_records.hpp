#pragma once

#include "input/records/json_tree.hpp"

namespace sudoku::input {

/// Reads the records of one JSON value as it streams past. It offers each value to the container
/// that it is in, and leaves it to the `JsonTree` to say which containers are records.
class JsonRecords final : JsonParser::Listener {
 public:
  /// `lines` stands for the values that came before this one, as in JSON Lines.
  JsonRecords(Sink& sink, Siblings& lines)
      : sink_(&sink),
        tree_(sink, lines),
        parser_(sink.window, *this),
        path_(sink.names),
        begin_(sink.window.at),
        starts_line_(sink.window.locate(begin_).column == 1) {}

  /// Reads up to the end of the next record.
  Progress take();
  /// If the reader stands between two records of a list, the offset at which that list starts.
  std::optional<Offset> list_in_progress() const;
  /// The first byte that a record may still need.
  Offset holds_from() const;

 private:
  bool take(const JsonToken& token) override;
  bool damage(Fault fault, std::string_view culprit) override;
  void abandon(Fault fault) override;

  void start_item(const JsonToken& token);
  void take_key(const JsonToken& token);
  void take_value(const JsonToken& token);
  Value value_of(const JsonToken& token) const;
  void take_member(const JsonToken& token);
  void take_element(const JsonToken& token);
  void open(const JsonToken& token);
  void close(const JsonToken& token);
  bool may_be_plain_text() const;

  Sink* sink_;
  JsonTree tree_;
  JsonParser parser_;
  FieldPath path_;
  Offset begin_;
  bool starts_line_;
  /// The frame of the value that is being read.
  Frame item_{Record::Container::kJson};
  std::uint64_t records_before_ = sink_->records;
  /// Until a key has had a value, the text may be a list in Python or C, and not JSON.
  bool has_member_ = false;
  bool is_refused_ = false;
};

}  // namespace sudoku::input
