#pragma once

#include <span>

#include "draw/scene/layout.hpp"
#include "pencil/position.hpp"

namespace pencil::draw {

Colour tint_of(Player player);
Pen pen_of(Player player, double width = 1.5);
/// Each player's pen and tint, with these words.
Scene players_legend(const std::string& first, const std::string& second, double gap = 12);

/// A position's points on paper, to draw on. Fills lie below lines, and lines below points, in whatever order they
/// come.
class Board {
 public:
  static constexpr int most_labelled = 500, longest_label = 40;

  /// With the lines drawn beforehand, in grey. `size` is the longer side of the points' extent.
  Board(const Position& position, double size);
  /// Large enough to tell the points apart, within reason.
  static double natural_size(const Position& position);

  /// The width of a move; less where points are crowded.
  double line_width() const { return line_width_; }

  Spot spot(int point) const { return spots_[point]; }

  void fill(std::span<const int> corners, Colour colour);
  /// A broad stroke beneath the lines. From a point to itself, it is a disc.
  void underlay(Line line, Pen pen);
  /// Text at a place of its own, which labels keep out of.
  void write(Text text) { texts_.push_back(std::move(text)); }
  void line(Line line, Pen pen);
  /// A move and the triangles that it scored.
  void turn(const Turn& turn, double weight = 1);
  /// A short text on a line, such as a move's number. It is left out if there is no room.
  void tag(Line line, std::string text, Colour colour) { tags_.push_back({line, std::move(text), colour}); }
  /// Keeps labels off a line that is not drawn here, so that they stand still from one panel to the next.
  void keep_clear(Line line) { clear_.push_back(line); }
  /// Shows these in place of the position's labels, one for each point.
  void relabel(std::vector<std::string> labels) { labels_ = std::move(labels); }

  /// Labels the points as text names them, so that a caption and its board agree.
  void use_names(const Position& position);

  /// Adds the points, and their labels if there are no more than `most_labelled`.
  Scene finish(bool labels = true) const;

 private:
  struct Tag {
    Line line;
    std::string text;
    Colour colour = 0;
  };

  std::vector<Spot> spots_;
  std::vector<std::string> labels_;
  double line_width_ = 1, font_size_ = 9;
  double clearance_ = 0;  ///< Round each point, which labels keep out of.
  Scene fills_, lines_;
  std::vector<Line> clear_;
  std::vector<Tag> tags_;
  std::vector<Text> texts_;
};

}  // namespace pencil::draw
