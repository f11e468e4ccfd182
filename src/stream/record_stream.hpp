#pragma once

#include <functional>

#include "stream/chunker.hpp"
#include "stream/turnstile.hpp"
#include "text/read/reader.hpp"

namespace sudoku::stream {

/// One worker's share of the input.
struct Parcel {
  explicit Parcel(bool keeps_source) : batch(keeps_source) {}

  Chunk chunk;
  text::Batch batch;
  /// The records of all inputs that came before these.
  std::uint64_t records_before = 0;
};

/// Hands out the records of all inputs, to any number of threads.
///
/// One reader must see the chunks in order. But each worker reads its chunk
/// ahead of its turn, guessing that the reader will be between two records. In a file of one-line
/// records the guess is right, and all that is left to do in turn is to add up the lines.
class RecordStream {
 public:
  RecordStream(std::span<const Input> inputs, std::size_t threads, SerialClock& clock)
      : clock_(&clock), chunker_(inputs, threads, clock), is_shared_(threads > 1) {}

  /// Returns false after the last input. `on_chunk` is called as soon as the chunk is known.
  bool next(Parcel& parcel, const std::function<void(const Chunk&)>& on_chunk);

 private:
  using Context = text::Reader::Context;

  std::optional<Context> likely_context();
  std::uint64_t read_in_turn(Parcel& parcel, const text::Reader* ahead, const Context* assumed);

  SerialClock* clock_;
  Chunker chunker_;
  bool is_shared_;
  Turnstile turns_;
  /// These belong to whoever has the turn.
  text::Reader reader_;
  std::uint64_t records_ = 0;

  std::mutex mutex_;
  std::optional<Context> last_context_ = Context{};
};

}  // namespace sudoku::stream
