#include "input/ledger.hpp"

#include "text/format.hpp"

namespace sudoku::input {

using text::say;

void Ledger::review(const PlainLines& lines, Batch& batch) {
  if (has_ended_) return batch.clear();
  fields_.add(batch.fields);
  const bool looks_at_puzzles = options_->links_solutions || options_->doubts_missing_solutions ||
                                options_->doubts_finished_grids;
  if (lines.count > 0 && looks_at_puzzles) {
    settle_last();
    if (lines.count > 1) note_lack(lines.record(0).line);
    last_ = {lines.grid(lines.count - 1), lines.record(lines.count - 1).line};
  }
  if (looks_at_puzzles || batch.count_notes() > 0) {
    for (Record record : batch.take_records()) {
      has_ended_ = record.kind == Record::Kind::kEnd;
      if (has_ended_) {
        refusal_ = batch.reason(record);
        // An input that is refused at its first record leaves no header or bracket in the output.
        if (!has_answers_ && batch.count_answers() == 0) batch.clear();
        break;
      }
      if (record.kind == Record::Kind::kInvalid) settle_last();
      if (record.is_puzzle() && looks_at_puzzles)
        take_puzzle(record,
                    record.kind == Record::Kind::kGivens ? &batch.givens[record.puzzle] : nullptr,
                    batch);
      for (Fault& doubt : raised_) {
        if (is_new(doubt)) batch.add(std::move(doubt), Record::Kind::kWarning);
      }
      raised_.clear();
      if (record.kind != Record::Kind::kWarning || is_new({{record.line}, batch.reason(record)}))
        batch.put_back(record);
    }
  }
  has_answers_ |= lines.count + batch.count_answers() > 0;
}

/// `givens` is null for pencil marks.
void Ledger::take_puzzle(Record& record, const Grid* givens, Batch& batch) {
  const bool is_full = givens != nullptr && std::memchr(givens->data(), kBlank, kCells) == nullptr;
  const bool has_solution = record.supplied != Record::Supplied::kNothing;
  if (is_full && !has_solution && last_) {
    batch.link_to_puzzle(record, std::exchange(last_, std::nullopt)->puzzle);
  } else if (is_full && options_->doubts_finished_grids) {
    raised_.push_back(
        {{record.line}, "a finished grid has no puzzle; give --clues 81 if such grids are meant"});
  }
  settle_last();
  has_solutions_ |= has_solution || record.follows_its_puzzle;
  if (is_full || has_solution || record.has_own_status || record.line == last_doubted_line_)
    return note_lack(0);
  if (record.is_plain_text && options_->links_solutions) {
    last_ = {batch.grid(record), record.line};
  } else {
    note_lack(record.line);
  }
}

void Ledger::settle_last() {
  if (last_) note_lack(last_->line);
  last_.reset();
}

/// Notes a puzzle that has no solution, unless `line` is 0. The first one is in doubt as soon as
/// another puzzle has a solution.
void Ledger::note_lack(std::uint64_t line) {
  if (first_lack_ == 0) first_lack_ = line;
  if (first_lack_ == 0 || !has_solutions_ || !options_->doubts_missing_solutions ||
      std::exchange(has_doubted_lack_, true))
    return;
  raised_.push_back({{first_lack_},
                     "this puzzle has no solution, but others have; --no-strict allows that, and "
                     "--require-solution lists them all"});
}

bool Ledger::is_new(const Fault& doubt) {
  constexpr std::size_t kMostKinds = 1000;
  const std::uint64_t line = last_doubted_line_ = doubt.where.line;
  const auto known = doubts_.find(doubt.reason);
  if (known == doubts_.end()) {
    if (doubts_.size() < kMostKinds) doubts_[doubt.reason] = {line, line};
    return true;
  }
  known->second.last_line = line;
  ++known->second.count;
  return false;
}

std::optional<std::string> Ledger::finish(Batch& batch) {
  settle_last();
  for (const auto& [reason, repeats] : doubts_) {
    if (repeats.count == 0) continue;
    raised_.push_back({{repeats.last_line},
                       say("as on line {}, and in {} up to here", repeats.first_line,
                           text::counted(repeats.count, "more place"))});
  }
  for (Fault& doubt : raised_) batch.add(std::move(doubt), Record::Kind::kWarning);
  if (has_ended_) return refusal_.empty() ? std::nullopt : std::optional(refusal_);
  for (const std::string_view name : options_->asked_names()) {
    if (!fields_.found.contains(name) && !options_->names_are_optional && !fields_.others.empty())
      return no_such_field(name, fields_.others);
  }
  return !has_answers_ && batch.has_had_text ? std::optional("no puzzle found") : std::nullopt;
}

}  // namespace sudoku::input
