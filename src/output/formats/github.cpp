// The format `github` has a workflow command of GitHub Actions for each failure.
#include "output/writer.hpp"
#include "text/escape.hpp"
#include "text/format.hpp"

namespace sudoku::output {
namespace {

using text::say;

class GithubWriter final : public Writer {
 public:
  using Writer::Writer;

  void write(const Origin& origin, const Answer& answer, Page& page) const override {
    if (answer.failure == nullptr) return;
    const std::string_view status = status_name(answer.status());
    annotate(Severity::kError, origin.place, status,
             say("{}: {}", status, with_record_number(origin.place, answer.failure->reason())),
             page);
  }

  void write_problem(Severity severity, const Place& place, std::string_view text,
                     Page& page) const override {
    annotate(severity, place, "sudoku", text, page);
  }

  bool shows_reasons() const override { return true; }

 private:
  /// GitHub's log shows only an annotation's text, so the text repeats the place.
  void annotate(Severity severity, const Place& place, std::string_view title,
                std::string_view text, Page& page) const {
    constexpr auto kCommands = std::to_array<std::string_view>({"notice", "warning", "error"});
    text::Buffer& out = page.start_line()
                        << "::" << kCommands[static_cast<std::size_t>(severity)] << ' ';
    if (!file().empty()) out << say("file={},", text::github_property(file()));
    if (place.line != 0) out << say("line={},", place.line);
    if (place.column != 0) out << say("col={},", place.column);
    const std::string where = file().empty() ? "" : name_of(file(), place) + ": ";
    out << say("title={}::{}\n", title, text::github_message(where + std::string(text)));
  }
};

}  // namespace

std::unique_ptr<Writer> make_github_writer(const WriterSetup& setup) {
  return std::make_unique<GithubWriter>(setup);
}

}  // namespace sudoku::output
