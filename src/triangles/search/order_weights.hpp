#pragma once

#include <array>

namespace pencil::triangles {

/// A small network with one hidden layer. From a move's traits it guesses the logarithms of the odds that the move
/// works and of the positions that it takes to find out.
struct OrderWeights {
  static constexpr int traits = 24, units = 16;
  using Layer = std::array<float, units>;

  std::array<Layer, traits> inputs;
  Layer biases, odds, cost;
  float odds_bias;
};

/// For each MoveOrder::Role.
inline constexpr std::array<OrderWeights, 5> order_weights{{
#include "triangles/search/order_weights.inc"
}};

}  // namespace pencil::triangles
