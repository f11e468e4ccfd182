#include "text/read/rows_record.hpp"

#include "text/format.hpp"
#include "text/read/field.hpp"

namespace sudoku::text {
namespace {

using Rows = std::span<const Row>;
using Cells = std::span<const Row::Entry>;

bool is_empty_column(Row::Entry cell) { return cell.blank == ','; }
bool is_written_blank(Row::Entry cell) { return cell.blank != 0 && !has(", ", cell.blank); }

/// Whether the first cells are 1 to 9 or 0 to 8 in rows that have a cell too many.
bool have_numeric_labels(Rows rows) {
  const std::size_t first = rows[0].cells[0].digits == 0 ? 0 : 1;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Cells cells = rows[i].cells;
    if (cells.size() <= kSide || cells[0].digits != set_of(first + i) ||
        is_empty_column(cells[0])) {
      return false;
    }
  }
  return true;
}

/// The nine cells of each row, without labels and without the empty columns around a sheet.
std::vector<Cells> cells_of(Rows rows) {
  std::vector<Cells> grid;
  const std::size_t labels = have_numeric_labels(rows) ? 1 : 0;
  for (const Row& row : rows) grid.push_back(Cells(row.cells).subspan(labels));
  const auto all_have_spare = [&](auto edge) {
    return std::ranges::all_of(
        grid, [&](Cells row) { return row.size() > kSide && is_empty_column(edge(row)); });
  };
  // If both edges are empty, it is not clear which holds the puzzle's own empty column.
  while (true) {
    const bool at_front = all_have_spare([](Cells row) { return row.front(); });
    if (at_front == all_have_spare([](Cells row) { return row.back(); })) break;
    for (Cells& row : grid) row = row.subspan(at_front ? 1 : 0, row.size() - 1);
  }
  // Source code ends all rows but the last with a comma.
  const bool is_code = std::ranges::all_of(grid, [](Cells row) {
    return std::ranges::none_of(row.first(std::min(row.size(), kSide)), is_empty_column);
  });
  for (Cells& row : grid) {
    if (is_code && row.size() == kSide + 1 && is_empty_column(row.back())) row = row.first(kSide);
  }
  return grid;
}

std::optional<Fault> find_row_fault(Rows rows, std::span<const Cells> grid) {
  const bool blanks_are_written = std::ranges::any_of(
      grid, [](Cells row) { return std::ranges::any_of(row, is_written_blank); });
  const auto is_gap = [](Row::Entry cell) { return cell.blank != 0 && !is_written_blank(cell); };
  // With a cell too many in every row but the damaged one, that one is the row to name.
  const auto usual = std::ranges::count(grid, kSide + 1, &Cells::size) > 4 ? kSide + 1 : kSide;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].fault) return rows[i].fault;
    if (grid[i].size() != usual || rows[i].has_label != rows[0].has_label) {
      const std::size_t size = grid[i].size() + (rows[i].has_label && !rows[0].has_label ? 1 : 0);
      return Fault{{rows[i].line},
                   say("{} in row {}, expected {}", counted(size, "cell"), i + 1, usual)};
    }
    if (blanks_are_written && std::ranges::any_of(grid[i], is_gap)) {
      return Fault{{rows[i].line},
                   say("row {} has an empty cell, but the grid writes its blanks out", i + 1)};
    }
  }
  if (usual != kSide) return Fault{{rows[0].line}, "10 cells in each row, expected 9"};
  if (rows.size() != kSide) {
    return Fault{{rows[0].line}, say("{}, expected 9", counted(rows.size(), "row"))};
  }
  return std::nullopt;
}

Record& add_grid(Rows rows, Batch& batch) {
  const std::vector<Cells> grid = cells_of(rows);
  if (auto fault = find_row_fault(rows, grid)) return batch.add(std::move(*fault));
  Candidates marks{};
  std::vector<Cell> lists;
  for (Cell cell = 0; cell < kCells; ++cell) {
    marks[cell] = grid[row_of(cell)][column_of(cell)].digits;
    if (size_of(marks[cell]) > 1) lists.push_back(cell);
  }
  if (lists.empty()) return batch.add(givens_of(marks), rows[0].line);
  // A list among blanks, or the only one in a full grid, is two cells run together.
  if (lists.size() > 1 && std::ranges::count(marks, 0) == 0) return batch.add(marks, rows[0].line);
  const std::size_t row = row_of(lists[0]);
  return batch.add({{rows[row].line}, say("several digits in one cell of row {}", row + 1)});
}

}  // namespace

bool is_of_larger_puzzle(const Row& row) {
  const bool is_padded_sheet = row.blank() == ',' && row.width == 12;
  return (row.width == 12 || row.width == 16 || row.width == 25) && !is_padded_sheet;
}

void add_rows(Rows rows, Batch& batch) {
  const std::size_t side = rows[0].width;
  const bool is_square =
      side != kSide && side >= 4 && rows.size() == side &&
      std::ranges::all_of(rows, [&](const Row& row) { return row.width == side; });
  const auto is_row_wide = [](const Row& row) {
    return row.width >= kSide && row.width <= kSide + 2;
  };
  if (!is_square &&
      (rows.size() == 1 || (rows.size() != kSide && std::ranges::none_of(rows, is_row_wide)))) {
    for (const Row& row : rows) {
      const Fault fault = row.fault.value_or(Fault{{row.line}, wrong_cell_count(row.width)});
      const Fault lone_row{{row.line}, "1 row, expected 9"};
      batch.set_source(batch.add(row.width == kSide ? lone_row : fault), row.source);
    }
    return;
  }
  Record& record =
      is_square ? batch.add({{rows[0].line}, other_size(side)}) : add_grid(rows, batch);
  record.came_as_rows = true;
  if (!batch.keeps_source()) return;
  std::string source;
  for (const Row& row : rows) (source += row.source) += '\n';
  source.pop_back();
  batch.set_source(record, source);
}

}  // namespace sudoku::text
