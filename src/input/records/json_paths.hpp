#pragma once

#include "input/containers/json.hpp"
#include "input/names.hpp"

namespace sudoku::input {

/// Follows the path to the current value of a JSON document, and tells where that is one that the
/// user has named. A name matches the end of a path, and may leave out the positions in arrays.
class JsonPaths {
 public:
  /// Leads from a named value, and all that is in it, to the object in which the name starts.
  struct Route {
    const Names::Asked* asked;
    /// Both count the containers around: of that object, and of the named value.
    std::size_t anchor;
    std::size_t depth;
  };

  explicit JsonPaths(Names& names) : names_(&names) {}

  void follow(const JsonToken& token);
  /// Of the value that the last token is, opens or closes.
  std::span<const Route> routes() const { return routes_; }
  const Route* grid_route() const;

 private:
  struct Level {
    bool is_object;
    std::string key;
    std::size_t items = 0;
  };

  void start_value(bool is_leaf);
  std::optional<std::size_t> anchor_of(const Names::Asked& asked) const;

  Names* names_;
  std::vector<Level> levels_;
  std::vector<Route> routes_;
};

}  // namespace sudoku::input
