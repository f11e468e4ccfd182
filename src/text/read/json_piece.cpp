#include "text/read/json_piece.hpp"

#include <nlohmann/json.hpp>

#include "text/escape.hpp"

namespace sudoku::text {
namespace {

using Json = nlohmann::json;

/// nlohmann/json's streaming interface. The reader has seen to the containers already.
class Handler {
 public:
  Handler(const JsonPiece& piece, Location end, JsonValues& values, Batch& batch)
      : piece_(&piece), end_(end), values_(&values), batch_(&batch) {}

  bool null() { return scalar(""); }
  bool boolean(bool value) { return scalar(value ? "true" : "false"); }
  bool number_integer(Json::number_integer_t value) { return scalar(std::to_string(value)); }
  bool number_unsigned(Json::number_unsigned_t value) { return scalar(std::to_string(value)); }
  bool number_float(double /*value*/, const std::string& written) { return scalar(written); }
  bool string(const std::string& text) { return scalar(text); }
  bool key(const std::string& name) {
    if (next_token()) values_->key(name);
    ++seen_;
    return true;
  }
  static bool binary(const Json::binary_t& /*bytes*/) { return true; }
  static bool start_object(std::size_t /*size*/) { return true; }
  static bool start_array(std::size_t /*size*/) { return true; }
  static bool end_object() { return true; }
  static bool end_array() { return true; }

  bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                   const Json::exception& error) {
    // The library's message starts with a position in the piece, and ends with a quote from it.
    std::string_view reason = error.what();
    if (const std::size_t dash = reason.find(" - "); dash != reason.npos) {
      reason.remove_prefix(dash + 3);
    }
    reason = reason.substr(0, std::min(reason.find("; last read"), std::size_t{100}));
    values_->damage({next_token().value_or(end_), "not valid JSON: " + printable(reason)}, *batch_);
    return false;
  }

 private:
  /// Nothing for a stand-in.
  std::optional<Location> next_token() const {
    if (seen_ < piece_->stand_ins || seen_ >= piece_->stand_ins + piece_->tokens.size()) {
      return std::nullopt;
    }
    return piece_->tokens[seen_ - piece_->stand_ins];
  }
  bool scalar(std::string_view text) {
    if (const auto where = next_token()) values_->scalar(text, *where, *batch_);
    ++seen_;
    return true;
  }

  const JsonPiece* piece_;
  Location end_;
  JsonValues* values_;
  Batch* batch_;
  std::size_t seen_ = 0;
};

}  // namespace

void parse_piece(const JsonPiece& piece, Location end, JsonValues& values, Batch& batch) {
  Handler handler(piece, end, values, batch);
  Json::sax_parse(piece.text, &handler);
}

}  // namespace sudoku::text
