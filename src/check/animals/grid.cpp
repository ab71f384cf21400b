#include "check/animals/grid.hpp"

#include <algorithm>
#include <charconv>

namespace pencil::check::animals {
namespace {

constexpr std::int64_t largest_coordinate = 1 << 24;

/// A triangle's corners, in half sides across and rows down.
Points corners(const Point& cell) {
  const int x = cell[0], y = cell[1];
  const bool up = (x + y) % 2 == 0;
  return sorted({{x, up ? y : y + 1, 0}, {x - 1, up ? y + 1 : y, 0}, {x + 1, up ? y + 1 : y, 0}});
}

}  // namespace

std::int64_t floor_divide(std::int64_t a, std::int64_t positive) { return a / positive - (a % positive < 0 ? 1 : 0); }

void each_point(const Point& size, const std::function<void(const Point&)>& visit) {
  Point point{};
  for (std::size_t axis = 0; axis < point.size();) {
    visit(point);
    for (axis = 0; axis < point.size() && ++point[axis] >= size[axis]; ++axis) point[axis] = 0;
  }
}

Points sorted(Points points) {
  std::sort(points.begin(), points.end());
  points.erase(std::unique(points.begin(), points.end()), points.end());
  return points;
}

bool has(const Points& set, const Point& point) { return std::binary_search(set.begin(), set.end(), point); }

bool includes(const Points& set, const Points& subset) {
  return std::all_of(subset.begin(), subset.end(), [&](const Point& point) { return has(set, point); });
}

bool meet(const Points& a, const Points& b) {
  return std::any_of(a.begin(), a.end(), [&](const Point& point) { return has(b, point); });
}

Points united(const Points& a, const Points& b) {
  Points both;
  std::set_union(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(both));
  return both;
}

Grid::Grid(const Value& rules) : name_(field(rules, "lattice").get<std::string>()) {
  constexpr std::string_view names[] = {"square", "hex", "triangle", "cube"};
  const auto* found = std::find(std::begin(names), std::end(names), name_);
  require(found != std::end(names), "the lattice is unknown");
  kind_ = static_cast<Kind>(found - std::begin(names));
  require(kind_ == cube || !rules.contains("dimensions"), "only cubes have a choice of dimensions");
  dimensions_ = rules.contains("dimensions") ? integer(rules["dimensions"], 2, 8) : kind_ == cube ? 3 : 2;
}

int Grid::symmetries() const {
  constexpr int factorials[] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};
  return kind_ == hex || kind_ == triangle ? 12 : factorials[dimensions_] << dimensions_;
}

/// For cubes: the order of the axes that has the symmetry's place in the dictionary.
std::array<int, 8> Grid::order_of(int symmetry) const {
  std::array order{0, 1, 2, 3, 4, 5, 6, 7};
  int place = symmetry >> dimensions_, orders = symmetries() >> dimensions_;
  for (int first = 0; first < dimensions_; ++first) {
    orders /= dimensions_ - first;
    const auto chosen = order.begin() + first + place / orders;
    std::rotate(order.begin() + first, chosen, chosen + 1);
    place %= orders;
  }
  return order;
}

Point Grid::turned(int symmetry, Point point) const {
  const int x = point[0], y = point[1];
  if (kind_ == square) {
    const Point signs{symmetry & 2 ? -x : x, symmetry & 4 ? -y : y, 0};
    return {signs[symmetry & 1], signs[1 - (symmetry & 1)], 0};
  }
  if (kind_ == cube) {
    const std::array order = order_of(symmetry);
    Point image{};
    for (int axis = 0; axis < dimensions_; ++axis)
      image[axis] = point[order[axis]] * (symmetry >> order[axis] & 1 ? -1 : 1);
    return image;
  }
  // A centre has three coordinates that sum to 0, along axes 120° apart. A sixth of a turn cycles and negates them.
  if (kind_ == hex) {
    Point axes = symmetry < 6 ? Point{x, y, -x - y} : Point{y, x, -x - y};
    for (int i = 0; i < symmetry % 6; ++i) axes = {-axes[1], -axes[2], -axes[0]};
    return {axes[0], axes[1], 0};
  }
  const int down = 3 * y + ((x + y) % 2 == 0 ? 2 : 1), across = symmetry < 6 ? 3 * x : -3 * x;
  Point axes{down, (across - down) / 2, (-across - down) / 2};
  for (int i = 0; i < symmetry % 6; ++i) axes = {-axes[2], -axes[0], -axes[1]};
  return {(axes[1] - axes[2]) / 3, static_cast<int>(floor_divide(axes[0], 3))};
}

Points Grid::moved(const Points& points, int symmetry, const Point& shift) const {
  Points images = points;
  for (Point& point : images) point = plus(symmetry == 0 ? point : turned(symmetry, point), shift);
  return symmetry == 0 ? images : sorted(std::move(images));
}

