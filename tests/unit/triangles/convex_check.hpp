#pragma once

#include <algorithm>
#include <array>
#include <climits>
#include <functional>
#include <set>
#include <vector>

#include "triangles/theorems/words.hpp"

namespace pencil::triangles {

/// The finite check of docs/convex.md, for any rating of words with at most three runs.
/// It lists the joins with its own code, and scripts/convex_table.cpp makes N's table with it.
class FiniteCheck {
 public:
  explicit FiniteCheck(const std::function<int(Runs)>& rating) : ratings_(side * side * side) {
    for (int a = 0; a < side; ++a) {
      for (int b = 0; b <= a; ++b) {
        for (int e = 0; e <= b; ++e) {
          Runs runs{e, b, a};
          const int value = rating(runs);
          do {
            ratings_[(runs[0] * side + runs[1]) * side + runs[2]] = value;
          } while (std::next_permutation(runs.begin(), runs.end()));
        }
      }
    }
  }

  /// The words, reduced, for which (A) or (B) fails.
  std::set<Runs> failures() {
    for (int p = 0; p <= longest; ++p) {
      for (int r = 0; r <= longest; ++r) {
        for (int s = 0; s <= longest; ++s) {
          if (p >= r && r >= s && p > 0) check_a(p, r, s);
          check_joins_of_a_mark(p, r, s);
          for (int z = 0; z <= longest; ++z) check_joins_of_points(p, r, s, z);
        }
      }
    }
    return failures_;
  }

 private:
  static constexpr int longest = rating_period + 2, side = 3 * longest + 3;
  using Cycle = std::array<int, 4>;

  int c(int a, int b = 0, int e = 0) const { return ratings_[(a * side + b) * side + e]; }
  void fail(int a, int b, int e) { failures_.insert(reduced({a, b, e})); }

  void check_a(int a, int b, int e) {
    const int hot = (c(a, b, e) + a + b + e) % 2;
    const int most = c(a, b, e) - hot;
    if (best_join({a, b, e, 0}, most) > most) fail(a, b, e);
  }

  void check_joins_of_a_mark(int p, int r, int s) {
    if (c(p) + c(r, s) > c(p, r, s) + 1) fail(p, r, s);
    for (int q = 0; q <= longest; ++q) {
      if (c(p) + c(q, r, s) > c(p + 1 + q, r, s) + 1) fail(p + 1 + q, r, s);
      if (c(p, q) + c(r, s) > c(p, q + 1 + r, s) + 1) fail(p, q + 1 + r, s);
    }
  }

  void check_joins_of_points(int p, int r, int s, int z) {
    int room = INT_MAX;  // the most that c⁺(p, r, s, z) may be
    for (int q = 0; q <= longest; ++q) {
      if (c(q, r) + c(s, z, p) > c(p + 1 + q, r + 1 + s, z) + 1) fail(p + 1 + q, r + 1 + s, z);
      room = std::min(room, c(p + q + r + 2, s, z) + 1 - c(q));
    }
    const int rating = p == 0 ? c(r, s, z) : rating_or_answer({p, r, s, z}, room);
    for (int q = 0; rating > room && q <= longest; ++q) {
      if (c(q) + rating > c(p + q + r + 2, s, z) + 1) fail(p + q + r + 2, s, z);
    }
  }

  /// c⁺, or some bound on it that is low enough.
  int rating_or_answer(Cycle runs, int low_enough) {
    if (const int rating = rating_of(runs.data(), 4); rating != unrated) return rating;
    int& known = answers_[slot_of(runs)];
    if (known > low_enough) known = best_join(runs, low_enough - 1) + 1;
    return known;
  }

  /// The same for all turnings and mirrorings.
  static int slot_of(const Cycle& runs) {
    int least = INT_MAX;
    for (int start = 0; start < 4; ++start) {
      for (const int step : {1, 3}) {
        int slot = 0;
        for (int count = 0; count < 4; ++count) slot = slot * longest + runs[(start + count * step) % 4] - 1;
        least = std::min(least, slot);
      }
    }
    return least;
  }

  /// Of up to five runs, of which some may be empty.
  int rating_of(const int* runs, int count) const {
    int kept[5]{}, found = 0;
    for (int index = 0; index < count; ++index) {
      if (runs[index] > 0) kept[found++] = runs[index];
    }
    return found > most_rated_runs ? unrated : c(kept[0], kept[1], kept[2]);
  }

  /// best(v), or the first sum that is low enough. Letter 0 of a run is the mark before it.
  int best_join(const Cycle& v, int low_enough) const {
    const int runs = v[3] > 0 ? 4 : v[2] > 0 ? 3 : v[1] > 0 ? 2 : 1;
    int least = unrated;
    for (int apart = runs - 1; apart >= 0; --apart) {
      for (int i = 0, j = apart; j < runs; ++i, ++j) {
        for (int a = 0; a <= v[i]; ++a) {
          for (int b = i == j ? a + 1 : 0; b <= v[j]; ++b) {
            int x[5]{i == j ? b - a - 1 : v[i] - a, i == j ? 0 : std::max(b - 1, 0)}, in_x = 2;
            int y[5]{v[j] - b, std::max(a - 1, 0)}, in_y = 2;
            for (int k = 0; k < runs; ++k) {
              if (k > i && k < j) x[in_x++] = v[k];
              if (k < i || k > j) y[in_y++] = v[k];
            }
            least = std::min(least, rating_of(x, in_x) + rating_of(y, in_y));
            if (least <= low_enough) return least;
          }
        }
      }
    }
    return least;
  }

  static constexpr int unrated = 1000;
  std::vector<int> ratings_;
  std::vector<int> answers_ = std::vector<int>(longest * longest * longest * longest, unrated);
  std::set<Runs> failures_;
};

}  // namespace pencil::triangles
