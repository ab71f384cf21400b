#pragma once

#include <map>

#include "pencil/animals.hpp"

namespace pencil::draw {

/// Which replies of Breaker's lead to which situation.
struct CaseSplit {
  std::map<animals::Cell, std::string> labels;
  std::vector<std::string> lines;
  bool whole = true;    ///< False if they are too many to show.
  animals::Cells open;  ///< The empty cells to draw.
};

/// Each card's situation, from 1. A card that finishes the animal needs none, unless it is all there is.
std::vector<int> situation_numbers(const std::vector<animals::Card>& cards);
/// How many marks Breaker has after the move of the last card, which is the start.
int first_replies(const animals::Game& game);
CaseSplit case_split(const animals::Game& game, const std::vector<animals::Card>& cards,
                     const std::vector<int>& numbers, int index);

}  // namespace pencil::draw
