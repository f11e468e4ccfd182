#include "core/status.hpp"

namespace sudoku {

std::string_view status_name(Status status) {
  const auto index = static_cast<std::size_t>(status);
  return index < kStatusNames.size() ? kStatusNames[index] : std::string_view();
}

}  // namespace sudoku
