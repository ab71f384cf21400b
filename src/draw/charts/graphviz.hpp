#pragma once

#include "draw/scene/scene.hpp"

namespace pencil::draw {

/// An arrow from one box to a lower one, with room for a label.
struct Arrow {
  int from = 0, to = 0;
  int weight = 1;           ///< A heavier arrow is kept straighter.
  std::vector<Spot> curve;  ///< Set by lay_out(): Bézier spots, ending where the head begins.
  Spot label;               ///< Set by lay_out().
};

constexpr double arrowhead_size = 5;

/// What dot makes of a graph, in its plain format. The static page has another way to run it.
std::string run_dot(const std::string& graph);

/// Arranges boxes of these sizes in layers with Graphviz's dot program, and returns their centres.
/// Throws InputError if dot cannot be run.
std::vector<Spot> lay_out(const std::vector<Spot>& sizes, std::vector<Arrow>& arrows);

}  // namespace pencil::draw
