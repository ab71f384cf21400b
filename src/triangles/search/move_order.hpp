#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "triangles/search/sum.hpp"

namespace pencil {

/// Guesses which move settles a position most cheaply, from how often moves like it have worked in this search.
class MoveOrder {
 public:
  using Kind = std::uint16_t;

  /// `need` is what the opponent must gain in the sum after the move in order to refute it.
  static Kind kind_of(const Sum& after, const Profile& main, int need) {
    const Sum relaxed = after.relaxed();
    int kind = std::clamp(need - after.slack().low, -7, 8) + 7;
    kind = 2 * kind + after.last;
    kind = 8 * kind + relaxed.switches;
    kind = 4 * kind + std::min<int>(main.ears, 3);
    kind = 4 * kind + std::min<int>(main.open_sides, 3);
    kind = 3 * kind + std::min<int>(main.holes, 2);
    return kind;
  }

  /// The logarithm of the chance that it works, over the size of what it leaves.
  float priority(Kind kind, const Sum& after, const Profile& main, int need) const {
    const Record record = records_[kind];
    const float prior = need - switch_value[after.switches] - (main.ears > 0) > 0 ? 0.7F : 0.2F;
    const float p = (record.worked + prior) / (record.tried + 1);
    return std::log(p) - 0.1F * after.triangles() - 0.15F * main.chords;
  }

  void learn(Kind kind, bool worked) {
    Record& record = records_[kind];
    record.worked += worked;
    if (++record.tried < 1024) return;
    record.worked /= 2;
    record.tried /= 2;
  }

 private:
  struct Record {
    std::uint16_t worked = 0, tried = 0;
  };
  std::vector<Record> records_ = std::vector<Record>(16 * 2 * 8 * 4 * 4 * 3);
};

}  // namespace pencil
