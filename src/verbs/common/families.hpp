#pragma once

#include <span>

#include "verbs/common/verb.hpp"

/// What the verbs that go through a family of animals share.
namespace pencil::verbs {

using Leasts = std::map<const animals::Classified*, animals::Least>;

Option family_subject();
animals::Family family_of(const Request& request);
/// Each animal or team with its verdict.
Json entries_json(animals::Lattice lattice, std::span<const animals::Classified> entries, const Leasts& leasts = {});

}  // namespace pencil::verbs
