#pragma once

#include <string>

#include "pencil/animals.hpp"
#include "pencil/census.hpp"
#include "sweeps/cluster.hpp"

namespace pencil::sweeps {

struct FamilyPlan {
  animals::Family family;
  animals::Goal goal;
  std::string store;
  /// Of the last stage: the largest animals, or the largest teams. Every shard needs all the stages before it.
  Shard shard;
};

struct SweptFamily {
  animals::Classification classification;
  std::size_t reused = 0;
};

/// Classifies through the store, on the cluster if there is one. The time limit holds for each game.
SweptFamily sweep_family(Cluster* cluster, const FamilyPlan& plan, const Control& control, Resources resources);

}  // namespace pencil::sweeps
