#include "triangles/odds/face_moves.hpp"

#include <algorithm>
#include <climits>

namespace pencil {

std::vector<FaceMoves::Step> FaceMoves::all(const FaceList& faces) {
  std::vector<Step> steps;
  for (std::size_t index = 0, copies = 0; index < faces.size(); index += copies) {
    copies = std::upper_bound(faces.begin(), faces.end(), faces[index]) - faces.begin() - index;
    for (const FaceGraph::Move& move : graph_.moves(faces[index])) {
      steps.push_back({after(faces, index, move), move.gain, copies * move.ways});
    }
  }
  return steps;
}

bool FaceMoves::offers(const FaceList& faces) {
  for (const FaceGraph::Id face : faces) {
    for (const FaceGraph::Move& move : graph_.moves(face)) {
      if (move.gain > 0) return true;
    }
  }
  return false;
}

int FaceMoves::value_of(const Step& step) { return step.gain + (moves_again(step.gain) ? 1 : -1) * value(step.faces); }

int FaceMoves::value(const FaceList& faces) {
  constexpr std::size_t bytes_an_entry = 160;
  if (faces.empty() || budget_.exhausted()) return 0;
  if (const auto known = values_.find(faces); known != values_.end()) return known->second;
  int best = INT_MIN;
  for (const Step& step : all(faces)) best = std::max(best, value_of(step));
  values_.emplace(faces, best);
  value_bytes_ += bytes_an_entry + faces.size() * sizeof(FaceGraph::Id);
  if (bytes() > memory_) budget_.stop(Halt::memory);
  budget_.spend(1);
  return best;
}

std::vector<FaceMoves::Step> FaceMoves::chosen_by(Strategy strategy, const FaceList& faces) {
  std::vector<Step> steps = all(faces);
  if (strategy == Strategy::random) return steps;
  const bool can_score = offers(faces);
  std::vector<Step> chosen;
  int best = INT_MIN;
  for (Step& step : steps) {
    const int merit = strategy == Strategy::best ? value_of(step) : can_score ? step.gain : -offers(step.faces);
    if (merit > best) chosen.clear();
    best = std::max(best, merit);
    if (merit == best) chosen.push_back(std::move(step));
    if (budget_.spend()) break;
  }
  return chosen;
}

std::uint64_t FaceMoves::count(Strategy strategy, const FaceList& faces) {
  std::uint64_t ways = 0;
  if (strategy == Strategy::random) {
    for (const FaceGraph::Id face : faces) {
      for (const FaceGraph::Move& move : graph_.moves(face)) ways += move.ways;
    }
  } else {
    for (const Step& step : chosen_by(strategy, faces)) ways += step.ways;
  }
  return ways;
}

}  // namespace pencil
