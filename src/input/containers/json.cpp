// JSON is cut at its brackets: into values, and a long list of records into its items.
#include "input/containers/container.hpp"
#include "input/records/records.hpp"
#include "input/tree/tree.hpp"
#include "text/escape.hpp"

namespace sudoku::input {
namespace {

/// How a cut is to be parsed. An excerpt of a long list is made whole by an opening and a closing.
struct JsonCut {
  std::string opening;
  std::string closing;
  Form form;
  /// Whether the text is one line of JSON Lines, so that a fault in it does not end the input.
  bool is_one_line = false;

  /// Adds the records, and returns the opening for the next excerpt. If the list that is cut turns
  /// out to lie inside one record, it adds nothing and returns nullopt.
  std::optional<std::string> operator()(Piece text, const Recorder& recorder) const {
    const std::string whole =
        opening.empty() && closing.empty() ? "" : opening + std::string(text.text) + closing;
    Tree tree(Tree::Syntax::kJson,
              whole.empty() ? text : Piece{whole, {}, text.offset - opening.size()}, text);
    std::string next;
    if (std::optional<Fault> fault = parse_json(tree).fault) {
      recorder.reject(std::move(*fault),
                      whole.empty() ? Frame{form, text} : Frame{{.is_in_document = true}});
      if (!is_one_line) recorder.end_input();
      return next;
    }
    for (const Field& field : tree.fields) {
      if (field.span.end <= text.span().end) continue;
      if (next.ends_with('{')) next += text::json_string(field.name) + ':';
      next += field.kind == Field::Kind::kList ? '[' : '{';
    }
    constexpr std::size_t kLongestOpening = 1 << 10;
    if (next.size() > kLongestOpening || !add_records(tree, recorder, form)) return std::nullopt;
    return next + '0';
  }
};

class Json final : public Container {
 public:
  explicit Json(Intake& intake) : intake_(&intake) {}

  bool step() override {
    const std::string_view text = window_.rest(kLongestDocument).text;
    if (text.empty() && open_.empty()) return false;
    if (stage_ == Stage::kBetweenValues) {
      if (const std::size_t spaces = text.find_first_not_of(" \t\r\n"); spaces > 0) {
        intake_->recorder().pad(text.substr(0, spaces));
        window_.pass(spaces);
        return true;
      }
      stage_ = text::has("[{", text[0]) ? Stage::kInValue : Stage::kToLineEnd;
    }
    if (stage_ == Stage::kInValue && scan(text)) return cut_item();
    if (stage_ == Stage::kAfterValue) {
      size_ = std::min(text.find_first_not_of(" \t", size_), text.size());
      if (size_ < text.size() && !text::has("[{\r\n", text[size_])) stage_ = Stage::kToLineEnd;
    }
    if (stage_ == Stage::kToLineEnd) size_ = find_any<'\r', '\n'>(text, size_);
    if (size_ == kLongestDocument) {
      intake_->recorder().reject(
          {window_.rest().where,
           "the JSON value is longer than 256 MiB; write a list of records, or JSON Lines"});
      intake_->recorder().end_input();
      return false;
    }
    return (stage_ != Stage::kInValue || window_.is_final) && cut_value();
  }

  ContainerKind kind() const override { return ContainerKind::kJson; }
  std::optional<std::uint64_t> state() const override {
    if (size_ > 0 || (!open_.empty() && !is_streaming())) return std::nullopt;
    return open_.empty() ? std::uint64_t{has_lines_} : open_.back().begin + 2;
  }

 private:
  /// `kToLineEnd` is for a value that is broken or has stray text after it. The rest of its line is
  /// cut with it, and the parser then names the fault.
  enum class Stage : std::uint8_t { kBetweenValues, kInValue, kAfterValue, kToLineEnd };
  /// An object or a list that has not been closed.
  struct Level {
    Offset begin;
    bool is_list;
  };

  bool is_streaming() const { return streamed_list_ == open_.back().begin; }

  /// Goes on through a value. Returns true at the end of an item where a list may be cut.
  bool scan(std::string_view text) {
    while (stage_ == Stage::kInValue) {
      size_ = is_in_string_ ? find_any<'"', '\\', '\r', '\n'>(text, size_)
                            : find_any<'"', '{', '}', '[', ']', '\r', '\n'>(text, size_);
      if (size_ == text.size()) return false;
      const char symbol = text[size_];
      if (text::is_line_end(symbol)) {
        if (!pass_line_end(text)) return false;
      } else if (symbol == '\\') {
        if (size_ + 1 == text.size()) return false;
        size_ += text::is_line_end(text[size_ + 1]) ? 1U : 2U;
      } else if (++size_; pass_mark(symbol) && may_cut(symbol)) {
        return true;
      }
    }
    return false;
  }

