#pragma once

#include <optional>

#include "engine/kernel.hpp"

namespace sudoku::engine {

/// Remembers how many solutions recent remainders had. A remainder is the unsolved cells of a node,
/// with their candidates. Independent parts of a grid leave the same remainder again and again, so
/// a count can add the known number instead of visiting each solution. The cache compares whole
/// remainders and not just hashes, so it never gives a wrong count.
class CountCache {
 public:
  /// `open` returns a ticket for a remainder whose count is not known yet, and `close` supplies
  /// that count.
  struct Ticket {
    std::uint64_t serial;
    std::uint16_t bucket;
    std::uint16_t tag;
  };

  /// Empty buckets point to the first entry, so that one is initialised. The memory of the others
  /// is not touched until they are needed.
  CountCache() { entries_[0] = {{}, kUnknownCount}; }

  /// Returns whether the lane's remainder may be in the cache, going by its hash. It also
  /// prefetches what `find` will read.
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
    if (entry.count == kUnknownCount || entry.remainder != remainders.of_lane[lane])
      return std::nullopt;
    return entry.count;
  }

  /// Makes an entry for the lane's remainder, in place of the oldest one.
  Ticket open(const Remainders& remainders, std::size_t lane) {
    entries_[++newest_ % kCapacity] = {remainders.of_lane[lane], kUnknownCount};
    return {newest_, remainders.bucket[lane], remainders.tag[lane]};
  }

  void close(Ticket ticket, std::uint64_t count) {
    // A newer entry may have taken the ticket's place in the meantime.
    if (newest_ - ticket.serial >= kCapacity) return;
    const auto slot = static_cast<std::uint16_t>(ticket.serial % kCapacity);
    entries_[slot].count = count;
    buckets_[ticket.bucket] = {slot, ticket.tag};
  }

 private:
  /// A larger cache would be hit more often, but each look-up would wait longer for memory.
  static constexpr std::size_t kCapacity = 32768;
  static constexpr std::uint64_t kUnknownCount = ~std::uint64_t{0};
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
