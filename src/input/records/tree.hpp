// One kind of tree for a JSON value, an XML element and a table's row.
#pragma once

#include <forward_list>
#include <optional>
#include <span>
#include <vector>

#include "input/piece.hpp"

namespace sudoku::input {

struct Node {
  /// An atom is a JSON number, `true`, `false`, `null` or `NaN`. An XML element is an object,
  /// unless it has nothing but text.
  enum class Kind : std::uint8_t { kObject, kList, kText, kAtom };

  Kind kind;
  /// Whether `text` is a part of the input itself, because it had no escapes to decode.
  bool is_verbatim = true;
  bool is_attribute = false;
  /// The number of its children, and that of all the nodes beneath it.
  std::uint32_t size = 0;
  std::uint32_t descendants = 0;
  /// In a table, this is the column's number, if the user may call it by that.
  std::uint32_t number = 0;
  /// The key, tag or header. An item of a list has none.
  std::string_view name;
  std::string_view text;
  /// The whole value as it is written, with its quotes, brackets or tags.
  Span span;

  bool is_leaf() const { return kind == Kind::kText || kind == Kind::kAtom; }
  /// Returns whether it is empty text, or `null`.
  bool is_empty() const {
    return kind == Kind::kAtom ? text == "null" || text == "NaN" : is_leaf() && text.empty();
  }

  /// The nodes of a tree lie in the order of the text, so a node's descendants follow it.
  struct Children {
    const Node* next;
    const Node* last;

    Children begin() const { return *this; }
    const Node* end() const { return last; }
    const Node& operator*() const { return *next; }
    void operator++() { next += next->descendants + 1; }
    bool operator!=(const Node* other) const { return next != other; }
  };
  Children children() const { return {this + 1, this + 1 + descendants}; }
  template <class Test>
  bool has_child(const Test& test) const {
    Children child = children();
    while (child != child.last && !test(*child)) ++child;
    return child != child.last;
  }
  /// Returns the first child of that name in any letter case, or null. `key` is in lower case.
  const Node* member(std::string_view key) const;
};

class Tree {
 public:
  enum class Syntax : std::uint8_t { kTable, kJson, kXml };
  static constexpr std::size_t kDeepest = 64;
  /// This many nodes take a gigabyte.
  static constexpr std::size_t kMostNodes = 1 << 24;

  Tree(Syntax syntax, Piece source) : syntax_(syntax), source_(source), located_(source) {
    nodes_.reserve(32);
  }

  /// Adds a child to the innermost open node. If the child is no leaf, it is open until `close`.
  Node& add(const Node& node);
  Node& close(Offset end);
  void clear() {
    nodes_.clear();
    open_.clear();
  }
  /// Returns a copy of decoded text that lasts as long as the tree.
  std::string_view store(std::string_view text) { return decoded_.emplace_front(text); }
  std::size_t depth() const { return open_.size(); }
  /// Returns which limit the tree has passed, if any.
  std::optional<std::string_view> limit_passed() const;

  Syntax syntax() const { return syntax_; }
  const Piece& source() const { return source_; }
  std::span<const Node> nodes() const { return nodes_; }
  const Node& root() const { return nodes_.front(); }
  std::size_t index_of(const Node& node) const { return static_cast<std::size_t>(&node - &root()); }

  /// Lets the tree's text start with brackets that are not in the input, and have no location.
  void start_at(Offset first) { source_start_ = located_.offset = first; }
  Offset start() const { return source_start_; }
  /// Counts on from the last call, so it is quick if the offsets are near each other.
  Location locate(Offset offset) const;

 private:
  Syntax syntax_;
  Piece source_;
  Offset source_start_ = source_.offset;
  mutable Piece located_;
  std::vector<Node> nodes_;
  std::vector<std::uint32_t> open_;
  std::forward_list<std::string> decoded_;
};

}  // namespace sudoku::input
