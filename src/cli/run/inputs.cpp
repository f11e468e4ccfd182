#include "cli/run/inputs.hpp"

#include "input/argument.hpp"
#include "platform/files.hpp"

namespace sudoku::cli {

std::vector<stream::Input> inputs_named(std::span<const std::string> operands) {
  const stream::Input standard_input{"<stdin>", "-"};
  std::vector<stream::Input> inputs;
  for (const std::string& operand : operands) {
    if (operand == "-") {
      inputs.push_back(standard_input);
    } else if (input::looks_like_puzzle(operand) && !platform::path_exists(operand)) {
      inputs.push_back({"<argument>", operand, true});
    } else {
      inputs.push_back({operand, operand});
    }
  }
  if (inputs.empty()) inputs.push_back(standard_input);
  return inputs;
}

void refuse_output_as_input(const Settings& settings) {
  std::vector<std::string> operands = settings.excluded_files;
  if (!settings.solutions_file.empty()) operands.push_back(settings.solutions_file);
  operands.insert(operands.end(), settings.operands.begin(), settings.operands.end());
  if (settings.operands.empty()) operands.emplace_back("-");
  for (const stream::Input& input : inputs_named(operands)) {
    if (!input.is_text && platform::is_standard_output(input.source))
      throw UsageError(input.name + ": it is also the output; write to another file");
  }
}

}  // namespace sudoku::cli
