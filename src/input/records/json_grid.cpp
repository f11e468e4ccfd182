#include "input/records/json_grid.hpp"

namespace sudoku::input {
namespace {

/// The largest puzzle that gets a message of its own has this many rows and columns.
constexpr std::size_t kLongestRow = 25;

}  // namespace

bool JsonGrid::add_row(const JsonToken& token, Window& window) {
  const std::string_view text = token.value();
  if (text.size() + 2 < kSide || text.size() >= kCells / 2) return false;
  const Location where = window.locate(token.inside().begin);
  const Line line({text, where, token.inside().begin});
  Row row;
  row.add_symbols(line, line.plain());
  if (row.count + 2 < kSide || row.count > kSide + 2 || row.strangers > 1) return false;
  row.line = where.line;
  row.width = row.count;
  // The cells of a number, or of a string with escapes, cannot be replaced where they stand.
  if (token.kind != JsonToken::Kind::kString || token.has_escapes()) row.marks[0].span = {};
  if (rows_.size() <= kLongestRow) rows_.push_back(std::move(row));
  return true;
}

void JsonGrid::add_row(JsonGrid&& array, std::uint64_t line) {
  if (!array.rows_.empty() || rows_.size() > kLongestRow) return;
  Row& row = rows_.emplace_back(std::move(array).cells_);
  row.line = line;
  row.width = row.count;
  // In JSON an empty cell cannot be a digit that was lost, so all blanks are of one sort.
  for (Mark& mark : row.marks) mark.blank = mark.blank == 0 ? '\0' : '0';
}

void JsonGrid::add_cell(const JsonToken& token, Window& window) {
  cells_.add_value(token.value(), token.inside(), window.locate(token.span.begin));
}

bool JsonGrid::add_cell(JsonGrid& object, std::size_t keys) {
  if (keys == 0) object.cells_.add(',', {});
  if (object.cells_.count != 1) return false;
  // A cell such as {"value":5,"fixed":true} says more than its digit, so the digit alone must not
  // be replaced.
  object.cells_.marks[0].is_replaceable = keys == 1;
  cells_.append(object.cells_);
  return true;
}

std::optional<Field> JsonGrid::grid(std::uint64_t line) const {
  if (rows_.empty()) {
    const auto is_flag = [](const Mark& mark) { return mark.digits <= set_of(1); };
    if (cells_.count <= kLongestRow || 2 * cells_.strangers >= cells_.count ||
        (cells_.count != kCells && std::ranges::all_of(cells_.marks, is_flag)))
      return std::nullopt;
    Field field = cells_.field(line);
    field.has_fixed_layout = true;
    return field;
  }
  const auto is_sound = [](const Row& row) { return 2 * row.strangers < row.count; };
  const auto full_rows = std::ranges::count(rows_, kSide, &Row::width);
  if (rows_.size() < 4 || (!is_square(rows_) && 2 * full_rows <= std::ssize(rows_)) ||
      2 * std::ranges::count_if(rows_, is_sound) <= std::ssize(rows_))
    return std::nullopt;
  Field field = grid_of_rows(rows_);
  field.line = line;
  field.resemblance = std::max(field.resemblance, Resemblance::kGoodPart);
  if (field.is_intact() && (cells_.count > 0 || full_rows < std::ssize(rows_)))
    field.content = Fault{{line}, "the array is not nine rows of nine cells"};
  return field;
}

}  // namespace sudoku::input
