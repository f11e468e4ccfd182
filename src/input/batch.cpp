#include "input/batch.hpp"

namespace sudoku::input {

void Batch::clear() {
  records.clear();
  notes_ = 0;
  givens.clear();
  pencil_marks.clear();
  solutions_.clear();
  reasons_.clear();
  sources_.clear();
  source_ends_.resize(1);
}

void Batch::drop_first(std::size_t count) {
  records.erase(records.begin(), records.begin() + static_cast<std::ptrdiff_t>(count));
  givens.erase(givens.begin(), givens.begin() + static_cast<std::ptrdiff_t>(count));
  for (Record& record : records) {
    if (record.kind == Record::Kind::kGivens) record.puzzle -= static_cast<std::uint32_t>(count);
  }
}

Record& Batch::add(const Candidates& puzzle, std::uint64_t line) {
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

void Batch::add_header(std::string_view text, std::uint64_t line) {
  set_source(add(Record::Kind::kHeader, line, 0), text);
}

void Batch::supply_damaged(Record& record, std::string reason) {
  record.supplied = Record::Supplied::kDamagedSolution;
  record.detail = static_cast<std::uint32_t>(reasons_.size());
  reasons_.push_back(std::move(reason));
}

void Batch::keep_source(Record& record, std::string_view text) {
  sources_ += text;
  record.source = static_cast<std::uint32_t>(source_ends_.size());
  source_ends_.push_back(sources_.size());
}

Candidates Batch::candidates(const Record& record) const {
  return record.kind == Record::Kind::kGivens ? candidates_of(givens[record.puzzle])
                                              : pencil_marks[record.puzzle];
}

Grid Batch::grid(const Record& record) const {
  return record.kind == Record::Kind::kGivens ? givens[record.puzzle]
                                              : givens_of(pencil_marks[record.puzzle]);
}

std::string_view Batch::source(const Record& record) const {
  if (record.source == 0) return {};
  const std::size_t start = source_ends_[record.source - 1];
  return std::string_view(sources_).substr(start, source_ends_[record.source] - start);
}

}  // namespace sudoku::input
