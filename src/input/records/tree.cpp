#include "input/records/tree.hpp"

#include "text/words.hpp"

namespace sudoku::input {

const Node* Node::member(std::string_view key) const {
  for (const Node& child : children()) {
    if (text::is_same_in_any_case(child.name, key)) return &child;
  }
  return nullptr;
}

Node& Tree::add(const Node& node) {
  if (!open_.empty()) ++nodes_[open_.back()].size;
  if (!node.is_leaf()) open_.push_back(static_cast<std::uint32_t>(nodes_.size()));
  return nodes_.emplace_back(node);
}

Node& Tree::close(Offset end) {
  Node& node = nodes_[open_.back()];
  node.descendants = static_cast<std::uint32_t>(nodes_.size() - open_.back() - 1);
  node.span.end = end;
  open_.pop_back();
  return node;
}

std::optional<std::string_view> Tree::limit_passed() const {
  if (open_.size() > kDeepest) return "it is nested more than 64 levels deep";
  if (nodes_.size() > kMostNodes) return "it has more than 16 million values";
  return std::nullopt;
}

Location Tree::locate(Offset offset) const {
  offset = std::max(offset, source_start_);
  if (offset < located_.offset) {
    // This goes back to the start of the offset's line, if that is an earlier one.
    const Location back = Location().after(source_[{offset, located_.offset}]);
    const std::string_view before = source_[{source_start_, offset}];
    const std::size_t start = back.line == 0 ? before.size() : before.find_last_of("\r\n") + 1;
    const std::uint32_t first_column = start == 0 ? source_.where.column : 1;
    const std::uint32_t column =
        back.line == 0 ? located_.where.column - back.column : first_column;
    located_ = {{}, {located_.where.line - back.line, column}, source_start_ + start};
  }
  located_.where = located_.where.after(source_[{located_.offset, offset}]);
  located_.offset = offset;
  return located_.where;
}

}  // namespace sudoku::input
