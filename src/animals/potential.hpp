#pragma once

#include <array>
#include <cmath>

#include "animals/limits.hpp"
#include "pencil/animals.hpp"

namespace pencil::animals {

/// Beck's potential: with Breaker to move, he holds if the live placements weigh less than 1 in all.
/// The proof is in docs/animal-proofs.md.
class Potential {
 public:
  explicit Potential(Bias bias) {
    for (int k = 0; k <= limits::cells; ++k) weights_[k] = std::pow(1.0 + bias.breaker, -1.0 * k / bias.maker);
  }

  double weight(int missing) const { return weights_[missing]; }
  /// Whether Breaker holds if Maker first makes `marks` marks. The margin is far above any rounding error.
  bool holds(double total, int marks = 0) const { return total < (1 - 1e-6) * weights_[marks]; }

 private:
  std::array<double, limits::cells + 1> weights_{};
};

}  // namespace pencil::animals