Points Grid::at_home(const Points& shape) const {
  return moved(shape, 0, minus({allows_shift(shape[0]) ? 0 : 1}, shape[0]));
}

std::set<Points> Grid::images(const Points& shape) const {
  std::set<Points> all{at_home(shape)};
  if (kind_ != cube) {
    for (int symmetry = 1; symmetry < symmetries(); ++symmetry) all.insert(at_home(moved(shape, symmetry, {})));
    return all;
  }
  // Cubes have up to ten million symmetries, but each is a product of these: negate x, or swap x with another axis.
  for (std::vector<Points> fresh{*all.begin()}; !fresh.empty();) {
    const Points last = std::move(fresh.back());
    fresh.pop_back();
    for (int axis = 0; axis < dimensions_; ++axis) {
      Points image = last;
      for (Point& point : image) axis == 0 ? void(point[0] = -point[0]) : std::swap(point[0], point[axis]);
      if (const auto [found, added] = all.insert(at_home(sorted(image))); added) fresh.push_back(*found);
    }
    require(all.size() * shape.size() <= 65'535, "a cell lies in more placements than the limit of 65535");
  }
  return all;
}

Points Grid::neighbours(const Point& point, bool wild) const {
  Points found;
  Point size{}, centre{};
  std::fill_n(centre.begin(), dimensions_, 1);
  centre[0] = kind_ == triangle ? 2 : 1;
  std::transform(centre.begin(), centre.end(), size.begin(), [](int half) { return 2 * half + 1; });
  each_point(size, [&](const Point& place) {
    const Point step = minus(place, centre), other = plus(point, step);
    const int x = step[0], y = step[1];
    bool touches = wild || std::count(step.begin(), step.end(), 0) == 7;
    if (kind_ == hex) touches = x * x + x * y + y * y == 1;
    if (kind_ == triangle) touches = united(corners(point), corners(other)).size() <= (wild ? 5 : 4);
    if (touches && other != point) found.push_back(other);
  });
  return sorted(std::move(found));
}

Points Grid::read_sequence(const Value& text) const {
  const auto& digits = text.get_ref<const std::string&>();
  Points points;
  for (const char *at = digits.data(), *end = at + digits.size(); at != end;) {
    Point point{};
    for (int axis = 0; axis < dimensions(); ++axis) {
      if (axis > 0 || !points.empty()) {
        require(at != end && *at == (axis > 0 ? ',' : ' '), "a cell is misspelt");
        ++at;
      }
      const auto [next, error] = std::from_chars(at, end, point[axis]);
      require(error != std::errc::invalid_argument, "a cell is misspelt");
      require(error == std::errc() && point[axis] >= -largest_coordinate && point[axis] <= largest_coordinate,
              "a coordinate is out of range");
      at = next;
    }
    points.push_back(point);
  }
  return points;
}

Points Grid::read_set(const Value& text) const { return sorted(read_sequence(text)); }

Point Grid::read_point(const Value& text) const {
  const Points points = read_sequence(text);
  require(points.size() == 1, "one cell is expected");
  return points[0];
}

Point Grid::read_coordinates(const Value& numbers) const {
  require(list(numbers).size() == dimensions(), "a cell or a board has the wrong number of coordinates");
  Point point{};
  for (int axis = 0; axis < dimensions(); ++axis) {
    point[axis] = integer(numbers[axis], -largest_coordinate, largest_coordinate);
  }
  return point;
}

std::string Grid::text(const Points& points) const {
  std::string all;
  for (const Point& point : points) {
    for (int axis = 0; axis < dimensions(); ++axis) {
      all += (axis > 0 ? "," : all.empty() ? "" : " ") + std::to_string(point[axis]);
    }
  }
  return all;
}

std::string Grid::rows(const Points& shape) const {
  Point low = shape[0], high = shape[0];
  for (const Point& point : shape) {
    for (int axis = 0; axis < dimensions_; ++axis) {
      low[axis] = std::min(low[axis], point[axis]);
      high[axis] = std::max(high[axis], point[axis]);
    }
  }
  if (!allows_shift(low)) --low[0];  // The first triangle of the first row points up.
  const Point size = plus(minus(high, low), {1, 1, 1});
  constexpr double most_letters = 65 * 65;
  std::string all;
  if (1.0 * size[0] * size[1] * size[2] > most_letters || !std::equal(low.begin() + 3, low.end(), high.begin() + 3)) {
    all = text(shape);
    std::replace(all.begin(), all.end(), ' ', '/');
    return all;
  }
  for (int z = 0; z < size[2]; ++z) {
    for (int y = 0; y < size[1]; ++y) {
      if (y > 0 || z > 0) all += y > 0 ? '/' : '|';
      for (int x = 0; x < size[0]; ++x) all += has(shape, plus(low, {x, y, z})) ? 'X' : '.';
    }
  }
  return all;
}

}  // namespace pencil::check::animals
