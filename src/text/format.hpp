#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sudoku::text {

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments);

/// `fmt::format`, compiled once. fmt is used header-only for a fast start-up, and would otherwise
/// be compiled again in every file.
template <class... Arguments>
std::string say(fmt::format_string<const Arguments&...> pattern, const Arguments&... arguments) {
#if FMT_VERSION >= 110100
  return format_arguments(pattern.get(), fmt::make_format_args(arguments...));
#else
  return format_arguments(pattern, fmt::make_format_args(arguments...));
#endif
}

/// "1 row", "8 rows"
std::string counted(std::uint64_t count, std::string_view noun);

/// Returns the text of each item, with `gap` between them.
template <class TextOf = std::identity>
std::string join(const auto& items, std::string_view gap, const TextOf& text_of = {}) {
  std::string all;
  std::string_view before;
  for (const auto& item : items)
    all.append(std::exchange(before, gap)) += std::invoke(text_of, item);
  return all;
}

/// "a", "a and b", "a, b and c"
template <class TextOf = std::identity>
std::string list_of(const auto& items, std::string_view last_link = "and",
                    const TextOf& text_of = {}) {
  std::vector<std::string> texts;
  for (const auto& item : items) texts.emplace_back(text_of(item));
  if (texts.size() < 2) return join(texts, "");
  return say("{} {} {}", join(std::span(texts).first(texts.size() - 1), ", "), last_link,
             texts.back());
}

}  // namespace sudoku::text
