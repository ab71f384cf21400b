#pragma once

#include "requests/verb.hpp"
#include "sweeps/cluster.hpp"

namespace pencil {

/// The census verb, on the cluster if there is one.
Answer answer_census(const Request& request, sweeps::Cluster* cluster);

}  // namespace pencil
