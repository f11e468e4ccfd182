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
  Reader(const Wishes& wishes, std::string& announced, bool uses_stencils = true);

  /// If `more_is_ready`, records near the end may be left for the next call.
  void read(std::string_view text, Batch& batch, bool more_is_ready = false);
  /// Whether the rest of the input would be read in vain. `finish` says why.
  bool has_refused() const { return refusal_.has_value(); }
  /// Ends the input. Returns what was wrong with it as a whole, such as text without a record.
  std::optional<std::string> finish(Batch& batch);

  /// The shape of the latest records, with which another thread can read ahead. It may be null.
  std::shared_ptr<const Stencil> stencil() const {
    return sink_.wishes->by_lines || refusal_ ? nullptr : stencil_;
  }
  /// Goes on as if this reader had taken that much of `text`, if it would have. Returns the number
  /// of the line that the text starts on.
  std::optional<std::uint64_t> adopt(const Stencil& stencil, std::string_view text,
                                     Stencil::Taken taken);

 private:
  /// Between two records, all that bears on how the next is read.
  using Rest = std::variant<TextRecords::State, Offset>;

  void read_piece(std::string_view text, bool more_is_ready);
  void read_line_alone(std::string_view line);
  bool is_worth_a_look(std::string_view fresh, bool more_is_ready) const;
  void run(bool more_is_ready);
  bool step();
  Progress start_line();
  void start_json();
  void start_xml();
  void end_document() { sink_.keeper.end_document(sink_.window.at, *sink_.batch); }
  Progress follow_document(Progress progress);
  std::optional<Rest> rest() const;
  bool fits_stencil() const {
    return stencil_ && rest() == stencil_rest_ && (json_ || !sink_.keeper.holds_from());
  }
  void pass(Stencil::Taken taken);
  void start_period();
  void learn();
  void let_go();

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
  /// How much was left unread by the last look, for want of the rest of its line or token.
  std::size_t too_little_ = 0;

  bool uses_stencils_;
  std::shared_ptr<const Stencil> stencil_;
  Rest stencil_rest_;
  /// Where the last record ended, and how things stood then.
  Offset period_begin_ = 0;
  std::optional<Rest> period_rest_;
  std::uint64_t records_before_period_ = 0;
  bool period_has_notes_ = false;
};

}  // namespace sudoku::input
