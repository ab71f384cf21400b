#include "check/triangles/drawing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "check/claims.hpp"
#include "check/triangles/sweep.hpp"

namespace pencil::check {
namespace {

/// The lines in their order, then the sides of the hull that are not among them.
std::vector<Segment> segments_of(const Plane& plane, const std::vector<const Value*>& lines) {
  const std::vector<int> hull = plane.hull();
  std::set<Ends> open;
  for (std::size_t place = 0; place < hull.size(); ++place) {
    plane.work(1);
    open.insert(std::minmax(hull[place], hull[(place + 1) % hull.size()]));
  }
  std::vector<Segment> segments;
  segments.reserve(lines.size() + open.size());
  for (const Value* text : lines) {
    plane.work(1);
    const auto [a, b] = plane.line(*text);
    segments.push_back({std::min(a, b), std::max(a, b), text});
    open.erase(std::minmax(a, b));
  }
  for (const auto& [left, right] : open) segments.push_back({left, right});
  return segments;
}

struct Outline {
  std::vector<Face::Walk> walks;
  std::set<Ends> open;
  int last_segment = 0;  ///< The highest index among its sides.
};

/// Finds the faces that segments bound. Segment i has two darts: 2i runs to the right, and 2i + 1 back.
class Tracer {
 public:
  Tracer(const Plane& plane, const std::vector<Segment>& segments)
      : plane_(plane),
        segments_(segments),
        below_(segments_below(plane, segments)),
        leaving_(plane.size()),
        next_(2 * segments.size()),
        face_of_(2 * segments.size(), unwalked) {
    for (int dart = 0; dart < std::ssize(next_); ++dart) leaving_[start(dart)].push_back(dart);
    for (std::vector<int>& darts : leaving_) link(darts);
  }

  /// All faces inside the hull. Points are taken from the left, so each walk is met at its leftmost point.
  std::vector<Outline> outlines() && {
    outlines_.emplace_back();  // the outside
    for (int point = 0; point < plane_.size(); ++point) {
      plane_.work(1);
      const std::vector<int>& darts = leaving_[point];
      // A walk that has the face to the left of its leftmost point goes round a hole, in the face that is there.
      const int around = below_[point] < 0 ? 0 : face_of_[std::size_t{2} * below_[point]];
      if (darts.empty()) {
        outlines_[around].walks.push_back({point});
      } else if (runs_right(darts.back()) && face_of_[darts.back()] == unwalked) {
        walk(darts.back(), around);
      }
      for (const int dart : darts) {
        if (face_of_[dart] != unwalked) continue;
        outlines_.emplace_back();
        walk(dart, static_cast<int>(outlines_.size()) - 1);
      }
    }
    outlines_.erase(outlines_.begin());
    return std::move(outlines_);
  }

 private:
  static constexpr int unwalked = -1;

  static bool runs_right(int dart) { return dart % 2 == 0; }
  static int reverse(int dart) { return dart ^ 1; }
  int start(int dart) const { return runs_right(dart) ? segments_[dart / 2].left : segments_[dart / 2].right; }

  /// Sorts a point's darts anticlockwise, those to the right first. A walk leaves by the dart before its way back.
  void link(std::vector<int>& darts) {
    std::sort(darts.begin(), darts.end(), [&](int a, int b) {
      plane_.work(1);
      if (runs_right(a) != runs_right(b)) return runs_right(a);
      return plane_.turn(start(a), start(reverse(a)), start(reverse(b))) > 0;
    });
    for (std::size_t place = 0; place < darts.size(); ++place) {
      next_[reverse(darts[(place + 1) % darts.size()])] = darts[place];
    }
  }

  void walk(int dart, int face) {
    Outline& outline = outlines_[face];
    Face::Walk& points = outline.walks.emplace_back();
    for (; face_of_[dart] == unwalked; dart = next_[dart]) {
      plane_.work(1);
      face_of_[dart] = face;
      points.push_back(start(dart));
      const Segment& side = segments_[dart / 2];
      if (side.text == nullptr) outline.open.emplace(side.left, side.right);
      outline.last_segment = std::max(outline.last_segment, dart / 2);
    }
  }

  const Plane& plane_;
  const std::vector<Segment>& segments_;
  std::vector<int> below_;
  std::vector<std::vector<int>> leaving_;  ///< The darts from each point.
  std::vector<int> next_, face_of_;        ///< For each dart: the next of its walk, and the face on its left.
  std::vector<Outline> outlines_;
};

}  // namespace

Drawing::Drawing(const Value& game, ProofStream& proof, const Value& added)
    : plane_(field(game, "points"), proof), faces_at_(plane_.size()) {
  allow_keys(game, {"format", "version", "points", "lines", "moves", "rules", "labels", "k", "t"});
  require(!game.contains("format") || game["format"] == "pencil-position", "the game is not a position");
  require(!game.contains("version") || game["version"] == 1, "the game's format version is unknown");
  move_again_ = game.contains("rules") && game["rules"] != "standard";
  require(!move_again_ || game["rules"] == "move-again", "the rules are unknown");

  std::vector<const Value*> lines;
  const auto append = [&](const Value& more) {
    for (const Value& line : list(more)) lines.push_back(&line);
  };
  if (game.contains("lines")) append(game["lines"]);
  const std::size_t first_move = lines.size();
  if (game.contains("moves")) append(game["moves"]);
  const std::size_t first_added = lines.size();
  append(added);
  draw(lines);

  for (std::size_t move = first_move; move < first_added; ++move) {
    lead_ += mover_ * gains_[move];
    if (!moves_again(gains_[move])) mover_ = -mover_;
  }
  for (std::size_t line = first_added; line < lines.size(); ++line) added_triangles_ += gains_[line];
}

void Drawing::draw(const std::vector<const Value*>& lines) {
  gains_.resize(lines.size());
  const std::vector<Segment> segments = segments_of(plane_, lines);
  for (auto& [walks, open, last_segment] : Tracer(plane_, segments).outlines()) {
    plane_.work(1);
    Face face(plane_, std::move(walks), std::move(open));
    if (face.finished()) {
      ++gains_[last_segment];
      continue;
    }
    for (const int point : face.points()) faces_at_[point].push_back(faces_.size());
    faces_.push_back(std::move(face));
  }
}

const Face& Drawing::face_left_of(int a, int b) const {
  for (const std::size_t index : faces_at_[a]) {
    if (faces_[index].has_side(a, b)) return faces_[index];
  }
  throw Rejected("no unfinished face has that side");
}

std::string describe_drawing(const Value& game) {
  const auto written = [](const Value& value) { return value.is_string() ? value.get<std::string>() : value.dump(); };
  const auto lines_of = [&](const char* key, const char* noun, const char* when) {
    const std::size_t count = game.contains(key) ? game[key].size() : 0;
    const auto line = [&](std::size_t i) { return written(game[key][i]); };
    return counted(count, noun) + when + sample_of(count, line);
  };
  const Value& points = game["points"];
  const auto point = [&](std::size_t i) { return written(points[i][0]) + ',' + written(points[i][1]); };
  return fmt::format("{}{}, {} and {}", counted(points.size(), "point"), sample_of(points.size(), point),
                     lines_of("lines", "line", " drawn beforehand"), lines_of("moves", "move", ""));
}

}  // namespace pencil::check
