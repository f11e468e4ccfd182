// A workflow command of GitHub Actions for each failure.
#include "output/writer.hpp"
#include "text/escape.hpp"
#include "text/format.hpp"

namespace sudoku::output {
namespace {

class GithubWriter final : public Writer {
 public:
  using Writer::Writer;

  void write(const Origin& origin, const Answer& answer, Page& page) const override {
    if (answer.status == Status::kOk) return;
    const Place& place = origin.place;
    const std::string_view word = word_for(answer.status);
    const std::string column = place.column == 0 ? "" : text::say(",col={}", place.column);
    const std::string message = text::say("{}: {}", word, about(place, answer.reason));
    page.start_line() << text::say("::error file={},line={}{},title={}::{}\n",
                                   text::github_property(file()), place.line, column, word,
                                   text::github_message(message));
  }

  bool shows_reasons() const override { return true; }
};

}  // namespace

std::unique_ptr<Writer> make_github_writer(const Brief& brief) {
  return std::make_unique<GithubWriter>(brief);
}

}  // namespace sudoku::output
