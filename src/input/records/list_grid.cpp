#include "input/records/list_grid.hpp"

#include "input/grids/row.hpp"

namespace sudoku::input {
namespace {

/// The sides of the smallest and the largest puzzle that get a message of their own.
constexpr std::size_t kShortestSide = 4;
constexpr std::size_t kLongestSide = 25;

class ListReader {
 public:
  ListReader(const Tree& tree, Location where) : tree_(&tree), where_{where.line} {}

  /// Returns nullopt if an item is nothing like a cell.
  std::optional<Row> cells_of(const Node& list) const {
    Row row;
    row.marks.reserve(std::min<std::size_t>(list.size, kCells));
    for (const Node& item : list.children()) {
      if (item.is_attribute) continue;
      const Node* value = value_of(item);
      if (value == nullptr || !value->is_leaf() || 2 * value->text.size() > kCells) {
        if (item.kind != Node::Kind::kObject || item.size > 0) return std::nullopt;
        value = &item;
      }
      row.add_value(value->text, span_of(*value), where_);
      // A cell such as {"value":5,"fixed":true} says more than its digit, so the digit alone must
      // not be replaced.
      if (item.size > 1) row.marks.back().is_replaceable = false;
    }
    return finished(std::move(row));
  }

  std::optional<Row> row_of(const Node& item) const {
    const Node* value = value_of(item);
    if (value == nullptr || !value->is_leaf()) return cells_of(item);
    if (2 * value->text.size() > kCells) return std::nullopt;
    const Line line({value->text, where_, span_of(*value).begin});
    Row row;
    row.add_symbols(line, line.plain());
    // A number cannot start with a blank, and escapes would hide where the cells are.
    if (!row.marks.empty() && (value->kind == Node::Kind::kAtom || !value->is_verbatim))
      row.marks[0].is_replaceable = false;
    return finished(std::move(row));
  }

 private:
  static const Node* value_of(const Node& item) {
    if (item.kind != Node::Kind::kObject) return &item;
    const Node* value = item.member("value");
    return value != nullptr ? value : item.member("");
  }

  Span span_of(const Node& leaf) const {
    return leaf.is_leaf() && leaf.is_verbatim ? tree_->source().span_of(leaf.text) : Span{};
  }

  Row finished(Row row) const {
    row.line = where_.line;
    row.width = row.count;
    // In a list, an empty cell cannot be a digit that was lost, so all blanks are of one sort.
    for (Mark& mark : row.marks) mark.blank = mark.blank == 0 ? '\0' : '0';
    return row;
  }

  const Tree* tree_;
  Location where_;
};

bool has_rows_or_cells(const Node& element) {
  return !element.has_child([](const Node& child) {
    return !child.is_attribute && !is_among(text::lower_case(child.name), "row cell");
  });
}

std::optional<WrittenGrid> grid_of_cells(const Row& cells) {
  const auto is_flag = [](const Mark& mark) { return mark.digits <= set_of(1); };
  if (2 * cells.strangers >= cells.count ||
      (cells.count != kCells && std::ranges::all_of(cells.marks, is_flag)))
    return std::nullopt;
  WrittenGrid grid = cells.grid(cells.line);
  grid.has_fixed_layout = true;
  return grid;
}

}  // namespace

std::optional<WrittenGrid> grid_of_list(const Node& list, const Tree& tree) {
  if (list.size < kShortestSide || list.size > 2 * kCells * kSide) return std::nullopt;
  if (list.kind == Node::Kind::kObject &&
      (tree.syntax() != Tree::Syntax::kXml || !has_rows_or_cells(list)))
    return std::nullopt;
  const ListReader reader(tree, tree.locate(list.span.begin));
  if (list.size > kLongestSide) {
    const std::optional<Row> cells = reader.cells_of(list);
    return cells ? grid_of_cells(*cells) : std::nullopt;
  }

  std::vector<Row> rows;
  for (const Node& item : list.children()) {
    if (item.is_attribute) continue;
    std::optional<Row> row = reader.row_of(item);
    if (!row) return std::nullopt;
    rows.push_back(std::move(*row));
  }
  const auto is_sound = [](const Row& row) { return 2 * row.strangers < row.count; };
  const auto full_rows = std::ranges::count(rows, kSide, &Row::width);
  // Four words of four letters, or four years, are no small puzzle.
  const bool is_other_size = is_square(rows) && !(&list + 1)->is_leaf();
  if ((!is_other_size && 2 * full_rows <= std::ssize(rows)) ||
      2 * std::ranges::count_if(rows, is_sound) <= std::ssize(rows))
    return std::nullopt;
  WrittenGrid grid = grid_of_rows(rows);
  grid.has_fixed_layout &= grid.is_replaceable;
  if (grid.is_intact() && full_rows < std::ssize(rows))
    grid.content = Fault{{grid.line}, "the list is not nine rows of nine cells"};
  return grid;
}

}  // namespace sudoku::input
