#pragma once

#include "animals/maker/field.hpp"

namespace pencil::animals {

/// What a cell is worth to either side: the more, the more placements it lies in and the fewer cells they lack.
struct Weights {
  std::array<float, Field::levels> by_level{};

  float operator()(const Field::Tally& tally) const {
    std::array<float, Field::levels> parts{};
    for (int level = 0; level < Field::levels; ++level)
      parts[level] = by_level[level] * static_cast<float>(tally[level]);
    return ((parts[0] + parts[4]) + (parts[2] + parts[6])) + ((parts[1] + parts[5]) + (parts[3] + parts[7]));
  }
};

}  // namespace pencil::animals
