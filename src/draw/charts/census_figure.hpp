#pragma once

#include <string>
#include <vector>

#include "draw/scene/scene.hpp"
#include "pencil/census.hpp"

namespace pencil::draw {

/// A bar for each class, beside its example. There is one example for each class.
Scene classes_figure(const std::string& title, const std::vector<CensusClass>& classes,
                     const std::vector<Position>& examples);

struct RangeBar {
  std::string name;
  std::optional<int> margin;  ///< None if the game was not solved.
};

/// The margin of each game of a range.
Scene range_figure(const std::string& title, const std::vector<RangeBar>& bars);

}  // namespace pencil::draw
