#include "output/page.hpp"

#include "text/words.hpp"

namespace sudoku::output {
namespace {

constexpr std::string_view kJsonSpace = " \t\r\n";

bool ends_with_opening(std::string_view json) {
  const std::string_view content = text::trim(json, kJsonSpace);
  return content.ends_with('[') || content.ends_with('{');
}

std::string_view without_first_comma(std::string_view json) {
  const std::size_t first = json.find_first_not_of(kJsonSpace);
  if (first == json.npos || json[first] != ',') return json;
  return json.substr(first + (json.substr(first).starts_with(", ") ? 2 : 1));
}

}  // namespace

text::Buffer& Page::continue_document(std::string_view part) {
  const bool is_first_item = last_ == Kind::kDocument && ends_with_opening(answers_.view());
  return start(Kind::kDocument) << (is_first_item ? without_first_comma(part) : part);
}

PageJoiner::Parts PageJoiner::join(const Page& page) {
  using Kind = Page::Kind;
  Parts parts{.answers = page.answers_.view()};
  if (parts.answers.empty()) return parts;
  if (last_ && (last_ == Kind::kBlock || page.first_ == Kind::kBlock)) parts.gap = "\n";
  if (follows_opening_ && page.first_ == Kind::kDocument) {
    parts.answers = without_first_comma(parts.answers);
  }
  last_ = page.last_;
  follows_opening_ = page.last_ == Kind::kDocument && ends_with_opening(parts.answers);
  return parts;
}

}  // namespace sudoku::output
