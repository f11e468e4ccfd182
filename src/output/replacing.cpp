#include "output/replacing.hpp"

#include "input/containers/json.hpp"
#include "input/containers/table.hpp"
#include "text/words.hpp"

namespace sudoku::output {
namespace {

using input::JsonToken;

/// Finds the values of an object's own members.
class MemberFinder final : public input::JsonParser::Listener {
 public:
  struct Member {
    std::string name;
    input::Span value;
  };

  static std::vector<Member> members_of(std::string_view object) {
    input::Window window;
    window.append(object);
    window.is_final = true;
    MemberFinder finder;
    input::JsonParser parser(window, finder);
    // The parser pauses after each value that only Python allows, such as NaN.
    while (parser.parse() == input::JsonParser::Stop::kPaused && !finder.is_done_) continue;
    return std::move(finder.members_);
  }

  bool take(const JsonToken& token) override {
    if (token.kind == JsonToken::Kind::kEnd) --depth_;
    if (depth_ == 1 && token.kind == JsonToken::Kind::kKey) {
      open_ = {std::string(token.text), {}};
    } else if (depth_ == 1) {
      if (token.kind != JsonToken::Kind::kEnd) open_.value.begin = token.span.begin;
      open_.value.end = token.span.end;
      if (!opens_container(token)) members_.push_back(open_);
    }
    if (opens_container(token)) ++depth_;
    is_done_ = depth_ == 0;
    return !is_done_;
  }
  /// The members after a syntax error stay as they are.
  bool damage(input::Fault /*fault*/, std::string_view /*culprit*/) override {
    is_done_ = true;
    return false;
  }
  void abandon(input::Fault /*fault*/) override {}

 private:
  static bool opens_container(const JsonToken& token) {
    return token.kind == JsonToken::Kind::kObject || token.kind == JsonToken::Kind::kArray;
  }

  std::size_t depth_ = 0;
  bool is_done_ = false;
  Member open_;
  std::vector<Member> members_;
};

}  // namespace

Replaced replace_columns(const input::Source& row, const NewValues& fresh) {
  const input::Form& form = row.form;
  const input::ReplacedColumns& replaced = *form.replaced;
  Replaced result{std::string(row.text), std::vector<bool>(fresh.values.size())};
  for (const auto [column, field] : replaced) result.is_written[field] = true;
  if (form.is_header) return result;

  const std::size_t columns = input::split_row(row.text, form.delimiter).columns.size();
  if (columns <= replaced.back().column)
    result.text.append(replaced.back().column + 1 - columns, form.delimiter);
  const std::string filled_up = std::move(result.text);
  const input::TableRow split = input::split_row(filled_up, form.delimiter);
  text::Buffer out;
  std::size_t copied = 0;
  for (const auto [column, field] : replaced) {
    // In a row whose last quote is never closed, the delimiters that were added make no columns.
    if (column >= split.columns.size()) break;
    if (fresh.keeps_old(field)) continue;
    const auto [content, is_quoted] = split.columns[column];
    // The spaces around a value stay, because they may line the table up.
    const std::string_view old = is_quoted ? content : text::trim(content, " ");
    const std::size_t quote = is_quoted ? 1 : 0;
    const std::size_t begin = static_cast<std::size_t>(old.data() - filled_up.data()) - quote;
    out << std::string_view(filled_up).substr(copied, begin - copied);
    write_column(fresh.values[field], fresh.blank, form.delimiter, is_quoted || form.quotes_all,
                 out);
    copied = begin + old.size() + 2 * quote;
  }
  result.text = (out << std::string_view(filled_up).substr(copied)).view();
  return result;
}

Replaced replace_members(std::string_view object, std::span<const std::string> names,
                         const NewValues& fresh) {
  std::vector<bool> is_written(fresh.values.size());
  text::Buffer out;
  std::size_t copied = 0;
  for (const auto& [name, old] : MemberFinder::members_of(object)) {
    const auto field = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    if (field == names.size()) continue;
    is_written[field] = true;
    if (fresh.keeps_old(field)) continue;
    write_json(fresh.values[field], fresh.blank, out << object.substr(copied, old.begin - copied));
    copied = old.end;
  }
  return {std::string((out << object.substr(copied)).view()), std::move(is_written)};
}

}  // namespace sudoku::output
