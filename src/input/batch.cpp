#include "input/batch.hpp"

namespace sudoku::input {

void Batch::clear() {
  records.clear();
  notes_ = 0;
  givens.clear();
  pencil_marks.clear();
  solutions_.clear();
  reasons_.clear();
  texts_.clear();
  kept_.resize(1);
  extras_.resize(1);
}

void Batch::keep_first(std::size_t count) {
  for (; records.size() > count; records.pop_back())
    notes_ -= records.back().gets_answer() ? 0U : 1U;
}

void Batch::drop_first(std::size_t count) {
  records.erase(records.begin(), records.begin() + static_cast<std::ptrdiff_t>(count));
  givens.erase(givens.begin(), givens.begin() + static_cast<std::ptrdiff_t>(count));
  for (Record& record : records) {
    if (record.kind == Record::Kind::kGivens) record.puzzle -= static_cast<std::uint32_t>(count);
  }
}

Record& Batch::add(const CandidateGrid& puzzle, std::uint64_t line) {
  pencil_marks.push_back(puzzle);
  return add(Record::Kind::kPencilMarks, line, pencil_marks.size() - 1);
}

Record& Batch::add(Fault fault, Record::Kind kind) {
  Record& record = add(kind, fault.where.line, 0);
  record.column = fault.where.column;
  record.detail = static_cast<std::uint32_t>(reasons_.size());
  reasons_.push_back(std::move(fault.reason));
  return record;
}

void Batch::add_note(Record::Kind kind, const Source& source) {
  set_source(add(kind, 0, 0), source);
}

void Batch::supply_fault(Record& record, Record::Supplied kind, std::string reason) {
  record.supplied = kind;
  record.detail = static_cast<std::uint32_t>(reasons_.size());
  reasons_.push_back(std::move(reason));
}

Batch::Extras& Batch::new_extras(Record& record) {
  if (record.source == 0) set_source(record, {});
  std::size_t& index = kept_[record.source].extras;
  if (index == 0) {
    index = extras_.size();
    extras_.emplace_back();
  }
  return extras_[index];
}

void Batch::set_spellings(Record& record, std::vector<Spelling> spellings) {
  new_extras(record).spellings = std::move(spellings);
}

void Batch::set_values(Record& record, Values values) {
  new_extras(record).values = std::move(values);
}

std::vector<Fault> Batch::warnings(std::size_t first_record) const {
  std::vector<Fault> found;
  for (const Record& record : std::span(records).subspan(first_record)) {
    if (record.kind == Record::Kind::kWarning)
      found.push_back({{record.line, record.column}, reason(record)});
  }
  return found;
}

CandidateGrid Batch::candidates(const Record& record) const {
  return record.kind == Record::Kind::kGivens ? candidates_of(givens[record.puzzle])
                                              : pencil_marks[record.puzzle];
}

Grid Batch::grid(const Record& record) const {
  return record.kind == Record::Kind::kGivens ? givens[record.puzzle]
                                              : givens_of(pencil_marks[record.puzzle]);
}

}  // namespace sudoku::input
