#include "input/sink.hpp"

#include <utility>

#include "text/escape.hpp"

namespace sudoku::input {
namespace {

/// More grids than this in one record say nothing new.
constexpr std::size_t kMostFields = 64;

bool can_be_sample(const Field& field) {
  return field.is_regular && field.cells.size() == kCells &&
         std::holds_alternative<Grid>(field.content);
}

}  // namespace

const Record& Sink::add(std::span<const Field> fields, Frame frame) {
  Pair pair = pair_up(fields);
  if (pair.puzzle == nullptr) return reject(std::move(*pair.fault), frame);
  if (pair.unread != nullptr && !std::exchange(has_warned_of_unread_, true)) {
    const std::string& name = pair.unread->name;
    warn({{pair.unread->line},
          say("a grid{} is neither the puzzle nor its solution, and is not read",
              name.empty() ? "" : say(" in '{}'", text::printable(name)))});
  }
  const Field& puzzle = *pair.puzzle;
  const auto* marks = std::get_if<Candidates>(&puzzle.content);
  Record& record = framed(
      marks != nullptr ? batch->add(*marks, puzzle.line) : batch->add(puzzle.digits, puzzle.line),
      frame);
  record.came_as_rows = puzzle.came_as_rows;
  if (pair.solution != nullptr) batch->supply(record, pair.solution->digits);
  if (pair.fault) batch->supply_damaged(record, std::move(pair.fault->reason));

  const bool has_solution = pair.solution != nullptr;
  if (fields.size() == (has_solution ? 2 : 1) && std::ranges::all_of(fields, can_be_sample) &&
      (!has_solution || pair.solution->is_full())) {
    sample = {record, puzzle.digits, frame.source, puzzle.cells,
              has_solution ? pair.solution->cells : std::vector<Span>()};
  }
  return record;
}

void Sink::add_one_or_each(std::span<const Field> fields, Frame frame) {
  if (!are_separate_puzzles(fields)) {
    add(fields, frame);
    return;
  }
  for (const Field& field : fields) {
    if (field.is_surely_a_grid || field.blanks > 0) add({&field, 1}, {frame.container});
  }
}

const Record& Sink::reject(Fault fault, Frame frame) {
  return framed(batch->add(std::move(fault)), frame);
}

Record& Sink::framed(Record& record, Frame frame) {
  ++records;
  sample.reset();
  record.container = frame.container;
  if (frame.source.size() > 0 && frame.source.size() <= kLongestToken &&
      frame.source.begin >= window.begin()) {
    batch->set_source(record, window[frame.source]);
  }
  return record;
}

void add_named(Fields& fields, Fields grids, Role role, std::string_view name) {
  for (Field& grid : grids) {
    const bool is_working = role == Role::kSolution && &grid != &grids.back();
    grid.role = is_working ? Role::kAside : role;
    grid.name = name;
    const auto repeats = [&](const Field& other) {
      return other.role == Role::kSolution && grid.role == other.role &&
             other.is_intact() == grid.is_intact() && other.digits == grid.digits;
    };
    if (const auto same = std::ranges::find_if(fields, repeats); same != fields.end()) {
      same->is_regular = false;
    } else if (fields.size() < kMostFields) {
      fields.push_back(std::move(grid));
    } else if (!is_working) {
      fields.back() = {.content = Fault{{grid.line}, "too many grids in one record"},
                       .line = grid.line,
                       .blanks = kCells,
                       .role = grid.role};
    }
  }
}

}  // namespace sudoku::input
