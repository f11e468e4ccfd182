// Properties that hold in every layout.
#include "support/layouts.hpp"

#include "sudoku/sudoku.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/puzzles.hpp"
#include "support/reading.hpp"

namespace sudoku::test {
namespace {

struct File {
  std::vector<std::string> puzzles;
  std::vector<std::string> solutions;
  std::vector<std::string> records;
};

File random_file(const Layout& layout, Random& random) {
  static const std::vector<SolvedPuzzle> kAttempts = minimal_puzzles(300, 20);
  File file;
  for (std::size_t count = 1 + random.below(5); count > 0; --count) {
    auto [puzzle, solution] = kAttempts[random.below(kAttempts.size())];
    // An empty row is where layouts are easiest to confuse.
    if (random.below(3) == 0) std::fill_n(&puzzle[kSide * random.below(kSide)], kSide, kBlank);
    file.puzzles.push_back(to_string(puzzle));
    file.solutions.push_back(to_string(solution));
    file.records.push_back(
        layout.write(layout.cells_of(file.puzzles.back()), file.solutions.back()));
  }
  return file;
}

void damage(CellRows& rows, Random& random) {
  std::vector<std::string>& row = rows[random.below(kSide)];
  const auto cell = row.begin() + static_cast<std::ptrdiff_t>(random.below(kSide));
  switch (random.below(3)) {
    case 0: row.erase(cell); break;
    case 1: row.insert(cell, std::to_string(1 + random.below(kSide))); break;
    default: *cell = std::array{"O", "l", "%", "é"}[random.below(4)];
  }
}

}  // namespace

TEST_CASE("puzzles written in any layout are read back", "[input]") {
  Random random(21, 0);
  for (const Layout& layout : all_layouts()) {
    for (int round = 0; round < 60; ++round) {
      const File file = random_file(layout, random);
      const std::string text = layout.join(file.records);
      CAPTURE(layout.name, text);
      REQUIRE(puzzles_in(text) == file.puzzles);
      const bool has_solutions = (layout.before + layout.after).find('@') != std::string::npos;
      REQUIRE(read_all(text).back().solution == (has_solutions ? file.solutions.back() : ""));
    }
  }
}

TEST_CASE("a cell dropped, added or garbled spoils its own record and no other", "[input]") {
  Random random(22, 0);
  for (const Layout& layout : all_layouts()) {
    for (int round = 0; round < 150; ++round) {
      File file = random_file(layout, random);
      const std::size_t victim = random.below(file.puzzles.size());
      CellRows rows = layout.cells_of(file.puzzles[victim]);
      damage(rows, random);
      file.records[victim] = layout.write(rows, file.solutions[victim]);
      file.puzzles[victim] = "invalid";
      const std::string text = layout.join(file.records);
      CAPTURE(layout.name, text);
      const std::vector<Read> records = read_all(text, text.size(), true, {});
      const std::string& last_reason = records.back().reason;
      if (!last_reason.starts_with("not valid JSON") || layout.name == "JSON Lines") {
        REQUIRE(puzzles_in(text) == file.puzzles);
        continue;
      }
      // A syntax error ends a document, and may take the records before it along.
      REQUIRE(records.size() <= victim + 1);
      for (std::size_t i = 0; i + 1 < records.size(); ++i)
        REQUIRE(records[i].puzzle == file.puzzles[i]);
    }
  }
}

TEST_CASE("layouts of plain text may follow one another, however the input is split", "[input]") {
  Random random(23, 0);
  for (int round = 0; round < 300; ++round) {
    std::string text = kExtreme + "\n\n";
    std::vector<std::string> puzzles{kExtreme};
    for (int part = 0; part < 3; ++part) {
      const Layout& layout = all_layouts()[random.below(all_layouts().size())];
      if (holds(layout.name, "JSON") || holds(layout.name, "XML")) continue;
      const File file = random_file(layout, random);
      text += layout.join(file.records) + "\n\n";
      puzzles.insert(puzzles.end(), file.puzzles.begin(), file.puzzles.end());
    }
    CAPTURE(text);
    REQUIRE(puzzles_in(text) == puzzles);
    REQUIRE_THAT(first_difference(read_all(text, 1 + random.below(200)), read_all(text)),
                 Catch::Matchers::Equals(""));
  }
}

}  // namespace sudoku::test
