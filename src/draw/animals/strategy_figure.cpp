#include <fmt/format.h>

#include <map>
#include <set>

#include "animals/shapes.hpp"
#include "draw/animals/animal_figures.hpp"
#include "draw/animals/sheet.hpp"
#include "support/text.hpp"

namespace pencil::draw {
namespace {

using animals::Card;

using CellNames = std::map<Cell, std::string>;

/// A … Z, a … z, then A2 and so on, in reading order, for the zone's empty cells.
CellNames name_cells(const Card& card) {
  constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  Cells cells = animals::as_set(animals::joined(card.zone, card.move));
  std::erase_if(cells, [&](Cell cell) { return std::ranges::count(card.owned, cell) > 0; });
  std::ranges::sort(cells, {}, [](Cell cell) { return std::array{cell.z, cell.y, cell.x}; });
  CellNames names;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const std::size_t round = index / letters.size();
    names[cells[index]] = letters[index % letters.size()] + (round > 0 ? std::to_string(round + 1) : "");
  }
  return names;
}

std::vector<std::string> names_among(const CellNames& names, const Cells& cells) {
  std::vector<std::string> found;
  for (const Cell cell : cells) {
    if (names.contains(cell)) found.push_back(names.at(cell));
  }
  std::ranges::sort(found);
  return found;
}

/// Each way to go on: the cells that it needs free, and the situation that they give. If that is too much
/// to read, just the situations.
std::vector<std::string> continuations(Lattice lattice, const std::vector<Card>& cards, const Card& card,
                                       CellNames names) {
  constexpr std::size_t most_lines = 8, most_cells = 14, most_listed = 8;
  for (const Cell cell : card.move) names.erase(cell);
  std::vector<std::string> lines;
  std::set<int> next;
  bool brief = card.children.size() <= most_lines;
  for (const animals::PlacedCard& child : card.children) {
    const auto needed = names_among(names, animals::apply(lattice, child.motion, cards[child.card].zone));
    brief = brief && needed.size() <= most_cells;
    lines.push_back(fmt::format("{} free → {}", join(needed, names.size() > 52 ? " " : ""), child.card + 1));
    next.insert(child.card + 1);
  }
  std::ranges::sort(lines);
  if (brief) return lines;
  std::vector<std::string> numbers;
  for (auto each = next.rbegin(); each != next.rend() && numbers.size() < most_listed; ++each)
    numbers.push_back(std::to_string(*each));
  return {count_of(std::ssize(card.children), "way") + " to go on",
          "→ " + join(numbers, ", ") + (next.size() > most_listed ? ", …" : "")};
}

struct Situation {
  Scene picture, words;
};

Situation situation(Lattice lattice, const std::vector<Card>& cards, int index) {
  const Card& card = cards[index];
  const CellNames names = name_cells(card);
  const Cells all = animals::joined(animals::joined(card.owned, card.zone), card.move);
  Sheet sheet(lattice, all.empty() ? animals::Box{} : animals::Box::around(all), 14);
  if (lattice == Lattice::cube) sheet.grid();
  for (const Cell cell : card.owned) sheet.cell(cell, palette::first, Pen{palette::ink, 0.5});
  for (const auto& [cell, name] : names) {
    const bool moved = std::ranges::count(card.move, cell) > 0;
    sheet.cell(cell, moved ? palette::first_tint : palette::paper, Pen{palette::ink, 0.5});
    if (moved) sheet.scene.add(Disc{sheet.centre(cell), 0.82 * sheet.radius(), Pen{palette::first, 1}});
    sheet.write(cell, name, palette::ink);
  }
  const std::string marks = join(names_among(names, card.move), " and ");
  std::vector<std::string> lines{card.move.empty() ? (card.children.empty() ? "Maker has won" : "Breaker marks, then:")
                                 : card.children.empty() ? "Mark " + marks + " and win"
                                                         : "Mark " + marks + ", then:"};
  for (std::string& line : continuations(lattice, cards, card, names)) lines.push_back(std::move(line));
  const std::string heading = fmt::format("Situation {} ({})", index + 1, count_of(card.turns, "turn"));
  return {sheet.scene, captioned(caption(heading, 8, true), lines, 8)};
}

/// The cards to show, from the start.
std::vector<int> shown_cards(const std::vector<Card>& cards) {
  constexpr int most = 60;
  std::vector<int> shown{static_cast<int>(cards.size()) - 1};
  while (cards.size() <= most && shown.back() > 0) shown.push_back(shown.back() - 1);
  while (cards.size() > most && !cards[shown.back()].children.empty()) {
    const auto turns = [&](const animals::PlacedCard& child) { return cards[child.card].turns; };
    shown.push_back(std::ranges::max(cards[shown.back()].children, {}, turns).card);
  }
  return shown;
}

}  // namespace

std::vector<Scene> situation_panels(Lattice lattice, const std::vector<Card>& cards) {
  std::vector<Situation> situations;
  double deepest = 0;
  for (const int index : shown_cards(cards)) {
    deepest = std::max(deepest, situations.emplace_back(situation(lattice, cards, index)).words.bounds().height());
  }
  std::vector<Scene> panels;
  for (Situation& each : situations) {
    const Box box = each.words.bounds();
    each.words.reserve({box.left, box.top, box.right, box.top + deepest});  // so that the headings stand level
    panels.push_back(stacked({each.picture, each.words}, 7));
  }
  return panels;
}

Scene strategy_figure(const Game& game, const std::vector<Card>& cards, int columns) {
  const std::vector<Scene> panels = situation_panels(game.lattice, cards);
  std::vector<std::string> remarks{
      "Solid cells are Maker's, lettered cells are empty, and the ring is her move.",
      "However Breaker replies, she reaches one of the situations named, perhaps turned or mirrored.",
      rules_caption(game) + "."};
  if (panels.size() < cards.size())
    remarks.push_back(fmt::format("This is one longest line of a strategy of {} situations.", cards.size()));
  const Scene goal = captioned(team_figure(game.lattice, game.animals, 10), {"Goal"}, 8);
  const Scene rows = columns > 0 ? in_rows(panels, columns) : flowed(panels);
  return titled("Maker's winning strategy", stacked({rows, side_by_side({goal, captioned({}, remarks, 8)}, 16)}, 14));
}

}  // namespace pencil::draw
