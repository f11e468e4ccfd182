// Flattens a tree into a list of fields, each with the role that its name and its place give it.
#pragma once

#include "input/batch.hpp"
#include "input/grids/written_grid.hpp"
#include "input/read_options.hpp"
#include "input/records/tree.hpp"
#include "input/records/vocabulary.hpp"

namespace sudoku::input {

/// How a field matches a name that the user has given, such as `response.text`.
struct Match {
  /// The depth of the object in which the name starts.
  std::uint8_t depth = 0;
  bool differs_in_case = false;

  /// The least match is the best: the outermost, and then the one that is spelt as the user did.
  auto operator<=>(const Match&) const = default;
};

struct Field {
  /// This is null for a line of plain text.
  const Node* node = nullptr;
  /// The field's own name, or that of the list that it is in.
  std::string_view name;
  Role role = Role::kNone;
  /// This is set if the field is, or lies within, the one that the user has named for its role.
  std::optional<Match> asked;
  /// Whether it has the role by its own name, and not by that of an object around it.
  bool is_named_itself = false;
  /// Whether any other text without a grid would leave the record's reading as it is.
  bool may_vary = false;
  /// A reply is a value with an answer's name, an item of such a list, or a model's turn. It must
  /// hold a grid. If this field starts one, this many fields belong to it, itself included.
  std::uint32_t reply_size = 0;
  /// Whether only the reply's last grid counts, as in a turn that has several parts.
  bool is_turn = false;
  WrittenGrids grids;
};

class FieldList {
 public:
  /// What is known of one node.
  struct Entry {
    /// The node's fields are those from `first` up to `end`.
    std::uint32_t first = 0;
    std::uint32_t end = 0;
    /// Whether the node is one value, with no record inside: a leaf, a grid, a chat or a reply.
    bool is_whole = false;
  };
  /// A value that the user has named with `--verify`.
  struct Wanted {
    const Node* node;
    std::size_t index;
    Match match;
  };
  struct Manner {
    /// Whether `WrittenGrid::cells` are needed.
    bool needs_places = false;
    /// Whether an object under a name such as `response` is no reply, but wraps the records.
    bool unwraps_replies = false;
    bool ignores_puzzle_field = false;
  };

  FieldList(const Tree& tree, const ReadOptions& options, Manner manner);

  const Tree& tree() const { return *tree_; }
  const Entry& operator[](const Node& node) const { return entries_[tree_->index_of(node)]; }
  std::span<const Field> fields_of(const Node& node) const {
    return std::span(fields_).subspan((*this)[node].first, (*this)[node].end - (*this)[node].first);
  }
  /// These are in the order of the text.
  std::span<const Wanted> wanted() const { return wanted_; }
  /// Returns whether only the field of `--puzzle-field` can be the puzzle.
  bool asks_for_puzzle() const { return !puzzle_field_.empty(); }
  /// Returns those of the user's names that the tree has.
  std::span<const std::string_view> found() const { return found_; }

 private:
  struct Meaning;
  struct Step {
    const Node* node;
    std::size_t position;
  };

  void visit(const Node& node, std::size_t position, Meaning meaning);
  void apply_name(const Node& node, Meaning& meaning) const;
  void apply_asked_names(const Node& node, Meaning& meaning);
  void apply_speaker(const Node& node, Meaning& meaning) const;
  void visit_turns(const Node& chat, const Meaning& meaning);
  void visit_children(const Node& node, const Meaning& meaning);
  Field& add(const Node& node, const Meaning& meaning);
  void add_leaf(const Node& leaf, const Meaning& meaning);
  WrittenGrids grids_in(const Node& leaf, Span part) const;
  std::optional<Match> match(std::string_view asked);

  const Tree* tree_;
  const ReadOptions* options_;
  Manner manner_;
  std::string_view puzzle_field_;
  std::vector<Step> path_;
  std::vector<Field> fields_;
  std::vector<Entry> entries_;
  std::vector<Wanted> wanted_;
  std::vector<std::string_view> found_;
};

}  // namespace sudoku::input
