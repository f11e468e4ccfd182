#include "input/records/json_paths.hpp"

namespace sudoku::input {

void JsonPaths::follow(const JsonToken& token) {
  if (!names_->any()) return;
  std::erase_if(routes_, [&](const Route& route) { return route.depth >= levels_.size(); });
  if (token.kind == JsonToken::Kind::kEnd) return levels_.pop_back();
  if (token.kind == JsonToken::Kind::kKey) {
    levels_.back().key = token.text;
    return;
  }
  if (!levels_.empty()) start_value(token.kind != JsonToken::Kind::kObject);
  if (token.kind == JsonToken::Kind::kObject || token.kind == JsonToken::Kind::kArray) {
    levels_.push_back({token.kind == JsonToken::Kind::kObject, {}});
  }
}

void JsonPaths::start_value(bool is_leaf) {
  ++levels_.back().items;
  bool lacks_name = false;
  for (Names::Asked& asked : names_->asked()) {
    if (const std::optional<std::size_t> anchor = anchor_of(asked)) {
      asked.is_found = true;
      routes_.push_back({&asked, *anchor, levels_.size()});
    }
    lacks_name |= !asked.is_found;
  }
  if (!lacks_name || !is_leaf || !levels_.back().is_object) return;
  std::string path;
  for (const Level& level : levels_) {
    if (level.is_object) path += (path.empty() ? "" : ".") + level.key;
  }
  names_->note_seen(path);
}

std::optional<std::size_t> JsonPaths::anchor_of(const Names::Asked& asked) const {
  // A key may have a dot in it.
  if (levels_.back().is_object && is_same_name(levels_.back().key, asked.name))
    return levels_.size() - 1;
  auto part = asked.parts.rbegin();
  for (std::size_t depth = levels_.size(); depth-- > 0;) {
    const Level& level = levels_[depth];
    const bool is_left_out = !level.is_object && !is_numeral(*part) && part != asked.parts.rbegin();
    if (is_left_out) continue;
    if (!is_same_name(*part, level.is_object ? level.key : std::to_string(level.items - 1))) break;
    if (++part == asked.parts.rend()) return level.is_object ? std::optional(depth) : std::nullopt;
  }
  return std::nullopt;
}

const JsonPaths::Route* JsonPaths::grid_route() const {
  const auto innermost =
      std::ranges::find_if(routes_.rbegin(), routes_.rend(),
                           [](const Route& route) { return route.asked->role != Role::kUnknown; });
  return innermost == routes_.rend() ? nullptr : &*innermost;
}

}  // namespace sudoku::input
