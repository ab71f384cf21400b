// Solves some games, and writes how the first move tried in each position did, for fit.py.
// A sample is a row of floats: the role, whether the move worked, the positions that it cost, and its traits.

#include <iostream>

#include "triangles/search/engine.hpp"

namespace pencil::triangles {
namespace {

class Sampler final : public OrderSampler {
 public:
  /// Now and then a move that the order does not like, or it would never learn better.
  std::size_t pick(std::size_t moves) override {
    if (random_.below(10) > 0) return 0;
    return random_.below(random_.below(2) == 0 ? moves : std::min<std::size_t>(moves, 5));
  }

  void record(MoveOrder::Role role, const MoveOrder::Traits& traits, bool worked, std::uint64_t nodes) override {
    write(std::array{static_cast<float>(role), static_cast<float>(worked), static_cast<float>(nodes)});
    write(traits);
  }

 private:
  static void write(const auto& floats) { std::cout.write(reinterpret_cast<const char*>(&floats), sizeof(floats)); }

  Random random_{1};
};

void sample(Setup game, Rules rules, bool winner_only, Sampler& sampler) {
  game.rules = rules;
  Engine engine({.threads = 1});
  engine.limit_nodes(100'000);
  engine.sample_moves(sampler);
  engine.solve(Position(std::move(game)), {}, {.best_play = false, .winner_only = winner_only});
}

}  // namespace
}  // namespace pencil::triangles

int main() {
  using namespace pencil;
  triangles::Sampler sampler;
  for (std::uint64_t seed = 101; seed <= 110; ++seed) {  // not the seeds of the benchmarks
    for (const Setup& game : {random_points(10, seed, 7), random_points(11, seed, 8), random_points(12, seed, 7),
                              random_points(12, seed), dots(14, seed), dots(16, seed)}) {
      triangles::sample(game, Rules::standard, false, sampler);
    }
    for (const Setup& game : {random_points(17, seed), random_points(20, seed), dots(20, seed), dots(24, seed)}) {
      triangles::sample(game, Rules::standard, true, sampler);
    }
    for (const Setup& game : {random_points(10, seed), dots(11, seed)}) {
      triangles::sample(game, Rules::move_again, false, sampler);
    }
  }
}
