#include "input/records/parts.hpp"

#include "core/rules.hpp"
#include "core/status.hpp"
#include "equivalence/minlex.hpp"
#include "input/grids/recogniser.hpp"
#include "text/escape.hpp"

namespace sudoku::input {
namespace {

using Supplied = Record::Supplied;

/// Returns whether `later` has all the givens of `earlier`.
bool keeps(const WrittenGrid& earlier, const WrittenGrid& later) {
  return earlier.is_intact() && later.is_intact() &&
         std::ranges::equal(earlier.digits, later.digits, [](Digit given, Digit digit) {
           return given == kBlank || given == digit;
         });
}

/// `annotate --add canon` puts the minlex form beside a puzzle, and on a plain line it has no name.
bool is_canon_of(const WrittenGrid& puzzle, const WrittenGrid& other) {
  return puzzle.is_intact() && other.is_intact() && puzzle.blanks == other.blanks &&
         other.digits <= puzzle.digits && equivalence::Minlex()(puzzle.digits) == other.digits;
}

Claim claim_of(const Field& field, const WrittenGrid& grid) {
  const bool is_named = field.role == Role::kPuzzle;
  if (!grid.is_good_part()) {
    return (is_named && field.is_named_itself) || field.node == nullptr ? Claim::kLost
                                                                        : Claim::kNone;
  }
  if (grid.is_full()) return is_named ? Claim::kNamedFull : Claim::kFull;
  if (is_mask(grid)) return Claim::kMask;
  if (grid.blanks == 0) return Claim::kDamaged;
  return is_named ? Claim::kNamed : Claim::kWithBlanks;
}

std::string in_quotes(std::string_view name) { return say("'{}'", text::printable(name)); }

/// Reads a value that holds no grid as one all the same, to say what is wrong with it.
std::string why_no_grid(const Field& field) {
  const WrittenGrids grids =
      grids_in_value({field.node->is_empty() ? "" : field.node->text}, true, false);
  const auto* fault = grids.empty() ? nullptr : std::get_if<Fault>(&grids.back().content);
  return fault != nullptr ? fault->reason : in_quotes(field.name) + " holds no grid";
}

/// Of the fields that the user has named, the best match wins. A prompt shows its examples first,
/// so among equals the last puzzle does.
bool is_better_match(const Candidate& next, const Candidate& best) {
  if (best.field == nullptr || best.field->asked == next.field->asked)
    return next.claim >= best.claim;
  return next.field->asked < best.field->asked;
}

/// Works out the parts of one record.
class PartFinder {
 public:
  PartFinder(std::span<const Field> fields, const ReadOptions& options, RecordContext context)
      : fields_(fields), options_(&options), context_(context) {}

  Parts run() && {
    bool has_rival = false;
    parts_.puzzle = find_puzzle(fields_, context_.asks_for_puzzle, has_rival);
    take_replies();
    if (options_->solutions_only) {
      take_submission();
    } else if (std::optional<Fault> fault = find_fault(has_rival)) {
      return {.fault = std::move(*fault)};
    } else {
      take_other_grids();
      judge_absence();
    }
    return std::move(parts_);
  }

 private:
  std::optional<Fault> find_fault(bool has_rival) const {
    const auto [claim, field, grid] = parts_.puzzle;
    const Location line{grid != nullptr ? grid->line : context_.line};
    const auto lacks_grid = [&](const Field& each) {
      return each.role == Role::kPuzzle &&
             (each.is_named_itself || parts_.puzzle.grid != nullptr) && each.grids.empty() &&
             (each.asked || !context_.asks_for_puzzle);
    };
    const auto lost = std::ranges::find_if(fields_, lacks_grid);
    if (grid == nullptr || (claim == Claim::kFull && lost != fields_.end())) {
      if (lost != fields_.end()) return Fault{line, why_no_grid(*lost)};
      if (context_.asks_for_puzzle)
        return Fault{line, "the record has no " + in_quotes(options_->puzzle_field)};
      return Fault{
          line, parts_.answers.empty() ? "the record has no puzzle" : "a solution, but no puzzle"};
    }
    if (const auto* fault = std::get_if<Fault>(&grid->content)) return *fault;
    if (!has_rival || claim < Claim::kWithBlanks) return std::nullopt;
    return Fault{
        line, field->node == nullptr
                  ? "two different puzzles in one record"
                  : "two different puzzles in one record; --puzzle-field can name the one to read"};
  }

