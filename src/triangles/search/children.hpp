#pragma once

#include <algorithm>
#include <bit>

#include "triangles/search/search.hpp"

/// The members of Search that list a position's children.
namespace pencil::triangles {

/// The effort of a move in a wide face, or of going through a long list of faces. Nothing in a usual game.
template <class Mask>
constexpr std::size_t wide_effort = is_wide<Mask> ? 100 : 0;
constexpr std::size_t list_effort(std::size_t faces) { return faces / 16; }

/// Raises `unlisted` to the most that a line which is left out may gain, unless a listed one is known to be better.
template <class Mask>
ShortList Search<Mask>::short_list(const Ply& here, const Sum& sum, int target, int& unlisted) {
  if (!turns_alternate(shared_.rules)) {
    return here.ears() > 0 && techniques_.use(technique::captures) ? ShortList::captures : ShortList::all;
  }
  if (!knowledge_.counts_pieces(sum)) return ShortList::all;
  int after_join = sum.by_pieces().high - 2;
  if (sum.last && sum.lone_points > 2 && knowledge_.pays_for_lone_point(sum)) after_join -= 2;  // a join takes only two
  if (after_join >= target || !techniques_.use(technique::affordable_lines)) return ShortList::all;
  unlisted = after_join;
  return sum.last ? ShortList::no_joins : ShortList::scoring;
}

/// What a move in this item leaves alone. A hand-over that the mover has in hand is not part of it.
template <class Mask>
Sum Search<Mask>::rest_of(const Ply& here, const Sum& sum, int item) const {
  Sum rest = sum;
  rest.last = !sum.last;
  if (item != Child::no_item && here.items[item].term.kind != Term::banked) {
    rest.add(here.items[item].face->profile, here.items[item].term, -1);
  }
  rest.hand_over = 0;
  if (std::exchange(rest.banked, 0) == 0) return rest;
  for (int other = 0; other < here.items.size(); ++other) {
    const auto& [face, term] = here.items[other];
    if (other != item && term.kind == Term::banked) rest.add(face->profile, term);
  }
  return rest;
}

template <class Mask>
void Search<Mask>::list_extras(Ply& here, const Sum& sum) {
  const auto add = [&](int gain, Switches taken, bool pass) {
    Child& child = here.children.add();
    child = {.sum = rest_of(here, sum, Child::no_item), .item = Child::no_item, .summarised = true};
    child.sum.switches ^= taken;
    child.sum.pass = pass;
    child.scored = gain;
    child.gain = gain - child.sum.take_constant();
    child.evident = knowledge_.evident(child.sum);
  };
  if (here.extras.hand_over != 0) add(-2 * here.extras.hand_over, 0, false);
  if (sum.pass && sum.last) add(0, 0, false);
  for (Switches left = here.extras.switches; left != 0;) {
    const int gain = std::bit_width(left) - 1;
    add(gain, 1 << gain, sum.pass);
    left ^= 1 << gain;
    // The largest is at least as good as the others.
    if (left != 0 && techniques_.use(technique::largest_switch)) break;
  }
}

template <class Mask>
void Search<Mask>::list_lines(int depth, const Sum& rest, int item, int corner, const Mask& ends, int target) {
  constexpr int quick_lines = 3;  // a summary this small is computed without waiting to see if it is needed
  Ply& here = *plies_[depth];
  int outcome = here.outcomes.size();
  here.items[item].face->outcomes_from(corner, ends, forms_, here.outcomes);
  for (; outcome < here.outcomes.size(); ++outcome) {
    Child& child = here.children.add();
    child.item = item;
    child.outcome = outcome;
    settle(depth, rest, child, quick_lines);
    if (!child.evident.decides(child.need(target))) knowledge_.prefetch(child.sum);
    effort_ += std::max<std::size_t>(1, wide_effort<Mask>);
  }
}

/// Adds a child's parts to the `rest`, computing the summaries of those with at most `effort` lines.
template <class Mask>
void Search<Mask>::settle(int depth, const Sum& rest, Child& child, int effort) {
  Ply& here = *plies_[depth];
  const Item& item = here.items[child.item];
  const Outcome& outcome = here.outcomes[child.outcome];
  const int larger = outcome.larger_part();
  child.sum = rest;
  child.summarised = true;
  for (const int index : {0, 1}) {
    const Profile& part = outcome.parts[index];
    Term& term = child.parts[index];
    term = {part.lines == 0 ? Term::settled : Term::whole};
    if (part.lines == 0) continue;
    if (!turns_alternate(shared_.rules)) {
      term = move_again_term(part);
    } else if (shared_.summarising && (index != larger || item.term.kind != Term::whole || stands_apart(part))) {
      if (const std::optional<Term> known = known_term(part)) {
        term = *known;
      } else if (part.lines <= effort) {
        item.face->build(outcome, index, here.parts[index]);
        term = Term::of(summarise(depth + 1, here.parts[index]));
      } else {
        child.summarised = false;
      }
    }
    child.sum.add(part, term);
  }
  child.scored = outcome.gain();
  child.same_mover = moves_again(shared_.rules, child.scored);
  if (child.same_mover) child.sum.hand_over = cheaper(child.sum.hand_over, here.extras.hand_over);
  const int constant = child.sum.take_constant();
  child.gain = child.scored + (child.same_mover ? constant : -constant);
  child.evident = knowledge_.evident(child.sum);
}

template <class Mask>
Term Search<Mask>::move_again_term(const Profile& face) {
  // A placed face does not know its chords before it is built.
  if (!is_free(face) || face.placed || !techniques_.use(technique::free_regions)) return {};
  return {.kind = Term::banked, .hand_over = hand_over_of(face)};
}

}  // namespace pencil::triangles
