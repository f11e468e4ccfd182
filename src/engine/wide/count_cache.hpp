#pragma once

#include <optional>

#include "engine/kernel.hpp"

namespace sudoku::engine {

/// Remembers how many solutions recent remainders had. Independent parts of a grid leave the same
/// remainder again and again, so this multiplies their counts instead of visiting each solution.
/// Whole remainders are compared, never just hashes.
class CountCache {
 public:
  /// Names an entry whose count is still to come.
  struct Ticket {
    std::uint64_t serial;
    std::uint16_t bucket;
    std::uint16_t tag;
  };

  /// Empty buckets point to the first entry. The other entries stay untouched until needed.
  CountCache() { entries_[0] = {{}, kToCome}; }

  /// A quick test that also fetches what `find` will read.
  bool may_hold(const Remainders& remainders, std::size_t lane) const {
    const Bucket bucket = buckets_[remainders.bucket[lane]];
    const bool is_likely = bucket.tag == remainders.tag[lane];
    const Entry& entry = entries_[bucket.slot * std::size_t{is_likely}];
    __builtin_prefetch(&entry.remainder);
    __builtin_prefetch(&entry.count);
    return is_likely;
  }

  std::optional<std::uint64_t> find(const Remainders& remainders, std::size_t lane) const {
    const Entry& entry = entries_[buckets_[remainders.bucket[lane]].slot];
    if (entry.count == kToCome || entry.remainder != remainders.of_lane[lane]) return std::nullopt;
    return entry.count;
  }

  /// Replaces the oldest entry.
  Ticket open(const Remainders& remainders, std::size_t lane) {
    entries_[++newest_ % kCapacity] = {remainders.of_lane[lane], kToCome};
    return {newest_, remainders.bucket[lane], remainders.tag[lane]};
  }

  void close(Ticket ticket, std::uint64_t count) {
    if (newest_ - ticket.serial >= kCapacity) return;  // replaced in the meantime
    const auto slot = static_cast<std::uint16_t>(ticket.serial % kCapacity);
    entries_[slot].count = count;
    buckets_[ticket.bucket] = {slot, ticket.tag};
  }

 private:
  /// A larger cache is hit more often, but waits longer for memory.
  static constexpr std::size_t kCapacity = 32768;
  static constexpr std::uint64_t kToCome = ~std::uint64_t{0};
  struct Entry {
    Remainder remainder;
    std::uint64_t count;
  };
  struct Bucket {
    std::uint16_t slot;
    std::uint16_t tag;
  };

  std::array<Entry, kCapacity> entries_;
  std::array<Bucket, std::size_t{1} << 16> buckets_{};
  std::uint64_t newest_ = 0;
};

}  // namespace sudoku::engine