  void fail_answer(Supplied kind, std::string reason) {
    if (parts_.answer_fault != Supplied::kNothing) return;
    parts_.answer_fault = kind;
    parts_.fault = {{context_.line}, std::move(reason)};
  }

  void take_answer(const Field& field, const WrittenGrid& grid) {
    parts_.answer_fields.push_back(&field);
    if (const auto* fault = std::get_if<Fault>(&grid.content))
      return fail_answer(Supplied::kDamagedSolution, fault->reason);
    parts_.answers.push_back(&grid);
  }

  /// The name of `--solution-field` must start in the record's own object, and the best match wins.
  std::optional<Match> best_asked_answer() const {
    std::optional<Match> best;
    for (const Field& field : fields_) {
      if (field.reply_size > 0 && field.asked && field.asked->depth <= context_.depth)
        best = std::min(best.value_or(*field.asked), *field.asked);
    }
    return best;
  }

  void take_replies() {
    const std::optional<Match> asked = best_asked_answer();
    if (!options_->solution_field.empty() && !asked) {
      return fail_answer(Supplied::kNoGrid,
                         "the record has no " + in_quotes(options_->solution_field));
    }
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      if (fields_[i].reply_size > 0 && fields_[i].asked == asked)
        take_reply(fields_.subspan(i, fields_[i].reply_size));
    }
  }

  /// In a text, only the last grid counts. Those before it are steps on the way.
  void take_reply(std::span<const Field> reply) {
    const Field& head = reply[0];
    const WrittenGrid* last = nullptr;
    // A reply within this one is taken by itself.
    for (std::size_t i = 0, inner_end = 0; i < reply.size(); ++i) {
      const Field& field = reply[i];
      if (i > 0) inner_end = std::max(inner_end, i + field.reply_size);
      if (field.role != Role::kAnswer || field.grids.empty() ||
          (i > 0 && !field.grids.back().is_good_part()))
        continue;
      last = &field.grids.back();
      if (!head.is_turn && i >= inner_end) take_answer(head, *last);
    }
    if (last != nullptr && head.is_turn) take_answer(head, *last);
    if (last != nullptr) return;
    parts_.answer_fields.push_back(&head);
    const std::string_view text = head.node->text;
    if (head.node->is_empty() && !head.asked &&
        is_among(text::lower_case(head.node->name), "solution solutions")) {
      empty_solution_ = &head;
    } else if (!text.empty() && count_cells(text) == text.size()) {
      fail_answer(Supplied::kDamagedSolution, why_no_grid(head));
    } else {
      fail_answer(Supplied::kNoGrid,
                  (head.name.empty() ? "the reply" : in_quotes(head.name)) + " holds no grid");
    }
  }

  void take_other_grids() {
    for (const Field& field : fields_) {
      if (field.role == Role::kAnswer || field.role == Role::kUnread || field.asked) continue;
      for (const WrittenGrid& grid : field.grids) take_other_grid(field, grid);
    }
  }

  void take_other_grid(const Field& field, const WrittenGrid& grid) {
    const WrittenGrid& puzzle = *parts_.puzzle.grid;
    if (&grid == &puzzle || is_mask(grid) || (!grid.is_good_part() && !starts_as_solution(grid)))
      return;
    const bool is_named = parts_.puzzle.field->role == Role::kPuzzle;
    const bool has_blanks = grid.is_intact() && grid.blanks > 0;
    // A prompt may repeat the puzzle, and the user may have named one of several.
    const bool is_passed_over =
        is_named && (grid.digits == puzzle.digits ||
                     (has_blanks && field.role == Role::kPuzzle && context_.asks_for_puzzle));
    if (is_passed_over || is_canon_of(puzzle, grid)) return;
    const bool is_progress = keeps(puzzle, grid) && (!is_named || options_->takes_entries);
    if (options_->solution_field.empty() && (!has_blanks || is_progress))
      return take_answer(field, grid);
    parts_.doubts.push_back(unread_grid(field, grid));
  }

  /// Returns whether a few cells, which could as well be an id, are the start of a solution.
  bool starts_as_solution(const WrittenGrid& part) const {
    return count_givens(part.digits) >= kSide &&
           first_wrong_cell(parts_.puzzle.grid->candidates(), part.digits).value_or(kCells) >=
               kSide;
  }

