#pragma once

#include <functional>
#include <string>

#include "verbs/common/verb.hpp"

namespace pencil::verbs {

/// The games that a census's SOURCE stands for. Threads may share the functions.
struct CensusSource {
  std::size_t count = 0;
  /// What follows `pencil solve` in a shell to give this very game, such as "random:9 --seed 4 --add-point centre".
  std::function<std::string(std::size_t)> name;
  std::function<Position(std::size_t)> game;
  std::string title;  ///< The source, with every option that bears on its games.
  bool is_range = false;
  bool is_every_type = false;  ///< It is all:N. The game of a type that has no coordinates is an abstract one.
};

Options census_source_options();
CensusSource open_census_source(const Request& request);

}  // namespace pencil::verbs
