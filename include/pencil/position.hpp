#pragma once

#include <array>
#include <compare>
#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace pencil::geometry {
class AbstractType;
class PointSet;
struct Triangulation;
}  // namespace pencil::geometry

#pragma GCC visibility push(default)

namespace pencil {

/// What a coordinate can be made from.
template <class Value>
concept TextOrNumber = std::convertible_to<Value, std::string> || std::integral<Value> || std::same_as<Value, double> ||
                       std::same_as<Value, float>;

/// Two exact decimals: Point{"0.1", "-25e30"} or Point{0.1, -3}. A double stands for its shortest decimal form,
/// so 0.1 is one tenth.
struct Point {
  std::string x, y;

  Point() = default;
  template <TextOrNumber X = std::string, TextOrNumber Y = std::string>
  Point(X across, Y up) : x(decimal(std::move(across))), y(decimal(std::move(up))) {}
  bool operator==(const Point&) const = default;

 private:
  static std::string decimal(std::string text) { return text; }
  static std::string decimal(std::integral auto number) { return std::to_string(number); }
  static std::string decimal(double number);
  static std::string decimal(float number);
};

/// Two indices into the points, from 0, the lower first. Text counts from 1.
struct Line {
  int a = 0, b = 0;
  Line() = default;
  Line(int one, int other) : a(one < other ? one : other), b(one < other ? other : one) {}
  auto operator<=>(const Line&) const = default;
};

/// "1-3" for Line(0, 2).
std::string to_string(Line line);

/// Three indices into the points, anticlockwise.
using Triangle = std::array<int, 3>;

enum class Rules { standard, move_again };
enum class Player { first, second };

/// A triangle game as it is written down, not yet checked.
struct Setup {
  std::vector<Point> points;
  std::vector<Line> lines;  ///< Drawn before play: they and their triangles belong to nobody.
  std::vector<Line> moves;
  Rules rules = Rules::standard;
  std::vector<std::string> labels;  ///< None, or one for each point.
  std::optional<int> k, t;          ///< Solitaire: lines to draw and triangles to reach.
};

Setup polygon(int sides);
Setup convex(int points);
Setup grid(int width, int height);
/// Points in general position, the same on every platform; `inner` of them inside the hull, if given.
Setup random_points(int count, std::uint64_t seed, std::optional<int> inner = {});
/// Up to 100 points as a person would dot them on paper, the same on every platform: evenly spread, and none close to
/// a line between two others.
Setup dots(int count, std::uint64_t seed);

/// A move that was played, with the triangles that it scored.
struct Turn {
  Line line;
  Player player = Player::first;
  std::vector<Triangle> triangles;
};

/// A legal position of a triangle game.
class Position {
 public:
  /// Throws InputError, naming the points or lines at fault.
  explicit Position(Setup setup);

  /// With coordinates in their shortest form, and every move played so far.
  const Setup& setup() const { return setup_; }
  const std::vector<Turn>& turns() const { return turns_; }
  Player to_move() const;
  std::array<int, 2> score() const { return score_; }
  int triangles_left() const { return triangles_left_; }
  int lines_left() const { return lines_left_; }
  bool finished() const { return lines_left_ == 0; }

  std::vector<Line> legal_moves() const;
  /// Nothing for a legal move, else the reason, such as "3-7 crosses 1-5".
  std::optional<std::string> why_illegal(Line line) const;
  /// Throws InputError if the move is illegal.
  void play(Line line);
  /// Takes back the last move, if there is one.
  void undo();

  /// For the library's own use: the empty board of an order type that has no coordinates. It can only be searched.
  Position(const geometry::AbstractType& type, Rules rules);
  /// For the library's own use too.
  const geometry::PointSet& geometry() const { return *points_; }
  /// One that holds every drawn line.
  std::shared_ptr<const geometry::Triangulation> triangulation() const;
  /// The lines drawn beforehand, then the moves.
  std::vector<Line> drawn() const;

 private:
  void replay();
  void record(Line line, std::vector<Triangle> triangles);

  Setup setup_;
  std::shared_ptr<const geometry::PointSet> points_;
  std::shared_ptr<const geometry::Triangulation> mesh_;  ///< From loading, until a move is played or taken back.
  std::vector<Turn> turns_;
  std::array<int, 2> score_{};
  int triangles_left_ = 0, lines_left_ = 0;
};

}  // namespace pencil

#pragma GCC visibility pop
