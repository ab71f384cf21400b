#pragma once

#include "verbs/common/verb.hpp"

namespace pencil::verbs {

/// The one game of all:N that --index picks, among those with --inner points inside if that is given.
Setup order_type_game(const Request& request);

}  // namespace pencil::verbs
