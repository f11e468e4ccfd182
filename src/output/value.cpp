#include "output/value.hpp"

#include <charconv>

#include "output/grids.hpp"
#include "text/escape.hpp"
#include "text/words.hpp"

namespace sudoku::output {
namespace {

struct PlainValue {
  char blank;
  text::Buffer* out;

  void operator()(Nothing /*nothing*/) const {}
  void operator()(Flag flag) const { *out << (flag.is_set ? "true" : "false"); }
  void operator()(Number number) const {
    write_number(number.value, *out);
    if (number.may_be_more) *out << '+';
  }
  void operator()(Tenths tenths) const {
    write_number(tenths.value / 10, *out);
    *out << '.' << static_cast<char>('0' + tenths.value % 10);
  }
  void operator()(Text value) const { *out << text::printable(value.text); }
  void operator()(List list) const { *out << list.words; }
  void operator()(Counts counts) const {
    for (const Counted& item : counts.items) {
      write_number(item.count,
                   *out << (&item == counts.items.data() ? "" : "/") << item.name << ':');
    }
  }
  void operator()(const Grid* grid) const { write_line(*grid, blank, *out); }
};

struct JsonValue : PlainValue {
  using PlainValue::operator();
  void operator()(Nothing /*nothing*/) const { *out << "null"; }
  void operator()(Number number) const { write_number(number.value, *out); }
  void operator()(Text value) const { *out << text::json_string(value.text); }
  void operator()(List list) const {
    if (list.words.empty()) return void(*out << "[]");
    *out << "[\"";
    for (const char symbol : list.words) symbol == ' ' ? *out << "\",\"" : *out << symbol;
    *out << "\"]";
  }
  void operator()(Counts counts) const {
    *out << '{';
    for (const Counted& item : counts.items) {
      write_number(item.count,
                   *out << (&item == counts.items.data() ? "\"" : ",\"") << item.name << "\":");
    }
    *out << '}';
  }
  void operator()(const Grid* grid) const {
    write_line(*grid, blank, *out << '"');
    *out << '"';
  }
};

void write_text_column(std::string_view value, char delimiter, bool is_quoted, text::Buffer& out) {
  std::string shown = text::printable(value);
  // A spreadsheet would run it as a formula.
  if (!shown.empty() && text::has("=+-@", shown[0])) shown.insert(0, 1, '\'');
  if (!is_quoted && !text::has(shown, delimiter) && !text::has(shown, '"'))
    return void(out << shown);
  out << '"';
  for (const char symbol : shown) symbol == '"' ? out << "\"\"" : out << symbol;
  out << '"';
}

}  // namespace

void write_number(std::uint64_t number, text::Buffer& out) {
  constexpr std::size_t kMostDigits = 20;
  char* start = out.extend(kMostDigits);
  const char* end = std::to_chars(start, start + kMostDigits, number).ptr;
  out.take_back(static_cast<std::size_t>(start + kMostDigits - end));
}

void write_plain(const Value& value, char blank, text::Buffer& out) {
  std::visit(PlainValue{blank, &out}, value);
}

void write_column(const Value& value, char blank, char delimiter, bool is_quoted,
                  text::Buffer& out) {
  if (const auto* words = std::get_if<Text>(&value)) {
    return write_text_column(words->text, delimiter, is_quoted, out);
  }
  if (is_quoted) out << '"';
  write_plain(value, blank, out);
  if (is_quoted) out << '"';
}

void write_json(const Value& value, char blank, text::Buffer& out) {
  std::visit(JsonValue{{blank, &out}}, value);
}

}  // namespace sudoku::output
