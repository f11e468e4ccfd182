// This format writes the user's records as they came. Values are added in each record's own way: as
// columns, as keys, or as fields after tabs.
#include "input/containers/table.hpp"
#include "output/grids.hpp"
#include "output/replacing.hpp"
#include "output/writer.hpp"
#include "text/escape.hpp"
#include "text/words.hpp"

namespace sudoku::output {
namespace {

using input::Form;
using input::Source;

/// The spacing of a JSON object or array, as far as its first member shows. New members imitate it.
struct Spacing {
  std::string_view after_comma;
  std::string_view after_colon;
  /// The position after the container's last member, before any trailing comma.
  std::size_t end;

  explicit Spacing(std::string_view json)
      : end(json.find_last_not_of(" \t\r\n,", json.size() - 2) + 1) {
    const std::string_view indent = json.substr(1, json.find_first_not_of(" \t\r\n", 1) - 1);
    const std::size_t mark = json[0] == '{' ? json.find("\":") + 1 : json.find(',');
    after_colon = mark != json.npos && json[mark + 1] == ' ' ? " " : "";
    after_comma = text::has(indent, '\n') ? indent : after_colon;
  }
};

bool looks_like_object(std::string_view line) {
  line = text::trim(line);
  return line.starts_with('{') && line.ends_with('}') &&
         text::has("\"}", text::trim(line.substr(1))[0]);
}

void write_with_line_feeds(std::string_view rows, text::Buffer& out) {
  char previous = 0;
  for (const char byte : rows) {
    if (byte != '\n' || previous != '\r') out << (byte == '\r' ? '\n' : byte);
    previous = byte;
  }
  out << '\n';
}

class RecordsWriter final : public Writer {
 public:
  explicit RecordsWriter(const WriterSetup& setup) : Writer(setup) {
    for (const std::string& name : outline().names) keys_.push_back(text::json_string(name) + ':');
  }

  void write(const Origin& origin, const Answer& answer, Page& page) const override {
    Source source = origin.source;
    if (answer.rewritten_record != nullptr) source.text = *answer.rewritten_record;
    if (source.form.is_header) return write_row(source, {added_names()}, page.start_line());
    const NewValues fresh{answer.values, style().blank, !answer.puzzle.exists()};
    // With --lines, an object that has no grid comes as a mere line.
    if (source.form.shape == Form::Shape::kLine && !answer.puzzle.exists() &&
        looks_like_object(source.text))
      source.form.shape = Form::Shape::kObject;
    switch (source.form.shape) {
      case Form::Shape::kEmbedded: return;
      case Form::Shape::kLine: return write_row(source, fresh, page.start_line());
      case Form::Shape::kRows:
        if (!answer.values.empty()) return write_puzzle_line(answer, page.start_line());
        if (answer.puzzle.exists()) return write_with_line_feeds(source.text, page.start_block());
        return void(page.start_line() << source.text << '\n');
      case Form::Shape::kLost: return write_puzzle_line(answer, page.start_line());
      default: break;
    }
    if (!source.form.is_in_document) {
      text::Buffer& out = page.start_line();
      write_json_record(source, fresh, out);
      return void(out << text_of(source.form.line_end));
    }
    // The first item of a list has no comma before it, but a second copy of that item needs one.
    if (origin.is_repeated && !text::has(source.lead, ',')) page.continue_document(",");
    write_json_record(source, fresh, page.continue_document(source.lead));
  }

  void write_header(const Source& header, Page& page) const override {
    Source row = header;
    row.form.is_header = true;
    const std::vector<Value> names = added_names();
    text::Buffer& out = page.start_line();
    write_row(row, {names}, out << header.lead);
    if (names.empty() || !is_framed(header)) return;
    // Markdown wants a rule under the header.
    const auto columns = static_cast<std::size_t>(std::ranges::count(header.text, '|')) - 1;
    const std::size_t added = row.form.replaced == nullptr
                                  ? names.size()
                                  : not_written(names, replace_columns(row, {names})).size();
    for (std::size_t i = 0; i < columns + added; ++i) out << "| --- ";
    out << '|' << text_of(header.form.line_end);
  }

  void write_surroundings(std::string_view text, Page& page) const override {
    page.continue_document(text);
  }

