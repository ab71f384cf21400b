#pragma once

#include "draw/document/document.hpp"
#include "puzzles/puzzle.hpp"

namespace pencil::puzzles {

/// The rules and the task of puzzles like this one, for a reader who has never played.
std::string rules_text(Kind kind, const Puzzle& puzzle);
/// The answer's moves, by the names that the board shows.
std::string answer_text(Kind kind, const Puzzle& puzzle);

/// Six puzzles to a page under the rules, then the answers from a new page on. There must be a puzzle.
draw::Document puzzle_sheet(Kind kind, const std::vector<Puzzle>& puzzles);

}  // namespace pencil::puzzles
