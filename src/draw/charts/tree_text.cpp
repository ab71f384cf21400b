#include "draw/charts/tree_text.hpp"

#include <fmt/core.h>

#include "support/text.hpp"
#include "triangles/rules/score_text.hpp"

namespace pencil::draw {

std::string turn_text(const GameTree::Node& node) {
  if (!node.finished) return node.to_move == Player::first ? "first to move" : "second to move";
  return node.score[0] == node.score[1] ? "tie" : node.score[0] > node.score[1] ? "first wins" : "second wins";
}

std::string chance_text(const Fraction& chance) {
  return chance.text.size() <= 9 ? chance.text : percent(chance.value);
}

std::string faces_text(const GameTree::Node& node) {
  std::vector<std::string> faces;
  for (const GameTree::Face& face : node.faces) {
    std::vector<std::string> remarks;
    if (face.open_sides > 0) remarks.push_back(fmt::format("{} open", face.open_sides));
    if (face.inner_points > 0) remarks.push_back(fmt::format("{} inside", face.inner_points));
    faces.push_back(std::to_string(face.corners) + (remarks.empty() ? "" : " (" + join(remarks, ", ") + ")"));
  }
  return faces.empty() ? "none" : join(faces, ", ");
}

std::string tree_dot(const GameTree& tree) {
  std::string dot =
      "digraph game {\n  node [shape=box fontname=\"DejaVu Sans\"];\n  edge [fontname=\"DejaVu Sans\"];\n";
  for (std::size_t index = 0; index < tree.nodes.size(); ++index) {
    const GameTree::Node& node = tree.nodes[index];
    dot += fmt::format("  {} [label=\"faces {}\\nscore {}, {}\\nmargin {}\\nchance {}\"{}];\n", index, faces_text(node),
                       score_text(node.score), turn_text(node), bounds_text(node.margin), chance_text(node.chance),
                       node.on_best_play ? " penwidth=3" : "");
  }
  for (const GameTree::Edge& edge : tree.edges) {
    dot += fmt::format("  {} -> {} [label={}{}];\n", edge.from, edge.to, edge.lines.size(),
                       tree.on_best_play(edge) ? " penwidth=3"
                       : edge.best             ? ""
                                               : " style=dashed");
  }
  return dot + "}\n";
}

}  // namespace pencil::draw
