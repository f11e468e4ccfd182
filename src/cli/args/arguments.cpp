#include "cli/args/arguments.hpp"

#include <CLI/CLI.hpp>
#include <numeric>

#include "cli/run/inputs.hpp"
#include "input/argument.hpp"
#include "platform/files.hpp"
#include "text/format.hpp"
#include "text/words.hpp"

namespace sudoku::cli {
namespace {

using text::say;

/// Returns how many insertions, deletions, replacements and swaps of neighbours turn `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(cost[0].begin(), cost[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    cost[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replace = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, replace});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost.back().back();
}

std::optional<std::string_view> closest(std::string_view word,
                                        const std::vector<std::string_view>& names) {
  const auto distance = [&](std::string_view name) -> std::size_t {
    const bool is_start = word.size() >= 3 && (name.starts_with(word) || word.starts_with(name));
    return is_start ? 1 : edit_distance(word.substr(0, 32), name);
  };
  const std::string_view best = std::ranges::min(names, {}, distance);
  return distance(best) <= (word.size() > 4 ? 2 : 1) ? std::optional(best) : std::nullopt;
}

/// An argument that starts with a dash is an option, unless it is a puzzle with dashes for blanks.
bool is_option(const std::string& argument) {
  return argument.size() > 1 && argument[0] == '-' && !input::looks_like_puzzle(argument);
}

bool names_option(std::string_view argument, const Option& option) {
  return std::ranges::count(option.spellings(), argument) > 0;
}

/// Returns whether the argument is an option that takes the next one as a value other than a grid.
bool expects_plain_value(const std::string& argument) {
  return std::ranges::any_of(all_options(), [&](const Option& option) {
    return !option.value.empty() && !option.takes_file() && names_option(argument, option);
  });
}

/// Turns rows that stand side by side into one argument for each nine.
std::vector<std::string> with_rows_joined(std::span<const std::string> arguments) {
  // Fewer such arguments are more likely to be the names of missing files.
  constexpr std::size_t kFewestRows = 6;
  const auto is_row = [](const std::string& argument) {
    return input::looks_like_row(argument) && !platform::path_exists(argument);
  };
  std::vector<std::string> joined;
  for (auto next = arguments.begin(); next != arguments.end();) {
    const auto rows =
        static_cast<std::size_t>(std::find_if_not(next, arguments.end(), is_row) - next);
    if (rows < kFewestRows || (!joined.empty() && expects_plain_value(joined.back()))) {
      joined.push_back(*next++);
      continue;
    }
    if (rows % kSide != 0)
      throw UsageError(say("the arguments have {} rows, expected 9 for each grid", rows));
    joined.emplace_back();
    for (std::size_t row = 0; row < kSide; ++row) joined.back() += *next++ + '\n';
  }
  return joined;
}

/// Expands the wildcards in the names of files, where the shell has not. A puzzle may have `*` or
/// `?` for a blank, and stays as it is.
std::vector<std::string> with_wildcards_expanded(std::span<const std::string> inputs) {
  std::vector<std::string> expanded;
  for (const std::string& argument : inputs) {
    if (text::has_any(argument, "*?") && !input::looks_like_puzzle(argument)) {
      std::ranges::move(platform::expand_wildcards(argument), std::back_inserter(expanded));
    } else {
      expanded.push_back(argument);
    }
  }
  return expanded;
}

/// Returns null if there is no such command.
const Command* command_called(std::string_view word, Commands commands) {
  const auto found =
      std::ranges::find_if(commands, [&](const Command* each) { return each->is_called(word); });
  return found == commands.end() ? nullptr : *found;
}

/// Returns what the user should have typed, if the word looks like an attempt at a command.
std::optional<std::string> command_meant_by(const std::string& word, Commands commands) {
  std::vector<std::string_view> names;
  for (const Command* command : commands) names.push_back(command->name);
  if (const auto meant = closest(word, names)) return std::string(*meant);
  for (const Command* command : commands) {
    for (const Option& option : command->shown_options()) {
      if (option.name == word && option.value.empty()) return say("{} --{}", command->name, word);
    }
  }
  return std::nullopt;
}

/// Refuses a word that is neither a command nor a file. If it were taken for a missing file, the
/// other inputs would be solved.
void refuse_mistyped_command(const std::string& word, Commands commands) {
  if (word.empty() || !std::ranges::all_of(word, text::is_letter) || platform::path_exists(word) ||
      input::looks_like_puzzle(word))
    return;
  const auto meant = command_meant_by(word, commands);
  throw UsageError(say("there is no command or file '{}'; {}", word,
                       meant ? say("did you mean '{}'?", *meant) : "see 'sudoku --help'"));
}

/// Refuses a command's name that comes after an option or an input. It would otherwise be taken for
/// a missing file, and the other inputs would be solved.
void refuse_late_command(std::span<const std::string> operands, Commands commands) {
  for (const std::string& word : operands) {
    if (command_called(word, commands) == nullptr || platform::path_exists(word)) continue;
    throw UsageError(
        say("the command must come first, as in 'sudoku {} [OPTIONS] [INPUT...]'", word));
  }
  if (!operands.empty()) refuse_mistyped_command(operands[0], commands);
}

/// An unset shell variable gives `--seed=`, and CLI11 would take the next argument for the value.
void refuse_empty_values(std::span<const std::string> arguments, std::span<const Option> options) {
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const bool precedes_empty = i + 1 < arguments.size() && arguments[i + 1].empty();
    if (!precedes_empty && !arguments[i].ends_with('=')) continue;
    for (const Option& option : options) {
      if (!option.value.empty() && names_option(text::trim(arguments[i], "="), option))
        throw UsageError(say("--{} needs a value", option.name));
    }
  }
}

