// What the reader produces.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/symbols.hpp"
#include "input/source.hpp"
#include "text/buffer.hpp"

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
    /// These notes get no answer. They are here to keep their place among the others.
    kHeader,
    /// The text of a document between its records.
    kSurroundings,
    kWarning,
  };
  enum class Supplied : std::uint8_t { kNothing, kSolution, kDamagedSolution, kNoGrid };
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
  /// As in minified JSON, where the line does not say which record is meant.
  bool shares_line = false;

  bool is_puzzle() const { return kind == Kind::kGivens || kind == Kind::kPencilMarks; }
  bool gets_answer() const { return is_puzzle() || kind == Kind::kInvalid; }
};

/// Records in input order. Their puzzles lie side by side, as the engine wants them.
class Batch {
 public:
  std::vector<Record> records;
  std::vector<Grid> givens;
  std::vector<Candidates> pencil_marks;

  void clear();
  /// Takes out records that are all of `kGivens`.
  void drop_first(std::size_t count);
  /// Takes out all but the first records. Their grids stay, unused.
  void keep_first(std::size_t count);
  /// The records that get an answer.
  std::uint64_t count_answers() const { return records.size() - notes_; }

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

  Candidates candidates(const Record& record) const;
  /// For pencil marks, the cells with one candidate.
  Grid grid(const Record& record) const;
  const Grid& solution(const Record& record) const { return solutions_[record.detail]; }
  /// Of an invalid record, a warning, or a solution that is damaged or missing.
  const std::string& reason(const Record& record) const { return reasons_[record.detail]; }
  /// These three are empty unless they were wished for.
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
  /// The first of each is empty, and stands for none.
  std::vector<Kept> kept_{1};
  std::vector<Extras> extras_{1};
};

}  // namespace sudoku::input
