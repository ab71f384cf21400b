#include "triangles/odds/face_moves.hpp"

#include <algorithm>
#include <climits>

#include "pencil/error.hpp"
#include "triangles/rules/rules.hpp"

namespace pencil::triangles {

void require_odds_players(Strategies strategies) {
  for (const Strategy strategy : strategies) {
    if (strategy == Strategy::convex || level_of(strategy)) {
      throw InputError("odds are for random, greedy and best players");
    }
  }
}

void FaceMoves::Step::apply(FaceSpan faces, FaceList& result) const {
  result.clear();
  auto part = move->parts.begin();
  for (std::size_t place = 0; place < faces.size(); ++place) {
    while (part != move->parts.end() && *part < faces[place]) result.push_back(*part++);
    if (place != index) result.push_back(faces[place]);
  }
  while (part != move->parts.end() && *part != FaceGraph::none) result.push_back(*part++);
}

void FaceMoves::list_all(FaceSpan faces, std::vector<Step>& steps) {
  steps.clear();
  for (std::size_t index = 0, copies = 0; index < faces.size(); index += copies) {
    copies = std::upper_bound(faces.begin(), faces.end(), faces[index]) - faces.begin() - index;
    for (const FaceGraph::Move& move : graph_.moves(faces[index])) steps.push_back({index, &move, copies * move.ways});
  }
  allowance_.tick(steps.size());
}

bool FaceMoves::offers(FaceSpan faces) {
  for (const FaceGraph::Id face : faces) {
    const std::vector<FaceGraph::Move>& moves = graph_.moves(face);
    allowance_.tick(moves.size());
    for (const FaceGraph::Move& move : moves) {
      if (move.gain > 0) return true;
    }
  }
  return false;
}

int FaceMoves::value_after(const Step& step, const FaceList& result) {
  const int gain = step.move->gain;
  return moves_again(rules_, gain) ? gain + value(result) : gain - value(result);
}

int FaceMoves::value(const FaceList& faces) {
  if (faces.empty()) return 0;
  allowance_.tick(faces.size());
  Key key = 0;
  for (const FaceGraph::Id face : faces) key += scramble(face);
  if (const int* known = values_.find(key)) return *known;
  std::vector<Step> steps;
  list_all(faces, steps);
  const Charge level(allowance_.memory(), steps.capacity() * sizeof(Step) + 2 * faces.size() * sizeof(faces[0]));
  FaceList result;
  int best = INT_MIN;
  for (const Step& step : steps) {
    step.apply(faces, result);
    best = std::max(best, value_after(step, result));
  }
  values_.assign(key, best);
  allowance_.check(1);
  return best;
}

void FaceMoves::keep_favourites(Strategy strategy, FaceSpan faces, std::vector<Step>& steps) {
  const bool can_score = offers(faces);
  FaceList result;
  const auto merit_of = [&](const Step& step) {
    if (strategy == Strategy::greedy && can_score) return step.move->gain;
    step.apply(faces, result);
    if (strategy == Strategy::greedy) return offers(result) ? -1 : 0;
    return value_after(step, result);
  };
  std::size_t kept = 0;
  int best = INT_MIN;
  for (const Step step : steps) {
    const int merit = merit_of(step);
    if (merit > best) kept = 0;
    best = std::max(best, merit);
    if (merit == best) steps[kept++] = step;
  }
  steps.resize(kept);
}

std::uint64_t FaceMoves::choose(Strategy strategy, FaceSpan faces, std::vector<Step>& steps) {
  list_all(faces, steps);
  if (strategy != Strategy::random) keep_favourites(strategy, faces, steps);
  std::uint64_t ways = 0;
  for (const Step& step : steps) ways += step.ways;
  return ways;
}

}  // namespace pencil::triangles
