#include "triangles/players/policies.hpp"

#include <algorithm>

namespace pencil {

int Policies::least_offer(const Playout& game) {
  moves_.assign(game.legal().begin(), game.legal().end());
  int choice = -1, least = 3;
  while (!moves_.empty() && least > 0) {
    int& move = moves_[random_.below(moves_.size())];
    if (const int offer = game.offer(move); offer < least) {
      least = offer;
      choice = move;
    }
    move = moves_.back();
    moves_.pop_back();
  }
  return choice;
}

int Policies::greedy(const Playout& game) {
  int most = 1;
  scoring_.clear();
  for (const int move : game.legal()) {
    if (game.gain(move) < most) continue;
    if (game.gain(move) > most) scoring_.clear();
    most = game.gain(move);
    scoring_.push_back(move);
  }
  // With nothing to take, no line has a triangle yet, so every offer is of one and they are all alike.
  return scoring_.empty() ? least_offer(game) : any_of(scoring_);
}

int Policies::careful(const Playout& game) {
  scoring_.clear();
  for (const int move : game.legal()) {
    if (game.gain(move) > 0) scoring_.push_back(move);
  }
  if (scoring_.empty()) return least_offer(game);
  if (scoring_.size() == 1) return scoring_.front();
  int best = -3;
  moves_.clear();
  for (const int move : scoring_) {
    int reply = game.offer(move);
    for (const int other : scoring_) {
      if (game.gain(other) > reply && game.compatible(move, other)) reply = game.gain(other);
    }
    const int worth = 2 * game.gain(move) - reply;
    if (worth > best) moves_.clear();
    best = std::max(best, worth);
    if (worth == best) moves_.push_back(move);
  }
  return any_of(moves_);
}

}  // namespace pencil
