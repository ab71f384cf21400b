#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "triangles/search/sum.hpp"

namespace pencil {

/// Guesses which move settles a position most cheaply, from how often moves like it have worked in this search.
/// It only orders moves, so no value depends on it. The weights were tuned on sets of 8 to 11 points.
class MoveOrder {
 public:
  struct Guess {
    float priority;
    int kind;
  };

  /// `main` is the largest face after the move, and `need` what the opponent must then gain to refute it.
  Guess guess(const Sum& after, const Profile& main, int need) const {
    const int switches = after.switches ^ after.loose_switches;
    int kind = std::clamp(need - after.slack().low, -7, 8) + 7;
    kind = 2 * kind + after.last;
    kind = 8 * kind + switches;
    kind = 4 * kind + std::min<int>(main.ears, 3);
    kind = 4 * kind + std::min<int>(main.open_sides, 3);
    kind = 3 * kind + std::min<int>(main.holes, 2);

    const float prior = need > switch_value[switches] + (main.ears > 0) ? 0.75F : 0.3F;
    const float chance = (records_[kind].worked + 4 * prior) / (records_[kind].tried + 4.0F);
    // The cost of a search grows like a high power of the chords, and falls with each triangle to spare.
    const float cost =
        11 * std::log(1.0F + main.chords) + 0.8F * after.triangles() - 0.5F * main.open_sides - 0.4F * need;
    return {std::log(chance) - cost, kind};
  }

  /// For a move that scores and keeps the turn, which is nearly always right.
  static Guess capture(int gain, const Profile& main) { return {1e4F * gain - 1e-2F * main.chords, kinds}; }

  void learn(int kind, bool worked) {
    Record& record = records_[kind];
    record.worked += worked;
    if (++record.tried < 1024) return;
    record.worked /= 2;
    record.tried /= 2;
  }

 private:
  static constexpr int kinds = 16 * 2 * 8 * 4 * 4 * 3;

  struct Record {
    std::uint16_t worked = 0, tried = 0;
  };
  std::vector<Record> records_ = std::vector<Record>(kinds + 1);
};

}  // namespace pencil
