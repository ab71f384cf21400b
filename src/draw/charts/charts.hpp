#pragma once

#include "draw/scene/scene.hpp"
#include "pencil/census.hpp"
#include "triangles/tree/game_tree.hpp"

namespace pencil::draw {

/// Bar charts of the outcomes and of the margins. The bars are the exact odds if there are any, else the
/// simulation's shares; the simulation's intervals stand on them. `players` says how each side plays.
Scene odds_figure(const std::optional<Odds>& exact, const std::optional<Simulation>& simulation,
                  const std::string& players);

/// A bar for each class, beside its example. There is one example for each class.
Scene classes_figure(const std::string& title, const std::vector<SizeClass>& classes,
                     const std::vector<Position>& examples);

struct RangeBar {
  std::string name;
  std::optional<int> margin;  ///< None if the game was not solved.
};
/// The margin of each game of a range.
Scene range_figure(const std::string& title, const std::vector<RangeBar>& bars);

/// The greatest depth to which a figure of the tree can be read.
int readable_depth(const triangles::GameTree& tree);
/// Throws InputError, naming a depth that would do, if a figure of the tree would be unreadable.
void require_readable(const triangles::GameTree& tree);
/// Each node is a small board with its score, mover, margin and chance.
Scene tree_figure(const triangles::GameTree& tree, const Position& root);
/// The tree in Graphviz's DOT language, of any size.
std::string tree_dot(const triangles::GameTree& tree);
/// "6, 4", "5 (2 open, 1 inside)" or "none".
std::string faces_text(const triangles::GameTree::Node& node);

}  // namespace pencil::draw
