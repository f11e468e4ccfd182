// Tells who speaks in the logs of models, and what the user would have seen.
#pragma once

#include "input/records/tree.hpp"

namespace sudoku::input {

enum class Speaker : std::uint8_t {
  /// The node is no turn of a chat.
  kNobody,
  /// This is the system too.
  kUser,
  kModel,
  kTool,
  /// In a chat, any other speaker is the model.
  kOther,
};

/// Returns the speaker of an object such as `{"role": "user", "content": "..."}`.
Speaker speaker_of(const Node& node);
/// Returns whether the node is a list of turns in which the user or the system speaks.
bool is_chat(const Node& node);
/// Returns the model's last visible turn. That is null if the model has not spoken, and the chat
/// itself if it has only reasoned or called tools.
const Node* last_reply_in(const Node& chat);
/// Returns whether the node is a model's turn that has been given a puzzle, and so is a record.
bool is_reply_with_puzzle(const Node& node);
/// Returns whether an object is a model's reasoning, a call of a tool, or a tool's result.
bool is_hidden(const Node& node);
/// Returns whether the key of a turn holds what is said aloud.
bool is_spoken(std::string_view key);
/// Returns whether the functions above may look at the value of this key.
bool describes_turn(std::string_view key);

}  // namespace sudoku::input
