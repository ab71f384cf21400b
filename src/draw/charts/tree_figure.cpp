#include "draw/charts/tree_figure.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "draw/charts/graphviz.hpp"
#include "draw/charts/odds_figure.hpp"
#include "draw/scene/layout.hpp"
#include "draw/scene/palette.hpp"
#include "draw/triangles/board.hpp"
#include "draw/triangles/position_figures.hpp"
#include "pencil/error.hpp"
#include "support/text.hpp"

namespace pencil::draw {
namespace {

constexpr Pen best_play_pen{palette::ink, 1.8}, best_move_pen{palette::ink, 0.6}, mistake_pen{0x8C8C8C, 0.6, 1.5, 2};

std::string turn_text(const GameTree::Node& node) {
  if (!node.finished) return node.to_move == Player::first ? "first to move" : "second to move";
  return node.score[0] == node.score[1] ? "tie" : node.score[0] > node.score[1] ? "first wins" : "second wins";
}

/// A long fraction would swamp its node.
std::string chance_text(const Fraction& chance) {
  return chance.text.size() <= 9 ? chance.text : percent(chance.value);
}

Scene node_scene(const GameTree::Node& node, const Position& root) {
  const Position position = example_of(node, root);
  Board board(position, std::clamp(0.22 * Board::natural_size(root), 42.0, 80.0));
  board.given_lines(position);
  for (const Turn& turn : position.turns()) board.turn(turn);
  std::vector<std::string> sizes;
  for (const GameTree::Face& face : node.faces) sizes.push_back(std::to_string(face.corners));
  if (sizes.size() > 4) sizes = {sizes[0], sizes[1], sizes[2], "…"};
  Scene words;
  double y = 0;
  const auto write = [&](const std::string& text, Colour colour, bool bold = false) {
    words.add(Text{{0, y += 9}, text, 7, colour, Align::left, bold});
  };
  write("score " + score_text(node.score), palette::ink, true);
  write(turn_text(node), palette::ink);
  if (!sizes.empty()) write((sizes.size() > 1 ? "faces " : "face ") + join(sizes, ", "), palette::muted);
  write("margin " + bounds_text(node.margin), palette::muted);
  write("chance " + chance_text(node.chance), palette::muted);
  return side_by_side({board.finish(false), words}, 5);
}

void add_arrow(Scene& scene, const Arrow& arrow, Pen pen) {
  scene.add(Path{.spots = arrow.curve, .pen = pen, .curved = true});
  const Spot end = arrow.curve.back(), way = end - arrow.curve[arrow.curve.size() - 2];
  const Spot tip = end + way * (arrowhead_size / std::max(1e-9, length(way)));
  scene.arrowhead(end, tip, pen.colour, arrowhead_size + pen.width);
}

/// On the arrow itself, where dot left room beside it, so that it cannot be taken for a neighbour's.
void add_ways(Scene& scene, const Arrow& arrow, std::size_t ways, Colour colour) {
  constexpr int samples = 24;
  Spot nearest = arrow.curve.front();
  for (std::size_t piece = 0; piece + 3 < arrow.curve.size(); piece += 3) {
    const Spot* c = &arrow.curve[piece];
    for (int step = 0; step <= samples; ++step) {
      const double t = static_cast<double>(step) / samples, s = 1 - t;
      const Spot spot = c[0] * (s * s * s) + c[1] * (3 * s * s * t) + c[2] * (3 * s * t * t) + c[3] * (t * t * t);
      const Spot wanted = arrow.label - Spot{6, 0};
      if (length(spot - wanted) < length(nearest - wanted)) nearest = spot;
    }
  }
  const Text text{nearest, std::to_string(ways), 7.5, palette::ink};
  scene.add(Disc{nearest, std::max(5.5, text.box().width() / 2 + 1.5), Pen{colour, 0.5}, palette::paper});
  scene.add(text);
}

Scene tree_legend() {
  const Scene arrows = side_by_side({legend_entry(best_play_pen, {}, "Best play"),
                                     legend_entry(best_move_pen, {}, "Best after a mistake"),
                                     legend_entry(mistake_pen, {}, "Other moves")});
  const Scene players = side_by_side({legend_entry(pen_of(Player::first), palette::first_tint, "First player"),
                                      legend_entry(pen_of(Player::second), palette::second_tint, "Second player")});
  return captioned(stacked({players, arrows}, 5),
                   {"Circles count the ways. Margins are under best play, chances under random play."}, 8);
}

}  // namespace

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

void require_readable(const GameTree& tree) {
  constexpr int most_nodes = 100, most_edges = 220, most_abreast = 24;
  std::vector<int> nodes(tree.depth() + 1), edges(nodes.size());
  for (const GameTree::Node& node : tree.nodes) ++nodes[node.depth()];
  for (const GameTree::Edge& edge : tree.edges) ++edges[tree.nodes[edge.to].depth()];
  for (int depth = 0, all_nodes = 0, all_edges = 0; depth <= tree.depth(); ++depth) {
    all_nodes += nodes[depth];
    all_edges += edges[depth];
    if (all_nodes <= most_nodes && all_edges <= most_edges && nodes[depth] <= most_abreast) continue;
    throw InputError(fmt::format(
        "a figure of {} nodes and {} edges would be unreadable: the limit is {} nodes, {} of them abreast, and {} "
        "edges. Try {}, or --dot for the whole graph",
        tree.nodes.size(), tree.edges.size(), most_nodes, most_abreast, most_edges,
        depth > 1 ? fmt::format("--depth {}", depth - 1) : "a later position"));
  }
}

Scene tree_figure(const GameTree& tree, const Position& root) {
  constexpr double padding = 4;
  require_readable(tree);
  std::vector<Scene> pictures;
  std::vector<Spot> sizes;
  for (const GameTree::Node& node : tree.nodes) {
    const Box box = pictures.emplace_back(node_scene(node, root)).bounds().grown(padding);
    sizes.push_back({box.width(), box.height()});
  }
  std::vector<Arrow> arrows;
  arrows.reserve(tree.edges.size());
  for (const GameTree::Edge& edge : tree.edges) arrows.push_back({edge.from, edge.to, tree.on_best_play(edge) ? 2 : 1});
  const std::vector<Spot> centres = lay_out(sizes, arrows);

  Scene graph, ways;
  for (std::size_t index = 0; index < arrows.size(); ++index) {
    const GameTree::Edge& edge = tree.edges[index];
    const Pen pen = tree.on_best_play(edge) ? best_play_pen : edge.best ? best_move_pen : mistake_pen;
    add_arrow(graph, arrows[index], pen);
    add_ways(ways, arrows[index], edge.lines.size(), pen.colour);
  }
  graph.add(ways);
  for (std::size_t index = 0; index < pictures.size(); ++index) {
    const GameTree::Node& node = tree.nodes[index];
    graph.rectangle(Box::around(centres[index], sizes[index].x, sizes[index].y),
                    node.finished ? palette::wash : palette::paper,
                    node.on_best_play ? Pen{palette::ink, 1.2} : Pen{palette::faint, 0.6});
    graph.add(pictures[index], centres[index] - pictures[index].bounds().centre());
  }
  Scene scene = stacked({graph, tree_legend()}, 14);
  scene.title = "The game tree, with equal positions merged";
  return scene;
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