  void judge_absence() {
    if (!parts_.answers.empty() || parts_.answer_fault != Supplied::kNothing) return;
    const auto status = std::ranges::find(fields_, "status", &Field::name);
    const std::string_view word = status != fields_.end() ? status->node->text : "";
    const bool has_own_status = word == "solved" || std::ranges::count(kStatusNames, word) > 0;
    parts_.says_it_failed = has_own_status && !is_among(word, "ok solved");
    if (word == status_name(Status::kWrongSolution))
      return fail_answer(Supplied::kNoGrid, "the record has the status wrong-solution");
    if (empty_solution_ == nullptr || has_own_status || !options_->doubts_missing_solutions) return;
    parts_.doubts.push_back({{context_.line},
                             in_quotes(empty_solution_->name) +
                                 " is empty; --no-strict lets a puzzle go without its solution"});
  }

  /// In a file of `--solutions`, a record is there for its answer. That is its reply, or else its
  /// last full grid, or else its last grid.
  void take_submission() {
    Candidate last;
    for (const Field& field : fields_) {
      const auto full = std::ranges::find_if(
          field.grids.rbegin(), field.grids.rend(),
          [](const WrittenGrid& grid) { return grid.is_good_part() && grid.blanks == 0; });
      if (field.role >= Role::kAnswer || field.grids.empty()) continue;
      if (full != field.grids.rend()) take_answer(field, *full);
      if (field.grids.back().is_good_part() || field.node == nullptr)
        last = {Claim::kWithBlanks, &field, &field.grids.back()};
    }
    if (parts_.answer_fields.empty() && last.grid != nullptr) take_answer(*last.field, *last.grid);
    if (parts_.answers.empty()) fail_answer(Supplied::kNoGrid, "the record has no solution");
    const WrittenGrid* puzzle = parts_.puzzle.grid;
    if (parts_.answer_fault != Supplied::kNothing) {
      parts_.puzzle = {};
    } else if (puzzle == nullptr || !puzzle->is_intact() || puzzle->blanks == 0 ||
               puzzle == parts_.answers[0]) {
      // The answer stands in for the puzzle that the record lacks.
      parts_.puzzle = {Claim::kFull, parts_.answer_fields[0], parts_.answers[0]};
      if (parts_.answers.size() == 1) parts_.answers.clear();
    }
  }

  std::span<const Field> fields_;
  const ReadOptions* options_;
  RecordContext context_;
  Parts parts_;
  const Field* empty_solution_ = nullptr;
};

}  // namespace

bool is_mask(const WrittenGrid& grid) {
  const std::size_t givens = kCells - grid.blanks;
  return std::holds_alternative<Grid>(grid.content) &&
         (givens == 0 || (givens > kSide && grid.blanks > 0 && std::ranges::max(grid.digits) == 1));
}

bool are_rivals(const Candidate& first, const Candidate& second) {
  if (first.grid == nullptr || second.grid == nullptr || first.claim == Claim::kMask) return false;
  const WrittenGrid& one = *first.grid;
  const WrittenGrid& other = *second.grid;
  return !keeps(one, other) && !keeps(other, one) && !is_canon_of(one, other);
}

Candidate find_puzzle(std::span<const Field> fields, bool only_asked, bool& are_several) {
  Candidate best;
  const auto consider = [&](const Candidate& next) {
    if (next.claim == Claim::kNone) return;
    if (only_asked ? is_better_match(next, best) : next.claim > best.claim) {
      best = next;
      are_several = false;
    } else if (!only_asked && next.claim == best.claim && next.grid != nullptr &&
               best.grid != nullptr) {
      are_several = are_several || are_rivals(best, next);
      if (next.grid->blanks > best.grid->blanks) best = next;
    }
  };
  for (const Field& field : fields) {
    if (field.role >= Role::kAnswer || (only_asked && !field.asked)) continue;
    for (const WrittenGrid& grid : field.grids) consider({claim_of(field, grid), &field, &grid});
    if (field.grids.empty() && field.is_named_itself &&
        (only_asked || text::is_same_in_any_case(field.name, "puzzle")))
      consider({Claim::kLost, &field});
  }
  return best;
}

Parts parts_of(std::span<const Field> fields, const ReadOptions& options, RecordContext context) {
  return PartFinder(fields, options, context).run();
}

Fault unread_grid(const Field& field, const WrittenGrid& grid) {
  return {{grid.line},
          say("{}{} is not read; --puzzle-field and --solution-field can name the fields to read",
              grid.is_intact() ? "a grid" : "a damaged grid",
              field.name.empty() ? "" : " in " + in_quotes(field.name))};
}

}  // namespace sudoku::input
