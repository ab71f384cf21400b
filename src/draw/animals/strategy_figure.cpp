#include <fmt/format.h>

#include <map>
#include <span>

#include "animals/rules.hpp"
#include "draw/animals/animal_figures.hpp"
#include "draw/animals/sheet.hpp"
#include "support/text.hpp"

namespace pencil::draw {
namespace {

using animals::Card;

constexpr int most_situations = 60;

/// Which replies of Breaker's lead to which situation.
struct CaseSplit {
  std::map<Cell, std::string> labels;
  std::vector<std::string> lines;
  bool whole = true;  ///< False if they are too many to show.
};

constexpr std::string_view class_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

CaseSplit too_many_cases(std::size_t cases) {
  return {.lines = {fmt::format("{} cases, too many to show", cases)}, .whole = false};
}

/// Each card's situation, from 1. A card that finishes the animal needs none, unless it is all there is.
std::vector<int> situation_numbers(const std::vector<Card>& cards) {
  std::vector<int> numbers;
  numbers.reserve(cards.size());
  int count = 0;
  for (const Card& card : cards) numbers.push_back(card.children.empty() && cards.size() > 1 ? 0 : ++count);
  return numbers;
}

/// Against one mark, each cell has the situation that follows if Breaker marks it.
CaseSplit split_by_cell(const Cells& open, const std::vector<Cells>& zones, const std::vector<int>& goals) {
  std::vector<std::size_t> order(zones.size());
  for (std::size_t i = 0; i < order.size(); ++i) order[i] = i;
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return zones[i].size(); });
  const int usual = goals[order[0]];
  CaseSplit split{.lines = {usual == 0 ? "Other replies lose" : fmt::format("Other replies → {}", usual)}};
  if (std::ranges::max(goals) == 0) return {.lines = {"Any reply loses"}};
  for (const Cell& cell : open) {
    const auto missed = std::ranges::find_if(order, [&](std::size_t i) { return !set_holds(zones[i], cell); });
    if (missed != order.begin() && missed != order.end())
      split.labels[cell] = goals[*missed] == 0 ? "!" : std::to_string(goals[*missed]);
  }
  return split;
}

/// Against more, cells that lie in the same zones share a letter, and each way to go on names the letters that it
/// needs.
CaseSplit split_by_letter(Cells open, const std::vector<Cells>& zones, const std::vector<int>& goals) {
  std::ranges::sort(open, {}, [](const Cell& cell) { return std::tuple(cell.higher, cell.z, cell.y, cell.x); });
  CaseSplit split;
  std::map<std::vector<std::size_t>, std::string> names;
  std::vector<std::vector<std::string>> needs(zones.size());
  for (const Cell& cell : open) {
    std::vector<std::size_t> holders;
    for (std::size_t i = 0; i < zones.size(); ++i) {
      if (set_holds(zones[i], cell)) holders.push_back(i);
    }
    if (names.size() == class_letters.size() && !names.contains(holders)) return too_many_cases(zones.size());
    const auto [name, fresh] = names.try_emplace(holders, class_letters.substr(names.size(), 1));
    split.labels[cell] = name->second;
    for (const std::size_t i : fresh ? holders : std::vector<std::size_t>()) needs[i].push_back(name->second);
  }
  std::map<int, std::vector<std::string>, std::greater<>> ways;
  for (std::size_t i = 0; i < zones.size(); ++i) ways[goals[i]].push_back(join(needs[i], ""));
  constexpr std::size_t width = 26, most_lines = 50;
  for (auto& [next, list] : ways) {
    std::ranges::sort(list);
    split.lines.emplace_back();
    for (const std::string& way : list) {
      if (!split.lines.back().empty() && split.lines.back().size() + way.size() > width) split.lines.emplace_back();
      const char* link = &way == &list.back() ? " free → " : &way + 1 == &list.back() ? " or " : ", ";
      split.lines.back() += way + link;
    }
    split.lines.back() += next == 0 ? "win" : std::to_string(next);
  }
  return split.lines.size() <= most_lines ? split : too_many_cases(zones.size());
}

int last_replies(const Game& game) { return marks_to_come(game, state_of(game)).breaker; }

/// The cells of the zone that are still empty after the card's move.
Cells open_cells(const Card& card) {
  const Cells held = animals::as_set(animals::joined(card.owned, card.move));
  Cells open = card.zone;
  std::erase_if(open, [&](const Cell& cell) { return set_holds(held, cell); });
  return open;
}

CaseSplit case_split(const Game& game, const std::vector<Card>& cards, const std::vector<int>& numbers, int index) {
  std::vector<Cells> zones;
  std::vector<int> goals;
  for (const auto& [child, motion] : cards[index].children) {
    zones.push_back(animals::as_set(apply(game.lattice, motion, cards[child].zone)));
    goals.push_back(numbers[child]);
  }
  if (zones.empty()) return {};
  const int replies = index + 1 == std::ssize(cards) ? last_replies(game) : game.bias.breaker;
  const Cells open = open_cells(cards[index]);
  return replies == 1 ? split_by_cell(open, zones, goals) : split_by_letter(open, zones, goals);
}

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
  const Cells open = open_cells(card), all = animals::joined(animals::joined(card.owned, card.move), open);
  const CaseSplit split = case_split(game, cards, numbers, index);
  const std::map<Cell, Cell> drawn = closed_up(all);
  Cells places = all;
  for (Cell& place : places) place = drawn.at(place);

  Sheet sheet = Sheet::around(game.lattice, places, 13);
  if (dimensions(game.lattice) > 2) sheet.grid();
  for (const Cell& cell : open) sheet.cell(drawn.at(cell), palette::paper, Pen{palette::ink, 0.5});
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
  if (last_replies(game) == 1)
    key.emplace_back("A cell's number is the situation that she reaches if Breaker then marks it.");
  if (last_replies(game) == 1) key.emplace_back("After a reply that loses, or one at a !, she finishes the animal.");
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
