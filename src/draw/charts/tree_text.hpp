#pragma once

#include <string>

#include "triangles/tree/game_tree.hpp"

namespace pencil::draw {

/// The tree in Graphviz's DOT language, of any size.
std::string tree_dot(const GameTree& tree);

/// "6, 4", "5 (2 open, 1 inside)" or "none".
std::string faces_text(const GameTree::Node& node);

/// "first to move", or the result.
std::string turn_text(const GameTree::Node& node);
/// The fraction, or a percentage if it would swamp its node.
std::string chance_text(const Fraction& chance);

}  // namespace pencil::draw
