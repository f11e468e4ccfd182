// Tells which nodes of a tree are records, and which are collections of records.
#pragma once

#include "input/records/parts.hpp"

namespace sudoku::input {

class Collections {
 public:
  Collections(const FieldList& fields, const ReadOptions& options);

  bool is_collection(const Node& node) const { return holding_of(node).is_collection; }
  /// Returns how good a puzzle lies beneath the node.
  Claim claim_of(const Node& node) const { return holding_of(node).best.claim; }
  /// Returns the children of a collection that are records or collections. Those are all the items
  /// of a list. In a map, they are the entries that have a puzzle or are like one that has.
  std::vector<const Node*> members_of(const Node& collection) const;

 private:
  /// The puzzles at and beneath one node.
  struct Holding {
    Candidate best;
    bool are_several = false;
    bool is_collection = false;

    void add(const Holding& more);
  };

  const Holding& holding_of(const Node& node) const {
    return holdings_[fields_->tree().index_of(node)];
  }
  const Holding& judge(const Node& node, const Node* parent);
  bool is_list_of_records(const Node& list, const Node* parent) const;
  bool is_map(const Node& object, const Node* parent) const;
  bool has_lookalike(const Node& object, const Node& holder) const;
  bool is_answer(const Node& node) const;

  const FieldList* fields_;
  const ReadOptions* options_;
  std::vector<Holding> holdings_;
};

}  // namespace sudoku::input
