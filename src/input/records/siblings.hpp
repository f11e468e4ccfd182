#pragma once

#include <set>

#include "input/records/record_draft.hpp"

namespace sudoku::input {

/// A child of a JSON or XML container that may be a record.
struct Entry {
  RecordDraft draft;
  /// What the entry has in common with others of its sort: its keys, its tag, or its type.
  std::vector<std::string> traits;
  /// The key or the tag that it came under.
  std::string name;
  /// Whether it is an item of a list, rather than a member of an object.
  bool is_item = false;
};

/// The children of one container. It tells a record that has lost its puzzle from metadata: an
/// entry without a grid is a record if it shares a trait with the entries that are records. The
/// entries before the first record must therefore wait.
class Siblings {
 public:
  /// Whether the entry would be a record by itself.
  static bool is_record(const Entry& entry, const NamedFields& names);

  /// Makes a record of the entry if it is one, after those that were held or have waited.
  void add(Entry entry, Sink& sink);
  /// Makes records of the held entries. They stay held if there is no record among or before them.
  void release(Sink& sink);
  /// Notes that the entries with these traits are records, and settles those that have waited.
  void learn(const std::vector<std::string>& traits, Sink& sink);
  bool has_undecided() const { return !held.empty() || !before_first_record_.empty(); }

  /// The entries that are kept back, because the container may yet turn out to be one record.
  std::vector<Entry> held;

 private:
  void add_held(Sink& sink);
  void settle(Entry& entry, Sink& sink);

  std::vector<Entry> before_first_record_;
  std::set<std::string> record_traits_;
  /// The names under which records have had a solution beside their puzzle.
  std::set<std::string> solution_names_;
};

}  // namespace sudoku::input
