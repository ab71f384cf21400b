#include "explain/triangles/strategy.hpp"

#include <algorithm>
#include <climits>
#include <map>

#include "explain/triangles/moves.hpp"
#include "explain/triangles/routine.hpp"
#include "explain/triangles/symmetry.hpp"
#include "triangles/rules/rules.hpp"

namespace pencil::explain {
namespace {

using Ending = Branch::Ending;

/// A game of so few lines, with so few branches, is told to its end.
constexpr int most_lines_in_full = 7, most_branches_in_full = 8;
/// With more replies, a first case that the routine settles is not spelled out.
constexpr int most_replies_spelled = 30;
/// What a further case costs the reader, in answers.
constexpr int weight_of_a_case = 8;

class Planner {
 public:
  Planner(const Position& root, Solver& solver, triangles::Allowance& allowance, Plan& plan)
      : root_(root), solver_(solver), allowance_(allowance), plan_(plan), routine_(plan.player, plan.goal, allowance) {}

  /// Every line of play to the end, even where the routine would do. False if that is too long.
  bool tell_in_full() {
    if (root_.lines_left() > most_lines_in_full) return false;
    in_full_ = true;
    begin();
    for (int turn = 1; branches() <= most_branches_in_full && open_turn(turn);) ++turn;
    in_full_ = false;
    return plan_.gaps() == 0 && branches() <= most_branches_in_full;
  }

  void tell_departures() {
    begin();
    for (int turn = 1; open_turn(turn);) ++turn;
  }

  std::vector<Line> sample_game() {
    Position game = root_;
    const Branch* branch = &plan_.opening;
    for (;; branch = &liveliest(plan_.cases[branch->next])) {
      if (!branch->replies.empty()) game.play(branch->replies.front());
      game = after(std::move(game), branch->answer);
      if (branch->ending != Ending::further_case) break;
    }
    if (branch->ending == Ending::left_out) return {};
    while (!game.finished()) game.play(routine_.lines(game).front());
    return {game.setup().moves.begin() + std::ssize(root_.turns()), game.setup().moves.end()};
  }

 private:
  void begin() {
    plan_.opening = {};
    plan_.cases.clear();
    numbers_.clear();
    Position position = root_;
    plan_.opening = follow(position, true, {});
  }

  int branches() const {
    int total = 0;
    for (const Case& each : plan_.cases) total += static_cast<int>(each.branches.size());
    return total;
  }

  static const Branch& liveliest(const Case& each) {
    const auto goes_on = std::ranges::find(each.branches, Ending::further_case, &Branch::ending);
    return goes_on == each.branches.end() ? each.branches.front() : *goes_on;
  }

  bool settled(Position& position) { return position.finished() || (!in_full_ && routine_.enough(position)); }

  Ending ending_at(Position& position) {
    if (position.finished()) return Ending::finished;
    if (!settled(position)) return Ending::left_out;
    return routine_.counted(position) ? Ending::count : Ending::routine;
  }

  /// Plays the player's lines until the turn or the need for them ends. If `spelled`, the whole turn is played.
  Branch follow(Position& position, bool spelled, const std::vector<Line>& favourites) {
    Branch branch;
    while (!position.finished() && position.to_move() == plan_.player && (spelled || !settled(position))) {
      branch.answer.push_back(choose(position, favourites));
      position.play(branch.answer.back());
    }
    branch.ending = ending_at(position);
    return branch;
  }

  bool reaches_goal(Position& position) {
    if (routine_.enough(position)) return true;
    return sure_lead(solved(position, solver_, allowance_, true).margin, plan_.player) >= plan_.goal;
  }

  /// About how much there is to tell after the player's line, looking one reply ahead. It stops at `too_much`.
  int weight(Position& position, int too_much) {
    int total = 0;
    if (position.to_move() == plan_.player) return weight_of_answer(position);
    for (const Line reply : position.legal_moves()) {
      if (total >= too_much) break;
      position.play(reply);
      total += weight_of_answer(position);
      position.undo();
    }
    return total;
  }

  int weight_of_answer(Position& position) {
    if (routine_.enough(position)) return 0;
    if (position.to_move() != plan_.player) return weight_of_a_case;
    const bool ends = std::ranges::any_of(position.legal_moves(), [&](Line move) {
      position.play(move);
      const bool enough = routine_.enough(position) || numbers_.contains(key_of(position));
      position.undo();
      return enough;
    });
    return ends ? 1 : weight_of_a_case;
  }

  /// The line that leaves least to tell. Of equals, one of the favourites, so that replies can share an answer.
  Line choose(Position& position, const std::vector<Line>& favourites) {
    const auto favoured = [&](Line move) { return std::ranges::count(favourites, move) > 0; };
    if (routine_.enough(position)) {
      const std::vector<Line> lines = routine_.lines(position);
      const auto shared = std::ranges::find_if(lines, favoured);
      return shared == lines.end() ? lines.front() : *shared;
    }
    if (position.lines_left() > Routine::most_lines_searched)
      return plainest_best_move(position, solver_, allowance_, true);
    std::vector<Line> moves = plainest_first(position);
    std::ranges::stable_partition(moves, favoured);
    for (const Line move : moves) {
      Position next = after(position, move);
      if (routine_.enough(next) || numbers_.contains(key_of(next))) return move;
    }
    std::optional<Line> best;
    int least = INT_MAX;
    for (const Line move : moves) {
      // Looking ahead may use up only half of the search, since the endings need the rest.
      if (best && routine_.spent() > 0.5) break;
      Position next = after(position, move);
      if (!reaches_goal(next)) continue;
      const int own = routine_.spent() > 0.5 ? INT_MAX - 1 : weight(next, least);
      if (own < least) best = move;
      least = std::min(least, own);
    }
    if (!best) throw InternalError("a strategy has no line that reaches its goal");
    return *best;
  }

