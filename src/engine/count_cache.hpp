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
  using Ticket = std::uint64_t;

  /// A quick test that also fetches what `find` will read.
  bool may_hold(std::uint16_t hash) const {
    const std::size_t slot = slot_by_hash_[hash];
    __builtin_prefetch(&remainders_[slot].packed.front());
    __builtin_prefetch(&remainders_[slot].packed.back());
    return entries_[slot].hash == hash;
  }

  std::optional<std::uint64_t> find(const Remainder& remainder, std::uint16_t hash) const {
    const std::size_t slot = slot_by_hash_[hash];
    if (!entries_[slot].complete || remainders_[slot].packed != remainder.packed) {
      return std::nullopt;
    }
    return entries_[slot].count;
  }

  /// Replaces the oldest entry.
  Ticket open(const Remainder& remainder, std::uint16_t hash) {
    const std::size_t slot = ++newest_ % kCapacity;
    remainders_[slot] = remainder;
    entries_[slot] = {.hash = hash};
    return newest_;
  }

  void close(Ticket ticket, std::uint64_t count) {
    if (newest_ - ticket >= kCapacity) return;  // replaced in the meantime
    const auto slot = static_cast<std::uint16_t>(ticket % kCapacity);
    entries_[slot].count = count;
    entries_[slot].complete = true;
    slot_by_hash_[entries_[slot].hash] = slot;
  }

 private:
  /// 4 MB. A larger cache is hit more often, but waits longer for memory.
  static constexpr std::size_t kCapacity = 32768;
  struct Entry {
    std::uint64_t count = 0;
    std::uint16_t hash = 0;
    bool complete = false;
  };

  std::array<Remainder, kCapacity> remainders_;
  std::array<Entry, kCapacity> entries_{};
  std::array<std::uint16_t, std::size_t{1} << 16> slot_by_hash_{};
  Ticket newest_ = 0;
};

}  // namespace sudoku::engine
