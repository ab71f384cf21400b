#pragma once

#include <algorithm>
#include <array>

#include "triangles/search/search.hpp"

/// The members of Search that take faces apart: by summaries, and in a trial by floors. See docs/search.md.
namespace pencil::triangles {

/// Whether a face is summarised even when it is the largest.
template <class Mask>
bool Search<Mask>::stands_apart(const Profile& face) const {
  return is_common(face) || (is_free(face) && techniques_.on(technique::single_regions));
}

/// Nothing while a summary is still to be computed. A trial makes do with the floor of a large face.
template <class Mask>
[[gnu::always_inline]] inline std::optional<Term> Search<Mask>::known_term(const Profile& face) {
  constexpr int most_summarised_lines = 9;
  if (knowledge_.trial > 0 && face.lines > most_summarised_lines && !stands_apart(face)) {
    return Term::of(knowledge_.floor_of(face));
  }
  const std::optional<Summary> summary = knowledge_.find_summary(face);
  return summary ? std::optional(Term::of(*summary)) : std::nullopt;
}

template <class Mask>
Summary Search<Mask>::summary_of(const Face<Mask>& face) {
  const std::optional<Summary> summary = knowledge_.find_summary(face.profile);
  return summary ? *summary : summarise(1, face);
}

/// The ends of a summary are val(F + σ) and u(F + σ).
template <class Mask>
Summary Search<Mask>::summarise(int depth, const Face<Mask>& face) {
  // The sets of switches that make a face even, by its lines left. They are tried in this order.
  constexpr std::array<std::uint8_t, 4> for_even_face{0, s0 | s1, s0 | s2, s1 | s2};
  constexpr std::array<std::uint8_t, 4> for_odd_face{s1, s0, s2, s0 | s1 | s2};
  assert(turns_alternate(shared_.rules));
  techniques_.count(technique::summaries);
  const int trial = std::exchange(knowledge_.trial, 0);
  const int most = face.profile.triangles + switch_triangles[s0 | s1 | s2];
  Summary best{0, static_cast<std::int16_t>(3 * most)};
  for (const std::uint8_t switches : face.profile.lines % 2 == 0 ? for_even_face : for_odd_face) {
    const int low = -value_alone(depth, face, {.switches = switches}, {-most, most}, 0);
    // Only a narrower summary than the best so far is of interest.
    const int wide = low + best.high - best.low;
    const int high = value_alone(depth, face, {.switches = switches, .last = true, .pass = true}, {low, wide}, low);
    if (high < wide) best = {static_cast<std::int16_t>(low), static_cast<std::int16_t>(high), switches};
    if (best.low == best.high) break;
  }
  knowledge_.remember_summary(face.profile, best);
  knowledge_.trial = trial;
  return best;
}

/// The value of the face beside the switches and pass of `sum`, clamped to the range, by MTD(f).
template <class Mask>
int Search<Mask>::value_alone(int depth, const Face<Mask>& face, Sum sum, Range range, int guess) {
  sum.add(face.profile, {});
  while (range.low < range.high) {
    const int target = std::clamp(guess, range.low + 1, range.high);
    ply(depth).items.assign(1, {&face, {}});
    const int bound = search(depth, sum, target);
    range.tighten(target, bound);
  }
  return range.low;
}

/// Makes them the items of the next ply.
template <class Mask>
void Search<Mask>::keep_whole_faces(int depth) {
  std::vector<Item>& items = ply(depth + 1).items;
  items.clear();
  for (const Item& item : ply(depth).items) {
    if (item.term.kind == Term::whole) items.push_back(item);
  }
}

/// Nothing if the ends of the loose faces' summaries leave the test open.
template <class Mask>
std::optional<int> Search<Mask>::search_relaxed(int depth, const Sum& sum, int target) {
  keep_whole_faces(depth);
  const Range slack = sum.slack();
  const int bound = search(depth + 1, sum.relaxed(), target - slack.low);
  if (bound + slack.low >= target) return bound + slack.low;
  const int other = search(depth + 1, sum.relaxed(), target - slack.high);
  if (other + slack.high < target) return other + slack.high;
  return {};
}

/// In a trial, L answers in the face where N played. So she gains at least the floors of the loose faces, plus the
/// value of the rest. Whichever looks cheaper comes next: to raise a floor by one rung, or to search the rest.
template <class Mask>
int Search<Mask>::search_by_floors(int depth, Sum sum, int target) {
  const int sign = sum.last ? 1 : -1, goal = sum.last ? target : 1 - target;  // of L's gain
  // By how much the bound by pieces falls short is a good guide to the cost.
  const auto shortfall = [&](const Sum& part, int gain) {
    const Range range = knowledge_.evident(part);
    return gain - (part.last ? range.low : -range.high);
  };
  const auto next_rung_of = [](const Item& item) {
    Sum alone{.switches = static_cast<std::uint8_t>(item.term.summary.switches ^ next_rung)};
    alone.add(item.face->profile, {});
    return alone;
  };
  const auto cost_of = [&](const Item& item) {
    const Summary& floor = item.term.summary;
    if (item.term.kind != Term::loose || floor.low >= floor.high) return INT_MAX;
    return shortfall(next_rung_of(item), floor.low + 1);
  };

  std::vector<Item>& items = ply(depth).items;
  for (bool searched = false;;) {
    count_heavy_work(items.size());
    const auto cheapest = std::ranges::min_element(items, {}, cost_of);
    const int cost = cheapest == items.end() ? INT_MAX : cost_of(*cheapest), rest_goal = goal - sum.loose_low;
    const int rest_cost = shortfall(sum.relaxed(), rest_goal);
    if (!searched && (rest_cost <= 0 || rest_cost <= cost)) {
      keep_whole_faces(depth);
      const int gain = sign * search(depth + 1, sum.relaxed(), sum.last ? rest_goal : 1 - rest_goal);
      if (gain >= rest_goal) return sign * (gain + sum.loose_low);
      searched = true;
    }
    if (cost == INT_MAX) return sign * (goal - 1);

    Item& item = *cheapest;
    Summary floor = item.term.summary;
    ply(depth + 1).items.assign(1, {item.face, {}});
    if (search(depth + 1, next_rung_of(item), -floor.low) < -floor.low) {
      floor = {static_cast<std::int16_t>(floor.low + 1), floor.high,
               static_cast<std::uint8_t>(floor.switches ^ next_rung)};
      searched = false;
    } else {
      floor.high = floor.low;
    }
    sum.add(item.face->profile, item.term, -1);
    item.term.summary = floor;
    sum.add(item.face->profile, item.term);
  }
}

template <class Mask>
std::optional<std::vector<Term>> Search<Mask>::floors(Faces faces, int target, Extras extras, int trial) {
  Sum sum = enter(faces, extras, trial);
  const int rest = target - sum.take_constant();
  if ((search_by_floors(0, sum, rest) >= rest) != sum.last) return {};
  std::vector<Term> terms;
  terms.reserve(faces.size());
  for (const Item& item : ply(0).items) terms.push_back(item.term);
  return terms;
}

}  // namespace pencil::triangles
