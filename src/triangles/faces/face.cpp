#include "triangles/faces/face.hpp"

#include "triangles/faces/measure.hpp"
#include "triangles/faces/ring.hpp"
#include "triangles/faces/walk_lines.hpp"

namespace pencil::triangles {

template <class Mask>
std::vector<Outcome> Face<Mask>::outcomes(Allowance& allowance) const {
  std::vector<Outcome> all;
  all.reserve(profile.chords + profile.open_sides);
  Scratch<Outcome> listed;
  FormMemo memo(0);
  for (int corner = 0; corner < corners(); ++corner) {
    listed.clear();
    outcomes_from(corner, ~Mask(0), memo, listed);
    for (const Outcome& outcome : listed.all()) measure(all.emplace_back(outcome));
    allowance.tick(listed.size() * corners());
  }
  return all;
}

template <class Mask>
void Face<Mask>::outcomes_from(int corner, const Mask& ends, FormMemo& memo, Scratch<Outcome>& out) const {
  if (profile.placed) {
    walks::Lines(*this, memo, out).list_from(corner, ends);
  } else if (ring::is_convex(profile.triangles + 2, profile.chords)) {
    ring::convex_outcomes_from<Mask>(ring, corner, ends, out);
  } else {
    ring::outcomes_from(ring, corner, ends, out);
  }
}

template <class Mask>
Mask Face<Mask>::points_seen(int corner) const {
  if (profile.placed) return walks[corner].sees;
  Mask seen = 0;
  for (Mask steps = ring[corner].ahead & bits_below<Mask>(corners() - 1) & ~Mask(3); steps;) {
    const int other = corner + take_lowest(steps);
    set_bit(seen, ring[other < corners() ? other : other - corners()].point);
  }
  return seen;
}

template <class Mask>
int Face<Mask>::measure(Outcome& outcome) const {
  if (!profile.placed) return ring::count_loops(*this, outcome);
  const Mask first = walks::first_part(*this, outcome);
  walks::count_ears(*this, first, outcome);
  return walks::count_chords(*this, first, outcome);
}

template <class Mask>
int Face<Mask>::distinct_corners() const {
  return profile.placed ? corners() : ring::period(ring);
}

template <class Mask>
void Face<Mask>::build(const Outcome& outcome, int index, Face& part) const {
  part.profile = outcome.parts[index];
  if (profile.placed) return walks::Cut(*this, outcome.from, outcome.to, index).part.copy_to(part);
  part.sheet = sheet;
  part.ring.resize(part.profile.triangles + 2);
  ring::part(ring, outcome.from, outcome.to, index, part.profile.triangles + 2,
             [&](int place, const RingCorner<Mask>& corner) { part.ring[place] = corner; });
  survey(part);
}

template <class Mask>
Region Face<Mask>::outline() const {
  Region region;
  const bool placed = profile.placed;
  for (int corner = 0; corner < corners(); ++corner) {
    if (corner == (placed ? walks[corner].first : 0)) region.walks.emplace_back();
    region.walks.back().push_back(point(corner));
  }
  const std::vector<int>& outer = region.walks.front();
  for (int corner = 0; corner < outer.size(); ++corner) {
    if (open(corner)) {
      region.open_sides.emplace_back(outer[corner], outer[(corner + 1) % outer.size()]);
    }
  }
  return region;
}

template struct Face<NarrowMask>;
template struct Face<WideMask>;

}  // namespace pencil::triangles
