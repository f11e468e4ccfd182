// Chains of strong links (if not this, then that) joined by weak ones (if this, then not that).
// One of a chain's two ends is true, so whatever contradicts both is false.
#include <optional>

#include "logic/phrases.hpp"
#include "logic/techniques.hpp"

namespace sudoku::logic {
namespace {

struct Option {
  std::uint8_t cell;
  std::uint8_t digit;

  bool operator==(const Option&) const = default;
  std::size_t index() const { return std::size_t{cell} * kSide + digit; }
  std::string name() const { return say("{}={}", cell_name(cell), digit + 1); }
};

Option option(Cell cell, DigitIndex digit) {
  return {static_cast<std::uint8_t>(cell), static_cast<std::uint8_t>(digit)};
}

/// Whether two options cannot both be true.
bool are_rivals(Option a, Option b) {
  return a.cell == b.cell ? a.digit != b.digit : a.digit == b.digit && kSeenBy[a.cell].has(b.cell);
}

/// Which links a chain may use. Sudoku Explainer rates chains of one kind of link lower.
struct Style {
  bool in_units;
  bool in_cells;
  Score loop_score;
  /// 0 if only loops count.
  Score chain_score;
  std::string_view name;
};
constexpr std::array<Style, 3> kStyles{{{true, false, 65, 66, "X-chain"},
                                        {false, true, 65, 0, "XY-loop"},
                                        {true, true, 70, 70, "alternating chain"}}};

/// A tenth more beyond 6, 8, 10, 14, 18, 26, 34, 50 ... statements, as in Sudoku Explainer.
Score length_surcharge(std::size_t statements) {
  Score tenths = 0;
  for (std::size_t most = 4; statements > most + 2; ++tenths)
    most = tenths % 2 == 0 ? most * 3 / 2 : most * 4 / 3;
  return tenths;
}

/// Searches breadth first from every start at once, and stops when longer chains would rate higher.
class ChainFinder {
 public:
  ChainFinder(const Position& position, const Style& style, Findings& findings)
      : position_(&position), style_(&style), findings_(&findings) {
    add_links();
    join_links();
  }

  void find() {
    reached_.assign(links_.size() * links_.size(), false);
    for (std::size_t link = 0; link < links_.size(); ++link) extend(kNone, link, link);
    std::size_t next = 0;
    for (std::size_t length = 1; next < chains_.size(); ++length) {
      if (!findings_->wants(style_->loop_score + length_surcharge(2 * length))) return;
      const std::size_t end = chains_.size();
      for (std::size_t chain = next; chain < end && length > 1; ++chain) judge(chain, length);
      if (!findings_->wants(style_->loop_score + length_surcharge(2 * length + 2))) return;
      for (; next < end; ++next) {
        const Chain chain = chains_[next];
        for (std::size_t i = first_successor_[chain.last]; i < first_successor_[chain.last + 1U];
             ++i) {
          extend(next, chain.first, successors_[i]);
        }
      }
    }
  }

 private:
  struct Link {
    Option if_not;
    Option then;
  };
  struct Chain {
    std::size_t shorter;
    std::uint16_t first;
    std::uint16_t last;
  };
  static constexpr std::size_t kNone = ~std::size_t{0};

  void add_links() {
    const Cells pairs = style_->in_cells ? position_->cells_with(2) : Cells();
    for (const Cell cell : position_->open()) {
      for (const DigitIndex digit : Bits(position_->candidates(cell))) {
        const Option from = option(cell, digit);
        first_link_[from.index()] = static_cast<std::uint16_t>(links_.size());
        if (pairs.has(cell))
          links_.push_back(
              {from, option(cell, *Bits(without(position_->candidates(cell), bit(digit))))});
        for (const Cell partner : partners_in_units(from))
          links_.push_back({from, option(partner, digit)});
        if (!links_.empty() && links_.back().if_not == from) linked_[digit] |= Cells::of(cell);
      }
    }
  }

  Cells partners_in_units(Option from) const {
    Cells partners;
    if (!style_->in_units) return partners;
    for (const Unit unit : units_of(from.cell)) {
      if (size_of(position_->places(unit, from.digit)) == 2) partners |= kInUnit[unit];
    }
    return (partners & position_->cells_for(from.digit)) - Cells::of(from.cell);
  }

