#include "cli/inputs.hpp"

#include <sys/stat.h>

#include "core/symbols.hpp"
#include "text/read/line.hpp"

namespace sudoku::cli {

bool file_exists(const std::string& path) {
  struct stat status{};
  return ::lstat(path.c_str(), &status) == 0;
}

bool looks_like_puzzle(std::string_view argument) {
  const text::Line line(argument, 1);
  const std::size_t cells = text::count_cells(line.plain());
  const auto letters =
      static_cast<std::size_t>(std::ranges::count_if(line.plain(), [](char symbol) {
        return text::is_letter(symbol) && !is_cell_symbol(symbol);
      }));
  return cells >= kCells || (cells >= 2 * kSide && letters <= 2);
}

std::vector<stream::Input> inputs_named(std::span<const std::string> operands) {
  const stream::Input standard_input{"<stdin>", "-"};
  std::vector<stream::Input> inputs;
  for (const std::string& operand : operands) {
    if (operand == "-") {
      inputs.push_back(standard_input);
    } else if (looks_like_puzzle(operand) && !file_exists(operand)) {
      inputs.push_back({"<argument>", operand, true});
    } else {
      inputs.push_back({operand, operand});
    }
  }
  if (inputs.empty()) inputs.push_back(standard_input);
  return inputs;
}

}  // namespace sudoku::cli
