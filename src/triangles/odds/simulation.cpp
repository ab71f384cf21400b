#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <utility>

#include "pencil/odds.hpp"
#include "platform/machine.hpp"
#include "triangles/odds/face_moves.hpp"
#include "triangles/players/policies.hpp"
#include "triangles/rules/legal_lines.hpp"

namespace pencil::triangles {
namespace {

bool someone_solves(Strategies strategies) { return std::ranges::count(strategies, Strategy::best) > 0; }

/// One thread's games.
class Simulator {
 public:
  /// `solving_bytes` are for a player who is `best`.
  Simulator(const Playout::Start& start, Strategies strategies, std::size_t solving_bytes, Allowance& allowance)
      : start_(start),
        root_(start, allowance),
        game_(root_),
        strategies_(strategies),
        solving_bytes_(solving_bytes),
        allowance_(allowance) {}

  /// The final margin.
  int play(std::uint64_t seed) {
    const bool remember = someone_solves(strategies_);
    policies_.reseed(seed);
    game_ = root_;
    moves_.clear();
    while (!game_.finished()) {
      const int move = next_move();
      game_.play(move);
      if (remember) moves_.push_back(move);
    }
    return game_.margin();
  }

 private:
  int next_move() {
    const Strategy strategy = strategies_[static_cast<int>(game_.to_move())];
    if (strategy == Strategy::random) return policies_.random(game_);
    if (strategy == Strategy::greedy) return policies_.greedy(game_);
    return policies_.any_of(perfect_moves());
  }

  /// Which moves are best depends only on the set of lines drawn.
  const std::vector<int>& perfect_moves() {
    constexpr std::size_t bytes_an_entry = 128;
    std::vector<int> drawn = moves_;
    std::ranges::sort(drawn);
    if (known_bytes_ > solving_bytes_ / 2) {
      known_.clear();
      known_bytes_ = 0;
    }
    std::vector<int>& best = known_[drawn];
    if (!best.empty()) return best;
    if (!solver_) solver_.emplace(Resources{1, solving_bytes_ / 2});
    Position position = start_.position();
    for (const int move : moves_) {
      allowance_.tick(position.setup().points.size());
      position.play(start_.lines()[move]);
    }
    Control control = allowance_.budget().remainder();
    control.progress = nullptr;
    for (const Line line : best_moves(position, *solver_, control)) best.push_back(start_.index_of(line));
    known_bytes_ += bytes_an_entry + (drawn.size() + best.capacity()) * sizeof(int);
    return best;
  }

  const Playout::Start& start_;
  const Playout root_;
  Playout game_;
  Strategies strategies_;
  std::size_t solving_bytes_, known_bytes_ = 0;
  Allowance& allowance_;
  Policies policies_{0};
  std::vector<int> moves_;
  std::map<std::vector<int>, std::vector<int>> known_;
  std::optional<Solver> solver_;
};

/// Adds to `margins` the games that it finishes. If a limit comes first, it stops the budget or throws Halted.
void play_games(const Position& position, std::uint64_t games, std::uint64_t seed, Strategies strategies,
                Resources resources, Budget& budget, std::map<int, std::uint64_t>& margins) {
  Memory memory(resources.memory);
  Allowance listing(budget, memory);
  Charge charge(memory, bytes_of(position));
  const Playout::Start start(position, all_legal_lines(position, listing, charge, Playout::bytes_a_line), listing);
  const std::uint64_t batch = std::max<std::size_t>(1, 20'000 / (start.lines().size() + 1));

  // The first thread is paid for. Others join as far as there is room, and what is left goes to their solvers.
  const bool solving = someone_solves(strategies);
  const std::size_t thread_bytes = start.bytes_to_play() + (solving ? Memory::grace : 0);
  const std::uint64_t helpers =
      std::min<std::uint64_t>({resources.threads - 1, games / batch, memory.room() / thread_bytes});
  const std::size_t spare = memory.room() - helpers * thread_bytes;
  const std::size_t solving_bytes = std::max<std::size_t>(spare / (helpers + 1), 2 << 20);

  std::mutex margins_mutex;
  std::atomic<std::uint64_t> next{0};
  platform::run_on_threads(helpers + 1, [&](unsigned) {
    std::map<int, std::uint64_t> counts;
    const Halt halt = halt_of([&] {
      Allowance allowance(budget, memory);
      // Small tables would share cache lines with what another thread writes, so each thread has its own.
      const std::optional<Playout::Start> own = start.tabled() ? std::optional(start) : std::nullopt;
      Simulator simulator(own ? *own : start, strategies, solving_bytes, allowance);
      for (std::uint64_t first = next.fetch_add(batch); first < games; first = next.fetch_add(batch)) {
        allowance.check();
        // Each game has a random stream of its own, so it does not matter which thread plays it.
        for (std::uint64_t game = first; game < std::min(games, first + batch); ++game) {
          const int margin = simulator.play(mix(seed) + game);
          ++counts[margin];
        }
        budget.spend(batch * position.lines_left());
      }
    });
    if (halt != Halt::none) budget.stop(halt);
    const std::lock_guard lock(margins_mutex);
    for (const auto& [margin, count] : counts) margins[margin] += count;
  });
}

void add_up(Simulation& result, int triangles) {
  double margins = 0;
  for (const auto& [margin, count] : result.margins) {
    if (margin > 0) result.first += count;
    if (margin < 0) result.second += count;
    if (margin == 0) result.tie += count;
    result.games += count;
    margins += static_cast<double>(count) * margin;
  }
  if (result.games == 0) return;
  const double mean = margins / result.games;
  result.mean_score = {(triangles + mean) / 2, (triangles - mean) / 2};
}

}  // namespace
}  // namespace pencil::triangles

namespace pencil {

Estimate estimate(std::uint64_t count, std::uint64_t games) {
  if (games == 0) return {};
  constexpr double z = 1.959963984540054;
  const double n = games, share = count / n, shrink = 1 + z * z / n;
  const double centre = (share + z * z / (2 * n)) / shrink;
  const double reach = z * std::sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / shrink;
  return {share, count == 0 ? 0 : centre - reach, count == games ? 1 : centre + reach};
}

Simulation simulate(const Position& position, std::uint64_t games, std::uint64_t seed, Strategies strategies,
                    const Control& control, Resources resources) {
  triangles::require_odds_players(strategies);
  Budget budget(control);
  budget.set_stage("simulating");
  Simulation result;
  const Halt halt = triangles::halt_of([&] {
    triangles::play_games(position, games, seed, strategies, platform::resolve(resources), budget, result.margins);
  });
  triangles::add_up(result, position.score()[0] + position.score()[1] + position.triangles_left());
  result.halt = result.games == games ? Halt::none : std::max(halt, budget.halt());
  result.seconds = budget.seconds();
  return result;
}

}  // namespace pencil