[[noreturn]] void refuse_option(const Command& command, std::string_view typed) {
  typed = typed.substr(0, typed.find('='));
  const std::string_view name = typed.substr(std::min(typed.find_first_not_of('-'), typed.size()));
  std::string message = say("{} has no option {}", command.name, typed);
  std::vector<std::string_view> names;
  for (const Option& option : command.shown_options()) names.push_back(option.name);
  const bool is_of_other_command = std::ranges::any_of(
      all_options(), [&](const Option& option) { return names_option(typed, option); });
  const auto meant = is_of_other_command ? std::nullopt : closest(name, names);
  throw UsageError(message + (meant ? say("; did you mean --{}?", *meant)
                                    : say("; see 'sudoku {} --help'", command.name)));
}

/// Applies the options, and returns the other arguments. CLI11 gets one flat set of options and no
/// operands to interpret, and values stay text: its own conversions accept too much.
std::vector<std::string> apply_options(const Command& command, std::vector<std::string> arguments,
                                       Settings& settings) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  const std::vector<Option> options = command.accepted_options();
  refuse_empty_values(arguments, options);
  std::vector<const CLI::Option*> parsed;
  for (const Option& option : options) {
    const std::string names = text::join(option.spellings(), ",");
    parsed.push_back(option.value.empty() ? app.add_flag(names)->disable_flag_override()
                                          : app.add_option(names)->multi_option_policy(
                                                CLI::MultiOptionPolicy::TakeAll));
  }
  std::ranges::reverse(arguments);
  try {
    app.parse(arguments);
  } catch (const CLI::ParseError& error) {
    const std::string_view what = error.what();
    const bool lacks_value = what.ends_with("missing");
    throw UsageError(lacks_value ? say("{} needs a value", what.substr(0, what.find(':')))
                                 : std::string(what));
  }
  std::vector<std::string> operands = app.remaining();
  if (const auto unknown = std::ranges::find_if(operands, is_option); unknown != operands.end()) {
    refuse_option(command, *unknown);
  }
  // The options are applied in the order given, so the last of --strict and --no-strict wins.
  std::vector<std::size_t> uses(options.size());
  for (const CLI::Option* given : app.parse_order()) {
    const auto i = static_cast<std::size_t>(std::ranges::find(parsed, given) - parsed.begin());
    const std::string& value = given->results()[uses[i]++];
    if (value.empty()) throw UsageError(say("--{} needs a value", options[i].name));
    options[i].apply(options[i], value, settings);
  }
  return operands;
}

void refuse_standard_input_twice(const Settings& settings) {
  const std::array uses{has_standard_input(settings.inputs), has_standard_input(settings.excluded),
                        settings.solutions_file == "-", settings.pattern == "-"};
  if (std::ranges::count(uses, true) > 1)
    throw UsageError("standard input can be read only once; name a file for the rest");
}

void find_inputs(const Command& command, Settings& settings) {
  settings.excluded =
      inputs_named(with_wildcards_expanded(settings.excluded_operands), settings.globs);
  if (command.reads_puzzles) settings.inputs = inputs_named(settings.operands, settings.globs);
  if (!settings.globs.empty() && settings.inputs.empty() && settings.excluded.empty())
    throw UsageError("--glob chooses among the files of a folder, so name one");
  if (command.reads_puzzles && settings.inputs.empty()) settings.inputs = {input_named("-")};
  refuse_standard_input_twice(settings);
}

}  // namespace

Invocation parse_arguments(std::vector<std::string> arguments, Commands commands) {
  Invocation invocation{commands.front(), false, {}};
  arguments = with_rows_joined(arguments);
  // `sudoku help check` is `sudoku check --help`.
  while (!arguments.empty() && arguments[0] == "help") {
    arguments.erase(arguments.begin());
    invocation.settings.help = true;
  }
  if (!arguments.empty()) {
    const Command* named = command_called(arguments[0], commands);
    invocation.names_command = named != nullptr;
    if (invocation.names_command) {
      invocation.command = named;
      arguments.erase(arguments.begin());
    } else {
      refuse_mistyped_command(arguments[0], commands);
    }
  }
  const auto end_of_options = std::ranges::find(arguments, "--");
  std::vector<std::string> operands(arguments.begin(), end_of_options);
  if (std::ranges::any_of(operands, is_option)) {
    operands = apply_options(*invocation.command, std::move(operands), invocation.settings);
  }
  if (!invocation.names_command && !invocation.settings.help)
    refuse_late_command(operands, commands);
  if (end_of_options != arguments.end()) {
    operands.insert(operands.end(), end_of_options + 1, arguments.end());
  }
  invocation.settings.operands = with_wildcards_expanded(operands);
  if (invocation.settings.help || invocation.settings.version) return invocation;
  find_inputs(*invocation.command, invocation.settings);
  if (!invocation.settings.id_field.empty() && invocation.settings.solutions_file.empty())
    throw UsageError("--id-field pairs the puzzles with the file of --solutions, so give that too");
  return invocation;
}

}  // namespace sudoku::cli
