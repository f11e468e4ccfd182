#pragma once

#include <utility>

#include "input/grids/line.hpp"
#include "input/records/field_path.hpp"
#include "input/sink.hpp"

namespace sudoku::input {

/// The value of a column, a JSON member, an XML attribute or an element's text.
struct Value {
  Piece piece;
  /// For a JSON string with escapes, its text as it is written. Its line ends are not the file's.
  std::string_view escaped;
  bool is_json_number = false;
  /// Whether the container has a reason of its own to expect a puzzle here, such as a header.
  bool is_puzzle_expected = false;
  /// How the value may vary from record to record, if a stencil can skip it.
  std::optional<Stretch> stretch;
  Frame item{};
};

/// A record that is still being read, or a part of one. A container supplies the values and their
/// meanings. The draft decides which of them are grids, and what each grid is for, in the same way
/// for tables, JSON and XML.
class RecordDraft {
 public:
  RecordDraft(Sink& sink, std::uint64_t first_line, const Frame& record_frame = {})
      : frame(record_frame), line(first_line), sink_(&sink) {}

  Frame frame;
  std::uint64_t line;
  Fields fields;
  /// A syntax error, or too many grids. Either makes the whole record invalid.
  std::optional<Fault> fault;
  /// Whether one of the values is a word such as `puzzle`, as in a row of column names.
  bool holds_column_names = false;

  /// Looks for grids in a value, and returns whether it kept any.
  bool offer(const Meaning& meaning, const Value& value);
  /// Takes grids that the container has put together itself, as from an array of cells.
  void offer(const Meaning& meaning, Fields grids, const Frame& item);
  /// Notes that a place where a solution could be has none.
  void offer_no_grid(const Meaning& meaning, std::uint64_t value_line);
  /// Keeps text that the command needs. Of a JSON list or object, each value comes separately.
  void keep_text(const Meaning::RatingFilter& wanted, std::string_view text,
                 std::string_view key = {});
  /// Makes `--keep-fields` refuse the record. It is for data about the cells, such as 81 flags,
  /// that would be false once the grids are replaced.
  void forbid_rewriting();
  /// Takes over all that a part of the record has, such as a nested object.
  void absorb(RecordDraft& part);

  bool has(Role role) const { return std::ranges::count(fields, role, &Field::role) > 0; }
  bool has_puzzle() const { return std::ranges::any_of(fields, is_puzzle_like); }
  /// Whether the draft has a grid, or a field that is meant as one. An id does not count.
  bool has_grid() const;
  /// Whether the draft has grids, but only such as could be the solution of a puzzle elsewhere.
  bool has_only_solutions() const;

  /// Takes out all that the draft has, and leaves it empty.
  RecordDraft take() { return std::exchange(*this, {*sink_, line}); }
  /// Hands the draft to the sink as one record, and leaves it empty.
  void finish();
  /// Takes out the grids as one draft, or as a draft each if they are separate puzzles.
  std::vector<RecordDraft> split();
  /// Empties a draft that is no record. Any grid in it becomes a doubt.
  void discard();

 private:
  struct KeptText {
    std::string text;
    Match match;
  };

  bool is_passed_over(const Meaning& meaning) const;
  void add(Field field, bool has_room);

  Sink* sink_;
  std::vector<std::optional<KeptText>> texts_;
};

}  // namespace sudoku::input
