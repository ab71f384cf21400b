#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <optional>
#include <utility>
#include <vector>

#include "triangles/rules/rules.hpp"
#include "triangles/search/shared.hpp"

namespace pencil::triangles {

/// What one thread knows of positions and faces without a search: from the theorems, and from the shared table.
class Knowledge {
 public:
  /// Summaries are asked for so often that the thread keeps a cache of them.
  Knowledge(Shared& shared, Techniques& techniques, std::size_t cache_bytes)
      : shared_(shared),
        techniques_(techniques),
        cache_(std::bit_floor(std::max<std::size_t>(cache_bytes / sizeof(Cached), 64))),
        leeway_(techniques.on(technique::triangle_bound) ? 0 : 1000) {}

  /// Which trial of the winner search is running, or 0. In a trial, only bounds in L's favour are proved.
  int trial = 0;

  [[gnu::always_inline]] void prefetch(const Sum& sum) const { shared_.table.prefetch(key_of(sum)); }

  /// What the theorems say of the sum's value.
  Range evident(const Sum& sum) {
    return through_summaries(sum, [&](const Sum& part) { return by_theorems(part); });
  }
  /// What they and the table say.
  Range bounds(const Sum& sum) {
    return through_summaries(sum, [&](const Sum& part) { return recall(part); });
  }

  /// Nobody gains or loses more than this.
  int reach(const Sum& sum) const { return sum.triangles() + leeway_; }

  /// Whether by_pieces() holds for the sum.
  bool counts_pieces(const Sum& sum) const {
    if (!turns_alternate(shared_.rules) || !techniques_.on(technique::pieces)) return false;
    return techniques_.on(technique::zero_switch) || ((sum.switches & s0) == 0 && !sum.pass);
  }
  /// Whether L's upper bound is 2 lower than by_pieces() says.
  bool pays_for_lone_point(const Sum& sum) const {
    return sum.lone_points > 0 && !sum.one_blank() && techniques_.on(technique::lone_points);
  }

  /// Records the answer to a null-window test, which took so many positions.
  void remember(const Sum& sum, int target, int bound, std::uint64_t nodes) {
    constexpr int most = TranspositionTable::largest_value;
    if (sum.triangles() > most || !techniques_.on(technique::table)) return;
    Range range{-most, most};
    range.tighten(target, bound);
    const bool favours_last = (bound >= target) == sum.last;
    const auto work = static_cast<unsigned>(std::bit_width(nodes));
    slots_taken_ += shared_.table.store(
        key_of(sum), {range.low, range.high, extras_of(sum), work, static_cast<unsigned>(favours_last ? 0 : trial)});
  }

  /// Nothing if there is none yet.
  [[gnu::always_inline]] std::optional<Summary> find_summary(const Profile& face) {
    if (face.lines == 1) return Summary{0, 0, static_cast<std::uint8_t>(1 << face.triangles)};
    if (is_free(face) && techniques_.use(technique::single_regions)) {
      const auto worth = static_cast<std::int16_t>(face.open_sides == 0);
      return Summary{worth, worth, face.lines % 2 == 1 ? s1 : std::uint8_t{0}};
    }
    Cached& cached = slot(face);
    if (cached.key != face.key) {
      shared_.table.visit(face.key + summary_tag, [&](const TranspositionTable::Entry& entry) {
        cached = {face.key,
                  {static_cast<std::int16_t>(entry.low), static_cast<std::int16_t>(entry.high),
                   static_cast<std::uint8_t>(entry.switches)}};
      });
    }
    return cached.key == face.key ? std::optional(cached.summary) : std::nullopt;
  }

  void remember_summary(const Profile& face, Summary summary) {
    constexpr unsigned work = 20;  // as if it had cost a million positions, so that it stays
    assert((face.lines + std::popcount(summary.switches)) % 2 == 0);
    slot(face) = {face.key, summary};
    slots_taken_ += shared_.table.store(face.key + summary_tag, {summary.low, summary.high, summary.switches, work});
  }

