#include <fmt/format.h>

#include "draw/charts/charts.hpp"
#include "draw/charts/graphviz.hpp"
#include "draw/triangles/board.hpp"
#include "pencil/error.hpp"
#include "support/text.hpp"
#include "triangles/rules/score_text.hpp"

namespace pencil::draw {
namespace {

constexpr int most_nodes = 100, most_edges = 220, most_abreast = 24, most_in_rows = 250;
constexpr Pen best_play_pen{palette::ink, 1.8}, best_move_pen{palette::ink, 0.6}, mistake_pen{0x8C8C8C, 0.6, 1.5, 2};

std::string turn_text(const triangles::GameTree::Node& node) {
  if (!node.finished) return node.to_move == Player::first ? "first to move" : "second to move";
  return node.score[0] == node.score[1] ? "tie" : node.score[0] > node.score[1] ? "first wins" : "second wins";
}

/// The fraction, or a percentage if it would swamp its node.
std::string chance_text(const Fraction& chance) {
  return chance.text.size() <= 9 ? chance.text : percent(chance.value);
}

Scene node_scene(const triangles::GameTree::Node& node, const Position& root) {
  const Position position = example_of(node, root);
  Board board(position, std::clamp(0.22 * Board::natural_size(root), 42.0, 80.0));
  for (const Turn& turn : position.turns()) board.turn(turn);
  std::vector<std::string> sizes;
  sizes.reserve(node.faces.size());
  for (const triangles::GameTree::Face& face : node.faces) sizes.push_back(std::to_string(face.corners));
  if (sizes.size() > 4) sizes = {sizes[0], sizes[1], sizes[2], "…"};
  Scene words;
  double y = 0;
  const auto write = [&](const std::string& text, Colour colour, bool bold = false) {
    words.add(Text{{0, y += 9}, text, 7, colour, Align::left, bold});
  };
  write("score " + triangles::score_text(node.score), palette::ink, true);
  write(turn_text(node), palette::ink);
  if (!sizes.empty()) write((sizes.size() > 1 ? "faces " : "face ") + join(sizes, ", "), palette::muted);
  write("margin " + triangles::bounds_text(node.margin), palette::muted);
  write("chance " + chance_text(node.chance), palette::muted);
  return side_by_side({board.finish(false), words}, 5);
}

void add_arrow(Scene& scene, const Arrow& arrow, Pen pen) {
  scene.add(Path{.spots = arrow.curve, .pen = pen, .curved = true});
  const Spot end = arrow.curve.back(), way = end - arrow.curve[arrow.curve.size() - 2];
  const Spot ahead = way * (1 / std::max(1e-9, length(way))), tip = end + ahead * arrowhead_size;
  const Spot back = ahead * -(arrowhead_size + pen.width), side{-0.36 * back.y, 0.36 * back.x};
  scene.polygon({tip, tip + back + side, tip + back - side}, pen.colour);
}

/// Spots along the curve, close together.
std::vector<Spot> samples_of(const std::vector<Spot>& curve) {
  constexpr int samples = 24;
  std::vector<Spot> spots;
  for (std::size_t piece = 0; piece + 3 < curve.size(); piece += 3) {
    const Spot* c = &curve[piece];
    for (int step = 0; step < samples; ++step) {
      const double t = static_cast<double>(step) / samples, s = 1 - t;
      spots.push_back(c[0] * (s * s * s) + c[1] * (3 * s * s * t) + c[2] * (3 * s * t * t) + c[3] * (t * t * t));
    }
  }
  return spots;
}

/// Puts each arrow's count on the arrow itself, near where dot left room, and clear of other counts and arrows.
class WaysWriter {
 public:
  explicit WaysWriter(const std::vector<Arrow>& arrows) : arrows_(arrows) {
    for (const Arrow& arrow : arrows) samples_.push_back(samples_of(arrow.curve));
  }

