#include "input/records/record_draft.hpp"

#include <functional>
#include <utility>

#include "input/containers/json.hpp"
#include "input/grids/recogniser.hpp"
#include "input/grids/words.hpp"
#include "input/records/vocabulary.hpp"
#include "sudoku/kinds.hpp"
#include "text/escape.hpp"

namespace sudoku::input {
namespace {

/// A record with this many grids takes no further values, so that its memory is bounded.
constexpr std::size_t kMostFields = 64;

Fields grids_in_part(const Value& value, std::size_t begin, std::size_t end, bool is_meant) {
  const auto& [text, where, offset] = value.piece;
  const bool has_lines = value.escaped.empty();
  Fields grids =
      grids_in_value({text.substr(begin, end - begin), where, offset + begin}, is_meant, has_lines);
  if (value.is_json_number && !is_meant) std::erase_if(grids, std::not_fn(&Field::is_good_part));
  for (Field& grid : grids) {
    grid.came_as_rows |=
        !has_lines && text::has(text, '\n') && grids.size() == 1 && !grid.has_fixed_layout;
    grid.is_json_number = value.is_json_number;
    grid.has_fixed_layout &= !value.is_json_number;  // A number cannot start with a blank.
  }
  return grids;
}

/// The grids of a value, of which those in a model's reasoning are marked as intermediate work.
Fields grids_in(const Value& value, const Meaning& meaning, bool is_meant) {
  const std::string_view text = value.piece.text;
  const std::size_t reasoning =
      meaning.role == Role::kPuzzle || text.size() < kCells ? 0 : size_of_reasoning(text);
  Fields grids = reasoning == 0 ? Fields() : grids_in_part(value, 0, reasoning, false);
  for (Field& grid : grids) grid.role = Role::kIntermediate;
  std::ranges::move(grids_in_part(value, reasoning, text.size(), is_meant),
                    std::back_inserter(grids));
  if (!value.escaped.empty()) {
    EscapeFollower follower(value.escaped, text, value.piece.offset);
    for (Field& grid : grids) follower.move(grid.cells);
  }
  return grids;
}

bool expects_grid(const Value& value, const Meaning& meaning) {
  if (value.is_puzzle_expected) return true;
  if (!meaning.asked.exists())
    return is_meant_as_grid(meaning.role, meaning.name, value.piece.text);
  return meaning.is_asked_itself && meaning.role == Role::kPuzzle;
}

}  // namespace

bool RecordDraft::is_passed_over(const Meaning& meaning) const {
  const bool is_only_text = !meaning.wanted.empty() && meaning.role == Role::kUnknown;
  return meaning.role == Role::kPassedOver ||
         (!meaning.asked.exists() && (sink_->names.is_taken(meaning.role) || is_only_text));
}

bool RecordDraft::offer(const Meaning& meaning, const Value& value) {
  const std::string_view text = value.piece.text;
  const bool is_ignored = is_passed_over(meaning);
  const bool is_asked = meaning.asked.exists();
  if (!is_ignored || sink_->options->keep == Keep::kCells) {
    Fields grids = grids_in(value, meaning, !is_ignored && expects_grid(value, meaning));
    const bool has_reply = !grids.empty() && grids.back().role != Role::kIntermediate;
    if (!grids.empty()) offer(meaning, std::move(grids), value.item);
    if (has_reply) return true;
  }
  holds_column_names |= is_plain_puzzle_name(text);
  // A reply without a grid fails its record, and so does the status that we write for one.
  const bool is_reply =
      !is_ignored && meaning.role == Role::kUnknown && is_reply_name(meaning.name);
  const bool has_failed = is_reply ? is_meant_as_grid(Role::kSolution, meaning.name, text)
                                   : !is_ignored && meaning.name == "status" &&
                                         text == status_name(Status::kWrongSolution);
  if (has_failed || meaning.is_asked_itself) offer_no_grid(meaning, value.piece.where.line);
  // Other text here would change nothing in an ordinary field, or in a reply that has failed
  // already.
  const bool is_ordinary =
      !is_asked && meaning.role != Role::kPuzzle && meaning.role != Role::kSolution;
  const bool may_vary = is_reply ? has_failed : is_ignored || (is_ordinary && !has_failed);
  if (value.stretch && may_vary) sink_->stencils.let_vary(*value.stretch);
  return false;
}

void RecordDraft::offer(const Meaning& meaning, Fields grids, const Frame& item) {
  const Role role = is_passed_over(meaning) ? Role::kPassedOver : meaning.role;
  const bool is_reply = role == Role::kSolution || meaning.asked.role == Role::kSolution;
  const bool has_room = fields.size() < kMostFields;
  for (Field& grid : grids) {
    // In the free text of a solution, the grids before the last are intermediate work.
    const bool is_intermediate =
        grid.role == Role::kIntermediate || (is_reply && &grid != &grids.back());
    grid.role = is_intermediate && role != Role::kPassedOver ? Role::kIntermediate : role;
    grid.asked = meaning.asked;
    grid.name = meaning.name;
    grid.item = item;
    add(std::move(grid), has_room);
  }
}

void RecordDraft::offer_no_grid(const Meaning& meaning, std::uint64_t value_line) {
  if (is_passed_over(meaning) || meaning.role == Role::kPuzzle) return;
  const Fault missing{{value_line},
                      say("no answer: '{}' holds no grid", text::printable(meaning.name))};
  offer(meaning, {Field::of_fault(missing, Resemblance::kNone)}, {});
}

void RecordDraft::forbid_rewriting() {
  if (sink_->options->keep != Keep::kCells) return;
  Field obstacle = Field::of_fault({{line}, ""});
  obstacle.role = Role::kPassedOver;
  add(std::move(obstacle), true);
}

void RecordDraft::add(Field field, bool has_room) {
  const auto is_same_solution = [&](const Field& other) {
    return other.role == Role::kSolution && other.is_intact() == field.is_intact() &&
           other.digits == field.digits && other.asked == field.asked &&
           other.is_json_number == field.is_json_number;
  };
  if (fault && !has_room) return;
  const auto same =
      field.role == Role::kSolution ? std::ranges::find_if(fields, is_same_solution) : fields.end();
  if (same != fields.end() && same->cells.size() < kCells * kMostFields) {
    // The first copy stands for all, and has their cells so that all can be rewritten.
    same->has_fixed_layout = false;
    same->cells.insert(same->cells.end(), field.cells.begin(), field.cells.end());
    return;
  }
  if (field.role == Role::kIntermediate && fields.size() >= kMostFields / 2 &&
      fields.back().role == Role::kIntermediate) {
    // Intermediate work may be of any length, so its later grids replace one another. They lose
    // their cell positions, so that the record is refused rather than half rewritten.
    fields.back() = std::move(field);
    fields.back().cells.clear();
  } else if (has_room) {
    fields.push_back(std::move(field));
  } else if (field.is_good_part() && field.role != Role::kPassedOver) {
    fault = Fault{{field.line}, "too many grids in one record"};
  }
}

void RecordDraft::keep_text(const Meaning::RatingFilter& wanted, std::string_view text,
                            std::string_view key) {
  texts_.resize(sink_->options->value_fields.size());
  std::optional<KeptText>& kept = texts_[wanted.index];
  if (kept && kept->match.distance() < wanted.match.distance()) return;
  if (wanted.is_whole || !kept) kept = {"", wanted.match};
  if (text.empty() || kept->text.size() >= kLongestLine) return;
  // The text is put together as in a table's column: "a b" for a list, "k:a/l:b" for an object.
  if (!kept->text.empty()) kept->text += key.empty() ? ' ' : '/';
  if (!key.empty()) kept->text.append(key) += ':';
  kept->text += text;
}

void RecordDraft::absorb(RecordDraft& part) {
  const bool has_room = fields.size() < kMostFields;
  for (Field& field : std::exchange(part.fields, {})) add(std::move(field), has_room);
  if (!fault) fault = std::exchange(part.fault, std::nullopt);
  holds_column_names |= part.holds_column_names;
  texts_.resize(std::max(texts_.size(), part.texts_.size()));
  for (std::size_t i = 0; i < part.texts_.size(); ++i) {
    std::optional<KeptText>& text = part.texts_[i];
    if (text && (!texts_[i] || text->match.distance() < texts_[i]->match.distance()))
      texts_[i] = std::move(text);
  }
}

bool RecordDraft::has_grid() const {
  return std::ranges::any_of(fields, [](const Field& field) {
    return field.role == Role::kPuzzle || field.role == Role::kSolution ||
           (field.role == Role::kUnknown && field.is_good_part());
  });
}

bool RecordDraft::has_only_solutions() const {
  return has_grid() && std::ranges::none_of(fields, [](const Field& field) {
           return !field.is_full() && (field.role == Role::kPuzzle ||
                                       (field.role == Role::kUnknown && field.is_good_part()));
         });
}

void RecordDraft::finish() {
  Values values;
  for (std::optional<KeptText>& kept : std::exchange(texts_, {}))
    values.push_back(kept ? std::optional(std::move(kept->text)) : std::nullopt);
  if (fault) {
    sink_->reject(*std::exchange(fault, std::nullopt), frame);
  } else if (has_grid() || (sink_->options->solutions_only && !fields.empty())) {
    sink_->add(fields, frame, values);
  } else {
    const bool is_row = frame.container == Record::Container::kTable;
    sink_->reject_as_empty({{line}, say("the {} has no puzzle", is_row ? "row" : "record")}, frame);
  }
  fields.clear();
}

std::vector<RecordDraft> RecordDraft::split() {
  std::vector<RecordDraft> drafts;
  const auto is_asked = [](const Field& field) { return field.asked.exists(); };
  const bool is_named_record =
      frame.form.shape == Form::Shape::kObject && std::ranges::any_of(fields, is_asked);
  if (fault || is_named_record || !are_separate_puzzles(fields)) {
    drafts.emplace_back(*sink_, line, frame).absorb(*this);
    return drafts;
  }
  for (Field& field : std::exchange(fields, {})) {
    RecordDraft own(*sink_, field.line, field.item);
    own.frame.container = frame.container;
    own.fields.push_back(std::move(field));
    drafts.push_back(std::move(own));
  }
  return drafts;
}

void RecordDraft::discard() {
  for (const Field& field : std::exchange(fields, {})) {
    // With --puzzle-field, the user has said that nothing else is a record.
    if (field.is_good_part() && !sink_->names.has(Role::kPuzzle)) sink_->doubt_unused(field);
  }
  if (fault) sink_->doubt(*std::exchange(fault, std::nullopt));
}

}  // namespace sudoku::input
