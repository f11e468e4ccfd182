#include "cli/commands/rewriting.hpp"

#include "cli/run/reasons.hpp"
#include "output/respelling.hpp"
#include "text/words.hpp"

namespace sudoku::cli {
namespace {

using Part = input::Spelling::Part;
using Shape = input::Form::Shape;

bool knows_places(const input::Spelling& spelling) { return !spelling.places.empty(); }

/// A mask has a 1 for each given of the puzzle, or for each blank.
CandidateGrid mask_of(output::Puzzle puzzle, bool marks_givens) {
  const Cells givens = output::given_cells(puzzle);
  Grid mask{};
  for (Cell cell = 0; cell < kCells; ++cell) mask[cell] = givens.has(cell) == marks_givens ? 1 : 0;
  return candidates_of(mask);
}

/// Writes the record with new grids. `change` gives the new cells of each, except for masks.
template <class Change>
void write_respelt(const Job& job, const Record& record, const Answer& answer, const Change& change,
                   const equivalence::Transformation& moves, bool is_further_copy) {
  input::Source source = job.batch.source(record);
  const std::span<const input::Spelling> spellings = job.batch.spellings(record);
  std::string text;
  if (std::ranges::all_of(spellings, knows_places)) {
    std::vector<output::Replacement> replacements;
    for (const input::Spelling& old : spellings) {
      const bool is_mask = old.part == Part::kMaskOfGivens || old.part == Part::kMaskOfBlanks;
      replacements.push_back(
          {&old, is_mask ? mask_of(answer.puzzle, old.part == Part::kMaskOfGivens) : change(old),
           moves.origins()});
    }
    text = output::respell(source.text, replacements);
  } else if (source.form.shape == Shape::kRows) {
    // Rows of pencil marks have no other fields, and their columns must be lined up anew.
    text::Buffer rows;
    output::write_rows(answer.puzzle, '.', rows);
    text = text::trim(rows.view(), "\n");
  }
  const bool lacks_comma = is_further_copy && !text::has(source.lead, ',');
  const std::string lead = (lacks_comma ? "," : "") + std::string(source.lead);
  job.answers.write_as(record, {source.form, lead, text}, answer);
}

}  // namespace

Plan plan_for_rewriting(const Settings& settings) {
  return {.keep = settings.keep_fields ? input::Keep::kCells : input::Keep::kNothing};
}

std::optional<Failure> unless_rewritable(const Job& job, const Record& record) {
  if (!job.settings.keep_fields) return std::nullopt;
  const input::Source source = job.batch.source(record);
  if (job.settings.copies > 1 && text::has(source.lead, ':')) {
    return Failure{Status::kInvalid,
                   "copies of this record would all have one key; put the records in a list"};
  }
  if (source.form.shape == Shape::kLost || source.form.shape == Shape::kRows ||
      std::ranges::all_of(job.batch.spellings(record), knows_places)) {
    return std::nullopt;
  }
  return Failure{Status::kInvalid,
                 "--keep-fields cannot replace all the cells of this record: one of its grids is "
                 "damaged, or has more than digits"};
}

std::optional<Failure> unless_transformable(const Job& job, const Record& record) {
  std::optional<Failure> failure = unless_solution_carries(job, record);
  return failure ? failure : unless_rewritable(job, record);
}

void write_transformed(const Job& job, const Record& record,
                       const equivalence::Transformation& transform, bool is_further_copy) {
  Answer answer;
  Grid givens;
  CandidateGrid marks;
  Grid solution;
  if (const output::Puzzle puzzle = job.puzzle(record); puzzle.givens != nullptr) {
    answer.puzzle.givens = &(givens = transform(*puzzle.givens));
  } else {
    answer.puzzle.marks = &(marks = transform(*puzzle.marks));
  }
  if (const Grid* supplied = job.supplied_solution(record))
    answer.solution = &(solution = transform(*supplied));
  if (!job.settings.keep_fields) return job.answers.write(record, answer);
  const auto change = [&](const input::Spelling& old) { return transform(old.cells); };
  write_respelt(job, record, answer, change, transform, is_further_copy);
}

void write_reduced(const Job& job, const Record& record, const CandidateGrid& reduced,
                   const Grid& solution) {
  const Grid givens = givens_of(reduced);
  const bool has_marks = record.kind == Record::Kind::kPencilMarks;
  const Answer answer{
      .puzzle = has_marks ? output::Puzzle{.marks = &reduced} : output::Puzzle{&givens},
      .solution = &solution};
  if (!job.settings.keep_fields) return job.answers.write(record, answer);
  const auto change = [&](const input::Spelling& old) {
    return old.part == Part::kPuzzle ? reduced : old.cells;
  };
  write_respelt(job, record, answer, change, {}, false);
}

}  // namespace sudoku::cli
