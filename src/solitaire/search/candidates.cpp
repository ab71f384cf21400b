#include "solitaire/search/candidates.hpp"

#include <algorithm>

namespace pencil::solitaire {
namespace {

/// One way along an edge, with one of the faces on its left.
struct Arc {
  int from, to;
  bool drawn;
};

std::optional<std::vector<Arc>> open_arcs(const Marking& marking, std::span<const int> cells, std::size_t most,
                                          const std::function<bool()>& over) {
  std::vector<Arc> arcs;
  std::vector<int> far_ends;
  for (const int index : cells) {
    const Triangulation::Cell& cell = marking.mesh().cells[index];
    for (const int corner : {0, 1, 2}) {
      const int from = cell.corners[corner];
      if (cell.drawn[corner] != Triangulation::none) arcs.push_back({from, cell.corners[(corner + 1) % 3], true});
      far_ends.clear();
      geometry::lines_from_corner(marking.points(), marking.mesh(), index, corner, far_ends, over);
      for (const int to : far_ends) arcs.push_back({from, to, false});
    }
    if (arcs.size() > 2 * most || over()) return {};
  }
  return arcs;
}

std::vector<Candidates::Edge> edges_of(std::vector<Arc> arcs) {
  std::sort(arcs.begin(), arcs.end(), [](Arc x, Arc y) { return Line(x.from, x.to) < Line(y.from, y.to); });
  std::vector<Candidates::Edge> edges;
  for (const Arc arc : arcs) {
    const Line line(arc.from, arc.to);
    if (edges.empty() || edges.back().line != line) edges.push_back({line, arc.drawn});
    edges.back().open[arc.from > arc.to] = true;
  }
  return edges;
}

/// The number that Candidates gives to the left side of the way between two points, if one of the faces lies there.
std::optional<int> left_side(const std::vector<Candidates::Edge>& edges, int from, int to) {
  const auto edge = std::partition_point(edges.begin(), edges.end(),
                                         [&](const Candidates::Edge& each) { return each.line < Line(from, to); });
  if (edge == edges.end() || edge->line != Line(from, to) || !edge->open[from > to]) return {};
  return 2 * static_cast<int>(edge - edges.begin()) + (from > to);
}

}  // namespace

std::optional<Candidates> list_candidates(const Marking& marking, std::span<const int> cells, std::size_t most,
                                          const std::function<bool()>& over) {
  const PointSet& points = marking.points();
  const auto arcs = open_arcs(marking, cells, most, over);
  if (!arcs) return {};
  Candidates found{edges_of(*arcs)};
  std::vector<std::vector<int>> neighbours(points.size());
  for (const Candidates::Edge& edge : found.edges) {
    neighbours[edge.line.a].push_back(edge.line.b);
    neighbours[edge.line.b].push_back(edge.line.a);
  }

  // If a triangle with legal sides holds points, then its corner a sees one of them. So, going round a from b,
  // an apex makes an empty triangle only if it hugs b more tightly than every apex before it.
  std::vector<int> apexes;
  for (const Arc arc : *arcs) {
    const int a = arc.from, b = arc.to;
    if (a > b) continue;  // each triangle is listed from its lowest corner
    apexes = neighbours[a];
    std::erase_if(apexes, [&](int c) { return points.orientation(a, b, c) <= 0; });
    std::sort(apexes.begin(), apexes.end(), [&](int c, int d) { return points.orientation(a, c, d) > 0; });
    std::optional<int> tightest;
    for (const int c : apexes) {
      if (tightest && points.orientation(b, *tightest, c) <= 0) continue;
      tightest = c;
      if (a > c) continue;
      const auto second = left_side(found.edges, b, c), third = left_side(found.edges, c, a);
      if (second && third) found.triangles.push_back({left_side(found.edges, a, b).value(), *second, *third});
    }
    if (found.triangles.size() > most || over()) return {};
  }
  return found;
}

}  // namespace pencil::solitaire
