#include "input/ledger.hpp"

#include "text/format.hpp"

namespace sudoku::input {

using text::say;

void Ledger::review(const PlainLines& lines, Batch& batch) {
  if (has_ended_) return batch.clear();
  fields_.add(batch.fields);
  const bool judges = options_->links_solutions || options_->doubts_missing_solutions ||
                      options_->doubts_finished_grids;
  if (lines.count > 0 && judges) {
    settle_last();
    if (lines.count > 1) note_lack(lines.record(0).line);
    last_ = &(copy_of_last_ = lines.grid(lines.count - 1));
    last_line_ = lines.record(lines.count - 1).line;
  }
  // The records can stay where they are up to the first doubt.
  std::size_t done = judges || batch.count_notes() > 0 ? 0 : batch.records.size();
  for (; done < batch.records.size() && raised_.empty() &&
         batch.records[done].kind < Record::Kind::kWarning;
       ++done) {
    if (judges) take(batch.records[done], batch);
  }
  std::vector<Record> rest = batch.take_records(done);
  raise(batch);
  for (Record& record : rest) {
    has_ended_ = record.kind == Record::Kind::kEnd;
    if (has_ended_) {
      refusal_ = batch.reason(record);
      break;
    }
    if (judges) take(record, batch);
    if (record.kind != Record::Kind::kWarning || is_new({{record.line}, batch.reason(record)}))
      batch.put_back(record);
    raise(batch);
  }
  if (last_ != nullptr) last_ = &(copy_of_last_ = *last_);
  has_answers_ |= lines.count + batch.count_answers() > 0;
  // An input that is refused at its first record leaves no header or bracket in the output.
  if (has_ended_ && !has_answers_) batch.clear();
}

inline void Ledger::take(Record& record, Batch& batch) {
  if (record.kind == Record::Kind::kInvalid) settle_last();
  if (!record.is_puzzle()) return;
  const Grid* givens =
      record.kind == Record::Kind::kGivens ? &batch.givens[record.puzzle] : nullptr;
  const bool is_full = givens != nullptr && count_givens(*givens) == kCells;
  const bool has_solution = record.supplied != Record::Supplied::kNothing;
  if (is_full && !has_solution && last_ != nullptr) {
    batch.link_to_puzzle(record, *std::exchange(last_, nullptr));
  } else if (is_full && options_->doubts_finished_grids) {
    raised_.push_back(
        {{record.line}, "a finished grid has no puzzle; give --clues 81 if such grids are meant"});
  }
  settle_last();
  has_solutions_ |= has_solution || record.follows_its_puzzle;
  const bool lacks_solution =
      !is_full && !has_solution && !record.says_it_failed && record.line != last_doubted_line_;
  const bool may_get_one = lacks_solution && record.is_plain_text && options_->links_solutions;
  note_lack(lacks_solution && !may_get_one ? record.line : 0);
  if (!may_get_one) return;
  last_ = givens != nullptr ? givens : &(copy_of_last_ = batch.grid(record));
  last_line_ = record.line;
}

void Ledger::raise(Batch& batch) {
  for (Fault& doubt : raised_) {
    if (is_new(doubt)) batch.add(std::move(doubt), Record::Kind::kWarning);
  }
  raised_.clear();
}

inline void Ledger::settle_last() {
  if (std::exchange(last_, nullptr) != nullptr) note_lack(last_line_);
}

/// Notes a puzzle that has no solution, unless `line` is 0. The first one is in doubt as soon as
/// another puzzle has a solution.
inline void Ledger::note_lack(std::uint64_t line) {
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
