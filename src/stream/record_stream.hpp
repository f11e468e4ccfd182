#pragma once

#include <functional>

#include "input/batch.hpp"
#include "input/read_options.hpp"
#include "stream/chunker.hpp"
#include "stream/turnstile.hpp"

namespace sudoku::input {
class Reader;
class Stencil;
}  // namespace sudoku::input

namespace sudoku::stream {

/// One worker's share of the input.
struct Parcel {
  Chunk chunk;
  input::Batch batch;
  /// The records that came before these: in all inputs, and in this one.
  std::uint64_t records_before = 0;
  std::uint64_t records_before_in_input = 0;

  bool ends_empty_input() const {
    return chunk.ends_input && !chunk.error && records_before_in_input + batch.count_answers() == 0;
  }
};

/// Hands out the records of all inputs, to any number of threads.
///
/// One reader must see the chunks in order. But each worker reads its chunk ahead of its turn, with
/// the stencil of the latest records, from the first place where that fits. In its turn, the reader
/// then has only the two ends of the chunk left to read.
class RecordStream {
 public:
  RecordStream(std::span<const Input> inputs, input::ReadOptions options, Sharing sharing,
               SerialClock& clock);
  ~RecordStream();

  /// Returns false after the last input. `on_chunk` is called as soon as the chunk is known.
  bool next(Parcel& parcel, const std::function<void(const Chunk&)>& on_chunk = {});

 private:
  struct Ahead;

  Ahead read_ahead(Parcel& parcel);
  void read_in_turn(Parcel& parcel, Ahead& ahead);

  input::ReadOptions options_;
  SerialClock* clock_;
  Chunker chunker_;
  bool is_shared_;
  Turnstile turns_;
  /// These belong to whoever has the turn.
  std::string announced_header_;
  std::unique_ptr<input::Reader> reader_;
  std::uint64_t records_ = 0;
  std::uint64_t records_in_input_ = 0;
  /// How many chunks to read in turn, after a guess that was wrong.
  std::size_t pause_ = 0;

  std::mutex mutex_;
  std::shared_ptr<const input::Stencil> stencil_;
};

}  // namespace sudoku::stream
