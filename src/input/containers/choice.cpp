#include "input/containers/container.hpp"
#include "input/containers/header.hpp"
#include "input/grids/recogniser.hpp"
#include "input/tree/tree.hpp"

namespace sudoku::input {
namespace {

/// Returns whether text that starts with a bracket is JSON, and not a list that Python has printed
/// or rows in brackets. It is nullopt if that takes more text.
std::optional<bool> is_json(std::string_view text, bool is_final) {
  constexpr std::size_t kMostLookedAt = 16 << 10;
  const bool is_all = is_final || text.size() >= kMostLookedAt;
  text = text.substr(0, kMostLookedAt);
  Tree tree(Tree::Syntax::kJson, {text}, {text});
  const JsonResult result = parse_json(tree, true);
  if (result.is_surely_json) return true;
  if (tree.fields.empty() || tree.depth() > 0) {
    if (!result.ends_early) return false;
    return is_all ? std::optional(true) : std::nullopt;
  }
  const std::size_t size = tree.fields[0].span.end;
  if (!is_all && trim(text.substr(size)).empty()) return std::nullopt;
  const std::string_view next = trim(text::first_line(text.substr(size)));
  return (next.empty() || text[size] == '[') && count_cells(text.substr(0, size)) != kSide;
}

bool is_tag(std::string_view text) {
  return text.size() > 1 && text[0] == '<' && (is_letter(text[1]) || has("?!_", text[1]));
}

/// Returns whether plain text would make a record of the line, or of it and the next ones.
bool is_content(std::string_view line) {
  const Row::Kind kind = Recogniser().take(Line({line, {}}));
  return kind == Row::Kind::kCells || kind == Row::Kind::kFiller || why_invalid(line);
}

/// This is a short cut for the commonest first line. The other tests would make plain text of it
/// too, but take most of a small file's time.
bool starts_with_bare_puzzle(std::string_view text, const ReadOptions& options) {
  const std::string_view line = text.substr(0, kCells);
  return text.size() > kCells && text::is_line_end(text[kCells]) && count_cells(line) == kCells &&
         has_any(line, "123456789") && !options.from && !options.delimiter &&
         options.asked_names().empty();
}

/// Returns the delimiter of a table without a header, if the user has asked for its columns.
std::optional<char> delimiter_asked_for(std::string_view row, const ReadOptions& options) {
  if (!options.delimiter && std::ranges::none_of(options.asked_names(), is_numeral))
    return std::nullopt;
  if (is_comment(row) || !has_grid(row)) return std::nullopt;
  if (options.delimiter) return options.delimiter;
  const auto* delimiter =
      std::ranges::find_if(kDelimiters, [&](char each) { return has(row, each); });
  return delimiter != kDelimiters.end() ? *delimiter : ' ';
}

std::unique_ptr<Container> choose_table_or_text(Intake& intake, std::size_t& titles_size) {
  const Window& window = *intake.window;
  const ReadOptions& options = *intake.options;
  const std::string_view text = window.rest(kLongestLine).text;
  const bool is_final = window.is_final || text.size() == kLongestLine;
  std::optional<char> declared = options.delimiter;
  // Excel puts a line such as `sep=;` above the header.
  if (!declared && text.starts_with("sep=") && text.size() > 4) declared = text[4];
  for (std::string_view line; titles_size < text.size(); titles_size += line.size() + 1) {
    const std::string_view rest = text.substr(titles_size);
    line = rest.substr(0, find_any<'\r', '\n'>(rest));
    if (line.size() == rest.size() && !is_final) return nullptr;
    if (trim(line).empty() || (line.starts_with("sep=") && line.size() == 5)) continue;
    const Offset start = window.at() + titles_size;
    if (options.declares_table())
      return read_table(intake, start, declared.value_or(options.from == From::kCsv ? ',' : '\t'));
    const HeaderGuess guess =
        options.from ? HeaderGuess()
                     : guess_header({line, rest.substr(line.size()), is_final}, declared, options);
    if (guess.needs_text) return nullptr;
    if (const auto delimiter =
            guess.delimiter ? guess.delimiter : delimiter_asked_for(line, options))
      return read_table(intake, start, *delimiter);
    if (is_content(line)) return read_text(intake);
  }
  return is_final ? read_text(intake) : nullptr;
}

/// Throws if an input of this kind, written back after the earlier ones, would make a file that
/// cannot be read.
void admit_to_output(ContainerKind kind, Written& written) {
  const auto name_of = [](ContainerKind each) {
    return std::array{"plain text", "a table", "JSON", "XML"}[static_cast<std::size_t>(each)];
  };
  if (written.kind && written.kind != kind) {
    throw Refusal(say("{} cannot be written after {}; give one kind at a time, or name a --format",
                      name_of(kind), name_of(*written.kind)));
  }
  if (written.kind == ContainerKind::kXml) throw cannot_join_xml();
  written.kind = kind;
}

}  // namespace

std::unique_ptr<Container> choose_container(Intake& intake, std::size_t& titles_size) {
  const Window& window = *intake.window;
  const std::optional<From> from = intake.options->from;
  const std::string_view all = window.rest(kLongestLine).text;
  const std::string_view text = all.substr(std::min(all.find_first_not_of(" \t\r\n"), all.size()));
  const bool is_final = window.is_final || all.size() == kLongestLine;
  if (text.size() < 2 && !is_final) return nullptr;
  if (text.empty()) return read_text(intake);
  const std::optional<bool> starts_json =
      from || !has("[{", text[0]) ? from == From::kJson : is_json(text, is_final);
  if (!starts_json) return nullptr;
  const bool is_xml = from ? from == From::kXml : is_tag(text);
  if ((*starts_json || is_xml) && window.has_byte_order_mark())
    intake.recorder().pad(kByteOrderMark);
  std::unique_ptr<Container> container = *starts_json ? read_json(intake) : nullptr;
  if (starts_with_bare_puzzle(all, *intake.options)) container = read_text(intake);
  if (!container) container = is_xml ? read_xml(intake) : choose_table_or_text(intake, titles_size);
  if (container && intake.options->keep != Keep::kNothing && !intake.options->by_lines)
    admit_to_output(container->kind(), *intake.written);
  return container;
}

}  // namespace sudoku::input
