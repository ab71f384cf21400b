#pragma once

#include "draw/scene/scene.hpp"

namespace pencil::draw {

/// Finds room for labels, one after another. No label covers a point or another label; few cover a line.
class Labeller {
 public:
  using Segment = std::array<Spot, 2>;

  Labeller(const std::vector<Spot>& points, double radius, std::vector<Segment> lines);

  struct Place {
    Box box;
    bool far = false;      ///< It needs a leader to its point.
    bool on_line = false;  ///< It covers a line.
  };

  /// Keeps labels out of this place.
  void occupy(const Box& box) { taken_.push_back(box); }
  /// Near the point, and away from the middle of the picture if there is a choice. Nothing if there is no room.
  std::optional<Place> beside(Spot point, double width, double height);
  /// On one of the lines, near its middle.
  std::optional<Place> along(const Segment& line, double width, double height);

 private:
  struct Candidate {
    Place place;
    double cost = 0;
  };
  std::optional<Place> take_cheapest(std::vector<Candidate> candidates);

  std::vector<Spot> points_;
  double radius_;
  std::vector<Segment> lines_;
  std::vector<Box> taken_;
  Spot middle_;
};

}  // namespace pencil::draw
