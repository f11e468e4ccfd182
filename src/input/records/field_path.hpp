#pragma once

#include "input/records/named_fields.hpp"

namespace sudoku::input {

/// What the place of a value says about it.
struct Meaning {
  /// The value is, or lies within, a field whose text the command needs.
  struct RatingFilter {
    std::size_t index = 0;
    Match match{};
    /// Whether the value is that whole field.
    bool is_whole = true;
  };

  /// The value's own name, or that of the list that it is in.
  std::string name;
  Role role = Role::kUnknown;
  /// The value is, or lies within, the field that the user has named as the puzzle or solution.
  Match asked{};
  bool is_asked_itself = false;
  std::vector<RatingFilter> wanted;
};

/// The names that lead from the top of a container to the value that is being read: a column's
/// name, or the keys and positions in JSON, or the elements in XML. A name that the user has given
/// matches the end of the path, and may leave out the positions in arrays.
class FieldPath {
 public:
  explicit FieldPath(NamedFields& names) : names_(&names) {}

  /// Steps to a member or a child. `alias` is another name for it, such as a column's number.
  const Meaning& enter(std::string_view name, std::string_view alias = {});
  /// Steps to an element of an array.
  const Meaning& enter_position(std::size_t position);
  void leave() { steps_.pop_back(); }

  /// The meaning of the current value. A container that knows better may change it.
  Meaning& meaning() { return steps_.back().meaning; }
  /// Offers the path to the message that lists the names of an input.
  void note_seen() const;

 private:
  struct Step {
    std::optional<std::size_t> position;
    Meaning meaning;
  };

  Meaning& add_step(std::optional<std::size_t> position);
  void match_asked_names(std::string_view alias);
  std::optional<Match> match(const NamedFields::Asked& asked) const;

  NamedFields* names_;
  /// The first step stands for the top, and has no name.
  std::vector<Step> steps_{1};
};

}  // namespace sudoku::input
