#include "equivalence/stack_sorting.hpp"

namespace sudoku::equivalence {

unsigned orders_with(std::size_t first, std::size_t second) {
  static constexpr auto kTable = [] {
    std::array<std::array<unsigned, 3>, 3> orders{};
    for (std::size_t order = 0; order < kOrders.size(); ++order) {
      const auto [a, b, c] = kOrders[order];
      orders[a][b] |= 1U << order;
      orders[a][c] |= 1U << order;
      orders[b][c] |= 1U << order;
    }
    return orders;
  }();
  return kTable[first][second];
}

const Sortings& Sortings::get() {
  static const Sortings kSortings;
  return kSortings;
}

Sortings::Sortings() {
  for (std::size_t loose = 0; loose < table_.size(); ++loose) {
    for (std::size_t value = 0; value < table_[loose].size(); ++value) {
      table_[loose][value] =
          sort(loose, {value / kNames / kNames, value / kNames % kNames, value % kNames});
    }
  }
}

Sorting Sortings::sort(std::size_t loose, std::array<std::size_t, 3> names) {
  unsigned orders = (1U << kOrders.size()) - 1;
  for (std::size_t second = 1; second < 3; ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      if (second >= loose || names[first] == kBlank || names[first] < names[second]) {
        orders &= orders_with(first, second);
      } else if (names[second] < names[first]) {
        orders &= ~orders_with(first, second);
      }
    }
  }
  const auto [a, b, c] = kOrders[static_cast<std::size_t>(std::countr_zero(orders))];
  return {static_cast<std::uint16_t>(value_of(names[a], names[b], names[c])),
          static_cast<std::uint8_t>(orders),
          static_cast<std::uint8_t>(std::count(names.data(), names.data() + loose, kBlank))};
}

}  // namespace sudoku::equivalence
