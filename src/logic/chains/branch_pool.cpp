#include "logic/chains/branch_pool.hpp"

#include <mutex>

namespace sudoku::logic {
namespace {

struct SpareRooms {
  std::mutex mutex;
  std::list<std::deque<Branch>> rooms;
};

SpareRooms& spare_rooms() {
  // This is never destroyed, because another thread may still be rating when the process exits.
  static SpareRooms& spare = *new SpareRooms;
  return spare;
}

}  // namespace

BranchPool::~BranchPool() {
  if (room_.empty()) return;
  SpareRooms& spare = spare_rooms();
  const std::scoped_lock lock(spare.mutex);
  spare.rooms.splice(spare.rooms.begin(), room_);
}

void BranchPool::grow_to(std::size_t size) {
  if (room_.empty()) {
    SpareRooms& spare = spare_rooms();
    const std::scoped_lock lock(spare.mutex);
    if (spare.rooms.empty()) spare.rooms.emplace_back();
    room_.splice(room_.begin(), spare.rooms, spare.rooms.begin());
  }
  while (room_.front().size() < size) room_.front().emplace_back();
}

}  // namespace sudoku::logic
