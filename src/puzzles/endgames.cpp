#include "puzzles/endgames.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

#include "triangles/rules/rules.hpp"

namespace pencil::puzzles {
namespace {

constexpr int unsolved = INT8_MIN;

}  // namespace

Endgames::Endgames(const LineGame& game, Rules rules)
    : game_(game), again_(!triangles::turns_alternate(rules)), values_(LineGame::only(game.size()), unsolved) {
  assert(game.size() <= most_lines);
  solve(0, LineGame::only(game.size()) - 1);
}

int Endgames::solve(Set drawn, Set legal) {
  int best = legal == 0 ? 0 : unsolved, second = unsolved, answer = 0, top_gain = 0;
  for (Set rest = legal; rest != 0; rest &= rest - 1) {
    const int line = std::countr_zero(rest), gain = game_.gain(line, drawn);
    const Set next = drawn | LineGame::only(line);
    const int later = values_[next] != unsolved ? values_[next] : solve(next, legal & ~game_.ruled_out_by(line));
    const int worth = gain + sign_after(gain) * later;
    top_gain = std::max(top_gain, gain);
    second = std::max(second, std::min(best, worth));
    if (worth > best) answer = line;
    best = std::max(best, worth);
  }
  if (best > second && top_gain > 0) {
    found_.push_back({drawn, answer, std::popcount(legal), game_.gain(answer, drawn) == top_gain, {1 - best, -second}});
  }
  values_[drawn] = static_cast<std::int8_t>(best);
  return best;
}

int Endgames::look_ahead(const Endgame& endgame) {
  const Outlook best = outlook_after(endgame.answer, endgame.drawn);
  int depth = 1;
  for (int line = 0; line < game_.size(); ++line) {
    if (line == endgame.answer || !game_.legal(line, endgame.drawn)) continue;
    const Outlook other = outlook_after(line, endgame.drawn);
    for (int misled = depth; misled <= deepest; ++misled) {
      if (other[misled] >= best[misled]) depth = misled + 1;
    }
  }
  assert(depth <= deepest);
  return depth;
}

Endgames::Outlook Endgames::outlook_after(int line, Set drawn) {
  const int gain = game_.gain(line, drawn);
  const Outlook later = outlook(drawn | LineGame::only(line));
  Outlook now{};
  for (int depth = 1; depth <= deepest; ++depth) {
    now[depth] = static_cast<std::int8_t>(gain + sign_after(gain) * later[depth - 1]);
  }
  return now;
}

Endgames::Outlook Endgames::outlook(Set drawn) {
  if (const auto known = outlooks_.find(drawn); known != outlooks_.end()) return known->second;
  std::optional<Outlook> best;
  for (int line = 0; line < game_.size(); ++line) {
    if (!game_.legal(line, drawn)) continue;
    const Outlook one = outlook_after(line, drawn);
    if (!best) best = one;
    std::ranges::transform(*best, one, best->begin(), std::ranges::max);
  }
  return outlooks_[drawn] = best.value_or(Outlook{});
}

}  // namespace pencil::puzzles
