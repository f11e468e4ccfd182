#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>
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
/// "a", "a and b", "a, b and c"
std::string list_of(const std::vector<std::string>& items, std::string_view last_link = "and");

}  // namespace sudoku::text