  /// Returns whether the quote or bracket ends an item of a list.
  bool pass_mark(char symbol) {
    if (symbol == '{' || symbol == '[') {
      open_.push_back({window_.at() + size_ - 1, symbol == '['});
      if (open_.size() > Tree::kDeepest) stage_ = Stage::kToLineEnd;
      return false;
    }
    symbol == '"' ? void(is_in_string_ = !is_in_string_) : open_.pop_back();
    if (open_.empty()) stage_ = Stage::kAfterValue;
    return !is_in_string_ && !open_.empty() && open_.back().is_list;
  }

  /// A line of JSON Lines that was cut short must not swallow the next. Returns false if it takes
  /// more text to tell that from the first line of a longer value.
  bool pass_line_end(std::string_view text) {
    bool is_cut = is_in_string_;
    if (!is_cut && !has_many_lines_) {
      const char last = text::trim(text.substr(0, size_)).back();
      const std::string_view next = text::trim(text.substr(size_, 3), "\r\n");
      is_cut = has_lines_ && !text::has("{[,:", last);
      if (!is_cut && next.empty() && text.size() < size_ + 3) return false;
      const bool may_take_object =
          has_lines_ ? size_ == 1 : text::has("[:", last) || open_.back().is_list;
      is_cut |= next.starts_with('{') && !may_take_object;
    }
    has_many_lines_ |= !is_cut;
    stage_ = is_cut ? Stage::kToLineEnd : stage_;
    size_ += is_cut ? 0 : 1;
    return true;
  }

  /// Returns whether to try to cut a list after an item. A list is cut once it is long, but one at
  /// the top of the input already after its first object. Bare grids under a key may line up with
  /// another list, which a command that drops records must see whole.
  bool may_cut(char symbol) const {
    const std::size_t size = std::min<Offset>(size_, window_.at() + size_ - open_.back().begin);
    const bool is_due =
        open_.size() == 1 && is_first_value_
            ? symbol == '}' || size >= 16 << 10
            : size >= 1 << 20 && (symbol == '}' || !intake_->options->drops_records);
    return is_streaming() || (is_due && size_ >= next_trial_);
  }

  bool cut_item() {
    JsonCut cut{opening_};
    for (const Level& level : open_) cut.closing.insert(0, level.is_list ? "]" : "}");
    if (is_streaming()) {
      intake_->submit(window_.rest(size_), std::move(cut));
    } else if (auto next = cut(window_.rest(size_), {*intake_->options, *intake_->batch})) {
      opening_ = std::move(*next);
      streamed_list_ = open_.back().begin;
      has_many_lines_ = true;
    } else {
      // Each trial that fails doubles the wait for the next, which keeps the time linear.
      next_trial_ = 2 * size_;
      return true;
    }
    window_.pass(std::exchange(size_, 0));
    next_trial_ = 0;
    return true;
  }

  bool cut_value() {
    if (stage_ == Stage::kInValue) size_ = window_.rest().text.size();
    const std::optional<std::string_view> ending = window_.ending_after(size_);
    if (!ending) return false;
    const std::size_t size = size_ + ending->size();
    // The fault of a value that has no end is shown on its last line, and not below it.
    intake_->submit(window_.rest(window_.rest(size_).text.find_last_not_of(" \t\r\n") + 1),
                    JsonCut{std::exchange(opening_, {}),
                            {},
                            {.shape = Form::Shape::kValue, .line_end = kind_of(*ending)},
                            !has_many_lines_});
    window_.pass(size);
    has_lines_ |= !has_many_lines_;
    stage_ = Stage::kBetweenValues;
    open_.clear();
    size_ = next_trial_ = 0;
    is_in_string_ = has_many_lines_ = is_first_value_ = false;
    return true;
  }

  Intake* intake_;
  Window& window_ = *intake_->window;
  /// Whether an earlier value was on one line, as in JSON Lines.
  bool has_lines_ = false;
  bool is_first_value_ = true;

  /// The remaining members are about the current value. Positions count from that of the window.
  Stage stage_ = Stage::kBetweenValues;
  std::size_t size_ = 0;
  std::vector<Level> open_;
  bool is_in_string_ = false;
  bool has_many_lines_ = false;
  std::size_t next_trial_ = 0;
  /// Where the list starts that is being cut into items, and what stands for the text before them.
  std::optional<Offset> streamed_list_;
  std::string opening_;
};

}  // namespace

std::unique_ptr<Container> read_json(Intake& intake) { return std::make_unique<Json>(intake); }

}  // namespace sudoku::input
