#include "input/records/chat.hpp"

namespace sudoku::input {
namespace {

/// Whether the key, or the first key of a path, holds what a turn says aloud.
bool is_visible(std::string_view path) {
  return is_among(text::lower_case(path.substr(0, path.find('.'))),
                  "content parts text value message");
}

/// Whether a block's type, or a path within a turn, speaks of reasoning or of the use of a tool.
bool is_behind_the_scenes(std::string_view name) {
  const std::string lower = text::lower_case(name);
  return std::ranges::any_of(std::array{"think", "reasoning", "tool", "function", "execut"},
                             [&](std::string_view word) { return has(lower, word); });
}

/// The last grid that the model shows is its solution, and all its others are intermediate work.
void choose_reply(RecordDraft& draft, const Meaning& meaning, bool has_visible_key) {
  Field* reply = nullptr;
  for (Field& field : draft.fields) {
    // The user may have named a field of this turn, and then it keeps its role.
    if (field.asked != meaning.asked && field.asked.exists()) continue;
    if (field.role == Role::kPassedOver) continue;
    if (field.role != Role::kIntermediate && field.is_good_part() &&
        !is_behind_the_scenes(field.name) && (is_visible(field.name) || !has_visible_key))
      reply = &field;
    field.role = Role::kIntermediate;
  }
  if (reply != nullptr) reply->role = Role::kSolution;
}

}  // namespace

bool Turn::note(std::string_view key, std::string_view text, bool is_block) {
  if (key == "channel" || (is_block && is_among(key, "type thought"))) {
    is_hidden_ |= key == "type" ? is_behind_the_scenes(text) : is_among(text, "true analysis");
    return true;
  }
  if (!is_same_name(key, "role") && !is_same_name(key, "from")) return false;
  const std::string name = text::lower_case(trim(text));
  Speaker speaker = is_among(name, "assistant gpt model") ? Speaker::kModel : Speaker::kUnknown;
  if (is_among(name, "user human prompter system developer")) speaker = Speaker::kUser;
  if (is_among(name, "observation ipython") || is_behind_the_scenes(name)) speaker = Speaker::kTool;
  speaker_ = std::max(speaker_, speaker);
  return true;
}

bool Turn::end(RecordDraft& draft, const Meaning& meaning, std::span<const std::string> keys,
               bool is_in_chat, const NamedFields& names) {
  for (Field& field : draft.fields) {
    // A tool may fetch the puzzle, but a grid that it has solved is not the model's reply.
    if (is_hidden_ || (speaker_ == Speaker::kTool && field.is_full()))
      field.role = Role::kIntermediate;
  }
  const bool has_visible_key = std::ranges::any_of(keys, is_visible);
  if (speaker_ == Speaker::kUnknown && is_in_chat && has_visible_key) speaker_ = Speaker::kModel;
  if (!has_visible_key && draft.has(Role::kPuzzle))
    speaker_ = Speaker::kNobody;  // It is a record such as {"role": "user", "puzzle": ...}.
  if (!has_known_speaker()) return false;

  // If the user has named a field that holds the whole chat, its grids are puzzles in the user's
  // turns and solutions in the model's. A name that points into this very turn is left as it is.
  const Role spoken = is_model() ? Role::kSolution : Role::kPuzzle;
  const bool is_one_name = names.name_of(Role::kPuzzle) == names.name_of(Role::kSolution);
  for (Field& field : draft.fields) {
    const bool is_named_here = field.asked != meaning.asked && !(is_model() && field.is_full());
    if (is_named_here || !field.asked.exists() || field.asked.role == spoken) continue;
    field.asked.role = is_one_name ? spoken : Role::kUnknown;
    if (field.role != Role::kIntermediate) field.role = field.asked.role;
  }
  if (!is_model()) return true;
  choose_reply(draft, meaning, has_visible_key);
  if (!draft.has(Role::kSolution) && !names.has(Role::kSolution)) {
    draft.fields.push_back(
        Field::of_fault({{draft.line}, "the reply has no grid"}, Resemblance::kMaybeId));
    draft.fields.back().role = Role::kSolution;
  }
  return true;
}

bool is_chat_name(std::string_view name) {
  return is_among(text::lower_case(name), "messages conversation conversations turns chat");
}

bool is_blocks_name(std::string_view name) {
  return is_among(text::lower_case(name), "content contents parts output summary tool_calls");
}

}  // namespace sudoku::input
