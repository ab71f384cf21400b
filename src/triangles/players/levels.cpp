#include "triangles/players/levels.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "triangles/players/policies.hpp"
#include "triangles/players/quick_moves.hpp"
#include "triangles/rules/legal_lines.hpp"
#include "triangles/rules/rules.hpp"
#include "triangles/search/engine.hpp"

namespace pencil::triangles {
namespace {

/// One turn of a player of any level. It counts in whole numbers only, which are the same on every machine.
class Learner {
 public:
  Learner(const Playout::Start& start, std::uint64_t seed, Allowance& allowance)
      : start_(start), game_(start, allowance), trial_(game_), policies_(seed), random_(~seed) {}

  int move(int level) {
    switch (level) {
      case 1: return at_the_last_line();
      case 2: return policies_.greedy(game_);
      case 3: return least_gift_of_a_few();
      case 4: return best_grab();
      default: return best_in_trials();
    }
  }

 private:
  struct Candidate {
    int move, worth;
  };

  /// Takes a triangle at an end of the last line, or else draws on from there.
  int at_the_last_line() {
    const std::vector<Line> drawn = start_.position().drawn();
    std::vector<int> near;
    for (const int move : game_.legal()) {
      const Line line = start_.lines()[move];
      const auto ends_at = [&](int point) { return line.a == point || line.b == point; };
      if (!drawn.empty() && (ends_at(drawn.back().a) || ends_at(drawn.back().b))) near.push_back(move);
    }
    return near.empty() ? policies_.random(game_) : policies_.any_of(grabs(near));
  }

  /// Greedy until every line gives a triangle away. Then it follows up three of them.
  int least_gift_of_a_few() {
    const int greedy = policies_.greedy(game_);
    if (game_.gain(greedy) > 0 || game_.offer(greedy) == 0) return greedy;
    return ranked({greedy, policies_.random(game_), policies_.random(game_)}, false).front().move;
  }

  /// Under the standard rules it has no endgame, since the next level would then seldom beat it from the weaker side.
  int best_grab() {
    const int pieces_in_sight = turns_alternate(game_.rules()) ? 0 : 2;
    const std::vector<int> best = worked_out(pieces_in_sight);
    return ranked(best.empty() ? grabs(all_moves()) : best, false).front().move;
  }

  /// Successive halving: the likeliest moves are tried in quick games, and each round drops the worse half.
  int best_in_trials() {
    constexpr int pieces_in_sight = 7, clear_lead = 3;
    constexpr std::size_t most_candidates = 16, most_games = 128, steps_a_round = 4'000'000;
    const std::vector<int> best = worked_out(pieces_in_sight);
    std::vector<Candidate> candidates = ranked(best.empty() ? all_moves() : best, true);
    candidates.resize(std::min(candidates.size(), most_candidates));
    for (Candidate& candidate : candidates) candidate.worth = 0;
    const std::size_t steps_a_game = game_.legal().size() * start_.position().lines_left();
    const std::size_t games = std::clamp(steps_a_round / steps_a_game, most_candidates, most_games);
    for (; candidates.size() > 1; candidates.resize((candidates.size() + 1) / 2)) {
      for (std::size_t played = 0; played < games / candidates.size() * candidates.size(); ++played) {
        Candidate& candidate = candidates[played % candidates.size()];
        trial_ = game_;
        trial_.play(candidate.move);
        while (!trial_.connected()) trial_.play(policies_.sharp(trial_));
        candidate.worth += std::clamp(sign_of(game_.to_move()) * trial_.final_margin(), -clear_lead, clear_lead);
      }
      std::ranges::stable_sort(candidates, std::greater(), &Candidate::worth);
    }
    return candidates.front().move;
  }

  std::vector<int> all_moves() const { return {game_.legal().begin(), game_.legal().end()}; }

  /// Those that score, or all if none does.
  std::vector<int> grabs(std::vector<int> moves) const {
    const auto quiet = [&](int move) { return game_.gain(move) == 0; };
    if (!std::ranges::all_of(moves, quiet)) std::erase_if(moves, quiet);
    return moves;
  }

  /// By the margin once the triangles on offer are taken, the best first, and equals in a random order.
  std::vector<Candidate> ranked(const std::vector<int>& moves, bool by_pieces) {
    std::vector<Candidate> candidates;
    candidates.reserve(moves.size());
    for (const int move : moves) {
      trial_ = game_;
      trial_.play(move);
      while (!trial_.finished()) {
        const int richest = std::ranges::max(trial_.legal(), {}, [&](int line) { return trial_.gain(line); });
        if (trial_.gain(richest) == 0 || (by_pieces && trial_.connected())) break;
        trial_.play(richest);
      }
      int margin = trial_.margin();
      if (by_pieces) margin = trial_.connected() ? trial_.final_margin() : trial_.standing();
      candidates.push_back({move, sign_of(game_.to_move()) * margin});
      std::swap(candidates.back(), candidates[random_.below(candidates.size())]);
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::worth);
    return candidates;
  }

  /// The best moves, or none while the end is out of sight. One thread and a fresh table make the count of positions
  /// the same on every machine.
  std::vector<int> worked_out(int most_pieces) const {
    constexpr int most_lines_left = 40;
    constexpr std::uint64_t most_nodes = 20'000;
    std::vector<int> moves;
    if (game_.pieces() > most_pieces || (!game_.connected() && start_.position().lines_left() > most_lines_left)) {
      return moves;
    }
    Solver solver({.threads = 1, .memory = 32 << 20});
    solver.engine().limit_nodes(most_nodes);
    halt_of([&] {
      for (const Line line : best_moves(start_.position(), solver, game_.allowance().budget().remainder())) {
        moves.push_back(start_.index_of(line));
      }
    });
    return moves;
  }

  const Playout::Start& start_;
  const Playout game_;
  Playout trial_;
  Policies policies_;
  Random random_;
};

}  // namespace

Line level_line(const Position& position, int level, std::uint64_t seed, const Control& control) {
  Budget budget({.stop = control.stop});
  Memory memory;
  Allowance allowance(budget, memory);
  std::optional<Line> line;
  halt_of([&] {
    // With more lines than a person would look through, all levels are greedy.
    std::vector<Line> lines = LegalLines(position).next_batch(Playout::most_tabled, allowance);
    if (lines.size() > Playout::most_tabled) return;
    const Playout::Start start(position, std::move(lines), allowance);
    line = start.lines()[Learner(start, seed, allowance).move(level)];
  });
  return line ? *line : greedy_line(position, seed, control);
}

}  // namespace pencil::triangles