  /// For a trial: the highest rung that the face is known to reach, and as `high` the most that may yet be shown.
  Summary floor_of(const Profile& face) {
    const auto on_rung = [&](std::uint8_t switches) {
      Sum sum{.switches = switches};
      sum.add(face, {});
      const Range range = recall(sum);  // N is to move
      return Summary{static_cast<std::int16_t>(-range.high), static_cast<std::int16_t>(-range.low), switches};
    };
    Summary floor = on_rung(face.lines % 2 == 1 ? s1 : 0), next = on_rung(floor.switches ^ next_rung);
    if (next.low > floor.low) std::swap(floor, next);
    floor.high = next.high < floor.low ? floor.low : std::max<int>(floor.high, next.high + 1);
    return floor;
  }

  /// Tells the table how many slots this thread has taken. True if the table should now grow.
  bool report() { return shared_.table.note_added(std::exchange(slots_taken_, 0)); }

 private:
  static constexpr Key summary_tag = scramble(3);

  struct Cached {
    Key key = 0;
    Summary summary;
  };

  Cached& slot(const Profile& face) { return cache_[face.key & (cache_.size() - 1)]; }
  Key key_of(const Sum& sum) const { return sum.faces_key() + shared_.rules_key; }
  /// No rules have both switches and a hand-over, so they share the table's field.
  static unsigned extras_of(const Sum& sum) { return sum.switches | sum.hand_over; }

  /// Where a trial's failure is at odds with a proved bound, the proved one holds.
  Range reconciled(const Sum& sum, Range range) const {
    assert(range.low <= range.high || trial > 0);
    if (range.low <= range.high) return range;
    return sum.last ? Range{range.low, range.low} : Range{range.high, range.high};
  }

  template <class Bound>
  Range through_summaries(const Sum& sum, const Bound& bound) {
    const Range range = bound(sum);
    if (sum.loose.triangles == 0 || !techniques_.on(technique::loose_bounds)) return range;
    const Range relaxed = bound(sum.relaxed()), slack = sum.slack();
    return reconciled(sum, range.within({relaxed.low + slack.low, relaxed.high + slack.high}));
  }

  [[gnu::always_inline]] Range by_theorems(const Sum& sum) {
    if (sum.only_switches()) return {switch_value[sum.switches], switch_value[sum.switches]};
    const Range widest{-reach(sum), reach(sum)};
    if (sum.hand_over != 0 && techniques_.use(technique::control)) return widest.within(sum.at_least(-sum.hand_over));
    if (!counts_pieces(sum)) return widest;
    techniques_.count(technique::pieces);
    techniques_.count(technique::zero_switch, sum.one_blank());
    Range range = sum.by_pieces();
    if (pays_for_lone_point(sum)) {
      techniques_.count(technique::lone_points);
      range = sum.last ? Range{range.low, range.high - 2} : Range{range.low + 2, range.high};
    }
    return widest.within(range);
  }

  Range recall(const Sum& sum) {
    Range range = by_theorems(sum);
    if (sum.only_switches()) return range;
    shared_.table.visit(key_of(sum), [&](const TranspositionTable::Entry& entry) {
      if (entry.trial != 0 && (trial == 0 || entry.trial < trial)) return;
      const Range stored{entry.low, entry.high};
      if (entry.switches == extras_of(sum)) {
        techniques_.count(technique::table);
        range = range.within(stored);
      } else if (techniques_.use(technique::switch_bounds)) {
        range = range.within(turns_alternate(shared_.rules) ? across_switches(stored, entry.switches ^ sum.switches)
                                                            : across_hand_overs(stored, entry.switches, sum.hand_over));
      }
    });
    return reconciled(sum, range);
  }

  Shared& shared_;
  Techniques& techniques_;
  std::vector<Cached> cache_;
  int leeway_;  ///< Puts the triangle bound out of reach when it is switched off.
  std::size_t slots_taken_ = 0;
};

}  // namespace pencil::triangles
