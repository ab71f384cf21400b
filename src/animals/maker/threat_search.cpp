#include "animals/maker/threat_search.hpp"

namespace pencil::animals {
namespace {

/// A position that failed is searched again only with this many times the effort.
constexpr float worth_retrying = 1.9F;
/// A search with less effort is over too soon for another thread to keep out of it.
constexpr float worth_announcing = 32;

}  // namespace

ThreatSearch::ThreatSearch(const Game& game, const State& state, const Context& context)
    : ThreatSearch(game, state, context, std::make_shared<Findings>(context.memory / 4)) {}

ThreatSearch::ThreatSearch(ThreatSearch& other, const Context& context)
    : ThreatSearch(other.game_, other.state_, context, other.findings_) {
  shared_ = other.shared_ = true;
  for (const auto& card : other.index_.cards()) {
    meter_.charge(1000);
    index_.add(card);
  }
}

ThreatSearch::ThreatSearch(const Game& game, const State& state, const Context& context,
                           std::shared_ptr<Findings> findings)
    : game_(game),
      state_(state),
      reach_(reach_of(game)),
      smallest_(smallest_animal(game)),
      // A card that needs many marks seldom fits a second position, and each has more images in more dimensions.
      most_owned_(dimensions(game.lattice) > 3 ? 3 : smallest_ + 1),
      card_memory_(context.memory / 2),
      techniques_(context.techniques),
      findings_(std::move(findings)),
      number_(findings_->join()),
      meter_(context.with_memory(context.memory / 4)),
      field_(game, state, meter_),
      index_(field_, meter_),
      finishing_(game.animals.size()),
      potential_(game.bias) {
  const double step = std::pow(std::max(3, 1 + game.bias.breaker), 1.0 / game.bias.maker);
  const int largest = static_cast<int>(std::ranges::max_element(game.animals, {}, &Animal::size)->size());
  for (int marks_left = 1; marks_left <= limits::cells; ++marks_left) {
    weights_[marks_left] = weights_[marks_left - 1];
    const int level = field_.level_of(marks_left);
    if (marks_left <= largest) weights_[marks_left].by_level[level] = static_cast<float>(std::pow(step, -level));
  }
}

void ThreatSearch::learn(const std::vector<Card>& cards) {
  for (const auto& card : found_cards(field_.coding(), cards, findings_->press)) {
    meter_.charge(1000);
    if (card && !card->children.empty() && !card->owned.empty() && card->owned.size() <= most_owned_) index_.add(card);
  }
}

std::vector<Card> ThreatSearch::library() const {
  return plain_cards(field_.coding(), with_descendants(index_.cards()));
}

ThreatSearch::Win ThreatSearch::attempt(int turns, float effort) {
  assert(turns <= most_turns);
  const auto [maker_marks, breaker_marks] = marks_to_come(game_, state_);
  field_.restart();
  const Turn turn{field_.marks(Side::maker).size(), maker_marks > 0 ? turns - 1 : turns, true};
  Effort whole{effort, effort};
  return maker_marks > 0 ? attack(maker_marks, turn, effort) : defend(breaker_marks, turn, whole);
}

std::vector<Card> ThreatSearch::cards_of(const Win& win) const {
  if (!win) return {};
  std::vector<Card> cards = plain_cards(field_.coding(), with_descendants({win->card}));
  const Motion motion{win->symmetry, field_.coding().cell(win->shift) + field_.origin()};
  cards.back() = moved(game_.lattice, motion, std::move(cards.back()));
  return cards;
}

/// Maker has `marks` left in her turn, and cannot finish a placement with them.
ThreatSearch::Win ThreatSearch::attack(int marks, const Turn& turn, float effort) {
  if (turn.later == 0) return {};
  std::vector<Choice> choices =
      effort == every_move ? all_moves(marks + turn.later * game_.bias.maker) : likely_moves(marks, turn, effort);
  const Lease lease(meter_, choices.capacity() * sizeof(Choice));
  // A move that another thread is searching goes to the back, once.
  for (std::size_t i = 0, count = choices.size(); i < choices.size(); ++i) {
    const Choice choice = choices[i];
    meter_.tick(field_.placements_through_cell());
    bool put_off = shared_ && i < count;
    field_.mark(Side::maker, choice.spot);
    const Win win = try_mark(marks - 1, turn, {choice.effort, effort}, put_off);
    field_.unmark(Side::maker);
    if (win) return win;
    if (put_off) choices.push_back(choice);
  }
  return {};
}

/// Maker has just made a mark, and has `marks` more. `put_off` says whether it may be, and then whether it was.
ThreatSearch::Win ThreatSearch::try_mark(int marks, const Turn& turn, Effort effort, bool& put_off) {
  Findings::Failure failure{key()};
  if (const auto known = findings_->find(failure.key)) failure = *known;
  put_off = put_off && failure.busy;
  const bool failed_before = failure.turns >= turn.later && failure.effort * worth_retrying >= effort.own;
  if (failed_before && techniques_.use(technique::failure_table)) put_off = false;
  if (put_off || (failed_before && techniques_.on(technique::failure_table))) return {};
  if (shared_ && effort.own >= worth_announcing) {
    if (findings_->over) throw Stopped();
    failure.busy = true;
    findings_->note(failure);
  }
  effort.beaten = failure.beaten;
  const Win win = marks > 0 ? attack(marks, turn, effort.own) : defend(game_.bias.breaker, turn, effort);
  const auto beaten = static_cast<std::uint8_t>(std::min(effort.beaten, 255));
  if (!win) {
    findings_->note({failure.key, effort.own, static_cast<std::uint8_t>(turn.later), beaten});
  } else if (std::exchange(failure.busy, false)) {
    findings_->note(failure);
  }
  return win;
}

/// Maker has just played `turn`. Each reply that fails adds a threat, until one holds or none is left.
ThreatSearch::Win ThreatSearch::defend(int marks, const Turn& turn, Effort& effort) {
  const int marks_left = turn.later * game_.bias.maker;
  if (marks == game_.bias.breaker && hopeless(marks_left)) return {};
  const std::vector<Spot>& made = field_.marks(Side::maker);
  const std::vector move(made.begin() + std::ptrdiff_t(turn.first_mark), made.end());
  // Before her first mark, any card may be the one that fits.
  const std::vector anchors = turn.opening && made.size() <= limits::cells ? made : move;
  Threats threats = near_wins(marks_left);
  std::vector<Spot> reply;
  while (find_reply(threats, anchors, marks, turn.later, reply)) {
    Win win = attack_after(reply, marks, {made.size(), turn.later - 1, false, turn.promise}, raised(effort));
    if (!win) return {};
    ++effort.beaten;
    [[maybe_unused]] const bool fits = threats.add(*win);
    assert(fits);
    // A win that makes no use of the move was there a turn earlier.
    const bool idle = std::ssize(move) >= game_.bias.maker && !threats.last_needs(move);
    if (idle && techniques_.use(technique::idle_moves)) return win;
  }
  const bool whole_turn = std::ssize(move) <= game_.bias.maker && marks == game_.bias.breaker && !move.empty();
  return keep(threats.combine(move, marks), whole_turn);
}

Threats ThreatSearch::near_wins(int marks_left) {
  std::vector<Laid> cards;
  field_.each_near_win([&](const Field::Placement& placement) { cards.push_back(finishing(placement)); });
  return {field_, index_, weights(marks_left), meter_, cards};
}

/// Finds a reply that hits the threats, and all the cards of at most `turns` that fit. Those that beat a reply are
/// added.
bool ThreatSearch::find_reply(Threats& threats, std::span<const Spot> anchors, int marks, int turns,
                              std::vector<Spot>& reply) {
  if (!threats.find_hitting_set(marks, reply)) return false;
  take_post();
  index_.match(anchors, threats.forced(), matches_);
  while (const auto unhit = index_.take_unhit(matches_, reply, turns)) {
    if (!threats.add(*unhit)) continue;
    techniques_.count(technique::card_reuse);
    if (!threats.find_hitting_set(marks, reply)) return false;
  }
  return true;
}

/// A move that has beaten Breaker's likeliest replies probably wins, whatever it looked like.
float ThreatSearch::raised(const Effort& effort) const {
  if (effort.beaten == 0 || effort.own == every_move || !techniques_.use(technique::growing_effort)) return effort.own;
  const float grown = effort.own * static_cast<float>(1 << 2 * std::min(effort.beaten, 4));
  return std::min(grown, std::max(effort.own, decay * effort.parents));
}

/// Searches on from Breaker's reply, which gains any marks that it lacks.
ThreatSearch::Win ThreatSearch::attack_after(std::vector<Spot>& reply, int marks, const Turn& next, float effort) {
  if (effort < 2) return {};  // It would hardly give any one move a whole unit.
  const int marks_left = (next.later + 1) * game_.bias.maker;
  make_reply(reply, marks, marks_left);
  const Win win = effort == every_move ? attack(game_.bias.maker, next, effort) : attack_by_promise(next, effort);
  if (!win && effort == every_move && !game_.board && marks_left >= smallest_) {
    conclusive_ = conclusive_ && std::ranges::all_of(reply, [&](Spot spot) { return beside_makers(spot); });
  }
  take_back(reply);
  return win;
}

/// A line gains and loses effort with its promise. Small efforts go first, since quick wins have small zones.
ThreatSearch::Win ThreatSearch::attack_by_promise(Turn turn, float effort) {
  // With several marks a turn, a quiet turn elsewhere may be the only way on.
  const float before = std::exchange(turn.promise, game_.bias.maker == 1 ? promise() : 0);
  if (before > 0 && techniques_.use(technique::promise)) {
    const float ratio = turn.promise / before;
    effort *= 1.1F * std::min(ratio * ratio * ratio, 2.0F);
  }
  constexpr float stride = 32;
  int smaller = 0;
  for (; effort >= stride * stride && techniques_.use(technique::quick_wins); ++smaller) effort /= stride;
  for (;; --smaller, effort *= stride) {
    if (Win win = attack(game_.bias.maker, turn, effort); win || smaller == 0) return win;
  }
}

/// The card that completes the placement in one turn.
Laid ThreatSearch::finishing(const Field::Placement& placement) {
  const Orientation& orientation = field_.orientation(placement);
  const Coding& coding = field_.coding();
  const std::span<const Spot> spots = field_.spots(placement);
  std::uint64_t missing = 0;
  for (std::size_t i = 0; i < spots.size(); ++i) missing |= std::uint64_t{field_.is_free(spots[i])} << i;
  auto& known = finishing_[orientation.animal][static_cast<Code>(missing)];
  // The card is the animal at home, since its own cells may be too far out to have codes.
  const Animal& animal = game_.animals[orientation.animal];
  if (!known) {
    const Cell home = shift_home(game_.lattice, animal);
    FoundCard card{.turns = 1};
    for (std::size_t i = 0; i < animal.size(); ++i) {
      ((missing >> i & 1) != 0 ? card.move : card.owned).push_back(coding.code(animal[i] + home));
    }
    card.open = card.move;
    known = findings_->press.print(std::move(card));
  }
  const Code first = (missing & 1) != 0 ? known->move[0] : known->owned[0];
  const int symmetry = orientation.motion.symmetry;
  return {known, symmetry, field_.code(spots[0]) - index_.turn(symmetry)(coding, first)};
}

Laid ThreatSearch::keep(FoundCard card, bool reusable) {
  const std::size_t bytes = findings_->press.bytes() + index_.bytes() * (shared_ ? 2 : 1);
  if (bytes > card_memory_) meter_.stop(Halt::memory);
  reusable = reusable && bytes < card_memory_ / 4 * 3 && !card.owned.empty() && card.owned.size() <= most_owned_;
  const Laid laid{findings_->press.print(std::move(card))};
  if (reusable && techniques_.on(technique::card_reuse) && index_.add(laid.card)) findings_->post(number_, laid.card);
  return laid;
}

void ThreatSearch::take_post() {
  if (!shared_) return;
  for (const auto& card : findings_->collect(number_)) index_.add(card);
}

/// Whether Breaker, who is to move, is sure to last until Maker's marks run out.
bool ThreatSearch::hopeless(int marks_left) const {
  if (marks_left >= smallest_) return false;
  double total = 0;
  for (int missing = 0; missing <= marks_left; ++missing) total += field_.begun(missing) * potential_.weight(missing);
  return potential_.holds(total) && techniques_.use(technique::threat_potential);
}

/// It must be within reach however the board is turned, since the table takes a position for its images.
bool ThreatSearch::beside_makers(Spot spot) const {
  const Box near = Box{}.grown(game_.lattice, reach_);
  const int symmetries = is_cubic(game_.lattice) ? 1 : symmetry_count(game_.lattice);
  return std::ranges::any_of(field_.marks(Side::maker), [&](Spot mark) {
    const Cell from = field_.cell(mark), to = field_.cell(spot);
    for (Motion turn; turn.symmetry < symmetries; ++turn.symmetry) {
      if (!near.holds(apply(game_.lattice, turn, to) - apply(game_.lattice, turn, from))) return false;
    }
    return true;
  });
}

}  // namespace pencil::animals
