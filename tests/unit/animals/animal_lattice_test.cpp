#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "animals/animal_model.hpp"
#include "animals/breaker/paving_search.hpp"

namespace pencil::animals {
namespace {

std::vector<std::size_t> counts_of(Lattice lattice, bool wild, int cells) {
  std::vector<std::size_t> counts;
  for (std::vector<Animal> animals; std::ssize(counts) < cells;) {
    animals = extensions(lattice, animals, wild);
    counts.push_back(animals.size());
  }
  return counts;
}

// OEIS A000105, A030222, A000228, A000577 and A038119.
TEST(AnimalLattice, EnumerationMatchesThePublishedCounts) {
  using Counts = std::vector<std::size_t>;
  EXPECT_EQ(counts_of(Lattice::square, false, 8), (Counts{1, 1, 2, 5, 12, 35, 108, 369}));
  EXPECT_EQ(counts_of(Lattice::square, true, 8), (Counts{1, 2, 5, 22, 94, 524, 3031, 18770}));
  EXPECT_EQ(counts_of(Lattice::hex, false, 8), (Counts{1, 1, 3, 7, 22, 82, 333, 1448}));
  EXPECT_EQ(counts_of(Lattice::triangle, false, 8), (Counts{1, 1, 1, 3, 4, 12, 24, 66}));
  EXPECT_EQ(counts_of(Lattice::cube, false, 7), (Counts{1, 1, 2, 7, 23, 112, 607}));
}

TEST(AnimalLattice, CellsHaveTheirNeighbours) {
  constexpr std::size_t by_edge[] = {4, 6, 3, 6}, by_corner[] = {8, 6, 12, 26};
  for (int i = 0; i < 4; ++i) {
    EXPECT_EQ(neighbours(static_cast<Lattice>(i), {-3, 2}, false).size(), by_edge[i]);
    EXPECT_EQ(neighbours(static_cast<Lattice>(i), {-3, 2}, true).size(), by_corner[i]);
  }
  EXPECT_EQ(neighbours(Lattice::triangle, {0, 0}, false), (Cells{{-1, 0}, {0, 1}, {1, 0}}));
  EXPECT_EQ(neighbours(Lattice::triangle, {1, 0}, false), (Cells{{0, 0}, {1, -1}, {2, 0}}));
  EXPECT_EQ(neighbours(Lattice::hex, {}, false), (Cells{{-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}}));
}

RC_GTEST_PROP(AnimalLattice, MotionsKeepNeighboursAndCompose, ()) {
  const Lattice lattice = any_lattice();
  const auto random_motion = [&] {
    const Cell shift = random_cell(lattice, 9);
    return Motion{pick(0, symmetry_count(lattice) - 1), is_translation(lattice, shift) ? shift : shift + Cell{1, 0}};
  };
  const Motion first = random_motion(), second = random_motion();
  const Cell cell = random_cell(lattice, 9), image = apply(lattice, first, cell);
  for (const bool wild : {false, true}) {
    RC_ASSERT(as_set(apply(lattice, first, neighbours(lattice, cell, wild))) == neighbours(lattice, image, wild));
  }
  RC_ASSERT(apply(lattice, compose(lattice, first, second), cell) == apply(lattice, second, image));
  RC_ASSERT(apply(lattice, inverse(lattice, first), image) == cell);
}

RC_GTEST_PROP(AnimalLattice, TheFewSymmetriesOfAnAnimalGiveAllItsImages, ()) {
  const Lattice lattice = cubes(pick(4, 5));
  const Animal animal = random_animal(lattice, pick(1, 3));
  std::set<Animal> all, few;
  for (int symmetry = 0; symmetry < symmetry_count(lattice); ++symmetry) {
    all.insert(normalised(lattice, apply(lattice, {symmetry}, animal)));
  }
  for (const Orientation& orientation : orientations(lattice, {animal})) few.insert(as_set(orientation.cells));
  RC_ASSERT(few == all);
  RC_ASSERT(canonical(lattice, *all.rbegin()) == canonical(lattice, animal));
  RC_ASSERT(all.contains(canonical(lattice, animal)));
}

TEST(AnimalLattice, PeriodsIncludeTheSkewOnes) {
  // The plane has as many sublattices of index n as the sum of n's divisors.
  EXPECT_EQ(period_lattices(Lattice::square, 12).size(), 28);
  EXPECT_EQ(period_lattices(Lattice::triangle, 12).size(), 12);
  EXPECT_EQ(period_lattices(Lattice::cube, 2).size(), 7);
  // Stripes, diagonals and knight's moves.
  Techniques all;
  Budget budget({});
  EXPECT_EQ(period_kinds(Lattice::square, 5, {budget, all, 0}).size(), 3);
  // A checkerboard on one to four of the axes.
  EXPECT_EQ(period_kinds(Lattice::cube4, 2, {budget, all, 0}).size(), 4);
}

RC_GTEST_PROP(AnimalLattice, TurnedPeriodsAreInNormalFormAndHoldTheImages, ()) {
  const auto lattice = static_cast<Lattice>(pick(0, 3));
  const std::vector<Cells> all = period_lattices(lattice, 2 * pick(1, 9));
  const Cells& periods = all[pick(0, static_cast<int>(all.size()) - 1)];
  const Motion turn{pick(0, symmetry_count(lattice) - 1)};
  const Cells turned = turned_periods(lattice, turn.symmetry, periods);
  RC_ASSERT(std::ranges::count(all, turned) == 1);
  for (const Cell period : periods) {
    RC_ASSERT(reduce(turned, apply(lattice, turn, period) - apply(lattice, turn, Cell{})) == Cell{});
  }
}

}  // namespace
}  // namespace pencil::animals
