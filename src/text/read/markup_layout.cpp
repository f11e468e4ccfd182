#include "text/read/markup_layout.hpp"

#include "core/symbols.hpp"
#include "text/read/line_layout.hpp"
#include "text/read/pairing.hpp"

namespace sudoku::text {

void MarkupLayout::take(const Line& line, Batch& batch) {
  std::string_view rest = trim(line.plain());
  // An indented element with a grid as its text may have its solution on the next line.
  const bool may_go_on =
      rest.data() != line.plain().data() && !rest.starts_with("</") && !rest.ends_with("/>");
  while (!rest.empty()) {
    const bool is_comment = rest.starts_with("<!--");
    const std::string_view element =
        rest.substr(0, rest.find('<', is_comment ? rest.find("-->") : 1));
    rest.remove_prefix(element.size());
    if (!is_comment && !element.starts_with("</")) take_element(line, element, batch);
  }
  if (!may_go_on || fields_.size() > 1) close(batch);
}

void MarkupLayout::close(Batch& batch) {
  if (!fields_.empty()) add_record(fields_, batch);
  fields_.clear();
}

/// `element` is an opening tag and the text after it.
void MarkupLayout::take_element(const Line& line, std::string_view element, Batch& batch) {
  const std::string_view name = element.substr(0, element.find_first_of(" \t/>"));
  if (role_named(name) != Role::kSolution) close(batch);
  std::string_view tag = element.substr(0, element.rfind('>'));
  const std::string_view text = trim(element.substr(std::min(tag.size() + 1, element.size())));
  for (std::size_t equals = tag.find('='); equals != std::string_view::npos;
       equals = tag.find('=')) {
    const std::string_view attribute = tag.substr(0, equals);
    tag = trim(tag.substr(equals + 1));
    const std::size_t end =
        tag.empty() ? 0 : std::min(tag.find(has("\"'", tag[0]) ? tag[0] : ' ', 1), tag.size());
    take_value(line, attribute.substr(attribute.rfind(' ') + 1), trim(tag.substr(0, end), "\"'/"));
    tag.remove_prefix(end);
  }
  if (!text.empty()) take_value(line, name, text);
}

void MarkupLayout::take_value(const Line& line, std::string_view name, std::string_view value) {
  const Role role = role_named(name);
  std::vector<Field> found = LineLayout().fields_of(line, value);
  const bool is_meant_as_puzzle =
      (role == Role::kPuzzle || name == "data") && std::ranges::all_of(value, is_cell_symbol);
  const bool is_meant_as_solution =
      role == Role::kSolution && !value.empty() && !is_solution_count(name, value);
  if (found.empty() && (is_meant_as_puzzle || is_meant_as_solution || is_piece_of_puzzle(value))) {
    found.push_back(read_field(line, value));
  }
  for (Field& field : found) {
    field.role = role;
    if (fields_.size() < kSide) fields_.push_back(std::move(field));
  }
}

}  // namespace sudoku::text
