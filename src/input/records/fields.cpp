#include "input/records/fields.hpp"

#include <utility>

#include "input/grids/recogniser.hpp"
#include "input/grids/words.hpp"
#include "input/records/chat.hpp"
#include "input/records/list_grid.hpp"
#include "text/utf8.hpp"

namespace sudoku::input {
namespace {

/// Moves the spans of cells from a decoded JSON string to where they are written, among its
/// escapes.
void follow_escapes(WrittenGrids& grids, Piece decoded, std::string_view written) {
  std::size_t in_decoded = 0;
  std::size_t in_written = 0;
  const auto move = [&](Offset& offset) {
    while (decoded.offset + in_decoded < offset) {
      if (written[in_written++] != '\\') {
        ++in_decoded;
        continue;
      }
      const std::size_t size = text::decode_utf8(decoded.text.substr(in_decoded))->size;
      if (written[in_written++] == 'u')
        in_written += size == 4 ? 10 : 4;  // A pair of \u escapes, or one.
      in_decoded += size;
    }
    offset = decoded.offset + in_written;
  };
  for (WrittenGrid& grid : grids) {
    for (Span& cell : grid.cells) {
      move(cell.begin);
      move(cell.end);
    }
  }
}

}  // namespace

/// What the names and the speakers on the way down to a node have said about it.
struct FieldList::Meaning {
  std::string_view name;
  Role role = Role::kNone;
  std::optional<Match> as_puzzle;
  std::optional<Match> as_answer;
  Speaker speaker = Speaker::kNobody;
  bool is_named_itself = false;
  bool starts_reply = false;
  bool is_turn = false;
  bool may_vary = true;
};

FieldList::FieldList(const Tree& tree, const ReadOptions& options, Manner manner)
    : tree_(&tree),
      options_(&options),
      manner_(manner),
      puzzle_field_(manner.ignores_puzzle_field ? std::string_view() : options.puzzle_field),
      entries_(tree.nodes().size()) {
  path_.reserve(8);
  fields_.reserve(std::min<std::size_t>(entries_.size(), 32));
  visit(tree.root(), 0, {});
}

/// Returns how a name matches the end of the path. It may leave out the positions in lists.
std::optional<Match> FieldList::match(std::string_view asked) {
  if (asked.empty() || path_.size() < 2) return std::nullopt;
  std::string_view rest = asked;
  Match found;
  for (std::size_t depth = path_.size() - 1; depth > 0; --depth) {
    const auto [node, position] = path_[depth];
    const bool is_item = path_[depth - 1].node->kind == Node::Kind::kList;
    // The whole name is tried first, because a key may have a dot in it.
    const bool is_rest = text::is_same_in_any_case(node->name, rest);
    const std::string_view part = is_rest ? rest : rest.substr(rest.rfind('.') + 1);
    if (is_item && !is_numeral(part) && rest != asked) continue;
    const bool is_number = (is_item || node->number > 0) && is_numeral(part) &&
                           part == std::to_string(is_item ? position : node->number);
    if (!is_number && (is_item || !text::is_same_in_any_case(node->name, part))) break;
    found = {static_cast<std::uint8_t>(depth - 1),
             found.differs_in_case || (!is_number && node->name != part)};
    if (part.size() < rest.size()) {
      rest.remove_suffix(part.size() + 1);
    } else if (!is_item) {
      if (std::ranges::count(found_, asked) == 0) found_.push_back(asked);
      return found;
    }
  }
  return std::nullopt;
}

void FieldList::apply_name(const Node& node, Meaning& meaning) const {
  // The tag of a whole XML document, such as `solutions`, says nothing of the fields in it.
  const Role named = path_.size() > 1 || node.is_leaf() ? role_named(node.name) : Role::kNone;
  const bool follows_name = std::exchange(meaning.is_named_itself, false);
  if (!node.name.empty()) meaning.name = node.name;
  const bool wraps_records =
      !node.is_leaf() &&
      (manner_.unwraps_replies || (options_->solutions_only && meaning.role == Role::kNone &&
                                   is_among(node.name, "solutions answers")));
  if (named == Role::kUnread) {
    meaning.role = Role::kUnread;
  } else if (meaning.role == Role::kAnswer || meaning.role == Role::kUnread) {
    // Whatever lies within a reply is part of it, but an `answer` there must have a grid of its
    // own.
    meaning.starts_reply |= named == Role::kAnswer && meaning.role == Role::kAnswer &&
                            meaning.speaker == Speaker::kNobody && !meaning.as_answer &&
                            !(node.is_leaf() && is_count_or_flag(node.name, node.text));
  } else if (named == Role::kAnswer && !wraps_records) {
    const bool is_read = options_->solution_field.empty() &&
                         !(node.is_leaf() && is_count_or_flag(node.name, node.text));
    meaning.role = is_read ? Role::kAnswer : Role::kUnread;
    meaning.starts_reply = meaning.is_named_itself = is_read;
    meaning.may_vary &= !options_->solution_field.empty();
  } else if (named == Role::kPuzzle) {
    meaning.role = Role::kPuzzle;
    meaning.is_named_itself = true;
  } else if (!follows_name && !meaning.as_puzzle && meaning.speaker != Speaker::kUser) {
    // A puzzle's name reaches one level down: to `data` in {"puzzle": {"data": "..."}}.
    meaning.role = Role::kNone;
  }
}

void FieldList::apply_asked_names(const Node& node, Meaning& meaning) {
  for (std::size_t i = 0; i < options_->value_fields.size(); ++i) {
    const std::optional<Match> found = match(options_->value_fields[i]);
    if (found) wanted_.push_back({&node, i, *found});
    if (found && meaning.role == Role::kNone) meaning.role = Role::kUnread;
  }
  if (const auto found = match(puzzle_field_); found && meaning.speaker <= Speaker::kUser) {
    meaning = {meaning.name, Role::kPuzzle, found, meaning.as_answer, meaning.speaker, true};
  }
  if (const auto found = match(options_->solution_field);
      found && (meaning.speaker == Speaker::kNobody || meaning.speaker == Speaker::kModel)) {
    meaning.role = Role::kAnswer;
    meaning.as_answer = meaning.speaker == Speaker::kModel ? Match{} : found;
    meaning.starts_reply = meaning.is_named_itself = true;
  }
}

/// Gives a turn its role. `visit_turns` has settled the speakers of a chat already.
void FieldList::apply_speaker(const Node& node, Meaning& meaning) const {
  const bool is_lone_turn = meaning.speaker == Speaker::kNobody && meaning.role != Role::kUnread &&
                            speaker_of(node) == Speaker::kModel;
  if (is_lone_turn) meaning.speaker = Speaker::kModel;
  meaning.is_turn |= is_lone_turn;
  if (meaning.is_turn) {
    meaning.starts_reply = options_->solution_field.empty() || meaning.as_answer;
    meaning.role = meaning.starts_reply ? Role::kAnswer : Role::kUnread;
  }
  if (meaning.role == Role::kAnswer && is_hidden(node) && !meaning.is_named_itself) {
    meaning.role = Role::kUnread;
    meaning.speaker = Speaker::kTool;
    meaning.starts_reply = false;
  }
}

void FieldList::visit(const Node& node, std::size_t position, Meaning meaning) {
  path_.push_back({&node, position});
  apply_name(node, meaning);
  apply_asked_names(node, meaning);
  const bool is_json = tree_->syntax() == Tree::Syntax::kJson;
  if (is_json && node.kind == Node::Kind::kObject) apply_speaker(node, meaning);
  const std::size_t first = fields_.size();
  bool is_whole = true;
  if (node.name.size() >= kCells && could_hold_grid(node.name)) {
    const Fault fault{{tree_->locate(node.span.begin).line}, "a grid stands as a key"};
    add(node, {}).grids = {WrittenGrid::of_fault(fault)};
  }
  if (node.is_leaf()) {
    add_leaf(node, meaning);
  } else if (std::optional<WrittenGrid> grid = grid_of_list(node, *tree_)) {
    add(node, meaning).grids.push_back(std::move(*grid));
  } else {
    const bool has_turns = is_json && is_chat(node);
    // A reply gets a field of its own, so that it is seen even if it has nothing in it.
    if (meaning.starts_reply) add(node, meaning);
    has_turns&& meaning.role != Role::kUnread ? visit_turns(node, meaning)
                                              : visit_children(node, meaning);
    is_whole = has_turns || meaning.starts_reply;
  }
  if (meaning.starts_reply)
    fields_[first].reply_size = static_cast<std::uint32_t>(fields_.size() - first);
  entries_[tree_->index_of(node)] = {static_cast<std::uint32_t>(first),
                                     static_cast<std::uint32_t>(fields_.size()), is_whole};
  path_.pop_back();
}

/// In a chat, the user's turns may have the puzzle, and only the model's last visible turn is an
/// answer.
void FieldList::visit_turns(const Node& chat, const Meaning& meaning) {
  const Node* reply = last_reply_in(chat);
  if (reply == &chat && options_->solution_field.empty())
    add(chat, {.name = meaning.name, .role = Role::kAnswer}).reply_size = 1;
  std::size_t position = 0;
  for (const Node& turn : chat.children()) {
    Meaning inner{.name = meaning.name,
                  .role = Role::kUnread,
                  .speaker = Speaker::kTool,
                  .is_turn = &turn == reply};
    if (inner.is_turn) inner.speaker = Speaker::kModel;
    if (speaker_of(turn) == Speaker::kUser) {
      inner = {meaning.name, Role::kPuzzle,  meaning.as_puzzle,
               {},           Speaker::kUser, meaning.is_named_itself};
    } else {
      inner.as_answer = meaning.as_answer;
    }
    visit(turn, position++, inner);
  }
}

void FieldList::visit_children(const Node& node, const Meaning& meaning) {
  const bool is_list = node.kind == Node::Kind::kList;
  const bool is_json = tree_->syntax() == Tree::Syntax::kJson;
  const bool has_spoken_key =
      meaning.is_turn && node.has_child([](const Node& child) { return is_spoken(child.name); });
  const bool may_be_turn = meaning.role >= Role::kAnswer || node.member("puzzle") == nullptr;
  const bool may_be_rows = is_list && node.size >= 4 && path_.size() > 1;
  // Each item of a list or a map such as `predictions` is a reply of its own.
  const bool has_replies = meaning.starts_reply && meaning.speaker == Speaker::kNobody &&
                           (is_list || node.name.ends_with('s'));
  const bool has_own_reply = is_json && meaning.role < Role::kAnswer &&
                             options_->solution_field.empty() && is_reply_with_puzzle(node);
  std::size_t position = 0;
  for (const Node& child : node.children()) {
    Meaning inner = meaning;
    inner.is_turn = false;
    inner.starts_reply =
        has_replies && (is_list || (child.kind != Node::Kind::kAtom && !child.is_attribute));
    // A stencil must not let a value vary that could make rows of a list, or a turn of an object.
    const bool may_name_speaker =
        is_json && (may_be_turn || child.name == "role") && describes_turn(child.name);
    inner.may_vary &= !may_be_rows && !may_name_speaker;
    if (has_own_reply && is_spoken(child.name)) {
      inner = {
          .role = Role::kAnswer, .speaker = Speaker::kModel, .starts_reply = true, .is_turn = true};
    }
    if (has_spoken_key && !is_spoken(child.name)) inner.role = Role::kUnread;
    visit(child, position++, inner);
  }
}

Field& FieldList::add(const Node& node, const Meaning& meaning) {
  Field& field = fields_.emplace_back();
  field.node = &node;
  field.name = meaning.name;
  field.asked = meaning.role == Role::kAnswer ? meaning.as_answer : meaning.as_puzzle;
  const bool are_both_named =
      !options_->solution_field.empty() && (asks_for_puzzle() || options_->solutions_only);
  field.role = are_both_named && !field.asked ? Role::kUnread : meaning.role;
  field.is_named_itself = meaning.is_named_itself;
  field.is_turn = meaning.is_turn;
  field.may_vary = meaning.may_vary && !meaning.starts_reply;
  return field;
}

void FieldList::add_leaf(const Node& leaf, const Meaning& meaning) {
  Field& field = add(leaf, meaning);
  const bool needs_all = options_->keep == Keep::kCells;
  if (field.role == Role::kUnread && !needs_all) return;
  const std::size_t size = leaf.text.size();
  const std::size_t reasoning =
      field.role == Role::kPuzzle || size < kCells ? 0 : size_of_reasoning(leaf.text);
  field.grids = grids_in(leaf, {reasoning, size});
  if (reasoning > 0 && needs_all)
    add(leaf, {.role = Role::kUnread}).grids = grids_in(leaf, {0, reasoning});
  // One text may be named as both the puzzle and the answer.
  if (meaning.as_answer && meaning.as_puzzle && options_->puzzle_field == options_->solution_field)
    add(leaf, {meaning.name, Role::kPuzzle, meaning.as_puzzle}).grids = grids_in(leaf, {0, size});
}

/// `part` counts from the start of the leaf's text.
WrittenGrids FieldList::grids_in(const Node& leaf, Span part) const {
  const std::string_view text = leaf.text.substr(part.begin, part.size());
  const Offset begin =
      leaf.is_verbatim ? tree_->source().span_of(leaf.text).begin : leaf.span.begin + 1;
  // Nearly every grid is 81 characters with one of these two blanks, and is read a vector at a
  // time.
  if (Grid digits;
      text.size() == kCells && !manner_.needs_places &&
      (read_digits(text.data(), '.', digits) || read_digits(text.data(), '0', digits))) {
    return {{.content = digits,
             .line = tree_->locate(begin).line,
             .digits = digits,
             .blanks = kCells - count_givens(digits)}};
  }
  // Under a puzzle's name, even 81 dashes are a grid and no rule.
  const bool is_meant =
      text.size() == kCells && fields_.back().role == Role::kPuzzle && count_cells(text) == kCells;
  if (!is_meant && !could_hold_grid(text)) return {};
  const Location where = tree_->locate(leaf.is_verbatim ? begin + part.begin : begin);
  WrittenGrids grids =
      grids_in_value({text, where, begin + part.begin}, is_meant, leaf.is_verbatim);
  for (WrittenGrid& grid : grids) {
    grid.has_fixed_layout &= leaf.kind == Node::Kind::kText;  // A number cannot start with a blank.
    if (leaf.is_verbatim) continue;
    grid.came_as_rows |= has(text, '\n') && grids.size() == 1 && !grid.has_fixed_layout;
    if (tree_->syntax() != Tree::Syntax::kJson || !manner_.needs_places) grid.cells.clear();
  }
  if (!leaf.is_verbatim)
    follow_escapes(grids, {leaf.text, {}, begin}, tree_->source()[{begin, leaf.span.end}]);
  return grids;
}

}  // namespace sudoku::input
