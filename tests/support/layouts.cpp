#include "support/layouts.hpp"

namespace sudoku::test {

CellRows Layout::cells_of(const std::string& puzzle) const {
  CellRows rows(9);
  for (std::size_t cell = 0; cell < 81; ++cell) {
    rows[cell / 9].push_back(puzzle[cell] == '.' ? blank : puzzle.substr(cell, 1));
  }
  return rows;
}

std::string Layout::write(const CellRows& rows, const std::string& solution) const {
  std::string text = before;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (row > 0) text += row % 3 == 0 && !band_gap.empty() ? band_gap : row_gap;
    for (std::size_t i = 0; i < rows[row].size(); ++i) {
      if (i > 0) text += i % 3 == 0 ? box_gap : cell_gap;
      text += quote + rows[row][i] + quote;
    }
  }
  text += after;
  if (const std::size_t at = text.find('@'); at != std::string::npos) text.replace(at, 1, solution);
  return text;
}

std::string Layout::join(std::span<const std::string> records) const {
  std::string text = opening;
  for (const std::string& record : records) {
    text += (&record == records.data() ? "" : record_gap) + record;
  }
  return text + closing;
}

std::span<const Layout> all_layouts() {
  static const std::string kRule = "+-------+-------+-------+\n";
  static const std::vector<Layout> kLayouts{
      {"dots", "."},
      {"zeros with CRLF", "0", "", "", "", "", "\r\n"},
      {"dashes with CR", "-", "", "", "", "", "\r"},
      {"middle dots", "·"},
      {"hash and rating", "0", "", "", "", "00015097c6c3 ", "  7.2\n"},
      {"CSV", "0", "", "", "", "", ",@\n"},
      {"CSV with a header", ".", "", "", "", R"(7;"@";")", "\";easy\n", "", "",
       "id;solution;puzzle;level\n"},
      {"nine groups", ".", "", "", " "},
      {"81 values", "0", ",", ",", ","},
      {"81 values among others", "0", " ", " ", " ", "3,\"", "\",2\n"},
      {"XML", "0", "", "", "", "  <game data=\"", "\"/>\n", "", "",
       "<?xml version=\"1.0\"?>\n<games>\n", "</games>\n"},
      {"rows", ".", "", "", "\n", "", "\n", "", "\n"},
      {"rows back to back", "0", "", "", "\n"},
      {"rows with titles", "0", "", "", "\n", "Grid 07\n"},
      {"rows with numbers", ".", "", "", "\n", "12\n"},
      {"rows of dashes", "-", "", "", "\n", "", "\n", "", "\n"},
      {"rows between rules", "x", "", "", "\n", "", "\n", "", "---------\n"},
      {"bands", ".", " ", "  ", "\n", "", "\n", "\n\n", "\n"},
      {"double spacing", "0", " ", " ", "\n\n", "", "\n\n"},
      {"ruled", ".", " ", " | ", "\n", "", "\n", "\n------+-------+------\n", "\n"},
      {"boxed", "_", " ", " | ", " |\n| ", kRule + "| ", " |\n" + kRule, " |\n" + kRule + "| "},
      {"boxed spaces", " ", " ", " | ", " |\n| ", kRule + "| ", " |\n" + kRule,
       " |\n" + kRule + "| ", "\n"},
      {"sheet", "", ",", ",", "\r\n", "", "\r\n", "", "\r\n"},
      {"sheet with tabs", "0", "\t", "\t", "\n", "", "\n", "", "\t\t\t\t\t\t\t\t\n"},
      {"sheet from pandas", "0", ",", ",", "\n", "0,1,2,3,4,5,6,7,8\n", "\n", "", "",
       "# Exported\n"},
      {"Markdown", " ", " | ", " | ", " |\n| ",
       "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n| ", " |\n",
       "", "\n"},
      {"sheet with empty tabs", "", "\t", "\t", "\n", "", "\n", "", "\n"},
      {"Python with -1", "-1", ", ", ", ", "],\n [", "[[", "]]\n"},
      {"Python", "0", ", ", ", ", "],\n    [", "board = [\n    [", "],\n]\n"},
      {"Python strings", ".", ", ", ", ", "], [", "[[", "]]\n", "", "", "", "", "'"},
      {"C", "0", ", ", ", ", "},\n  {", "int grid[9][9] = {\n  {", "}\n};\n"},
      {"NumPy", "0", " ", " ", "]\n [", "[[", "]]\n"},
      {"JSON Lines", ".", "", "", "", R"({"solution": "@", "puzzle": ")", "\"}\n"},
      {"JSON rows", ".", ",", ",", "],[", "[[", "]]\n", "", "", "", "", "\""},
      {"JSON values", "null", ", ", ", ", ", ", R"({"id": 1, "grid": [)", "]}", "", ", ",
       R"({"levels": [)", "]}"},
      {"JSON strings", "0", "", "", "", "  \"", "\"", "", ",\n", "[\n", "\n]\n"},
      {"JSON rows as strings", ".", "", "", "\",\n   \"", R"(  {"board": [")", "\"]}", "", ",\n",
       "[\n", "\n]\n"},
  };
  return kLayouts;
}

}  // namespace sudoku::test
