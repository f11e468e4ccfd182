#include "support/process.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "platform/process.hpp"

namespace sudoku::test {

std::string with_sudoku(const std::string& command) {
  return "sudoku() { $SUDOKU_EMULATOR \"${SUDOKU:-" SUDOKU_EXECUTABLE "}\" \"$@\"; }\n" + command;
}

Shell::Shell()
    : folder_(std::filesystem::temp_directory_path() /
              ("sudoku-test-" + std::to_string(platform::random_seed()))) {
  std::filesystem::create_directory(folder_);
}

Shell::~Shell() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

void Shell::write(const std::string& name, std::string_view content) const {
  std::ofstream(folder_ / name, std::ios::binary) << content;
}

Finished Shell::run(const std::string& command, std::string_view input) const {
  write(".in", input);
  // The script is a file, because on Windows `system` would apply the quoting rules of cmd to it.
  write(".script", with_sudoku("cd '" + folder_.generic_string() + "' && cat .in | {\n" + command +
                               "\n} >.out 2>.err\necho $? >.status\n"));
  const std::string launch = "sh \"" + (folder_ / ".script").generic_string() + '"';
  // NOLINTNEXTLINE(concurrency-mt-unsafe,bugprone-command-processor): the tests are shell commands
  if (std::system(launch.c_str()) != 0) throw std::runtime_error("sh cannot run: " + command);
  return {std::stoi(content_of(folder_ / ".status")), content_of(folder_ / ".out"),
          content_of(folder_ / ".err")};
}

std::string content_of(const std::filesystem::path& path) {
  std::ostringstream content;
  content << std::ifstream(path, std::ios::binary).rdbuf();
  return content.str();
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream{std::string(text)};
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

std::size_t random_rounds() {
  const char* wanted = std::getenv("SUDOKU_ROUNDS");  // NOLINT(concurrency-mt-unsafe)
  return wanted != nullptr ? std::stoul(wanted) : 25;
}

}  // namespace sudoku::test
