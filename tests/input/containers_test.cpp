// The rules of each container and of prose, one case at a time.
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/puzzles.hpp"
#include "support/reading.hpp"

namespace sudoku::test {
namespace {

/// Reads text in which $P and $Q are puzzles, $S solves $P and $W does not, and $R is $P as rows.
/// Returns a word for each record: P, Q or S, then + and its solution, or `invalid` or `warning`.
std::string outline(std::string text) {
  std::string rows;
  for (Cell cell = 0; cell < kCells; cell += kSide)
    rows += kDotted.substr(cell, kSide) + (holds(text, "{") ? "\\n" : "\n");
  const std::vector<std::pair<std::string, std::string>> names{{"P", kDotted},
                                                               {"Q", kExtreme},
                                                               {"S", kSolution},
                                                               {"W", "54" + kSolution.substr(2)},
                                                               {"R", rows}};
  for (const auto& [name, grid] : names) {
    for (std::size_t at = 0; (at = text.find('$' + name)) != text.npos;) text.replace(at, 2, grid);
  }
  const auto name_of = [&](const std::string& grid) {
    const auto found = std::ranges::find(names, grid, &std::pair<std::string, std::string>::second);
    return found == names.end() ? grid : found->first;
  };
  const std::vector<Read> records = read_all(text, text.size(), true, {});
  CHECK((records == read_all(text, 1, true, {})));
  std::string words;
  for (const Read& read : records) {
    words += (words.empty() ? "" : " ") + name_of(read.puzzle) +
             (read.solution.empty() ? "" : '+' + name_of(read.solution));
  }
  return words;
}

std::string values_of(const std::string& blank, const std::string& gap,
                      const std::string& row_gap) {
  std::string text;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (cell > 0) text += cell % kSide == 0 ? row_gap : gap;
    text += kDotted[cell] == '.' ? blank : kDotted.substr(cell, 1);
  }
  return text;
}

}  // namespace

TEST_CASE("a table's row gets one answer, whatever happened to it", "[input]") {
  CHECK(outline("id,puzzle\n1,$P\n2\n3,\n4,$Q\n") == "P invalid invalid Q");
  CHECK(outline("id,puzzle,solution\n1,$P,$S2,$Q,$S\n3,$Q,\n") == "invalid Q");
  CHECK(outline("id,puzzle\n1,$P\n#2,$P\n3,$Q\n(3 rows)\n") == "P P Q invalid");
  CHECK(outline("id,puzzle\nab\n# note\na,$P\n#b c,$P\n\"#d\",$Q\n") == "invalid P P Q");
  CHECK(outline("1,$P,a # b,$W\n2,$P # was $Q\n") == "P+W P");
  CHECK(outline("id,puzzle,solution\n1.0,$P,$S.0\n") == "P+S");
  CHECK(outline("n,puzzle\n1,\n2,$P\n") == "invalid P");
  CHECK(outline("#,puzzle\n#1,$P\n#2,$Q\n") == "P Q");
  CHECK(outline("url,puzzle\nsee //x # y,$P\n5\" disk,$Q\n\"a \"\"b\"\" c\",$P\n") == "P Q P");
  CHECK(outline("puzzle,solution,other\n$P,$S,$W\n$P,$S,$S\n") == "P+W P+S");
  CHECK(outline("| id | puzzle |\n|---|---|\n| 1 | $P |\n") == "P");
}

TEST_CASE("a JSON record has the grids beneath it", "[input]") {
  CHECK(outline(R"({"data": {"puzzle": "$P"}, "result": {"solution": "$S"}})") == "P+S");
  CHECK(outline(R"({"easy": {"puzzle": "$P", "solution": "$S"}, "hard": {"puzzle": "$Q"}})") ==
        "P+S Q");
  CHECK(outline(R"({"puzzle": "$P", "attempts": [{"grid": "$W"}]})") == "P+W");
  CHECK(outline(R"({"puzzle": "$P", "a": "$S", "b": "$W"})") == "P+W");
  CHECK(outline(R"({"puzzles": ["$P", "$Q"], "solutions": ["$S", "$W"]})") ==
        "P Q warning warning");
  CHECK(outline(R"([{"id": 1}, {"v": 1}, {"id": 2, "p": "$P"}, {"id": 3, "p": null}])") ==
        "invalid invalid P invalid");
  CHECK(outline(R"({"grid": [[)" + values_of("null", ",", "],[") + "]], \"solved\": true}") == "P");
}

