#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "animals/board/bitboard.hpp"
#include "animals/meter.hpp"

/// What can be seen in one position of a finite board without playing on.
namespace pencil::animals {

template <class Set>
using CellWeights = std::array<float, Set::capacity>;

/// Greedily gives each cell at most `partners` partners so that every edge holds a pair. Failure proves nothing.
template <class Set>
bool find_pairing(std::span<const Edge<Set>> edges, const Set& free, int partners,
                  std::vector<std::pair<int, int>>* pairs = nullptr) {
  if (edges.size() > 64) return false;
  std::array<std::uint64_t, Set::capacity> edges_at;
  std::array<std::uint8_t, Set::capacity> room;
  free.each([&](int cell) { edges_at[cell] = 0, room[cell] = partners; });
  std::array<std::uint8_t, 64> usable_cells;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    usable_cells[i] = edges[i].missing;
    (edges[i].cells & free).each([&](int cell) { edges_at[cell] |= std::uint64_t{1} << i; });
  }
  Set usable = free;
  Bitboard<1> bare{{edges.size() == 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << edges.size()) - 1}};
  while (!bare.empty()) {
    int tightest = std::countr_zero(bare.words[0]);
    bare.each([&](int i) { tightest = usable_cells[i] < usable_cells[tightest] ? i : tightest; });
    if (usable_cells[tightest] < 2) return false;
    // The pair that covers the most edges, and takes cells from the fewest others.
    std::pair<int, int> best;
    int best_gain = -1024;
    Set rest = edges[tightest].cells & usable;
    (edges[tightest].cells & usable).each([&](int first) {
      (rest = rest - Set::of(first)).each([&](int second) {
        const std::uint64_t a = edges_at[first] & bare.words[0], b = edges_at[second] & bare.words[0];
        const int gain = 3 * std::popcount(a & b) - std::popcount(a ^ b);
        if (gain > best_gain) best_gain = gain, best = {first, second};
      });
    });
    bare.words[0] &= ~(edges_at[best.first] & edges_at[best.second]);
    for (const int cell : {best.first, best.second}) {
      if (--room[cell] > 0) continue;
      usable = usable - Set::of(cell);
      (bare & Bitboard<1>{{edges_at[cell]}}).each([&](int i) { --usable_cells[i]; });
    }
    if (pairs) pairs->push_back(best);
  }
  return true;
}

template <class Set>
int heaviest(const Set& cells, const CellWeights<Set>& weights) {
  int best = -1;
  cells.each([&](int cell) { best = best < 0 || weights[cell] > weights[best] ? cell : best; });
  return best;
}

/// Adds at most `marks` cells to `reply`, none of them `barred`, so that it hits every zone. Heavy cells come first.
template <class Set>
bool hit_all(std::span<const Set> zones, int marks, const CellWeights<Set>& weights, Meter& meter, Set& reply,
             Set barred = {}) {
  const Set* first = nullptr;
  Set common;
  for (const Set& zone : zones) {
    if (zone.meets(reply)) continue;
    common = first ? common & zone : zone;
    if (!first || (marks > 1 && zone.size() < first->size())) first = &zone;
  }
  if (!first) return true;
  if (marks > 2) meter.tick(zones.size());
  for (Set choices = (marks == 1 ? common : *first) - barred; !choices.empty(); choices = choices - barred) {
    const Set cell = Set::of(heaviest(choices, weights));
    reply |= cell;
    if (marks == 1 || hit_all(zones, marks - 1, weights, meter, reply, barred)) return true;
    reply = reply - cell;
    barred |= cell;
  }
  return false;
}

}  // namespace pencil::animals
