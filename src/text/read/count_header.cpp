#include "text/read/count_header.hpp"

#include "text/format.hpp"

namespace sudoku::text {

void CountHeader::declare(std::uint64_t count, std::uint64_t line, std::uint64_t records,
                          Batch& batch) {
  // A number over each single puzzle is its title, and says nothing of how many there are.
  const bool is_title = line_ != 0 && records == records_before_ + 1;
  if (!is_title) verify(records, batch);
  count_ = is_title ? 0 : count;
  line_ = line;
  records_before_ = records;
}

void CountHeader::verify(std::uint64_t records, Batch& batch) const {
  const std::uint64_t found = records - records_before_;
  if (count_ == 0 || found == count_) return;
  batch.add({{line_},
             say("the count header says {}, but there {} {}", counted(count_, "puzzle"),
                 found == 1 ? "is" : "are", found)},
            Record::Kind::kWarning);
}

}  // namespace sudoku::text
