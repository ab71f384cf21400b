#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <vector>

#include "triangles/search/order_weights.hpp"
#include "triangles/search/sum.hpp"
#include "triangles/search/techniques.hpp"

namespace pencil::triangles {

/// Guesses which move settles a position most cheaply. It only orders moves, so no value depends on it.
class MoveOrder {
 public:
  /// Who is choosing. Each has weights of its own.
  enum Role { last, other, last_in_trial, other_in_trial, move_again };
  using Traits = std::array<float, OrderWeights::traits>;

  /// A move, by the position that it leaves.
  struct Prospect {
    const Sum& sum;
    const Profile& main;  ///< The largest face.
    int loops;            ///< Its chords that join no two pieces.
    int need;             ///< The target of the position's own search.
    Range evident, known;
    int scored;
    bool summarised;
    int line;  ///< Its slot in the history.
  };

  static constexpr int no_line = 2048;
  static int slot_of(Line line, bool last) { return (2 * (33 * line.a + line.b) + last) % no_line; }

  Traits traits_of(const Prospect& move) const {
    const Sum& sum = move.sum;
    const Profile& main = move.main;
    const int switches = sum.switches ^ sum.loose_switches ^ sum.hand_over;
    const int below = move.need - move.evident.low, above = move.evident.high - move.need;
    const auto number = [](int value) { return static_cast<float>(value); };
    return {number(below),
            number(above),
            rough_log(number(1 + std::max(below, 0))),
            rough_log(number(1 + std::max(above, 0))),
            rough_log(number(1 + move.known.low - move.evident.low)),
            rough_log(number(1 + move.evident.high - move.known.high)),
            number(switches & 1),
            number(switches >> 1 & 1),
            number(switches >> 2),
            number(sum.pass),
            rough_log(number(1 + main.chords)),
            rough_log(number(1 + std::max(move.loops, 0))),
            number(main.lines),
            number(main.holes),
            number(main.dots),
            number(main.open_sides),
            number(std::min<int>(main.open_sides, 2)),
            number(main.ears),
            number((main.ears + (switches >> 1)) % 2),
            number(main.ears == 0),
            number(sum.whole.triangles + sum.loose.triangles - main.triangles),
            number(!move.summarised),
            number(move.scored),
            rough_log(lines_[move.line].share())};
  }

  /// The logarithm of the move's chance of working over its likely cost, with a lean that was tuned by hand.
  /// The fit sees what one move costs, but not what it saves later by leading to positions that recur.
  static float priority(Role role, const Traits& traits) {
    const auto [odds, cost] = order_weights[role].guess(traits);
    const float near_even = std::max(0.0F, 1 - std::abs(odds) / 3);
    const float chance = std::min(odds, 0.0F) - 0.69F * near_even * near_even;  // about log(1 / (1 + exp(−odds)))
    const float lean = 0.3F * traits[history] - (role == other_in_trial ? 3 : 5.5F) * traits[chords];
    if (role == other)
      return 1.3F * chance - cost + lean + 0.7F * traits[no_ears] + 0.5F * traits[scored] - 0.4F * traits[ears];
    return (role == move_again ? 1.3F : 2) * chance - cost + lean;
  }

  /// The history heuristic: keeping to the same lines leads to the same positions, which the table then knows.
  /// This line was on offer where some move worked.
  void compare(int line, bool chosen) { lines_[line].count(chosen); }

 private:
  enum Trait { chords = 10, ears = 17, no_ears = 19, scored = 22, history = 23 };

  struct Record {
    std::uint16_t hits = 0, tries = 0;

    float share() const { return (hits + 1.0F) / (tries + 2.0F); }
    void count(bool hit) {
      hits += hit;
      if (++tries < 1024) return;
      hits /= 2;  // so that it keeps up with the search
      tries /= 2;
    }
  };

  /// Within 0.06 of the natural logarithm: the bits of a float are its exponent, then its fraction.
  static float rough_log(float value) {
    return (std::bit_cast<std::int32_t>(value) - (127 << 23)) * (0.693F / (1 << 23));
  }

  std::vector<Record> lines_ = std::vector<Record>(no_line + 1);
};

/// Watches a search on one thread, to fit the order's weights: see scripts/move_order/.
class OrderSampler {
 public:
  virtual ~OrderSampler() = default;
  /// Which of the ranked moves to try first.
  virtual std::size_t pick(std::size_t moves) = 0;
  /// How that move did.
  virtual void record(MoveOrder::Role role, const MoveOrder::Traits& traits, bool worked, std::uint64_t nodes) = 0;
};

}  // namespace pencil::triangles
