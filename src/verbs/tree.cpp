#include <fmt/format.h>

#include "draw/charts/charts.hpp"
#include "draw/text/text_table.hpp"
#include "io/position_json.hpp"
#include "support/budget.hpp"
#include "support/text.hpp"
#include "triangles/rules/score_text.hpp"
#include "verbs/common/game_options.hpp"
#include "verbs/common/options.hpp"
#include "verbs/common/triangle_answers.hpp"

namespace pencil::verbs {
namespace {

Options tree_options() {
  const Options own{depth_option(),
                    {"fit", Option::Kind::flag, "", "Follow fewer moves if a figure would be unreadable"},
                    {"dot", Option::Kind::flag, "", "Print the graph in Graphviz's DOT language"},
                    figure_option("the tree"),
                    moves_option()};
  return concat({own, triangle_game_options(), search_options()});
}

Json node_json(const triangles::GameTree::Node& node, std::size_t id) {
  Json faces = Json::array();
  for (const triangles::GameTree::Face& face : node.faces) {
    faces.push(Json::object(
        {{"corners", face.corners}, {"open_sides", face.open_sides}, {"inner_points", face.inner_points}}));
  }
  Json json = Json::object();
  json.add("id", id).add("depth", node.depth()).add("faces", faces);
  json.add("score", Json::array({node.score[0], node.score[1]})).add("to_move", io::name_of(node.to_move));
  json.add("finished", node.finished).add("margin", node.margin.exact() ? Json(node.margin.low) : Json());
  if (!node.margin.exact()) json.add("bounds", Json::array({node.margin.low, node.margin.high}));
  return json.add("chance", node.chance.text)
      .add("best_play", node.on_best_play)
      .add("moves", io::lines_json(node.moves));
}

Json tree_json(const triangles::GameTree& tree) {
  Json nodes = Json::array(), edges = Json::array();
  for (std::size_t id = 0; id < tree.nodes.size(); ++id) nodes.push(node_json(tree.nodes[id], id));
  for (const triangles::GameTree::Edge& edge : tree.edges) {
    Json json = Json::object();
    json.add("from", edge.from).add("to", edge.to).add("ways", edge.lines.size()).add("best", edge.best);
    edges.push(json.add("best_play", tree.on_best_play(edge)).add("lines", io::lines_json(edge.lines)));
  }
  Json json = Json::object();
  json.add("depth", tree.depth()).add("complete", tree.complete()).add("exact", tree.halt == Halt::none);
  json.add("nodes", std::move(nodes)).add("edges", std::move(edges));
  return json;
}

std::string tree_text(const triangles::GameTree& tree, const Position& position) {
  constexpr std::size_t longest_fraction = 15;
  std::vector<draw::TextRow> rows{
      {"node", "depth", "faces", "score", "to move", "margin", "chance", "leads to (ways)"}};
  for (const triangles::GameTree::Node& node : tree.nodes) {
    const std::string& chance = node.chance.text;
    rows.push_back({(node.on_best_play ? "*" : "") + std::to_string(rows.size() - 1), std::to_string(node.depth()),
                    draw::faces_text(node), triangles::score_text(node.score),
                    node.finished ? "over" : io::name_of(node.to_move), triangles::bounds_text(node.margin),
                    chance.size() <= longest_fraction ? chance : percent(node.chance.value, 4), ""});
  }
  for (const triangles::GameTree::Edge& edge : tree.edges) {
    std::string& list = rows[edge.from + 1].back();
    list += fmt::format("{}{}{} ({})", list.empty() ? "" : ", ", edge.best ? "*" : "", edge.to, edge.lines.size());
  }
  std::string text = fmt::format("{}. {} and {}, to {}.\n", describe(position),
                                 count_of(std::ssize(tree.nodes), "node"), count_of(std::ssize(tree.edges), "edge"),
                                 tree.complete() ? "the end of the game" : fmt::format("depth {}", tree.depth()));
  text += draw::table_text(rows, "rrlllrll");
  text += "* marks best play and best moves. Margins are final, under best play; chances are under random play.\n";
  return tree.halt == Halt::none ? text : text + "This is what was known at " + describe(tree.halt) + ".\n";
}

Answer game_tree(const Request& request) {
  const Budget budget(control_of(request));
  const Resources resources = resources_of(request);
  const std::optional<int> depth = request.integer("depth", 0, INT32_MAX);
  Position position = load_position(request);

  triangles::GameTree tree = triangles::grow_tree(position, depth, budget.remainder(), resources);
  if (request.has("fit") && draw::readable_depth(tree) < tree.depth()) {
    tree = triangles::grow_tree(position, std::max(1, draw::readable_depth(tree)), budget.remainder(), resources);
    request.note(fmt::format("the tree is cut to a depth of {}, so that it can be read", tree.depth()));
  }
  if (request.has("figure")) draw::require_readable(tree);
  evaluate_tree(tree, position, budget.remainder(), resources);

  Answer answer{tree_json(tree), tree_text(tree, position), status_of(tree.halt)};
  add_limit(answer.json, tree.halt);
  if (request.has("dot")) {
    answer.text = draw::tree_dot(tree);
    answer.json.add("dot", answer.text);
  }
  answer.figure = [tree = std::move(tree), position = std::move(position)] {
    return draw::tree_figure(tree, position);
  };
  return answer;
}

}  // namespace

Verb tree_verb() {
  const char* summary = "The game tree, with equal positions merged";
  return {"tree", summary, triangle_game_subject(), tree_options(), game_tree, Verb::Offered::everywhere};
}

}  // namespace pencil::verbs
