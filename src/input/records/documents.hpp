// Makes records of a tree, and keeps the text between them.
#pragma once

#include "input/recorder.hpp"
#include "input/records/collections.hpp"

namespace sudoku::input {

/// A long JSON list is read in excerpts. Each is made a whole value by brackets that are not in the
/// input: `, {...}` becomes `{"games": [0, {...}]}`, where the 0 stands for the items before.
struct Excerpt {
  /// This many nodes from the root down have been opened by made-up brackets.
  std::size_t opened = 0;
  /// The input's own text ends here.
  Offset end = ~Offset{0};
  /// The list is known to have at least this many items.
  std::size_t least_items = 0;
  /// The text before this has been written back already.
  Offset begin = 0;
};

class Document {
 public:
  /// The tree must outlive the document.
  Document(const Tree& tree, const Recorder& recorder, Excerpt excerpt = {});

  bool is_collection(const Node& node) const { return collections_->is_collection(node); }
  /// Adds the tree's records, and returns whether the text around them has been kept too. If it has
  /// not, the tree is one record, which is written as `form` says.
  bool add_records(Form form);

 private:
  void read(FieldList::Manner manner);
  void add_collection(const Node& collection, std::size_t depth, bool is_opened);
  void add_member(const Node& node, Offset lead, std::size_t depth);
  void add_record(const Node& node, Frame frame, std::size_t depth);
  void refuse_parallel_lists(const Node& map) const;
  void pass_over(const Node& node);
  std::vector<Slot> slots_of(const Node& record) const;
  Values values_of(const Node& record) const;
  void report_names() const;
  void surround_up_to(Offset end);

  const Tree* tree_;
  const Recorder* recorder_;
  Excerpt excerpt_;
  std::optional<FieldList> fields_;
  std::optional<Collections> collections_;
  /// The text before this has gone into the batch.
  Offset kept_to_;
};

}  // namespace sudoku::input
