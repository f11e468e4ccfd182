#pragma once

#include <span>
#include <string>
#include <string_view>

#include "text/escape.hpp"

namespace sudoku::output {

/// Builds a JSON object on one line. Keys are the program's own, and need no escapes.
class JsonObject {
 public:
  /// Adds a member whose value is JSON already.
  JsonObject& raw(std::string_view key, std::string_view json) {
    text_.append(text_.empty() ? "\"" : ",\"").append(key).append("\":").append(json);
    return *this;
  }
  JsonObject& string(std::string_view key, std::string_view text) {
    return raw(key, text::json_string(text));
  }
  JsonObject& number(std::string_view key, std::uint64_t value) {
    return raw(key, std::to_string(value));
  }
  JsonObject& array(std::string_view key, std::span<const std::string> json_values) {
    std::string items;
    for (const std::string& value : json_values) {
      items.append(items.empty() ? "" : ",").append(value);
    }
    return raw(key, '[' + items + ']');
  }

  /// Returns the members without the braces around them.
  const std::string& members() const { return text_; }
  std::string text() const { return '{' + text_ + '}'; }

 private:
  std::string text_;
};

}  // namespace sudoku::output
