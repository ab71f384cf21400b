#include "pencil/position.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

#include "geometry/triangulation.hpp"
#include "pencil/error.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"
#include "triangles/rules/legal_lines.hpp"
#include "triangles/rules/point_names.hpp"
#include "triangles/rules/rules.hpp"

namespace pencil::triangles {
namespace {

/// Also rewrites each coordinate in its shortest form.
std::shared_ptr<const geometry::PointSet> exact_points(Setup& setup) {
  if (setup.points.size() > limits::points) {
    throw InputError(fmt::format("{} points are past the limit of {}", setup.points.size(), limits::points));
  }
  if (!setup.labels.empty() && setup.labels.size() != setup.points.size()) {
    throw InputError(fmt::format("there are {} labels for {} points", setup.labels.size(), setup.points.size()));
  }
  std::vector<std::array<geometry::Decimal, 2>> exact;
  exact.reserve(setup.points.size());
  const auto read = [&](std::string& text) {
    auto value = geometry::Decimal::parse(trim(text));
    if (!value) {
      const std::string name = PointNames(setup)(static_cast<int>(exact.size()));
      throw InputError(fmt::format("point {}: {} is not a number", name, quote(text)));
    }
    text = value->text();
    return std::move(*value);
  };
  for (Point& point : setup.points) exact.push_back({read(point.x), read(point.y)});
  auto points = std::make_shared<const geometry::PointSet>(exact);
  if (const auto repeat = points->repeat()) {
    const PointNames name(setup);
    const auto& [x, y] = setup.points[repeat->a];
    throw InputError(fmt::format("points {} and {} are the same point ({}, {}); --merge-points makes them one",
                                 name(repeat->a), name(repeat->b), x, y));
  }
  return points;
}

/// Why the line may not follow those drawn, if it may not.
std::optional<std::string> obstacle(const Position& position, std::span<const Line> drawn, Line line) {
  const geometry::PointSet& points = position.geometry();
  const auto name = [&](auto point_or_line) { return PointNames(position.setup())(point_or_line); };
  for (const int end : {line.a, line.b}) {
    if (end >= 0 && end < points.size()) continue;
    return fmt::format("{} names point {}, but the points are numbered 1 to {}", name(line), name(end), points.size());
  }
  if (line.a == line.b) return name(line) + " joins a point to itself";
  for (int point = 0; point < points.size(); ++point) {
    if (points.passes_through(line, point)) return name(line) + " passes through point " + name(point);
  }
  for (const Line other : drawn) {
    if (other == line) return name(line) + " is already drawn";
    if (points.cross(line, other)) return name(line) + " crosses " + name(other);
  }
  return {};
}

/// Reports the first of the lines that may not follow those before it.
[[noreturn]] void refuse_lines(const Position& position, std::span<const Line> lines) {
  std::size_t legal = 0, illegal = lines.size();
  while (illegal - legal > 1) {
    const std::size_t middle = std::midpoint(legal, illegal);
    if (geometry::triangulate(position.geometry(), lines.first(middle))) {
      legal = middle;
    } else {
      illegal = middle;
    }
  }
  const std::string reason = obstacle(position, lines.first(legal), lines[legal]).value();
  const std::size_t beforehand = position.setup().lines.size();
  if (legal < beforehand) {
    throw InputError(fmt::format("among the lines drawn beforehand, {} (--points-only ignores them)", reason));
  }
  throw InputError(fmt::format("move {} is illegal: {}", legal - beforehand + 1, reason));
}

/// The empty triangles that a legal line completes.
std::vector<Triangle> completed_by(const geometry::PointSet& points, std::span<const Line> drawn, Line line) {
  std::vector<char> joined(points.size());
  for (const Line other : drawn) {
    if (other.a == line.a || other.a == line.b) ++joined[other.b];
    if (other.b == line.a || other.b == line.b) ++joined[other.a];
  }
  std::vector<Triangle> triangles;
  for (const auto& [a, b] : {std::pair(line.a, line.b), std::pair(line.b, line.a)}) {
    // The drawn triangles on one side of a line are nested, and only the innermost can be empty.
    std::optional<Triangle> innermost;
    for (int apex = 0; apex < points.size(); ++apex) {
      if (joined[apex] < 2 || points.orientation(a, b, apex) <= 0) continue;
      if (!innermost || points.encloses(*innermost, apex)) innermost = {a, b, apex};
    }
    const auto inside = [&](int point) { return points.encloses(*innermost, point); };
    if (innermost && std::none_of(points.order().begin(), points.order().end(), inside)) {
      triangles.push_back(*innermost);
    }
  }
  return triangles;
}

}  // namespace
}  // namespace pencil::triangles

