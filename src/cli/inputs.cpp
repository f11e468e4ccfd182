#include "cli/inputs.hpp"

#include <sys/stat.h>

#include "input/argument.hpp"

namespace sudoku::cli {

bool file_exists(const std::string& path) {
  struct stat status{};
  return ::lstat(path.c_str(), &status) == 0;
}

std::vector<stream::Input> inputs_named(std::span<const std::string> operands) {
  const stream::Input standard_input{"<stdin>", "-"};
  std::vector<stream::Input> inputs;
  for (const std::string& operand : operands) {
    if (operand == "-") {
      inputs.push_back(standard_input);
    } else if (input::looks_like_puzzle(operand) && !file_exists(operand)) {
      inputs.push_back({"<argument>", operand, true});
    } else {
      inputs.push_back({operand, operand});
    }
  }
  if (inputs.empty()) inputs.push_back(standard_input);
  return inputs;
}

}  // namespace sudoku::cli
