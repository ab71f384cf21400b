#include "draw/charts/graphviz.hpp"

#include <fmt/format.h>

#include "pencil/error.hpp"
#include "support/text.hpp"

namespace pencil::draw {
namespace {

constexpr double points_an_inch = 72;

/// One line of dot's plain output.
struct PlainRecord {
  std::vector<std::string_view> words;

  double number(std::size_t index) const { return to_double(words.at(index)).value_or(0); }
  int integer(std::size_t index) const { return static_cast<int>(number(index)); }
  Spot spot(std::size_t index) const { return Spot{number(index), -number(index + 1)} * points_an_inch; }
};

}  // namespace

std::vector<Spot> lay_out(const std::vector<Spot>& sizes, std::vector<Arrow>& arrows) {
  std::string graph = fmt::format(
      "digraph {{ nodesep=0.14; ranksep=0.5; mclimit=4; node [shape=box fixedsize=true label=\"\"];\n"
      "edge [arrowsize={} fontsize=8 label=\"000\"];\n",
      arrowhead_size / 10);
  for (std::size_t box = 0; box < sizes.size(); ++box) {
    graph += fmt::format("{} [width={:.3f} height={:.3f}];\n", box, sizes[box].x / points_an_inch,
                         sizes[box].y / points_an_inch);
  }
  for (const Arrow& arrow : arrows) graph += fmt::format("{} -> {} [weight={}];\n", arrow.from, arrow.to, arrow.weight);
  const std::string plain = run_dot(graph + "}\n");

  std::vector<Spot> centres(sizes.size());
  for (const std::string_view line : split(plain, "\n")) {
    const PlainRecord record{split(line, " ")};
    if (line.starts_with("node ")) centres.at(record.integer(1)) = record.spot(2);
    if (!line.starts_with("edge ")) continue;
    for (Arrow& arrow : arrows) {
      if (arrow.from != record.integer(1) || arrow.to != record.integer(2)) continue;
      const int count = record.integer(3);
      for (int index = 0; index < count; ++index) arrow.curve.push_back(record.spot(4 + 2 * index));
      arrow.label = record.spot(5 + 2 * count);
    }
  }
  for (const Arrow& arrow : arrows) {
    if (arrow.curve.size() < 4) throw InternalError("Graphviz's dot left an arrow out");
  }
  return centres;
}

}  // namespace pencil::draw
