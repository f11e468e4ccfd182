#include "support/banks.hpp"

#include "sudoku/sudoku.hpp"
#include "support/puzzles.hpp"
#include "text/escape.hpp"

namespace sudoku::test {
namespace {

std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
  for (std::size_t at = 0; (at = text.find(old, at)) != text.npos; at += fresh.size()) {
    text.replace(at, old.size(), fresh);
  }
  return text;
}

std::string for_table(const std::string& text) { return replaced(text, "\"", "\"\""); }
std::string for_json(const std::string& text) {
  const std::string quoted = text::json_string(text);
  return quoted.substr(1, quoted.size() - 2);
}
std::string for_xml(const std::string& text) {
  const std::string safe =
      replaced(replaced(replaced(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
  return replaced(replaced(safe, "\"", "&quot;"), "\n", "&#10;");
}

std::string awkward_text(Random& random) {
  static const std::vector<std::string> kBits{
      "\"",       "\"\"", ",",    ";",       "\t", "|",    "\n",  "\r\n",
      "\n\n",     "# ",   " // ", "é",       "😀", "\\",   "]]>", "{",
      "}",        "[",    "]",    "<b>",     "&",  "'",    ":",   "puzzle",
      "solution", "12",   "3.5",  "invalid", " ",  "=1+1", "\n#", "\n{\"a\": 1}\n"};
  std::string text;
  for (std::size_t count = random.below(7); count > 0; --count)
    text += kBits[random.below(kBits.size())];
  return text;
}

std::string spread(const std::string& puzzle, const std::string& cell_gap,
                   const std::string& row_gap) {
  std::string text;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (cell > 0) text += cell % kSide == 0 ? row_gap : cell_gap;
    text += puzzle[cell] == '.' ? '0' : puzzle[cell];
  }
  return text;
}

}  // namespace

std::span<const BankForm> bank_forms() {
  static const std::vector<BankForm> kForms{
      {"lines", "", "$I $P $W 7.2", "\n", "\n", nullptr, true},
      {"lines with solutions", "", "$P,$S,$I", "\r\n", "\r\n", nullptr, true},
      {"titled rows", "", "Grid $I $W\n$R", "\n", "\n"},
      {"numbered rows", "", "$I\n$R\n", "\n", ""},
      {"commented rows", "", "# $I\n$R", "\n", "\n"},
      {"values", "", "$V", "\n", "\n", nullptr, true},
      {"CSV", "id,note,puzzle,more,solution\n", "$I,\"$T\",$P,$W,$S", "\n", "\n", for_table, true},
      {"CSV with # ids", "id,puzzle,note\r\n", R"(#$I,"$R","$T")", "\r\n", "", for_table, true},
      {"semicolons", "Note;Solution;Puzzle\n", R"("$T";"$S";"$P")", "\n", "\n", for_table, true},
      {"tabs", "quiz\tnote\tanswer\n", "$P\t\"$T\"\t$S", "\n", "\n", for_table, true},
      {"CSV without a header", "", "$I,$P,\"$W\",$S", "\n", "\n", for_table, true},
      {"JSON Lines", "",
       R"({"id": $I, "note": "$T", "puzzle": "$P", "tags": ["$W"], "solution": "$S"})", "\n", "\n",
       for_json, true},
      {"prompts", "", R"({"id": "$W", "prompt": "Solve this.\n$R\nThanks", "answer": "It is $S."})",
       "\n", "\n", for_json, true},
      {"chats", "",
       R"({"id": $I, "messages": [{"role": "user", "content": "$P"}, {"role": "assistant", "content": "$S"}]})",
       "\n", "\n", for_json, true},
      {"a JSON document", R"({"version": 2, "levels": [)",
       R"({"note": "$T", "id": $I, "grid": $A})", ", ", "]}", for_json},
      {"a list of arrays", "[\n  ", "$A", ",\n  ", "\n]\n"},
      {"a list of tuples", "[", R"([$I, "$P", "$S"])", ",", "]\n"},
      {"XML attributes", "<?xml version=\"1.0\"?>\n<bank>\n",
       "<game note=\"$T\"\n  puzzle=\"$P\" solution=\"$S\"/>", "\n<!-- $ -->", "</bank>", for_xml},
      {"XML elements", "<bank>",
       "<game><note>$T</note><puzzle>$R</puzzle>\n<solution><![CDATA[$S]]></solution></game>", "",
       "</bank>\n", for_xml},
  };
  return kForms;
}

Bank random_bank(const BankForm& form, std::size_t size, std::size_t calm, Random& random) {
  static const std::vector<SolvedPuzzle> kAttempts = minimal_puzzles(100, 30);
  static const std::vector<std::string> kWords{"easy", "Hard",     "x",
                                               "a1",   "fiendish", "550e8400e29b"};
  Bank bank{.text = form.opening};
  for (std::size_t i = 0; i < size; ++i) {
    const SolvedPuzzle& attempt = kAttempts[random.below(kAttempts.size())];
    const std::string puzzle = to_string(attempt.puzzle);
    const std::string solution = to_string(attempt.solution);
    const auto escaped = [&](const std::string& text) {
      return form.escape != nullptr ? form.escape(text) : text;
    };
    const std::string& word = kWords[random.below(kWords.size())];
    std::string record = replaced(replaced(form.record, "$P", puzzle), "$S", solution);
    record = replaced(record, "$R", escaped(spread(puzzle, "", "\n")));
    record = replaced(record, "$A", "[[" + spread(puzzle, ", ", "], [") + "]]");
    record = replaced(replaced(record, "$V", spread(puzzle, ",", ",")), "$W", word);
    record = replaced(record, "$I",
                      std::to_string(1 + random.below(std::size_t{1} << random.below(13))));
    record = replaced(record, "$T", escaped(random.below(calm) == 0 ? awkward_text(random) : word));
    bank.text += (i == 0 ? "" : form.gap) + record;
    bank.records.push_back(record);
    bank.puzzles.push_back(puzzle);
    bank.solutions.push_back(form.record.find("$S") == std::string::npos ? "" : solution);
  }
  bank.text += form.closing;
  return bank;
}

}  // namespace sudoku::test
