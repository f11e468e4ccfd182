#include "cli/run/answers.hpp"

#include <utility>

#include "cli/run/terminal.hpp"
#include "text/format.hpp"

namespace sudoku::cli {

Answers::Answers(Run& run, std::uint64_t page, const input::Batch& batch, std::string_view file,
                 std::uint64_t records_before)
    : run_(&run),
      index_(page),
      page_(&run.output().open(page)),
      batch_(&batch),
      file_(file),
      writer_(run.make_writer(file)),
      records_before_(records_before) {}

void Answers::close() {
  run_->output().close(index_);
  run_->console().add(tally_);
}

void Answers::pass_on(const Record& note) {
  if (note.kind == Record::Kind::kHeader) writer_->write_header(batch_->source(note), *page_);
  if (note.kind == Record::Kind::kSurroundings)
    writer_->write_surroundings(batch_->source(note).text, *page_);
  if (note.kind == Record::Kind::kWarning) warn(place_of(note), batch_->reason(note));
}

void Answers::warn(const output::Place& place, const std::string& text) {
  if (run_->write_warning(*writer_, file_, place, text, *page_)) ++tally_.strict_failures;
}

void Answers::remark_on_failure(const Record& record, const output::Failure& failure) {
  const Plan::Remarks remarks = run_->plan().remarks;
  if (remarks == Plan::Remarks::kInvalid && failure.status() != Status::kInvalid) return;
  if (remarks == Plan::Remarks::kUnlessShown && writer_->shows_reasons()) return;
  if (!run_->settings().quiet)
    page_->messages << message_at(file_, place_of(record), failure.reason());
}

void Answers::input_error(std::string_view reason) {
  ++tally_.input_errors;
  writer_->write_problem(output::Severity::kError, {}, reason, *page_);
  page_->messages << message_line(text::say("{}: {}", file_, reason));
}

void Answers::keep_up() {
  const auto now = std::chrono::steady_clock::now();
  if (now - kept_up_ < std::chrono::milliseconds(20)) return;
  kept_up_ = now;
  run_->output().flush_if_in_turn(index_);
  run_->console().add(std::exchange(tally_, {}));
  run_->console().keep_up();
}

void Answers::flush() {
  run_->output().flush(index_);
  run_->console().keep_up();
}

}  // namespace sudoku::cli
