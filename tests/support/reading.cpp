#include "support/reading.hpp"

#include "input/decoder.hpp"
#include "input/reader.hpp"
#include "output/grids.hpp"
#include "text/escape.hpp"

namespace sudoku::test {
namespace {

using input::Record;

std::string line_of(const Grid& grid) { return output::line_of({.givens = &grid}); }
std::string line_of(const CandidateGrid& marks) { return output::line_of({.marks = &marks}); }

Read describe(const input::Batch& batch, const Record& record) {
  Read read{.source = std::string(batch.source(record).lead).append(batch.source(record).text),
            .line = record.line,
            .column = record.column};
  switch (record.kind) {
    case Record::Kind::kGivens: read.puzzle = line_of(batch.grid(record)); break;
    case Record::Kind::kPencilMarks: read.puzzle = line_of(batch.candidates(record)); break;
    case Record::Kind::kInvalid: read.puzzle = "invalid"; break;
    case Record::Kind::kHeader: read.puzzle = "header"; break;
    case Record::Kind::kSurroundings: read.puzzle = "surroundings"; break;
    case Record::Kind::kWarning: read.puzzle = "warning"; break;
  }
  if (record.supplied == Record::Supplied::kSolution) {
    read.solution = line_of(batch.solution(record));
  }
  if (record.supplied == Record::Supplied::kDamagedSolution) read.solution = "damaged";
  if (read.puzzle == "invalid" || read.puzzle == "warning" || read.solution == "damaged") {
    read.reason = batch.reason(record);
  }
  return read;
}

}  // namespace

std::vector<Read> read_all(std::string_view bytes, std::size_t piece, bool uses_stencils,
                           const input::ReadOptions& options) {
  input::Decoder decoder;
  std::string header;
  input::Reader reader(options, header, uses_stencils);
  input::Batch batch;
  std::vector<Read> records;
  for (bool at_end = false; !at_end; bytes.remove_prefix(std::min(piece, bytes.size()))) {
    at_end = bytes.empty();
    batch.clear();
    reader.read(decoder.decode(bytes.substr(0, piece), at_end), batch);
    if (at_end) reader.finish(batch);
    for (const Record& record : batch.records) {
      const Read read = describe(batch, record);
      // It does not matter where the surroundings are cut, nor where among them a record comes
      // that writes nothing of its own.
      const bool follows_surroundings = !records.empty() && records.back().puzzle == "surroundings";
      if (follows_surroundings && read.puzzle == "surroundings") {
        records.back().source += read.source;
      } else if (follows_surroundings &&
                 batch.source(record).form.shape == input::Form::Shape::kEmbedded) {
        records.insert(records.end() - 1, read);
      } else {
        records.push_back(read);
      }
    }
  }
  return records;
}

std::string first_difference(const std::vector<Read>& first, const std::vector<Read>& second) {
  const auto [one, other] = std::ranges::mismatch(first, second);
  if (one == first.end() && other == second.end()) return "";
  const auto show = [](const Read& read) {
    return text::say("{}:{} {} {} {} from {}", read.line, read.column, read.puzzle, read.solution,
                     read.reason, text::json_string(read.source));
  };
  return (one == first.end() ? "nothing" : show(*one)) + ", against " +
         (other == second.end() ? "nothing" : show(*other));
}

std::vector<std::string> puzzles_in(std::string_view bytes) {
  std::vector<std::string> puzzles;
  for (const Read& read : read_all(bytes)) {
    if (read.puzzle != "header" && read.puzzle != "warning") puzzles.push_back(read.puzzle);
  }
  return puzzles;
}

}  // namespace sudoku::test
