#include "text/format.hpp"

#include <fmt/format.h>

namespace sudoku::text {

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return say("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string list_of(const std::vector<std::string>& items, std::string_view last_link) {
  std::string list;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) list += i + 1 == items.size() ? say(" {} ", last_link) : ", ";
    list += items[i];
  }
  return list;
}

}  // namespace sudoku::text
