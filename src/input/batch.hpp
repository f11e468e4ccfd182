// What the reader produces.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/symbols.hpp"

namespace sudoku::input {

/// Both count from 1. Columns count characters, and 0 stands for the whole line.
struct Location {
  std::uint64_t line = 0;
  std::uint32_t column = 0;
};

struct Fault {
  Location where;
  std::string reason;
};

struct Record {
  enum class Kind : std::uint8_t {
    kGivens,
    kPencilMarks,
    kInvalid,
    /// These two get no answer. They are here to keep their place among the others.
    kHeader,
    kWarning,
  };
  enum class Supplied : std::uint8_t { kNothing, kSolution, kDamagedSolution };
  enum class Container : std::uint8_t { kText, kTable, kJson, kXml };

  std::uint64_t line = 0;
  std::uint32_t column = 0;
  /// Indices into the batch's arrays, as far as `kind` and `supplied` call for them.
  std::uint32_t puzzle = 0;
  std::uint32_t detail = 0;
  std::uint32_t source = 0;
  Kind kind = Kind::kGivens;
  Supplied supplied = Supplied::kNothing;
  Container container = Container::kText;
  bool came_as_rows = false;

  bool is_puzzle() const { return kind == Kind::kGivens || kind == Kind::kPencilMarks; }
  bool gets_answer() const { return is_puzzle() || kind == Kind::kInvalid; }
};

/// Records in input order. Their puzzles lie side by side, as the engine wants them.
class Batch {
 public:
  /// Only `filter` needs the records' own text.
  explicit Batch(bool keeps_source = false) : keeps_source_(keeps_source) {}

  std::vector<Record> records;
  std::vector<Grid> givens;
  std::vector<Candidates> pencil_marks;

  void clear();
  /// Takes out records that are all of `kGivens`.
  void drop_first(std::size_t count);
  /// The records that get an answer.
  std::uint64_t count_answers() const { return records.size() - notes_; }
  bool keeps_source() const { return keeps_source_; }

  Record& add(const Grid& puzzle, std::uint64_t line) {
    givens.push_back(puzzle);
    return add(Record::Kind::kGivens, line, givens.size() - 1);
  }
  /// Room for a puzzle to be read in place. `add_last_grid` or `givens.pop_back` must follow.
  Grid& new_grid() { return givens.emplace_back(blank_); }
  Record& add_last_grid(std::uint64_t line) {
    return add(Record::Kind::kGivens, line, givens.size() - 1);
  }
  Record& add(const Candidates& puzzle, std::uint64_t line);
  Record& add(Fault fault, Record::Kind kind = Record::Kind::kInvalid);
  void add_header(std::string_view text, std::uint64_t line);

  void supply(Record& record, const Grid& solution) {
    record.supplied = Record::Supplied::kSolution;
    record.detail = static_cast<std::uint32_t>(solutions_.size());
    solutions_.push_back(solution);
  }
  void supply_damaged(Record& record, std::string reason);
  /// `text` has no final line end.
  void set_source(Record& record, std::string_view text) {
    if (keeps_source_) keep_source(record, text);
  }

  Candidates candidates(const Record& record) const;
  /// For pencil marks, the cells with one candidate.
  Grid grid(const Record& record) const;
  const Grid& solution(const Record& record) const { return solutions_[record.detail]; }
  /// Of an invalid record, a warning or a damaged solution.
  const std::string& reason(const Record& record) const { return reasons_[record.detail]; }
  /// Empty for a record inside a document.
  std::string_view source(const Record& record) const;

 private:
  Record& add(Record::Kind kind, std::uint64_t line, std::size_t puzzle) {
    Record& record = records.emplace_back();
    record.line = line;
    record.puzzle = static_cast<std::uint32_t>(puzzle);
    record.kind = kind;
    if (!record.gets_answer()) ++notes_;
    return record;
  }
  void keep_source(Record& record, std::string_view text);

  bool keeps_source_;
  /// Copying this is faster than the string instruction that GCC clears a new grid with.
  Grid blank_{};
  /// Headers and warnings.
  std::size_t notes_ = 0;
  std::vector<Grid> solutions_;
  std::vector<std::string> reasons_;
  std::string sources_;
  /// Source `i` ends at `source_ends_[i]`. Source 0 is empty.
  std::vector<std::size_t> source_ends_{0};
};

}  // namespace sudoku::input
