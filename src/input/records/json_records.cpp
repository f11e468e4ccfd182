#include "input/records/json_records.hpp"

#include <utility>

#include "input/grids/words.hpp"

namespace sudoku::input {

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
  if (tree_.nodes.empty() || !parser_.follows_value()) return std::nullopt;
  const JsonNode& list = tree_.nodes.back();
  const bool is_between_records = !list.is_object && list.has_records &&
                                  list.draft.fields.empty() && !list.children.has_undecided();
  return is_between_records ? std::optional(list.begin()) : std::nullopt;
}

Offset JsonRecords::holds_from() const {
  const auto open = std::ranges::find(tree_.nodes, false, &JsonNode::has_records);
  const Offset at = sink_->window.at;
  if (tree_.nodes.empty()) return begin_;
  return open == tree_.nodes.end() || at - open->begin() > kLongestToken ? at : open->begin();
}

bool JsonRecords::take(const JsonToken& token) {
  const std::uint64_t records = sink_->records;
  if (token.kind == JsonToken::Kind::kEnd) {
    close(token);
  } else if (token.kind == JsonToken::Kind::kKey) {
    take_key(token);
  } else {
    take_value(token);
  }
  if (sink_->records == records) return true;
  for (JsonNode& node : tree_.nodes) node.has_records = true;
  return false;
}

/// Starts the frame of an element at its token, and that of a member at its key.
void JsonRecords::start_item(const JsonToken& token) {
  const bool is_inside = !tree_.nodes.empty();
  item_ = {.container = Record::Container::kJson,
           .form = {.shape = Form::Shape::kValue, .is_in_document = is_inside},
           .lead = token.lead,
           .lead_line = is_inside || !starts_line_ ? sink_->window.locate(token.lead).line : 0};
}

void JsonRecords::take_key(const JsonToken& token) {
  start_item(token);
  JsonNode& object = tree_.nodes.back();
  if (object.keys.size() == kCells) object.keys.pop_back();
  object.keys.emplace_back(token.text);
  if (const auto clash = sink_->names.clash_with(token.text, false))
    object.draft.frame.clash = clash;
  if (token.text.size() > 64 && may_be_grid(token.text)) {
    sink_->doubt({{sink_->window.locate(token.span.begin).line}, "a grid as a key is not read"});
    object.draft.forbid_rewriting();
  }
}

void JsonRecords::take_value(const JsonToken& token) {
  const bool is_member = !tree_.nodes.empty() && tree_.nodes.back().is_object;
  const bool opens =
      token.kind == JsonToken::Kind::kObject || token.kind == JsonToken::Kind::kArray;
  const std::string_view key = is_member && !tree_.nodes.back().keys.empty()
                                   ? tree_.nodes.back().keys.back()
                                   : std::string_view();
  if (!is_member) start_item(token);
  item_.source = token.span;
  has_member_ |= is_member;
  if (tree_.nodes.empty()) return open(token);
  const Meaning& meaning =
      is_member ? path_.enter(key) : path_.enter_position(tree_.nodes.back().size++);
  if (is_member && token.kind != JsonToken::Kind::kObject) path_.note_seen();
  for (const Meaning::RatingFilter& wanted : meaning.wanted) {
    tree_.nodes[wanted.match.anchor].draft.keep_text(wanted, opens ? "" : token.value(),
                                                     wanted.is_whole ? "" : key);
  }
  if (opens) return open(token);
  if (!is_member) take_element(token);
  if (is_member && !tree_.nodes.back().draft.fault) take_member(token);
  path_.leave();
}

Value JsonRecords::value_of(const JsonToken& token) const {
  const Span span = token.inside();
  const bool is_string = token.kind == JsonToken::Kind::kString;
  return {
      .piece = {token.value(), sink_->window.locate(span.begin), span.begin},
      .escaped = token.has_escapes() ? sink_->window[span] : std::string_view(),
      .is_json_number = token.kind == JsonToken::Kind::kNumber,
      .stretch = Stretch{span, is_string ? Stretch::Kind::kJsonString : Stretch::Kind::kJsonAtom},
      .item = item_};
}

void JsonRecords::take_member(const JsonToken& token) {
  JsonNode& object = tree_.nodes.back();
  const Meaning& meaning = path_.meaning();
  const bool may_be_cell = meaning.name == "value";
  if (may_be_cell && token.value().size() <= 3) object.array.add_cell(token, sink_->window);
  Value value = value_of(token);
  const bool is_block = object.depth > 0 && tree_.nodes[object.depth - 1].holds_blocks;
  if (object.turn.note(meaning.name, token.value(), is_block) || may_be_cell) value.stretch.reset();
  if (object.draft.offer(meaning, value)) return tree_.after_grid(false);
  if (token.kind != JsonToken::Kind::kString && token.kind != JsonToken::Kind::kNull) return;
  if (std::string pattern = pattern_of(meaning.name); !pattern.empty())
    tree_.note_gridless_value({*sink_, value.piece.where.line, item_}, {std::move(pattern)});
}

