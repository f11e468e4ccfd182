// Hill-climbs on the engine's guess count, and prints the worst puzzle that it finds. From pencil
// marks it climbs on pencil marks.
//
//     sudoku_hunt SEED SECONDS LIMIT < starting-puzzles.txt
#include <chrono>
#include <iostream>

#include "equivalence/transformation.hpp"
#include "sudoku/sudoku.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {
namespace {

/// Adds, takes out or moves a given.
void mutate_givens(CandidateGrid& puzzle, Random& random) {
  const std::size_t kind = random.below(3);
  Cell cell = random.below(kCells);
  while (!is_single(puzzle[cell]) && count_givens(givens_of(puzzle)) > 0)
    cell = random.below(kCells);
  if (kind != 0) puzzle[cell] = kAllDigits;
  if (kind != 1) puzzle[random.below(kCells)] = set_of(1 + random.below(kSide));
}

/// Turns a candidate on or off, or gives a cell the marks of another.
void mutate_marks(CandidateGrid& puzzle, Random& random) {
  DigitSet& marks = puzzle[random.below(kCells)];
  marks = random.below(2) == 0 ? puzzle[random.below(kCells)]
                               : static_cast<DigitSet>(marks ^ set_of(1 + random.below(kSide)));
}

CandidateGrid mutated(CandidateGrid puzzle, Random& random) {
  const auto mutate = has_pencil_marks(puzzle) ? mutate_marks : mutate_givens;
  for (std::size_t changes = 1 + random.below(2); changes > 0; --changes) mutate(puzzle, random);
  return puzzle;
}

std::string text_of(const CandidateGrid& puzzle) {
  if (!has_pencil_marks(puzzle)) return to_string(givens_of(puzzle));
  std::string text;
  for (const DigitSet marks : puzzle) {
    for (Digit digit = 1; digit <= kSide; ++digit)
      text += contains(marks, digit) ? static_cast<char>('0' + digit) : '.';
  }
  return text;
}

void hunt(std::span<const CandidateGrid> starts, Random random, std::chrono::seconds duration,
          std::uint64_t limit) {
  constexpr std::size_t kPatience = 3000;
  const auto end = std::chrono::steady_clock::now() + duration;
  Rig rig;
  std::uint64_t worst = 0;
  while (std::chrono::steady_clock::now() < end) {
    CandidateGrid puzzle =
        equivalence::Transformation::draw(random)(starts[random.below(starts.size())]);
    std::uint64_t height = 0;
    for (std::size_t failures = 0; failures < kPatience && std::chrono::steady_clock::now() < end;
         ++failures) {
      const CandidateGrid next = mutated(puzzle, random);
      const auto [outcome, guesses] = rig.measure(next, {.limit = limit});
      if (guesses < height) continue;
      if (guesses > height) failures = 0;
      puzzle = next;
      height = guesses;
      if (height > worst) {
        std::cout << text_of(puzzle) << ' ' << outcome.count << ' ' << (worst = height)
                  << " guesses\n"
                  << std::flush;
      }
    }
  }
}

}  // namespace
}  // namespace sudoku::test

int main(int argc, char** argv) try {
  std::vector<sudoku::CandidateGrid> starts;
  for (std::string line; std::getline(std::cin, line);) {
    if (!line.starts_with('#')) {
      starts.push_back(sudoku::test::puzzle_of(line.substr(0, line.find(' '))));
    }
  }
  if (argc != 4 || starts.empty()) {
    throw std::runtime_error("expected SEED SECONDS LIMIT, and grids");
  }
  sudoku::test::hunt(starts, {std::stoul(argv[1]), 0}, std::chrono::seconds(std::stol(argv[2])),
                     std::stoul(argv[3]));
  return 0;
} catch (const std::exception& error) {
  std::cerr << "sudoku_hunt: " << error.what() << '\n';
  return 2;
}
