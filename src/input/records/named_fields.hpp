#pragma once

#include <stdexcept>

#include "input/grids/field.hpp"
#include "input/read_options.hpp"

namespace sudoku::input {

/// Thrown when the input does not fit the options, so that the rest of it would be read in vain.
/// The reader catches it, and reports it as the error of that input.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Compares two names without regard to letter case.
bool is_same_name(std::string_view one, std::string_view other);

/// The fields that the user has asked for by name, and whether the input has turned out to have
/// them.
class NamedFields {
 public:
  struct Asked {
    std::string name;
    /// The steps of a dotted path.
    std::vector<std::string> parts;
    /// It is `kUnknown` for a field whose text is needed. That text goes to `Values[value]`.
    Role role = Role::kUnknown;
    std::size_t value = 0;
    bool is_found = false;
  };

  explicit NamedFields(const ReadOptions& options);

  std::span<Asked> asked() { return asked_; }
  bool any() const { return !asked_.empty(); }
  /// Whether the user has named the field that plays this role.
  bool has(Role role) const;
  bool has_column_numbers() const;
  std::string_view name_of(Role role) const;
  /// Whether the named fields leave no use for another field that looks like this role.
  bool is_taken(Role guess) const;
  /// Returns which of the fields that the command adds has this name, if that forbids adding it.
  std::optional<std::size_t> clash_with(std::string_view name, bool ignores_case) const;
  /// Returns the columns of a table that the command is to overwrite, or null if there is none.
  const ReplacedColumns* replaced_among(std::span<const std::string> column_names) const;

  /// Remembers a name of the input, for the message of `insist`.
  void note_seen(std::string_view name);
  void note_unreadable_record() { has_unreadable_records_ = true; }
  /// Throws a `Refusal` that lists the names seen, if an asked name has not been found.
  void insist() const;
  /// Throws a `Refusal` if the command would overwrite the field of this name, which holds the
  /// puzzle.
  void protect_puzzle_in(std::string_view name, bool ignores_case) const;
  [[noreturn]] void refuse_new_field(std::size_t index) const;

 private:
  std::optional<std::size_t> new_field_named(std::string_view name, bool ignores_case) const;

  const ReadOptions* options_;
  std::vector<Asked> asked_;
  std::vector<std::string> seen_;
  bool has_unreadable_records_ = false;
};

}  // namespace sudoku::input
