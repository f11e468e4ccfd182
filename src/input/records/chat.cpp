#include "input/records/chat.hpp"

#include "input/records/vocabulary.hpp"
#include "text/words.hpp"

namespace sudoku::input {
namespace {

using text::is_among, text::lower_case;

std::string_view text_of(const Node* node) { return node != nullptr ? node->text : ""; }

}  // namespace

Speaker speaker_of(const Node& node) {
  if (node.kind != Node::Kind::kObject) return Speaker::kNobody;
  const Node* author = node.member("author");
  const Node* role = (author != nullptr && !author->is_leaf() ? *author : node).member("role");
  if (role == nullptr) role = node.member("from");
  if (role == nullptr) return Speaker::kNobody;
  // {"role": "user", "puzzle": "..."} is a record of a game, and no turn.
  if (node.has_child([](const Node& child) { return role_named(child.name) == Role::kPuzzle; }))
    return Speaker::kNobody;
  const std::string name = lower_case(text::trim(role->text));
  if (is_among(name, "user human prompter system developer")) return Speaker::kUser;
  if (is_among(name, "assistant gpt model")) return Speaker::kModel;
  const bool is_tool = is_among(name, "observation ipython") || role_named(name) == Role::kUnread;
  return is_tool ? Speaker::kTool : Speaker::kOther;
}

bool is_chat(const Node& node) {
  return node.kind == Node::Kind::kList &&
         node.has_child([](const Node& turn) { return speaker_of(turn) == Speaker::kUser; });
}

const Node* last_reply_in(const Node& chat) {
  const Node* reply = nullptr;
  const Node* last = nullptr;
  for (const Node& turn : chat.children()) {
    if (speaker_of(turn) == Speaker::kNobody) continue;
    last = &turn;
    if (speaker_of(turn) != Speaker::kUser && !is_hidden(turn)) reply = &turn;
  }
  return reply == nullptr && is_hidden(*last) ? &chat : reply;
}

bool is_reply_with_puzzle(const Node& node) {
  return is_among(text_of(node.member("role")), "assistant model") &&
         speaker_of(node) == Speaker::kNobody;
}

bool is_hidden(const Node& node) {
  if (node.kind != Node::Kind::kObject) return false;
  const std::string_view type = text_of(node.member("type"));
  const auto is_in_type = [&](std::string_view word) { return text::has(type, word); };
  return std::ranges::any_of(std::array{"think", "reason", "tool", "call"}, is_in_type) ||
         text_of(node.member("thought")) == "true" ||
         text_of(node.member("channel")) == "analysis" || speaker_of(node) == Speaker::kTool;
}

bool is_spoken(std::string_view key) {
  return is_among(lower_case(key), "content parts text value message");
}

bool describes_turn(std::string_view key) {
  return key.size() <= 7 && is_among(lower_case(key), "role from type thought channel");
}

}  // namespace sudoku::input
