#include "stream/record_stream.hpp"

namespace sudoku::stream {

bool RecordStream::next(Parcel& parcel, const std::function<void(const Chunk&)>& on_chunk) {
  Chunk& chunk = parcel.chunk;
  if (!chunker_.next(chunk)) return false;
  on_chunk(chunk);
  parcel.batch.clear();

  const bool reads_ahead = is_shared_ && !chunk.ends_input && !chunk.error;
  const std::optional<Context> assumed = reads_ahead ? likely_context() : std::nullopt;
  std::optional<text::Reader> ahead;
  if (assumed) ahead.emplace(*assumed).read(chunk.text, parcel.batch);

  turns_.wait_for(chunk.index);
  const std::uint64_t lines_before =
      read_in_turn(parcel, ahead ? &*ahead : nullptr, assumed ? &*assumed : nullptr);
  turns_.serve_next();
  if (lines_before != 0) {
    for (text::Record& record : parcel.batch.records) record.line += lines_before;
  }
  return true;
}

std::optional<RecordStream::Context> RecordStream::likely_context() {
  const std::scoped_lock lock(mutex_);
  return last_context_;
}

/// Returns what must be added to the line numbers in the batch.
std::uint64_t RecordStream::read_in_turn(Parcel& parcel, const text::Reader* ahead,
                                         const Context* assumed) {
  const SerialClock::Stage stage(*clock_);
  const std::uint64_t lines_before = reader_.lines_read();
  const Context* actual = reader_.resting_context();
  const bool is_adopted =
      ahead != nullptr && actual != nullptr && *actual == *assumed && reader_.adopt(*ahead);
  if (!is_adopted) {
    parcel.batch.clear();
    reader_.read(parcel.chunk.text, parcel.batch);
  }
  // After a part that could not be read, no record may go on with what follows it.
  if ((parcel.chunk.ends_input || parcel.chunk.error) && !reader_.finish(parcel.batch) &&
      !parcel.chunk.error) {
    parcel.chunk.error = "no puzzle found";
  }
  parcel.records_before = records_;
  records_ += parcel.batch.count_answers();

  const std::scoped_lock lock(mutex_);
  const Context* context = reader_.resting_context();
  last_context_ = context != nullptr ? std::optional(*context) : std::nullopt;
  return is_adopted ? lines_before : 0;
}

}  // namespace sudoku::stream