  /// A link can follow another if it starts with a rival of what that one ends with.
  void join_links() {
    const auto add_links_from = [&](Option from) {
      for (std::size_t i = first_link_[from.index()]; i < links_.size() && links_[i].if_not == from;
           ++i) {
        successors_.push_back(static_cast<std::uint16_t>(i));
      }
    };
    for (const Link& link : links_) {
      first_successor_.push_back(successors_.size());
      const auto [cell, digit] = link.then;
      for (const Cell peer : linked_[digit] & kSeenBy[cell]) {
        if (option(peer, digit) != link.if_not) add_links_from(option(peer, digit));
      }
      if (!style_->in_cells || !style_->in_units) continue;
      for (const DigitIndex other : Bits(without(position_->candidates(cell), bit(digit)))) {
        if (linked_[other].has(cell) && option(cell, other) != link.if_not)
          add_links_from(option(cell, other));
      }
    }
    first_successor_.push_back(successors_.size());
  }

  void extend(std::size_t shorter, std::size_t first, std::size_t last) {
    auto is_reached = reached_[first * links_.size() + last];
    if (is_reached) return;
    is_reached = true;
    chains_.push_back(
        {shorter, static_cast<std::uint16_t>(first), static_cast<std::uint16_t>(last)});
  }

  void judge(std::size_t chain, std::size_t length) {
    const Option start = links_[chains_[chain].first].if_not;
    const Option end = links_[chains_[chain].last].then;
    if (start.index() > end.index()) return;  // it is found from its other end too
    const std::optional<Effect> effect = effect_of_ends(start, end);
    const bool is_loop = are_rivals(start, end) && (start.digit == end.digit || style_->in_units);
    if (!effect || (!is_loop && style_->chain_score == 0)) return;
    // An open chain has two more statements: the false option holds, and it does not.
    const std::size_t statements = 2 * length + (is_loop || start == end ? 0 : 2);
    const Score score =
        (is_loop ? style_->loop_score : style_->chain_score) + length_surcharge(statements);
    findings_->add({score, style_->name}, *effect, [&] { return describe(chain, start, end); });
  }

  std::optional<Effect> effect_of_ends(Option a, Option b) const {
    if (a == b) return Effect::placing(a.cell, a.digit);
    if (a.digit == b.digit) {
      const Cells cells = kSeenBy[a.cell] & kSeenBy[b.cell] & position_->cells_for(a.digit);
      return cells.any() ? std::optional(Effect::removing(cells, bit(a.digit))) : std::nullopt;
    }
    if (a.cell == b.cell) {
      const DigitSet others = without(position_->candidates(a.cell), bit(a.digit) | bit(b.digit));
      return others != 0 ? std::optional(Effect::removing(Cells::of(a.cell), others))
                         : std::nullopt;
    }
    if (!kSeenBy[a.cell].has(b.cell)) return std::nullopt;
    Effect effect = Effect::removing(Cells::of(a.cell), bit(b.digit));
    effect.removed[a.digit] = Cells::of(b.cell);
    return effect;
  }

  std::string describe(std::size_t chain, Option start, Option end) const {
    std::string path = end.name();
    for (chain = chains_[chain].shorter; chain != kNone; chain = chains_[chain].shorter) {
      path.insert(0, links_[chains_[chain].last].then.name() + ", then ");
    }
    return say("If {} is not {}, then {}", cell_name(start.cell), start.digit + 1, path);
  }

  const Position* position_;
  const Style* style_;
  Findings* findings_;
  /// Links with the same start are next to one another.
  std::vector<Link> links_;
  Options linked_{};
  std::array<std::uint16_t, kCells * kSide> first_link_{};
  std::vector<std::uint16_t> successors_;
  std::vector<std::size_t> first_successor_;
  /// Shortest first, and only the shortest between two links.
  std::vector<Chain> chains_;
  std::vector<bool> reached_;
};

}  // namespace

void chain(const Position& position, Findings& findings) {
  for (const Style& style : kStyles) {
    if (findings.wants(style.loop_score)) ChainFinder(position, style, findings).find();
  }
}

}  // namespace sudoku::logic
