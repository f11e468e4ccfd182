// Public collections that are not part of the project. These tests run only when asked for by their
// tag, and $SUDOKU_CORPORA names the folder.
#include <cmath>
#include <numeric>

#include "engine/kernel.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

namespace sudoku::test {
namespace {

std::string in_corpora(const std::string& command) {
  const Finished result = run("cd \"${SUDOKU_CORPORA:?}\" && " + command);
  CAPTURE(command, result.err);
  REQUIRE(result.status == 0);
  return result.out;
}

std::vector<double> numbers_from(const std::string& command) {
  std::vector<double> numbers;
  for (const std::string& line : split(in_corpora(command))) numbers.push_back(std::stod(line));
  return numbers;
}

/// Less their mean. Ties share the mean of their ranks.
std::vector<double> centred_ranks(std::vector<double> values) {
  std::vector<double> sorted = values;
  std::ranges::sort(sorted);
  for (double& value : values) {
    const auto [first, last] = std::ranges::equal_range(sorted, value);
    value = static_cast<double>((first - sorted.begin()) - (sorted.end() - last)) / 2;
  }
  return values;
}

double dot(const std::vector<double>& a, const std::vector<double>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

}  // namespace

TEST_CASE("every kernel gives the known solutions and counts", "[.corpora]") {
  const std::vector<std::string> digests = split(in_corpora("cat solutions.sha256"));
  REQUIRE(digests.size() == 7);
  for (const engine::Kernel* kernel : engine::supported_kernels()) {
    const std::string option = " --kernel " + std::string(kernel->name);
    for (const std::string& line : digests) {
      CAPTURE(option, line);
      CHECK(in_corpora("sudoku solve --format line" + option + line.substr(64) + " | sha256sum")
                .starts_with(line.substr(0, 64)));
    }
    CHECK(in_corpora("sudoku count known-counts.txt" + option) ==
          in_corpora("cut -d: -f2 known-counts.txt"));
    CHECK(in_corpora("sudoku count --limit 2 multi.txt" + option + " | uniq") == "2+\n");
  }
}

TEST_CASE("hard pencil marks have one solution, and it keeps to them", "[.corpora]") {
  CHECK(in_corpora("sudoku solve -f csv pencilmark.txt | sudoku check 2>&1") ==
        "sudoku: checked 32 puzzles: 32 ok; 32 supplied solutions verified; "
        "puzzles from 'puzzle'; answers from 'solution'\n");
}

TEST_CASE("the 17-clue puzzles are minimal and distinct", "[.corpora]") {
  CHECK(holds(in_corpora("sudoku check --clues 17 --minimal --distinct 17-clue.txt 2>&1"),
              "49158 ok"));
}

TEST_CASE("ratings agree with Sudoku Explainer's", "[.corpora]") {
  const std::vector<double> theirs = numbers_from("cut -d' ' -f2 typical.txt");
  const std::vector<double> ours = numbers_from("sudoku rate typical.txt");
  REQUIRE(ours.size() == theirs.size());
  const auto level = [](double score) {
    return std::ranges::count_if(std::array{1.5, 2.5, 5.0, 10.0},
                                 [&](double start) { return score >= start; });
  };
  double simple = 0;
  double same_score = 0;
  double same_level = 0;
  for (std::size_t i = 0; i < ours.size(); ++i) {
    simple += theirs[i] < 4.45 ? 1 : 0;
    same_score += theirs[i] < 4.45 && ours[i] == theirs[i] ? 1 : 0;
    same_level += level(ours[i]) == level(theirs[i]) ? 1 : 0;
  }
  const std::vector<double> a = centred_ranks(ours);
  const std::vector<double> b = centred_ranks(theirs);
  CHECK(same_score == simple);
  CHECK(same_level / static_cast<double>(ours.size()) >= 0.999);
  CHECK(dot(a, b) / std::sqrt(dot(a, a) * dot(b, b)) >= 0.999);
  CHECK(in_corpora("awk 'NR % 5000 == 0' hardest-11.txt | sudoku rate | cut -f 2 | uniq") ==
        "extreme\n");
}

TEST_CASE("the proofs of the hardest puzzles hold", "[.corpora]") {
  CHECK(holds(in_corpora("awk '$2 > 11.55 && ++n % 60 == 0' rated.txt | python3 " SUDOKU_TESTS
                         "/logic/check_proofs.py " SUDOKU_EXECUTABLE " -"),
              "inner contradiction"));
}

TEST_CASE("ratings agree with Sudoku Explainer's at the hard end", "[.corpora]") {
  // The share with the same score, and the mean error.
  const auto agreement = [](const std::string& condition) {
    const std::string band = "awk '" + condition + "' rated.txt";
    const std::vector<double> theirs = numbers_from(band + " | cut -d' ' -f2");
    const std::vector<double> ours = numbers_from(band + " | sudoku rate");
    REQUIRE(ours.size() == theirs.size());
    double same = 0;
    double error = 0;
    for (std::size_t i = 0; i < ours.size(); ++i) {
      same += ours[i] == theirs[i] ? 1 : 0;
      error += std::abs(ours[i] - theirs[i]);
    }
    const auto count = static_cast<double>(ours.size());
    return std::pair(same / count, error / count);
  };
  // These are the figures in docs/ratings.md. The last band is slow, so a fifth of it is rated.
  CHECK(agreement("$2 < 7.45").first >= 0.998);
  CHECK(agreement("$2 > 7.45 && $2 < 8.45").first >= 0.96);
  CHECK(agreement("$2 > 8.45 && $2 < 9.45").first >= 0.873);
  const auto [same_at_top, error_at_top] = agreement("$2 > 9.45 && NR % 5 == 0");
  CHECK(same_at_top >= 0.757);
  CHECK(error_at_top <= 0.026);
  const std::string openings = "awk 'NF == 4 && $2 < 10.05' rated.txt | tr ' ' '\\t'";
  CHECK(numbers_from(openings + " | sudoku annotate --add pearl,diamond | " +
                     "awk '{ same += $3 == $5 && $4 == $6 } END { print same / NR }'")[0] >= 0.95);
}

}  // namespace sudoku::test
