#include "stream/inflater.hpp"

#include <zlib.h>

#include "text/format.hpp"

namespace sudoku::stream {
namespace {

constexpr std::size_t kPackedPiece = 64 << 10;
/// zlib expects the gzip format if 16 is added to the size of its window.
constexpr int kGzipWindow = MAX_WBITS + 16;

}  // namespace

Inflater::Inflater(InputFile& file, std::string_view start)
    : file_(&file), stream_(std::make_unique<z_stream>()), packed_(start) {
  if (inflateInit2(stream_.get(), kGzipWindow) != Z_OK) throw std::bad_alloc();
  packed_.resize(std::max(start.size(), kPackedPiece));
  stream_->next_in = reinterpret_cast<Bytef*>(packed_.data());
  stream_->avail_in = static_cast<uInt>(start.size());
}

Inflater::~Inflater() { inflateEnd(stream_.get()); }

std::size_t Inflater::read_available(std::span<char> room) {
  z_stream& stream = *stream_;
  stream.next_out = reinterpret_cast<Bytef*>(room.data());
  stream.avail_out = static_cast<uInt>(room.size());
  while (stream.avail_out == room.size()) {
    if (status_ != Z_OK && status_ != Z_STREAM_END && status_ != Z_BUF_ERROR) {
      throw InputError(text::say("the gzip data is damaged: {}",
                                 stream.msg != nullptr ? stream.msg : zError(status_)));
    }
    // After Z_OK, zlib may still hold output although it has used up its input.
    if (stream.avail_in == 0 && status_ != Z_OK) {
      stream.next_in = reinterpret_cast<Bytef*>(packed_.data());
      stream.avail_in = static_cast<uInt>(file_->read_available(packed_));
      if (stream.avail_in == 0 && status_ == Z_STREAM_END) return 0;
      if (stream.avail_in == 0) throw InputError("the gzip data is cut short");
    }
    if (status_ == Z_STREAM_END && *stream.next_in == 0) {
      // Some programs pad the end with zeros, and gzip accepts that.
      ++stream.next_in;
      --stream.avail_in;
      continue;
    }
    if (status_ == Z_STREAM_END) inflateReset(&stream);
    status_ = inflate(&stream, Z_SYNC_FLUSH);
  }
  return room.size() - stream.avail_out;
}

}  // namespace sudoku::stream
