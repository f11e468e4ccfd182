#include "input/records/xml_records.hpp"

#include <utility>

#include "input/grids/recogniser.hpp"

namespace sudoku::input {
namespace {

constexpr std::string_view kSpace = " \t\r\n";

/// Of a path, only the last name counts here.
bool is_named(const Names::Asked& asked, std::string_view name) {
  return is_same_name(asked.parts.back(), name) || is_same_name(asked.name, name);
}

}  // namespace

Names::Meaning XmlRecords::meaning_of(std::string_view name) const {
  return sink_->names.meaning(role_named(name),
                              [&](const Names::Asked& asked) { return is_named(asked, name); });
}

/// For an attribute, or an element with its text.
void XmlRecords::note_field(std::string_view name, std::string_view text, Element& owner) {
  for (Names::Asked& asked : sink_->names.asked()) {
    sink_->names.note_seen(name);
    if (!is_named(asked, name)) continue;
    asked.is_found = true;
    if (asked.role != Role::kUnknown) continue;
    owner.values.resize(sink_->wishes->value_fields.size());
    owner.values[asked.value] = trim(text, kSpace);
  }
}

Fields XmlRecords::grids_in(std::string_view name, Piece value, bool may_be_meant) const {
  const auto [role, is_asked, is_passed_over] = meaning_of(name);
  if (is_passed_over) return {};
  const bool is_puzzle =
      (role == Role::kPuzzle || name == "data") && std::ranges::all_of(value.text, is_cell_symbol);
  const bool is_solution = !is_asked && is_meant_as_solution(role, name, value.text);
  Fields grids = grids_in_value(value, may_be_meant && (is_puzzle || is_solution), true);
  const bool keeps_scraps = is_puzzle || role == Role::kSolution;
  std::erase_if(grids, [&](const Field& grid) {
    return !grid.is_surely_a_grid && grid.blanks == 0 && !keeps_scraps;
  });
  if (is_asked && role == Role::kSolution && grids.empty()) {
    grids.push_back(sink_->names.missing_solution(value.where.line, true));
  }
  for (Field& grid : grids) {
    grid.is_regular = false;  // entities and the parser's state rule out a stencil
    grid.cells.clear();
    grid.role = grids.size() == 1 ? role : Role::kUnknown;
    grid.asked_as = is_asked ? role : Role::kUnknown;
    grid.name = name;
  }
  if (role != Role::kSolution) return grids;
  Fields named;
  add_named(named, std::move(grids), role, name);
  return named;
}

Frame XmlRecords::frame_at(std::uint64_t line) {
  // The first of a line has the tags that are around all of them before it.
  const bool is_in_line = std::exchange(last_record_line_, line) == line ||
                          (elements_.size() > 2 && elements_[1].where.line == line);
  return {.container = Record::Container::kXml, .lead_line = is_in_line ? line : 0};
}

Progress XmlRecords::take() {
  Window& window = sink_->window;
  if (!parser_) {
    // Elements that share a line may be a puzzle and its solution.
    const std::optional<std::string_view> line = window.line_from(window.at);
    if (!line) return Progress::kNeedsText;
    if (!trim(*line).starts_with('<')) {
      flush();
      return Progress::kEnded;
    }
    parser_.emplace(window, listener());
  }
  const XmlParser::Stop stop = parser_->parse();
  if (stop == XmlParser::Stop::kNeedsText) return Progress::kNeedsText;
  if (stop == XmlParser::Stop::kEnded) parser_.reset();
  if (stop == XmlParser::Stop::kEnded || stop == XmlParser::Stop::kPaused) return Progress::kMoved;
  flush();
  return stop == XmlParser::Stop::kNotXml ? Progress::kRefused : Progress::kGaveUp;
}

void XmlRecords::open(std::string_view name, const std::vector<XmlParser::Attribute>& attributes,
                      Location where) {
  elements_.back().has_children = true;
  Element element{.name = std::string(name), .where = where};
  for (const auto& [key, value] : attributes) {
    for (Field& grid : grids_in(key, {value, {where.line}}, true))
      element.fields.push_back(std::move(grid));
    note_field(key, value, element);
    if (key == "value" && value.size() == 1) element.text = value;
  }
  elements_.push_back(std::move(element));
}

void XmlRecords::text(std::string_view text, Location where) {
  Element& element = elements_.back();
  if (element.text.empty()) {
    const std::size_t indent = std::min(text.find_first_not_of(kSpace), text.size());
    text.remove_prefix(indent);
    element.text_where = {where.line, where.column + static_cast<std::uint32_t>(indent)};
  }
  element.text += text;
  // Text may be a whole bank. It is read at the end of each line that could hold a grid.
  const bool ends_long_line =
      text == "\n" && element.text.size() > kCells &&
      element.text.find('\n', element.text.size() - kCells - 1) + 1 == element.text.size();
  const bool ends_block = element.text.size() > kLongestLine / 16 && element.text.ends_with("\n\n");
  if ((ends_long_line && role_of(element.name) != Role::kSolution &&
       element.text.find('\n') + 1 == element.text.size()) ||
      ends_block || element.text.size() > kLongestLine) {
    hold(grids_in(element.name, {std::exchange(element.text, {}), element.text_where}, false));
  }
}

/// Gives grids to the innermost element. When its first name comes again, a new record has begun.
void XmlRecords::hold(Fields grids) {
  Element& element = elements_.back();
  if (grids.empty()) return;
  if (!element.fields.empty() &&
      (element.fields[0].name == grids[0].name || element.fields.size() > 8))
    flush();
  for (Field& grid : grids) {
    if (&grid != grids.data() && grid.line != element.fields.back().line &&
        grid.role != Role::kSolution)
      flush();
    element.fields.push_back(std::move(grid));
  }
}

/// Makes records of what the open elements hold, in order.
void XmlRecords::flush() {
  for (Element& element : elements_) {
    const Fields fields = std::exchange(element.fields, {});
    if (fields.empty()) continue;
    if (element.fault) {
      sink_->reject(*std::exchange(element.fault, std::nullopt), frame_at(fields[0].line));
    } else {
      sink_->add_one_or_each(fields, frame_at(fields[0].line), std::exchange(element.values, {}));
    }
    for (Element* above = elements_.data(); above <= &element; ++above) above->has_given = true;
  }
}

/// The text of a row or a cell goes to the parent, and any other is read for grids.
void XmlRecords::read_text() {
  Element& element = elements_.back();
  Element& parent = elements_[elements_.size() - 2];
  const std::string_view text = trim(element.text, kSpace);
  if (text.empty()) return;
  if (text.size() < kCells / 2 && element.fields.empty() &&
      is_among(element.name, "row r line tr cell c td")) {
    if (parent.text.empty()) parent.text_where = element.where;
    (parent.text += text) += text.size() == 1 ? ' ' : '\n';
    return;
  }
  const bool may_be_meant = element.fields.empty() && !element.has_children;
  hold(grids_in(element.name, {text, element.text_where}, may_be_meant));
}

void XmlRecords::close(bool is_empty) {
  Element& element = elements_.back();
  Element& parent = elements_[elements_.size() - 2];
  // A lone grid may have its partner in the next element. But straight under the root, a tag such
  // as <game data="..."/> is a whole record.
  const Role role = role_of(element.name);
  const bool is_lone =
      element.fields.empty() ||
      (element.fields.size() == 1 && !element.has_children && (role == Role::kPuzzle || !is_empty));
  const bool is_whole_tag = is_empty && elements_.size() <= 3;
  read_text();
  const bool is_part =
      !element.has_given && (role == Role::kSolution || (is_lone && !is_whole_tag));
  if (!element.fields.empty() && !is_part) {
    flush();
    parent.record_name = element.name;
  } else if (element.fields.empty() && !element.has_given && element.name == parent.record_name) {
    flush();
    sink_->reject(element.fault.value_or(Fault{{element.where.line}, "the element has no puzzle"}),
                  frame_at(element.where.line));
    element.fault.reset();
  }
  Element closed = std::move(element);
  elements_.pop_back();
  for (Field& grid : closed.fields) {
    if (role != Role::kUnknown && (grid.role == Role::kUnknown || role == Role::kSolution) &&
        grid.role != Role::kAside && closed.fields.size() == 1)
      grid.role = role;
    grid.name = closed.name;
    if (closed.fault) grid.content = *closed.fault;
  }
  if (closed.fault && closed.fields.empty()) sink_->warn(std::move(*closed.fault));
  hold(std::move(closed.fields));
  merge_values(closed.values, elements_.back().values);
  note_field(closed.name, closed.text, elements_.back());
}

void XmlRecords::damage(Fault fault, std::string_view skipped) {
  Element& element = elements_.back();
  const bool is_tag = skipped.starts_with('<') && !skipped.starts_with("</");
  const bool is_record =
      is_tag && !element.record_name.empty() && skipped.substr(1).starts_with(element.record_name);
  if (skipped.empty() ? !fault.reason.starts_with("not valid")
                      : is_tag && (is_record || count_cells(skipped) > kCells / 2)) {
    // A damaged solution spoils the puzzle before it. Any other tag is a record of its own.
    const bool is_solution =
        is_tag && role_of(skipped.substr(0, skipped.find(' '))) == Role::kSolution;
    if (is_solution && !element.fields.empty()) {
      element.fault = std::move(fault);
      return;
    }
    flush();
    const Frame frame = frame_at(fault.where.line);
    sink_->reject(std::move(fault), frame);
    element.record_name.clear();
  } else if (elements_.size() > 1) {
    if (!skipped.starts_with('<')) element.text += skipped;
    // In a list of records, the damage lies between them.
    if (element.has_given && !skipped.empty()) return sink_->warn(std::move(fault));
    if (!element.fault) element.fault = std::move(fault);
  }
}

}  // namespace sudoku::input
