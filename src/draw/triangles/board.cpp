#include "draw/triangles/board.hpp"

#include <cmath>
#include <set>

#include "draw/triangles/labeller.hpp"
#include "geometry/point_set.hpp"
#include "triangles/rules/point_names.hpp"

namespace pencil::draw {
namespace {

/// The distance to the nearest neighbour that a quarter of the points fall short of, as a share of the extent.
double spacing_of(const Position& position) {
  const auto unit = position.geometry().unit_coordinates();
  if (unit.size() < 2) return 1;
  if (unit.size() > Board::most_labelled) return 0.4 / std::sqrt(unit.size());
  std::vector<double> nearest;
  for (const auto& one : unit) {
    double least = 2;
    for (const auto& other : unit) {
      const double dx = one[0] - other[0], dy = one[1] - other[1];
      if (&one != &other) least = std::min(least, dx * dx + dy * dy);
    }
    nearest.push_back(std::sqrt(least));
  }
  std::sort(nearest.begin(), nearest.end());
  return std::max(1e-6, nearest[nearest.size() / 4]);
}

void add_label(Scene& scene, Labeller& labeller, Spot point, double radius, Text text) {
  const auto place = labeller.beside(point, text.box().width(), 0.9 * text.size);
  if (!place) return;
  const Box& box = place->box;
  if (place->far) {
    const Spot way = box.nearest(point) - point;
    scene.line(point + way * ((radius + 1) / length(way)), point + way, {palette::muted, 0.35});
  }
  if (place->on_line) scene.rectangle(box, palette::paper);
  text.at = box.centre();
  scene.add(std::move(text));
}

}  // namespace

Colour tint_of(Player player) { return player == Player::first ? palette::first_tint : palette::second_tint; }

Pen pen_of(Player player, double width) {
  if (player == Player::first) return {palette::first, width};
  return {palette::second, width, 2.6 * width, 2.2 * width};
}

Scene players_legend(const std::string& first, const std::string& second, double gap) {
  return legend(
      {{pen_of(Player::first), palette::first_tint, first}, {pen_of(Player::second), palette::second_tint, second}},
      gap);
}

double Board::natural_size(const Position& position) {
  const double points = position.geometry().size();
  if (points > most_labelled) return std::clamp(8 * std::sqrt(points), 540.0, 1400.0);
  return std::clamp(42 / spacing_of(position), 170.0,
                    std::max(300.0, std::min(100 * std::sqrt(points), 400 + 2 * points)));
}

Board::Board(const Position& position, double size) : labels_(position.setup().labels) {
  for (const auto& [x, y] : position.geometry().unit_coordinates()) spots_.push_back({x * size, -y * size});
  const double spacing = spacing_of(position) * size;
  line_width_ = std::clamp(std::min(spacing / 9, 0.5 + size / 150), spots_.size() > most_labelled ? 0.1 : 0.7, 1.3);
  font_size_ = size < 150 || spacing < 20 ? 7 : 9;
  for (const Line given : position.setup().lines) line(given, {palette::muted, 0.55 * line_width_});
}

void Board::fill(std::span<const int> corners, Colour colour) {
  std::vector<Spot> outline(corners.size());
  std::ranges::transform(corners, outline.begin(), [&](int point) { return spots_[point]; });
  fills_.polygon(std::move(outline), colour);
}

void Board::underlay(Line line, Pen pen) {
  clearance_ = std::max(clearance_, 0.6 * pen.width);
  if (line.a == line.b) return fills_.add(Disc{spots_[line.a], 0.6 * pen.width, {}, pen.colour});
  fills_.line(spots_[line.a], spots_[line.b], pen);
}

void Board::use_names(const Position& position) {
  const triangles::PointNames names(position.setup());
  if (labels_.empty() || spots_.size() > most_labelled) return;
  for (int point = 0; point < std::ssize(labels_); ++point) labels_[point] = names(point);
}

void Board::line(Line line, Pen pen) {
  lines_.line(spots_[line.a], spots_[line.b], pen);
  keep_clear(line);
}

void Board::turn(const Turn& turn, double weight) {
  for (const Triangle& triangle : turn.triangles) fill(triangle, tint_of(turn.player));
  line(turn.line, pen_of(turn.player, weight * line_width_));
}

Scene Board::finish(bool labels) const {
  const double radius = 1.6 * line_width_;
  Scene scene = fills_;
  scene.add(lines_);
  for (const Text& text : texts_) scene.add(text);
  for (const Spot spot : spots_) scene.add(Disc{spot, radius, {}, palette::ink});
  if (spots_.size() > most_labelled || (!labels && tags_.empty())) return scene;

  std::vector<Labeller::Segment> segments;
  for (const Line line : std::set(clear_.begin(), clear_.end())) segments.push_back({spots_[line.a], spots_[line.b]});
  Labeller labeller(spots_, std::max(radius, clearance_), std::move(segments));
  for (const Text& text : texts_) labeller.occupy(text.box());

  for (const Tag& tag : tags_) {
    const double size = font_size_ - 2, width = std::max(1.55 * size, text_width(tag.text, size) + 3.5);
    const auto place = labeller.along({spots_[tag.line.a], spots_[tag.line.b]}, width, width);
    if (!place) continue;
    scene.add(Disc{place->box.centre(), width / 2, Pen{tag.colour, 0.6}, palette::paper});
    scene.add(Text{place->box.centre(), tag.text, size});
  }
  for (std::size_t point = 0; labels && point < spots_.size(); ++point) {
    const std::string label = labels_.empty() ? std::to_string(point + 1) : printable(labels_[point], longest_label);
    if (!label.empty()) add_label(scene, labeller, spots_[point], radius, {{}, label, font_size_});
  }
  return scene;
}

}  // namespace pencil::draw
