#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace pencil::draw {

/// A place on the paper, in points (1/72 inch). y grows downward.
struct Spot {
  double x = 0, y = 0;
  Spot operator+(Spot other) const { return {x + other.x, y + other.y}; }
  Spot operator-(Spot other) const { return {x - other.x, y - other.y}; }
  Spot operator*(double factor) const { return {x * factor, y * factor}; }
};

double length(Spot vector);

/// Empty until something is included.
struct Box {
  double left = 1e300, top = 1e300, right = -1e300, bottom = -1e300;

  static Box around(Spot centre, double width, double height);
  bool empty() const { return left > right; }
  double width() const { return empty() ? 0 : right - left; }
  double height() const { return empty() ? 0 : bottom - top; }
  Spot centre() const { return empty() ? Spot{} : Spot{(left + right) / 2, (top + bottom) / 2}; }
  Box grown(double margin) const { return {left - margin, top - margin, right + margin, bottom + margin}; }
  void include(const Box& other);
  bool overlaps(const Box& other) const;
  bool meets_segment(Spot from, Spot to) const;
};

/// 0xRRGGBB.
using Colour = std::uint32_t;

/// Ends and joins are round.
struct Pen {
  Colour colour = 0;
  double width = 1;
  double dash = 0, gap = 0;  ///< Solid if the gap is 0.
};

struct Path {
  std::vector<Spot> spots;
  std::optional<Pen> pen;
  std::optional<Colour> fill;
  bool closed = false;
  bool curved = false;  ///< After the first spot, each three make a cubic Bézier curve.
};

struct Disc {
  Spot centre;
  double radius = 1;
  std::optional<Pen> pen;
  std::optional<Colour> fill;
};

enum class Align { left, centre, right };

/// One line of plain text. `at` is level with the middle of its capitals.
struct Text {
  Spot at;
  std::string text;
  double size = 9;
  Colour colour = 0;
  Align align = Align::centre;
  bool bold = false;

  double baseline() const { return at.y + 0.36 * size; }
  Box box() const;
};

using Mark = std::variant<Path, Disc, Text>;

/// A picture for any back end: marks, painted in order. The page is cut to fit them.
class Scene {
 public:
  std::string title;  ///< For screen readers and the file's properties.

  void add(Path path);
  void add(Disc disc);
  void add(Text text);
  /// Copies another scene's marks, moved by `shift`.
  void add(const Scene& other, Spot shift = {});

  void line(Spot from, Spot to, Pen pen) { add(Path{{from, to}, pen}); }
  void polygon(std::vector<Spot> corners, std::optional<Colour> fill, std::optional<Pen> pen = {});
  void rectangle(const Box& box, std::optional<Colour> fill, std::optional<Pen> pen = {});
  void arrowhead(Spot from, Spot tip, Colour colour, double size);
  /// Takes up room without ink.
  void reserve(const Box& box) { bounds_.include(box); }

  const std::vector<Mark>& marks() const { return marks_; }
  const Box& bounds() const { return bounds_; }
  /// The bounds with a margin.
  Box page() const;

 private:
  std::vector<Mark> marks_;
  Box bounds_;
};

/// The characters of UTF-8 text, with a space for each control character and U+FFFD for each bad byte.
std::u32string characters_of(std::string_view text);
std::string to_utf8(std::u32string_view characters);
/// About the width in DejaVu Sans, which is wider than the fonts that stand in for it.
double text_width(std::string_view text, double size, bool bold = false);

}  // namespace pencil::draw
