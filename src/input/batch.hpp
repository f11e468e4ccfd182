// The records that the reader produces, and the batch in which it hands them over.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/symbols.hpp"
#include "input/source.hpp"
#include "text/buffer.hpp"

namespace sudoku::input {

/// Lines and columns count from 1. A column counts characters, and 0 stands for the whole line.
struct Location {
  std::uint64_t line = 0;
  std::uint32_t column = 0;
};

struct Fault {
  enum class Kind : std::uint8_t {
    /// The container is sound, but what it holds is no puzzle.
    kContent,
    kSyntax,
    /// The document ends before its last bracket or tag.
    kCutShort,
    /// Something is too long or too deeply nested.
    kLimit,
  };
  Location where;
  std::string reason;
  Kind kind = Kind::kContent;
};

struct Record {
  enum class Kind : std::uint8_t {
    kGivens,
    kPencilMarks,
    kInvalid,
    /// The remaining kinds are notes. They get no answer, but keep their place among the records.
    kHeader,
    /// The text of a document between its records.
    kSurroundings,
    kWarning,
  };
  enum class Supplied : std::uint8_t { kNothing, kSolution, kDamagedSolution, kNoGrid };
  enum class Container : std::uint8_t { kText, kTable, kJson, kXml };

  std::uint64_t line = 0;
  std::uint32_t column = 0;
  /// These index the batch's arrays. `detail` is for a solution or a reason.
  std::uint32_t puzzle = 0;
  std::uint32_t detail = 0;
  std::uint32_t source = 0;
  Kind kind = Kind::kGivens;
  Supplied supplied = Supplied::kNothing;
  Container container = Container::kText;
  bool came_as_rows = false;
  /// Whether other records are on the same line, as in minified JSON.
  bool shares_line = false;

  bool is_puzzle() const { return kind == Kind::kGivens || kind == Kind::kPencilMarks; }
  bool gets_answer() const { return is_puzzle() || kind == Kind::kInvalid; }
};

/// Records in input order. Their puzzles lie side by side in memory, as the engine needs them.
class Batch {
 public:
  std::vector<Record> records;
  std::vector<Grid> givens;
  std::vector<CandidateGrid> pencil_marks;

  void clear();
  /// Removes the first records, which must all be of the kind `kGivens`.
  void drop_first(std::size_t count);
  /// Removes all but the first records. The grids of the others stay in the arrays, unused.
  void keep_first(std::size_t count);
  /// The number of records that get an answer.
  std::uint64_t count_answers() const { return records.size() - notes_; }
  std::uint64_t count_notes() const { return notes_; }

  Record& add(const Grid& puzzle, std::uint64_t line) {
    givens.push_back(puzzle);
    return add(Record::Kind::kGivens, line, givens.size() - 1);
  }
  /// Makes room to read a puzzle in place. `add_last_grid` or `givens.pop_back` must follow.
  Grid& new_grid() { return givens.emplace_back(blank_); }
  Record& add_last_grid(std::uint64_t line) {
    return add(Record::Kind::kGivens, line, givens.size() - 1);
  }
  Record& add(const CandidateGrid& puzzle, std::uint64_t line);
  Record& add(Fault fault, Record::Kind kind = Record::Kind::kInvalid);
  void add_note(Record::Kind kind, const Source& source);

  void supply(Record& record, const Grid& solution) {
    record.supplied = Record::Supplied::kSolution;
    record.detail = static_cast<std::uint32_t>(solutions_.size());
    solutions_.push_back(solution);
  }
  void supply_fault(Record& record, Record::Supplied kind, std::string reason);
  void set_source(Record& record, const Source& source) {
    record.source = static_cast<std::uint32_t>(kept_.size());
    kept_.push_back({source.form, texts_.size(), static_cast<std::uint32_t>(source.lead.size()),
                     static_cast<std::uint32_t>(source.text.size())});
    texts_ << source.lead << source.text;
  }
  void set_spellings(Record& record, std::vector<Spelling> spellings);
  void set_values(Record& record, Values values);

  std::vector<Fault> warnings(std::size_t first_record = 0) const;
  CandidateGrid candidates(const Record& record) const;
  /// The givens. Those of pencil marks are the cells with one candidate.
  Grid grid(const Record& record) const;
  const Grid& solution(const Record& record) const { return solutions_[record.detail]; }
  /// The message for an invalid record, a warning, or a solution that is damaged or missing.
  const std::string& reason(const Record& record) const { return reasons_[record.detail]; }
  /// The source, spellings and values are empty unless the `ReadOptions` ask for them.
  Source source(const Record& record) const {
    const Kept& kept = kept_[record.source];
    const char* lead = texts_.view().data() + kept.start;
    return {kept.form, {lead, kept.lead_size}, {lead + kept.lead_size, kept.size}};
  }
  std::span<const Spelling> spellings(const Record& record) const {
    return extras(record).spellings;
  }
  const Values& values(const Record& record) const { return extras(record).values; }

 private:
  struct Kept {
    Form form;
    std::size_t start = 0;
    std::uint32_t lead_size = 0;
    std::uint32_t size = 0;
    std::size_t extras = 0;
  };
  struct Extras {
    std::vector<Spelling> spellings;
    Values values;
  };

  Record& add(Record::Kind kind, std::uint64_t line, std::size_t puzzle) {
    Record& record = records.emplace_back();
    record.line = line;
    record.puzzle = static_cast<std::uint32_t>(puzzle);
    record.kind = kind;
    if (!record.gets_answer()) ++notes_;
    return record;
  }
  const Extras& extras(const Record& record) const { return extras_[kept_[record.source].extras]; }
  Extras& new_extras(Record& record);

  /// Copying this is faster than the string instruction that GCC clears a new grid with.
  Grid blank_{};
  std::size_t notes_ = 0;
  std::vector<Grid> solutions_;
  std::vector<std::string> reasons_;
  text::Buffer texts_;
  /// The first element of each of these is empty, and stands for "none".
  std::vector<Kept> kept_{1};
  std::vector<Extras> extras_{1};
};

}  // namespace sudoku::input
