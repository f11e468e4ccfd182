// Chains of strong links (if not this, then that) joined by weak ones (if this, then not that).
// One of a chain's two ends is true, so whatever contradicts both is false.
#include "logic/phrases.hpp"
#include "logic/techniques.hpp"
#include "logic/techniques/needs.hpp"

namespace sudoku::logic {
namespace {

/// Which links a chain may use. Sudoku Explainer rates chains with few kinds of link lower.
struct Style {
  bool is_strong_in_units;
  bool is_strong_in_cells;
  Score loop_score;
  /// 0 if only loops count.
  Score chain_score;
  std::string_view name;

  bool is_weak_in_cells() const { return is_strong_in_units && is_strong_in_cells; }
};
constexpr std::array<Style, 3> kStyles{{{true, false, 65, 66, "X-chain"},
                                        {false, true, 65, 0, "XY-loop"},
                                        {true, true, 70, 70, "alternating chain"}}};

/// A tenth more beyond 6, 8, 10, 14, 18, 26, 34, 50 ... statements, as in Sudoku Explainer.
Score length_surcharge(std::size_t statements) {
  Score tenths = 0;
  for (std::size_t most = 4; statements > most + 2; ++tenths) {
    most = tenths % 2 == 0 ? most * 3 / 2 : most * 4 / 3;
  }
  return tenths;
}

bool are_rivals(Option a, Option b, bool in_cells) {
  return a.cell == b.cell ? in_cells && a.digit != b.digit
                          : a.digit == b.digit && kSeenBy[a.cell].has(b.cell);
}

/// What follows from one of two options being true.
Effect effect_of_either(Option a, Option b) {
  if (a == b) return Effect::placing(a.cell, a.digit);
  if (a.digit == b.digit) return Effect::removing(kSeenBy[a.cell] & kSeenBy[b.cell], bit(a.digit));
  if (a.cell == b.cell) {
    return Effect::removing(Cells::of(a.cell), without(kAllDigits, bit(a.digit) | bit(b.digit)));
  }
  if (!kSeenBy[a.cell].has(b.cell)) return {};
  Effect effect = Effect::removing(Cells::of(a.cell), bit(b.digit));
  effect.removed[a.digit] = Cells::of(b.cell);
  return effect;
}

/// For each option, the lanes in which a rival of it is true.
void rule_out(std::span<const Needs::Need> needs, const LaneTable& is_true, LaneTable& is_false) {
  is_false.assign(is_true.size(), {});
  for (const Needs::Need need : needs) {
    Lanes once;
    Lanes twice;
    for (const std::size_t option : need) {
      twice |= once & is_true[option];
      once |= is_true[option];
    }
    for (const std::size_t option : need) is_false[option] |= twice | (once & ~is_true[option]);
  }
}

/// Searches breadth first, with a start in each lane, until longer chains would rate too high.
class ChainFinder {
 public:
  ChainFinder(const Needs& needs, std::span<const std::size_t> starts, Findings& findings)
      : needs_(&needs), starts_(starts), findings_(&findings), at_start_(needs.options().size()) {
    for (std::size_t lane = 0; lane < starts.size(); ++lane) at_start_[starts[lane]].set(lane);
    rule_out(needs.all(), at_start_, is_false_);
    rule_out(needs.all(), is_false_, shares_rival_);
  }

  void find(const Style& style) {
    use_links_of(style);
    is_false_ = at_start_;
    ends_.clear();
    LaneTable reached(at_start_.size());
    while (findings_->wants(style.loop_score + length_surcharge(2 * ends_.size() + 2))) {
      if (!ends_.empty()) {
        rule_out(style.is_weak_in_cells() ? needs_->all() : needs_->of_units(), ends_.back(),
                 is_false_);
      }
      LaneTable& ends = ends_.emplace_back(at_start_.size());
      Lanes any;
      for (const auto& [from, to] : links_) {
        const Lanes fresh = is_false_[from] & ~reached[to];
        reached[to] |= fresh;
        ends[to] |= fresh;
        any |= fresh;
        if ((fresh & shares_rival_[to]).any()) judge_all(fresh & shares_rival_[to], to);
      }
      if (any.none()) return;
    }
  }

