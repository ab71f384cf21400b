#pragma once

#include "draw/scene/scene.hpp"
#include "triangles/tree/game_tree.hpp"

namespace pencil::draw {

/// Throws InputError, naming a depth that would do, if a figure of the tree would be unreadable.
void require_readable(const GameTree& tree);

/// Each node is a small board with its score, mover, margin and chance.
Scene tree_figure(const GameTree& tree, const Position& root);

}  // namespace pencil::draw
