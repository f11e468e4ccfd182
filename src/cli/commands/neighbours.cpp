#include "tools/neighbours/neighbours.hpp"

#include "cli/commands/commands.hpp"
#include "cli/facts/duplicates.hpp"
#include "text/format.hpp"

namespace sudoku::cli {
namespace {

using text::say;
using Neighbour = tools::NeighbourSearch::Neighbour;

tools::Change change_for(const Settings& settings) {
  // With --same-cells the two numbers must be equal, so one of them is enough.
  const std::size_t usual =
      settings.same_cells ? settings.minus.value_or(settings.plus.value_or(1)) : 1;
  const tools::Change change{settings.minus.value_or(usual), settings.plus.value_or(usual),
                             settings.same_cells};
  if (change.makes_sense()) return change;
  throw UsageError(change.minus == change.plus
                       ? "--minus and --plus are both 0, so nothing would change"
                       : "--same-cells only changes digits, so --minus and --plus must be equal");
}

Verdict test_searchable(const Job& job, const Record& record, tools::Change change) {
  if (record.kind == Record::Kind::kPencilMarks)
    return Failure(Status::kInvalid, "neighbours takes givens, not pencil marks");
  const Grid parent = job.batch.grid(record);
  if (!tools::takes_days(parent, change)) return std::nullopt;
  return Failure(Status::kInvalid,
                 say("{{-{}+{}}} would try about {:.1e} grids, which would take days", change.minus,
                     change.plus, tools::count_changes(parent, change)));
}

/// Shows the number of neighbours in the progress display, which otherwise counts only parents.
class NeighbourCount {
 public:
  explicit NeighbourCount(Console& console) : console_(&console) {}

  void add_one() {
    // The display is changed only when the number has grown by a hundredth.
    if (++count_ <= shown_ + shown_ / 100) return;
    shown_ = count_;
    console_->set_activity(text::counted(count_, "neighbour") + " found");
  }

 private:
  Console* console_;
  std::uint64_t count_ = 0;
  std::uint64_t shown_ = 0;
};

void list_neighbours(const Job& job, const tools::Neighbourhood& wanted,
                     DuplicateRegistry& registry, NeighbourCount& count) {
  std::vector<Verdict> failures;
  std::vector<Grid> parents;
  for (const Record& record : job.batch.records) {
    if (record.is_puzzle() && !failures.emplace_back(test_searchable(job, record, wanted.change)))
      parents.push_back(job.batch.grid(record));
  }
  tools::NeighbourSearch search(parents, wanted, job.solver);
  equivalence::Minlex minlex;

  auto next_failure = failures.begin();
  job.for_each_puzzle([&](const Record& record) {
    if (const Verdict& failure = *next_failure++) return job.fail(record, *failure);
    const output::Value parent = job.puzzle(record).givens;
    bool is_complete = true;
    job.answers.give_many(record, [&](Answers::List& list) {
      is_complete = search.list_next([&](const Neighbour& found) {
        if (registry.is_in_use() && registry.repeats(found, minlex)) return;
        count.add_one();
        list.add({.puzzle = {&found.puzzle}, .solution = &found.solution, .values = {&parent, 1}});
      });
    });
    if (is_complete) return;
    job.answers.input_error(
        say("the puzzle on line {} has more than {} neighbours, and the rest are not listed",
            record.line, wanted.most_neighbours));
  });
}

Exit run_neighbours(const Settings& settings) {
  if (settings.by_lines)
    throw UsageError("a puzzle has any number of neighbours, so --lines cannot apply");
  if (!settings.ratings.is_possible()) throw UsageError(logic::contradictory_ratings("--"));
  const tools::Neighbourhood wanted{change_for(settings),
                                    settings.clues.value_or(tools::ClueRange{}), settings.symmetry,
                                    settings.minimal, settings.ratings};
  Run run(settings,
          {.outline = {.names = {"parent"}}, .has_one_reader = true, .has_rare_answers = true});
  DuplicateRegistry registry(run, settings, false);
  NeighbourCount count(run.console());
  return answer_inputs(run, [&](const Job& job) { list_neighbours(job, wanted, registry, count); })
      .exit();
}

}  // namespace

constexpr Command kNeighbours{
    .name = "neighbours",
    .other_spelling = "neighbors",
    .purpose = Purpose::kMaking,
    .summary = "write the puzzles that differ from each in a few givens",
    .common_options = "minus plus same-cells minimal distinct",
    .rare_options = "clues symmetry difficulty score technique exclude compare",
    // The parser accepts --lines so that the command can refuse it with a reason.
    .idle_options = "lines",
    .description =
        "Takes N givens out of each puzzle and puts M others in, in every way, and writes the "
        "results that have exactly one solution. No two neighbours of a puzzle are equivalent, and "
        "none is equivalent to it. The formats csv and json also carry the solution and the "
        "parent. The command is also spelt neighbors.",
    .examples =
        "sudoku neighbours --minimal puzzles.txt\n"
        "sudoku neighbours --minus 2 --plus 1 --distinct 18-clue.txt",
    .run = run_neighbours,
};

}  // namespace sudoku::cli
