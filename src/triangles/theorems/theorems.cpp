#include "triangles/theorems/theorems.hpp"

#include <algorithm>
#include <utility>

#include "triangles/rules/rules.hpp"
#include "triangles/search/techniques.hpp"
#include "triangles/theorems/corners.hpp"
#include "triangles/theorems/scoring_lines.hpp"

namespace pencil::triangles {

Theorems::Theorems(const Position& position, const LegalLines& legal, const Techniques& switches, Allowance& allowance,
                   Solution& solution)
    : position_(position),
      switches_(switches),
      allowance_(allowance),
      solution_(solution),
      drawing_(position, legal, allowance),
      charge_(allowance.memory()),
      alternate_(turns_alternate(position.setup().rules)),
      connected_(drawing_.pieces() == 1 && switches.on(technique::connected)) {}

void Theorems::bound_margin() {
  constexpr std::size_t bytes_a_corner = 100;
  charge_.set(bytes_a_corner * drawing_.corners().size());
  if (switches_.on(technique::connected)) alternate_ ? bound_by_pieces() : bound_by_free_regions();
  if (!alternate_ || connected_) return;
  if (switches_.on(technique::convex)) bound_by_ratings();
  if (switches_.on(technique::large_hull)) bound_large_hull();
}

void Theorems::bound_by_pieces() {
  const std::optional<Line> scoring = safe_scoring_line(drawing_, allowance_);
  accept(Method::pieces, drawing_.bound(), scoring ? scoring : joining_line(drawing_, false, allowance_));
}

/// The mover takes the free regions, whoever gets the rest.
void Theorems::bound_by_free_regions() {
  int free = 0;
  for (const CountedRegion& region : drawing_.regions()) free += region.free() ? region.triangles : 0;
  if (free == 0) return;
  const int left = position_.triangles_left();
  const auto [low, high] = std::minmax({margin_with(2 * free - left), margin_with(left)});
  accept(Method::free_regions, {low, high}, Ears(drawing_.mesh()).cut(true));
}

void Theorems::bound_by_ratings() {
  convex_ = ConvexRegions::of(drawing_);
  if (!convex_) return;
  const Range gain = convex_->gain();
  if (convex_->guides_mover()) {
    ratings_agree_ = gain.low == gain.high;
    accept(Method::convex, drawing_.margin_of(gain), ConvexPlay(*convex_).next());
  } else {
    accept(Method::convex, drawing_.margin_of({gain.low, position_.triangles_left()}), {});
  }
}

void Theorems::bound_large_hull() {
  const int to_tie = drawing_.gain_of({0, 0}).low;
  const int wanted = std::max(to_tie, drawing_.gain_of(solution_.margin).low + 1);
  if (const auto bound = bound_by_corners(drawing_, wanted, allowance_)) {
    accept(Method::large_hull, drawing_.margin_of({bound->low, position_.triangles_left()}), bound->move);
  }
}

void Theorems::accept(Method method, Bounds margin, std::optional<Line> move) {
  const Bounds old = solution_.margin;
  const bool as_good = position_.to_move() == Player::first ? margin.low >= old.low : margin.high <= old.high;
  if (move && as_good) solution_.best_move = move;
  solution_.margin = {std::max(old.low, margin.low), std::min(old.high, margin.high)};
  if (solution_.margin != old) solution_.method = method;
}

int Theorems::margin_with(int gain) const {
  return position_.score()[0] - position_.score()[1] + sign_of(position_.to_move()) * gain;
}

void Theorems::follow_best_play() {
  constexpr std::size_t bytes_in_an_answer = 120;
  if (!exact()) return;
  charge_.add(bytes_in_an_answer * position_.lines_left());
  std::vector<Line> lines(position_.lines_left());
  if (connected_) {
    Ears ears(drawing_.mesh());
    for (std::size_t done = 0; done < lines.size(); ++done) {
      const bool by_l = alternate_ && (lines.size() - done) % 2 == 1;
      lines[done] = ears.cut(!by_l).value();
    }
  } else {
    constexpr std::size_t steps_a_move = 100;
    ConvexPlay play(*convex_);
    for (Line& line : lines) {
      allowance_.tick(steps_a_move);
      line = play.next();
    }
  }
  solution_.best_move = lines.front();
  solution_.best_play = std::move(lines);
}

Bounds Theorems::margin_after(Line move) const {
  if (!connected_) return drawing_.margin_of(convex_->gain_after(move, allowance_));
  const Drawing::Effect effect = drawing_.effect_of(move, allowance_);
  // Under move-again rules, whoever moves next takes all that is left.
  const int all = effect.scored > 0 ? position_.triangles_left() : -position_.triangles_left();
  const int margin = margin_with(alternate_ ? effect.scored - effect.tally.bound(!drawing_.last_to_move()).low : all);
  return {margin, margin};
}

}  // namespace pencil::triangles
