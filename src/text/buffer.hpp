#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace sudoku::text {

/// Text that grows at its end. Unlike a string, it hands out room without clearing it first.
class Buffer {
 public:
  std::string_view view() const { return {storage_.data(), size_}; }
  std::size_t size() const { return size_; }
  void clear() { size_ = 0; }

  /// Room for `count` more characters, all of which the caller must write.
  char* extend(std::size_t count) {
    if (storage_.size() - size_ < count) grow(count);
    size_ += count;
    return storage_.data() + (size_ - count);
  }
  void take_back(std::size_t count) { size_ -= count; }
  Buffer& operator<<(std::string_view text) {
    std::char_traits<char>::copy(extend(text.size()), text.data(), text.size());
    return *this;
  }
  Buffer& operator<<(char symbol) {
    *extend(1) = symbol;
    return *this;
  }

 private:
  [[gnu::noinline]] void grow(std::size_t count) {
    storage_.resize(std::max(size_ + count, 2 * size_));
  }

  std::string storage_;
  std::size_t size_ = 0;
};

}  // namespace sudoku::text
