#include "cli/answers.hpp"

#include "cli/terminal.hpp"
#include "text/format.hpp"

namespace sudoku::cli {
namespace {

void write_line(PuzzleView puzzle, text::Buffer& out) {
  if (puzzle.givens != nullptr) text::write_line(*puzzle.givens, out);
  if (puzzle.marks != nullptr) text::write_line(*puzzle.marks, out);
}

}  // namespace

PuzzleView PuzzleView::of(const input::Batch& batch, const input::Record& record) {
  if (record.kind == input::Record::Kind::kGivens) return {.givens = &batch.givens[record.puzzle]};
  if (record.kind == input::Record::Kind::kPencilMarks) {
    return {.marks = &batch.pencil_marks[record.puzzle]};
  }
  return {};
}

std::string PuzzleView::text() const {
  text::Buffer line;
  write_line(*this, line);
  return std::string(line.view());
}

Answers::Answers(Run& run, std::uint64_t page, const input::Batch& batch, std::string_view file)
    : run_(&run),
      index_(page),
      page_(&run.output().open(page)),
      batch_(&batch),
      file_(file),
      format_(run.settings().format) {}

void Answers::close() {
  run_->output().close(index_);
  run_->console().add(tally_);
}

Format Answers::layout_for(const input::Record& record) const {
  if (format_ != Format::kAuto) return format_;
  return record.came_as_rows ? Format::kGrid : Format::kLine;
}

template <class Cells>
void Answers::draw(const input::Record& record, const Cells& cells, const Grid& givens) {
  const Format layout = layout_for(record);
  text::Buffer& out = start(layout != Format::kLine);
  if (layout == Format::kGrid) {
    text::write_rows(cells, out);
  } else if (layout == Format::kBox) {
    text::Emphasis emphasis;
    for (Cell cell = 0; cell < kCells; ++cell) {
      emphasis.bold[cell] = has_color() && givens[cell] != kBlank;
    }
    for (const std::string& line : text::draw_box(cells, emphasis)) out << line << '\n';
  } else {
    text::write_line(cells, out);
    out << '\n';
  }
}

void Answers::write_solution(const input::Record& record, const Grid& solution) {
  if (is_table(format_)) return row(record, PuzzleView::of(*batch_, record), &solution, "solved");
  draw(record, solution, batch_->grid(record));
}

void Answers::puzzle(const input::Record& record, PuzzleView puzzle, const Grid* solution) {
  if (is_table(format_)) return row(record, puzzle, solution, word_for(Status::kOk));
  if (puzzle.givens != nullptr) return draw(record, *puzzle.givens, *puzzle.givens);
  draw(record, *puzzle.marks, givens_of(*puzzle.marks));
}

void Answers::failure(const input::Record& record, const Failure& failure) {
  ++tally_[failure.status];
  remark(record, failure.reason);
  const std::string_view word = word_for(failure.status);
  if (is_table(format_)) {
    return row(record, PuzzleView::of(*batch_, record), nullptr, word, failure.reason);
  }
  start(layout_for(record) != Format::kLine) << word << '\n';
}

void Answers::plain_failure(const input::Record& record, const Failure& failure) {
  if (format_ == Format::kJson) return this->failure(record, failure);
  ++tally_[failure.status];
  remark(record, failure.reason);
  text::Buffer& out = start(false);
  if (format_ == Format::kCsv) {
    out << PuzzleView::of(*batch_, record).text() << std::string(run_->csv_columns() - 1, ',');
  }
  out << word_for(failure.status) << '\n';
}

void Answers::row(const input::Record& record, PuzzleView puzzle, const Grid* solution,
                  std::string_view status, std::string_view reason) {
  text::Buffer& out = start(false);
  if (format_ == Format::kCsv) {
    write_line(puzzle, out);
    out << ',';
    write_line({.givens = solution}, out);
    out << ',' << status << '\n';
    return;
  }
  text::JsonObject json = json_for(record, puzzle, status);
  if (solution != nullptr) json.raw("solution", '"' + PuzzleView{.givens = solution}.text() + '"');
  if (!reason.empty()) json.string("reason", reason);
  out << json.text() << '\n';
}

text::JsonObject Answers::json_for(const input::Record& record, PuzzleView puzzle,
                                   std::string_view status) const {
  text::JsonObject json;
  if (!file_.empty()) json.string("file", file_).number("line", record.line);
  if (record.column != 0) json.number("column", record.column);
  const std::string line = puzzle.text();
  return json.string("status", status).raw("puzzle", line.empty() ? "null" : '"' + line + '"');
}

std::string Answers::place_of(const input::Record& record) const {
  return record.column == 0 ? text::say("{}:{}", file_, record.line)
                            : text::say("{}:{}:{}", file_, record.line, record.column);
}

void Answers::remark(const input::Record& record, std::string_view reason) {
  if (!run_->settings().quiet) {
    page_->messages << message_line(text::say("{}: {}", place_of(record), reason));
  }
}

void Answers::input_error(std::string_view reason) {
  ++tally_.input_errors;
  page_->messages << message_line(text::say("{}: {}", file_, reason));
}

void Answers::flush_if_long() {
  constexpr std::size_t kLongPage = 1 << 20;
  if (page_->answers.size() < kLongPage) return;
  run_->output().flush(index_);
  run_->console().show_progress();
}

}  // namespace sudoku::cli
