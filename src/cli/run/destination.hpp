#pragma once

#include "cli/run/tally.hpp"
#include "cli/settings.hpp"

namespace sudoku::cli {

/// What a command writes, which decides how it may treat the file of `--output`.
enum class OutputKind : std::uint8_t {
  /// The file is replaced at the end, if there was no trouble.
  kAnswers,
  /// The same, but the file may be the one input, since the user's records are written back.
  kRecords,
  /// The file is emptied at the start, so that no earlier report can be taken for this one. If it
  /// holds puzzles and no input is named, it is replaced only at the end.
  kReport,
};

/// Where a run's answers go: standard output, or the file of `--output`.
class Destination {
 public:
  /// Sends standard output to that file, and marks the input that it will replace. It throws a
  /// `UsageError` if writing would destroy an input.
  Destination(Settings& settings, OutputKind kind);
  /// Closes the output. The file gets its new content now, if `exit` allows that.
  void close(Exit exit) const;

 private:
  const Settings* settings_;
  OutputKind kind_;
  std::int64_t time_of_file_ = 0;
};

/// Throws a `UsageError` if the totals show that the output should not replace its file.
void refuse_doubtful_output(const Settings& settings, const Tally& totals);
/// Throws the `UsageError` for a run in place that would lose something.
[[noreturn]] void refuse_loss_in_place(const Settings& settings, std::string_view loss);

}  // namespace sudoku::cli