 private:
  void use_links_of(const Style& style) {
    style_ = &style;
    links_.clear();
    const auto in_one_kind = style.is_strong_in_cells ? needs_->of_cells() : needs_->of_units();
    for (const Needs::Need need : style.is_weak_in_cells() ? needs_->all() : in_one_kind) {
      if (need.size() != 2) continue;
      links_.emplace_back(need[0], need[1]);
      links_.emplace_back(need[1], need[0]);
    }
  }

  void judge_all(Lanes lanes, std::size_t end) {
    // Each chain is also found from its other end.
    for (std::size_t lane = 0; lane < starts_.size() && starts_[lane] <= end; ++lane) {
      if (lanes[lane]) judge(lane, end);
    }
  }

  void judge(std::size_t lane, std::size_t end) {
    const Option first = needs_->options()[starts_[lane]];
    const Option last = needs_->options()[end];
    const bool is_loop = are_rivals(first, last, style_->is_weak_in_cells());
    if (!is_loop && style_->chain_score == 0) return;
    // An open chain has two more statements: the false option holds, and it does not.
    const std::size_t statements = 2 * ends_.size() + (is_loop || first == last ? 0 : 2);
    const Score score =
        (is_loop ? style_->loop_score : style_->chain_score) + length_surcharge(statements);
    if (!findings_->wants(score)) return;
    findings_->add({score, style_->name}, effect_of_either(first, last), [&] {
      return Reason{say("If {} is not {}, then {}", cell_name(first.cell), first.digit + 1,
                        path_to(end, lane, ends_.size() - 1)),
                    options_in(kEverywhere)};
    });
  }

  /// The options that become true on the way to `end`, which link number `link` reaches.
  std::string path_to(std::size_t end, std::size_t lane, std::size_t link) const {
    const std::span<const Option> options = needs_->options();
    std::string name = say("{} is {}", cell_name(options[end].cell), options[end].digit + 1);
    for (const auto& [from, to] : links_) {
      for (std::size_t before = 0; link > 0 && to == end && before < options.size(); ++before) {
        if (ends_[link - 1][before][lane] &&
            are_rivals(options[before], options[from], style_->is_weak_in_cells())) {
          return path_to(before, lane, link - 1) + ", then " + name;
        }
      }
    }
    return name;
  }

  const Needs* needs_;
  /// The option that each lane assumes to be false, in rising order.
  std::span<const std::size_t> starts_;
  Findings* findings_;
  const Style* style_ = nullptr;
  std::vector<std::pair<std::uint16_t, std::uint16_t>> links_;

  LaneTable at_start_;
  /// Where a chain that ended at an option would rule something out.
  LaneTable shares_rival_;
  LaneTable is_false_;
  /// For each number of links, the options that become true with just that many.
  std::vector<LaneTable> ends_;
};

}  // namespace

void chain(const Position& position, Findings& findings) {
  const Needs needs(position);
  std::vector<char> is_linked(needs.options().size());
  for (const Needs::Need need : needs.all()) {
    if (need.size() == 2) is_linked[need[0]] = is_linked[need[1]] = 1;
  }
  std::vector<std::size_t> starts;
  for (std::size_t option = 0; option < is_linked.size(); ++option) {
    if (is_linked[option] != 0) starts.push_back(option);
  }
  for (std::size_t first = 0; first < starts.size(); first += Lanes().size()) {
    ChainFinder finder(
        needs, std::span(starts).subspan(first, std::min(Lanes().size(), starts.size() - first)),
        findings);
    for (const Style& style : kStyles) finder.find(style);
  }
}

}  // namespace sudoku::logic
