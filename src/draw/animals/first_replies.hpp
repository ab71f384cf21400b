#pragma once

#include <map>
#include <optional>

#include "pencil/animals.hpp"

namespace pencil::draw {

/// Breaker's replies to Maker's first mark, with the cards that follow. A card may lie in any way around her mark.
struct FirstReplies {
  std::vector<int> usual;  ///< One of these follows each reply that is no image of an exception.
  std::map<std::pair<animals::Cell, animals::Cell>, int> exceptions;
};

/// With as few usual cards as it can. Nothing unless this is a (1,2) game from the start, on an infinite board of up to
/// three dimensions.
std::optional<FirstReplies> sort_first_replies(const animals::Game& game, const std::vector<animals::Card>& cards,
                                               std::size_t most_exceptions);

}  // namespace pencil::draw
