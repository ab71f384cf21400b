#include "animals/maker/threats.hpp"

namespace pencil::animals {
namespace {

/// With so many, one node takes long enough to read the clock within it.
constexpr std::size_t many_threats = 256;

}  // namespace

bool Threats::add(const Laid& laid) {
  const FoundCard& card = *laid.card;
  const Coding::Turn& turn = index_.turn(laid.symmetry);
  const auto spot_of = [&](Code code) { return field_.spot(turn(field_.coding(), code) + laid.shift); };
  constexpr std::size_t usual_spots = 2048;
  Threat threat{laid, SpotSet(std::min(field_.spot_count(), usual_spots))};
  threat.marks.reserve(card.owned.size() + 8);
  for (const Code code : card.owned) threat.marks.push_back(spot_of(code));
  assert(std::ranges::all_of(threat.marks, [&](Spot spot) { return field_.is_makers(spot); }));
  for (const Code code : card.open) {
    const Spot spot = spot_of(code);
    if (field_.is_free(spot)) {
      threat.open.add(spot);
      ++threat.size;
    } else if (field_.is_makers(spot)) {
      threat.marks.push_back(spot);
    } else {
      return false;
    }
  }
  if (threat.size == 1) threat.open.each([&](Spot spot) { forced_.push_back(spot); });
  lease_.add(3 * sizeof(Threat) + threat.open.bytes() + threat.marks.capacity() * sizeof(Spot));
  threats_.push_back(std::move(threat));
  if (threats_.size() % many_threats == 0) meter_.poll();
  return true;
}

bool Threats::last_needs(std::span<const Spot> marks) const {
  const std::span<const Spot> owned = threats_.back().owned();
  return std::ranges::find_first_of(owned, marks) != owned.end();
}

bool Threats::find_hitting_set(int marks, std::vector<Spot>& reply) {
  reply.clear();
  last_choices_ = 0;
  if (by_weight_) meter_.techniques().count(technique::threat_reply_order);
  return extend_reply(marks, reply, useless_);
}

/// `useless` holds cells that are in no hitting set. It gains the first marks that fail.
bool Threats::extend_reply(int marks, std::vector<Spot>& reply, SpotSet& useless) {
  const auto is_hit = [&](const Threat& threat) {
    return std::ranges::any_of(reply, [&](Spot spot) { return threat.open.holds(spot); });
  };
  const Threat* smallest = nullptr;
  for (const Threat& threat : threats_) {
    if ((!smallest || threat.size < smallest->size) && !is_hit(threat)) smallest = &threat;
  }
  if (!smallest) return true;
  common_ = smallest->open;
  common_.remove(useless);
  if (marks == 1) {
    for (const Threat& threat : threats_) {
      if (!is_hit(threat) && !common_.narrow(threat.open)) return false;
    }
    std::pair<float, Spot> heaviest{-1, 0};
    common_.each([&](Spot spot) {
      ++last_choices_;
      if (const float heft = weight(spot); heft > heaviest.first) heaviest = {heft, spot};
    });
    reply.push_back(heaviest.second);
    return true;
  }
  std::vector<std::pair<float, Spot>> choices;
  common_.each([&](Spot spot) { choices.emplace_back(-weight(spot), spot); });
  std::ranges::sort(choices);
  if (!reply.empty()) meter_.tick(0);
  meter_.charge(choices.size() * threats_.size());
  // A mark that has failed is in no hitting set with the marks before it.
  SpotSet useless_here = reply.empty() ? SpotSet() : useless;
  SpotSet& barred = reply.empty() ? useless : useless_here;
  for (const auto& [lightness, spot] : choices) {
    reply.push_back(spot);
    if (extend_reply(marks - 1, reply, barred)) return true;
    reply.pop_back();
    if (meter_.techniques().use(technique::useless_replies)) barred.add(spot);
  }
  return false;
}

void Threats::drop_needless(int marks) {
  std::ranges::stable_sort(threats_, {}, &Threat::size);
  std::vector<Spot> reply;
  SpotSet useless;
  for (std::size_t i = threats_.size(); i-- > 0;) {
    if (i >= many_threats) meter_.poll();
    std::swap(threats_[i], threats_.back());
    Threat removed = std::move(threats_.back());
    threats_.pop_back();
    // A hitting set of the others must miss this one, or it would hit them all.
    reply.clear();
    useless = removed.open;
    if (extend_reply(marks, reply, useless)) {
      threats_.push_back(std::move(removed));
    } else {
      meter_.techniques().count(technique::needless_threats);
    }
  }
}

/// Whether Breaker would still have no reply if this mark of Maker's were a free cell. If so, it is one from now on.
bool Threats::can_do_without(Spot mark, int marks) {
  const auto has_spare = [&](const Threat& threat) { return std::ranges::count(threat.spare(), mark) > 0; };
  for (Threat& threat : threats_) {
    if (has_spare(threat)) threat.open.add(mark);
  }
  std::vector<Spot> reply{mark};
  SpotSet useless;
  const bool needed = marks == 1 ? std::ranges::all_of(threats_, has_spare) : extend_reply(marks - 1, reply, useless);
  if (!needed) return true;
  for (Threat& threat : threats_) threat.open.remove(mark);
  return false;
}

FoundCard Threats::combine(std::span<const Spot> move, int marks) {
  if (meter_.techniques().on(technique::needless_threats)) drop_needless(marks);
  assert(!threats_.empty());
  FoundCard card;
  SpotSet held, spare, open;
  card.children.reserve(threats_.size());
  for (const Threat& threat : threats_) {
    for (const Spot mark : threat.owned()) held.add(mark);
    for (const Spot mark : threat.spare()) spare.add(mark);
    card.children.push_back(threat.laid);
    card.turns = std::max(card.turns, threat.laid.card->turns + (move.empty() ? 0 : 1));
  }
  const auto is_move = [&](Spot spot) { return std::ranges::count(move, spot) > 0; };
  const bool sparing = meter_.techniques().on(technique::spare_marks);
  spare.remove(held);
  spare.each([&](Spot mark) {
    if (sparing && !is_move(mark) && can_do_without(mark, marks))
      return meter_.techniques().count(technique::spare_marks);
    held.add(mark);
  });
  held.each([&](Spot spot) { (is_move(spot) ? card.move : card.owned).push_back(field_.code(spot)); });
  for (const Threat& threat : threats_) open.add(threat.open);
  std::size_t size = card.move.size();
  open.each([&](Spot) { ++size; });
  card.open.reserve(size);
  card.open.assign(card.move.begin(), card.move.end());
  open.each([&](Spot spot) { card.open.push_back(field_.code(spot)); });
  return card;
}

}  // namespace pencil::animals
