#include "explain/triangles/count.hpp"

#include "triangles/rules/legal_lines.hpp"
#include "triangles/rules/rules.hpp"

namespace pencil::explain {
namespace {

/// For work that takes about as long as loading the position did.
struct Unlimited {
  Budget budget{{}};
  triangles::Memory memory;
  triangles::Allowance allowance{budget, memory};
};

}  // namespace

Count count(const triangles::Drawing& drawing) {
  const Position& position = drawing.position();
  const int lead = position.score()[0] - position.score()[1], left = position.triangles_left();
  Count result{.margin = {lead, lead}, .pieces = drawing.pieces(), .last = drawing.last_player(), .centre = lead};
  if (left == 0) return result;
  result.tally = drawing.tally();
  if (triangles::turns_alternate(position.setup().rules)) {
    const Bounds bound = drawing.bound();
    result.centre = lead + triangles::sign_of(result.last) * result.tally.centre(drawing.last_to_move());
    result.margin = {std::max(bound.low, lead - left), std::min(bound.high, lead + left)};
    return result;
  }
  for (const triangles::CountedRegion& region : drawing.regions()) {
    if (region.free()) result.free_triangles += region.triangles;
  }
  result.margin = {lead - left, lead + left};
  if (position.to_move() == Player::first) {
    result.margin.low += 2 * result.free_triangles;
  } else {
    result.margin.high -= 2 * result.free_triangles;
  }
  return result;
}

Count count(const Position& position) {
  Unlimited limits;
  return count(triangles::Drawing(position, limits.allowance));
}

bool offers_triangle(const Position& position) {
  Unlimited limits;
  return position.triangles_left() > 0 && !triangles::LegalLines(position).scoring(limits.allowance).empty();
}

Position after(Position position, Line move) {
  position.play(move);
  return position;
}

Effect effect_of(const Position& position, Line move) {
  const Position next = after(position, move);
  Unlimited limits;
  const triangles::Drawing drawing(position, limits.allowance);
  const Count before = count(drawing), now = count(next);
  Effect effect{static_cast<int>(next.turns().back().triangles.size()), now.pieces < before.pieces};
  if (triangles::turns_alternate(position.setup().rules)) {
    effect.splits = effect.scored == 0 && !effect.joins && drawing.region_of(move, limits.allowance).enclosed();
    effect.boxes_made = std::max(0, now.tally.boxes - before.tally.boxes);
    effect.passes_up_box = before.tally.boxes % 2 == 1 && effect.scored < 2;
    effect.cost = triangles::sign_of(position.to_move()) * (before.centre - now.centre);
  } else if (effect.scored == 0) {
    effect.declines = offers_triangle(position);
    effect.offers = offers_triangle(next);
    effect.gives = now.free_triangles;
  }
  return effect;
}

}  // namespace pencil::explain
