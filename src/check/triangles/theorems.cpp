#include "check/triangles/theorems.hpp"

#include <algorithm>

namespace pencil::check {
namespace {

bool is_box(const Face& face) { return face.open_sides() == 0 && face.lines() == 1; }

/// The one face of an empty board with no three points in a row.
const Face& empty_board(const Drawing& drawing) {
  constexpr const char* fault = "the theorem needs three points or more, and no three in a row";
  require(drawing.empty(), "the theorem needs an empty board");
  require(drawing.faces().size() == 1, fault);
  const Plane& plane = drawing.plane();
  const Face& board = drawing.faces().front();
  // Of three points in a row, the middle one is a straight corner of the hull or lies inside it.
  const std::vector<int> hull = plane.hull(), all = board.points();
  for (std::size_t place = 0; place < hull.size(); ++place) {
    require(plane.turn(hull[place], hull[(place + 1) % hull.size()], hull[(place + 2) % hull.size()]) > 0, fault);
  }
  for (const int point : board.lone_points()) require(!plane.lies_between(point, all), fault);
  return board;
}

}  // namespace

Pieces Pieces::of(const Face& face) {
  return {.joins = face.holes() + std::max(face.open_sides() - 1, 0),
          .enclosed = face.open_sides() == 0 && !is_box(face),
          .boxes = is_box(face)};
}

Pieces& Pieces::operator+=(const Pieces& other) {
  joins += other.joins;
  enclosed += other.enclosed;
  boxes += other.boxes;
  idle += other.idle;
  return *this;
}

int Pieces::centre(bool l_moves) const { return enclosed + (l_moves ? 1 + boxes % 2 : -(boxes % 2)) - idle % 2; }

bool has_paid_point(const Face& face) {
  if (face.open_sides() > 0) return false;
  const std::vector<int> lone = face.lone_points(), all = face.points();
  return std::any_of(lone.begin(), lone.end(), [&](int point) { return !face.plane().lies_between(point, all); });
}

bool is_free(const Face& face) { return face.holes() == 0 && face.open_sides() <= 1; }

int hand_over_cost(const Face& face) {
  if (face.open_sides() == 1) return face.triangles() >= 2 ? 2 : 0;
  if (face.triangles() != 4) return face.triangles() >= 5 ? 4 : 0;
  for (const auto& [a, b] : face.legal_lines()) {
    const std::vector<Face> pieces = face.after_line(a, b).faces;
    if (pieces.size() == 2 && is_box(pieces[0]) && is_box(pieces[1])) return 4;
  }
  return 0;
}

std::vector<Face::Outcome> captures_among(const std::vector<Ends>& lines, const Face& face) {
  std::vector<Face::Outcome> captures;
  for (const auto& [a, b] : lines) {
    if (Face::Outcome outcome = face.after_line(a, b); outcome.gain > 0) captures.push_back(std::move(outcome));
  }
  return captures;
}

bool stays_quiet(Ends line, const Face::Outcome& capture) {
  return std::any_of(capture.faces.begin(), capture.faces.end(), [&](const Face& piece) {
    return piece.allows(line.first, line.second) && piece.after_line(line.first, line.second).gain == 0;
  });
}

int convex_margin(const Drawing& drawing) {
  require(empty_board(drawing).holes() == 0, "the theorem needs convex position");
  const int points = drawing.plane().size(), most = (2 * points + 18) / 13;
  return most - (most + points) % 2;
}

int large_hull_gain(const Drawing& drawing) {
  const Face& board = empty_board(drawing);
  require(board.holes() > 0, "the theorem needs a point inside the hull");
  const int thirteenths = 2 * board.open_sides() - 55 * board.holes() - (board.holes() % 2 == 1 ? 13 : 0);
  return thirteenths > 0 ? (thirteenths + 12) / 13 : thirteenths / 13;  // rounded up
}

}  // namespace pencil::check
