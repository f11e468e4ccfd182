#include "text/format.hpp"

#include <fmt/format.h>

namespace sudoku::text {

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return say("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace sudoku::text
