#pragma once

#include "input/line_splitter.hpp"
#include "input/records/json_records.hpp"
#include "input/records/text_records.hpp"
#include "input/records/xml_records.hpp"

namespace sudoku::input {

/// Turns the UTF-8 text of one input into records, whatever its layout. The container is chosen at
/// the start, and again after each record or document. The records do not depend on how the text is
/// divided.
class Reader {
 public:
  /// `announced` is the last header that went into a batch, from this input or an earlier one.
  Reader(const ReadOptions& options, std::string& announced, bool uses_stencils = true);

  /// If `more_is_ready`, records near the end may be left for the next call.
  void read(std::string_view text, Batch& batch, bool more_is_ready = false);
  /// Whether the rest of the input would be read in vain. `finish` says why.
  bool has_refused() const { return refusal_.has_value(); }
  /// Ends the input, and returns what was wrong with it as a whole, such as text without a record.
  /// If the input `is_cut` by a failure to read it, the record at the cut is left out.
  std::optional<std::string> finish(Batch& batch, bool is_cut = false);

  /// The shape of the latest records, with which another thread can read ahead. It may be null.
  std::shared_ptr<const Stencil> stencil() const {
    return sink_.options->by_lines || refusal_ ? nullptr : sink_.stencils.stencil();
  }
  /// Accepts the records that another thread has taken from the start of `text`, if this reader
  /// would have taken the same. Returns the number of the line on which the text starts.
  std::optional<std::uint64_t> adopt(const Stencil& stencil, std::string_view text,
                                     Stencil::Taken taken);

 private:
  /// All that bears on how the next record is read: the state of the lines, or which JSON list.
  using State = std::variant<TextRecords::State, Offset>;

  void read_piece(std::string_view text, bool more_is_ready);
  void read_line_alone(std::string_view line);
  bool is_worth_a_look(std::string_view fresh, bool more_is_ready) const;
  void run(bool more_is_ready);
  bool step();
  Progress start_line();
  Progress take_text(std::string_view line, std::string_view content);
  void start_json();
  void start_xml();
  void end_document() { sink_.keeper.end_document(sink_.window.at, *sink_.batch); }
  Progress follow_document(Progress progress);
  std::optional<State> state() const;
  bool fits_stencil() const {
    return sink_.stencils.stencil() && state() == stencil_state_ &&
           (json_ || !sink_.keeper.holds_from());
  }
  void pass(Stencil::Taken taken);
  void start_period();
  void learn();
  void release_text();

  Sink sink_;
  TextRecords text_;
  std::optional<JsonRecords> json_;
  Siblings json_lines_;
  std::optional<XmlRecords> xml_;
  /// What the rest of the current line is.
  enum class LineState : std::uint8_t { kNew, kAfterDocument, kPlain, kSkipped };
  LineState line_ = LineState::kNew;
  LineSplitter lines_;
  bool has_text_ = false;
  bool has_warned_of_xml_ = false;
  std::optional<std::string> refusal_;
  bool is_cut_ = false;
  /// The size of the unfinished line or token at which the last attempt to read stopped.
  std::size_t unfinished_size_ = 0;

  bool uses_stencils_;
  /// The state in which the stencil applies, and that at the start of the current period.
  State stencil_state_;
  std::optional<State> period_state_;
  std::uint64_t records_before_period_ = 0;
};

}  // namespace sudoku::input
