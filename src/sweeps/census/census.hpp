#pragma once

#include "pencil/census.hpp"
#include "sweeps/cluster.hpp"

namespace pencil::sweeps {

/// On the cluster, if there is one.
Census census_on(Cluster* cluster, const CensusPlan& plan, const Control& control, Resources resources);

}  // namespace pencil::sweeps
