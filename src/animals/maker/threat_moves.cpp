#include "animals/maker/horizon.hpp"
#include "animals/maker/threat_search.hpp"

// Which marks each side tries.
namespace pencil::animals {

std::optional<Spot> ThreatSearch::heaviest(int marks_left) const {
  const Weights& weight_of = weights(marks_left);
  std::optional<Spot> best;
  float most = 0;
  for (const Spot spot : field_.in_play()) {
    const float weight = field_.is_free(spot) ? weight_of(field_.tally(spot)) : 0;
    if (weight <= most) continue;
    if (!techniques_.on(technique::threat_reply_order)) return spot;
    most = weight;
    best = spot;
  }
  return best;
}

/// Fills Breaker's reply up to `marks` with the heaviest cells.
void ThreatSearch::make_reply(std::vector<Spot>& reply, int marks, int marks_left) {
  for (const Spot spot : reply) field_.mark(Side::breaker, spot);
  while (const auto spot = std::ssize(reply) < marks ? heaviest(marks_left) : std::nullopt) {
    reply.push_back(*spot);
    field_.mark(Side::breaker, *spot);
  }
}

void ThreatSearch::take_back(const std::vector<Spot>& reply) {
  for (std::size_t i = 0; i < reply.size(); ++i) field_.unmark(Side::breaker);
}

/// What Maker has for each mark made. The weights are squared, since placements that cross are worth more than their
/// sum.
float ThreatSearch::promise() const {
  const Weights& weight_of = weights(limits::cells);
  float sum = 0;
  for (const Spot spot : field_.in_play()) {
    const float weight = field_.is_free(spot) ? weight_of(field_.tally(spot)) : 0;
    sum += weight * weight;
  }
  return sum / static_cast<float>(std::max<std::size_t>(field_.marks(Side::maker).size(), 1));
}

/// Weights see only placements. Where the effort is great enough to pay for it, moves are also judged by the cards.
void ThreatSearch::look_ahead(std::vector<Choice>& choices, const Turn& turn, float effort) {
  constexpr float least_effort = 2000, least_share = 30, unseen = 0.2F;
  const float before = effort >= least_effort ? promise() : 0;
  if (before == 0 || !techniques_.use(technique::moves_by_cards)) return;
  for (auto& [spot, appeal] : choices) {
    const auto factor = appeal * effort > least_share ? pressure(spot, turn, before) : unseen;
    if (!factor) {
      choices = {{spot, 1}};
      return;
    }
    appeal *= *factor;
  }
}

/// It grows with the promise after Breaker's best reply, and as the cards leave him fewer. Nothing if they leave none.
std::optional<float> ThreatSearch::pressure(Spot move, const Turn& turn, float promise_before) {
  meter_.tick(field_.placements_through_cell());
  field_.mark(Side::maker, move);
  Threats threats = near_wins(turn.later);
  std::optional<float> pressure;
  if (std::vector<Spot> reply; find_reply(threats, std::array{move}, game_.bias.breaker, turn.later, reply)) {
    make_reply(reply, game_.bias.breaker, turn.later);
    const float ratio = promise() / promise_before, left = static_cast<float>(threats.last_choices());
    constexpr float least = 1e-3F;
    pressure = std::max(ratio * ratio, least) * (left > 0 ? 1 + 4 / std::sqrt(left) : 1);
    take_back(reply);
  }
  field_.unmark(Side::maker);
  return pressure;
}

std::vector<ThreatSearch::Choice> ThreatSearch::likely_moves(int marks, const Turn& turn, float effort) {
  const Weights& weight_of = weights(marks + turn.later * game_.bias.maker);
  std::vector<Choice> choices;
  choices.reserve(field_.in_play().size() + 1);
  meter_.charge(field_.in_play().size());
  float most = 0;
  for (const Spot spot : field_.in_play()) {
    const float weight = field_.is_free(spot) ? weight_of(field_.tally(spot)) : 0;
    if (weight > 0) choices.push_back({spot, weight});
    most = std::max(most, weight);
  }
  drop_twins(choices);
  const bool by_weight = techniques_.use(technique::threat_move_order);
  for (auto& [spot, appeal] : choices) {
    // Against one mark a turn, the heaviest moves are more often right.
    const float ratio = appeal / most, square = ratio * ratio;
    appeal = by_weight ? square * square * (game_.bias.breaker == 1 ? square : 1) : 1;
  }
  if (game_.bias.maker == 1 && marks == 1) look_ahead(choices, turn, effort);
  float total = 0;
  for (const Choice& choice : choices) total += choice.effort;
  // With several marks a turn, lone marks far apart can outlast Breaker's replies.
  const bool first_mark = field_.marks(Side::maker).size() == turn.first_mark && turn.first_mark <= state_.maker.size();
  const bool lone = game_.bias.maker > 1 && !game_.board && smallest_ > 2 && field_.begun(smallest_ - 2) == 0;
  const float fresh_share = choices.empty() ? 1 : lone ? 0.4F : first_mark ? 0.125F : 0;
  for (Choice& choice : choices) choice.effort *= decay * effort / total;
  const bool may_start = first_mark || game_.bias.maker > 1;
  if (const auto start = may_start && fresh_share > 0 ? fresh_start() : std::nullopt) {
    choices.push_back({*start, (first_mark ? 1 : decay) * effort * fresh_share});
  }
  std::erase_if(choices, [](Choice choice) { return choice.effort < 1; });
  std::ranges::stable_sort(choices, std::greater(), &Choice::effort);
  return choices;
}

/// Axes along which all the marks are level can change places and signs, so one move stands for all that they give.
void ThreatSearch::drop_twins(std::vector<Choice>& choices) {
  if (dimensions(game_.lattice) <= 3 || game_.board || choices.empty()) return;
  Cells marks = game_.moves;
  for (const Side side : {Side::maker, Side::breaker}) {
    for (const Spot spot : field_.marks(side)) marks.push_back(field_.cell(spot));
  }
  const Box box = Box::around(marks);
  std::erase_if(choices, [&](Choice choice) {
    const Cell step = field_.cell(choice.spot) - box.low;
    int last = std::numeric_limits<int>::max();
    for (int axis = 0; axis < dimensions(game_.lattice); ++axis) {
      if (box.low[axis] != box.high[axis]) continue;
      if (step[axis] < 0 || step[axis] > last) return techniques_.use(technique::unused_axes);
      last = step[axis];
    }
    return false;
  });
}

/// A free cell with room around it: the centre of a finite board, or on the infinite one the first of a row of places
/// that is clear of all marks.
std::optional<Spot> ThreatSearch::fresh_start() {
  if (game_.board) {
    const Spot centre = field_.window().holds(centre_of(game_)) ? field_.spot(centre_of(game_)) : field_.spot(Code{0});
    return field_.is_free(centre) ? std::optional(centre) : std::nullopt;
  }
  const int room = dimensions(game_.lattice) > 5 ? reach_ + 1 : 4 * reach_ + 4;
  const int axes = dimensions(game_.lattice) > 3 ? dimensions(game_.lattice) : 1;
  for (int place = 0;; ++place) {
    const Cell start = field_.origin() + along(place % axes, 2 * room * ((place + axes - 1) / axes));
    if (!field_.window().holds(start)) return {};
    const Box around = Box{start, start}.grown(game_.lattice, room);
    const auto is_near = [&](Spot spot) { return around.holds(field_.cell(spot)); };
    meter_.charge(field_.marks(Side::maker).size() + field_.marks(Side::breaker).size());
    const bool clear = std::ranges::none_of(field_.marks(Side::maker), is_near) &&
                       std::ranges::none_of(field_.marks(Side::breaker), is_near);
    if (clear) return field_.spot(start);
  }
}

/// Maker's marks, and the game's own moves. Breaker's later marks lie within reach of hers.
Box ThreatSearch::box_of_marks() const {
  Cells cells = game_.moves;
  for (const Spot spot : field_.marks(Side::maker)) cells.push_back(field_.cell(spot));
  return Box::around(cells);
}

std::vector<ThreatSearch::Choice> ThreatSearch::all_moves(int marks_left) {
  const Weights& weight_of = weights(marks_left);
  const auto weight = [&](Spot spot) { return weight_of(field_.tally(spot)); };
  std::vector<Choice> choices;
  for (const Spot spot : field_.in_play()) {
    if (field_.is_free(spot) && weight(spot) > 0) choices.push_back({spot, every_move});
  }
  if (techniques_.use(technique::threat_move_order)) {
    std::ranges::stable_sort(choices, std::greater(), [&](Choice choice) { return weight(choice.spot); });
  }
  if (marks_left < smallest_) return choices;
  // She still has marks enough for a placement that she has not begun.
  if (!game_.board && field_.marks(Side::maker).empty()) return {{field_.spot(Cell{}), every_move}};
  const Box near = game_.board ? Box::of_board(*game_.board)
                               : box_of_marks().grown(game_.lattice, alike_beyond(reach_, smallest_, marks_left - 1));
  const auto count = static_cast<std::size_t>(near.volume()) + 2;
  const Lease lease(meter_, count * (sizeof(Choice) + 2 * sizeof(Cell)));
  meter_.tick(count);
  choices.reserve(count);
  const auto offer = [&](const Cell& cell) {
    assert(field_.window().holds(cell));
    meter_.charge(1);
    const Spot spot = field_.spot(cell);
    if (field_.is_free(spot) && weight(spot) == 0) choices.push_back({spot, every_move});
  };
  for (const Cell& cell : near.cells()) offer(cell);
  // One cell of each kind stands for all that lie further out.
  if (!game_.board) offer(near.high + Cell{1, 0});
  if (!game_.board && game_.lattice == Lattice::triangle) offer(near.high + Cell{2, 0});
  drop_twins(choices);
  return choices;
}

}  // namespace pencil::animals
