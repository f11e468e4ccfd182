#include "input/records/json_records.hpp"

#include "input/grids/recogniser.hpp"
#include "input/grids/words.hpp"
#include "text/utf8.hpp"

namespace sudoku::input {
namespace {

using Kind = JsonToken::Kind;
constexpr Frame kInJson{Record::Container::kJson};
/// An array of more values than this is meant as a whole grid, not as a row.
constexpr std::size_t kLongestRow = 25;

/// A value's text without its quotes.
Span inside(const JsonToken& token) {
  return token.kind == Kind::kString ? Span{token.span.begin + 1, token.span.end - 1} : token.span;
}

/// Moves the places of cells from a string as it was decoded to the string as it is written.
void follow_escapes(std::string_view written, std::string_view decoded, Offset begin,
                    std::span<Span> cells) {
  std::size_t from = 0;
  std::size_t to = 0;
  const auto move = [&](Offset& offset) {
    while (begin + from < offset) {
      const bool is_escape = written[to] == '\\';
      const std::size_t size = is_escape ? text::decode_utf8(decoded.substr(from))->size : 1;
      const std::size_t code_size = size == 4 ? 12 : 6;  // of one \u escape, or of a pair
      const std::size_t escape_size = is_escape && written[to + 1] == 'u' ? code_size : 2;
      to += is_escape ? escape_size : 1;
      from += size;
    }
    offset = begin + to;
  };
  for (Span& cell : cells) {
    move(cell.begin);
    move(cell.end);
  }
}

/// The array as a grid, sound or damaged, if it is meant as one.
std::optional<Field> grid_of_array(const Row& cells, std::span<const Row> rows,
                                   std::uint64_t line) {
  if (rows.empty()) {
    if (cells.count <= kLongestRow || 2 * cells.strangers >= cells.count) return std::nullopt;
    Field field = cells.field(line);
    field.is_surely_a_grid = true;
    return field;
  }
  const auto is_sound = [](const Row& row) { return 2 * row.strangers < row.count; };
  const auto rows_of = [&](std::size_t width) {
    return static_cast<std::size_t>(std::ranges::count(rows, width, &Row::width));
  };
  if (rows.size() < 4 || (!is_square(rows) && 2 * rows_of(kSide) <= rows.size()) ||
      2 * std::ranges::count_if(rows, is_sound) <= std::ssize(rows))
    return std::nullopt;
  Field field = grid_of_rows(rows);
  field.line = line;
  field.text = {};
  field.is_surely_a_grid = true;
  const auto misfit = std::ranges::find_if(rows, [](const Row& row) { return row.count != kSide; });
  if (field.is_intact() && (cells.count > 0 || misfit != rows.end())) {
    field.content = Fault{{line}, "the array is not nine rows of nine cells"};
  }
  return field;
}

bool is_no_puzzle(const Field& field) {
  return field.role == Role::kSolution || field.role == Role::kAside || field.is_full();
}

/// A named solution is a field of the object that has the puzzle. One that a part of the record
/// has, as in `gold.answer`, must not stand in for an `answer` that is missing.
void drop_namesakes(Fields& part, std::size_t depth) {
  if (std::ranges::any_of(part, is_puzzle_like)) return;
  std::erase_if(part, [&](const Field& field) {
    return field.asked_as == Role::kSolution && field.depth == depth;
  });
}

/// A model's turn in a chat is a solution, and a wrong one if it has no grid.
void make_reply(Fields& fields, std::uint64_t line) {
  Fields grids = std::exchange(fields, {});
  std::erase_if(grids, [](const Field& field) { return !field.is_surely_a_grid; });
  if (grids.empty()) grids.push_back({Fault{{line}, "the reply has no grid"}, line});
  add_named(fields, std::move(grids), Role::kSolution, "assistant");
}

}  // namespace

Progress JsonRecords::take() {
  Window& window = sink_->window;
  const JsonParser::Stop stop = parser_.parse();
  if (stop == JsonParser::Stop::kPaused) return Progress::kMoved;
  if (stop == JsonParser::Stop::kNeedsText) return Progress::kNeedsText;
  if (stop == JsonParser::Stop::kBeyondLimit) return Progress::kGaveUp;
  if (!is_refused_) return Progress::kEnded;
  window.at = begin_;
  return Progress::kRefused;
}

std::optional<Offset> JsonRecords::resting_list() const {
  if (nodes_.empty() || !parser_.follows_value()) return std::nullopt;
  const Node& list = nodes_.back();
  return !list.is_object && list.has_given && list.fields.empty() ? std::optional(list.begin)
                                                                  : std::nullopt;
}

Offset JsonRecords::holds_from() const {
  const auto open = std::ranges::find(nodes_, false, &Node::has_given);
  const Offset at = sink_->window.at;
  if (nodes_.empty()) return begin_;
  return open == nodes_.end() || at - open->begin > kLongestToken ? at : open->begin;
}

bool JsonRecords::take(const JsonToken& token) {
  const std::uint64_t records = sink_->records;
  paths_.follow(token);
  if (token.kind == Kind::kEnd) {
    close(token);
  } else if (token.kind == Kind::kKey) {
    take_key(token);
  } else {
    if (nodes_.empty() || !nodes_.back().is_object) start_item(token);
    item_.source = token.span;
    take_named(token);
    if (token.kind == Kind::kObject || token.kind == Kind::kArray) {
      open(token);
    } else if (!nodes_.back().is_object) {
      take_element(token);
    } else if (!nodes_.back().fault) {
      take_member(token);
    }
  }
  if (sink_->records == records) return true;
  for (Node& node : nodes_) node.has_given = true;
  return false;
}

/// `token` is an element, or the key of a member.
void JsonRecords::start_item(const JsonToken& token) {
  const bool is_inside = !nodes_.empty();
  item_ = {.container = Record::Container::kJson,
           .form = {.shape = Form::Shape::kValue, .is_in_document = is_inside},
           .lead = token.lead,
           .lead_line = is_inside || !starts_line_ ? sink_->window.locate(token.lead).line : 0};
}

void JsonRecords::take_key(const JsonToken& token) {
  start_item(token);
  Node& object = nodes_.back();
  if (object.keys.size() == kCells) object.keys.pop_back();
  object.key_role = role_named(object.keys.emplace_back(token.text));
  const auto& new_fields = sink_->wishes->new_fields;
  const auto same = std::ranges::find(new_fields, token.text, &Wishes::NewField::name);
  if (same != new_fields.end()) object.frame.clash = same - new_fields.begin();
}

/// Notes a value that the user has named, or a part of one, in the object that the name starts in.
void JsonRecords::take_named(const JsonToken& token) {
  for (const JsonPaths::Route& route : paths_.routes()) {
    Node& anchor = nodes_[route.anchor];
    const bool is_start = route.depth == nodes_.size();
    if (route.asked->role == Role::kSolution && is_start) {
      Field missing = sink_->names.missing_solution(anchor.where.line, true);
      missing.depth = static_cast<std::uint8_t>(route.anchor);
      const auto is_here = [&](const Field& field) {
        return field.asked_as == Role::kSolution && field.depth == missing.depth;
      };
      if (std::ranges::none_of(anchor.fields, is_here))
        add_named(anchor.fields, {missing}, Role::kSolution, route.asked->name);
    }
    if (route.asked->role != Role::kUnknown) continue;
    anchor.values.resize(sink_->wishes->value_fields.size());
    std::optional<std::string>& value = anchor.values[route.asked->value];
    if (is_start || !value) value = "";
    const bool is_text =
        token.kind != Kind::kObject && token.kind != Kind::kArray && token.kind != Kind::kNull;
    if (!is_text || value->size() >= kLongestLine) continue;
    // As in a table's column: a list has spaces, and an object is key:value/key:value.
    const bool is_member = !is_start && nodes_.back().is_object && !nodes_.back().keys.empty();
    if (!value->empty()) *value += is_member ? '/' : ' ';
    value->append(is_member ? nodes_.back().keys.back() + ':' : "").append(token.text);
  }
}

void JsonRecords::close(const JsonToken& token) {
  Node node = std::move(nodes_.back());
  nodes_.pop_back();
  Window& window = sink_->window;
  const bool is_one_line = nodes_.empty() && window.locate(token.span.end).line == node.where.line;
  node.frame.source.end = token.span.end;
  if (node.is_object && is_one_line && token.ends_line && !node.has_given && starts_line_) {
    node.frame.source = {begin_, token.span.end + window.line_from(token.span.end)->size()};
  } else if (nodes_.empty() && !sink_->keeper.keeps_documents()) {
    node.frame.source = {};
  }
  item_ = node.frame;
  if (node.is_object) return close_object(node);
  close_array(node);
  // It may be one row of a grid, or a title.
  is_refused_ =
      is_one_line && !has_member_ && sink_->records == records_before_ && begin_ >= window.begin();
}

void JsonRecords::open(const JsonToken& token) {
  Node node{.is_object = token.kind == Kind::kObject,
            .begin = token.span.begin,
            .where = sink_->window.locate(token.span.begin),
            .frame = item_};
  if (node.is_object) node.frame.form.shape = Form::Shape::kObject;
  if (!nodes_.empty()) {
    Node& parent = nodes_.back();
    has_member_ |= parent.is_object;
    if (node.is_object && parent.is_list && parent.speaker == Speaker::kNobody &&
        parent.role != Role::kSolution)
      flush(parent);
    node.name = parent.is_object && !parent.keys.empty() ? parent.keys.back() : parent.name;
    node.role = parent.is_object ? parent.key_role : parent.role;
    // In a file of answers, `solutions` is the list of them all.
    if (sink_->wishes->solutions_only && nodes_.size() == 1 && node.name.ends_with('s') &&
        parent.fields.empty())
      node.role = Role::kUnknown;
    const bool is_in_turn = parent.is_object
                                ? parent.speaker != Speaker::kNobody
                                : parent.name == "content" && parent.speaker != Speaker::kNobody;
    if (is_in_turn) node.speaker = Speaker::kUser;
  }
  node.stretches_before = sink_->stretches.size();
  nodes_.push_back(std::move(node));
}

Fields JsonRecords::grids_in(const JsonToken& token, bool is_meant) {
  const Span span = inside(token);
  const std::string_view text = token.kind == Kind::kNull ? "" : token.text;
  Fields grids =
      grids_in_value({text, sink_->window.locate(span.begin), span.begin}, is_meant, false);
  for (Field& grid : grids) {
    if (token.kind == Kind::kString && text.size() != span.size())
      follow_escapes(sink_->window[span], text, span.begin, grid.cells);
    grid.text = {};
    grid.came_as_rows |= has(text, '\n') && grids.size() == 1 && !grid.is_regular;
    grid.is_regular &= token.kind == Kind::kString;  // a number cannot start with 0
    if (token.kind != Kind::kString && grid.blanks > 0) grid.cells.clear();
  }
  if (grids.empty() && !is_meant) {
    sink_->vary({span, token.kind == Kind::kString ? Stretch::Kind::kJsonString
                                                   : Stretch::Kind::kJsonAtom});
  }
  return grids;
}

void JsonRecords::take_member(const JsonToken& token) {
  has_member_ = true;
  Node& object = nodes_.back();
  const std::string& key = object.keys.back();
  const std::string_view text = token.kind == Kind::kNull ? "" : token.text;
  if (key == "value" && text.size() <= 3)
    return object.cells.add_value(text, inside(token), sink_->window.locate(token.span.begin));
  const std::size_t stretches = sink_->stretches.size();
  const bool names_speaker = is_among(text::lower_case(key), "role from");
  if (names_speaker) {
    const std::string speaker = text::lower_case(trim(text));
    if (is_among(speaker, "user human system developer tool")) object.speaker = Speaker::kUser;
    if (is_among(speaker, "assistant gpt model")) object.speaker = Speaker::kModel;
  }
  // Other names for a puzzle also have other uses, as in "board": "classic".
  const bool is_puzzle =
      object.key_role == Role::kPuzzle &&
      (key == "puzzle" || text.size() > kCells / 2 || std::ranges::all_of(text, is_cell_symbol));
  const JsonPaths::Route* route = paths_.grid_route();
  const bool is_meant = route != nullptr
                            ? route->asked->role == Role::kPuzzle && route->depth == nodes_.size()
                            : is_puzzle || is_meant_as_solution(object.key_role, key, text);
  Fields grids = grids_in(token, is_meant);
  if (object.key_role != Role::kUnknown || route != nullptr || names_speaker || key == "value")
    sink_->stretches.resize(stretches);
  add(std::move(grids));
}

void JsonRecords::take_element(const JsonToken& token) {
  Node& array = nodes_.back();
  const std::string_view text = token.kind == Kind::kNull ? "" : token.text;
  const Location where = sink_->window.locate(token.span.begin);
  const bool is_entry = array.is_list && is_in_plain_list() &&
                        std::ranges::all_of(text, is_cell_symbol) &&
                        (text.empty() || text.size() >= kSide);
  if (!array.is_list && text.size() + 2 >= kSide && text.size() < kCells / 2) {
    const Line line({text, {where.line, where.column + 1}, inside(token).begin});
    Row row;
    row.add_symbols(line, line.plain());
    if (row.count + 2 >= kSide && row.count <= kSide + 2 && row.strangers <= 1) {
      row.line = where.line;
      row.width = row.count;
      if (token.kind != Kind::kString || text.size() != inside(token).size())
        row.marks[0].span = {};
      if (array.rows.size() <= kLongestRow) array.rows.push_back(std::move(row));
      return;
    }
  }
  const bool may_vary = array.cells.count < 3;
  Fields grids = text.size() > 4 || is_entry || may_vary ? grids_in(token, is_entry) : Fields();
  if (grids.empty()) return array.cells.add_value(text, inside(token), where);
  for (Field& grid : grids) grid.is_surely_a_grid |= is_in_plain_list();
  add(std::move(grids));
  // More input may be long in coming, so a list of strings is answered line by line.
  if (token.ends_line && is_in_plain_list() && array.role != Role::kSolution) flush(array);
}

/// An array in an array may be one record, with its solution, id and rating.
bool JsonRecords::is_in_plain_list() const {
  return nodes_.size() == 1 || nodes_[nodes_.size() - 2].is_object;
}

/// Gives the grids of a value to the container that it is in.
void JsonRecords::add(Fields grids) {
  for (Field& grid : grids) grid.item = item_;
  if (grids.empty() || (sink_->names.any() && add_as_asked(grids))) return;
  if (nodes_.empty()) return sink_->add_one_or_each(grids, item_);
  Node& node = nodes_.back();
  if (node.is_object) {
    add_named(node.fields, std::move(grids), node.key_role,
              node.keys.empty() ? "" : node.keys.back());
  } else {
    node.is_list = true;
    add_named(node.fields, std::move(grids), node.role, node.name);
  }
  // What an array has after its first records is never a pair, and a large object maps names to
  // puzzles.
  const bool is_long = node.is_object ? node.fields.size() > 8 && are_separate_puzzles(node.fields)
                                      : node.fields.size() > 2 || node.has_given;
  if (is_long && node.role != Role::kSolution && node.speaker == Speaker::kNobody) flush(node);
}

/// Once the user has said where a record's grids are, those in its other lists are no records.
bool JsonRecords::is_in_list_of_named_record() const {
  const auto has_puzzle = [](const Node& node) {
    return node.is_object && std::ranges::any_of(node.fields, is_puzzle_like);
  };
  const auto record = std::ranges::find_if(nodes_, has_puzzle);
  return sink_->names.has(Role::kSolution) &&
         std::ranges::count(record, nodes_.end(), false, &Node::is_object) > 0;
}

/// Returns false if the grids are to be read as usual.
bool JsonRecords::add_as_asked(Fields& grids) {
  if (nodes_.empty()) return false;
  const Node& node = nodes_.back();
  const JsonPaths::Route* route = paths_.grid_route();
  if (route == nullptr) {
    const Role guess = node.is_object ? node.key_role : node.role;
    const bool would_be_record =
        !node.is_object && guess != Role::kSolution && node.speaker == Speaker::kNobody;
    return sink_->names.is_taken(guess) || is_in_list_of_named_record() ||
           (guess == Role::kUnknown && !paths_.routes().empty()) ||
           (would_be_record && sink_->names.has(Role::kPuzzle));
  }
  const Role role = route->asked->role;
  for (Field& grid : grids) {
    grid.asked_as = role;
    grid.depth = static_cast<std::uint8_t>(route->anchor);
  }
  // In a list that is named as the puzzle, each grid is a record.
  if (role == Role::kPuzzle && route->depth + 1 == nodes_.size()) {
    if (!node.is_object) return false;
    // pandas writes a list as an object, with numbers for keys.
    if (!node.keys.empty() && is_numeral(node.keys.back())) {
      sink_->add_one_or_each(grids, item_);
      return true;
    }
  }
  Fields& fields = nodes_[route->anchor].fields;
  std::erase_if(fields,
                [&](const Field& field) { return field.is_missing && role == Role::kSolution; });
  add_named(fields, std::move(grids), role, route->asked->name);
  return true;
}

/// Makes records of a container's grids. If it is closed, it may be one record as a `whole`.
void JsonRecords::flush(Node& node, const Frame* whole) {
  Fields fields = std::exchange(node.fields, {});
  if (fields.empty()) return;
  const auto is_in_first_item = [&](const Field& field) {
    return field.item.lead == fields[0].item.lead;
  };
  Frame frame = std::ranges::all_of(fields, is_in_first_item) ? fields[0].item : kInJson;
  if (whole != nullptr && !node.has_given) frame = *whole;
  node.has_given = true;
  // A list's name is that of each of its grids.
  const bool is_list = !node.is_object && node.speaker == Speaker::kNobody && fields.size() > 1;
  for (Field& field : fields) {
    if (is_list && field.role == Role::kPuzzle) field.role = Role::kUnknown;
  }
  sink_->add_one_or_each(fields, frame, std::exchange(node.values, {}));
}

void JsonRecords::close_array(Node& array) {
  Node* parent = nodes_.empty() ? nullptr : &nodes_.back();
  const bool is_member = parent != nullptr && parent->is_object;
  // A few tags can vary, and so can an id beside a record's grids, but not what may be a cell.
  const bool may_vary =
      array.is_list ? !is_member && parent != nullptr : is_member && array.role == Role::kUnknown;
  if (!may_vary || array.cells.count > 3 || !array.rows.empty()) {
    sink_->stretches.resize(std::min(array.stretches_before, sink_->stretches.size()));
  }
  if (!array.is_list) return close_values(array, parent);
  const bool is_part = array.role == Role::kSolution
                           ? parent != nullptr
                           : is_member && array.speaker != Speaker::kNobody;
  if (is_part) return pass_up(array, {});
  const bool is_tuple =
      array.fields.size() > 1 || array.cells.count > 0 || (parent != nullptr && !is_member);
  array.frame.form.shape = Form::Shape::kTuple;
  flush(array, is_tuple ? &array.frame : nullptr);
}

/// An array that is no list may be a grid, or a row of one.
void JsonRecords::close_values(Node& array, Node* parent) {
  const bool is_member = parent != nullptr && parent->is_object;
  std::optional<Field> grid = grid_of_array(array.cells, array.rows, array.where.line);
  if (array.fault && (grid || parent == nullptr)) {
    add({{.content = *array.fault, .line = array.where.line, .blanks = kCells / 2}});
  } else if (array.fault) {
    damage(*array.fault, "");  // a damaged row damages what it is part of
  } else if (grid) {
    add({std::move(*grid)});
  } else if (is_member && array.role != Role::kUnknown &&
             (array.cells.count + array.rows.size() > 0 || array.name == "puzzle")) {
    add({{.content =
              Fault{array.where, wrong_cell_count(array.cells.count + kSide * array.rows.size())},
          .line = array.where.line,
          .is_surely_a_grid = false}});
  } else if (parent != nullptr && !is_member && array.rows.empty() &&
             parent->rows.size() <= kLongestRow) {
    array.cells.line = array.where.line;
    array.cells.width = array.cells.count;
    // In JSON, no blank can be taken for a cell that was lost.
    for (Mark& mark : array.cells.marks) mark.blank = mark.blank == 0 ? '\0' : '0';
    parent->rows.push_back(std::move(array.cells));
  }
}

/// Alone, an unnamed field that only resembles a grid is an id.
bool JsonRecords::has_own_grid(const Node& object, bool is_part) const {
  const bool needs_named_puzzle = !is_part && sink_->names.has(Role::kPuzzle);
  return std::ranges::any_of(object.fields, [&](const Field& field) {
    if (needs_named_puzzle) return field.asked_as == Role::kPuzzle;
    return field.is_surely_a_grid || field.blanks > 0 || field.role == Role::kSolution ||
           (field.role == Role::kPuzzle && !object.has_given);
  });
}

/// For a cell as an object, as in {"value": 5, "fixed": true}.
bool JsonRecords::take_as_cell(Node& object, Node& array) const {
  if (object.cells.count != 1 || !object.fields.empty() || object.fault || array.is_list)
    return false;
  // A new digit would belie the rest.
  if (sink_->wishes->keep == Keep::kCells && object.keys.size() > 1)
    object.cells.marks[0].span = {};
  array.cells.append(object.cells);
  return true;
}

void JsonRecords::close_part(Node& object, bool is_turn) {
  if (!is_turn && !sink_->wishes->solutions_only) drop_namesakes(object.fields, nodes_.size());
  if (has_own_grid(object, true)) pass_up(object, {object.begin, sink_->window.at});
  merge_values(object.values, nodes_.back().values);
}

void JsonRecords::close_object(Node& object) {
  Node* parent = nodes_.empty() ? nullptr : &nodes_.back();
  const bool is_item = parent != nullptr && !parent->is_object;
  if (is_item && take_as_cell(object, *parent)) return;
  if (is_item) parent->is_list = true;
  const std::uint64_t line = object.where.line;
  if (object.speaker == Speaker::kModel && !sink_->names.has(Role::kSolution))
    make_reply(object.fields, line);
  const bool is_only_solution =
      has_own_grid(object, true) && std::ranges::all_of(object.fields, is_no_puzzle);
  const bool is_turn = is_item && object.speaker != Speaker::kNobody;
  if (is_turn) parent->speaker = object.speaker;
  if (is_item && !is_turn && is_only_solution) note_attempt(*parent);
  const bool is_part = parent != nullptr && (!is_item || is_turn ||
                                             (parent->role == Role::kSolution && is_only_solution));
  Siblings& siblings = parent == nullptr ? *lines_ : parent->items;
  if (object.fault) {
    sink_->reject(std::move(*object.fault), object.frame);
  } else if (object.has_given && is_only_solution && object.fields[0].role == Role::kSolution) {
    sink_->warn({object.where, "solutions that are listed apart from their puzzles are not read"});
  } else if (is_part) {
    close_part(object, is_turn);
  } else if (has_own_grid(object, false)) {
    if (!object.has_given) siblings.meet_record(object.keys, *sink_);
    flush(object, &object.frame);
  } else if (!object.has_given) {
    siblings.meet_other(object.keys, line, object.frame, *sink_);
  }
}

/// Beside a puzzle, a list of full grids is a list of attempts at it.
void JsonRecords::note_attempt(Node& list) const {
  const auto has_puzzle = [](const Node& node) {
    return node.is_object && std::ranges::any_of(node.fields, is_puzzle_like);
  };
  if (!list.has_given && std::ranges::any_of(nodes_, has_puzzle)) list.role = Role::kSolution;
}

/// The grids of a nested object belong to the record around it, unless that maps names to records.
void JsonRecords::pass_up(Node& child, Span span) {
  Node& parent = nodes_.back();
  const auto has_puzzle = [](const Node& node) {
    return std::ranges::any_of(node.fields, is_puzzle_like);
  };
  const auto is_own_puzzle = [](const Field& field) {
    return field.role == Role::kPuzzle && field.text.size() == 0 && is_puzzle_like(field);
  };
  const bool is_chat = child.speaker != Speaker::kNobody;
  const bool is_named =
      child.role == Role::kSolution || (child.role == Role::kPuzzle && child.fields.size() == 1);
  const bool is_extra = !is_chat && std::ranges::any_of(parent.fields, is_own_puzzle);
  if (!is_chat && child.role != Role::kSolution && !is_extra && has_puzzle(child) &&
      (has_puzzle(parent) || parent.has_given)) {
    flush(parent);
    return flush(child, &child.frame);
  }
  // Of a model's turns, the last has the answer.
  for (Field& field : parent.fields) {
    if (child.speaker == Speaker::kModel && !parent.is_object && field.role == Role::kSolution)
      field.role = Role::kAside;
  }
  for (Field& field : child.fields) {
    Role role = is_named && field.role != Role::kAside && !is_chat ? child.role : field.role;
    if (is_extra && role != Role::kSolution && field.blanks > 0) role = Role::kAside;
    field.text = span;
    field.item = child.frame;
    const std::string name =
        child.is_object && parent.is_object ? child.name + '.' + field.name : field.name;
    add_named(parent.fields, {std::move(field)}, role, name);
  }
  parent.is_list |= !parent.is_object;
}

bool JsonRecords::damage(Fault fault, std::string_view culprit) {
  if (!culprit.empty() && !has_member_ && sink_->records == records_before_ &&
      begin_ >= sink_->window.begin()) {
    // In C, a string is followed by a comma, not by a colon.
    const std::string_view start =
        sink_->window[{begin_, sink_->window.span_of(culprit).begin + 1}];
    const std::size_t brace = start.find('{');
    const bool starts_key = brace != start.npos &&
                            trim(start.substr(brace + 1), " \t\r\n").starts_with('"') &&
                            !start.ends_with(',');
    const bool holds_grid = std::ranges::any_of(nodes_, &Node::is_list);
    is_refused_ = !starts_key && (!holds_grid || is_letter(culprit[0]) || has("#/'", culprit[0]));
    if (is_refused_) return false;
  }
  Node& node = nodes_.back();
  if (node.is_list && node.role != Role::kSolution && node.speaker == Speaker::kNobody) {
    flush(node);
    node.has_given = true;
    if (!fault.reason.starts_with("the JSON ends")) sink_->reject(std::move(fault), kInJson);
  } else if (node.is_list && nodes_.size() > 1) {
    nodes_[nodes_.size() - 2].fault = std::move(fault);
  } else if (!node.fault) {
    node.fault = std::move(fault);
  }
  return true;
}

void JsonRecords::abandon(Fault fault) {
  const Span line{begin_, sink_->window.at};
  for (Node& node : nodes_) {
    if (node.is_list && node.role != Role::kSolution && node.speaker == Speaker::kNobody)
      flush(node);
    if (node.fault) fault = *node.fault;
  }
  const bool is_one_line = starts_line_ && sink_->records == records_before_ &&
                           line.begin >= sink_->window.begin() &&
                           sink_->window[line].find_first_of("\r\n") == std::string_view::npos;
  const std::optional<std::string_view> whole =
      is_one_line ? sink_->window.line_from(line.begin) : std::nullopt;
  Frame frame = kInJson;
  if (whole)
    frame = {Record::Container::kJson, sink_->window.span_of(*whole), {Form::Shape::kObject}};
  sink_->reject(std::move(fault), frame);
}

}  // namespace sudoku::input
