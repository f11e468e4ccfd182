#include "input/decoder.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "text/escape.hpp"

namespace sudoku::test {

using namespace std::string_literals;

TEST_CASE("UTF-16 becomes UTF-8, a byte at a time", "[input]") {
  for (const std::string& bytes :
       {"\xff\xfe\x31\0\xb7\0\x3d\xd8\0\xde\n\0"s, "\xfe\xff\0\x31\0\xb7\xd8\x3d\xde\0\0\n"s}) {
    input::Decoder decoder;
    std::string decoded;
    for (const char& byte : bytes) decoded += decoder.decode({&byte, 1}, false);
    CHECK(decoded ==
          "\xef\xbb\xbf"
          "1·😀\n");
  }
}

TEST_CASE("binary files are named for what they are", "[input]") {
  const auto refusal = [](const std::string& bytes) {
    input::Decoder decoder;
    CHECK(decoder.decode(bytes, true).empty());
    return decoder.refusal().value_or("");
  };
  CHECK(holds(refusal("PK\x03\x04..."), "xlsx"));
  CHECK(holds(refusal("\x89PNG\r\n"), "PNG"));
  CHECK(holds(refusal(std::string(1000, '\0')), "binary"));
  CHECK(holds(refusal("1\0002\0003\0004\0005\0\n\0"s), "UTF-16"));
}

TEST_CASE("text from outside stays text", "[input]") {
  const std::string nasty = "a\"b\\c\n\x1b[2J\xff é%,:\xc2\x9b";
  CHECK(text::printable(nasty) == R"(a"b\c\x0a\x1b[2J\xff é%,:\xc2\x9b)");
  CHECK(text::json_string(nasty) == R"("a\"b\\c\u000a\u001b[2J� é%,:\u009b")");
  CHECK(text::github_message("50%,\r\n:") == "50%25,%0D%0A:");
  CHECK(text::github_property("50%,\r\n:") == "50%25%2C%0D%0A%3A");
}

}  // namespace sudoku::test
