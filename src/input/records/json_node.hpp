#pragma once

#include "input/records/chat.hpp"
#include "input/records/json_grid.hpp"
#include "input/records/siblings.hpp"

namespace sudoku::input {

/// A JSON object or array that is still open. When it closes, it proves to be a record, a part of
/// the record around it, or a collection of records.
struct JsonNode {
  bool is_object = false;
  /// The number of containers around it.
  std::size_t depth = 0;
  Meaning meaning;
  /// The grids beneath it that are not in a record yet. The frame is the node's own.
  RecordDraft draft;
  /// Its nested objects and gridless values, as long as their part is undecided.
  Siblings children{};
  JsonGrid array{};
  /// An object's keys, of which the last is that of the value to come, and an array's length.
  std::vector<std::string> keys;
  std::size_t size = 0;
  /// The sum of the lengths of the arrays in it.
  std::size_t inner_size = 0;
  Turn turn{};
  /// Whether it is an array that holds grids or objects, or an object that maps names to puzzles.
  bool is_collection = false;
  bool is_chat = false;
  /// Whether it is the array of the blocks of a message.
  bool holds_blocks = false;
  /// Whether records have come from beneath it, so that it cannot be one itself.
  bool has_records = false;
  /// The key under which a waiting child has a puzzle.
  std::optional<std::string> child_puzzle_key;

  Offset begin() const { return draft.frame.source.begin; }
  bool has_puzzle() const { return is_object && draft.has_puzzle(); }
  /// Whether the user has named it as the puzzle, so that it is not a part of one record.
  bool is_named_as_puzzles() const {
    return meaning.is_asked_itself && meaning.role == Role::kPuzzle;
  }
  /// Whether it is a column of puzzles as pandas writes it: an object with numbers for keys.
  bool is_column() const {
    return meaning.role == Role::kPuzzle && keys.size() > 1 &&
           std::ranges::all_of(keys, is_numeral);
  }
  /// Whether it is an array with a value for each cell, in one row or in nine.
  bool has_value_for_each_cell() const {
    return size == kCells || (size == kSide && inner_size == kCells);
  }
  /// Whether it is an array with a string that holds no grid.
  bool has_gridless_text() const;
  /// Whether its grids belong to the record around it, whatever that turns out to be.
  bool is_part() const;

  /// Takes over the grids of a part, which has the role and the name given.
  void absorb(RecordDraft& part, Role role, std::string_view name);
  /// Absorbs the waiting children that are parts of this object.
  void absorb_children(bool is_turn);
  /// Whether this closed child shows that the object maps names to records.
  bool is_shown_to_be_map(const Entry& child, const NamedFields& names) const;
  /// Makes a record of each of the grids and children that the node has so far.
  void flush(Sink& sink);

 private:
  void absorb_held(bool are_items, bool is_turn);
};

/// The traits of a list's items, by their JSON type.
inline const std::string kObjectTrait = "{}";
inline const std::string kArrayTrait = "[]";
inline const std::string kStringTrait = "\"\"";

/// The grid that shows an object to have a puzzle of its own, or null.
const Field* own_puzzle_of(const RecordDraft& draft);
/// What the keys of a map have in common, such as `p#` for `p12`. It is empty for a plain word.
std::string pattern_of(std::string_view key);

}  // namespace sudoku::input
