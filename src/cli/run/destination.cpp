#include "cli/run/destination.hpp"

#include "cli/run/inputs.hpp"
#include "cli/run/terminal.hpp"
#include "platform/output_file.hpp"
#include "stream/record_stream.hpp"
#include "text/format.hpp"

namespace sudoku::cli {
namespace {

using platform::FileIdentity, platform::Overwriting;
using text::say;

bool is_file(const stream::Input& input, const std::optional<FileIdentity>& file) {
  if (!file || input.is_text) return false;
  return file == (input.source == "-" ? platform::identity_of(platform::kStandardInput)
                                      : platform::identity_of(input.source));
}

void refuse_to_read(const stream::Input& input, const std::optional<FileIdentity>& output,
                    std::string_view advice = "write to another file") {
  if (!is_file(input, output)) return;
  throw UsageError(say("{}: it is also the output; {}{}", input.name, advice,
                       input.is_from_folder ? ", or leave it out with --glob" : ""));
}

/// Throws if the output is a file that `--exclude`, `--solutions` or `--pattern` reads.
void refuse_for_options(const std::optional<FileIdentity>& output, const Settings& settings) {
  for (const stream::Input& input : settings.excluded) refuse_to_read(input, output);
  refuse_to_read(input_named(settings.solutions_file), output);
  refuse_to_read(input_named(settings.pattern), output);
}

bool has_puzzle(const stream::Input& input) {
  stream::RecordStream records({&input, 1}, {}, {});
  for (stream::Parcel parcel; records.next(parcel);) {
    if (std::ranges::any_of(parcel.batch.records, &input::Record::is_puzzle)) return true;
  }
  return false;
}

/// Returns whether the file starts as a report of `check` in this format does. A bank that this
/// program has written in the same format may start that way too.
bool starts_as_report(const stream::Input& input, Format format) {
  stream::Chunk chunk;
  stream::Chunker({&input, 1}, {}).next(chunk);
  if (output::is_json(format)) return text::trim(chunk.text, "[\n").starts_with(R"({"file":)");
  return (format == Format::kCsv && chunk.text.starts_with("puzzle,solution,status\n")) ||
         (format == Format::kTsv && chunk.text.starts_with("puzzle\tsolution\tstatus\n"));
}

/// In `check -o bank/*.csv` the name of the report is missing, so the first match becomes the
/// output. Returns whether `name` and `next` could be the first two matches of such a pattern.
bool may_be_first_match(std::string_view name, std::string_view next) {
  const auto pattern_of = [](std::string_view path) {
    return std::pair(path.substr(0, path.rfind('/') + 1), path.substr(path.rfind('.') + 1));
  };
  return pattern_of(name) == pattern_of(next) &&
         (name < next || text::lower_case(name) < text::lower_case(next));
}

/// Deals with an existing file that a report is to replace. One without puzzles is taken for an
/// earlier report, and is not checked even if it lies in a folder of inputs. One with puzzles is
/// refused, unless it is a report in this format, and was surely meant as the output. Returns how
/// to overwrite the file.
Overwriting make_way_for_report(Settings& settings, const FileIdentity& file) {
  const stream::Input old{.source = settings.output_file};
  if (!has_puzzle(old)) {
    std::erase_if(settings.inputs, [&](const stream::Input& input) {
      return input.is_from_folder && is_file(input, file);
    });
    return Overwriting::kAtOnce;
  }
  if (!starts_as_report(old, settings.format) ||
      (!settings.operands.empty() && may_be_first_match(old.source, settings.operands[0]))) {
    throw UsageError(
        say("{}: it holds puzzles, which the report would replace; write to another file",
            settings.output_file));
  }
  // Someone who types only `check -o bank.csv` may mean that file as the input. A draft keeps it
  // whole if standard input turns out to be empty.
  return settings.operands.empty() ? Overwriting::kFromDraft : Overwriting::kAtOnce;
}

void open_output_file(Settings& settings, OutputKind kind) {
  const std::string& path = settings.output_file;
  if (path.ends_with(".gz"))
    throw UsageError(say("{}: the output is not packed; pipe it through gzip", path));
  const std::optional<FileIdentity> file = platform::identity_of(path);
  auto overwriting = kind == OutputKind::kReport ? Overwriting::kAtOnce : Overwriting::kFromDraft;
  // With `-o /dev/stdout`, the file may be a log that is only added to, whatever it holds.
  if (kind == OutputKind::kReport && file &&
      file != platform::identity_of(platform::kStandardOutput))
    overwriting = make_way_for_report(settings, *file);
  refuse_for_options(file, settings);
  if (settings.inputs.size() == 1 && is_file(settings.inputs[0], file)) {
    if ((kind != OutputKind::kRecords && !settings.keep_fields) ||
        settings.format != Format::kAuto) {
      refuse_loss_in_place(settings,
                           "only filter, annotate and --keep-fields write its records back, and "
                           "only without --format");
    }
    settings.inputs[0].is_overwritten = true;
  } else {
    for (const stream::Input& input : settings.inputs) refuse_to_read(input, file);
  }
  const std::error_code error = platform::redirect_standard_output(path, overwriting);
  if (!error) return;
  throw UsageError(say("cannot write {}{}: {}", path,
                       file && platform::has_draft() ? " by way of a new file in its folder" : "",
                       error.message()));
}

}  // namespace

Destination::Destination(Settings& settings, OutputKind kind) : settings_(&settings), kind_(kind) {
  if (!settings.output_file.empty() && settings.output_file != "-")
    open_output_file(settings, kind);
  if (settings.is_in_place()) time_of_file_ = platform::time_of_last_change(settings.output_file);
  // The rest keeps a run from reading its own answers until the disk is full. `generate` has no
  // inputs, and has read the files of `--exclude` before it writes, so it may append to them.
  if (settings.inputs.empty() || platform::has_draft()) return;
  const std::optional<FileIdentity> output = platform::identity_of(platform::kStandardOutput);
  refuse_for_options(output, settings);
  for (stream::Input& input : settings.inputs) {
    // The files of a folder may be many, and are quicker to examine once they are open.
    if (input.is_from_folder) {
      input.output = output;
    } else {
      refuse_to_read(input, output,
                     kind == OutputKind::kRecords ? "to change a file in place, give --output"
                                                  : "write to another file");
    }
  }
}

void Destination::close(Exit exit) const {
  if (!platform::has_draft()) return close_answers();
  const std::string& path = settings_->output_file;
  if (exit == Exit::kTrouble && kind_ != OutputKind::kReport)
    abort_with(say("{} has not been written, because of that trouble", path));
  if (settings_->is_in_place() && platform::time_of_last_change(path) != time_of_file_) {
    abort_with(
        say("{} has not been written, because something else has changed it meanwhile", path));
  }
  if (const std::error_code error = platform::publish_draft(settings_->is_in_place()))
    abort_with(say("cannot write {}: {}", path, error.message()));
}

void refuse_doubtful_output(const Settings& settings, const Tally& totals) {
  if (!platform::has_draft() || totals.exit() == Exit::kTrouble) return;
  if (settings.is_in_place() && totals.unpaired > 0)
    refuse_loss_in_place(settings, "it does not line up with --solutions");
  // Someone who types `filter -o bank.txt` means the bank as the input too.
  if (totals.records() == 0 && settings.operands.empty() &&
      platform::path_exists(settings.output_file)) {
    throw UsageError(say("{} has not been written, because standard input is empty; name an input",
                         settings.output_file));
  }
}

void refuse_loss_in_place(const Settings& settings, std::string_view loss) {
  throw UsageError(
      say("{}: it is also the input, and {}; write to another file", settings.output_file, loss));
}

}  // namespace sudoku::cli
