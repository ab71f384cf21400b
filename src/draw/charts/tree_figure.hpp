#pragma once

#include <string>

#include "draw/scene/scene.hpp"
#include "triangles/tree/game_tree.hpp"

namespace pencil::draw {

/// Throws InputError, naming a depth that would do, if a figure of the tree would be unreadable.
void require_readable(const GameTree& tree);

/// Each node is a small board with its score, mover, margin and chance.
Scene tree_figure(const GameTree& tree, const Position& root);

/// The tree in Graphviz's DOT language, of any size.
std::string tree_dot(const GameTree& tree);

/// "6, 4", "5 (2 open, 1 inside)" or "none".
std::string faces_text(const GameTree::Node& node);

}  // namespace pencil::draw
