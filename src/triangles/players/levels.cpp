#include "triangles/players/levels.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <optional>
#include <utility>
#include <vector>

#include "support/random.hpp"
#include "triangles/players/policies.hpp"
#include "triangles/players/quick_moves.hpp"
#include "triangles/rules/legal_lines.hpp"
#include "triangles/rules/rules.hpp"

namespace pencil::triangles {
namespace {

/// Level 1 looks only at the ends of the last line: it takes a triangle there, or else draws on from there.
int beginners_move(const Playout::Start& start, const Playout& game, Policies& policies) {
  const std::vector<Line> drawn = start.position().drawn();
  std::vector<int> near, scoring;
  for (const int move : game.legal()) {
    const Line line = start.lines()[move];
    const auto ends_at = [&](int point) { return line.a == point || line.b == point; };
    if (drawn.empty() || !(ends_at(drawn.back().a) || ends_at(drawn.back().b))) continue;
    near.push_back(move);
    if (game.gain(move) > 0) scoring.push_back(move);
  }
  if (!scoring.empty()) return policies.any_of(scoring);
  return near.empty() ? policies.random(game) : policies.any_of(near);
}

/// How a player of level 3 or more thinks.
struct Foresight {
  int turns;       ///< How far it looks, if the work allows.
  bool by_theory;  ///< Whether it judges by more than the score, and would ever decline a triangle.
};

/// Alpha-beta search by iterative deepening, within a fixed amount of work.
class LookAhead {
 public:
  LookAhead(const Playout& root, Foresight foresight) : root_(root), foresight_(foresight) {}

  int choose(std::uint64_t seed) {
    std::vector<int> moves = options(root_, true);
    Random random(seed);
    for (std::size_t place = 1; place < moves.size(); ++place) std::swap(moves[place], moves[random.below(place + 1)]);
    std::ranges::stable_sort(moves, std::greater(), [&](int move) { return root_.gain(move); });
    for (int turns = 1; turns <= foresight_.turns && moves.size() > 1; ++turns) {
      int best = -unbounded;
      for (auto move = moves.begin(); move != moves.end(); ++move) {
        const int worth = worth_of(root_, *move, turns, best, unbounded);
        if (work_ > most_work) return moves.front();
        if (worth > best) std::rotate(moves.begin(), move, move + 1);
        best = std::max(best, worth);
      }
    }
    return moves.front();
  }

 private:
  static constexpr int unbounded = INT_MAX;
  static constexpr std::size_t most_work = 3'000'000;  ///< Legal lines, summed over the moves that are played.

  /// The moves that this player thinks of, with those that score first.
  std::vector<int> options(const Playout& game, bool at_root) const {
    std::vector<int> moves(game.legal().begin(), game.legal().end());
    const auto quiet = std::ranges::stable_partition(moves, [&](int move) { return game.gain(move) > 0; }).begin();
    if (quiet == moves.begin()) return moves;
    const bool again = moves_again(game.rules(), 1);
    // Triangles that are taken in one turn are taken in one order.
    const auto kept = again && !at_root ? moves.begin() + 1 : quiet;
    moves.erase(kept, foresight_.by_theory ? quiet : moves.end());
    return moves;
  }

  void play(Playout& game, int move) {
    work_ += game.legal().size();
    game.play(move);
  }

  /// The margin that the player expects at the end of its sight, once the triangles on offer are taken.
  int judge(Playout& game) {
    if (foresight_.by_theory && turns_alternate(game.rules())) return game.outlook();
    while (!game.finished()) {
      const int move = std::ranges::max(game.legal(), {}, [&](int line) { return game.gain(line); });
      if (game.gain(move) == 0) break;
      play(game, move);
    }
    return game.margin();
  }

  /// For the player who makes the move, and within that player's window.
  int worth_of(const Playout& game, int move, int turns, int alpha, int beta) {
    Playout next = game;
    play(next, move);
    const bool same_player = next.to_move() == game.to_move();
    if (!same_player) --turns;
    if (turns == 0 || next.finished()) return sign_of(game.to_move()) * judge(next);
    return same_player ? value_of(next, turns, alpha, beta) : -value_of(next, turns, -beta, -alpha);
  }

  int value_of(const Playout& game, int turns, int alpha, int beta) {
    for (const int move : options(game, false)) {
      alpha = std::max(alpha, worth_of(game, move, turns, alpha, beta));
      if (alpha >= beta || work_ > most_work) break;
    }
    return alpha;
  }

  const Playout& root_;
  Foresight foresight_;
  std::size_t work_ = 0;
};

/// Nothing if there are more lines than a person would look through.
std::optional<Line> considered_line(const Position& position, int level, std::uint64_t seed, Allowance& allowance) {
  constexpr std::array<Foresight, 3> foresights{{{1, false}, {2, true}, {8, true}}};
  std::vector<Line> lines = LegalLines(position).next_batch(Playout::most_tabled, allowance);
  if (lines.size() > Playout::most_tabled) return {};
  const Playout::Start start(position, std::move(lines), allowance);
  const Playout game(start, allowance);
  Policies policies(seed);
  if (level == 1) return start.lines()[beginners_move(start, game, policies)];
  if (level == 2) return start.lines()[policies.greedy(game)];
  return start.lines()[LookAhead(game, foresights.at(level - 3)).choose(seed)];
}

}  // namespace

Line level_line(const Position& position, int level, std::uint64_t seed, const Control& control) {
  Budget budget({.stop = control.stop});
  Memory memory;
  Allowance allowance(budget, memory);
  std::optional<Line> line;
  halt_of([&] { line = considered_line(position, level, seed, allowance); });
  return line ? *line : greedy_line(position, seed, control);
}

}  // namespace pencil::triangles
