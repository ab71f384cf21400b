#include "explain/triangles/symmetry.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace pencil::explain {
namespace {

using triangles::CountedRegion;

/// A map from the points of one region to those of another, built one point at a time.
class RegionMap {
 public:
  /// `sense` is 1 if it keeps every turn, and −1 if it reverses them.
  RegionMap(const geometry::PointSet& points, int sense, triangles::Allowance& allowance)
      : points_(points), sense_(sense), allowance_(allowance) {}

  /// Tries to lay `from` on `to`, with its first corner on this corner of the other's outline.
  bool fit(const CountedRegion& from, const CountedRegion& to, int corner) {
    const std::vector<int>&walk = from.walks[0], &other = to.walks[0];
    const int size = static_cast<int>(walk.size());
    for (int place = 0; place < size; ++place) {
      if (!add(walk[place], other[(corner + sense_ * place + size) % size])) return false;
    }
    std::vector<int> inside = from.points();
    std::erase_if(inside, [&](int point) { return std::ranges::count(sources_, point) > 0; });
    return fit_inside(from, to, inside);
  }

  Line operator()(Line line) const { return {image_of(line.a), image_of(line.b)}; }

  /// None unless the map is its own inverse.
  std::vector<Line> swaps() const {
    std::set<Line> pairs;
    for (std::size_t index = 0; index < sources_.size(); ++index) {
      const int point = sources_[index], image = images_[index];
      if (std::ranges::count(sources_, image) == 0 || image_of(image) != point) return {};
      if (point != image) pairs.emplace(point, image);
    }
    return {pairs.begin(), pairs.end()};
  }

 private:
  int image_of(int point) const { return images_[std::ranges::find(sources_, point) - sources_.begin()]; }

  bool add(int point, int image) {
    if (std::ranges::count(sources_, point) > 0) return image_of(point) == image;
    if (std::ranges::count(images_, image) > 0) return false;
    for (std::size_t a = 0; a < sources_.size(); ++a) {
      allowance_.tick(a);
      for (std::size_t b = 0; b < a; ++b) {
        const int turn = points_.orientation(sources_[a], sources_[b], point);
        if (points_.orientation(images_[a], images_[b], image) != sense_ * turn) return false;
      }
    }
    sources_.push_back(point);
    images_.push_back(image);
    return true;
  }

  bool fit_inside(const CountedRegion& from, const CountedRegion& to, std::span<const int> inside) {
    if (inside.empty()) return keeps_sides(from, to);
    for (const int image : to.points()) {
      if (!add(inside.front(), image)) continue;
      if (fit_inside(from, to, inside.subspan(1))) return true;
      sources_.pop_back();
      images_.pop_back();
    }
    return false;
  }

  /// Each side of the region, and whether it is undrawn.
  static std::set<std::pair<Line, bool>> sides_of(const CountedRegion& region) {
    std::set<std::pair<Line, bool>> sides;
    for (const std::vector<int>& walk : region.walks) {
      for (std::size_t place = 0; place < walk.size(); ++place) {
        const Line side(walk[place], walk[(place + 1) % walk.size()]);
        sides.emplace(side, std::ranges::count(region.open_sides, side) > 0);
      }
    }
    return sides;
  }

  bool keeps_sides(const CountedRegion& from, const CountedRegion& to) const {
    std::set<std::pair<Line, bool>> images;
    for (const auto& [side, open] : sides_of(from)) images.emplace((*this)(side), open);
    return images == sides_of(to);
  }

  const geometry::PointSet& points_;
  int sense_;
  triangles::Allowance& allowance_;
  std::vector<int> sources_, images_;
};

/// Every way to lay the one region on the other.
std::vector<RegionMap> maps_between(const geometry::PointSet& points, const CountedRegion& from,
                                    const CountedRegion& to, triangles::Allowance& allowance) {
  std::vector<RegionMap> maps;
  if (from.triangles != to.triangles || from.walks[0].size() != to.walks[0].size()) return maps;
  for (int corner = 0; corner < std::ssize(to.walks[0]); ++corner) {
    for (const int sense : {1, -1}) {
      RegionMap map(points, sense, allowance);
      if (map.fit(from, to, corner)) maps.push_back(std::move(map));
    }
  }
  return maps;
}

}  // namespace

std::vector<AlikeLines> alike_lines(const triangles::Drawing& drawing, triangles::Allowance& allowance) {
  const std::vector<Line> moves = drawing.position().legal_moves();
  if (drawing.regions().empty()) return std::vector<AlikeLines>(moves.empty() ? 0 : 1, {moves});
  std::map<const CountedRegion*, std::vector<RegionMap>> maps;
  for (const CountedRegion& from : drawing.regions()) {
    for (const CountedRegion& to : drawing.regions()) {
      for (RegionMap& map : maps_between(drawing.position().geometry(), from, to, allowance)) {
        maps[&from].push_back(std::move(map));
      }
    }
  }
  std::vector<AlikeLines> classes;
  std::set<Line> placed;
  for (const Line move : moves) {
    if (placed.contains(move)) continue;
    std::set<Line> images;
    const std::vector<RegionMap>& own = maps[&drawing.region_of(move, allowance)];
    for (const RegionMap& map : own) images.insert(map(move));
    placed.insert(images.begin(), images.end());
    AlikeLines& alike = classes.emplace_back(AlikeLines{{images.begin(), images.end()}});
    for (const RegionMap& map : own) {
      if (images.size() == 2 && alike.swaps.empty() && map(move) != move) alike.swaps = map.swaps();
    }
  }
  return classes;
}

}  // namespace pencil::explain
