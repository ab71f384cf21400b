#include "explain/triangles/analysis.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "explain/triangles/moves.hpp"
#include "explain/triangles/symmetry.hpp"
#include "support/limits.hpp"
#include "triangles/rules/rules.hpp"

namespace pencil::explain {
namespace {

/// How much more than the winner a search finds out depends on its threads, and an explanation must not.
Bounds winner_alone(Bounds margin) {
  constexpr int any = 2 * limits::points;
  if (margin.winner() == Winner::first) return {1, any};
  return margin.winner() == Winner::second ? Bounds{-any, -1} : margin;
}

class Analyst {
 public:
  Analyst(const triangles::Drawing& drawing, Solver& solver, triangles::Allowance& allowance, Analysis& analysis)
      : drawing_(drawing), position_(drawing.position()), solver_(solver), allowance_(allowance), analysis_(analysis) {}

  void solve() {
    analysis_.solution = solver_.solve(position_, control(), {false, false, analysis_.winner_only});
    analysis_.result = asked(analysis_.solution.margin);
    if (!analysis_.solved()) throw triangles::Halted{analysis_.solution.halt};
    if (!position_.finished()) analysis_.solution.best_move = best_move(position_);
  }

  /// Under move-again rules.
  void find_last_player() {
    Position game = position_;
    while (!game.finished() && count(game).free_triangles < game.triangles_left()) game.play(best_move(game));
    analysis_.last = game.finished() ? game.turns().back().player : game.to_move();
  }

  void judge_moves() {
    const std::vector<AlikeLines> classes = alike_lines(drawing_, allowance_);
    analysis_.moves_tried = true;
    analysis_.unsettled = position_.legal_moves();
    for (const auto& [alike, swaps] : classes) {
      const Position next = after(position_, alike.front());
      const Bounds margin = value(next);
      for (const Line move : alike) {
        judged_.push_back(judge(move, margin, counted(next, margin), alike.front()));
        std::erase(analysis_.unsettled, move);
      }
    }
  }

  void group_moves() {
    using Key = std::tuple<int, Effect, bool, std::string>;
    std::map<Key, Reason> groups;
    for (const JudgedMove& move : judged_) {
      // Moves that are alike go with the first of them, whose reply is the one that is told.
      const JudgedMove& first = *std::ranges::find(judged_, move.first_alike, &JudgedMove::move);
      const std::string reply = first.reply ? deed_text(first.reply_effect, position_.setup().rules) : "";
      groups[{-sure_lead(move.margin, position_.to_move()), move.effect, move.counted, reply}].push_back(move);
    }
    for (auto& [key, reason] : groups) analysis_.reasons.push_back(std::move(reason));
    const auto plainness = [&](const Reason& reason) {
      return std::pair(-sure_lead(reason.front().margin, position_.to_move()), obscurity(reason.front().effect));
    };
    std::ranges::stable_sort(analysis_.reasons, {}, plainness);
  }

 private:
  Control control() const { return allowance_.budget().remainder(); }
  Bounds asked(Bounds margin) const { return analysis_.winner_only ? winner_alone(margin) : margin; }

  Bounds value(const Position& next) {
    // No move does better than the position, so a player who has lost needs no search.
    if (analysis_.winner_only && sure_lead(analysis_.result, position_.to_move()) < 0) return analysis_.result;
    return asked(solved(next, solver_, allowance_, analysis_.winner_only).margin);
  }

  Line best_move(const Position& position) {
    return plainest_best_move(position, solver_, allowance_, analysis_.winner_only);
  }

  JudgedMove judge(Line move, Bounds margin, bool by_count, Line first_alike) {
    allowance_.check();
    JudgedMove judged{move, margin, margin == analysis_.result, effect_of(position_, move), by_count};
    judged.first_alike = first_alike;
    const Position next = after(position_, move);
    if (judged.best || next.finished()) return judged;
    judged.reply = best_move(next);
    judged.reply_effect = effect_of(next, *judged.reply);
    return judged;
  }

  const triangles::Drawing& drawing_;
  const Position& position_;
  Solver& solver_;
  triangles::Allowance& allowance_;
  Analysis& analysis_;
  std::vector<JudgedMove> judged_;
};

}  // namespace

std::vector<Worth> worth_of_regions(const triangles::Drawing& drawing) {
  const Player mover = drawing.position().to_move();
  const bool standard = triangles::turns_alternate(drawing.position().setup().rules);
  bool odd_box = drawing.tally().boxes % 2 == 1;
  std::vector<Worth> worths;
  for (const triangles::CountedRegion& region : drawing.regions()) {
    Worth& worth = worths.emplace_back();
    if (!standard) {
      if (region.free()) worth = {region.triangles, mover};
    } else if (region.box()) {
      if (std::exchange(odd_box, false)) worth = {1, mover};
    } else if (region.enclosed()) {
      worth = {1, drawing.last_player()};
    }
  }
  return worths;
}

Analysis analyse(const triangles::Drawing& drawing, Solver& solver, triangles::Allowance& allowance, bool winner_only,
                 bool every_move) {
  const Position& position = drawing.position();
  Analysis analysis{winner_only};
  if (position.finished()) {
    if (!position.turns().empty()) analysis.last = position.turns().back().player;
  } else if (triangles::turns_alternate(position.setup().rules) || position.triangles_left() == 0) {
    analysis.last = drawing.last_player();
  }
  Analyst analyst(drawing, solver, allowance, analysis);
  analysis.halt = triangles::halt_of([&] {
    analyst.solve();
    if (!analysis.last && !position.finished() && !winner_only) analyst.find_last_player();
    if (every_move && position.geometry().size() <= most_points_judged) analyst.judge_moves();
  });
  analyst.group_moves();
  return analysis;
}

}  // namespace pencil::explain
