#include "triangles/search/techniques.hpp"

#include <vector>

#include "triangles/search/engine.hpp"

namespace pencil::triangles {
namespace {

struct BenchGame {
  Setup setup;
  Detail detail;
};

std::vector<BenchGame> bench_games() {
  std::vector<BenchGame> games{{polygon(12)}, {convex(14)}, {grid(4, 3)}};
  for (const int inner : {1, 3, 5}) games.push_back({random_points(10, inner, inner)});
  for (const Setup& game : {dots(15, 1), random_points(36, 1, 1)}) games.push_back({game, {.winner_only = true}});
  for (Setup game : {convex(11), random_points(8, 4, 3)}) {
    game.rules = Rules::move_again;
    games.push_back({std::move(game)});
  }
  return games;
}

}  // namespace

std::optional<std::uint64_t> run_bench(Techniques& techniques, std::uint64_t most_nodes) {
  std::uint64_t nodes = 0;
  for (const auto& [game, detail] : bench_games()) {
    Engine engine({.threads = 1, .memory = 96 << 20}, techniques);
    engine.limit_nodes(most_nodes - nodes);
    const Solution solution = engine.solve(Position(game), {}, detail);
    techniques.add_counts(engine.techniques());
    nodes += solution.nodes;
    if (solution.halt == Halt::memory) throw std::bad_alloc();
    if (nodes > most_nodes) return {};
  }
  return nodes;
}

}  // namespace pencil::triangles
