#include <fmt/format.h>

#include <map>
#include <span>

#include "animals/rules.hpp"
#include "draw/animals/animal_figures.hpp"
#include "draw/animals/case_split.hpp"
#include "draw/animals/sheet.hpp"
#include "support/text.hpp"

namespace pencil::draw {
namespace {

using animals::Card;

constexpr int most_situations = 60;

/// Where each cell is drawn: a wide empty band shrinks to a narrow one, by an even number so that triangles keep their
/// way up.
std::map<Cell, Cell> closed_up(const Cells& cells) {
  constexpr int widest_gap = 8, narrow_gap = 3;
  std::map<Cell, Cell> drawn;
  for (const Cell& cell : cells) drawn[cell] = cell;
  for (int axis = 0; axis < Cell::axes && !cells.empty(); ++axis) {
    std::map<int, int> shifts;
    for (const Cell& cell : cells) shifts[cell[axis]];
    int shift = 0, last = shifts.begin()->first;
    for (auto& [place, own] : shifts) {
      if (place - last > widest_gap) shift += (place - last - narrow_gap) / 2 * 2;
      own = shift;
      last = place;
    }
    for (auto& [cell, place] : drawn) place[axis] -= shifts[cell[axis]];
  }
  return drawn;
}

Scene situation(const Game& game, const std::vector<Card>& cards, const std::vector<int>& numbers, int index) {
  const Card& card = cards[index];
  const CaseSplit split = case_split(game, cards, numbers, index);
  const Cells all = animals::joined(animals::joined(card.owned, card.move), split.open);
  const std::map<Cell, Cell> drawn = closed_up(all);
  Cells places = all;
  for (Cell& place : places) place = drawn.at(place);

  Sheet sheet = Sheet::around(game.lattice, places, 13);
  if (dimensions(game.lattice) > 2) sheet.grid();
  for (const Cell& cell : split.open) sheet.cell(drawn.at(cell), palette::paper, Pen{palette::ink, 0.5});
  for (const Cell& cell : card.owned) sheet.cell(drawn.at(cell), palette::first, Pen{palette::ink, 0.5});
  for (const Cell& cell : card.move) {
    sheet.cell(drawn.at(cell), palette::first_tint, Pen{palette::ink, 0.5});
    sheet.scene.add(Disc{sheet.centre(drawn.at(cell)), 0.6 * sheet.radius(), Pen{palette::first, 1.4}});
  }
  for (const auto& [cell, label] : split.labels) sheet.write(drawn.at(cell), label, palette::ink);
  std::vector<std::string> lines = split.lines;
  if (card.children.empty()) lines = {card.move.empty() ? "Maker has won" : "She wins"};
  if (places != all) lines.emplace_back("The parts lie far apart");
  const std::string heading = fmt::format("Situation {} ({})", numbers[index], count_of(card.turns, "turn"));
  std::vector<Scene> parts{caption(heading, 8, true), sheet.scene};
  for (const std::string& line : lines) parts.push_back(caption(line, 7.5));
  return stacked(parts, 2);
}

/// The cards to show, from the start.
std::vector<int> shown_cards(const std::vector<Card>& cards, const std::vector<int>& numbers) {
  std::vector<int> shown{static_cast<int>(cards.size()) - 1};
  while (numbers.back() <= most_situations && shown.back() > 0) shown.push_back(shown.back() - 1);
  while (numbers.back() > most_situations && !cards[shown.back()].children.empty()) {
    const auto turns = [&](const animals::PlacedCard& child) { return cards[child.card].turns; };
    shown.push_back(std::ranges::max(cards[shown.back()].children, {}, turns).card);
  }
  std::erase_if(shown, [&](int index) { return numbers[index] == 0; });
  return shown;
}

}  // namespace

std::vector<Scene> situation_panels(const Game& game, const std::vector<Card>& cards) {
  const std::vector<int> numbers = situation_numbers(cards);
  std::vector<Scene> panels;
  for (const int index : shown_cards(cards, numbers)) panels.push_back(situation(game, cards, numbers, index));
  return panels;
}

std::optional<std::string> too_long_to_print(const Game& game, const std::vector<Card>& cards) {
  const std::vector<int> numbers = situation_numbers(cards);
  bool whole = numbers.back() <= most_situations;
  for (int index = 0; whole && index < std::ssize(cards); ++index)
    whole = case_split(game, cards, numbers, index).whole;
  if (whole) return {};
  return fmt::format("The strategy has {} situations, with too many cases to print. The proof file has them all.",
                     numbers.back());
}

std::optional<std::string> situations_left_out(const std::vector<Card>& cards) {
  const int count = situation_numbers(cards).back();
  if (count <= most_situations) return {};
  return fmt::format("The strategy has {} situations, of which one longest line of play is shown.", count);
}

std::vector<std::string> situation_key(const Game& game) {
  std::vector<std::string> key{"Solid cells are Maker's, outlined cells are empty, and she marks the rings."};
  if (first_replies(game) == 1)
    key.emplace_back("A cell's number is the situation that she reaches if Breaker then marks it.");
  if (first_replies(game) == 1) key.emplace_back("After a reply that loses, or one at a !, she finishes the animal.");
  if (game.bias.breaker > 1)
    key.emplace_back("\"AB free → 2\": if Breaker then marks no A and no B, she is in situation 2.");
  key.emplace_back("A situation may lie turned or mirrored.");
  return key;
}

Scene strategy_figure(const Game& game, const std::vector<Card>& cards, int columns) {
  std::vector<Scene> panels = situation_panels(game, cards);
  std::vector<std::string> remarks = situation_key(game);
  remarks.push_back(rules_caption(game) + ".");
  if (const auto left_out = situations_left_out(cards)) remarks.push_back(*left_out);
  const Scene goal = captioned(team_figure(game.lattice, game.animals, 10), {"Goal"}, 8);
  // Equally deep, so that the headings stand level.
  const double deepest =
      std::ranges::max(panels, {}, [](const Scene& panel) { return panel.bounds().height(); }).bounds().height();
  for (Scene& panel : panels.size() <= 12 ? std::span(panels) : std::span<Scene>()) {
    const Box box = panel.bounds();
    panel.reserve({box.left, box.top, box.right, box.top + deepest});
  }
  const Scene rows = columns > 0 ? in_rows(panels, columns) : flowed(panels);
  return titled("Maker's winning strategy", stacked({rows, side_by_side({goal, captioned({}, remarks, 8)}, 16)}, 14));
}

}  // namespace pencil::draw
