#include "input/sink.hpp"

#include <utility>

#include "input/grids/line.hpp"
#include "input/records/selection.hpp"
#include "input/records/vocabulary.hpp"
#include "text/escape.hpp"

namespace sudoku::input {
namespace {

/// A stencil knows only a puzzle and a full solution. The other fields must have had no effect.
bool can_be_sample(const Pair& pair, std::span<const Field> fields) {
  return !pair.fault && (pair.solution == nullptr || pair.solution->is_full()) &&
         std::ranges::all_of(fields, [&](const Field& field) {
           if (&field != pair.puzzle && &field != pair.solution) return field.is_placeholder();
           return field.has_fixed_layout && field.cells.size() == kCells &&
                  std::holds_alternative<Grid>(field.content);
         });
}

}  // namespace

const Record& Sink::add(std::span<const Field> fields, const Frame& frame, const Values& values) {
  std::span<const Field> chosen = fields;
  Fields selected;
  if (names.any() || options->solutions_only || options->splits_entries) {
    selected = select_fields(fields, names, options->solutions_only);
    if (options->splits_entries) split_entries(selected);
    chosen = selected;
  }
  if (chosen.empty()) {
    const auto* fault = std::get_if<Fault>(&fields[0].content);
    if (fault != nullptr && fields.size() == 1 && fields[0].role == Role::kUnknown)
      return reject(*fault, frame);
    return reject({{fields[0].line}, say("the record has no '{}'", names.name_of(Role::kPuzzle))},
                  frame);
  }
  if (options->solutions_only && chosen[0].is_placeholder())
    return reject_as_empty(std::get<Fault>(chosen[0].content), frame);
  Pair pair = pair_up(chosen);
  if (pair.puzzle == nullptr) return reject(std::move(*pair.fault), frame);
  names.protect_puzzle_in(pair.puzzle->name, frame.container == Record::Container::kTable);
  const Frame kept = prepare(frame);
  if (kept.form.shape == Form::Shape::kEmbedded) {
    return reject({{pair.puzzle->line}, "this puzzle cannot be set apart from the JSON around it"},
                  frame);
  }
  for (const Field* field : pair.unused) doubt_unused(*field);
  const bool is_sample = can_be_sample(pair, chosen);
  const std::size_t index = batch->records.size();
  Record& record = add_pair(pair, kept);
  if (options->keep == Keep::kCells)
    batch->set_spellings(record, Keeper::spellings_of(fields, *pair.puzzle, kept));
  if (!values.empty()) batch->set_values(record, values);
  if (is_sample) {
    stencils.set_sample({record, pair.puzzle->digits, kept, pair.puzzle->cells,
                         pair.solution != nullptr ? pair.solution->cells : std::vector<Span>()});
  }
  if (options->doubts_missing_solutions &&
      (options->is_strict || frame.container != Record::Container::kText))
    compare_with_others(record);
  return batch->records[index];
}

void Sink::doubt_unused(const Field& field) {
  if (field.role == Role::kPassedOver) return;
  if (!field.is_good_part()) {
    // A stencil may take the later records with such a reply, so these doubts are not counted.
    if (is_reply_name(field.name) && !std::exchange(has_doubted_reply_, true)) {
      doubt({{field.line},
             say("'{}' holds no grid, and another field is graded; --solution-field can name the "
                 "one to grade",
                 field.name)});
    }
    return;
  }
  const std::string place = field.name.empty() ? "" : say(" in '{}'", text::printable(field.name));
  const std::string_view options_to_give =
      options->solutions_only ? "--solution-field" : "--puzzle-field and --solution-field";
  doubt({{field.line},
         say("{}{} is not read as a puzzle or a solution; {} can name the fields to read",
             field.is_intact() ? "a grid" : "a damaged grid", place, options_to_give)});
}

/// Makes a puzzle and a player's solution out of a lone grid in which entries have a `+`.
void Sink::split_entries(Fields& fields) const {
  if (fields.size() != 1 || fields[0].cells.size() != kCells) return;
  Field puzzle = fields[0];
  auto* marks = std::get_if<CandidateGrid>(&puzzle.content);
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
  fields.push_back(std::move(puzzle));
}

Record& Sink::add_pair(Pair& pair, const Frame& frame) {
  const Field& puzzle = *pair.puzzle;
  const auto* marks = std::get_if<CandidateGrid>(&puzzle.content);
  Record& record = framed(
      marks != nullptr ? batch->add(*marks, puzzle.line) : batch->add(puzzle.digits, puzzle.line),
      frame);
  record.came_as_rows = puzzle.came_as_rows;
  if (pair.solution != nullptr) batch->supply(record, pair.solution->digits);
  if (pair.fault) batch->supply_fault(record, pair.supplied, std::move(pair.fault->reason));
  return record;
}

/// Raises one doubt as soon as the input has puzzles both with and without a solution. The first
/// record of each sort always comes this way, whereas later ones may be taken by a stencil.
void Sink::compare_with_others(const Record& record) {
  std::uint64_t& first = record.supplied == Record::Supplied::kNothing ? first_without_solution_
                                                                       : first_with_solution_;
  if (first != 0) return;
  first = record.line;
  if (first_with_solution_ == 0 || first_without_solution_ == 0) return;
  doubt({{first_without_solution_},
         say("a puzzle here has no solution beside it, but one on line {} has; --require-solution "
             "fails all that have none",
             first_with_solution_)});
}

const Record& Sink::reject_as_empty(Fault fault, const Frame& frame) {
  Record& record = reject(std::move(fault), frame);
  record.supplied = Record::Supplied::kNoGrid;
  return record;
}

Record& Sink::reject(Fault fault, const Frame& frame) {
  if (fault.kind != Fault::Kind::kContent) names.note_unreadable_record();
  const Frame kept = prepare(frame);
  return framed(batch->add(std::move(fault)), kept);
}

Frame Sink::prepare(const Frame& frame) {
  if (frame.clash) names.refuse_new_field(*frame.clash);
  return keeper.prepare(frame, *batch);
}

Record& Sink::framed(Record& record, const Frame& frame) {
  ++records;
  stencils.forget_sample();
  record.container = frame.container;
  record.shares_line = frame.lead_line == record.line;
  if (options->keep != Keep::kNothing) batch->set_source(record, keeper.source_of(frame));
  return record;
}

}  // namespace sudoku::input
