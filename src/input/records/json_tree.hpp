#pragma once

#include "input/records/json_node.hpp"

namespace sudoku::input {

/// The open containers of one JSON value, and the rules for where its records begin and end.
///
/// An object in a list, or at the top, is a record with all the grids beneath it. The grids of a
/// list, or of an object that maps names to puzzles, are a record each.
class JsonTree {
 public:
  /// `lines` stands for the values that came before this one, as in JSON Lines.
  JsonTree(Sink& sink, Siblings& lines) : sink_(&sink), lines_(&lines) {}

  /// The outermost container comes first.
  std::vector<JsonNode> nodes;
  Siblings& lines() { return *lines_; }

  /// Notes a value without a grid, which is a lost puzzle if its neighbours turn out to be puzzles.
  void note_gridless_value(RecordDraft draft, std::vector<std::string> traits);
  /// Makes records at once, if its latest grid shows the innermost container to be a collection.
  void after_grid(bool ends_line);
  /// Decides what a container is, once it has been taken off `nodes`.
  void close(JsonNode& node);
  /// Makes a record of each of the grids and children that a container has so far.
  void flush(JsonNode& node);
  /// Gives a syntax error to the record that the innermost container is, or is part of.
  void spoil(Fault fault);

 private:
  JsonNode* innermost() { return nodes.empty() ? nullptr : &nodes.back(); }
  void close_values(JsonNode& array);
  void close_list(JsonNode& array);
  void close_part(JsonNode& array, JsonNode& parent);
  void close_object(JsonNode& object);
  bool close_collection(JsonNode& object);
  void place_item(JsonNode& object, bool is_turn);
  void place_member(JsonNode& object, bool is_turn);
  void pass_on_children(JsonNode& node);
  void prepare_for_record();

  Sink* sink_;
  Siblings* lines_;
};

}  // namespace sudoku::input
