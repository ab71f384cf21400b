#include "animals/breaker/openings.hpp"

namespace pencil::animals {

Openings::Openings(const Game& game, const State& state, Paving paving, const Cells& hardest, const Context& context)
    : game_(game), state_(state), context_(context), opening_(in_opening(game)), found_{std::move(paving)} {
  for (const Cell shift : period_shifts(game.lattice, found_.paving.periods)) {
    for (int symmetry = 0; symmetry < symmetry_count(game.lattice); ++symmetry) frames_.push_back({symmetry, shift});
  }
  if (!opening_) {
    require_patch(as_set(state.maker));
    return;
  }
  for (const Cell cell : period_box(found_.paving.periods).cells()) require_patch({cell});
  if (!hardest.empty()) require_patch(hardest, true);
}

void Openings::require_patch(const Cells& marks, bool first) {
  Cells usual = marks;
  if (opening_) usual = is_whole(marks) ? canonical(game_.lattice, marks) : reduce(found_.paving.periods, marks);
  if (!required_.insert(usual).second) return;
  const Cell size = Box::around(usual).size();
  int spread = 0;
  for (int axis = 0; axis < Cell::axes && !first; ++axis) spread += size[axis];
  waiting_.insert({context_.techniques.use(technique::close_marks) ? spread : 0, usual});
}

void Openings::require_unions(const Patch& patch) {
  const Cells zone = zone_of(patch);
  for (const Patch& other : found_.patches) {
    if (std::ssize(patch.marks) + std::ssize(other.marks) > game_.handicap + 1 || context_.budget.spend()) continue;
    Cells shifts;
    for (const Cell theirs : zone_of(other)) {
      for (const Cell ours : zone) {
        if (reduce(found_.paving.periods, ours - theirs) == Cell{}) shifts.push_back(ours - theirs);
      }
    }
    for (const Cell shift : as_set(shifts)) {
      const Cells both = as_set(joined(patch.marks, apply(game_.lattice, {0, shift}, other.marks)));
      if (both.size() == patch.marks.size() + other.marks.size()) require_patch(both);
    }
  }
}

/// Each mark has an equal part of Breaker's turn, and a group with most of the marks has what the others leave.
int Openings::reply_share(int marks) const {
  const int all = game_.handicap + 1, b = game_.bias.breaker;
  if (!opening_) return state_.to_move == Side::breaker ? state_.marks_left : 0;
  return 2 * marks > all ? b - b * (all - marks) / all : b * marks / all;
}

State Openings::state_in(std::size_t frame) const {
  const Motion motion = is_whole() ? frames_[frame] : Motion{};
  return {.marks_left = reply_share(static_cast<int>(marks().size())),
          .maker = apply(game_.lattice, motion, marks()),
          .breaker = apply(game_.lattice, motion, state_.breaker)};
}

void Openings::add(const Patch& patch, std::size_t frame) {
  const bool whole = is_whole();
  waiting_.erase(waiting_.begin());
  if (!opening_) {
    const Motion back = inverse(game_.lattice, frames_[frame]);
    found_ = {moved(game_.lattice, back, found_.paving), {moved(game_.lattice, back, patch)}};
    return;
  }
  found_.patches.push_back(patch);
  if (!whole) require_unions(patch);
}

bool Openings::add_apart() {
  for (std::size_t frame = 0; opening_ && is_whole() && frame < frames(); ++frame) {
    const Cells marks = as_set(state_in(frame).maker);
    if (!lie_apart(game_.lattice, found_, marks)) continue;
    add({.marks = marks, .apart = true}, frame);
    return true;
  }
  return false;
}

}  // namespace pencil::animals
