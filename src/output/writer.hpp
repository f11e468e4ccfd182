#pragma once

#include <memory>

#include "output/answer.hpp"
#include "output/page.hpp"

namespace sudoku::output {

enum class Format : std::uint8_t {
  kAuto,
  kLine,
  kGrid,
  kBox,
  kMarks,
  kCsv,
  kJson,
  kGithub,
  /// The user's own records. It has no name, but is what `auto` means for some commands.
  kRecords,
};
inline constexpr auto kFormatNames = std::to_array<std::string_view>(
    {"auto", "line", "grid", "box", "marks", "csv", "json", "github"});

/// Whether a puzzle is written with the solution that came with it.
constexpr bool carries_solutions(Format format) {
  return format == Format::kCsv || format == Format::kJson || format == Format::kRecords;
}

struct Style {
  Format format = Format::kAuto;
  char blank = '.';
  bool has_color = false;
  /// Whether even a verdict of `ok` gets a line.
  bool answers_every_record = false;
};

enum class Severity : std::uint8_t { kNotice, kWarning, kError };

/// What a writer is told once.
struct WriterSetup {
  const Outline* outline;
  Style style;
  /// Empty for puzzles that were not read.
  std::string_view file;
};

/// Prints the answers about one file in one format. It knows no command.
class Writer {
 public:
  explicit Writer(const WriterSetup& setup) : setup_(setup) {}
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;
  virtual ~Writer() = default;

  /// What the output starts with, before any file.
  virtual std::string opening() const { return {}; }
  virtual void write(const Origin& origin, const Answer& answer, Page& page) const = 0;
  /// For what is around the user's records: a table's header, and the rest of a JSON document.
  virtual void write_header(const input::Source& /*header*/, Page& /*page*/) const {}
  virtual void write_surroundings(std::string_view /*text*/, Page& /*page*/) const {}
  /// For what is about no record. Line 0 is the whole file, and no file is the whole run.
  virtual void write_problem(Severity /*severity*/, const Place& /*place*/,
                             std::string_view /*text*/, Page& /*page*/) const {}
  /// Whether the reason for a failure is in the answer.
  virtual bool shows_reasons() const { return false; }

 protected:
  const Outline& outline() const { return *setup_.outline; }
  Outline::Subject subject() const { return outline().subject; }
  const Style& style() const { return setup_.style; }
  std::string_view file() const { return setup_.file; }

 private:
  WriterSetup setup_;
};

std::unique_ptr<Writer> make_writer(const WriterSetup& setup);

/// Each is in a file of its name.
std::unique_ptr<Writer> make_text_writer(const WriterSetup& setup);
std::unique_ptr<Writer> make_csv_writer(const WriterSetup& setup);
std::unique_ptr<Writer> make_json_writer(const WriterSetup& setup);
std::unique_ptr<Writer> make_github_writer(const WriterSetup& setup);
std::unique_ptr<Writer> make_records_writer(const WriterSetup& setup);

/// For one of several records on a line it starts with "record 3: ".
std::string about(const Place& place, std::string_view reason);
/// "FILE[:LINE[:COLUMN]]", not yet safe to print.
std::string name_of(std::string_view file, const Place& place);

}  // namespace sudoku::output
