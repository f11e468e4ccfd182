// A table is rows as RFC 4180 has them, under a header that names their columns.
#include "input/containers/container.hpp"
#include "input/containers/header.hpp"
#include "input/grids/recogniser.hpp"
#include "input/grids/words.hpp"
#include "input/records/records.hpp"

namespace sudoku::input {
namespace {

void parse_row(Piece row, const Header* header, Form form, const Recorder& recorder) {
  const auto [columns, stray] = split_row(row.text, form.delimiter);
  const auto reject = [&](Fault fault) { recorder.reject(std::move(fault), {form, row}); };
  if (!stray.empty()) {
    return reject({row.where.after({row.text.data(), stray.data()}),
                   "text follows a closing quote; a quote inside quotes must be doubled"});
  }
  if (header != nullptr && columns.size() != header->names.size()) {
    return reject({{row.where.line},
                   say("{}, but the header has {}", text::counted(columns.size(), "column"),
                       header->names.size())});
  }
  Tree tree(Tree::Syntax::kTable, row, row);
  tree.add(Field::Kind::kObject, {}, {}, row.span());
  for (std::size_t i = 0, last_cell = 0; i < columns.size(); ++i) {
    const std::string_view name = header != nullptr ? header->names[i] : std::string_view();
    const Span span = row.span_of(columns[i]);
    if (header != nullptr && std::ranges::binary_search(header->first_cells, i)) {
      tree.add(Field::Kind::kList, name, {}, span);
      last_cell = i + kLastCell;
    }
    tree.add(Field::Kind::kText, tree.depth() > 1 ? "" : name, value_of(columns[i]), span);
    if (tree.depth() > 1 && i == last_cell) tree.close(span.end);
  }
  tree.close(row.span().end);
  add_records(tree, recorder, form);
}

class Table final : public Container {
 public:
  Table(Intake& intake, Offset start, char delimiter)
      : intake_(&intake), form_{.shape = Form::Shape::kLine, .delimiter = delimiter} {
    lead_ = window_.has_byte_order_mark() ? kByteOrderMark : "";
    lead_ += window_[{window_.at(), start}];
    window_.pass(start - window_.at());
  }

  bool step() override {
    const std::string_view text = window_.rest(kLongestRow).text;
    const bool is_whole = scanner_.scan(text, form_.delimiter);
    if (text.empty() || (!is_whole && !window_.is_final && text.size() < kLongestRow)) return false;
    if (scanner_.is_in_quotes || scanner_.size == kLongestRow) return give_up(text);
    const std::optional<std::string_view> ending = window_.ending_after(scanner_.size);
    if (!ending) return false;
    form_.line_end = kind_of(*ending, form_.line_end);
    if (!take(window_.rest(scanner_.size))) return false;
    window_.pass(std::exchange(scanner_, {}).size + ending->size());
    return true;
  }

  ContainerKind kind() const override { return ContainerKind::kTable; }
  std::optional<std::uint64_t> state() const override {
    return stage_ == Stage::kRows && scanner_.size == 0
               ? std::optional(4 * header_line_ + static_cast<std::uint64_t>(form_.line_end))
               : std::nullopt;
  }
  bool has_header() const override { return header_ != nullptr; }

 private:
  enum class Stage : std::uint8_t { kStart, kUnderHeader, kRows };

  bool give_up(std::string_view text) {
    const Location quote = window_.rest().where.after(
        text.substr(0, std::max<std::size_t>(scanner_.after_quote, 1) - 1));
    intake_->recorder().reject(
        {quote, text.size() < kLongestRow
                    ? "this quote is never closed"
                    : "the row is longer than 16 MiB, or has a quote that is never closed"});
    intake_->recorder().end_input();
    window_.pass(std::exchange(scanner_, {}).size);
    return false;
  }

  /// Returns false if it needs more text to tell what the row is.
  bool take(Piece row) {
    if (stage_ == Stage::kStart && is_first_header(row.text)) {
      take_header(row);
      return true;
    }
    // The titles above a table are written with its header, and this table has none.
    if (header_ == nullptr) intake_->recorder().pad(std::exchange(lead_, {}));
    if (header_ != nullptr && row.text == header_text_) {
      stage_ = Stage::kUnderHeader;
      is_announced_ = options_.keeps_padding;
      if (is_announced_) announce(Form::Shape::kHeader, row.text);
      return true;
    }
    if (is_blank_row(row.text, form_.delimiter, stage_ == Stage::kUnderHeader)) {
      if (!is_announced_ || !has_any(row.text, "-=")) return pass_over(row);
      announce(Form::Shape::kRule, row.text);
      return true;
    }
    if (!could_hold_grid(row.text)) {
      if (is_comment(row.text) && !options_.declares_table() && !has_columns(row.text))
        return pass_over(row);
      // In Markdown, a line without bars is prose around the table.
      if (form_.is_framed && !row.text.starts_with('|') && !why_invalid(row.text))
        return pass_over(row);
      const HeaderGuess guess =
          guess_header({row.text, window_.rest().text.substr(row.text.size()), window_.is_final},
                       options_.delimiter, options_, true);
      if (guess.needs_text) return false;
      if (guess.delimiter) {
        form_.delimiter = *guess.delimiter;
        take_header(row);
        return true;
      }
    }
    if (std::exchange(stage_, Stage::kRows) == Stage::kUnderHeader) settle_row_names(row.text);
    intake_->submit(row, [header = header_, form = form_](Piece text, const Recorder& recorder) {
      parse_row(text, header.get(), form, recorder);
    });
    return true;
  }

