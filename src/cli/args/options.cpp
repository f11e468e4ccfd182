#include "cli/args/options.hpp"

#include <charconv>

#include "cli/facts/table.hpp"
#include "core/symbols.hpp"
#include "text/format.hpp"
#include "text/words.hpp"

namespace sudoku::cli {
namespace {

using text::say;
using Argument = std::string_view;

constexpr auto kKernelNames = std::to_array<std::string_view>(
    {"auto", "portable", "avx2", "avx512", "avx512bw", "neon", "reference"});
constexpr auto kBlanks = std::to_array<std::string_view>({".", "0", "_", "x", "-"});
constexpr auto kPerPageChoices = std::to_array<std::string_view>({"1", "2", "4", "6"});

std::uint64_t number(const Option& option, Argument value, std::uint64_t least = 0,
                     std::uint64_t most = ~std::uint64_t{0}) {
  return parse_number(value, say("--{}", option.name), least, most);
}

/// Returns the position of the value among the option's choices.
std::size_t choice(const Option& option, Argument value) {
  const auto found = std::ranges::find(option.choices, value);
  if (found != option.choices.end())
    return static_cast<std::size_t>(found - option.choices.begin());
  throw UsageError(
      say("--{} is {}, not '{}'", option.name, text::list_of(option.choices, "or"), value));
}

template <bool Settings::* Flag, bool Value = true>
void set_flag(const Option& /*self*/, Argument /*value*/, Settings& settings) {
  settings.*Flag = Value;
}

/// Stores the value of an option whose choices are the names of an enumeration.
template <class Enumeration, auto Member>
void set_choice(const Option& self, Argument value, Settings& settings) {
  settings.*Member = static_cast<Enumeration>(choice(self, value));
}

template <std::string Settings::* Member>
void set_text(const Option& /*self*/, Argument value, Settings& settings) {
  settings.*Member = value;
}

template <auto Member, std::uint64_t Least = 0, std::uint64_t Most = ~std::uint64_t{0}>
void set_number(const Option& self, Argument value, Settings& settings) {
  settings.*Member = number(self, value, Least, Most);
}

/// Each command offers only some of the formats, so a position among its choices is not a `Format`.
void set_format(const Option& self, Argument value, Settings& settings) {
  choice(self, value);
  if (value == "jsonl") value = "json";
  settings.format = static_cast<Format>(std::ranges::find(output::kFormatNames, value) -
                                        output::kFormatNames.begin());
}

void set_blank(const Option& self, Argument value, Settings& settings) {
  settings.blank = kBlanks[choice(self, value)][0];
}

void set_per_page(const Option& self, Argument value, Settings& settings) {
  choice(self, value);
  settings.per_page = number(self, value);
}

/// A tab is hard to type in a shell, so it may be spelt out.
void set_delimiter(const Option& /*self*/, Argument value, Settings& settings) {
  const char delimiter = value == "\\t" || value == "tab" ? '\t' : value[0];
  const bool is_usable = delimiter < 0x7f && delimiter > 0 && !text::has("\"\r\n", delimiter) &&
                         !text::is_letter(delimiter) && !is_cell_symbol(delimiter);
  if (!is_usable || (value.size() > 1 && delimiter != '\t')) {
    throw UsageError(
        say("--delimiter is 'tab' or one character that is not a letter, a quote or part of a "
            "grid, not '{}'",
            value));
  }
  settings.delimiter = delimiter;
}

void add_excluded(const Option& /*self*/, Argument value, Settings& settings) {
  settings.excluded_operands.emplace_back(value);
}

/// In `-o --distinct`, the file has been forgotten.
void set_output(const Option& /*self*/, Argument value, Settings& settings) {
  if (value.starts_with("--")) throw UsageError("--output needs a value");
  settings.output_file = value;
}

void add_glob(const Option& /*self*/, Argument value, Settings& settings) {
  std::optional<stream::Glob> glob = stream::Glob::parse(value);
  if (!glob)
    throw UsageError(say("--glob '{}' has a bracket or a brace that is not closed", value));
  settings.globs.push_back(std::move(*glob));
}

template <std::vector<FactField> Settings::* Member>
void add_facts(const Option& self, Argument value, Settings& settings) {
  for (std::size_t start = 0, end = 0; start <= value.size(); start = end + 1) {
    end = std::min(value.find(',', start), value.size());
    const Argument item = text::trim(value.substr(start, end - start));
    const std::size_t equals = item.find('=');
    const std::size_t row = choice(self, item.substr(0, equals));
    const Fact& fact = all_facts()[row];
    const Argument name = equals == Argument::npos ? fact.name : item.substr(equals + 1);
    if (name.empty()) throw UsageError(say("--{} {}= needs a name", self.name, fact.name));
    (settings.*Member).push_back({row, std::string(name)});
  }
}

const engine::Kernel& kernel_named(Argument name) {
  std::vector<std::string> names;
  for (const engine::Kernel* kernel : engine::supported_kernels()) {
    if (kernel->name == name || name == "auto") return *kernel;  // The best kernel is the first.
    names.emplace_back(kernel->name);
  }
  throw UsageError(
      say("this processor cannot run the {} kernel; it has {}", name, text::list_of(names)));
}

void set_kernel(const Option& self, Argument value, Settings& settings) {
  choice(self, value);
  settings.kernel = value == "reference" ? nullptr : &kernel_named(value);
}

void set_limit(const Option& self, Argument value, Settings& settings) {
  const std::uint64_t limit = number(self, value);
  settings.limit = limit == 0 ? engine::kNoLimit : limit;
}

void set_clues(const Option& self, Argument value, Settings& settings) {
  const std::size_t dash = value.find('-', 1);
  const std::uint64_t fewest =
      number(self, value.substr(0, value.ends_with('+') ? value.size() - 1 : dash), 0, kCells);
  std::uint64_t most = fewest;
  // A finished grid is no puzzle, so `30+` stops short of it.
  if (value.ends_with('+')) {
    most = std::max<std::uint64_t>(fewest, kCells - 1);
  } else if (dash != Argument::npos) {
    most = number(self, value.substr(dash + 1), 0, kCells);
  }
  if (most < fewest)
    throw UsageError(say("--clues is MIN-MAX, with the smaller number first, not '{}'", value));
  settings.clues = {fewest, most};
}

void set_levels(const Option& self, Argument value, Settings& settings) {
  for (const Argument level : text::split(value, ','))
    settings.ratings.levels.set(choice(self, level));
}

void set_techniques(const Option& self, Argument value, Settings& settings) {
  for (const Argument name : text::split(value, ','))
    settings.ratings.techniques.push_back(&logic::kTechniques[choice(self, logic::key_for(name))]);
}

/// Parses a score such as 7 or 7.5.
logic::Score score_from(Argument text, Argument whole_value) {
  const Argument units = text.substr(0, text.find('.'));
  const Argument tenths = units.size() == text.size() ? "0" : text.substr(units.size() + 1);
  if (!text::is_numeral(units) || units.size() > 2 || !text::is_numeral(tenths) ||
      tenths.find_first_not_of('0', 1) != Argument::npos) {
    throw UsageError(
        say("--score is a score or MIN-MAX, in tenths, such as 4.2, 7-8.5 or 10+, not '{}'",
            whole_value));
  }
  return static_cast<logic::Score>(10 * parse_number(units, "--score") +
                                   parse_number(tenths.substr(0, 1), "--score"));
}

void set_scores(const Option& /*self*/, Argument value, Settings& settings) {
  if (value.ends_with('+')) {
    settings.ratings.lowest = score_from(value.substr(0, value.size() - 1), value);
    settings.ratings.highest = logic::kStuck;
    return;
  }
  const std::size_t dash = value.find('-');
  settings.ratings.lowest = score_from(value.substr(0, dash), value);
  settings.ratings.highest =
      score_from(dash == Argument::npos ? value : value.substr(dash + 1), value);
  if (settings.ratings.highest < settings.ratings.lowest) {
    throw UsageError(say("--score is MIN-MAX, with the smaller number first, not '{}'", value));
  }
}

std::vector<Option> make_options() {
  const Choices any;  // Most options have no list of values.
  return {
      {"add", "FACT[=NAME][,...]", "the fields to add", add_facts<&Settings::added>, fact_names()},
      {"replace", "", "overwrite the fields that exist already", set_flag<&Settings::replace>},
      {"per-level", "", "make N of each level in --difficulty, all with different solutions",
       set_flag<&Settings::per_level>},
      {"per-page", "N", "puzzles on a page (default: 4)", set_per_page, kPerPageChoices},
      {"title", "TEXT", "a heading for each page", set_text<&Settings::title>},
      {"answers", "", "add pages of solutions at the back", set_flag<&Settings::answers>},
      {"unique", "", "write 'multiple' if there is a second solution", set_flag<&Settings::unique>},
      {"all", "", "write every solution", set_flag<&Settings::all>},
      {"limit", "N", "stop at N solutions of a puzzle; 0 is no limit", set_limit},
      {"estimate", "", "estimate counts of any size, with a 95% interval",
       set_flag<&Settings::estimate>},
      {"minus", "N", "take out N givens (default: 1)", set_number<&Settings::minus, 0, kCells>},
      {"plus", "M", "put in M other givens (default: 1)", set_number<&Settings::plus, 0, kCells>},
      {"same-cells", "", "keep the pattern, and change only digits",
       set_flag<&Settings::same_cells>},
      {"strict", "", "fail on any warning (the default)", set_flag<&Settings::strict>},
      {"no-strict", "", "do not fail on a warning", set_flag<&Settings::strict, false>},
      {"allow-multiple", "", "accept a puzzle with several solutions",
       set_flag<&Settings::allow_multiple>},
      {"require-solution", "", "require that a solution is supplied",
       set_flag<&Settings::require_solution>},
      {"solutions", "FILE", "take the solutions from FILE, paired by id or else by position",
       set_text<&Settings::solutions_file>},
      {"id-field", "NAME",
       "pair --solutions by this field, by two as in id=custom_id, or with 'none' by position",
       set_text<&Settings::id_field>},
      {"partial", "", "let the supplied solution have blanks", set_flag<&Settings::partial>},
      {"clues", "N|MIN-MAX", "this many givens, such as 24, 17-32 or 30+", set_clues},
      {"symmetry", "KIND", "the symmetry of the givens", set_choice<Symmetry, &Settings::symmetry>,
       tools::kSymmetryNames},
      {"pattern", "GRID|FILE", "put the givens where this puzzle has them, or this grid has an x",
       set_text<&Settings::pattern>},
      {"minimal", "", "require that no given can go", set_flag<&Settings::minimal>},
      {"difficulty", "LEVEL[,LEVEL]", "one of these levels", set_levels, logic::kLevelNames, 0,
       "level"},
      {"score", "N|MIN-MAX", "a score in this range, such as 7-8.5 or 10+", set_scores},
      {"technique", "NAME[,NAME]", "the technique of the hardest step", set_techniques,
       logic::technique_keys()},
      {"verify", "FACT[=NAME][,...]", "require that these fields of the record are true",
       add_facts<&Settings::verified>, fact_names()},
      {"distinct", "", "require that no earlier puzzle is equivalent",
       set_flag<&Settings::distinct>},
      {"exclude", "FILE", "rule out the puzzles in FILE, and their equivalents", add_excluded},
      {"compare", "WHAT", "what must be equivalent in a duplicate",
       set_choice<Comparison, &Settings::comparison>, kComparisonNames},
      {"invert", "", "keep the records that fail instead", set_flag<&Settings::invert>, any, 'v'},
      {"solved", "", "write full grids", set_flag<&Settings::solved>},
      {"copies", "N", "write N shuffles of each puzzle", set_number<&Settings::copies, 1>},
      {"seed", "S", "a number that makes the output repeatable", set_number<&Settings::seed>},
      {"steps", "N", "stop after N steps", set_number<&Settings::steps>},
      {"hint", "", "give only the steps that the next digit needs", set_flag<&Settings::hint>},
      {"keep-fields", "", "write the records with all their fields, and JSON as a document",
       set_flag<&Settings::keep_fields>},
      {"from", "KIND", "read the input as this, and do not guess",
       set_choice<input::From, &Settings::from>, input::kFromNames},
      {"delimiter", "C", "the character between a table's columns, or 'tab'", set_delimiter},
      {"puzzle-field", "NAME", "the column, column number, key or path of the puzzle",
       set_text<&Settings::puzzle_field>},
      {"solution-field", "NAME", "the same for a supplied solution, or 'none'",
       set_text<&Settings::solution_field>},
      {"lines", "", "give exactly one answer for each input line", set_flag<&Settings::by_lines>},
      {"format", "FORMAT", "how to write the answers", set_format, output::kFormatNames, 'f'},
      {"output", "FILE", "write to FILE in place of standard output", set_output, any, 'o'},
      {"glob", "PATTERN", "of a folder, read only the files that match, or with ! leave them out",
       add_glob, any, 'g'},
      {"blank", "CHARACTER", "what to write for a blank", set_blank, kBlanks},
      {"threads", "N", "use N threads (default: one for each core)",
       set_number<&Settings::threads, 1, 1024>, any, 'j'},
      {"quiet", "", "no reasons, summary or progress on standard error", set_flag<&Settings::quiet>,
       any, 'q'},
      {"stats", "", "end with totals and timing on standard error", set_flag<&Settings::stats>},
      {"kernel", "NAME", "the solver to use", set_kernel, kKernelNames},
      {"color", "WHEN", "when to use colour", set_choice<ColorChoice, &Settings::color>,
       kColorChoiceNames},
      {"help", "", "show this help", set_flag<&Settings::help>, any, 'h'},
      {"version", "", "show the version", set_flag<&Settings::version>, any, 'V'},
  };
}

}  // namespace

std::vector<std::string> Option::spellings() const {
  std::vector<std::string> spellings;
  if (letter != 0) spellings.push_back({'-', letter});
  spellings.push_back(say("--{}", name));
  if (!other_name.empty()) spellings.push_back(say("--{}", other_name));
  return spellings;
}

std::string Option::synopsis() const {
  return say("{}--{}{}{}", letter == 0 ? "" : say("-{}, ", letter), name, value.empty() ? "" : " ",
             value);
}

std::span<const Option> all_options() {
  static const std::vector<Option> kOptions = make_options();
  return kOptions;
}

std::uint64_t parse_number(std::string_view text, std::string_view what, std::uint64_t least,
                           std::uint64_t most) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc() && end == text.data() + text.size() && value >= least && value <= most) {
    return value;
  }
  const bool is_open = most == ~std::uint64_t{0} && error != std::errc::result_out_of_range;
  throw UsageError(say("{} takes a whole number from {} {}, not '{}'", what, least,
                       is_open ? "up" : say("to {}", most), text));
}

}  // namespace sudoku::cli