  void write(Scene& scene, std::size_t arrow, std::size_t ways, Colour colour) {
    Text text{{}, std::to_string(ways), 7.5};
    const double radius = std::max(5.5, text.box().width() / 2 + 1.5);
    double least = 1e9;
    for (const Spot spot : samples_[arrow]) {
      double cost = length(spot - (arrows_[arrow].label - Spot{6, 0}));
      if (cost < least) cost += crowding(arrow, Box::around(spot, 2 * radius, 2 * radius));
      if (cost >= least) continue;
      least = cost;
      text.at = spot;
    }
    taken_.push_back(Box::around(text.at, 2 * radius, 2 * radius));
    scene.add(Disc{text.at, radius, Pen{colour, 0.5}, palette::paper});
    scene.add(text);
  }

 private:
  double crowding(std::size_t arrow, const Box& box) const {
    constexpr double on_count = 1000, on_node = 500, on_arrow = 30;
    double cost = on_count * std::ranges::count_if(taken_, [&](const Box& other) { return box.overlaps(other); });
    if (box.top < samples_[arrow].front().y || box.bottom > samples_[arrow].back().y) cost += on_node;
    for (std::size_t other = 0; other < samples_.size(); ++other) {
      const std::vector<Spot>& spots = samples_[other];
      if (other == arrow || spots.front().y > box.bottom || spots.back().y < box.top) continue;
      const auto crosses = [&](Spot from, Spot to) { return box.meets_segment(from, to); };
      if (std::adjacent_find(spots.begin(), spots.end(), crosses) != spots.end()) cost += on_arrow;
    }
    return cost;
  }

