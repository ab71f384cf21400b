#pragma once

#include "requests/verb.hpp"

namespace pencil {

/// --threads, --memory and --time-limit.
std::vector<Option> search_options();
Option proof_option();

Resources resources_of(const Request& request);
Control control_of(const Request& request);
std::uint64_t seed_of(const Request& request);
/// A number of seconds, or nothing for "none".
std::optional<double> seconds_of(const Request& request, const std::string& name, double fallback);

}  // namespace pencil
