#include "input/backlog.hpp"

namespace sudoku::input {

void Backlog::add(Piece text, Parse parse, Batch& batch) {
  texts_ += text.text;
  cuts_.push_back({text.where, text.span(), std::move(parse)});
  batch.put_back({.kind = Record::Kind::kUnparsed});
}

void Backlog::parse_all(const ReadOptions& options, Batch& batch) {
  if (cuts_.empty()) return;
  const Recorder recorder(options, batch);
  std::string_view texts = texts_;
  auto cut = cuts_.begin();
  try {
    for (const Record& record : batch.take_records()) {
      if (record.kind != Record::Kind::kUnparsed) {
        batch.put_back(record);
        continue;
      }
      cut->parse({texts.substr(0, cut->span.size()), cut->where, cut->span.begin}, recorder);
      texts.remove_prefix((cut++)->span.size());
    }
  } catch (const Refusal& refusal) {
    recorder.end_input(refusal.what());
  }
  cuts_.clear();
  texts_.clear();
}

}  // namespace sudoku::input
