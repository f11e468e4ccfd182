#include "input/records/json_tree.hpp"

#include <utility>

#include "input/records/vocabulary.hpp"

namespace sudoku::input {
namespace {

constexpr Frame kInJson{Record::Container::kJson};
/// A container with more undecided children than this is taken for a collection.
constexpr std::size_t kMostHeld = 60;

/// The entries of a map are alike in the pattern of their names, and in the key of their puzzles.
std::vector<std::string> traits_of_member(const JsonNode& object, const NamedFields& names) {
  std::vector<std::string> traits{pattern_of(object.meaning.name)};
  for (const std::string& key : object.keys) {
    if (role_named(key) == Role::kPuzzle || is_same_name(key, names.name_of(Role::kPuzzle)))
      traits.push_back(key);
  }
  std::erase(traits, "");
  return traits;
}

}  // namespace

void JsonTree::note_gridless_value(RecordDraft draft, std::vector<std::string> traits) {
  JsonNode& node = nodes.back();
  if (node.has_records && node.draft.fields.empty()) {
    node.children.add({std::move(draft), std::move(traits)}, *sink_);
  } else if (node.children.held.size() < kMostHeld && !draft.holds_column_names) {
    node.children.held.push_back({std::move(draft), std::move(traits)});
  }
}

void JsonTree::after_grid(bool ends_line) {
  JsonNode& node = nodes.back();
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
  const bool is_plain_list = node.depth == 0 || nodes[node.depth - 1].is_object;
  if (fields.size() > 2 || node.has_records || (ends_line && is_plain_list)) flush(node);
}

void JsonTree::close(JsonNode& node) {
  JsonNode* parent = innermost();
  if (node.is_object) {
    close_object(node);
  } else {
    if (parent != nullptr) parent->inner_size += node.size;
    if (sink_->options->keep == Keep::kCells && parent != nullptr &&
        node.has_value_for_each_cell() && !node.has_records && node.draft.fields.empty() &&
        !node.array.grid(0))
      parent->draft.forbid_rewriting();
    node.is_collection ? close_list(node) : close_values(node);
  }
  // Whatever has been left behind becomes a doubt here, so that no rule can lose a grid.
  node.draft.discard();
  for (Entry& child : node.children.held) child.draft.discard();
}

/// An array without grids or objects in it may be a grid, or a row of one.
void JsonTree::close_values(JsonNode& array) {
  JsonNode* parent = innermost();
  const bool is_member = parent != nullptr && parent->is_object;
  const Meaning& meaning = array.meaning;
  const std::size_t cells = array.array.cell_count();
  if (!is_member || meaning.role != Role::kUnknown || cells > 3 || is_reply_name(meaning.name))
    sink_->stencils.fix_from(array.begin());
  std::optional<Field> grid = array.array.grid(array.draft.line);
  if (std::optional<Fault> fault = std::exchange(array.draft.fault, std::nullopt)) {
    if (!grid && parent != nullptr) return spoil(*fault);  // It spoils its parent.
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
  } else if (is_member && is_reply_name(meaning.name) && array.has_gridless_text()) {
    parent->draft.offer_no_grid(meaning, array.draft.line);
  } else if (parent != nullptr && !is_member) {
    parent->array.add_row(std::move(array.array), array.draft.line);
    array.draft.frame.form.shape = Form::Shape::kTuple;
    note_gridless_value(array.draft, {kArrayTrait});
  }
}

/// An array with grids or objects in it is a part of a record, one record such as [id, puzzle], or
/// a list of records.
void JsonTree::close_list(JsonNode& array) {
  JsonNode* parent = innermost();
  const bool is_item = parent != nullptr && !parent->is_object;
  RecordDraft& draft = array.draft;
  // In a list of puzzles, any other value may prove to be a lost one, so a stencil must not skip
  // it.
  if (!is_item && array.array.cell_count() > 0) sink_->stencils.fix_from(array.begin());
  // The loose values may be a grid too, or one in which an object has taken a cell's place.
  if (std::optional<Field> grid = array.has_records ? std::nullopt : array.array.grid(draft.line))
    draft.offer(array.meaning, {std::move(*grid)}, draft.frame);
  if (array.is_part() && (!is_item || !array.is_chat)) return close_part(array, *parent);
  if (!draft.has_grid()) {
    pass_on_children(array);
    draft.frame.form.shape = Form::Shape::kTuple;
    if (is_item && !array.has_records)
      note_gridless_value({*sink_, draft.line, draft.frame}, {kArrayTrait});
    return;
  }
  // Under a plural such as `puzzles`, a lone grid and a string are two entries, and not one record.
  const bool is_plural = array.meaning.role == Role::kPuzzle && array.meaning.name.ends_with('s') &&
                         !is_item && draft.fields.size() == 1;
  const bool is_tuple = draft.fields.size() > 1 || array.array.cell_count() > 0 || is_item;
  if (!is_tuple || is_plural || array.has_records || are_separate_puzzles(draft.fields))
    return flush(array);
  draft.frame.form.shape = Form::Shape::kTuple;
  prepare_for_record();
  if (is_item) parent->is_collection = true;
  (is_item ? parent->children : array.children).add({draft.take(), {kArrayTrait}}, *sink_);
}

/// Closes a list whose grids belong to the record around it, such as a chat or a list of solutions.
void JsonTree::close_part(JsonNode& array, JsonNode& parent) {
  RecordDraft& draft = array.draft;
  const Meaning& meaning = array.meaning;
  // A list of solutions is wrong if it has no grid at all, or a string without one.
  if (parent.is_object && meaning.role == Role::kSolution && !array.has_records) {
    const Fault no_grid{{draft.line}, "an item of the list holds no grid"};
    if (draft.fields.empty() && names_the_grid_itself(meaning.name)) {
      parent.draft.offer_no_grid(meaning, draft.line);
    } else if (!draft.fields.empty() && !array.holds_blocks && array.has_gridless_text()) {
      draft.offer(meaning, {Field::of_fault(no_grid, Resemblance::kMaybeId)}, {});
    }
  }
  for (Field& field : draft.fields) {
    if (parent.is_object && field.name != meaning.name)
      field.name = say("{}.{}", meaning.name, field.name);
  }
  parent.is_collection |= !parent.is_object;
  parent.draft.absorb(draft);
  pass_on_children(array);
}

/// The items that a closed container has held back go on waiting in its parent, in case a puzzle or
/// a speaker turns up there. Otherwise they are records.
void JsonTree::pass_on_children(JsonNode& node) {
  std::vector<Entry>& held = node.children.held;
  if (std::ranges::all_of(held, [](const Entry& child) { return child.draft.fields.empty(); }))
    return;
  if (nodes.empty() || (nodes.back().has_records && !nodes.back().has_puzzle()) ||
      nodes.back().children.held.size() > kMostHeld)
    return flush(node);
  for (Entry& child : std::exchange(held, {})) {
    if (child.is_item) {
      nodes.back().children.held.push_back(std::move(child));
    } else {
      child.draft.discard();
    }
  }
  node.has_records = true;
}

void JsonTree::close_object(JsonNode& object) {
  JsonNode* parent = innermost();
  const bool is_item = parent != nullptr && !parent->is_object;
  RecordDraft& draft = object.draft;
  if (is_item && !parent->is_collection && draft.fields.empty() && !draft.fault &&
      parent->array.add_cell(object.array, object.keys.size()))
    return;
  if (is_item) parent->is_collection = true;
  if (object.meaning.name == "author" && !is_item && object.turn.has_known_speaker())
    parent->turn = std::exchange(object.turn, {});  // The role is that of the turn around it.
  const bool is_in_chat =
      is_item && (parent->is_chat || (is_chat_name(parent->meaning.name) &&
                                      std::ranges::any_of(nodes, &JsonNode::has_puzzle)));
  if (!object.is_collection) {
    object.absorb_children(object.turn.has_known_speaker() || object.turn.is_hidden() ||
                           is_in_chat);
    pass_on_children(object);
  }
  const bool is_turn =
      object.turn.end(draft, object.meaning, object.keys, is_in_chat, sink_->names);
  // A named solution must be a field of the record itself. That of a part, as in `gold.answer`,
  // must not stand in for an `answer` that is missing.
  if (parent != nullptr && !is_turn && !parent->holds_blocks && !sink_->options->solutions_only &&
      (!draft.has_grid() || draft.has_only_solutions()) && !draft.has(Role::kPuzzle)) {
    for (Field& field : draft.fields) {
      if (!field.asked.exists() || field.asked.anchor != object.depth) continue;
      field.asked = {};
      field.role = Role::kPassedOver;
    }
  }
  if (!is_turn && close_collection(object)) return;
  parent == nullptr || is_item ? place_item(object, is_turn) : place_member(object, is_turn);
}

/// Ends an object that holds several records, and returns whether it is one such.
bool JsonTree::close_collection(JsonNode& object) {
  RecordDraft& draft = object.draft;
  if (draft.fault && draft.fault->kind != Fault::Kind::kContent) return false;
  if (object.has_records && draft.has_only_solutions() && draft.has(Role::kSolution) &&
      !object.is_part()) {
    Fault apart{{draft.line}, "solutions that are listed apart from their puzzles are not read"};
    if (sink_->options->keep >= Keep::kFields) {
      apart.reason += ", so they no longer match the puzzles that were written";
      sink_->reject(std::move(apart), kInJson);
    } else {
      sink_->doubt(std::move(apart));
    }
    draft.take();  // The solutions have been reported, and must not raise a doubt each.
    return true;
  }
  // A line of a file of solutions may have a reply and the right solution, which are one record.
  const auto is_record_field = [&](const Field& field) {
    return field.asked.exists() || (sink_->options->solutions_only && draft.fields.size() < 4 &&
                                    pattern_of(field.name).empty());
  };
  const bool is_map = object.is_column() || (are_separate_puzzles(draft.fields) &&
                                             std::ranges::none_of(draft.fields, is_record_field));
  if (draft.fault || object.is_part() || (!object.has_records && !is_map)) return false;
  // Beside the records of a list, `"puzzle": 3` is no damaged puzzle.
  std::erase_if(draft.fields, [](const Field& field) {
    return field.role == Role::kPuzzle && !field.is_good_part();
  });
  if (!is_map && !nodes.empty() && nodes.back().is_object && draft.has_grid()) return false;
  if (!object.has_records && (nodes.empty() || !nodes.back().is_object))
    (nodes.empty() ? *lines_ : nodes.back().children).learn(object.keys, *sink_);
  if (draft.has_grid() || object.is_collection) flush(object);
  return true;
}

/// Places an object that is in a list or at the top. It is a record, unless it is a part of one.
void JsonTree::place_item(JsonNode& object, bool is_turn) {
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
  const bool is_solutions_file = sink_->options->solutions_only;
  // With this trait, an object counts as a record even if it shares no key with the others. A
  // grader must hear of every reply that is missing, even one that is just {"error": ...}.
  if (is_record || is_solutions_file || sink_->names.has(Role::kSolution) ||
      std::ranges::count(entry.traits, "error") > 0)
    entry.traits.push_back(kObjectTrait);
  if (list == nullptr) return lines_->add(std::move(entry), *sink_);
  const bool may_be_part =
      !entry.draft.fault && !list->has_records &&
      std::ranges::any_of(nodes, &JsonNode::is_object) &&
      (list->holds_blocks || !is_record || (is_solution && !is_solutions_file));
  if (may_be_part && list->children.held.size() < kMostHeld)
    return list->children.held.push_back(std::move(entry));
  if (is_record) prepare_for_record();
  list->children.add(std::move(entry), *sink_);
}

/// Places an object that is a member of another. It is a part of that, unless that is a map of
/// records.
void JsonTree::place_member(JsonNode& object, bool is_turn) {
  JsonNode& parent = nodes.back();
  const Meaning& meaning = object.meaning;
  const bool is_part = is_turn || object.is_part();
  Entry entry{object.draft.take(), traits_of_member(object, sink_->names), meaning.name};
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
    // Under `properties`, the object is a JSON Schema that only describes a solution.
    const bool lacks_grid = !entry.draft.has_grid() && !object.keys.empty() &&
                            !object.has_records && parent.meaning.name != "properties";
    if (lacks_grid && meaning.role == Role::kSolution && names_the_grid_itself(meaning.name))
      parent.draft.offer_no_grid(meaning, entry.draft.line);
    parent.absorb(entry.draft, is_turn ? Role::kUnknown : meaning.role, meaning.name);
  } else {
    const Field* puzzle = own_puzzle_of(entry.draft);
    if (is_record && puzzle != nullptr) parent.child_puzzle_key = puzzle->name;
    parent.children.held.push_back(std::move(entry));
  }
}