namespace pencil {

std::string Point::decimal(double number) { return fmt::format("{}", number); }
std::string Point::decimal(float number) { return fmt::format("{}", number); }

std::string to_string(Line line) { return fmt::format("{}-{}", line.a + 1LL, line.b + 1LL); }

Position::Position(Setup setup) : setup_(std::move(setup)), points_(triangles::exact_points(setup_)) { replay(); }

Position::Position(const geometry::AbstractType& type, Rules rules)
    : setup_{.rules = rules}, points_(std::make_shared<const geometry::PointSet>(type)) {
  // A solver's table knows a face by its points' coordinates, so these stand-ins are those of no other game.
  for (int point = 0; point < type.size(); ++point) setup_.points.emplace_back(point, type.text());
  replay();
}

void Position::replay() {
  const std::vector<Line> lines = drawn();
  const int beforehand = static_cast<int>(setup_.lines.size());
  auto mesh = geometry::triangulate(*points_, lines);
  if (!mesh) triangles::refuse_lines(*this, lines);

  lines_left_ = mesh->edges - beforehand;
  std::vector<std::vector<Triangle>> scored(setup_.moves.size());
  for (const geometry::Triangulation::Cell& cell : mesh->cells) {
    const auto [first, last] = std::minmax({cell.drawn[0], cell.drawn[1], cell.drawn[2]});
    const bool complete = first != geometry::Triangulation::none;
    if (complete && last < beforehand) continue;
    ++triangles_left_;
    if (complete) scored[last - beforehand].push_back(cell.corners);
  }
  for (std::size_t move = 0; move < scored.size(); ++move) record(setup_.moves[move], std::move(scored[move]));
  mesh_ = std::make_shared<const geometry::Triangulation>(std::move(*mesh));
}

std::shared_ptr<const geometry::Triangulation> Position::triangulation() const {
  return mesh_ ? mesh_
               : std::make_shared<const geometry::Triangulation>(geometry::triangulate(*points_, drawn()).value());
}

Player Position::to_move() const {
  if (turns_.empty()) return Player::first;
  const Turn& last = turns_.back();
  return triangles::next_mover(setup_.rules, last.player, static_cast<int>(last.triangles.size()));
}

std::vector<Line> Position::drawn() const {
  std::vector<Line> lines = setup_.lines;
  lines.insert(lines.end(), setup_.moves.begin(), setup_.moves.end());
  return lines;
}

std::vector<Line> Position::legal_moves() const {
  Budget any_time({});
  triangles::Memory any_memory;
  triangles::Allowance allowance(any_time, any_memory);
  triangles::Charge charge(any_memory);
  return triangles::all_legal_lines(*this, allowance, charge, 0);
}

std::optional<std::string> Position::why_illegal(Line line) const { return triangles::obstacle(*this, drawn(), line); }

void Position::play(Line line) {
  const std::vector<Line> lines = drawn();
  if (const auto reason = triangles::obstacle(*this, lines, line)) throw InputError(*reason);
  record(line, triangles::completed_by(*points_, lines, line));
  setup_.moves.push_back(line);
  mesh_.reset();
}

void Position::record(Line line, std::vector<Triangle> triangles) {
  const Player player = to_move();
  const int gain = static_cast<int>(triangles.size());
  score_[static_cast<int>(player)] += gain;
  triangles_left_ -= gain;
  --lines_left_;
  turns_.push_back({line, player, std::move(triangles)});
}

void Position::undo() {
  if (turns_.empty()) return;
  const int gain = static_cast<int>(turns_.back().triangles.size());
  score_[static_cast<int>(turns_.back().player)] -= gain;
  triangles_left_ += gain;
  ++lines_left_;
  turns_.pop_back();
  setup_.moves.pop_back();
  mesh_.reset();
}

}  // namespace pencil
