#include "input/records/xml_records.hpp"

#include <utility>

#include "input/grids/words.hpp"
#include "input/records/vocabulary.hpp"

namespace sudoku::input {
namespace {

constexpr std::string_view kSpace = " \t\r\n";

}  // namespace

void XmlRecords::keep_text(std::string_view text) {
  if (!text.empty()) path_.note_seen();
  for (const Meaning::RatingFilter& wanted : path_.meaning().wanted) {
    if (wanted.is_whole) elements_[wanted.match.anchor].draft.keep_text(wanted, trim(text, kSpace));
  }
}

/// The grids of the current attribute or element. Only a whole value can be a damaged grid by its
/// name alone, and not the text between an element's children.
Fields XmlRecords::grids_in(Piece piece, bool is_whole_value, bool is_puzzle_expected) {
  if (!is_whole_value && !could_hold_grid(piece.text)) return {};
  Meaning meaning = path_.meaning();
  // OpenSudoku has its puzzles in `data`.
  is_puzzle_expected |= meaning.name == "data" && !piece.text.empty() &&
                        std::ranges::all_of(piece.text, is_cell_symbol);
  is_puzzle_expected &= meaning.role == Role::kUnknown && piece.text.size() < kCells;
  if (is_puzzle_expected) meaning.role = Role::kPuzzle;
  RecordDraft draft(*sink_, piece.where.line);
  draft.offer(meaning, {.piece = piece, .is_puzzle_expected = is_puzzle_expected});
  elements_.back().draft.holds_column_names |= draft.holds_column_names;
  std::erase_if(draft.fields, [](const Field& field) {
    return field.role == Role::kUnknown && field.resemblance == Resemblance::kMaybeId;
  });
  // Expat has decoded the text, so the places of the cells are not those in the file.
  for (Field& grid : draft.fields) grid.cells.clear();
  return std::move(draft.fields);
}

Frame XmlRecords::frame_at(std::uint64_t line) {
  // The first record of a line shares it too, if the tag around all records is on that line.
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
  elements_.back().draft.holds_column_names |= name == "th";
  path_.enter(name);
  elements_.push_back({.name = std::string(name), .where = where, .draft = {*sink_, where.line}});
  for (const auto& [key, value] : attributes) {
    path_.enter(key);
    Element& element = elements_.back();
    std::ranges::move(grids_in({value, {where.line}}, true),
                      std::back_inserter(element.draft.fields));
    keep_text(value);
    path_.leave();
    if (key == "value" && value.size() == 1) element.text = value;
  }
}

void XmlRecords::text(std::string_view text, Location where) {
  Element& element = elements_.back();
  if (element.text.empty()) {
    const std::size_t indent = std::min(text.find_first_not_of(kSpace), text.size());
    text.remove_prefix(indent);
    element.text_where = {where.line, where.column + static_cast<std::uint32_t>(indent)};
  }
  element.text += text;
  // The text may be a whole bank, so it is read at the end of a first line that could hold a grid,
  // and whenever much has gathered. A solution is one value, of which the last grid counts.
  const bool is_solution = path_.meaning().role == Role::kSolution;
  const std::size_t size = element.text.size();
  const bool ends_first_line = text == "\n" && size > kCells && element.text.find('\n') + 1 == size;
  const bool ends_block = size > kLongestLine / 16 && element.text.ends_with("\n\n");
  if (is_solution ? size > kLongestToken : ends_first_line || ends_block || size > kLongestLine)
    hold(grids_in({std::exchange(element.text, {}), element.text_where}, false));
}

/// Gives grids to the innermost element. When its first name comes again, a new record has begun.
void XmlRecords::hold(Fields grids) {
  Fields& fields = elements_.back().draft.fields;
  if (grids.empty()) return;
  if (!fields.empty() && (fields[0].name == grids[0].name || fields.size() > 8)) flush();
  for (Field& grid : grids) {
    const bool starts_record = grid.role < Role::kSolution && !grid.asked.exists();
    if (&grid != grids.data() && starts_record && grid.line != fields.back().line) flush();
    fields.push_back(std::move(grid));
  }
}

/// Makes records of what the open elements hold, in order.
void XmlRecords::flush() {
  for (Element& element : elements_) {
    if (!element.draft.has_grid()) {
      element.draft.discard();
      continue;
    }
    element.draft.frame = frame_at(element.draft.fields[0].line);
    element.draft.fault = std::exchange(element.fault, std::nullopt);
    for (RecordDraft& each : element.draft.split()) each.finish();
    for (Element* above = elements_.data(); above <= &element; ++above) above->has_records = true;
  }
}

/// The text of a row or a cell goes to the parent, and any other text is searched for grids.
void XmlRecords::read_text() {
  Element& element = elements_.back();
  Element& parent = elements_[elements_.size() - 2];
  const std::string_view text = trim(element.text, kSpace);
  const bool is_whole_value = element.draft.fields.empty() && !element.has_children;
  // An item is a lost puzzle if the item before it was a puzzle in a list of such items.
  const bool is_in_list = !parent.draft.fields.empty() &&
                          parent.draft.fields.back().name == element.name &&
                          (parent.has_records || parent.name == element.name + 's') &&
                          !is_among(element.name, "p div td");
  if (!text.empty() && text.size() < kCells / 2 && element.draft.fields.empty() && !is_in_list &&
      is_among(text::lower_case(element.name), "row r line tr cell c td")) {
    if (parent.text.empty()) parent.text_where = element.where;
    (parent.text += text) += text.size() == 1 ? ' ' : '\n';
    element.draft.holds_column_names |= is_plain_puzzle_name(text);
    return;
  }
  hold(grids_in({text, text.empty() ? element.where : element.text_where}, is_whole_value,
                is_in_list && is_whole_value));
}

/// An element without a grid is a lost puzzle if it has the tag of the records beside it.
void XmlRecords::note_gridless(Element& element, Element& parent) {
  RecordDraft empty(*sink_, element.where.line, {Record::Container::kXml});
  empty.holds_column_names = element.draft.holds_column_names;
  if (element.name == parent.record_name) {
    flush();
    empty.frame = frame_at(empty.line);
    empty.fault = std::exchange(element.fault, std::nullopt);
  }
  if (parent.has_records ? element.name == parent.record_name
                         : element.has_children || element.text.empty())
    parent.children.add({std::move(empty), {element.name}}, *sink_);
}

void XmlRecords::close(bool is_empty) {
  Element& element = elements_.back();
  Element& parent = elements_[elements_.size() - 2];
  const Role role = path_.meaning().role;
  // A lone grid may have its partner in the next element. But straight under the root, a tag such
  // as <game data="..."/> is a whole record.
  const bool is_lone =
      !element.draft.has_grid() || (element.draft.fields.size() == 1 && !element.has_children &&
                                    (role == Role::kPuzzle || !is_empty));
  const bool is_whole_tag = is_empty && elements_.size() <= 3 && element.draft.has_grid();
  const auto is_named_above = [&](const Field& field) {
    return field.asked.starts_above(elements_.size() - 1);
  };
  read_text();
  keep_text(element.text);
  const bool is_part =
      !element.has_records &&
      (role >= Role::kSolution || (is_lone && !is_whole_tag) ||
       (std::ranges::any_of(element.draft.fields, is_named_above) && !element.draft.has_puzzle()));
  if (element.draft.has_grid() && !is_part) {
    parent.children.learn({element.name}, *sink_);
    flush();
    parent.record_name = element.name;
  } else if (!element.draft.has_grid() && !element.has_records) {
    note_gridless(element, parent);
  }
  Element closed = std::move(element);
  elements_.pop_back();
  path_.leave();
  Fields grids = std::exchange(closed.draft.fields, {});
  for (Field& grid : grids) {
    if (role != Role::kUnknown && (grid.role == Role::kUnknown || role == Role::kSolution) &&
        grid.role < Role::kIntermediate && grids.size() == 1)
      grid.role = role;
    grid.name = closed.name;
    if (closed.fault) grid.content = *closed.fault;
  }
  if (closed.fault && grids.empty()) sink_->doubt(std::move(*closed.fault));
  hold(std::move(grids));
  elements_.back().draft.absorb(closed.draft);
}

void XmlRecords::damage(Fault fault, std::string_view skipped) {
  Element& element = elements_.back();
  const bool is_tag = skipped.starts_with('<') && !skipped.starts_with("</");
  const bool is_record =
      is_tag && !element.record_name.empty() && skipped.substr(1).starts_with(element.record_name);
  if (fault.kind == Fault::Kind::kLimit ||
      (is_tag && (is_record || count_cells(skipped) > kCells / 2))) {
    // A damaged solution spoils the puzzle before it. Any other tag is a record of its own.
    const bool is_solution =
        is_tag && role_named(skipped.substr(0, skipped.find(' '))) == Role::kSolution;
    if (is_solution && !element.draft.fields.empty()) {
      element.fault = std::move(fault);
      return;
    }
    flush();
    const Frame frame = frame_at(fault.where.line);
    sink_->reject(std::move(fault), frame);
    element.record_name.clear();
    element.has_records = true;
  } else if (elements_.size() > 1) {
    if (!skipped.starts_with('<')) element.text += skipped;
    // A tag such as <p> above plain lines is never closed, and that does no harm to the lines.
    const bool is_loose_tag = fault.kind == Fault::Kind::kCutShort && !element.has_children &&
                              path_.meaning().role == Role::kUnknown &&
                              fault.where.line > element.where.line;
    if (is_loose_tag) fault = {element.where, say("<{}> is never closed", element.name)};
    // In a list of records, the damage lies between them.
    if (is_loose_tag || (element.has_records && !skipped.empty()))
      return sink_->doubt(std::move(fault));
    if (!element.fault) element.fault = std::move(fault);
  }
}

}  // namespace sudoku::input