/// Settles what stands before a record in the containers around it, so that the order is kept.
void JsonTree::prepare_for_record() {
  if (sink_->options->solutions_only && !nodes.empty() && nodes[0].is_object)
    lines_->learn({kObjectTrait}, *sink_);  // The line around a nested reply counts as a record.
  for (JsonNode& node : nodes) {
    if (!node.is_object && node.draft.has_grid() && !node.is_chat && !node.is_part())
      node.flush(*sink_);
    if (!node.has_puzzle() && std::ranges::any_of(node.children.held, &Entry::is_item))
      node.children.release(*sink_);
  }
}

void JsonTree::flush(JsonNode& node) {
  if (node.draft.has_grid()) prepare_for_record();
  node.flush(*sink_);
}

void JsonTree::spoil(Fault fault) {
  JsonNode& node = nodes.back();
  const bool is_list = !node.is_object && node.is_collection;
  if (is_list && (node.has_records || !node.is_part())) {
    flush(node);
    node.has_records = true;
    if (fault.kind != Fault::Kind::kCutShort) sink_->reject(std::move(fault), kInJson);
  } else if (is_list) {
    nodes[node.depth - 1].draft.fault = std::move(fault);
  } else if (!node.draft.fault) {
    node.draft.fault = std::move(fault);
  }
}

}  // namespace sudoku::input
