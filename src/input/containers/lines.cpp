// With `--lines`, each line is read as an input of its own, but a header holds for those after it.
#include "input/containers/container.hpp"
#include "text/format.hpp"

namespace sudoku::input {
namespace {

class Lines final : public Container {
 public:
  explicit Lines(Intake& intake)
      : outer_(&intake), inner_{intake.options, intake.written, &window_} {}

  bool step() override {
    Window& window = *outer_->window;
    const std::optional<Piece> line = window.line();
    if (!line || window.rest().text.empty()) return false;
    if (line->text.size() > kLongestLine) {
      outer_->recorder().reject({{line->where.line}, "the line is longer than 1 MiB"});
      window.skip_line();
      return true;
    }
    const std::optional<std::string_view> ending = window.ending_after(line->text.size());
    if (!ending) return false;
    Batch& batch = *outer_->batch;
    const std::size_t first = batch.records.size();
    const std::uint64_t answers_before = batch.count_answers();
    read(window.rest(line->text.size() + ending->size()));
    const std::uint64_t found = batch.count_answers() - answers_before;
    Frame frame{{.shape = Form::Shape::kLine}, *line};
    for (const Record& record : batch.take_records(first)) {
      const Source source = batch.source(record);
      if (record.kind == Record::Kind::kHeader) {
        frame.form = source.form;
        frame.slots.assign(source.slots.begin(), source.slots.end());
      }
      const bool is_kept = record.kind == Record::Kind::kWarning ||
                           (found == 1 && record.kind != Record::Kind::kEnd);
      if (is_kept) batch.put_back(record);
    }
    if (found != 1) {
      if (outer_->sample != nullptr) outer_->sample->record.reset();
      const Fault fault{
          {line->where.line},
          found == 0 ? "no grid on this line" : text::say("{} records on this line", found)};
      outer_->recorder().reject(fault, frame).supplied =
          found == 0 ? Record::Supplied::kNoGrid : Record::Supplied::kNothing;
    }
    window.pass(line->text.size() + ending->size());
    return true;
  }

  std::optional<std::uint64_t> state() const override { return table_ ? table_->state() : 0; }

 private:
  void read(Piece line) {
    window_.restart(line);
    inner_.batch = outer_->batch;
    inner_.sample = outer_->sample;
    std::unique_ptr<Container> container = table_ ? std::move(table_) : Chooser().choose(inner_);
    while (container->step()) continue;
    container->finish();
    if (container->has_header()) table_ = std::move(container);
  }

  Intake* outer_;
  Window window_;
  Intake inner_;
  std::unique_ptr<Container> table_;
};

}  // namespace

std::unique_ptr<Container> read_lines(Intake& intake) { return std::make_unique<Lines>(intake); }

}  // namespace sudoku::input
