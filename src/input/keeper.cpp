#include "input/keeper.hpp"

#include <utility>

#include "input/records/pairing.hpp"

namespace sudoku::input {

Frame Keeper::prepare(Frame frame, Batch& batch) {
  const Offset start = frame.form.is_in_document ? frame.lead : frame.source.begin;
  const bool is_at_hand = frame.source.size() > 0 && frame.source.size() <= kLongestToken &&
                          start >= unwritten_.value_or(window_->begin());
  if (!is_at_hand || keep_ == Keep::kNothing || (frame.form.is_in_document && !unwritten_)) {
    frame.source = {};
    frame.form = {.shape = unwritten_ ? Form::Shape::kEmbedded : Form::Shape::kLost};
  } else if (frame.form.is_in_document) {
    release(start, batch);
    pass(frame.source.end);
  } else {
    frame.form.line_end = line_end(frame.source);
    if (!unwritten_) return frame;
    release_lines(start, batch);
    const std::string_view ending = text_of(frame.form.line_end);
    const bool has_ending = window_->from(frame.source.end).starts_with(ending);
    unwritten_ = frame.source.end + (has_ending ? ending.size() : 0);
  }
  return frame;
}

Source Keeper::source_of(const Frame& frame) const {
  if (frame.source.size() == 0) return {.form = frame.form};
  const Offset lead = frame.form.is_in_document ? frame.lead : frame.source.begin;
  return {frame.form, (*window_)[{lead, frame.source.begin}], (*window_)[frame.source]};
}

std::vector<Spelling> Keeper::spellings_of(std::span<const Field> fields, const Field& puzzle,
                                           const Frame& frame) {
  std::vector<Spelling> spellings;
  const auto is_inside = [&](Span cell) {
    return cell.begin >= frame.source.begin && cell.end <= frame.source.end && cell.end > 0;
  };
  for (const Field& field : fields) {
    // A damaged grid gets no cell positions. The writer then refuses the record, rather than leave
    // that grid unchanged.
    if (!field.is_good_part()) continue;
    const auto* marks = std::get_if<CandidateGrid>(&field.content);
    Spelling blank{.cells = marks != nullptr ? *marks : candidates_of(field.digits),
                   .is_json_number = field.is_json_number};
    if (field.digits == puzzle.digits) blank.part = Spelling::Part::kPuzzle;
    if (is_mask_of(field, puzzle)) {
      const bool marks_givens = (field.digits[0] == kBlank) == (puzzle.digits[0] == kBlank);
      blank.part = marks_givens ? Spelling::Part::kMaskOfGivens : Spelling::Part::kMaskOfBlanks;
    }
    const std::size_t size = marks != nullptr ? kCells * kSide : kCells;
    if (field.cells.size() < size || !field.is_replaceable ||
        !std::ranges::all_of(field.cells, is_inside)) {
      spellings.push_back(blank);
      continue;
    }
    // A solution that is repeated is one field, with the cells of all its copies.
    for (std::size_t i = 0; i < field.cells.size(); ++i) {
      if (i % size == 0) spellings.push_back(blank);
      spellings.back().places.push_back(
          {static_cast<std::uint32_t>(field.cells[i].begin - frame.source.begin),
           static_cast<std::uint32_t>(field.cells[i].end - frame.source.begin)});
    }
  }
  return spellings;
}

LineEnd Keeper::line_end(Span line) {
  if (!keeps_documents()) return LineEnd::kLf;
  const std::string_view next = window_->from(line.end).substr(0, 2);
  if (next.starts_with('\n')) last_line_end_ = LineEnd::kLf;
  if (next.starts_with('\r')) {
    // A line feed may be yet to come, and then the previous line shows what to expect.
    const bool is_alone = next.size() == 2 ? next[1] != '\n' : window_->before(line.begin) == '\r';
    last_line_end_ = is_alone ? LineEnd::kCr : LineEnd::kCrLf;
  }
  return last_line_end_;
}

void Keeper::begin_document(Offset begin) {
  if (keeps_documents() && !unwritten_) unwritten_ = begin;
}

void Keeper::release(Offset end, Batch& batch) {
  if (!unwritten_ || end <= *unwritten_) return;
  batch.add_note(Record::Kind::kSurroundings, {.text = (*window_)[{*unwritten_, end}]});
  unwritten_ = end;
  owes_line_end_ = true;
}

void Keeper::pass(Offset end) {
  if (unwritten_) unwritten_ = end;
  owes_line_end_ = false;
}

void Keeper::release_lines(Offset end, Batch& batch) {
  const bool owes_line_end = std::exchange(owes_line_end_, false);
  if (end < *unwritten_) return;
  const std::string_view rest = (*window_)[{*unwritten_, end}];
  const std::string_view content = rest.substr(0, rest.find_last_not_of(" \t\r\n") + 1);
  if (content.empty() && !owes_line_end) return;
  const std::string_view ending = text_of(line_end(window_->span_of(content)));
  batch.add_note(Record::Kind::kSurroundings, {.text = std::string(content).append(ending)});
}

void Keeper::end_document(Offset end, Batch& batch) {
  if (unwritten_) release_lines(end, batch);
  unwritten_.reset();
}

}  // namespace sudoku::input
