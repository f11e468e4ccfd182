#include "cli/options.hpp"

#include <charconv>

#include "cli/status.hpp"
#include "text/format.hpp"
#include "text/words.hpp"

namespace sudoku::cli {
namespace {

using text::say;
using Value = std::string_view;

constexpr std::string_view kFormats = "auto line grid box csv json github";

std::uint64_t number(const Option& option, Value value, std::uint64_t least = 0,
                     std::uint64_t most = ~std::uint64_t{0}) {
  return parse_number(value, say("--{}", option.name), least, most);
}

/// The position of the value among the option's choices.
std::size_t choice(const Option& option, Value value) {
  const std::vector<std::string_view> choices = text::split(option.choices, ' ');
  const auto found = std::ranges::find(choices, value);
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  throw UsageError(say("--{} is {}, not '{}'", option.name,
                       text::list_of({choices.begin(), choices.end()}, "or"), value));
}

template <bool Settings::* Flag>
void set_flag(const Option& /*self*/, Value /*value*/, Settings& settings) {
  settings.*Flag = true;
}

/// The choices are in the order of the enumeration.
template <auto Member>
void set_choice(const Option& self, Value value, Settings& settings) {
  settings.*Member =
      static_cast<std::remove_reference_t<decltype(settings.*Member)>>(choice(self, value));
}

template <auto Member, std::uint64_t Least = 0, std::uint64_t Most = ~std::uint64_t{0}>
void set_number(const Option& self, Value value, Settings& settings) {
  settings.*Member = number(self, value, Least, Most);
}

/// Each command offers only some of the formats.
void set_format(const Option& self, Value value, Settings& settings) {
  choice(self, value);
  Option any_format = self;
  any_format.choices = kFormats;
  set_choice<&Settings::format>(any_format, value, settings);
}

void set_kernel(const Option& self, Value value, Settings& settings) {
  if (choice(self, value) == 0) return;
  std::vector<std::string> names;
  settings.kernel = nullptr;
  for (const engine::Kernel* kernel : engine::supported_kernels()) {
    names.emplace_back(kernel->name);
    if (kernel->name == value) settings.kernel = kernel;
  }
  if (settings.kernel == nullptr && value != "reference") {
    throw UsageError(
        say("this processor cannot run the {} kernel; it has {}", value, text::list_of(names)));
  }
}

void set_limit(const Option& self, Value value, Settings& settings) {
  const std::uint64_t limit = number(self, value);
  settings.limit = limit == 0 ? engine::kNoLimit : limit;
}

void set_clues(const Option& self, Value value, Settings& settings) {
  const std::size_t dash = value.find('-', 1);
  const std::uint64_t fewest = number(self, value.substr(0, dash), 0, kCells);
  settings.clues = {fewest,
                    dash == Value::npos ? fewest : number(self, value.substr(dash + 1), 0, kCells)};
  if (settings.clues->most < fewest) {
    throw UsageError(say("--clues is MIN-MAX, with the smaller number first, not '{}'", value));
  }
}

void set_levels(const Option& self, Value value, Settings& settings) {
  for (const Value level : text::split(value, ',')) settings.levels.set(choice(self, level));
}

constexpr std::array kOptions = std::to_array<Option>({
    {"unique", 0, "", "", "write 'multiple' if there is a second solution",
     set_flag<&Settings::unique>},
    {"all", 0, "", "", "write every solution", set_flag<&Settings::all>},
    {"limit", 0, "N", "", "stop at N solutions of a puzzle; 0 is no limit", set_limit},
    {"allow-multiple", 0, "", "", "accept a puzzle with several solutions",
     set_flag<&Settings::allow_multiple>},
    {"clues", 0, "N|MIN-MAX", "", "require this many givens", set_clues},
    {"minimal", 0, "", "", "require that no given can go", set_flag<&Settings::minimal>},
    {"distinct", 0, "", "", "require that no earlier puzzle is equivalent",
     set_flag<&Settings::distinct>},
    {"difficulty", 0, "LEVEL[,LEVEL]", "easy medium hard diabolical extreme",
     "require one of these levels", set_levels},
    {"invert", 0, "", "", "keep the records that fail instead", set_flag<&Settings::invert>},
    {"symmetry", 0, "KIND", "none rotate180 rotate90 mirror flip diagonal",
     "the pattern of the givens", set_choice<&Settings::symmetry>},
    {"solved", 0, "", "", "write full grids", set_flag<&Settings::solved>},
    {"copies", 0, "N", "", "write N shuffles of each puzzle", set_number<&Settings::copies, 1>},
    {"seed", 0, "S", "", "a number that makes the output repeatable", set_number<&Settings::seed>},
    {"steps", 0, "N", "", "stop after N steps, as a hint", set_number<&Settings::steps>},
    {"format", 'f', "FORMAT", kFormats, "how to write the answers", set_format},
    {"threads", 'j', "N", "", "use N threads (default: one for each core)",
     set_number<&Settings::threads, 1, 1024>},
    {"quiet", 'q', "", "", "no reasons, summary or progress on standard error",
     set_flag<&Settings::quiet>},
    {"stats", 0, "", "", "end with totals and timing on standard error",
     set_flag<&Settings::stats>},
    {"kernel", 0, "NAME", "auto portable avx2 avx512 neon reference", "the solver to use",
     set_kernel},
    {"color", 0, "WHEN", "auto always never", "when to use colour", set_choice<&Settings::color>},
    {"help", 'h', "", "", "show this help", set_flag<&Settings::help>},
    {"version", 0, "", "", "show the version", set_flag<&Settings::version>},
});

}  // namespace

std::string Option::synopsis() const {
  return say("{}--{}{}{}", letter == 0 ? "" : say("-{}, ", letter), name, value.empty() ? "" : " ",
             value);
}

std::span<const Option> all_options() { return kOptions; }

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
