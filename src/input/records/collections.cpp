#include "input/records/collections.hpp"

#include "text/words.hpp"

namespace sudoku::input {
namespace {

/// Returns the name with a `0` for each run of digits, so that `p1` and `p27` become the same.
std::string stem_of(std::string_view name) {
  std::string stem;
  for (const char symbol : name) {
    if (!text::is_digit(symbol) || !stem.ends_with('0'))
      stem += text::is_digit(symbol) ? '0' : symbol;
  }
  return stem;
}

}  // namespace

Collections::Collections(const FieldList& fields, const ReadOptions& options)
    : fields_(&fields), options_(&options), holdings_(fields.tree().nodes().size()) {
  judge(fields.tree().root(), nullptr);
}

void Collections::Holding::add(const Holding& more) {
  // Of the fields `p` and `P`, the user has named the one that is spelt so.
  const bool are_both_asked = best.field != nullptr && more.best.field != nullptr &&
                              best.field->asked && more.best.field->asked;
  if (are_both_asked &&
      best.field->asked->differs_in_case != more.best.field->asked->differs_in_case) {
    if (best.field->asked->differs_in_case) *this = {more.best, more.are_several};
  } else if (more.best.claim > best.claim) {
    best = more.best;
    are_several = more.are_several;
  } else if (more.best.claim == best.claim) {
    // Without names, even two equal grids are two puzzles, as in {"monday": P, "tuesday": P}.
    const bool is_repeat =
        best.claim == Claim::kWithBlanks && best.grid->digits == more.best.grid->digits;
    are_several = are_several || more.are_several || is_repeat || are_rivals(best, more.best);
  }
}

const Collections::Holding& Collections::judge(const Node& node, const Node* parent) {
  Holding& holding = holdings_[fields_->tree().index_of(node)];
  if ((*fields_)[node].is_whole) {
    const std::span<const Field> fields = fields_->fields_of(node);
    holding.best = find_puzzle(fields, fields_->asks_for_puzzle(), holding.are_several);
    // In a file of solutions, a reply plays the part of the puzzle.
    if (options_->solutions_only && is_answer(node)) holding = {{Claim::kNamed, fields.data()}};
    return holding;
  }
  for (const Node& child : node.children()) holding.add(judge(child, &node));
  if (holding.best.claim == Claim::kNone) return holding;
  holding.is_collection =
      node.kind == Node::Kind::kList ? is_list_of_records(node, parent) : is_map(node, parent);
  holding.are_several |= holding.is_collection && node.size > 1 && members_of(node).size() > 1;
  return holding;
}

bool Collections::is_answer(const Node& node) const {
  const std::span<const Field> fields = fields_->fields_of(node);
  return (*fields_)[node].is_whole && !fields.empty() && fields[0].reply_size > 0;
}

/// The only lists that are one record are those such as [7, PUZZLE, SOLUTION].
bool Collections::is_list_of_records(const Node& list, const Node* parent) const {
  const Holding& all = holding_of(list);
  std::size_t puzzles = 0;
  bool has_solution = false;
  bool has_gap = false;
  for (const Node& item : list.children()) {
    has_gap |= item.is_empty() || text::is_among(item.text, "TODO undefined");
    const Holding& holding = holding_of(item);
    if (holding.best.claim == Claim::kNone) continue;
    if (holding.best.field->node != &item) return true;
    puzzles += holding.best.claim == all.best.claim ? 1 : 0;
    has_solution |= holding.best.claim < all.best.claim;
  }
  const bool is_under_key = parent != nullptr && parent->kind == Node::Kind::kObject;
  return all.are_several || list.size == 1 || puzzles > 1 ||
         ((is_under_key || (has_gap && parent == nullptr)) && !has_solution);
}

bool Collections::is_map(const Node& object, const Node* parent) const {
  const bool is_xml = fields_->tree().syntax() == Tree::Syntax::kXml;
  Holding own;
  const Node* own_holder = nullptr;
  const Node* inner_holder = nullptr;
  bool has_answer = false;
  bool has_collection = false;
  for (const Node& child : object.children()) {
    const Holding& holding = holding_of(child);
    has_answer |= is_answer(child);
    has_collection |= holding.is_collection;
    if ((*fields_)[child].is_whole && holding.best.claim > own.best.claim) own_holder = &child;
    if ((*fields_)[child].is_whole) own.add(holding);
    if (holding.best.field == holding_of(object).best.field) inner_holder = &child;
  }
  const Holding& all = holding_of(object);
  if (own.best.claim >= std::min(all.best.claim, Claim::kWithBlanks)) {
    // A text with several puzzles is a collection of them too, unless it is a prompt with an
    // answer.
    return (own.are_several && !has_answer) || has_lookalike(object, *own_holder);
  }
  if (all.are_several || has_lookalike(object, *inner_holder)) return true;
  // The root of an XML document only wraps its records, even if there is just one.
  const bool is_wrapper =
      is_xml && parent == nullptr && role_named(inner_holder->name) == Role::kNone;
  return (has_collection || is_wrapper) && !has_answer;
}

/// Returns whether the entry that has the object's one puzzle is like another, so that both are
/// records, as in {"p1": PUZZLE, "p2": null} or {"a": {"grid": PUZZLE}, "b": {"grid": 0}}.
bool Collections::has_lookalike(const Node& object, const Node& holder) const {
  // These tags repeat within one record, as in <tr><td>1</td><td>PUZZLE</td></tr>.
  if (fields_->tree().syntax() == Tree::Syntax::kXml &&
      text::is_among(text::lower_case(holder.name), "td field column property string"))
    return false;
  const std::string stem = stem_of(holder.name);
  const std::string_view key = holding_of(holder).best.field->name;
  for (const Node& other : object.children()) {
    if (&other == &holder || other.name.empty()) continue;
    const bool may_be_alike =
        holder.name.starts_with(other.name[0]) || text::is_digit(other.name[0]);
    if (may_be_alike && stem_of(other.name) == stem) return true;
    if ((*fields_)[holder].is_whole || (*fields_)[other].is_whole ||
        role_named(other.name) == Role::kUnread)
      continue;
    // In {"start": {"grid": PUZZLE}, "end": {"grid": SOLUTION}}, the second is the answer.
    if (other.member(key) != nullptr && (claim_of(other) != Claim::kNamedFull || key == "puzzle"))
      return true;
  }
  return false;
}

std::vector<const Node*> Collections::members_of(const Node& collection) const {
  std::vector<const Node*> members;
  std::set<std::string> stems;
  std::set<std::string_view> keys;
  const bool is_list = collection.kind == Node::Kind::kList;
  for (const Node& child : collection.children()) {
    if (is_list || claim_of(child) == Claim::kNone || child.name.empty()) continue;
    stems.insert(stem_of(child.name));
    if (is_collection(child) || (*fields_)[child].is_whole) continue;
    for (const Node& field : child.children()) keys.insert(field.name);
  }
  for (const Node& child : collection.children()) {
    bool is_member =
        is_list || claim_of(child) != Claim::kNone || stems.contains(stem_of(child.name));
    for (const Node& field : child.children())
      is_member |= !field.name.empty() && keys.contains(field.name) && !is_answer(child);
    if (is_member) members.push_back(&child);
  }
  return members;
}

}  // namespace sudoku::input
