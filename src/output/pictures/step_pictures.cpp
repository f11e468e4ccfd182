#include "output/pictures/step_pictures.hpp"

#include "output/pictures/grid_picture.hpp"
#include "output/proof_notation.hpp"
#include "text/format.hpp"

namespace sudoku::output {
namespace {

using logic::Step;
using Mark = GridPicture::Mark;

bool is_a_single(const Step& step) {
  const logic::Reason& reason = step.argument.reason;
  return std::holds_alternative<logic::LastCell>(reason) ||
         std::holds_alternative<logic::HiddenSingle>(reason) ||
         std::holds_alternative<logic::NakedSingle>(reason);
}

/// The grid as a person has it on paper between two steps.
class GridSoFar {
 public:
  GridSoFar(const CandidateGrid& start, Cells givens)
      : position_(start), digits_(givens_of(start)), givens_(givens) {}

  void apply(const logic::Effect& effect) {
    effect.apply_to(position_);
    for (logic::DigitIndex digit = 0; digit < kSide; ++digit) {
      for (const Cell cell : effect.placed[digit]) digits_[cell] = static_cast<Digit>(digit + 1);
    }
  }

  GridPicture with_digits() const { return labelled({digits_only(digits_), givens_}); }
  GridPicture with_candidates() const {
    CandidateGrid cells = candidates_of(digits_);
    for (const Cell cell : position_.open()) cells[cell] = position_.candidates(cell);
    GridPicture picture(cells, givens_);
    picture.keep_open(position_.open());
    return labelled(std::move(picture));
  }

 private:
  static GridPicture labelled(GridPicture picture) {
    picture.label_lines();
    return picture;
  }

  logic::Position position_;
  Grid digits_;
  Cells givens_;
};

void mark_all(const logic::CandidateSet& candidates, Mark mark, GridPicture& picture) {
  for (logic::DigitIndex digit = 0; digit < kSide; ++digit) {
    for (const Cell cell : candidates[digit]) picture.mark(logic::candidate_at(cell, digit), mark);
  }
}

void draw_chain(const logic::Chain& chain, const logic::Proof& proof, GridPicture& picture) {
  for (std::size_t i = 0; i < chain.size(); ++i) {
    const logic::Statement statement = chain[i].statement;
    picture.mark(statement.candidate, statement.is_on ? Mark::kOn : Mark::kOff);
    if (proof.is_static() && i > 0) picture.link(chain[i - 1].statement.candidate, statement);
    for (const std::size_t parent : chain[i].parents)
      picture.link(chain[parent].statement.candidate, statement);
  }
  if (proof.kind == logic::Proof::Kind::kCycle)
    picture.link(chain.back().statement.candidate, chain.front().statement);
}

std::vector<CaptionedPicture> pictures_of(const Step& step, std::size_t number,
                                          const GridSoFar& grid) {
  const logic::Proof* proof = step.proof();
  const bool has_one_picture = proof == nullptr || proof->is_static();
  std::vector<GridPicture> pictures(has_one_picture ? 1 : proof->branches.size(),
                                    grid.with_candidates());
  if (proof == nullptr) pictures[0].highlight(logic::cells_of(step.argument.reason));
  for (std::size_t i = 0; proof != nullptr && i < proof->branches.size(); ++i) {
    GridPicture& picture = pictures[has_one_picture ? 0 : i];
    picture.highlight(Cells::of(logic::cell_of(proof->branches[i].front().statement.candidate)));
    draw_chain(proof->branches[i], *proof, picture);
  }

  std::vector<CaptionedPicture> drawn;
  for (GridPicture& picture : pictures) {
    mark_all(step.effect.removed, Mark::kRemoved, picture);
    mark_all(step.effect.placed, Mark::kPlaced, picture);
    const std::string name = text::say("Step {}", number);
    const std::string caption =
        pictures.size() == 1
            ? ""
            : text::say("{}, if {}", name, in_words(proof->branches[drawn.size()][0].statement));
    drawn.push_back({picture.svg(name), caption});
  }
  return drawn;
}

/// Draws the grid after a run of singles, with the number of its step beside each new digit.
std::string picture_after(const Scene& singles, const GridSoFar& grid) {
  GridPicture picture = grid.with_digits();
  std::size_t number = singles.first_number;
  for (const Step& step : singles.steps) {
    const Cells placed = *std::ranges::find_if(step.effect.placed, &Cells::any);
    picture.highlight(placed);
    picture.number(placed.first(), number++);
  }
  return picture.svg(text::say("Steps {} to {}", singles.first_number, number - 1));
}

}  // namespace

std::vector<Scene> scenes_of(const CandidateGrid& start, Cells givens,
                             std::span<const Step> steps) {
  std::vector<Scene> scenes;
  GridSoFar grid(start, givens);
  for (std::size_t number = 1; !steps.empty();) {
    const auto singles =
        static_cast<std::size_t>(std::ranges::find_if_not(steps, is_a_single) - steps.begin());
    const bool is_run = singles > 1;
    Scene scene{number, steps.first(is_run ? singles : 1)};
    if (!is_run) scene.pictures = pictures_of(steps[0], number, grid);
    for (const Step& step : scene.steps) grid.apply(step.effect);
    if (is_run) scene.pictures = {{picture_after(scene, grid), ""}};
    number += scene.steps.size();
    steps = steps.subspan(scene.steps.size());
    scenes.push_back(std::move(scene));
  }
  return scenes;
}

}  // namespace sudoku::output
