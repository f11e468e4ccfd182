#include "input/records/documents.hpp"

#include "text/format.hpp"
#include "text/words.hpp"

namespace sudoku::input {
namespace {

using Shape = Form::Shape;

/// Returns whether a list has something for each cell, such as flags or notes, and is yet no grid.
bool is_about_cells(const Node& list) {
  return list.kind == Node::Kind::kList &&
         (list.size == kCells || (list.size == kSide && (&list + 1)->size == kSide));
}

/// Returns what lies between an attribute's quotes, or between an element's tags.
Span content_of(const Node& field, const Piece& xml) {
  const auto [begin, end] = field.span;
  if (field.is_attribute) return {begin + 1, end - 1};
  const std::string_view written = xml[field.span];
  if (written.ends_with("/>"))
    throw Refusal(text::say("the empty tag <{}/> cannot be given a value", field.name));
  return {begin + written.find('>') + 1, begin + written.rfind('<')};
}

}  // namespace

Document::Document(const Tree& tree, const Recorder& recorder, Excerpt excerpt)
    : tree_(&tree),
      recorder_(&recorder),
      excerpt_(excerpt),
      kept_to_(std::max(tree.start(), excerpt.begin)) {
  const ReadOptions& options = recorder.options();
  FieldList::Manner manner{.needs_places = recorder.needs_places()};
  read(manner);
  manner.ignores_puzzle_field = options.names_are_optional && fields_->found().empty();
  if (manner.ignores_puzzle_field && !options.puzzle_field.empty()) read(manner);
  if (!collections_ || collections_->claim_of(tree.root()) != Claim::kNone ||
      options.solutions_only)
    return;
  // A service may wrap all its records in a `response`.
  read({manner.needs_places, true, manner.ignores_puzzle_field});
  if (collections_->claim_of(tree.root()) != Claim::kNamed) read(manner);
}

void Document::read(FieldList::Manner manner) {
  fields_.emplace(*tree_, recorder_->options(), manner);
  // A table's row is a record, whatever it holds.
  if (tree_->syntax() != Tree::Syntax::kTable) collections_.emplace(*fields_, recorder_->options());
}

bool Document::add_records(Form form) {
  report_names();
  const Node& root = tree_->root();
  const bool is_xml = tree_->syntax() == Tree::Syntax::kXml;
  const bool is_empty_list = root.kind == Node::Kind::kList && root.size == 0;
  if (excerpt_.opened > 0 || is_empty_list || (collections_ && is_collection(root))) {
    add_collection(root, 0, excerpt_.opened > 0);
  } else if (is_xml ||
             (collections_ && root.is_leaf() && recorder_->options().keep == Keep::kNothing)) {
    add_member(root, root.span.begin, 0);
  } else {
    add_record(root, {.form = form}, 0);
    return false;
  }
  surround_up_to(std::min(excerpt_.end, root.span.end));
  return true;
}

void Document::add_collection(const Node& collection, std::size_t depth, bool is_opened) {
  const std::vector<const Node*> members = collections_->members_of(collection);
  if (recorder_->options().drops_records && collection.kind == Node::Kind::kObject)
    refuse_parallel_lists(collection);
  auto member = members.begin();
  Offset lead = collection.span.begin + 1;
  for (const Node& child : collection.children()) {
    const bool is_member = member != members.end() && *member == &child;
    if (is_member) ++member;
    if (is_opened && &child == &collection + 1) {
      if (depth + 1 < excerpt_.opened) add_collection(child, depth + 1, true);
    } else if (is_collection(child)) {
      add_collection(child, depth + 1, false);
    } else if (is_member) {
      add_member(child, lead, depth + 1);
    } else {
      pass_over(child);
    }
    lead = child.span.end;
  }
}

/// `lead` is where the text starts that comes and goes with the member, such as a comma and a key.
void Document::add_member(const Node& node, Offset lead, std::size_t depth) {
  const Piece& source = tree_->source();
  const bool is_xml = tree_->syntax() == Tree::Syntax::kXml;
  if (is_xml) {
    for (lead = node.span.begin;
         lead > kept_to_ && text::has(" \t\r\n", source[{lead - 1, lead}][0]);)
      --lead;
  }
  const std::span<const Field> fields = fields_->fields_of(node);
  bool are_several = false;
  if (node.is_leaf()) find_puzzle(fields, fields_->asks_for_puzzle(), are_several);
  const bool stands_apart = !are_several && !(is_xml && (node.is_attribute || node.name.empty()));
  if (!stands_apart && recorder_->options().keep != Keep::kNothing) {
    throw Refusal(
        text::say("the puzzles on line {} share one text or tag, so they cannot be written back "
                  "one by one; name a --format",
                  tree_->locate(node.span.begin).line));
  }
  surround_up_to(lead);
  Frame frame{.form = {.is_in_document = true},
              .lead = source[{lead, node.span.begin}],
              .previous_line = tree_->locate(lead).line};
  kept_to_ = node.span.end;
  if (!are_several) return add_record(node, std::move(frame), depth);
  for (const WrittenGrid& grid : fields[0].grids) {
    const Field alone{.node = &node, .grids = {grid}};
    frame.source = {source[node.span], {grid.line}, node.span.begin};
    recorder_->add({&alone, 1}, frame, {grid.line});
  }
}

void Document::add_record(const Node& node, Frame frame, std::size_t depth) {
  const std::span<const Field> fields = fields_->fields_of(node);
  if (tree_->syntax() == Tree::Syntax::kXml) {
    frame.form.shape = Shape::kElement;
  } else if (tree_->syntax() == Tree::Syntax::kJson) {
    frame.form.shape = (*fields_)[node].is_whole ? Shape::kValue : Shape::kTuple;
    if (node.kind == Node::Kind::kObject) frame.form.shape = Shape::kObject;
  }
  frame.source = {tree_->source()[node.span], tree_->locate(node.span.begin), node.span.begin};
  frame.slots = slots_of(node);
  Record& record =
      recorder_->add(fields, frame, {frame.source.where.line, depth, fields_->asks_for_puzzle()});
  if (!recorder_->options().value_fields.empty())
    recorder_->batch().set_values(record, values_of(node));
  if (recorder_->options().keep != Keep::kCells) return;
  // A list of notes for each cell would not match a new grid. A spelling without places makes the
  // writer refuse the record.
  for (const Node& inner : std::span(&node, node.descendants + 1)) {
    const FieldList::Entry entry = (*fields_)[inner];
    if (is_about_cells(inner) && entry.end > entry.first && !entry.is_whole)
      recorder_->batch().set_spellings(record, {Spelling{}});
  }
}

/// In {"id": [1, 2], "puzzle": [PUZZLE, PUZZLE]}, to leave a puzzle out would give the next a wrong
/// id.
void Document::refuse_parallel_lists(const Node& map) const {
  std::set<std::pair<std::size_t, std::string_view>> shapes;
  const auto shape_of = [](const Node& list) {
    return std::pair(std::size_t{list.size}, (&list + 1)->name);
  };
  for (const Node& child : map.children()) {
    if (child.size > 1 && is_collection(child) && (*fields_)[*(&child + 1)].is_whole)
      shapes.insert(shape_of(child));
  }
  for (const Node& child : map.children()) {
    if (child.size <= 1 || collections_->claim_of(child) != Claim::kNone ||
        (&child == &map + 1 && excerpt_.opened > 0))
      continue;
    const bool is_as_long = excerpt_.least_items > 0 && child.size >= excerpt_.least_items;
    if (!is_as_long && !shapes.contains(shape_of(child))) continue;
    throw Refusal(
        text::say("'{}' lines up with the puzzles, and would not if some were left out; write one "
                  "object for each puzzle, or name a --format",
                  child.name));
  }
}

/// Deals with what stands beside the records of a map.
void Document::pass_over(const Node& node) {
  const ReadOptions& options = recorder_->options();
  for (const Field& field : fields_->fields_of(node)) {
    for (const WrittenGrid& grid : field.grids) {
      if (!grid.is_good_part()) continue;
      if (options.keep == Keep::kCells) {
        throw Refusal(text::say(
            "--keep-fields cannot change the grids in '{}', which belong to no record", node.name));
      }
      if (field.role == Role::kAnswer) {
        recorder_->doubt({{grid.line},
                          "solutions that are listed apart from their puzzles are not read; write "
                          "one object for each puzzle"});
      } else if (field.role != Role::kUnread && !fields_->asks_for_puzzle()) {
        recorder_->doubt(unread_grid(field, grid));
      }
    }
  }
}

/// Finds the record's own fields that have the name of a new one.
std::vector<Slot> Document::slots_of(const Node& record) const {
  const ReadOptions& options = recorder_->options();
  std::vector<Slot> slots;
  for (std::uint32_t index = 0; index < options.new_fields.size(); ++index) {
    const std::string& name = options.new_fields[index].name;
    for (const Node& field : record.children()) {
      if (tree_->syntax() == Tree::Syntax::kTable ? !text::is_same_in_any_case(field.name, name)
                                                  : field.name != name)
        continue;
      if (!options.replaces_fields) throw name_is_taken(options.new_fields[index]);
      const Span span =
          tree_->syntax() == Tree::Syntax::kXml ? content_of(field, tree_->source()) : field.span;
      slots.push_back({static_cast<std::uint32_t>(span.begin - record.span.begin),
                       static_cast<std::uint32_t>(span.end - record.span.begin), index});
    }
  }
  std::ranges::sort(slots, {}, &Slot::begin);
  return slots;
}

Values Document::values_of(const Node& record) const {
  const std::span<const FieldList::Wanted> all = fields_->wanted();
  Values values(recorder_->options().value_fields.size());
  std::vector<Match> matches(values.size());
  auto next = std::ranges::lower_bound(all, &record, {}, &FieldList::Wanted::node);
  for (; next != all.end() && next->node <= &record + record.descendants; ++next) {
    const auto [node, index, match] = *next;
    if (values[index] && matches[index] < match) continue;
    values[index] = node->is_leaf() ? node->text : tree_->source()[node->span];
    if (node->is_empty()) values[index] = "";
    matches[index] = match;
  }
  return values;
}

/// Notes which of the user's names the tree has. If it lacks one, its own names are noted too, for
/// the message.
void Document::report_names() const {
  FieldReport& report = recorder_->batch().fields;
  for (const std::string_view name : fields_->found()) report.found.note(name);
  if (std::ranges::all_of(recorder_->options().asked_names(),
                          [&](std::string_view name) { return report.found.contains(name); }))
    return;
  for (const Node& node : tree_->nodes()) report.others.note(node.name);
}

void Document::surround_up_to(Offset end) {
  if (end > kept_to_) recorder_->surround(tree_->source()[{kept_to_, end}]);
  kept_to_ = std::max(kept_to_, end);
}

}  // namespace sudoku::input
