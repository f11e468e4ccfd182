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

/// In a file of answers: the grid that a record offers as one, as the record's only grid.
Field answer_among(const Fields& fields) {
  const auto rank = [](const Field& field) {
    return std::tuple(field.role == Role::kSolution, field.is_surely_a_grid && field.blanks == 0,
                      field.is_surely_a_grid);
  };
  Field answer = *std::ranges::max_element(fields.rbegin(), fields.rend(), {}, rank);
  answer.role = Role::kUnknown;
  answer.is_regular &= fields.size() == 1;
  return answer;
}

}  // namespace

const Record& Sink::add(std::span<const Field> fields, const Frame& frame, const Values& values) {
  const std::optional<Fields> wished = as_wished(fields);
  const std::span<const Field> chosen = wished ? *wished : fields;
  if (chosen.empty()) {
    const auto* fault = std::get_if<Fault>(&fields[0].content);
    if (fault != nullptr && fields.size() == 1 && fields[0].role == Role::kUnknown)
      return reject(*fault, frame);
    return reject({{fields[0].line}, say("the record has no '{}'", names.name_of(Role::kPuzzle))},
                  frame);
  }
  Pair pair = pair_up(chosen);
  if (pair.puzzle == nullptr) {
    return chosen[0].is_missing && wishes->solutions_only
               ? reject_as_empty(std::move(*pair.fault), frame)
               : reject(std::move(*pair.fault), frame);
  }
  const Frame kept = prepare(frame);
  if (kept.form.shape == Form::Shape::kEmbedded) {
    return reject({{pair.puzzle->line}, "this puzzle cannot be set apart from the JSON around it"},
                  frame);
  }
  const bool has_solution = pair.solution != nullptr;
  const bool is_sample = chosen.size() == (has_solution ? 2 : 1) && !pair.fault &&
                         std::ranges::all_of(chosen, can_be_sample) &&
                         (!has_solution || pair.solution->is_full());
  Record& record = add_pair(pair, kept);
  if (wishes->keep == Keep::kCells)
    batch->set_spellings(record, Keeper::spellings_of(fields, *pair.puzzle, kept));
  if (!values.empty()) batch->set_values(record, values);
  if (is_sample) {
    sample = {record, pair.puzzle->digits, kept, pair.puzzle->cells,
              has_solution ? pair.solution->cells : std::vector<Span>()};
  }
  return record;
}

/// Nothing if the fields can be paired as they are.
std::optional<Fields> Sink::as_wished(std::span<const Field> fields) const {
  if (!names.any() && !wishes->solutions_only && !wishes->parts_entries) return std::nullopt;
  Fields chosen = names.select(fields);
  if (chosen.empty()) return chosen;
  if (wishes->parts_entries) part_entries(chosen);
  const bool is_plain_pair = chosen.size() == 2 && chosen[0].is_intact() && !chosen[0].is_full() &&
                             chosen[0].role != Role::kSolution && chosen[1].is_full();
  if (wishes->solutions_only && !is_plain_pair) return Fields{answer_among(chosen)};
  return chosen;
}

/// Makes a puzzle and a player's solution of one grid that has both.
void Sink::part_entries(Fields& fields) const {
  if (fields.size() != 1 || fields[0].cells.size() != kCells) return;
  Field puzzle = fields[0];
  auto* marks = std::get_if<Candidates>(&puzzle.content);
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Offset at = puzzle.cells[cell].begin;
    if (at < window.begin() || (window.before(at) != '+' && !window.from(at).starts_with('+')))
      continue;
    puzzle.digits[cell] = kBlank;
    ++puzzle.blanks;
    if (marks != nullptr) (*marks)[cell] = kAllDigits;
  }
  if (puzzle.digits == fields[0].digits) return;
  if (marks == nullptr) puzzle.content = puzzle.digits;
  fields[0].role = Role::kSolution;
  fields[0].asked_as = Role::kUnknown;
  fields.push_back(std::move(puzzle));
}

Record& Sink::add_pair(Pair& pair, const Frame& frame) {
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
  if (pair.fault) batch->supply_fault(record, pair.supplied, std::move(pair.fault->reason));
  return record;
}

void Sink::add_one_or_each(std::span<const Field> fields, const Frame& frame,
                           const Values& values) {
  const auto is_asked = [](const Field& field) { return field.asked_as != Role::kUnknown; };
  const bool is_named_record =
      frame.form.shape == Form::Shape::kObject && std::ranges::any_of(fields, is_asked);
  if (is_named_record || !are_separate_puzzles(fields)) {
    add(fields, frame, values);
    return;
  }
  for (const Field& field : fields) {
    Frame own = field.item;
    own.container = frame.container;
    if (field.is_surely_a_grid || field.blanks > 0) add({&field, 1}, own);
  }
}

const Record& Sink::reject_as_empty(Fault fault, const Frame& frame) {
  Record& record = reject(std::move(fault), frame);
  record.supplied = Record::Supplied::kNoGrid;
  return record;
}

Record& Sink::reject(Fault fault, const Frame& frame) {
  const Frame kept = prepare(frame);
  return framed(batch->add(std::move(fault)), kept);
}

Frame Sink::prepare(const Frame& frame) {
  if (frame.clash) names.refuse_new_field(*frame.clash);
  return keeper.prepare(frame, *batch);
}

Record& Sink::framed(Record& record, const Frame& frame) {
  ++records;
  sample.reset();
  record.container = frame.container;
  record.shares_line = frame.lead_line == record.line;
  if (wishes->keep != Keep::kNothing) batch->set_source(record, keeper.source_of(frame));
  return record;
}

void add_named(Fields& fields, Fields grids, Role role, std::string_view name) {
  for (Field& grid : grids) {
    const bool is_working = role == Role::kSolution && &grid != &grids.back();
    grid.role = is_working ? Role::kAside : role;
    grid.name = name;
    const auto repeats = [&](const Field& other) {
      return other.role == Role::kSolution && grid.role == other.role &&
             other.is_intact() == grid.is_intact() && other.digits == grid.digits &&
             other.asked_as == grid.asked_as && other.depth == grid.depth;
    };
    if (const auto same = std::ranges::find_if(fields, repeats); same != fields.end()) {
      same->is_regular = false;
      if (same->cells.size() < kCells * kMostFields)
        same->cells.insert(same->cells.end(), grid.cells.begin(), grid.cells.end());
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
