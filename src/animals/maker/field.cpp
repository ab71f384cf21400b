#include "animals/maker/field.hpp"

namespace pencil::animals {
namespace {

/// In the place of a number of missing cells, for a placement that is dead or not begun.
constexpr int uncounted = limits::cells + 1;

int counted_as(const Field::Placement& live, int missing) { return missing < live.size ? missing : uncounted; }

Cell origin_for(const Game& game, const State& state) {
  const Cell near = !state.maker.empty() ? state.maker.back() : centre_of(game);
  return is_translation(game.lattice, near) ? near : near + Cell{1, 0};
}

}  // namespace

Field::Field(const Game& game, const State& state, Meter& meter)
    : meter_(meter),
      coding_(game.lattice),
      origin_(origin_for(game, state)),
      turn_marks_(game.bias.maker),
      orientations_(orientations(game.lattice, game.animals)) {
  const Box usable = game.board ? window().clipped(Box::of_board(*game.board)) : window();
  usable_ = {usable.low - origin_, usable.high - origin_};
  for (const Orientation& orientation : orientations_) {
    std::vector<Code>& shape = shapes_.emplace_back();
    for (const Cell& cell : orientation.cells) shape.push_back(coding_.code(cell));
    placements_through_cell_ += shape.size();
  }
  const int largest = static_cast<int>(std::ranges::max_element(game.animals, {}, &Animal::size)->size());
  for (int missing = 1; missing <= largest; ++missing) {
    level_of_[missing] = std::min((missing - 1) * levels / std::max(largest - 1, levels), levels - 1);
    units_[missing][level_of_[missing]] = 1;
  }
  for (const Side side : {Side::breaker, Side::maker}) {
    for (const Cell& marked : side == Side::maker ? state.maker : state.breaker) {
      if (usable.holds(marked)) mark(side, spot(marked));
      meter_.charge(placements_through_cell_);
    }
    given_[static_cast<int>(side)] = marks(side).size();
  }
  if (smallest_animal(game) <= turn_marks_) add_one_turn_placements(game);
}

/// An animal that fits in one turn is a threat before it is begun. More than Breaker can hit are not needed.
void Field::add_one_turn_placements(const Game& game) {
  Cells cells = game.board ? Box::of_board(*game.board).cells() : Cells{};
  const int gap = 2 * reach_of(game) + 2;
  for (int i = 0; !game.board && i <= std::ssize(game.moves) + game.bias.breaker; ++i) {
    cells.push_back(origin_ + along(i % dimensions(game.lattice), (i / dimensions(game.lattice) + 1) * gap));
  }
  const std::size_t enough = near_wins_.size() + game.bias.breaker * placements_through_cell_ + 1;
  for (const Cell& cell : cells) {
    if (near_wins_.size() >= enough || !window().holds(cell)) continue;
    const Spot pivot = spot(cell);
    list_placements(pivot);
    for (const std::uint32_t number : sites_[pivot].placements) {
      const Placement& placement = placements_[number];
      const bool whole = placement.missing == placement.size && placement.size <= turn_marks_;
      const bool once = !game.board || spots(placement)[0] == pivot;
      if (whole && once && placement.blocks == 0) near_wins_.push_back(number);
    }
  }
}

Spot Field::add_spot(Code code) {
  constexpr std::size_t bytes = 2 * (sizeof(Code) + sizeof(Tally) + sizeof(Site)) + 6 * sizeof(std::pair<Code, Spot>);
  meter_.hold(bytes);
  codes_.push_back(code);
  owners_.push_back(usable_.holds(coding_.cell(code)) ? Owner::nobody : Owner::wall);
  tallies_.emplace_back();
  sites_.emplace_back();
  return spots_[code] = static_cast<Spot>(codes_.size()) - 1;
}

void Field::list_placements(Spot spot) {
  if (sites_[spot].listed) return;
  // All at once, since a search that is stopped here may go on, and would list the placements twice.
  meter_.charge(8 * placements_through_cell_ * placements_through_cell_ / shapes_.size());
  const Cell here = coding_.cell(codes_[spot]);
  for (std::size_t index = 0; index < shapes_.size(); ++index) {
    const Cells& cells = orientations_[index].cells;
    for (std::size_t pivot = 0; pivot < cells.size(); ++pivot) {
      const Cell shift = here - cells[pivot];
      const auto usable = [&](const Cell& cell) { return usable_.holds(cell + shift); };
      if (!is_translation(coding_.lattice(), shift) || !std::ranges::all_of(cells, usable)) continue;
      add_placement(index, codes_[spot] - shapes_[index][pivot]);
    }
  }
  sites_[spot].listed = true;
}

void Field::add_placement(std::size_t orientation, Code shift) {
  std::array<Spot, limits::cells> spots{};
  const auto size = static_cast<std::uint8_t>(shapes_[orientation].size());
  Placement placement{static_cast<std::uint32_t>(placement_spots_.size()), static_cast<std::uint16_t>(orientation),
                      size, size};
  for (std::size_t i = 0; i < size; ++i) {
    spots[i] = spot(shapes_[orientation][i] + shift);
    if (sites_[spots[i]].listed) return;
    placement.blocks += is_free(spots[i]) ? 0 : 1;
  }
  meter_.hold(3 * (sizeof(Placement) + 2 * sizeof(Spot) * size));
  for (const Spot member : std::span(spots).first(size)) {
    placement_spots_.push_back(member);
    sites_[member].placements.push_back(placements_.size());
  }
  placements_.push_back(placement);
}

inline void Field::recount(const Placement& placement, int from, int to) {
  --begun_[from];
  ++begun_[to];
  Tally change;
  for (int level = 0; level < levels; ++level) change[level] = units_[to][level] - units_[from][level];
  for (const Spot member : spots(placement)) {
    Tally& tally = tallies_[member];
    for (int level = 0; level < levels; ++level) tally[level] += change[level];
  }
}

/// Adds `change` to the side's marks in the spot's placements, and gives those that have no other mark of Breaker's.
/// It has no branch on that, which would be hard to predict.
std::span<const std::uint32_t> Field::count_mark(Side side, Spot spot, int change) {
  const std::vector<std::uint32_t>& numbers = sites_[spot].placements;
  const int found = side == Side::maker ? change : 0, blocked = side == Side::maker ? 0 : change;
  const int blocks_if_live = std::max(blocked, 0);
  if (touched_.size() < numbers.size()) touched_.resize(numbers.size());
  std::size_t count = 0;
  for (const std::uint32_t number : numbers) {
    Placement& placement = placements_[number];
    placement.missing -= found;
    placement.blocks += blocked;
    touched_[count] = number;
    count += (placement.blocks == blocks_if_live) & (side == Side::maker || placement.missing < placement.size);
  }
  return std::span(touched_).first(count);
}

void Field::mark(Side side, Spot spot) {
  assert(is_free(spot));
  if (side == Side::maker) list_placements(spot);
  owners_[spot] = side == Side::maker ? Owner::maker : Owner::breaker;
  marks_[static_cast<int>(side)].push_back(spot);
  if (side == Side::maker) before_.push_back({near_wins_.size(), in_play_.size()});
  for (const std::uint32_t number : count_mark(side, spot, 1)) {
    const Placement& placement = placements_[number];
    if (side == Side::breaker) {
      recount(placement, placement.missing, uncounted);
      continue;
    }
    const int from = counted_as(placement, placement.missing + 1);
    recount(placement, from, placement.missing);
    if (placement.missing <= turn_marks_ && from > turn_marks_) near_wins_.push_back(number);
    if (from != uncounted) continue;
    for (const Spot member : spots(placement)) {
      if (!std::exchange(sites_[member].in_play, true)) in_play_.push_back(member);
    }
  }
}

void Field::unmark(Side side) {
  const Spot spot = marks(side).back();
  marks_[static_cast<int>(side)].pop_back();
  owners_[spot] = Owner::nobody;
  for (const std::uint32_t number : count_mark(side, spot, -1)) {
    const Placement& placement = placements_[number];
    const int from = side == Side::maker ? placement.missing - 1 : uncounted;
    recount(placement, from, counted_as(placement, placement.missing));
  }
  if (side == Side::breaker) return;
  near_wins_.resize(before_.back().near_wins);
  for (; in_play_.size() > before_.back().in_play; in_play_.pop_back()) sites_[in_play_.back()].in_play = false;
  before_.pop_back();
}

void Field::restart() {
  while (marks(Side::maker).size() > given_[0]) unmark(Side::maker);
  while (marks(Side::breaker).size() > given_[1]) unmark(Side::breaker);
}

}  // namespace pencil::animals