  const std::vector<Arrow>& arrows_;
  std::vector<std::vector<Spot>> samples_;
  std::vector<Box> taken_;
};

Scene tree_legend() {
  const Scene arrows = legend({{best_play_pen, {}, "Best play"},
                               {best_move_pen, {}, "Best after a mistake"},
                               {mistake_pen, {}, "Other moves"}});
  return captioned(stacked({players_legend("First player", "Second player"), arrows}, 5),
                   {"Circles count the ways. Margins are under best play, chances under random play."}, 8);
}

/// For one move ahead with too many positions to stand abreast. They need no arrows, so they go in rows.
Scene fan_figure(const triangles::GameTree& tree, const Position& root) {
  std::vector<Scene> panels;
  panels.reserve(tree.edges.size());
  for (const triangles::GameTree::Edge& edge : tree.edges) {
    const std::string ways = count_of(std::ssize(edge.lines), "way") + (edge.best ? ", best" : "");
    panels.push_back(stacked({node_scene(tree.nodes[edge.to], root), caption(ways, 7, edge.best)}, 3));
  }
  const Scene key = captioned(players_legend("First player", "Second player"),
                              {"Margins are under best play, chances under random play."}, 8);
  return titled("The game tree, with equal positions merged",
                stacked({node_scene(tree.nodes[0], root), caption("After one move:"), in_rows(panels), key}, 14));
}

}  // namespace

int readable_depth(const triangles::GameTree& tree) {
  std::vector<int> nodes(tree.depth() + 1), edges(nodes.size());
  for (const triangles::GameTree::Node& node : tree.nodes) ++nodes[node.depth()];
  for (const triangles::GameTree::Edge& edge : tree.edges) ++edges[tree.nodes[edge.to].depth()];
  for (int depth = 0, all_nodes = 0, all_edges = 0; depth <= tree.depth(); ++depth) {
    all_nodes += nodes[depth];
    all_edges += edges[depth];
    if (all_nodes <= most_nodes && all_edges <= most_edges && nodes[depth] <= most_abreast) continue;
    return depth == 1 && nodes[1] <= most_in_rows ? 1 : depth - 1;
  }
  return tree.depth();
}

void require_readable(const triangles::GameTree& tree) {
  const int depth = readable_depth(tree);
  if (depth == tree.depth()) return;
  throw InputError(fmt::format(
      "a figure of {} nodes and {} edges would be unreadable: the limit is {} nodes, {} of them abreast, and {} "
      "edges, or {} nodes one move ahead. Try {}, or --dot for the whole graph",
      tree.nodes.size(), tree.edges.size(), most_nodes, most_abreast, most_edges, most_in_rows,
      depth > 0 ? fmt::format("--depth {}", depth) : "a later position"));
}

Scene tree_figure(const triangles::GameTree& tree, const Position& root) {
  constexpr double padding = 4;
  require_readable(tree);
  if (tree.depth() == 1 && tree.edges.size() > most_abreast) return fan_figure(tree, root);
  std::vector<Scene> pictures;
  std::vector<Spot> sizes;
  for (const triangles::GameTree::Node& node : tree.nodes) {
    const Box box = pictures.emplace_back(node_scene(node, root)).bounds().grown(padding);
    sizes.push_back({box.width(), box.height()});
  }
  std::vector<Arrow> arrows;
  arrows.reserve(tree.edges.size());
  for (const triangles::GameTree::Edge& edge : tree.edges)
    arrows.push_back({edge.from, edge.to, tree.on_best_play(edge) ? 2 : 1});
  const std::vector<Spot> centres = lay_out(sizes, arrows);

  Scene graph, ways;
  WaysWriter writer(arrows);
  for (std::size_t index = 0; index < arrows.size(); ++index) {
    const triangles::GameTree::Edge& edge = tree.edges[index];
    const Pen pen = tree.on_best_play(edge) ? best_play_pen : edge.best ? best_move_pen : mistake_pen;
    add_arrow(graph, arrows[index], pen);
    writer.write(ways, index, edge.lines.size(), pen.colour);
  }
  graph.add(ways);
  for (std::size_t index = 0; index < pictures.size(); ++index) {
    const triangles::GameTree::Node& node = tree.nodes[index];
    graph.rectangle(Box::around(centres[index], sizes[index].x, sizes[index].y),
                    node.finished ? palette::wash : palette::paper,
                    node.on_best_play ? Pen{palette::ink, 1.2} : Pen{palette::faint, 0.6});
    graph.add(pictures[index], centres[index] - pictures[index].bounds().centre());
  }
  return titled("The game tree, with equal positions merged", stacked({graph, tree_legend()}, 14));
}

std::string faces_text(const triangles::GameTree::Node& node) {
  std::vector<std::string> faces;
  for (const triangles::GameTree::Face& face : node.faces) {
    std::vector<std::string> remarks;
    if (face.open_sides > 0) remarks.push_back(fmt::format("{} open", face.open_sides));
    if (face.inner_points > 0) remarks.push_back(fmt::format("{} inside", face.inner_points));
    faces.push_back(std::to_string(face.corners) + (remarks.empty() ? "" : " (" + join(remarks, ", ") + ")"));
  }
  return faces.empty() ? "none" : join(faces, ", ");
}

std::string tree_dot(const triangles::GameTree& tree) {
  std::string dot =
      "digraph game {\n  node [shape=box fontname=\"DejaVu Sans\"];\n  edge [fontname=\"DejaVu Sans\"];\n";
  for (std::size_t index = 0; index < tree.nodes.size(); ++index) {
    const triangles::GameTree::Node& node = tree.nodes[index];
    dot += fmt::format("  {} [label=\"faces {}\\nscore {}, {}\\nmargin {}\\nchance {}\"{}];\n", index, faces_text(node),
                       triangles::score_text(node.score), turn_text(node), triangles::bounds_text(node.margin),
                       chance_text(node.chance), node.on_best_play ? " penwidth=3" : "");
  }
  for (const triangles::GameTree::Edge& edge : tree.edges) {
    const char* style = edge.best ? "" : " style=dashed";
    dot += fmt::format("  {} -> {} [label={}{}];\n", edge.from, edge.to, edge.lines.size(),
                       tree.on_best_play(edge) ? " penwidth=3" : style);
  }
  return dot + "}\n";
}

}  // namespace pencil::draw
