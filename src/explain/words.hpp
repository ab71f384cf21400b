#pragma once

#include <string>
#include <vector>

namespace pencil::explain {

/// "a", "a and b", "a, b and c". Past `most` items it ends "and 5 more".
std::string listed(std::vector<std::string> items, const char* conjunction = "and", std::size_t most = SIZE_MAX);
/// With a capital and a full stop.
std::string sentence(std::string clause);

}  // namespace pencil::explain