 private:
  std::vector<Value> added_names() const {
    std::vector<Value> names;
    for (const std::string& name : outline().names) names.emplace_back(Text(name));
    return names;
  }

  static bool is_framed(const Source& row) {
    return row.form.delimiter == '|' && row.text.starts_with('|') && row.text.ends_with('|');
  }

  static std::vector<Value> not_written(std::span<const Value> values, const Replaced& replaced) {
    std::vector<Value> rest;
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (!replaced.is_written[i]) rest.push_back(values[i]);
    }
    return rest;
  }

  void write_row(const Source& row, const NewValues& fresh, text::Buffer& out) const {
    if (row.form.replaced == nullptr) return append_columns(row, fresh.values, out);
    const Replaced replaced = replace_columns(row, fresh);
    append_columns({row.form, row.lead, replaced.text}, not_written(fresh.values, replaced), out);
  }

  void append_columns(const Source& row, std::span<const Value> values, text::Buffer& out) const {
    const Form& form = row.form;
    const bool has_frame = is_framed(row);
    // The new values go under their names, so a short row is filled up, and the extra columns of a
    // long row come after them.
    std::size_t end = row.text.size();
    std::size_t missing = 0;
    if (form.columns > 0 && !values.empty()) {
      const std::vector<input::Column> columns = input::split_row(row.text, form.delimiter).columns;
      missing = form.columns - std::min<std::size_t>(columns.size(), form.columns);
      if (columns.size() > form.columns && !has_frame) {
        const auto extra = columns[form.columns].text.data() - row.text.data();
        end = row.text.rfind(form.delimiter, static_cast<std::size_t>(extra) - 1);
      }
    }
    out << row.text.substr(0, end);
    for (; missing > 0; --missing) out << form.delimiter;
    for (const Value& value : values) {
      out << (has_frame ? ' ' : form.delimiter);
      write_column(value, style().blank, form.delimiter, form.quotes_all, out);
      if (has_frame) out << " |";
    }
    out << row.text.substr(end) << text_of(form.line_end);
  }

  void write_puzzle_line(const Answer& answer, text::Buffer& out) const {
    write_line(answer.puzzle, style().blank, out);
    if (!answer.puzzle.exists()) out << status_name(Status::kInvalid);
    for (const Value& value : answer.values) write_plain(value, style().blank, out << '\t');
    out << '\n';
  }

  void write_json_record(const Source& source, const NewValues& fresh, text::Buffer& out) const {
    const std::span<const Value> values = fresh.values;
    const std::string_view json = source.text;
    if (values.empty()) return void(out << json);
    if (source.form.shape == Form::Shape::kValue) {
      // A bare grid has no room for more, so it becomes an object.
      out << R"({"puzzle":)" << json;
      for (std::size_t i = 0; i < values.size(); ++i) {
        write_json(values[i], style().blank, out << ',' << keys_[i]);
      }
      return void(out << '}');
    }
    const bool is_object = source.form.shape == Form::Shape::kObject;
    if (!is_object || !outline().replaces_fields)
      return append_members(json, is_object, values, {}, out);
    const Replaced replaced = replace_members(json, outline().names, fresh);
    append_members(replaced.text, true, values, replaced.is_written, out);
  }

  /// Adds values to an object or an array. It leaves out those that `is_written` marks, which may
  /// be empty.
  void append_members(std::string_view json, bool is_object, std::span<const Value> values,
                      const std::vector<bool>& is_written, text::Buffer& out) const {
    // A record on a line of its own may be followed by a comma. One that was cut short gains
    // nothing.
    const std::string_view whole = json.substr(0, json.find_last_not_of(" \t,") + 1);
    if (!whole.ends_with(is_object ? '}' : ']')) return void(out << json);
    const Spacing spacing(whole);
    out << json.substr(0, spacing.end);
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (!is_written.empty() && is_written[i]) continue;
      if (i > 0 || spacing.end > 1) out << ',' << spacing.after_comma;
      if (is_object) out << keys_[i] << spacing.after_colon;
      write_json(values[i], style().blank, out);
    }
    out << json.substr(spacing.end);
  }

  std::vector<std::string> keys_;
};

}  // namespace

std::unique_ptr<Writer> make_records_writer(const WriterSetup& setup) {
  return std::make_unique<RecordsWriter>(setup);
}

}  // namespace sudoku::output
