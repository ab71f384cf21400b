#include "animals/breaker/patches.hpp"

namespace pencil::animals {
namespace {

/// The listed patch for these marks, and the shift by periods that takes it to them.
std::pair<const Patch*, Cell> listed_patch(const PatchedPaving& openings, const Cells& marks) {
  const Cells home = reduce(openings.paving.periods, marks);
  const auto listed = std::ranges::find(openings.patches, home, &Patch::marks);
  return {listed == openings.patches.end() ? nullptr : &*listed, marks[0] - home[0]};
}

std::optional<Patch> shifted_patch(Lattice lattice, const PatchedPaving& openings, const Cells& marks) {
  const auto [listed, shift] = listed_patch(openings, marks);
  return listed ? std::optional(moved(lattice, {0, shift}, *listed)) : std::nullopt;
}

/// The listed patch for a whole turn like this one, which takes the paving along.
std::optional<PatchedPaving> congruent_patch(Lattice lattice, const PatchedPaving& openings, const Cells& marks) {
  for (const Patch& patch : openings.patches) {
    if (patch.marks.size() != marks.size()) continue;
    for (const int symmetry : symmetries_of(lattice, patch.marks)) {
      const Motion motion{symmetry, marks[0] - std::ranges::min(apply(lattice, {symmetry}, patch.marks))};
      if (!is_translation(lattice, motion.shift) || as_set(apply(lattice, motion, patch.marks)) != marks) continue;
      PatchedPaving fitted{moved(lattice, motion, openings.paving)};
      if (!patch.apart) fitted.patches = {moved(lattice, motion, patch)};
      for (const Cell& mark : patch.apart ? patch.marks : Cells{}) {
        fitted.patches.push_back(moved(lattice, motion, shifted_patch(lattice, openings, {mark}).value()));
      }
      return fitted;
    }
  }
  return {};
}

bool zones_meet(const Patch& one, const Patch& other) {
  const Cells zone = zone_of(one);
  return std::ranges::any_of(zone_of(other), [&](Cell cell) { return set_holds(zone, cell); });
}

}  // namespace

Cells zone_of(const Patch& patch) {
  Cells zone = joined(patch.marks, patch.reply);
  for (const auto& [first, second] : patch.pairs) zone.insert(zone.end(), {first, second});
  return as_set(patch.window ? joined(std::move(zone), patch.window->cells) : std::move(zone));
}

bool lie_apart(Lattice lattice, const PatchedPaving& openings, const Cells& marks) {
  Cells zones;
  for (const Cell& mark : marks) {
    const auto [listed, shift] = listed_patch(openings, {mark});
    if (!listed) return false;
    zones = joined(std::move(zones), apply(lattice, {0, shift}, zone_of(*listed)));
  }
  return as_set(zones).size() == zones.size();
}

Patch moved(Lattice lattice, const Motion& motion, const Patch& patch) {
  Patch image{as_set(apply(lattice, motion, patch.marks)), apply(lattice, motion, patch.reply),
              moved(lattice, motion, patch.dropped), moved(lattice, motion, patch.pairs), patch.window};
  if (image.window) image.window->cells = apply(lattice, motion, image.window->cells);
  return image;
}

Cells reduce(const Cells& periods, const Cells& marks) {
  const Cell shift = reduce(periods, marks[0]) - marks[0];
  Cells home = marks;
  for (Cell& cell : home) cell = cell + shift;
  return home;
}

Cells partners(const PatchedPaving& patched, Cell cell) {
  Cells found = partners(patched.paving, cell);
  for (const Patch& patch : patched.patches) {
    const auto inside = [&](Cell end) { return patch.window && std::ranges::count(patch.window->cells, end) > 0; };
    std::erase_if(found, [&](Cell other) {
      return std::ranges::count(patch.dropped, pair_of(cell, other)) > 0 || (inside(cell) && inside(other));
    });
  }
  for (const Patch& patch : patched.patches) {
    for (const auto& [first, second] : patch.pairs) {
      const Cell other = first == cell ? second : first;
      if ((first == cell || second == cell) && std::ranges::count(found, other) == 0) found.push_back(other);
    }
  }
  return found;
}

std::optional<PatchedPaving> fit_patches(Lattice lattice, const PatchedPaving& openings, const Cells& marks) {
  std::vector<Patch> apart;
  for (const Cell mark : marks) {
    for (Cells group{mark};;) {
      if (group.size() == marks.size()) return congruent_patch(lattice, openings, marks);
      std::optional<Patch> patch = shifted_patch(lattice, openings, group);
      if (!patch) return {};
      const auto near = std::ranges::find_if(apart, [&](const Patch& other) { return zones_meet(*patch, other); });
      if (near == apart.end()) {
        apart.push_back(std::move(*patch));
        break;
      }
      group = as_set(joined(group, near->marks));
      apart.erase(near);
    }
  }
  return PatchedPaving{openings.paving, std::move(apart)};
}

}  // namespace pencil::animals
