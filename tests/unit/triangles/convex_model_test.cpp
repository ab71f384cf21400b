#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <map>
#include <tuple>

#include "pencil/solver.hpp"

namespace pencil {
namespace {

/// A second solver for convex position, which shares only the lemmas of docs/search.md with the real one.
/// It reaches the sizes at which the margins leave their first pattern. Gains are the last player's.
class ConvexModel {
 public:
  int margin(int points) { return value({points, (1ULL << points) - 1}, 0, false); }

 private:
  /// Corners, and a bit for each undrawn side.
  using Ring = std::pair<int, std::uint64_t>;
  struct Worth {
    int constant, switches;
  };

  static int lines(Ring ring) { return ring.first - 3 + std::popcount(ring.second); }
  static std::uint64_t turned(Ring ring, int steps) {
    return (ring.second >> steps | ring.second << (ring.first - steps)) & ((1ULL << ring.first) - 1);
  }
  static Ring least_turn(Ring ring) {
    std::uint64_t least = ring.second;
    for (int steps = 1; steps < ring.first; ++steps) least = std::min(least, turned(ring, steps));
    return {ring.first, least};
  }

  /// The larger and the smaller piece that each line leaves; the most even cuts first.
  const std::vector<std::pair<Ring, Ring>>& cuts(Ring ring) {
    std::vector<std::pair<Ring, Ring>>& all = cuts_[ring];
    if (!all.empty()) return all;
    for (int corner = 0; corner < ring.first; ++corner) {
      const std::uint64_t open = turned(ring, corner);
      if (open % 2 == 1) all.emplace_back(least_turn({ring.first, open - 1}), Ring{0, 0});
      for (int step = 2; 2 * step <= ring.first; ++step) {
        all.emplace_back(least_turn({ring.first - step + 1, open >> step}),
                         least_turn({step + 1, open % (1ULL << step)}));
      }
    }
    std::sort(all.begin(), all.end());
    all.erase(std::unique(all.begin(), all.end()), all.end());
    std::stable_partition(all.begin(), all.end(), [](const auto& cut) { return lines(cut.second) == 0; });
    return all;
  }

  Worth worth(Ring ring) {
    if (lines(ring) <= 0) return {0, 0};
    if (worths_.contains(ring)) return worths_[ring];
    for (int switches = 0; switches < 8; ++switches) {
      if ((std::popcount<unsigned>(switches) + lines(ring)) % 2 == 1) continue;
      const int low = value(ring, switches, false);
      if (!reaches(ring, switches, true, low + 1)) return worths_[ring] = {low, switches};
    }
    throw std::logic_error("a convex face is not settled");
  }

  int value(Ring ring, int switches, bool pass) {
    int gain = 0;
    while (!reaches(ring, switches, pass, gain)) --gain;
    while (reaches(ring, switches, pass, gain + 1)) ++gain;
    return gain;
  }

  bool reaches(Ring ring, int switches, bool pass, int target) {
    const auto key = std::tuple(ring, switches, pass, target);
    if (const auto found = answers_.find(key); found != answers_.end()) return found->second;
    const bool last = (lines(ring) + std::popcount<unsigned>(switches) + pass) % 2 == 1;
    if (lines(ring) == 0 && switches == 0) return target <= 0;
    const bool answer = mover_succeeds(ring, switches, pass, target, last) == last;
    return answers_[key] = answer;
  }

  bool mover_succeeds(Ring ring, int switches, bool pass, int target, bool last) {
    const int sign = last ? 1 : -1;
    for (const int k : {2, 1, 0}) {
      if ((switches >> k) % 2 == 1 && reaches(ring, switches - (1 << k), pass, target - sign * k) == last) return true;
    }
    for (const auto& [larger, smaller] : cuts(ring)) {  // a move that is known to work spares a search
      if (lines(smaller) <= 0 || !worths_.contains(smaller)) continue;
      const Worth rest = worths_[smaller];
      const auto known =
          answers_.find({larger, switches ^ rest.switches, pass, target - sign * (lines(larger) == 0) - rest.constant});
      if (known != answers_.end() && known->second == last) return true;
    }
    if (pass && last && reaches(ring, switches, false, target)) return true;
    for (const auto& [larger, smaller] : cuts(ring)) {
      const int gain = (lines(larger) == 0) + (lines(smaller) == 0);
      const Worth rest = worth(smaller);
      if (reaches(larger, switches ^ rest.switches, pass, target - sign * gain - rest.constant) == last) return true;
    }
    return false;
  }

  std::map<Ring, std::vector<std::pair<Ring, Ring>>> cuts_;
  std::map<Ring, Worth> worths_;
  std::map<std::tuple<Ring, int, bool, int>, bool> answers_;
};

TEST(Solver, AgreesWithASecondSolverOnConvexSets) {
  ConvexModel model;
  Solver solver;
  const char* asked = std::getenv("PENCIL_CONVEX_POINTS");  // 30 takes a quarter of a minute
  for (const int n : {11, asked != nullptr ? std::stoi(asked) : 18})
    EXPECT_EQ(solver.solve(Position(convex(n))).margin.low, model.margin(n)) << n;
}

}  // namespace
}  // namespace pencil
