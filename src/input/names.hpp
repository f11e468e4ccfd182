// The fields that the user has asked for by name.
#pragma once

#include <stdexcept>

#include "input/grids/cells.hpp"
#include "input/wishes.hpp"

namespace sudoku::input {

/// The input does not fit the wishes, and no more of it is read. It never leaves the reader.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Letter case does not count.
bool is_same_name(std::string_view one, std::string_view other);

/// Gives a record the values of a part of it, where it has none of its own.
void merge_values(Values& inner, Values& outer);

class Names {
 public:
  struct Asked {
    std::string name;
    /// Of a dotted path.
    std::vector<std::string> parts;
    /// `kUnknown` for a field whose text is wanted. That goes to `Values[value]`.
    Role role = Role::kUnknown;
    std::size_t value = 0;
    bool is_found = false;
  };
  /// How the grids under a name are to be read.
  struct Meaning {
    Role role = Role::kUnknown;
    bool is_asked = false;
    bool is_passed_over = false;
  };

  explicit Names(const Wishes& wishes);

  std::span<Asked> asked() { return asked_; }
  bool any() const { return !asked_.empty(); }
  bool has(Role role) const;
  bool has_column_numbers() const;

  /// `guess` is what the name says by itself, and `matches` tells the asked names that it has.
  template <class Matches>
  Meaning meaning(Role guess, const Matches& matches) const {
    Meaning meaning{.role = guess, .is_passed_over = is_taken(guess)};
    for (const Asked& each : asked_) {
      if (!matches(each)) continue;
      if (each.role != Role::kUnknown) return {.role = each.role, .is_asked = true};
      meaning.is_passed_over |= guess == Role::kUnknown;
    }
    return meaning;
  }
  /// Whether a field that was not asked for can no longer play this role.
  bool is_taken(Role guess) const;
  /// The grids of a record that count. A named solution is always among them, if only as missing.
  /// None if the named puzzle is not there.
  Fields select(std::span<const Field> fields) const;
  /// Stands for a named solution that has no grid.
  Field missing_solution(std::uint64_t line, bool has_field) const;

  void note_seen(std::string_view name);
  /// Throws a `Refusal` that lists the names seen, if an asked one has not been found.
  void insist() const;
  [[noreturn]] void refuse_new_field(std::size_t index) const;
  std::string_view name_of(Role role) const;

 private:
  const Wishes* wishes_;
  std::vector<Asked> asked_;
  std::vector<std::string> seen_;
};

}  // namespace sudoku::input
