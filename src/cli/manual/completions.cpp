#include "cli/commands/commands.hpp"
#include "cli/manual/manual.hpp"
#include "text/format.hpp"

namespace sudoku::manual {
namespace {

using cli::Command;
using cli::Option;
using text::say;

std::string command_names() { return text::join(cli::kCommands, " ", &Command::name); }

std::string choices_of(const Option& option) { return text::join(option.choices, " "); }

/// Returns the command's name, and its other spelling after the separator if it has one.
std::string spellings_of(const Command& command, char separator) {
  if (command.other_spelling.empty()) return std::string(command.name);
  return say("{}{}{}", command.name, separator, command.other_spelling);
}

/// Returns one branch of a shell's `case` for each command. The default command comes last, as `*`.
template <class Body>
std::string cases(const Body& body) {
  std::string branches;
  for (const Command* command : cli::Commands(cli::kCommands).subspan(1)) {
    branches += say("    {})\n{}      ;;\n", spellings_of(*command, '|'), body(*command));
  }
  return branches + say("    *)\n{}      ;;\n", body(*cli::kCommands.front()));
}

std::string bash_branch(const Command& command) {
  std::string options;
  std::string values;
  for (const Option& option : command.shown_options()) {
    options += say(" --{}", option.name);
    if (option.value.empty()) continue;
    values += say("        --{}{}) words='{}'{} ;;\n", option.name,
                  option.letter == 0 ? "" : say("|-{}", option.letter), choices_of(option),
                  std::string(option.takes_file() ? "" : " files=") +
                      (option.takes_list() ? " list=yes" : ""));
  }
  return say(
      "      case $previous in\n{}        *) [[ $current == -* ]] && words='{}' files= ;;\n      "
      "esac\n",
      values, options.substr(1));
}

std::string zsh_branch(const Command& command) {
  std::string specs;
  for (const Option& option : command.shown_options()) {
    std::string value =
        option.choices.empty() ? ":value: " : say(":value:({})", choices_of(option));
    if (option.takes_list()) value = say(":value:_sequence compadd - {}", choices_of(option));
    if (option.takes_file()) value = ":file:_files";
    if (option.value.empty()) value = "";
    specs += say("        \"--{}{}[{}]{}\" \\\n", option.name, value.empty() ? "" : "=",
                 option.help, value);
    if (option.letter != 0) {
      specs += say("        \"-{}[{}]{}\" \\\n", option.letter, option.help, value);
    }
  }
  return say("      _arguments -S \\\n{}        '*:input:_files'\n", specs);
}

std::string fish_choices(const Option& option) {
  return option.takes_list() ? say("(__fish_append , {})", choices_of(option)) : choices_of(option);
}

}  // namespace

std::string bash_completion() {
  return say(R"sh(_sudoku() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD-1]}}
  local words= files=yes list= earlier= reply
  # Bash makes a word of the = in --format=json.
  if [[ $current == = ]]; then
    current=
  elif [[ $previous == = ]]; then
    previous=${{COMP_WORDS[COMP_CWORD-2]}}
  fi
  ((COMP_CWORD == 1)) && words='{}'
  case ${{COMP_WORDS[1]}} in
{}  esac
  [[ $list && $current == *,* ]] && earlier=${{current%,*}}, current=${{current##*,}}
  COMPREPLY=($(compgen -P "$earlier" -W "$words" -- "$current"))
  # Files come only if no word does, since bash would put a slash after a folder's namesake.
  [[ $files && ${{#COMPREPLY[@]}} == 0 ]] || return 0
  compopt -o filenames 2>/dev/null
  while IFS= read -r reply; do COMPREPLY+=("$reply"); done < <(compgen -f -- "$current")
}}
complete -F _sudoku sudoku
)sh",
             command_names(), cases(bash_branch));
}

std::string zsh_completion() {
  return say(R"sh(#compdef sudoku
local -a commands=({})
if ((CURRENT == 2)) && [[ $words[2] != -* ]]; then
  _describe command commands
  _files
else
  case $words[2] in
{}  esac
fi
)sh",
             command_names(), cases(zsh_branch));
}

std::string fish_completion() {
  std::string script;
  for (const Command* command : cli::kCommands) {
    script += say("complete -c sudoku -n __fish_is_first_arg -a {} -d \"{}\"\n", command->name,
                  command->summary);
    std::string condition = say("__fish_seen_subcommand_from {}", spellings_of(*command, ' '));
    if (command == cli::kCommands.front()) {
      condition += say("; or not __fish_seen_subcommand_from {}", command_names());
    }
    for (const Option& option : command->shown_options()) {
      script += say("complete -c sudoku -n '{}' -l {}{}{} -d \"{}\"\n", condition, option.name,
                    option.letter == 0 ? "" : say(" -s {}", option.letter),
                    option.value.empty() ? ""
                                         : say(" {} -a '{}'", option.takes_file() ? "-r" : "-x",
                                               fish_choices(option)),
                    option.help);
    }
  }
  return script;
}

}  // namespace sudoku::manual
