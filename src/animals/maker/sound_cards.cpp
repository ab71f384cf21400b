#include "animals/maker/sound_cards.hpp"

#include <fmt/core.h>

#include <span>

#include "animals/limits.hpp"
#include "animals/shapes.hpp"
#include "pencil/error.hpp"

namespace pencil::animals {
namespace {

bool can_be_hit(const std::vector<Cells>& zones, Cells& reply, int marks, Meter& meter) {
  const Cells* smallest = nullptr;
  meter.charge(zones.size());
  for (const Cells& zone : zones) {
    const auto hits = [&](const Cell& cell) { return set_holds(zone, cell); };
    if ((!smallest || zone.size() < smallest->size()) && std::ranges::none_of(reply, hits)) smallest = &zone;
    if (smallest && marks == 0) return false;
  }
  if (!smallest) return true;
  return std::ranges::any_of(*smallest, [&](const Cell& cell) {
    reply.push_back(cell);
    const bool hit = can_be_hit(zones, reply, marks - 1, meter);
    reply.pop_back();
    return hit;
  });
}

/// Why the card is not sound, given the earlier ones, or null.
const char* fault_of(const Game& game, const std::vector<Cells>& shapes, std::span<const Card> earlier, Card& card,
                     Meter& meter) {
  for (Cells* cells : {&card.owned, &card.move, &card.zone}) *cells = as_set(std::move(*cells));
  const Cells held = as_set(joined(card.owned, card.move));
  const Box range = Box{}.grown(game.lattice, limits::coordinate);
  if (!std::ranges::all_of(card.zone, [&](const Cell& cell) { return range.holds(cell); }))
    return "a cell is out of range";
  if (held.size() < card.owned.size() + card.move.size()) return "its move takes a cell that it owns";
  if (std::ssize(card.move) > game.bias.maker) return "its move has more cells than Maker has marks";
  if (!std::ranges::includes(card.zone, held)) return "its zone leaves out one of its own cells";
  card.turns = 1;
  if (card.children.empty()) {
    const bool whole = !card.move.empty() && std::ranges::count(shapes, normalised(game.lattice, held)) > 0;
    return whole ? nullptr : "it has no children, but does not complete an animal";
  }
  std::vector<Cells> zones;
  for (const auto& [number, motion] : card.children) {
    if (number < 0 || number >= std::ssize(earlier)) return "a child is not an earlier card";
    if (motion.symmetry < 0 || motion.symmetry >= symmetry_count(game.lattice) || !range.holds(motion.shift) ||
        !is_translation(game.lattice, motion.shift)) {
      return "a child's motion is not one of the lattice";
    }
    const Card& child = earlier[number];
    meter.charge(8 * child.zone.size());
    Cells& zone = zones.emplace_back(as_set(apply(game.lattice, motion, child.zone)));
    if (!std::ranges::includes(card.zone, zone)) return "its zone is too small for one of its children";
    if (!std::ranges::includes(held, as_set(apply(game.lattice, motion, child.owned)))) {
      return "a child needs a cell that Maker does not own";
    }
    std::erase_if(zone, [&](const Cell& cell) { return set_holds(held, cell); });
    card.turns = std::max(card.turns, child.turns + 1);
  }
  constexpr int most_turns = 1000;
  if (card.turns > most_turns) return "it takes more turns than the limit of 1000";
  Cells reply;
  return can_be_hit(zones, reply, game.bias.breaker, meter) ? "Breaker has a reply that spoils all its children"
                                                            : nullptr;
}

}  // namespace

std::vector<Card> sound_cards(const Game& game, std::vector<Card> cards, Meter& meter) {
  std::vector<Cells> shapes;
  for (const Orientation& orientation : orientations(game.lattice, game.animals))
    shapes.push_back(as_set(orientation.cells));
  for (std::size_t number = 0; number < cards.size(); ++number) {
    meter.charge(shapes.size());
    if (const char* fault = fault_of(game, shapes, std::span(cards).first(number), cards[number], meter)) {
      throw InputError(fmt::format("card {} of the library is not sound in this game: {}", number, fault));
    }
  }
  return cards;
}

}  // namespace pencil::animals
