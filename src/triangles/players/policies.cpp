#include "triangles/players/policies.hpp"

#include <algorithm>

#include "triangles/rules/rules.hpp"

namespace pencil::triangles {

std::vector<Line> best_moves(const Position& position, Solver& solver, const Control& control) {
  const Solution solution = solver.solve(position, control, {.best_play = false, .all_moves = true});
  if (solution.halt != Halt::none) throw Halted{solution.halt};
  std::vector<Line> best;
  for (const MoveValue& value : solution.moves) {
    if (value.margin == solution.margin) best.push_back(value.move);
  }
  return best;
}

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

bool Policies::find_scoring(const Playout& game) {
  scoring_.clear();
  for (const int move : game.legal()) {
    if (game.gain(move) > 0) scoring_.push_back(move);
  }
  return !scoring_.empty();
}

int Policies::best_of_scoring(const Playout& game) {
  if (scoring_.size() == 1) return scoring_.front();
  int best = -3;
  moves_.clear();
  for (const int move : scoring_) {
    game.allowance().tick(scoring_.size());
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

int Policies::careful(const Playout& game) { return find_scoring(game) ? best_of_scoring(game) : least_offer(game); }

int Policies::exchange(const Playout& game, int move) {
  trial_ = game;
  trial_->play(move);
  while (find_scoring(*trial_)) trial_->play(best_of_scoring(*trial_));
  return sign_of(game.to_move()) * (trial_->margin() - game.margin());
}

int Policies::sharp(const Playout& game) {
  constexpr int tries = 4;
  if (find_scoring(game)) return best_of_scoring(game);
  int choice = least_offer(game), best = game.offer(choice) > 0 ? exchange(game, choice) : 0;
  for (int attempt = 0; attempt < tries; ++attempt) {
    const int move = random(game);
    const int worth = game.offer(move) > 0 ? exchange(game, move) : best;
    if (worth <= best) continue;
    best = worth;
    choice = move;
  }
  return choice;
}

}  // namespace pencil::triangles
