// Hill-climbs on the engine's guess count, and prints the worst grid that it finds.
//
//     sudoku_hunt SEED SECONDS LIMIT < starting-grids.txt
#include <chrono>
#include <iostream>

#include "sudoku/sudoku.hpp"
#include "support/puzzles.hpp"
#include "tools/transformation.hpp"

namespace sudoku::test {
namespace {

/// Adds, takes out or moves a given or two.
Grid mutated(Grid grid, tools::Random& random) {
  for (std::size_t changes = 1 + random.below(2); changes > 0; --changes) {
    const std::size_t kind = random.below(3);
    Cell cell = random.below(kCells);
    while (grid[cell] == kBlank && count_givens(grid) > 0) cell = random.below(kCells);
    if (kind != 0) grid[cell] = kBlank;
    if (kind != 1) grid[random.below(kCells)] = static_cast<Digit>(1 + random.below(kSide));
  }
  return grid;
}

void hunt(std::span<const Grid> starts, tools::Random random, std::chrono::seconds duration,
          std::uint64_t limit) {
  constexpr std::size_t kPatience = 3000;
  const auto end = std::chrono::steady_clock::now() + duration;
  Rig rig;
  std::uint64_t worst = 0;
  while (std::chrono::steady_clock::now() < end) {
    Grid grid = tools::Transformation::draw(random)(starts[random.below(starts.size())]);
    std::uint64_t height = 0;
    for (std::size_t failures = 0; failures < kPatience && std::chrono::steady_clock::now() < end;
         ++failures) {
      const Grid next = mutated(grid, random);
      const engine::Outcome outcome = rig.search(next, {.limit = limit});
      if (outcome.guesses < height) continue;
      if (outcome.guesses > height) failures = 0;
      grid = next;
      height = outcome.guesses;
      if (height > worst) {
        std::cout << to_string(grid) << ' ' << outcome.count << ' ' << (worst = height)
                  << " guesses\n";
      }
    }
  }
}

}  // namespace
}  // namespace sudoku::test

int main(int argc, char** argv) try {
  std::vector<sudoku::Grid> starts;
  for (std::string line; std::getline(std::cin, line);) {
    if (!line.starts_with('#')) {
      starts.push_back(sudoku::test::grid_of(line.substr(0, sudoku::kCells)));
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
