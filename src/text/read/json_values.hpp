#pragma once

#include "text/read/field.hpp"

namespace sudoku::text {

/// Finds the records among the values of a JSON document, as they stream past.
///
/// A grid is a string, an array of 81 values, or nine rows as arrays or strings. The grids of one
/// object make a record; those of an array are a record each.
class JsonValues {
 public:
  void open(bool is_object, Location where, Batch& batch);
  void close(Batch& batch);
  void key(std::string_view name) {
    containers_.back().next_role = role_named(containers_.back().next_key = name);
  }
  /// A string, or a number as it was written. `null` comes as an empty text.
  void scalar(std::string_view text, Location where, Batch& batch);
  /// The innermost container is not well-formed.
  void damage(Fault fault, Batch& batch);
  /// The document ends before its containers do.
  void abandon(Fault fault, Batch& batch);
  /// Answers what a list has so far, since more input may be long in coming.
  void end_line(Batch& batch);

  /// Whether the last document was an object that made one record, as in JSON Lines.
  bool was_one_record() const { return was_one_record_; }

 private:
  /// An array's values as cells, or those of the rows in it.
  struct Cells {
    Grid grid{};
    std::size_t count = 0;
    std::size_t strangers = 0;
    std::optional<Fault> fault;
    void add(std::string_view value, Location where);
  };
  struct Container {
    bool is_object = false;
    Location where;
    /// From its own key, and from the key of the value to come.
    Role role = Role::kUnknown;
    Role next_role = Role::kUnknown;
    std::string next_key;
    std::vector<Field> fields;
    /// An array that holds grids or objects.
    bool is_list = false;
    /// An object that holds such an array, or an array that has given records already.
    bool has_list = false;
    Cells values;
    Cells row_cells;
    std::size_t rows = 0;
    std::size_t rows_of_nine = 0;
    std::optional<Fault> syntax_fault;
  };

  bool is_in_array() const;
  bool is_in_plain_list() const;
  bool is_meant_as_grid(std::string_view cells) const;
  Role next_role() const;
  void add_field(Field field, Batch& batch);
  void add_row(const Cells& row, Location where);
  void close_array(Container& array, Batch& batch);
  void close_object(Container& object, Batch& batch);
  static void flush(Container& container, Batch& batch);
  static std::optional<Field> grid_in(const Container& array);

  std::vector<Container> containers_;
  bool was_one_record_ = false;
};

}  // namespace sudoku::text
