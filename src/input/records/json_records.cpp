#include "input/records/json_records.hpp"

#include <utility>

#include "input/grids/words.hpp"
#include "input/records/vocabulary.hpp"

namespace sudoku::input {
namespace {

using Kind = JsonToken::Kind;
constexpr Frame kInJson{Record::Container::kJson};
/// A container with more undecided children than this is taken for a collection.
constexpr std::size_t kMostHeld = 60;

bool has_puzzle(const JsonNode& node) { return node.is_object && node.draft.has_puzzle(); }

}  // namespace

Progress JsonRecords::take() {
  const JsonParser::Stop stop = parser_.parse();
  if (stop == JsonParser::Stop::kPaused) return Progress::kMoved;
  if (stop == JsonParser::Stop::kNeedsText) return Progress::kNeedsText;
  if (stop == JsonParser::Stop::kBeyondLimit) return Progress::kGaveUp;
  if (!is_refused_) return Progress::kEnded;
  sink_->window.at = begin_;
  return Progress::kRefused;
}

std::optional<Offset> JsonRecords::list_in_progress() const {
  if (nodes_.empty() || !parser_.follows_value()) return std::nullopt;
  const JsonNode& list = nodes_.back();
  const bool is_between_records = !list.is_object && list.has_records &&
                                  list.draft.fields.empty() && !list.children.has_undecided();
  return is_between_records ? std::optional(list.begin()) : std::nullopt;
}

Offset JsonRecords::holds_from() const {
  const auto open = std::ranges::find(nodes_, false, &JsonNode::has_records);
  const Offset at = sink_->window.at;
  if (nodes_.empty()) return begin_;
  return open == nodes_.end() || at - open->begin() > kLongestToken ? at : open->begin();
}

bool JsonRecords::take(const JsonToken& token) {
  const std::uint64_t records = sink_->records;
  if (token.kind == Kind::kEnd) {
    close(token);
  } else if (token.kind == Kind::kKey) {
    take_key(token);
  } else {
    take_value(token);
  }
  if (sink_->records == records) return true;
  for (JsonNode& node : nodes_) node.has_records = true;
  return false;
}

/// Starts the frame of an element at its token, and that of a member at its key.
void JsonRecords::start_item(const JsonToken& token) {
  const bool is_inside = !nodes_.empty();
  item_ = {.container = Record::Container::kJson,
           .form = {.shape = Form::Shape::kValue, .is_in_document = is_inside},
           .lead = token.lead,
           .lead_line = is_inside || !starts_line_ ? sink_->window.locate(token.lead).line : 0};
}

void JsonRecords::take_key(const JsonToken& token) {
  start_item(token);
  JsonNode& object = nodes_.back();
  if (object.keys.size() == kCells) object.keys.pop_back();
  object.keys.emplace_back(token.text);
  if (const auto clash = sink_->names.new_field_named(token.text, false))
    object.draft.frame.clash = clash;
  if (token.text.size() > 64 && may_be_grid(token.text))
    sink_->doubt({{sink_->window.locate(token.span.begin).line}, "a grid as a key is not read"});
}

void JsonRecords::take_value(const JsonToken& token) {
  const bool is_member = !nodes_.empty() && nodes_.back().is_object;
  const bool opens = token.kind == Kind::kObject || token.kind == Kind::kArray;
  const std::string_view key =
      is_member && !nodes_.back().keys.empty() ? nodes_.back().keys.back() : std::string_view();
  if (!is_member) start_item(token);
  item_.source = token.span;
  has_member_ |= is_member;
  if (nodes_.empty()) return open(token);
  const Meaning& meaning =
      is_member ? path_.enter(key) : path_.enter_position(nodes_.back().size++);
  if (is_member && token.kind != Kind::kObject) path_.note_seen();
  for (const Meaning::Wanted& wanted : meaning.wanted) {
    nodes_[wanted.match.anchor].draft.keep_text(wanted, opens ? "" : token.value(),
                                                wanted.is_whole ? "" : key);
  }
  if (opens) return open(token);
  if (!is_member) take_element(token);
  if (is_member && !nodes_.back().draft.fault) take_member(token);
  path_.leave();
}

Value JsonRecords::value_of(const JsonToken& token) const {
  const Span span = token.inside();
  const bool is_string = token.kind == Kind::kString;
  return {
      .piece = {token.value(), sink_->window.locate(span.begin), span.begin},
      .escaped = token.has_escapes() ? sink_->window[span] : std::string_view(),
      .is_json_number = token.kind == Kind::kNumber,
      .stretch = Stretch{span, is_string ? Stretch::Kind::kJsonString : Stretch::Kind::kJsonAtom},
      .item = item_};
}

void JsonRecords::take_member(const JsonToken& token) {
  JsonNode& object = nodes_.back();
  const Meaning& meaning = path_.meaning();
  const bool may_be_cell = meaning.name == "value";
  if (may_be_cell && token.value().size() <= 3) object.array.add_cell(token, sink_->window);
  Value value = value_of(token);
  const bool is_block = object.depth > 0 && nodes_[object.depth - 1].holds_blocks;
  if (object.turn.note(meaning.name, token.value(), is_block) || may_be_cell) value.stretch.reset();
  if (object.draft.offer(meaning, value)) return after_grid(false);
  if (token.kind != Kind::kString && token.kind != Kind::kNull) return;
  if (std::string pattern = pattern_of(meaning.name); !pattern.empty())
    note_gridless_value({*sink_, value.piece.where.line, item_}, {std::move(pattern)});
}

void JsonRecords::take_element(const JsonToken& token) {
  JsonNode& array = nodes_.back();
  const bool is_row = !array.is_collection && array.array.add_row(token, sink_->window);
  const std::size_t size = token.value().size();
  // A few tags may vary, and so may an id beside a record's grids, but not what may be a cell.
  const bool may_vary = array.size <= 3 && !array.has_records;
  if (!is_row && (size > 4 || may_vary)) {
    Value value = value_of(token);
    if (!may_vary) value.stretch.reset();
    // A name such as `solutions` is that of the list, and does not make a grid of every item.
    const bool is_item = size < kCells / 2 && !could_hold_grid(token.value());
    if (array.draft.offer(is_item ? Meaning{} : path_.meaning(), value))
      return after_grid(token.ends_line);
  }
  if (!is_row) array.array.add_cell(token, sink_->window);
  if (token.kind != Kind::kNull && (token.kind != Kind::kString || size == 1)) return;
  std::vector<std::string> traits{kStringTrait};
  if (token.kind == Kind::kNull) traits = {kStringTrait, kArrayTrait, kObjectTrait};
  note_gridless_value({*sink_, sink_->window.locate(token.span.begin).line, item_},
                      std::move(traits));
}

/// Notes a value without a grid, which is a lost puzzle if its neighbours turn out to be puzzles.
void JsonRecords::note_gridless_value(RecordDraft draft, std::vector<std::string> traits) {
  JsonNode& node = nodes_.back();
  if (node.has_records && node.draft.fields.empty()) {
    node.children.add({std::move(draft), std::move(traits)}, *sink_);
  } else if (node.children.held.size() < kMostHeld && !draft.is_heading) {
    node.children.held.push_back({std::move(draft), std::move(traits)});
  }
}

/// Makes records at once, if the innermost container has shown that it is a collection.
void JsonRecords::after_grid(bool ends_line) {
  JsonNode& node = nodes_.back();
  const Fields& fields = node.draft.fields;
  if (node.is_object) {
    const bool is_map = node.is_column() ||
                        (fields.size() > 8 && !sink_->names.any() && are_separate_puzzles(fields));
    node.is_collection |= is_map && !node.is_part() && !node.turn.has_known_speaker();
    if (node.is_collection && fields.back().role < Role::kSolution) flush(node);
    return;
  }
  node.is_collection = true;
  if (node.is_part() && (!node.holds_blocks || fields.size() < kMostHeld)) return;
  if (node.meaning.role == Role::kSolution) return;
  // More input may be long in coming, so a list of strings is answered line by line. But an
  // array in an array may be one record, with an id and a solution.
  const bool is_plain_list = node.depth == 0 || nodes_[node.depth - 1].is_object;
  if (fields.size() > 2 || node.has_records || (ends_line && is_plain_list)) flush(node);
}

void JsonRecords::open(const JsonToken& token) {
  const bool is_object = token.kind == Kind::kObject;
  const std::uint64_t line = sink_->window.locate(token.span.begin).line;
  Meaning& meaning = path_.meaning();
  bool holds_blocks = false;
  if (!nodes_.empty()) {
    JsonNode& parent = nodes_.back();
    if (is_object && !parent.is_object && !parent.draft.fields.empty() && !parent.is_chat &&
        !parent.is_part())
      flush(parent);
    if (meaning.is_asked_itself) parent.draft.offer_no_grid(meaning, line);
    holds_blocks = !is_object && parent.is_object &&
                   (is_blocks_name(meaning.name) || parent.turn.has_known_speaker());
    // In a file of solutions, `solutions` is the list of them all.
    if (sink_->options->solutions_only && nodes_.size() == 1 && meaning.name.ends_with('s') &&
        parent.draft.fields.empty() && !meaning.is_asked_itself)
      meaning.role = Role::kUnknown;
    // Once the user has said where a record's solution is, its other lists hold no records.
    if (!is_object && meaning.asked.role == Role::kUnknown && sink_->names.has(Role::kSolution) &&
        std::ranges::any_of(nodes_, has_puzzle))
      meaning.role = Role::kPassedOver;
  }
  if (is_object) item_.form.shape = Form::Shape::kObject;
  nodes_.push_back({.is_object = is_object,
                    .depth = nodes_.size(),
                    .meaning = meaning,
                    .draft = {*sink_, line, item_},
                    .holds_blocks = holds_blocks});
}

void JsonRecords::close(const JsonToken& token) {
  JsonNode node = std::move(nodes_.back());
  nodes_.pop_back();
  Window& window = sink_->window;
  const bool is_one_line = nodes_.empty() && window.locate(token.span.end).line == node.draft.line;
  Span& source = node.draft.frame.source;
  source.end = token.span.end;
  if (node.is_object && is_one_line && token.ends_line && !node.has_records && starts_line_) {
    source = {begin_, token.span.end + window.line_from(token.span.end)->size()};
  } else if (nodes_.empty() && !sink_->keeper.keeps_documents()) {
    source = {};
  }
  if (node.is_object) {
    close_object(node);
  } else {
    node.is_collection ? close_list(node) : close_values(node);
    // A lone array without records may be one row of a grid, or a title.
    is_refused_ = is_one_line && may_be_plain_text();
  }
  // Whatever has been left behind becomes a doubt here, so that no rule above can lose a grid.
  node.draft.discard();
  for (Entry& child : node.children.held) child.draft.discard();
  if (!nodes_.empty()) path_.leave();
}

bool JsonRecords::may_be_plain_text() const {
  return !has_member_ && sink_->records == records_before_ && begin_ >= sink_->window.begin();
}

/// An array without grids or objects in it may be a grid, or a row of one.
void JsonRecords::close_values(JsonNode& array) {
  JsonNode* parent = innermost();
  const bool is_member = parent != nullptr && parent->is_object;
  const Meaning& meaning = array.meaning;
  const std::size_t cells = array.array.cell_count();
  if (!is_member || meaning.role != Role::kUnknown || cells > 3)
    sink_->stencils.fix_from(array.begin());
  std::optional<Field> grid = array.array.grid(array.draft.line);
  if (std::optional<Fault> fault = std::exchange(array.draft.fault, std::nullopt)) {
    if (!grid && parent != nullptr) return void(damage(*fault, ""));  // It spoils its parent.
    grid = Field::of_fault(*fault);
    grid->blanks = kCells / 2;
  } else if (!grid && is_member && meaning.role != Role::kUnknown &&
             names_the_grid_itself(meaning.name) && (cells > 0 || meaning.name == "puzzle")) {
    grid = Field::of_fault({{array.draft.line}, wrong_cell_count(cells)}, Resemblance::kMaybeId);
  }
  if (grid && parent == nullptr) {
    grid->resemblance = Resemblance::kSure;
    array.draft.offer(meaning, {std::move(*grid)}, array.draft.frame);
    array.draft.finish();
  } else if (grid) {
    parent->draft.offer(meaning, {std::move(*grid)}, array.draft.frame);
    after_grid(false);
  } else if (parent != nullptr && !is_member) {
    parent->array.add_row(std::move(array.array), array.draft.line);
    array.draft.frame.form.shape = Form::Shape::kTuple;
    note_gridless_value(array.draft, {kArrayTrait});
  }
}

void JsonRecords::close_list(JsonNode& array) {
  JsonNode* parent = innermost();
  const bool is_item = parent != nullptr && !parent->is_object;
  RecordDraft& draft = array.draft;
  // In a plain list, any value beside the grids may prove to be a lost puzzle.
  if (!is_item && array.array.cell_count() > 0) sink_->stencils.fix_from(array.begin());
  // The loose values may be a grid too, or one in which an object has taken a cell's place.
  if (std::optional<Field> grid = array.array.grid(draft.line); grid && !array.has_records)
    draft.offer(array.meaning, {std::move(*grid)}, draft.frame);
  if (array.is_part() && (!is_item || !array.is_chat)) {
    const bool is_void = draft.fields.empty() && !array.has_records;
    if (is_void && array.meaning.role == Role::kSolution && !is_item &&
        names_the_grid_itself(array.meaning.name))
      parent->draft.offer_no_grid(array.meaning, draft.line);
    for (Field& field : draft.fields) {
      if (!is_item && field.name != array.meaning.name)
        field.name = say("{}.{}", array.meaning.name, field.name);
    }
    parent->is_collection |= is_item;
    parent->draft.absorb(draft);
    return pass_on_children(array);
  }
  const bool is_plural = array.meaning.role == Role::kPuzzle && array.meaning.name.ends_with('s') &&
                         !is_item && draft.fields.size() == 1;
  const bool is_tuple = draft.fields.size() > 1 || array.array.cell_count() > 0 || is_item;
  if (!draft.has_grid()) {
    pass_on_children(array);
    draft.frame.form.shape = Form::Shape::kTuple;
    if (is_item && !array.has_records)
      note_gridless_value({*sink_, draft.line, draft.frame}, {kArrayTrait});
    return;
  }
  if (!is_tuple || is_plural || array.has_records || are_separate_puzzles(draft.fields))
    return flush(array);
  draft.frame.form.shape = Form::Shape::kTuple;
  prepare_for_record();
  if (is_item) parent->is_collection = true;
  (is_item ? parent->children : array.children).add({draft.take(), {kArrayTrait}}, *sink_);
}

/// The items that a closed container has held back go on waiting in its parent, in case a puzzle or
/// a speaker turns up there. Otherwise they are records.
void JsonRecords::pass_on_children(JsonNode& node) {
  std::vector<Entry>& held = node.children.held;
  if (std::ranges::all_of(held, [](const Entry& child) { return child.draft.fields.empty(); }))
    return;
  if (nodes_.empty() || (nodes_.back().has_records && !has_puzzle(nodes_.back())) ||
      nodes_.back().children.held.size() > kMostHeld)
    return flush(node);
  for (Entry& child : std::exchange(held, {})) {
    if (child.is_item)
      nodes_.back().children.held.push_back(std::move(child));
    else
      child.draft.discard();
  }
  node.has_records = true;
}

void JsonRecords::close_object(JsonNode& object) {
  JsonNode* parent = innermost();
  const bool is_item = parent != nullptr && !parent->is_object;
  RecordDraft& draft = object.draft;
  if (is_item && !parent->is_collection && draft.fields.empty() && !draft.fault &&
      parent->array.add_cell(object.array, object.keys.size()))
    return;
  if (is_item) parent->is_collection = true;
  const bool is_in_chat = is_item && (parent->is_chat || is_chat_name(parent->meaning.name));
  if (!object.is_collection) {
    object.absorb_children(object.turn.has_known_speaker() || is_in_chat);
    pass_on_children(object);
  }
  const bool is_turn =
      object.turn.end(draft, object.meaning, object.keys, is_in_chat, sink_->names);
  // A named solution must be a field of the record itself. That of a part, as in `gold.answer`,
  // must not stand in for an `answer` that is missing.
  if (parent != nullptr && !is_turn && !parent->holds_blocks && !sink_->options->solutions_only &&
      (!draft.has_grid() || draft.has_only_solutions()) && !draft.has(Role::kPuzzle)) {
    for (Field& field : draft.fields) {
      if (field.asked.role == Role::kUnknown || field.asked.anchor != object.depth) continue;
      field.asked = {};
      field.role = Role::kPassedOver;
    }
  }
  if (!is_turn && close_collection(object)) return;
  parent == nullptr || is_item ? place_item(object, is_turn) : place_member(object, is_turn);
}

/// Ends an object that holds several records, and returns whether it is one such.
bool JsonRecords::close_collection(JsonNode& object) {
  RecordDraft& draft = object.draft;
  if (draft.fault && draft.fault->kind != Fault::Kind::kContent) return false;
  if (object.has_records && draft.has_only_solutions() && draft.has(Role::kSolution) &&
      !object.is_part()) {
    sink_->doubt({{draft.line}, "solutions that are listed apart from their puzzles are not read"});
    draft.take();
    return true;
  }
  // A line of a file of solutions may have a reply and the right solution, which are one record.
  const auto is_record_field = [&](const Field& field) {
    return field.asked.role != Role::kUnknown ||
           (sink_->options->solutions_only && draft.fields.size() < 4 &&
            pattern_of(field.name).empty());
  };
  const bool is_map = object.is_column() || (are_separate_puzzles(draft.fields) &&
                                             std::ranges::none_of(draft.fields, is_record_field));
  if (draft.fault || object.is_part() || (!object.has_records && !is_map)) return false;
  // Beside the records of a list, `"puzzle": 3` is no damaged puzzle.
  std::erase_if(draft.fields, [](const Field& field) {
    return field.role == Role::kPuzzle && !field.is_good_part();
  });
  if (!is_map && !nodes_.empty() && nodes_.back().is_object && draft.has_grid()) return false;
  if (!object.has_records && (nodes_.empty() || !nodes_.back().is_object))
    (nodes_.empty() ? *lines_ : nodes_.back().children).learn(object.keys, *sink_);
  if (draft.has_grid() || object.is_collection) flush(object);
  return true;
}

/// For an object in a list or at the top, which is a record unless it is a part of one.
void JsonRecords::place_item(JsonNode& object, bool is_turn) {
  JsonNode* list = innermost();
  RecordDraft& draft = object.draft;
  const bool is_solution = draft.has_only_solutions();
  const bool is_part = object.meaning.role == Role::kSolution
                           ? is_solution
                           : object.is_part() && !list->is_named_as_puzzles();
  if (list != nullptr && !draft.fault && (is_turn || is_part)) {
    // Of a model's turns, the last has the solution.
    for (Field& field : list->draft.fields) {
      if (object.turn.is_model() && field.role == Role::kSolution) field.role = Role::kIntermediate;
    }
    list->is_chat |= is_turn;
    return list->absorb(draft, is_turn ? Role::kUnknown : object.meaning.role, "");
  }
  Entry entry{draft.take(), std::move(object.keys), object.meaning.name, true};
  const bool is_record = Siblings::is_record(entry, sink_->names);
  // A grader must hear of every reply that is missing, even one that is just {"error": ...}.
  const bool is_graded = sink_->options->solutions_only;
  if (is_record || is_graded || sink_->names.has(Role::kSolution))
    entry.traits.push_back(kObjectTrait);
  if (list == nullptr) return lines_->add(std::move(entry), *sink_);
  const bool may_be_part = !entry.draft.fault && !list->has_records &&
                           std::ranges::any_of(nodes_, &JsonNode::is_object) &&
                           (list->holds_blocks || !is_record || (is_solution && !is_graded));
  if (may_be_part && list->children.held.size() < kMostHeld)
    return list->children.held.push_back(std::move(entry));
  if (is_record) prepare_for_record();
  list->children.add(std::move(entry), *sink_);
}

/// For an object that is a member of another, and so a part of it, unless that is a map of records.
void JsonRecords::place_member(JsonNode& object, bool is_turn) {
  JsonNode& parent = nodes_.back();
  const Meaning& meaning = object.meaning;
  const bool is_part = is_turn || object.is_part();
  Entry entry{object.draft.take(), {pattern_of(meaning.name)}, meaning.name};
  std::erase(entry.traits, "");
  for (std::string& key : object.keys) {
    if (role_named(key) == Role::kPuzzle || is_same_name(key, sink_->names.name_of(Role::kPuzzle)))
      entry.traits.push_back(std::move(key));
  }
  const bool is_crowded = parent.children.held.size() >= kMostHeld;
  const bool is_record = Siblings::is_record(entry, sink_->names);
  if (!is_part && (parent.is_collection || (is_crowded && is_record) ||
                   parent.is_shown_to_be_map(entry, sink_->names))) {
    parent.is_collection = true;
    if (is_record || !parent.has_records) prepare_for_record();
    if (parent.draft.has_puzzle()) parent.flush(*sink_);
    parent.children.held.push_back(std::move(entry));
    parent.children.release(*sink_);
  } else if (entry.draft.fault && entry.draft.fault->kind != Fault::Kind::kContent) {
    entry.draft.finish();
  } else if (is_part || is_crowded) {
    const bool is_void = !entry.draft.has_grid() && !object.keys.empty() && !object.has_records;
    if (is_void && meaning.role == Role::kSolution && names_the_grid_itself(meaning.name))
      parent.draft.offer_no_grid(meaning, entry.draft.line);
    parent.absorb(entry.draft, is_turn ? Role::kUnknown : meaning.role, meaning.name);
  } else {
    const auto puzzle = std::ranges::find_if(entry.draft.fields, is_puzzle_like);
    if (is_record && puzzle != entry.draft.fields.end()) parent.child_puzzle_key = puzzle->name;
    parent.children.held.push_back(std::move(entry));
  }
}

/// Settles what stands before a record in the containers around it, so that the order is kept.
void JsonRecords::prepare_for_record() {
  if (sink_->options->solutions_only && !nodes_.empty() && nodes_[0].is_object)
    lines_->learn({kObjectTrait}, *sink_);  // The line around a nested reply counts as a record.
  for (JsonNode& node : nodes_) {
    if (!has_puzzle(node) && std::ranges::any_of(node.children.held, &Entry::is_item))
      node.children.release(*sink_);
  }
}

void JsonRecords::flush(JsonNode& node) {
  if (node.draft.has_grid()) prepare_for_record();
  node.flush(*sink_);
}

bool JsonRecords::damage(Fault fault, std::string_view culprit) {
  if (!culprit.empty() && may_be_plain_text() && !sink_->options->from) {
    // In JSON a brace is followed by a key and a colon. In C, a string is followed by a comma.
    const std::string_view start =
        sink_->window[{begin_, sink_->window.span_of(culprit).begin + 1}];
    const std::size_t brace = start.find('{');
    const bool starts_key = brace != start.npos &&
                            trim(start.substr(brace + 1), " \t\r\n").starts_with('"') &&
                            !start.ends_with(',');
    const bool holds_grid = std::ranges::any_of(nodes_, &JsonNode::is_collection);
    is_refused_ = !starts_key && (!holds_grid || is_letter(culprit[0]) || has("#/'", culprit[0]));
    if (is_refused_) return false;
  }
  JsonNode& node = nodes_.back();
  const bool is_list = !node.is_object && node.is_collection;
  if (is_list && (node.has_records || !node.is_part())) {
    flush(node);
    node.has_records = true;
    if (fault.kind != Fault::Kind::kCutShort) sink_->reject(std::move(fault), kInJson);
  } else if (is_list) {
    nodes_[node.depth - 1].draft.fault = std::move(fault);
  } else if (!node.draft.fault) {
    node.draft.fault = std::move(fault);
  }
  return true;
}

void JsonRecords::abandon(Fault fault) {
  const Span line{begin_, sink_->window.at};
  for (JsonNode& node : nodes_) {
    if (!node.is_object && !node.is_chat && !node.is_part()) flush(node);
    if (node.draft.fault) fault = *node.draft.fault;
  }
  const bool is_one_line = starts_line_ && sink_->records == records_before_ &&
                           line.begin >= sink_->window.begin() &&
                           !has_any(sink_->window[line], "\r\n");
  const std::optional<std::string_view> whole =
      is_one_line ? sink_->window.line_from(line.begin) : std::nullopt;
  Frame frame = kInJson;
  if (whole)
    frame = {Record::Container::kJson, sink_->window.span_of(*whole), {Form::Shape::kObject}};
  // The lines that wait for a record come first, and this line may have been one like them.
  if (whole && sink_->options->solutions_only) lines_->learn({kObjectTrait}, *sink_);
  sink_->reject(std::move(fault), frame);
}

}  // namespace sudoku::input
