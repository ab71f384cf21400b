#pragma once

#include <array>

namespace pencil::triangles {

/// A small network with one hidden layer. From a move's traits it guesses the logarithms of the odds that the move
/// works and of the positions that it takes to find out.
struct OrderWeights {
  static constexpr int traits = 24, units = 16;
  using Four = float __attribute__((vector_size(16)));
  using Layer = std::array<Four, units / 4>;

  struct Guess {
    float odds, cost;
  };

  Guess guess(const std::array<float, traits>& move) const {
    Layer hidden = biases;
    for (int trait = 0; trait < traits; ++trait) {
#pragma GCC unroll 4
      for (int group = 0; group < units / 4; ++group) hidden[group] += move[trait] * inputs[trait][group];
    }
    Four odds{}, cost{};
#pragma GCC unroll 4
    for (int group = 0; group < units / 4; ++group) {
      const Four active = hidden[group] > 0 ? hidden[group] : Four{};
      odds += active * to_odds[group];
      cost += active * to_cost[group];
    }
    return {odds_bias + (odds[0] + odds[1]) + (odds[2] + odds[3]), (cost[0] + cost[1]) + (cost[2] + cost[3])};
  }

  std::array<Layer, traits> inputs;
  Layer biases, to_odds, to_cost;
  float odds_bias;
};

/// For each MoveOrder::Role.
inline constexpr std::array<OrderWeights, 5> order_weights{{
#include "triangles/search/order_weights.inc"
}};

}  // namespace pencil::triangles
