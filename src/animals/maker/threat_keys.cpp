#include "animals/maker/threat_search.hpp"
#include "support/random.hpp"

// How the table of failures tells positions apart.
namespace pencil::animals {
namespace {

void add_mark(Findings::Key& key, Side side, Code code) {
  const std::uint64_t bits = mix(mix(code) + static_cast<int>(side) + 1);
  key = {key.low + bits, key.high + mix(bits)};
}

/// For cubes: a symmetry that gives most images of these marks the same form. It sorts the axes by what the marks
/// have along them, taken in an order that no symmetry changes.
Cells with_axes_sorted(Lattice lattice, Cells marks, std::size_t makers) {
  const auto square = [&](const Cell& cell) {
    std::int64_t sum = 0;
    for (int axis = 0; axis < dimensions(lattice); ++axis) sum += std::int64_t{cell[axis]} * cell[axis];
    return sum;
  };
  std::ranges::stable_sort(marks.begin(), marks.begin() + std::ptrdiff_t(makers), {}, square);
  std::ranges::stable_sort(marks.begin() + std::ptrdiff_t(makers), marks.end(), {}, square);
  std::vector<std::vector<int>> columns(dimensions(lattice));
  for (int axis = 0; axis < dimensions(lattice); ++axis) {
    std::vector<int> mirrored;
    for (const Cell& mark : marks) {
      columns[axis].push_back(mark[axis]);
      mirrored.push_back(-mark[axis]);
    }
    columns[axis] = std::max(columns[axis], mirrored);
  }
  std::ranges::sort(columns);
  for (std::size_t i = 0; i < marks.size(); ++i) {
    for (int axis = 0; axis < dimensions(lattice); ++axis) marks[i][axis] = columns[axis][i];
  }
  return marks;
}

}  // namespace

ThreatSearch::Key ThreatSearch::key() {
  // Early positions on the infinite board have one key for all their images.
  constexpr std::size_t early = 3, few_replies = 32;
  const bool has_images =
      !game_.board && field_.marks(Side::maker).size() <= early && field_.marks(Side::breaker).size() <= few_replies;
  if (has_images && techniques_.use(technique::failure_symmetry)) {
    return dimensions(game_.lattice) <= 3 ? symmetric_key() : key_with_axes_sorted();
  }
  Key key;
  for (const Side side : {Side::maker, Side::breaker}) {
    for (const Spot spot : field_.marks(side)) add_mark(key, side, field_.code(spot));
  }
  return key;
}

ThreatSearch::Key ThreatSearch::symmetric_key() {
  const Coding& coding = field_.coding();
  std::optional<Key> least;
  for (int symmetry = 0; symmetry < symmetry_count(game_.lattice); ++symmetry) {
    const Coding::Turn& turn = index_.turn(symmetry);
    Code home = std::numeric_limits<Code>::max();
    for (const Spot spot : field_.marks(Side::maker)) home = std::min(home, turn(coding, field_.code(spot)));
    if (!is_translation(game_.lattice, coding.cell(home))) home += coding.code({1, 0});
    Key key;
    for (const Side side : {Side::maker, Side::breaker}) {
      for (const Spot spot : field_.marks(side)) add_mark(key, side, turn(coding, field_.code(spot)) - home);
    }
    if (!least || key.high < least->high) least = key;
  }
  return *least;
}

ThreatSearch::Key ThreatSearch::key_with_axes_sorted() const {
  const Lattice lattice = game_.lattice;
  const std::size_t makers = field_.marks(Side::maker).size();
  Cells marks;
  for (const Side side : {Side::maker, Side::breaker}) {
    for (const Spot spot : field_.marks(side)) marks.push_back(field_.cell(spot));
  }
  std::optional<Key> least;
  for (std::size_t home = 0; home < makers; ++home) {
    const Cells image = with_axes_sorted(lattice, apply(lattice, {0, -1 * marks[home]}, marks), makers);
    Key key;
    for (std::size_t i = 0; i < image.size(); ++i) {
      add_mark(key, i < makers ? Side::maker : Side::breaker, field_.coding().code(image[i]));
    }
    if (!least || key.high < least->high) least = key;
  }
  return *least;
}

}  // namespace pencil::animals
