#pragma once

#include <functional>
#include <optional>
#include <string>

#include "pencil/animals.hpp"
#include "pencil/census.hpp"
#include "sweeps/sweep.hpp"

namespace pencil::sweeps {

struct FamilyPlan {
  animals::Family family;
  animals::Goal goal;
  std::string store;
  /// Of the last stage: the largest animals, or the largest teams. Every shard needs all the stages before it.
  Shard shard;
  bool verdicts_only = false;  ///< Lets each game's cards and defences go, to save memory.
  /// May give what an earlier run found for an animal, which is then not searched.
  std::function<std::optional<animals::Solution>(const animals::Animal&)> recall;
  /// Is shown the classification as it grows, one call at a time. A game that waits its turn has Halt::interrupt.
  std::function<void(const animals::Classification&)> report;
};

struct SweptFamily {
  animals::Classification classification;
  std::size_t reused = 0;
};

/// animals::classify(), which may go through a store, and run on a cluster.
SweptFamily classify_at(const Venue& venue, const FamilyPlan& plan);

}  // namespace pencil::sweeps
