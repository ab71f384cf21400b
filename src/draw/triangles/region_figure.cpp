#include "draw/triangles/region_figure.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "draw/triangles/board.hpp"
#include "support/text.hpp"
#include "triangles/rules/rules.hpp"

namespace pencil::draw {
namespace {

constexpr Colour piece_ground = 0xC4C4C4, enclosed_shade = 0xB5E0CF, box_shade = 0xF7EE8F, plain_shade = 0xF1EEF7;

std::pair<Colour, const char*> shade_of(const triangles::CountedRegion& region, Rules rules) {
  if (!triangles::turns_alternate(rules)) {
    return region.free() ? std::pair(enclosed_shade, "Free region") : std::pair(plain_shade, "Not free");
  }
  if (region.box()) return {box_shade, "Box"};
  return region.enclosed() ? std::pair(enclosed_shade, "Enclosed region") : std::pair(plain_shade, "Open region");
}

double area_within(const Board& board, const std::vector<int>& outline) {
  double twice = 0;
  for (std::size_t place = 0; place < outline.size(); ++place) {
    const Spot from = board.spot(outline[place]), to = board.spot(outline[(place + 1) % outline.size()]);
    twice += from.x * to.y - from.y * to.x;
  }
  return std::abs(twice) / 2;
}

/// The largest circle within a triangle.
Disc circle_within(const Board& board, const Triangle& triangle) {
  Spot centre;
  double perimeter = 0;
  for (const int corner : {0, 1, 2}) {
    const double opposite = length(board.spot(triangle[(corner + 1) % 3]) - board.spot(triangle[(corner + 2) % 3]));
    centre = centre + board.spot(triangle[corner]) * opposite;
    perimeter += opposite;
  }
  if (perimeter == 0) return {board.spot(triangle[0]), 0};
  return {centre * (1 / perimeter), 2 * area_within(board, {triangle.begin(), triangle.end()}) / perimeter};
}

/// Each in the roomiest triangle of its region.
void name_regions(Board& board, const triangles::Drawing& drawing) {
  Budget any_time({});
  triangles::Memory any_memory;
  triangles::Allowance allowance(any_time, any_memory);
  std::map<std::size_t, Disc> places;
  for (const geometry::Triangulation::Cell& cell : drawing.mesh().cells) {
    const int side = cell.undrawn_side();
    if (side < 0) continue;
    const std::size_t region = drawing.corner_of(cell.corners[side], cell.corners[(side + 1) % 3], allowance).region;
    const Disc circle = circle_within(board, cell.corners);
    if (!places.contains(region) || circle.radius > places[region].radius) places[region] = circle;
  }
  for (const auto& [region, circle] : places) {
    if (region < most_regions_named)
      board.write({circle.centre, region_name(region), 8, palette::ink, Align::centre, true});
  }
}

}  // namespace

std::string region_name(std::size_t index) {
  constexpr std::array<const char*, most_regions_named> names{"I",   "II",   "III", "IV", "V",  "VI",
                                                              "VII", "VIII", "IX",  "X",  "XI", "XII"};
  return names.at(index);
}

Scene region_figure(const triangles::Drawing& drawing, double size) {
  const Position& position = drawing.position();
  const std::vector<triangles::CountedRegion>& regions = drawing.regions();
  Board board(position, size > 0 ? size : Board::natural_size(position));
  board.use_names(position);

  // An outline covers what lies in its holes, so that is painted later: smaller regions, then finished triangles.
  std::multimap<double, const triangles::CountedRegion*, std::greater<>> by_area;
  for (const triangles::CountedRegion& region : regions) by_area.emplace(area_within(board, region.walks[0]), &region);
  std::map<Colour, const char*> kinds;
  for (const auto& [area, region] : by_area) {
    const auto kind = shade_of(*region, position.setup().rules);
    board.fill(region->walks[0], kind.first);
    kinds.insert(kind);
  }
  for (const geometry::Triangulation::Cell& cell : drawing.mesh().cells) {
    if (cell.undrawn_side() < 0) board.fill(cell.corners, palette::paper);
  }

  const Pen ground{piece_ground, 6 * board.line_width()};
  for (int point = 0; point < position.geometry().size(); ++point) board.underlay({point, point}, ground);
  for (const Line line : position.drawn()) board.underlay(line, ground);
  for (const Turn& turn : position.turns()) board.line(turn.line, pen_of(turn.player, board.line_width()));
  if (regions.size() > 1 && position.geometry().size() <= Board::most_labelled) name_regions(board, drawing);

  std::vector<Scene> keys{legend({{Pen{piece_ground, 6}, {}, count_of(drawing.pieces(), "piece")}})};
  keys.reserve(1 + kinds.size());
  for (const auto& [colour, name] : kinds) keys.push_back(legend({{{}, colour, name}}));
  const Scene picture = board.finish();
  Scene key = side_by_side(keys);
  if (key.bounds().width() > 1.5 * picture.bounds().width()) {
    key = {};
    for (std::size_t row = 0; row < keys.size(); ++row) key.add(keys[row], {-keys[row].bounds().left, 13.0 * row});
  }
  return titled(fmt::format("{} and {}", count_of(drawing.pieces(), "piece"), count_of(std::ssize(regions), "region")),
                stacked({picture, key}, 8));
}

}  // namespace pencil::draw