  /// Takes a row that is no record, such as a comment. It returns true, as `take` must for that
  /// row.
  bool pass_over(Piece row) const {
    if (!options_.keeps_padding) return true;
    intake_->recorder().pad(row.text);
    // An empty row such as `,,` must stay as wide as the header.
    const std::size_t added = options_.new_fields.size() - replaced_.size();
    if (has_columns(row.text)) intake_->recorder().pad(std::string(added, form_.delimiter));
    intake_->recorder().pad(text_of(form_.line_end));
    return true;
  }

  /// A first row such as `1,TODO` is no header, but a record that has lost its puzzle.
  bool is_first_header(std::string_view row) const {
    const Header header(row, form_.delimiter, options_);
    return !header.first_cells.empty() ||
           (!has_grid(row) &&
            (!is_numeral(header.names[0]) || header.puzzle_column || options_.from));
  }

  bool has_columns(std::string_view row) const {
    return header_ != nullptr && header_->names.size() > 1 &&
           split_row(row, form_.delimiter).written.size() == header_->names.size();
  }

  /// R starts each row with a name that has no column in the header.
  void settle_row_names(std::string_view row) {
    const std::vector<std::string_view> columns = split_row(row, form_.delimiter).written;
    const std::optional<std::size_t> puzzle = header_->puzzle_column;
    if (columns.size() == header_->names.size() + 1 && puzzle && !has_grid(columns[*puzzle]) &&
        has_grid(columns[*puzzle + 1])) {
      header_ = std::make_shared<Header>(form_.delimiter + header_text_, form_.delimiter, options_);
    }
  }

  void take_header(Piece row) {
    header_ = std::make_shared<Header>(row.text, form_.delimiter, options_);
    header_text_ = row.text;
    header_line_ = row.where.line;
    stage_ = Stage::kUnderHeader;
    const auto is_quoted = [](std::string_view column) { return column.starts_with('"'); };
    form_.quotes_all = std::ranges::all_of(split_row(row.text, form_.delimiter).written, is_quoted);
    form_.is_framed =
        form_.delimiter == '|' && row.text.starts_with('|') && row.text.ends_with('|');
    if (header_->names.size() == 1 && !options_.delimiter && has_any(row.text, kDelimiters) &&
        !form_.quotes_all) {
      throw Refusal(
          "the header has only one column; if another character parts its columns, give it with "
          "--delimiter");
    }
    for (const std::string_view name : options_.asked_names()) {
      if (is_numeral(name) || has_name(name) || options_.names_are_optional) continue;
      Names names;
      for (const std::string& each : header_->names) names.note(each);
      throw Refusal(no_such_field(name, names));
    }
    replaced_.clear();
    for (std::uint32_t i = 0; i < options_.new_fields.size(); ++i) {
      if (!has_name(options_.new_fields[i].name)) continue;
      if (!options_.replaces_fields) throw name_is_taken(options_.new_fields[i]);
      replaced_.push_back({{}, i});
    }
    std::string& written = intake_->written->header;
    is_announced_ = options_.keep != Keep::kNothing &&
                    (written != row.text || options_.by_lines || options_.keeps_padding);
    if (is_announced_)
      announce(Form::Shape::kHeader, row.text, written.empty() ? std::string_view(lead_) : "");
    written = row.text;
  }

  bool has_name(std::string_view name) const {
    return std::ranges::any_of(header_->names, [&](std::string_view each) {
      return text::is_same_in_any_case(each, name);
    });
  }

  void announce(Form::Shape shape, std::string_view text, std::string_view lead = {}) const {
    Form form = form_;
    form.shape = shape;
    intake_->batch->add_note(Record::Kind::kHeader, {form, lead, text, replaced_});
  }

  Intake* intake_;
  Window& window_ = *intake_->window;
  const ReadOptions& options_ = *intake_->options;
  Form form_;
  RowScanner scanner_;
  Stage stage_ = Stage::kStart;
  /// The byte-order mark and the titles above the first header.
  std::string lead_;
  /// The rows in a backlog share the header. It is null if the table has none.
  std::shared_ptr<const Header> header_;
  std::string header_text_;
  std::uint64_t header_line_ = 0;
  /// Whether the header has been written back, and which new fields it has already.
  bool is_announced_ = false;
  std::vector<Slot> replaced_;
};

}  // namespace

std::unique_ptr<Container> read_table(Intake& intake, Offset start, char delimiter) {
  return std::make_unique<Table>(intake, start, delimiter);
}

}  // namespace sudoku::input