TEST_CASE("in a chat, the model's last grid is the answer", "[input]") {
  const auto chat = [](const std::string& reply) {
    return R"({"messages": [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Solve:\n$RThanks"}, {"role": "assistant", "content": )" +
           reply + "}]}\n";
  };
  CHECK(outline(chat(R"("You gave\n$RRow 1: 4 5 2 6 1 8 3 7 9\nSo it is **$W**.")")) == "P+W");
  CHECK(outline(chat(R"([{"type": "text", "text": "$S"}])")) == "P+S");
  CHECK(outline(chat(R"("I cannot.")") + chat(R"("$W or rather $S")")) == "P+none P+S");
  CHECK(
      outline(
          R"({"prompt": "$P", "choices": [{"message": {"role": "assistant", "content": "$W"}}]})") ==
      "P+W");
  CHECK(outline(R"([{"from": "human", "value": "$P"}, {"from": "gpt", "value": "$S"}])") == "P+S");
  CHECK(outline(R"([{"Role": "USER", "text": "$P"}, {"Role": " Assistant", "text": "$W"}])") ==
        "P+W");
}

TEST_CASE("a syntax error in a JSON document is its last record", "[input]") {
  for (const char* bad :
       {R"({"id": 2, "puzzle": "$P")", R"({"id": 2, "puzzle": "$P})",
        R"({"id": x, "puzzle": "$P"})", "{\"id\": 2, \"puz\nzle\": \"$P\"}",
        R"({"note": "\q", "puzzle": "$P"})", R"({"id" 2, "t": [1, {"a": 2}], "puzzle": "$P"})"}) {
    CAPTURE(bad);
    CHECK(outline(std::string("[\n {\"puzzle\": \"$P\"},\n ") + bad +
                  ",\n {\"puzzle\": \"$Q\"}\n]\n") == "P invalid");
    CHECK(outline(std::string("{\"puzzle\": \"$P\"}\n") + bad + "\n{\"puzzle\": \"$Q\"}\n")
              .ends_with(" invalid Q"));
  }
}

TEST_CASE("XML is read by its elements", "[input]") {
  CHECK(outline("<a><puzzle>$P</puzzle><solution>$S</solution><puzzle>$Q</puzzle></a>") ==
        "P warning Q");
  CHECK(outline("<a><g><solution>$W</solution><id>3</id><puzzle>\n$R</puzzle></g><g/></a>") ==
        "P+W invalid");
  CHECK(outline("<a><g><puzzle data='$P'/><solution data='$W'/></g></a>") == "P+W");
  CHECK(outline("<!-- $Q\n$Q -->\n<pre>\n$P\n$Q\n$P\n</pre>\n$Q\n") == "P Q P invalid");
  CHECK(outline("<?xml version='1.0' encoding='UTF-16'?><g><row>" +
                values_of("0", "", "</row><row>") + "</row></g>") == "P");
  CHECK(outline("<puzzle>$P</puzzle>\n<?xml version='1.0'?><puzzle>$Q</puzzle>\n") == "P Q");
}

TEST_CASE("malformed XML is one invalid record", "[input]") {
  for (const char* bad : {"<g p=$P/>", "<g p='$P' p='1'/>", "<g p='$P/>", "<g><p>$P</q></g>",
                          "<g><p>$P</g>", "<g p='$P' n='&'></g>"}) {
    CAPTURE(bad);
    CHECK(outline(std::string("<a>\n<g p='$P'/>\n") + bad + "\n<g p='$Q'/>\n</a>\n") == "invalid");
  }
  std::string deep;
  for (int level = 0; level < 100; ++level) deep += "<a>";
  CHECK(outline(deep + "\n$Q\n") == "invalid");
}

TEST_CASE("a grid is found in a sentence, and in source code", "[input]") {
  for (const std::string& text : std::vector<std::string>{
           "Try $P.", "It is **$P**!", "*$P*", "Here: <b>$P</b>, enjoy", "$P. Good luck",
           "Puzzle # 4: $P", "The rows are " + values_of("0", "", " ") + '.',
           "Here it is: " + values_of(".", " ", "\n"),
           "let g = vec![vec![" + values_of("0", ", ", "], vec![") + "]];",
           "let g = vec![\n vec![" + values_of("-1", ", ", "],\n vec![") + "],\n];",
           "int g[9][9] = {{" + values_of("0", ",", "},{") + "}};",
           "g := [9][9]int{{" + values_of("0", ", ", "}, {") + "}}",
           "const g = [[" + values_of("null", ", ", "], [") + "]];",
           "[[" + values_of("None", ", ", "],\n [") + "]]",
           "new int[][] {\n new int[] {" + values_of("0", ", ", "},\n new int[] {") + "}\n};",
           "....+1" + kDotted.substr(5)}) {
    CAPTURE(text);
    CHECK(outline(text) == "P");
  }
  CHECK(outline("$P.\n") == "invalid");
  CHECK(outline("7,$P.,easy\n") == "invalid");
}

}  // namespace sudoku::test
