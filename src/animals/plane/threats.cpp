#include "animals/plane/threats.hpp"

namespace pencil::animals {

bool Threats::add(const PlacedCard& placed) {
  const Card& card = library_[placed.card];
  Threat threat{placed};
  threat.open.reserve(card.zone.size());
  for (const Cell own : card.zone) {
    const Cell cell = apply(lattice_, placed.motion, own);
    if (!field_.window().holds(cell)) return false;
    const Spot spot = field_.spot(cell);
    if (field_.is_makers(spot)) continue;
    if (!field_.is_free(spot) || std::ranges::count(card.owned, own) > 0) return false;
    threat.open.push_back(spot);
  }
  std::sort(threat.open.begin(), threat.open.end());
  threats_.push_back(std::move(threat));
  return true;
}

bool Threats::last_needs(std::span<const Spot> marks) const {
  return std::ranges::any_of(library_[last().card].owned, [&](Cell cell) {
    return std::ranges::count(marks, field_.spot(apply(lattice_, last().motion, cell))) > 0;
  });
}

bool Threats::parry(int marks, std::vector<Spot>& reply) const {
  reply.clear();
  return extend_reply(marks, reply);
}

bool Threats::extend_reply(int marks, std::vector<Spot>& reply) const {
  const auto is_hit = [&](const Threat& threat) {
    return std::ranges::any_of(reply, [&](Spot spot) { return threat.holds(spot); });
  };
  const Threat* smallest = nullptr;
  for (const Threat& threat : threats_) {
    if ((!smallest || threat.open.size() < smallest->open.size()) && !is_hit(threat)) smallest = &threat;
  }
  if (!smallest) return true;
  std::vector<Spot> choices = smallest->open;
  const auto heavier = [&](Spot a, Spot b) { return field_.weight(a) > field_.weight(b); };
  if (marks == 1) {
    for (const Threat& threat : threats_) {
      if (&threat == smallest || is_hit(threat)) continue;
      std::erase_if(choices, [&](Spot spot) { return !threat.holds(spot); });
      if (choices.empty()) break;
    }
    if (!choices.empty()) reply.push_back(*std::min_element(choices.begin(), choices.end(), heavier));
    return !choices.empty();
  }
  if (!reply.empty()) meter_.tick(choices.size() * threats_.size());
  std::sort(choices.begin(), choices.end(), heavier);
  for (const Spot spot : choices) {
    reply.push_back(spot);
    if (extend_reply(marks - 1, reply)) return true;
    reply.pop_back();
  }
  return false;
}

void Threats::drop_needless(int marks) {
  std::sort(threats_.begin(), threats_.end(),
            [](const auto& a, const auto& b) { return a.open.size() < b.open.size(); });
  std::vector<Spot> reply;
  for (std::size_t i = threats_.size(); i-- > 0;) {
    Threat removed = std::move(threats_[i]);
    threats_.erase(threats_.begin() + i);
    if (parry(marks, reply)) threats_.insert(threats_.begin() + i, std::move(removed));
  }
}

Card Threats::combine(std::span<const Spot> move, int marks) {
  drop_needless(marks);
  Card card;
  for (const Threat& threat : threats_) {
    const Card& child = library_[threat.placed.card];
    for (const Cell cell : child.zone) card.zone.push_back(apply(lattice_, threat.placed.motion, cell));
    card.children.push_back(threat.placed);
    card.turns = std::max(card.turns, child.turns + (move.empty() ? 0 : 1));
  }
  card.zone = as_set(std::move(card.zone));
  card.zone.shrink_to_fit();
  for (const Cell cell : card.zone) {
    const Spot spot = field_.spot(cell);
    if (field_.is_makers(spot)) (std::ranges::count(move, spot) > 0 ? card.move : card.owned).push_back(cell);
  }
  return card;
}

}  // namespace pencil::animals
