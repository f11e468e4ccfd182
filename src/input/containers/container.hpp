// A container cuts an input into records by its syntax alone. Each kind has a file in this folder.
#pragma once

#include <memory>

#include "input/backlog.hpp"
#include "input/window.hpp"

namespace sudoku::input {

/// The syntax of an input. Inputs that are written back into one output must all have the same.
enum class ContainerKind : std::uint8_t { kText, kTable, kJson, kXml };

/// What the earlier inputs of a run have had written back.
struct Written {
  /// A table with the same header goes on under it.
  std::string header;
  /// The kind of the first input that had any text.
  std::optional<ContainerKind> kind;
};

/// Where a container gets its text from, and where its records go.
struct Intake {
  const ReadOptions* options;
  Written* written;
  Window* window;
  Batch* batch = nullptr;
  /// If this is null, every record is parsed as soon as it is cut.
  Backlog* backlog = nullptr;
  /// This is not null while a stencil is being learnt.
  Sample* sample = nullptr;
  /// The number of records of plain text so far, for count headers.
  std::uint64_t records = 0;

  Recorder recorder() const { return {*options, *batch, sample}; }
  /// Has the text parsed, now or later, and its records put at the present end of the batch.
  void submit(Piece text, Backlog::Parse parse) const {
    if (text.text.size() > kLongestLine) return parse(text, {*options, *batch});
    if (backlog == nullptr || sample != nullptr) return parse(text, recorder());
    backlog->add(text, std::move(parse), *batch);
  }
};

class Container {
 public:
  Container() = default;
  Container(const Container&) = delete;
  Container& operator=(const Container&) = delete;
  virtual ~Container() = default;

  virtual ContainerKind kind() const { return ContainerKind::kText; }
  /// Reads on in the window, up to the end of a record at most. Returns false if it needs more
  /// text.
  virtual bool step() = 0;
  /// Deals with what is left at the end of the input.
  virtual void finish() {}
  /// Returns a key for the container's state, or nullopt in the midst of a record. A stencil
  /// applies only while the key is the same as when it was learnt.
  virtual std::optional<std::uint64_t> state() const = 0;
  /// Returns where the text starts that has been passed, but is still needed.
  virtual std::optional<Offset> holds_from() const { return std::nullopt; }
  /// Returns whether what has been read so far gives a meaning to the lines that follow.
  virtual bool has_header() const { return false; }
};

std::unique_ptr<Container> read_json(Intake& intake);
std::unique_ptr<Container> read_xml(Intake& intake);
std::unique_ptr<Container> read_text(Intake& intake);
/// The table's first row starts at `start`, below any titles. It is the header, unless it has a
/// grid.
std::unique_ptr<Container> read_table(Intake& intake, Offset start, char delimiter);
/// Makes exactly one record of each line, for `--lines`.
std::unique_ptr<Container> read_lines(Intake& intake);

/// Returns why a line of plain text is `invalid` wherever it stands, if it is.
std::optional<std::string> why_invalid(std::string_view line);

/// Chooses the container from the start of the input, or returns null if it needs more text. It
/// consumes none. `titles_size` carries from call to call how many bytes are known to be no header.
std::unique_ptr<Container> choose_container(Intake& intake, std::size_t& titles_size);

}  // namespace sudoku::input
