#include "input/records/text_records.hpp"

#include <utility>

#include "input/grids/one_line.hpp"
#include "input/grids/words.hpp"
#include "sudoku/kinds.hpp"

namespace sudoku::input {
namespace {

/// The statuses that our own commands may write in place of a grid.
constexpr std::array kStatuses{Status::kInvalid, Status::kUnsolvable, Status::kMultiple,
                               Status::kWrongSolution, Status::kSymmetry};

/// Whether a line with a full grid also has an empty first column, or the start of its puzzle.
bool has_lost_its_puzzle(const Line& line, const Grid& solution) {
  const auto fits = [](char symbol, Digit digit) {
    return is_blank_symbol(symbol) || digit_of(symbol) == digit;
  };
  return has(",;", trim(line.plain())[0]) ||
         std::ranges::any_of(line.words(), [&](std::string_view word) {
           return word.size() > 4 && word.size() < kCells &&
                  std::ranges::any_of(word, is_blank_symbol) &&
                  std::ranges::any_of(word, is_given_symbol) &&
                  std::equal(word.begin(), word.end(), solution.begin(), fits);
         });
}

/// The delimiter that stands right beside the line's first grid, or else a tab.
char delimiter_of(std::string_view line, Offset begin, const Field& field) {
  if (field.cells.size() < kCells)
    return has(line, ',') || has(line, ';') ? likely_delimiter(line) : '\t';
  const bool is_run = field.cells[0].end == field.cells[1].begin;
  const std::string_view after =
      trim(line.substr((is_run ? field.cells.back() : field.cells[0]).end - begin), "\"");
  const std::string_view before = trim(line.substr(0, field.cells[0].begin - begin), "\"");
  if (!after.empty()) return has(",;", after[0]) && (is_run || before.empty()) ? after[0] : '\t';
  return !before.empty() && has(",;", before.back()) ? before.back() : '\t';
}

bool is_one_word(const Field& field) { return field.written_size() == kCells; }

bool is_alphanumeric(std::string_view word) {
  return std::ranges::all_of(word,
                             [](char symbol) { return is_digit(symbol) || is_letter(symbol); });
}

}  // namespace

Progress TextRecords::take(std::string_view source) {
  Window& window = sink_->window;
  const Line line({source, window.locate(window.at), window.at});
  recogniser_.wants_frames = sink_->options->keep != Keep::kNothing;
  recogniser_.follows_record = sink_->records > 0;
  if (const std::string_view word = trim(source);
      std::ranges::count(kStatuses, word, status_name) > 0 ||
      (is_null(word) && sink_->records > 0 && !holds_from())) {
    // An earlier command in the pipe wrote this for a lost puzzle, and the output must go on lining
    // up.
    interrupt(true);
    sink_->reject_as_empty({{line.number()}, say("the word '{}' in place of a puzzle", word)},
                           Frame::of_line(line.span()));
  } else if (const std::optional<Progress> progress = table_.take(line)) {
    return *progress;
  } else {
    doubt_comment(line);
    vary_title(line, recogniser_.take(line));
    hand_in(&line);
  }
  window.end_line(line.span().end);
  return Progress::kMoved;
}

void TextRecords::interrupt(bool record_follows) {
  recogniser_.follows_record = sink_->records > 0;
  recogniser_.interrupt(record_follows);
  hand_in(nullptr);
}

void TextRecords::finish() {
  interrupt(false);
  verify_count();
}

std::optional<TextRecords::State> TextRecords::state() const {
  if (holds_from() || !table_.state()) return std::nullopt;
  return State{*table_.state(),
               shape_,
               recogniser_.follows_grid(),
               numbers_are_titles_,
               colons_lead_to_counts_,
               count_ ? count_->line : 0};
}

/// A grid in a comment has been put aside on purpose, unless the `#` belongs to an id such as
/// `#12`.
void TextRecords::doubt_comment(const Line& line) {
  const std::string_view text = trim(line.plain());
  if (text.size() > kCells && text[0] == '#' && is_digit(text[1]) &&
      line.words()[0].size() < kSide && !grids_in_line(line, text).empty() &&
      !headers().has_names())
    sink_->doubt({{line.number()}, "this line has a grid, but is skipped as a comment"});
}

/// Makes records of the grids that the recogniser has found. Those on `line` are one record.
void TextRecords::hand_in(const Line* line) {
  if (recogniser_.heading) take_count(*std::exchange(recogniser_.heading, std::nullopt));
  Fields on_line;
  for (Field& field : recogniser_.found) {
    if (line != nullptr && field.text.begin == line->span().begin && !field.came_as_rows) {
      on_line.push_back(std::move(field));
    } else {
      table_.settle_header(!field.came_as_rows);
      Frame frame = Frame::of_line(field.text);
      if (field.came_as_rows) frame.form.shape = Form::Shape::kRows;
      sink_->add({&field, 1}, frame);
    }
  }
  recogniser_.found.clear();
  if (!on_line.empty()) add_line(*line, std::move(on_line));
}

void TextRecords::add_line(const Line& line, Fields fields) {
  table_.settle_header(true);
  const std::string_view text = trim(line.plain());
  if (text.find(':') == kCells && text.size() > kCells + 1 && fields[0].is_intact()) {
    // In a file of `puzzle:count`, a count of 712 deletes no candidate.
    colons_lead_to_counts_ |= std::holds_alternative<Grid>(fields[0].content);
    if (colons_lead_to_counts_) fields[0].content = fields[0].digits;
  }
  const bool has_scraps = fields.size() == 1 && text.size() > kCells;
  const bool has_two_columns =
      text.size() > kCells + 1 && text.find(',') == kCells && text.rfind(',') == kCells;
  if (has_scraps && fields[0].is_full() &&
      (shape_ != Shape::kPuzzleAlone || has_lost_its_puzzle(line, fields[0].digits))) {
    fields[0].role = Role::kSolution;
  } else if (has_scraps && has_two_columns && shape_ == Shape::kTwoColumns) {
    fields.push_back(read_as_grid(line, text.substr(kCells + 1)));
    fields.back().role = Role::kSolution;
  }
  vary_margins(line, fields);
  const char delimiter = delimiter_of(sink_->window[line.span()], line.span().begin, fields[0]);
  const auto is_beside = [&](const Field& grid) {
    return is_one_word(grid) && (sink_->window.before(grid.cells[0].begin) == delimiter ||
                                 sink_->window.from(grid.cells.back().end).starts_with(delimiter));
  };
  table_.note_plain_row(is_beside(fields[0]) ? delimiter : '\0');
  Frame frame = Frame::of_line(line.span(), sink_->options->delimiter.value_or(delimiter));
  if (const std::optional<Form> form = headers().form_of_row()) frame.form = *form;
  const Record& record = sink_->add(fields, frame);
  if (!record.is_puzzle() || record.supplied == Record::Supplied::kDamagedSolution) return;
  shape_ =
      has_two_columns && text.size() == 2 * kCells + 1 ? Shape::kTwoColumns : Shape::kWithSolution;
  if (record.supplied == Record::Supplied::kNothing) shape_ = Shape::kPuzzleAlone;
}

/// Tells the stencil which words of a title may vary. A title stays a title as long as its first
/// word of prose stays, and the other words are few and short.
void TextRecords::vary_title(const Line& line, Row::Kind kind) {
  const Words words = line.words();
  const std::string_view text = line.plain();
  if (kind == Row::Kind::kNumber && numbers_are_titles_ && !recogniser_.has_rows()) {
    const std::string_view digits = trim(words[0], ".");
    if (digits.size() == words[0].size() || !is_digit(text.back()))
      sink_->stencils.let_vary({line.span_of(digits), Stretch::Kind::kNumber});
  }
  const auto prose = std::ranges::find_if(words, is_prose);
  const bool is_label =
      prose != words.end() && (prose->size() == 3 || prose->data()[prose->size()] == ':');
  if (kind != Row::Kind::kTitle || (prose == words.end() && !text.starts_with("# ")) || is_label ||
      words.size() > 5 || count_cells(text) > 16 || has_any(text, ",;\t|\"<[{") ||
      (text.size() != line.span().size())) {
    return;
  }
  std::size_t varied = 0;
  for (const std::string_view& word : words) {
    const bool is_anchor = prose != words.end() && &word == &*prose;
    if (!is_anchor && word.size() < kSide && is_alphanumeric(word) &&
        words.size() > 1 - std::size_t{text[0] == '#'} && ++varied <= 3) {
      sink_->stencils.let_vary({line.span_of(word), Stretch::Kind::kWord});
    }
  }
}

/// Tells the stencil what may vary beside grids that are one word each: a few words before them,
/// and all that follows them.
void TextRecords::vary_margins(const Line& line, const Fields& fields) {
  const std::string_view text = line.plain();
  if (fields.size() > 2 || !std::ranges::all_of(fields, is_one_word) ||
      text != sink_->window[line.span()] || text.starts_with(':') ||
      (text.find(':') == kCells && !colons_lead_to_counts_) || headers().has_names())
    return;
  const std::size_t end = fields.back().cells.back().end - line.span().begin;
  const Words before = line.words_in(text.substr(0, end));
  if (before.size() > fields.size() + 4) return;
  for (const std::string_view word : before) {
    const bool precedes_comment =
        text.substr(0, end).find_first_of(
            "#/", static_cast<std::size_t>(word.data() - text.data())) != text.npos;
    if (word.size() != kCells && !precedes_comment)
      sink_->stencils.let_vary({line.span_of(word), Stretch::Kind::kMargin});
  }
  const std::size_t tail = std::max(end, text.rfind('"') == text.npos ? 0 : text.rfind('"')) + 1;
  if (tail < text.size() && text.find_first_of("<[{(", tail) == text.npos && !has(text, '"')) {
    sink_->stencils.let_vary({line.span_of(text.substr(tail)), Stretch::Kind::kTail});
  }
}

void TextRecords::take_count(const Row& number) {
  // A number over each single puzzle is its title, and says nothing of how many there are.
  numbers_are_titles_ |= count_ && sink_->records == count_->records_before + 1;
  if (numbers_are_titles_) return count_.reset();
  verify_count();
  count_ = {0, number.line, sink_->records};
  for (const Mark& mark : number.marks) {
    count_->puzzles = mark.blank == '.' ? 0
                                        : 10 * count_->puzzles +
                                              (mark.digits == 0 ? 0 : lowest_digit(mark.digits));
  }
}

void TextRecords::verify_count() const {
  if (!count_ || count_->puzzles == 0) return;
  const std::uint64_t found = sink_->records - count_->records_before;
  if (found == count_->puzzles) return;
  sink_->doubt({{count_->line},
                say("the count header says {}, but there {} {}",
                    text::counted(count_->puzzles, "puzzle"), found == 1 ? "is" : "are", found)});
}

}  // namespace sudoku::input
