#include "triangles/faces/board.hpp"

#include <cassert>

#include "triangles/faces/draft.hpp"

namespace pencil::triangles {
namespace {

/// From the coordinates, so that a key means the same face in every position.
Key point_key(const Point& point) {
  Key key = 0;
  for (const char letter : point.x + "," + point.y) key = scramble(key + letter);
  return key;
}

/// From left to right.
std::vector<int> points_of(const Region& region, const geometry::PointSet& geometry) {
  std::vector<int> points;
  for (const auto& walk : region.walks) points.insert(points.end(), walk.begin(), walk.end());
  std::ranges::sort(points, {}, [&](int point) { return geometry.rank(point); });
  points.erase(std::unique(points.begin(), points.end()), points.end());
  return points;
}

template <class Mask>
void fill_pairs(Sheet<Mask>& sheet, const Position& position, Allowance& allowance) {
  const std::vector<int>& points = sheet.points;
  const int size = static_cast<int>(points.size());
  sheet.charge.add(points.size() * size * sizeof(sheet.pairs[0]));
  sheet.pairs.resize(points.size() * size);
  const auto pair = [&](int from, int to) -> auto& { return sheet.pairs[from * size + to]; };
  std::vector<Key> keys;
  keys.reserve(size);
  for (const int point : points) keys.push_back(point_key(position.setup().points[point]));

  for (int a = 0; a < size; ++a) {
    for (int b = a + 1; b < size; ++b) {
      allowance.tick(size - b);
      for (int c = b + 1; c < size; ++c) {
        const int turn = position.geometry().orientation(points[a], points[b], points[c]);
        sheet.has_row |= turn == 0;
        if (turn == 0) continue;
        const auto [p, q] = turn > 0 ? std::pair(b, c) : std::pair(c, b);
        set_bit(pair(a, p).left, q);
        set_bit(pair(p, q).left, a);
        set_bit(pair(q, a).left, p);
      }
    }
  }
  for (int a = 0; a < size; ++a) {
    for (int b = 0; b < size; ++b) {
      pair(a, b).side = scramble(scramble(keys[a]) + keys[b]);
      if (a < b) pair(a, b).above = pair(b, a).above = pair(a, b).left & bits_below<Mask>(b) & ~bits_below<Mask>(a);
    }
  }
}

template <class Mask>
void fill_apexes(Sheet<Mask>& sheet, Allowance& allowance) {
  const int size = static_cast<int>(sheet.points.size());
  sheet.charge.add(sheet.pairs.size() * sizeof(Mask));
  sheet.apexes.resize(sheet.pairs.size());
  for (int a = 0; a < size; ++a) {
    for (int b = 0; b < size; ++b) {
      allowance.tick(size);
      for (Mask left = sheet.pair(a, b).left; left;) {
        const int c = take_lowest(left);
        const bool empty = !(sheet.pair(a, b).left & sheet.pair(b, c).left & sheet.pair(c, a).left);
        set_bit(sheet.apexes[a * size + b], c, empty);
        set_bit(sheet.apexes[b * size + a], c, empty);
      }
    }
  }
}

template <class Mask>
void fill_crossings(Sheet<Mask>& sheet, Allowance& allowance) {
  const int size = static_cast<int>(sheet.points.size());
  sheet.charge.add(sheet.pairs.size() * size * sizeof(Mask));
  sheet.crossings.reserve(sheet.pairs.size() * size);
  for (int a = 0; a < size; ++a) {
    for (int b = 0; b < size; ++b) {
      allowance.tick(size);
      for (int point = 0; point < size; ++point) sheet.crossings.push_back(sheet.find_crossing(a, b, point));
    }
  }
}

template <class Mask>
void choose_forms(Sheet<Mask>& sheet, const Region& region, Forms forms) {
  const std::size_t holes = region.walks.size() - 1, points = sheet.points.size();
  sheet.dotted_forms = forms.dotted_rings && points <= most_corners<NarrowMask>;  // beyond that, one takes too long
  // Large faces that wind through many inner points hardly ever look alike, so a form would only cost time.
  if (forms.late && holes >= 3 && 3 * holes >= points) sheet.form_lines = 12;
  sheet.free_forms = forms.free_rings;
  if (!forms.rings) sheet.form_lines = 0;
}

template <class Mask>
Face<Mask> face_of(const Sheet<Mask>& sheet, const Region& region, const std::vector<Line>& chords,
                   const geometry::PointSet& geometry) {
  const auto local = [&](int point) {
    const auto rank = [&](int other) { return geometry.rank(other); };
    return static_cast<std::int16_t>(std::ranges::lower_bound(sheet.points, rank(point), {}, rank) -
                                     sheet.points.begin());
  };
  std::vector<Mask> sees(sheet.points.size());
  for (const Line chord : chords) {
    set_bit(sees[local(chord.a)], local(chord.b));
    set_bit(sees[local(chord.b)], local(chord.a));
  }
  walks::Draft<Mask> draft(sheet);
  int corners = 0;
  for (const auto& walk : region.walks) {
    for (std::size_t at = 0; at < walk.size(); ++at) {
      const Line side(walk[at], walk[(at + 1) % walk.size()]);
      const bool open = std::count(region.open_sides.begin(), region.open_sides.end(), side) > 0;
      draft.add({sees[local(walk[at])], local(walk[at]), 0, 0, open});
    }
    draft.end_walk();
    for (std::size_t at = 0; at < walk.size(); ++at) draft.narrow(corners++);
  }
  Face<Mask> face{draft.profile()};
  draft.copy_to(face);
  return face;
}

}  // namespace

template <class Mask>
Board<Mask>::Board(const Position& position, const geometry::Triangulation& mesh, Forms forms, Allowance& allowance)
    : charge(allowance.memory(), bytes_of(position)) {
  for (RegionTracer tracer(position.geometry(), mesh); tracer.next();) {
    const Region region = tracer.outline();
    std::vector<int> points = points_of(region, position.geometry());
    const std::size_t sheet_bytes = 2 * (sizeof(Sheet<Mask>) + points.size() * sizeof(int));
    sheets.push_back(
        std::make_unique<Sheet<Mask>>(Sheet<Mask>{Charge(allowance.memory(), sheet_bytes), std::move(points)}));
    Sheet<Mask>& sheet = *sheets.back();
    fill_pairs(sheet, position, allowance);
    choose_forms(sheet, region, forms);
    faces.push_back(face_of(sheet, region, tracer.chords(allowance), position.geometry()));
    assert(faces.back().profile.triangles == tracer.triangles());  // Euler's formula
    charge.add(2 * faces.back().bytes() + sizeof(Face<Mask>));
    if (region.walks.size() > 1) {
      fill_apexes(sheet, allowance);
      if constexpr (!is_wide<Mask>) fill_crossings(sheet, allowance);
    } else {
      sheet.pairs = decltype(sheet.pairs)();  // a ring needs no more geometry
      sheet.charge.set(sheet_bytes);
    }
  }
}

template struct Board<NarrowMask>;
template struct Board<WideMask>;

}  // namespace pencil::triangles
