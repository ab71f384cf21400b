#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <utility>
#include <vector>

#include "pencil/solver.hpp"
#include "triangles/rules/rules.hpp"
#include "triangles/search/thread_pool.hpp"

namespace pencil::triangles {

/// Turns the pool's yes-or-no answers into a solution. It fills that in as it goes, so a halt leaves all that is known.
template <class Mask>
class Analysis {
 public:
  Analysis(const Position& position, std::vector<Face<Mask>> faces, ThreadPool<Mask>& pool, Allowance& allowance,
           Solution& solution)
      : rules_(position.setup().rules),
        start_{std::move(faces), position.to_move(), position.score()[0] - position.score()[1]},
        pool_(pool),
        allowance_(allowance),
        solution_(solution) {}

  /// Narrows the margin until it tells the winner.
  void find_winner() {
    while (!solution_.margin.winner()) narrow(start_.winning_target());
  }

  /// Narrows it to one value. L's bound is raised step by step, since the one test that she fails costs the most.
  void find_margin() {
    while (!solution_.margin.exact())
      narrow(turns_alternate(rules_) ? start_.last() ? INT_MIN : INT_MAX : start_.winning_target());
  }

  void follow_best_play() {
    allowance_.budget().set_stage("following best play");
    std::vector<Line> lines;
    State state = start_;
    while (!state.faces.empty()) {
      const auto choice = good_move(state, state.gains(solution_.margin).low);
      lines.push_back(state.faces[choice.face].line(choice.outcome));
      play(state, choice.face, choice.outcome);
    }
    assert(state.lead == solution_.margin.low);
    solution_.best_move = lines.front();
    solution_.best_play = std::move(lines);
  }

  /// The solution must list the moves already, and none as better than the margin.
  void value_moves(bool winner_only) {
    int valued = 0;
    for (int index = 0; index < start_.faces.size(); ++index) {
      for (const Outcome& outcome : start_.faces[index].outcomes(allowance_)) {
        allowance_.budget().set_stage(fmt::format("valuing move {} of {}", ++valued, solution_.moves.size()));
        allowance_.tick(start_.faces.size());
        State next = start_;
        play(next, index, outcome);
        const Line line = start_.faces[index].line(outcome);
        MoveValue& value = *std::ranges::lower_bound(solution_.moves, line, {}, &MoveValue::move);
        assert(value.move == line);
        while (!value.margin.winner()) mtdf_step(next, value.margin, next.winning_target());
        while (!winner_only && !value.margin.exact()) mtdf_step(next, value.margin, next.gains(solution_.margin).low);
      }
    }
  }

 private:
  struct State {
    std::vector<Face<Mask>> faces;
    Player mover;
    int lead;  ///< The first player's so far.

    /// What the player to move gains from here on if the game ends within these margins, and the other way round.
    Range gains(Bounds margin) const {
      if (mover == Player::first) return {margin.low - lead, margin.high - lead};
      return {lead - margin.high, lead - margin.low};
    }
    Bounds margin(Range gains) const {
      if (mover == Player::first) return {lead + gains.low, lead + gains.high};
      return {lead - gains.high, lead - gains.low};
    }

    /// Under the standard rules: the player to move is L, who draws the last line.
    bool last() const {
      return std::ranges::count_if(faces, [](const Face<Mask>& face) { return face.profile.lines % 2 == 1; }) % 2 == 1;
    }

    /// Of the test whether L wins, as she mostly does.
    int winning_target() const { return gains({0, 0}).low + last(); }

    std::vector<const Face<Mask>*> pointers() const {
      std::vector<const Face<Mask>*> list;
      list.reserve(faces.size());
      for (const Face<Mask>& face : faces) list.push_back(&face);
      return list;
    }
  };

  void play(State& state, int index, const Outcome& outcome) const {
    std::swap(state.faces[index], state.faces.back());
    const Face<Mask> face = std::move(state.faces.back());
    state.faces.pop_back();
    for (const int part : {0, 1}) {
      if (outcome.parts[part].lines > 0) face.build(outcome, part, state.faces.emplace_back());
    }
    state.lead += sign_of(state.mover) * outcome.gain();
    state.mover = next_mover(rules_, state.mover, outcome.gain());
  }

  void narrow(int guessed_gain) {
    Bounds& margin = solution_.margin;
    allowance_.budget().set_stage(fmt::format("the margin lies between {} and {}", margin.low, margin.high));
    Bounds narrower = margin;
    mtdf_step(start_, narrower, guessed_gain);
    if (const int sure = start_.gains(narrower).low; sure > start_.gains(margin).low) {
      const auto choice = good_move(start_, sure);
      solution_.best_move = start_.faces[choice.face].line(choice.outcome);
    }
    margin = narrower;
    solution_.method = Method::search;
  }

  /// The winner search comes first, since a test that goes L's way is then far cheaper.
  int test(const State& state, int target) {
    const auto faces = state.pointers();
    // Past the win, L's last test is bound to fail, and a wide trial would cost nearly as much as the full search.
    const int trials = target == state.winning_target() ? last_trial : 1;
    for (int trial = 1; trial <= trials && pool_.worth_trials(faces); ++trial) {
      const int bound = pool_.test(faces, target, {}, trial);
      if ((bound >= target) != state.last()) continue;
      pool_.count_trial();
      return bound;
    }
    return pool_.test(faces, target);
  }

  /// The gain must be one that the player to move can reach.
  typename ThreadPool<Mask>::Choice good_move(const State& state, int gain) {
    const auto faces = state.pointers();
    for (int trial = 1; trial <= last_trial && state.last() && pool_.worth_trials(faces); ++trial) {
      if (const auto choice = pool_.choose(faces, gain, {}, trial)) return *choice;
    }
    return pool_.choose(faces, gain).value();
  }

  /// Narrows the margin by one null-window test, as near the guess as still tells something.
  void mtdf_step(const State& state, Bounds& margin, int guessed_gain) {
    Range gains = state.gains(margin);
    const int target = std::clamp(guessed_gain, gains.low + 1, gains.high);
    gains.tighten(target, test(state, target));
    assert(gains.low <= gains.high);
    margin = state.margin(gains);
  }

  Rules rules_;
  const State start_;
  ThreadPool<Mask>& pool_;
  Allowance& allowance_;
  Solution& solution_;
};

}  // namespace pencil::triangles
