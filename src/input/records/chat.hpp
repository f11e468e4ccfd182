// The rules for a chat between a user and a model, which is a JSON list of turns.
#pragma once

#include "input/records/record_draft.hpp"

namespace sudoku::input {

/// What the members of a JSON object say about its part in a chat. Their order does not matter.
class Turn {
 public:
  /// Looks at a member, and returns whether its text has a bearing on the chat. `is_block` says
  /// that the object is an item of a message's content.
  bool note(std::string_view key, std::string_view text, bool is_block);
  /// Gives the grids of the closed object their roles, and returns whether it is a turn. An unknown
  /// speaker is the model only if the object `is_in_chat`, because "from" has other uses.
  bool end(RecordDraft& draft, const Meaning& meaning, std::span<const std::string> keys,
           bool is_in_chat, const NamedFields& names);

  bool has_known_speaker() const { return speaker_ > Speaker::kUnknown; }
  bool is_hidden() const { return is_hidden_; }
  bool is_model() const { return speaker_ == Speaker::kModel; }

 private:
  /// The system counts as the user.
  enum class Speaker : std::uint8_t { kNobody, kUnknown, kTool, kUser, kModel };

  Speaker speaker_ = Speaker::kNobody;
  /// Whether the object is a block that the user does not see, such as reasoning.
  bool is_hidden_ = false;
};

/// Whether a list of this name is the turns of a chat.
bool is_chat_name(std::string_view name);
/// Whether a list of this name is the blocks of one message.
bool is_blocks_name(std::string_view name);

}  // namespace sudoku::input