  /// The branches of the turn before this one that wait for a case, each with the moves that lead there.
  std::vector<std::pair<Branch*, std::vector<Line>>> loose_ends(int turn) {
    std::vector<std::pair<Branch*, std::vector<Line>>> ends;
    if (turn == 1 && (plan_.opening.ending == Ending::left_out || worth_spelling())) {
      ends.emplace_back(&plan_.opening, plan_.opening.answer);
    }
    for (Case& each : plan_.cases) {
      for (Branch& branch : each.branches) {
        if (branch.ending != Ending::left_out) continue;
        std::vector<Line> moves = each.moves;
        moves.push_back(branch.replies.front());
        moves.insert(moves.end(), branch.answer.begin(), branch.answer.end());
        ends.emplace_back(&branch, std::move(moves));
      }
    }
    return ends;
  }

  std::vector<AlikeLines> replies_in(const Position& position) {
    return alike_lines(triangles::Drawing(position, allowance_), allowance_);
  }

  /// Whether the first turn should show the routine at work.
  bool worth_spelling() {
    const Position position = after(root_, plan_.opening.answer);
    return !position.finished() && std::ssize(replies_in(position)) <= most_replies_spelled;
  }

  /// Makes the cases of one more turn, all or none. False if there are none, or they would pass a limit.
  bool open_turn(int turn) {
    const auto ends = loose_ends(turn);
    std::vector<Case> fresh;
    std::vector<int> targets;
    for (const auto& [branch, moves] : ends) {
      const int number = static_cast<int>(plan_.cases.size() + fresh.size());
      const auto [entry, added] = numbers_.emplace(key_of(after(root_, moves)), number);
      if (added) fresh.push_back({moves, {}, turn});
      targets.push_back(entry->second);
    }
    if (ends.empty() || std::ssize(plan_.cases) + std::ssize(fresh) > most_cases) return false;
    for (Case& each : fresh) {
      if (!fill(each)) return false;
    }
    for (std::size_t index = 0; index < ends.size(); ++index) {
      ends[index].first->ending = Ending::further_case;
      ends[index].first->next = targets[index];
    }
    plan_.cases.insert(plan_.cases.end(), fresh.begin(), fresh.end());
    return true;
  }

  /// False if that takes too many answers.
  bool fill(Case& each) {
    const Position position = after(root_, each.moves);
    std::vector<AlikeLines> replies = replies_in(position);
    if (each.turn == 1) answers_ = 0;
    const bool searched = position.lines_left() <= Routine::most_lines_searched;
    if (!searched && answers_ + std::ssize(replies) > most_answers) return false;
    std::map<Line, std::array<int, 4>> ranks;
    for (const AlikeLines& alike : replies) ranks[alike.lines[0]] = obscurity(effect_of(position, alike.lines[0]));
    std::ranges::stable_sort(replies, {}, [&](const AlikeLines& alike) { return ranks[alike.lines[0]]; });
    for (const AlikeLines& alike : replies) {
      add_branch(each, position, alike);
      // A mere mirror image is hard to see among scattered points, and a second answer is soon told.
      if (!in_full_ && alike.lines.size() == 2 && each.branches.back().ending != Ending::left_out) {
        each.branches.back().replies.pop_back();
        each.branches.back().swaps.clear();
        add_branch(each, position, {{alike.lines.back()}});
      }
      if (answers_ > most_answers) return false;
    }
    return true;
  }

  void add_branch(Case& each, const Position& position, const AlikeLines& replies) {
    std::vector<Line> favourites;
    for (const Branch& earlier : each.branches) {
      if (!earlier.answer.empty()) favourites.push_back(earlier.answer.front());
    }
    Position next = after(position, replies.lines.front());
    Branch& branch = each.branches.emplace_back(follow(next, in_full_ || each.turn == 1, favourites));
    branch.replies = replies.lines;
    branch.swaps = replies.swaps;
    if (!branch.answer.empty()) ++answers_;
  }

  const Position& root_;
  Solver& solver_;
  triangles::Allowance& allowance_;
  Plan& plan_;
  Routine routine_;
  bool in_full_ = false;
  int answers_ = 0;
  std::map<triangles::Key, int> numbers_;  ///< Of the cases.
};

}  // namespace

Position after(Position position, const std::vector<Line>& moves) {
  for (const Line move : moves) position.play(move);
  return position;
}

int Plan::gaps() const {
  std::ptrdiff_t total = opening.ending == Ending::left_out ? 1 : 0;
  for (const Case& each : cases) total += std::ranges::count(each.branches, Ending::left_out, &Branch::ending);
  return static_cast<int>(total);
}

Plan plan_strategy(const Position& position, const Analysis& analysis, Solver& solver,
                   triangles::Allowance& allowance) {
  constexpr int most_lines_in_a_sample = 24;
  const Winner winner = analysis.result.winner().value();
  Plan plan{winner == Winner::tie ? position.to_move() : winner == Winner::first ? Player::first : Player::second};
  const int counted_lead = sure_lead(count(position).margin, plan.player);
  plan.goal = std::max(winner == Winner::tie ? 0 : 1, counted_lead);
  if (counted_lead >= plan.goal) plan.opening.ending = Ending::count;
  if (position.geometry().size() > most_points_judged) return plan;
  plan.halt = triangles::halt_of([&] {
    Planner planner(position, solver, allowance, plan);
    if (!planner.tell_in_full()) planner.tell_departures();
    if (position.lines_left() <= most_lines_in_a_sample) plan.sample = planner.sample_game();
  });
  return plan;
}

}  // namespace pencil::explain
