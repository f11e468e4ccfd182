// The formats `html` and `svg` write no text for an answer, but a figure. `figure.hpp` says why.
#include "output/pictures/explanation_html.hpp"
#include "output/writer.hpp"

namespace sudoku::output {
namespace {

class FigureWriter final : public Writer {
 public:
  using Writer::Writer;

  void write(const Origin& origin, const Answer& answer, Page& page) const override {
    if (subject() == Outline::Subject::kExplanation) {
      const std::string place = outline().names_places ? name_of(file(), origin.place) : "";
      page.figures.emplace_back(explanation_as_html(answer, place));
    } else {
      page.figures.emplace_back(figure_of(answer));
    }
  }

 private:
  GridFigure figure_of(const Answer& answer) const {
    GridFigure figure{.shows_marks = answer.puzzle.marks != nullptr};
    if (answer.failure != nullptr) figure.remark = status_name(answer.status());
    if (!answer.puzzle.exists()) {
      figure.reason = answer.failure->reason();
      return figure;
    }
    figure.puzzle =
        figure.shows_marks ? *answer.puzzle.marks : candidates_of(*answer.puzzle.givens);
    if (answer.solution != nullptr && subject() == Outline::Subject::kSolution)
      figure.filled = *answer.solution;
    return figure;
  }
};

}  // namespace

std::unique_ptr<Writer> make_figures_writer(const WriterSetup& setup) {
  return std::make_unique<FigureWriter>(setup);
}

}  // namespace sudoku::output