void JsonRecords::take_element(const JsonToken& token) {
  JsonNode& array = tree_.nodes.back();
  const bool is_row = !array.is_collection && array.array.add_row(token, sink_->window);
  const std::size_t size = token.value().size();
  // A stencil may skip the first few values of an array, such as tags or an id. Later values may be
  // the cells of a grid, which it must read.
  const bool may_vary = array.size <= 3 && !array.has_records;
  if (!is_row && (size > 4 || may_vary)) {
    Value value = value_of(token);
    if (!may_vary) value.stretch.reset();
    // A name such as `solutions` is that of the list, and does not make a grid of every item.
    const bool is_mere_text = size < kCells / 2 && !could_hold_grid(token.value());
    if (array.draft.offer(is_mere_text ? Meaning{} : path_.meaning(), value))
      return tree_.after_grid(token.ends_line);
  }
  if (!is_row) array.array.add_cell(token, sink_->window);
  if (token.kind != JsonToken::Kind::kNull && (token.kind != JsonToken::Kind::kString || size == 1))
    return;
  std::vector<std::string> traits{kStringTrait};
  if (token.kind == JsonToken::Kind::kNull) traits = {kStringTrait, kArrayTrait, kObjectTrait};
  tree_.note_gridless_value({*sink_, sink_->window.locate(token.span.begin).line, item_},
                            std::move(traits));
}

void JsonRecords::open(const JsonToken& token) {
  const bool is_object = token.kind == JsonToken::Kind::kObject;
  const std::uint64_t line = sink_->window.locate(token.span.begin).line;
  Meaning& meaning = path_.meaning();
  bool holds_blocks = false;
  if (!tree_.nodes.empty()) {
    JsonNode& parent = tree_.nodes.back();
    if (meaning.is_asked_itself) parent.draft.offer_no_grid(meaning, line);
    holds_blocks = !is_object && parent.is_object &&
                   (is_blocks_name(meaning.name) || parent.turn.has_known_speaker());
    // In a file of solutions, `solutions` is the list of them all.
    if (sink_->options->solutions_only && tree_.nodes.size() == 1 && meaning.name.ends_with('s') &&
        parent.draft.fields.empty() && !meaning.is_asked_itself)
      meaning.role = Role::kUnknown;
    // Once the user has said where a record's solution is, its other lists hold no records.
    if (!is_object && !meaning.asked.exists() && sink_->names.has(Role::kSolution) &&
        std::ranges::any_of(tree_.nodes, &JsonNode::has_puzzle))
      meaning.role = Role::kPassedOver;
  }
  if (is_object) item_.form.shape = Form::Shape::kObject;
  tree_.nodes.push_back({.is_object = is_object,
                         .depth = tree_.nodes.size(),
                         .meaning = meaning,
                         .draft = {*sink_, line, item_},
                         .holds_blocks = holds_blocks});
}

void JsonRecords::close(const JsonToken& token) {
  JsonNode node = std::move(tree_.nodes.back());
  tree_.nodes.pop_back();
  Window& window = sink_->window;
  const bool is_one_line =
      tree_.nodes.empty() && window.locate(token.span.end).line == node.draft.line;
  Span& source = node.draft.frame.source;
  source.end = token.span.end;
  if (node.is_object && is_one_line && token.ends_line && !node.has_records && starts_line_) {
    source = {begin_, token.span.end + window.line_from(token.span.end)->size()};
  } else if (tree_.nodes.empty() && !sink_->keeper.keeps_documents()) {
    source = {};
  }
  tree_.close(node);
  // A lone array without records may be one row of a grid, or a title.
  is_refused_ = !node.is_object && is_one_line && may_be_plain_text();
  if (!tree_.nodes.empty()) path_.leave();
}

bool JsonRecords::may_be_plain_text() const {
  return !has_member_ && sink_->records == records_before_ && begin_ >= sink_->window.begin();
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
    const bool holds_grid = std::ranges::any_of(tree_.nodes, &JsonNode::is_collection);
    is_refused_ = !starts_key && (!holds_grid || is_letter(culprit[0]) || has("#/'", culprit[0]));
    if (is_refused_) return false;
  }
  tree_.spoil(std::move(fault));
  return true;
}

void JsonRecords::abandon(Fault fault) {
  const Span line{begin_, sink_->window.at};
  for (JsonNode& node : tree_.nodes) {
    if (!node.is_object && !node.is_chat && !node.is_part()) tree_.flush(node);
    if (node.draft.fault) fault = *node.draft.fault;
  }
  const bool is_one_line = starts_line_ && sink_->records == records_before_ &&
                           line.begin >= sink_->window.begin() &&
                           !has_any(sink_->window[line], "\r\n");
  const std::optional<std::string_view> whole =
      is_one_line ? sink_->window.line_from(line.begin) : std::nullopt;
  Frame frame{Record::Container::kJson};
  if (whole)
    frame = {Record::Container::kJson, sink_->window.span_of(*whole), {Form::Shape::kObject}};
  // In a file of solutions this damaged line is a reply, so the gridless lines before it are too.
  if (whole && sink_->options->solutions_only) tree_.lines().learn({kObjectTrait}, *sink_);
  sink_->reject(std::move(fault), frame);
}

}  // namespace sudoku::input
