#include "text/read/json_values.hpp"

#include <utility>

#include "core/symbols.hpp"
#include "text/escape.hpp"
#include "text/format.hpp"
#include "text/read/pairing.hpp"

namespace sudoku::text {
namespace {

/// An array of more values than this is meant as a whole grid, not as a row.
constexpr std::size_t kLongestRow = 25;
/// An object with more grids than this maps names to puzzles.
constexpr std::size_t kMostFields = 8;

std::string without_separators(std::string_view text) {
  std::string cells(text);
  std::erase_if(cells, is_separator);
  return cells;
}

}  // namespace

void JsonValues::Cells::add(std::string_view value, Location where) {
  if (value.size() == 3 && value.ends_with(".0")) value.remove_suffix(2);
  const bool is_blank = value.empty() || value == " " || value == "·";
  if (!is_blank && (value.size() != 1 || !is_cell_symbol(value[0]))) {
    ++strangers;
    if (!fault) {
      fault = {where, say("'{}' is not a digit or a blank", printable(value.substr(0, 20)))};
    }
  } else if (!is_blank && count < kCells) {
    grid[count] = digit_of(value[0]);
  }
  ++count;
}

bool JsonValues::is_in_array() const {
  return !containers_.empty() && !containers_.back().is_object;
}

Role JsonValues::next_role() const {
  if (containers_.empty()) return Role::kUnknown;
  const Container& parent = containers_.back();
  return parent.is_object ? parent.next_role : parent.role;
}

void JsonValues::open(bool is_object, Location where, Batch& batch) {
  if (is_object && is_in_array()) flush(containers_.back(), batch);
  const Role role = next_role();
  Container& container = containers_.emplace_back();
  container.is_object = is_object;
  container.where = where;
  container.role = role;
  was_one_record_ = false;
}

void JsonValues::scalar(std::string_view text, Location where, Batch& batch) {
  Container& parent = containers_.back();
  if (text.size() <= 3 && !parent.is_object && !parent.is_list) {
    return parent.values.add(text, where);
  }
  if (parent.is_object && parent.next_key == "value" && text.size() <= 3) {
    return parent.values.add(text, where);
  }

  const Line line(text, where.line);
  const std::string cells = without_separators(line.plain());
  const bool is_row = cells.size() + 2 >= kSide && cells.size() <= kSide + 2 &&
                      count_cells(cells) + 1 >= cells.size();
  if (is_row && !parent.is_object && !parent.is_list) {
    Cells row;
    for (const char symbol : cells) row.add({&symbol, 1}, where);
    return add_row(row, where);
  }
  if (!is_meant_as_grid(cells)) {
    if (!parent.is_object) parent.values.add(text, where);
    return;
  }
  Field field = read_field(line, line.plain());
  auto* fault = std::get_if<Fault>(&field.content);
  if (fault != nullptr && fault->where.column != 0) fault->where.column += where.column;
  field.came_as_rows = has(text, '\n');
  field.is_surely_a_grid |= is_in_plain_list();
  add_field(std::move(field), batch);
}

/// An array in an array may be one record, with its solution, id and rating.
bool JsonValues::is_in_plain_list() const {
  return is_in_array() &&
         (containers_.size() == 1 || containers_[containers_.size() - 2].is_object);
}

/// Whether a string or a number is a grid, or stands where one should.
bool JsonValues::is_meant_as_grid(std::string_view cells) const {
  const Container& parent = containers_.back();
  const bool has_only_cells = std::ranges::all_of(cells, is_cell_symbol);
  if (is_piece_of_puzzle(cells)) return true;
  if (!parent.is_object) {
    const bool is_entry = parent.is_list && is_in_plain_list() && has_only_cells &&
                          (cells.empty() || cells.size() >= kSide);
    return is_entry || (cells.size() > kSide + 2 && may_be_grid(cells));
  }
  if (parent.next_role == Role::kSolution) {
    return !cells.empty() && !is_solution_count(parent.next_key, cells);
  }
  // Other names for a puzzle also have other uses, as in "board": "classic".
  const bool is_named =
      parent.next_role == Role::kPuzzle &&
      (has_only_cells || parent.next_key == "puzzle" || cells.size() > kCells / 2);
  return is_named || may_be_grid(cells);
}

void JsonValues::add_row(const Cells& row, Location where) {
  Container& array = containers_.back();
  Cells& all = array.row_cells;
  if (array.rows < kSide) std::copy_n(row.grid.begin(), kSide, &all.grid[array.rows * kSide]);
  ++array.rows;
  all.count += row.count;
  all.strangers += row.strangers;
  if (row.count == kSide) ++array.rows_of_nine;
  if (!all.fault) all.fault = row.fault;
  if (!all.fault && row.count != kSide) {
    all.fault = {where, say("{} in row {}, expected 9", counted(row.count, "cell"), array.rows)};
  }
}

void JsonValues::add_field(Field field, Batch& batch) {
  field.role = next_role();
  if (containers_.empty()) {
    add_record({&field, 1}, batch);
    return;
  }
  Container& parent = containers_.back();
  if (parent.is_object) {
    if (parent.fields.size() == kMostFields) flush(parent, batch);
  } else {
    parent.is_list = true;
    // A list of solutions stands for its first.
    if (field.role == Role::kSolution && !parent.fields.empty()) return;
  }
  parent.fields.push_back(std::move(field));
  if (!parent.is_object && (parent.fields.size() > 2 || parent.has_list)) flush(parent, batch);
}

/// Makes records of the fields so far.
void JsonValues::flush(Container& container, Batch& batch) {
  std::vector<Field> fields = std::exchange(container.fields, {});
  // Alone, an unnamed field that only resembles a grid is an id, unless it is in a list of grids.
  const auto is_meant = [&](const Field& field) {
    return field.is_intact() || field.is_surely_a_grid || field.blanks > 0 || container.is_list;
  };
  const bool is_short_and_named = fields.size() == 1 && fields[0].role == Role::kPuzzle;
  if (std::ranges::none_of(fields, is_meant) && (!is_short_and_named || container.has_list)) return;
  // What an array has after its first records is never a pair.
  if (!container.is_object) container.has_list = true;
  if (!are_separate_puzzles(fields)) {
    add_record(fields, batch);
    return;
  }
  for (const Field& field : fields) {
    if (is_meant(field)) add_record({&field, 1}, batch);
  }
}

/// The array as a grid, sound or damaged, if it is meant as one.
std::optional<Field> JsonValues::grid_in(const Container& array) {
  const bool has_rows = array.rows > 0;
  const Cells& cells = has_rows ? array.row_cells : array.values;
  const bool is_square = has_rows && array.rows >= 4 && cells.count == array.rows * array.rows;
  const bool is_shaped =
      has_rows ? is_square || 2 * array.rows_of_nine > array.rows : cells.count > kLongestRow;
  if (!is_shaped || 2 * cells.strangers >= cells.count) return std::nullopt;

  Field field{.content = cells.grid, .line = array.where.line, .came_as_rows = has_rows};
  field.blanks = static_cast<std::size_t>(
      std::ranges::count(std::span(cells.grid).first(std::min(cells.count, kCells)), kBlank));
  if (is_square && array.rows != kSide) {
    field.content = Fault{array.where, other_size(array.rows)};
  } else if (cells.fault && cells.count != 256) {
    field.content = *cells.fault;
  } else if (has_rows && (array.rows != kSide || array.values.count > 0)) {
    field.content =
        Fault{array.where, say("{}, expected 9", counted(array.rows + array.values.count, "row"))};
  } else if (cells.count != kCells) {
    field.content = Fault{array.where, wrong_cell_count(cells.count)};
  }
  return field;
}

void JsonValues::close(Batch& batch) {
  Container container = std::move(containers_.back());
  containers_.pop_back();
  const std::size_t records_before = batch.records.size();
  if (container.is_object) {
    close_object(container, batch);
  } else {
    close_array(container, batch);
  }
  was_one_record_ = container.is_object && batch.records.size() == records_before + 1;
}

void JsonValues::close_array(Container& array, Batch& batch) {
  const bool is_in_object = !containers_.empty() && containers_.back().is_object;
  if (array.syntax_fault && !array.is_list) {
    // A damaged row or grid damages what it is part of.
    if (containers_.empty() || array.rows > 0 || array.values.count > kLongestRow) {
      add_field({.content = *array.syntax_fault, .blanks = kCells / 2}, batch);
    } else {
      damage(std::move(*array.syntax_fault), batch);
    }
  } else if (array.role == Role::kSolution && array.is_list) {
    if (is_in_object && !array.fields.empty()) add_field(std::move(array.fields[0]), batch);
  } else if (array.is_list) {
    flush(array, batch);
    if (is_in_object) containers_.back().has_list = true;
  } else if (std::optional<Field> grid = grid_in(array)) {
    add_field(std::move(*grid), batch);
  } else if (is_in_object && array.role != Role::kUnknown &&
             (array.values.count + array.rows > 0 || containers_.back().next_key == "puzzle")) {
    const Fault fault{array.where, wrong_cell_count(array.values.count + array.row_cells.count)};
    add_field({.content = fault, .is_surely_a_grid = false}, batch);
  } else if (!containers_.empty() && !is_in_object && array.rows == 0) {
    add_row(array.values, array.where);
  }
}

void JsonValues::close_object(Container& object, Batch& batch) {
  const bool is_in_object = !containers_.empty() && containers_.back().is_object;
  if (is_in_array() && object.values.count == 1 && object.fields.empty() && !object.syntax_fault) {
    // A cell as an object, as in {"value": 5, "fixed": true}.
    const char symbol = object.values.fault ? '!' : symbol_of(object.values.grid[0]);
    return containers_.back().values.add({&symbol, 1}, object.where);
  }
  if (is_in_array()) containers_.back().is_list = true;
  if (object.syntax_fault) {
    batch.add(std::move(*object.syntax_fault));
  } else if (is_in_object && object.role != Role::kUnknown && object.fields.size() == 1) {
    add_field(std::move(object.fields[0]), batch);  // as in "solution": {"grid": ...}
    return;
  } else if (object.has_list && object.fields.size() == 1 &&
             object.fields[0].role == Role::kSolution) {
    batch.add({object.where, "solutions that are listed apart from their puzzles are not read"},
              Record::Kind::kWarning);
  } else {
    flush(object, batch);
  }
}

void JsonValues::damage(Fault fault, Batch& batch) {
  Container& container = containers_.back();
  if (container.is_list) {
    flush(container, batch);
    batch.add(std::move(fault));
  } else if (!container.syntax_fault) {
    container.syntax_fault = std::move(fault);
  }
}

void JsonValues::abandon(Fault fault, Batch& batch) {
  for (Container& container : containers_) {
    if (container.is_list && container.role != Role::kSolution) flush(container, batch);
    if (container.syntax_fault) fault = *container.syntax_fault;
  }
  containers_.clear();
  batch.add(std::move(fault));
  was_one_record_ = true;
}

void JsonValues::end_line(Batch& batch) {
  Container& container = containers_.back();
  if (container.is_list && is_in_plain_list() && container.role != Role::kSolution) {
    flush(container, batch);
  }
}

}  // namespace sudoku::text
