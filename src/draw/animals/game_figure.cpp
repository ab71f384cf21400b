#include <fmt/format.h>

#include "animals/rules.hpp"
#include "draw/animals/animal_figures.hpp"
#include "draw/animals/sheet.hpp"
#include "pencil/error.hpp"
#include "support/text.hpp"

namespace pencil::draw {
namespace {

/// The board, or of an infinite one the marks with a border.
Sheet blank_sheet(const Game& game, double unit, const Cells& also = {}) {
  if (game.board) return {game.lattice, animals::Box::of_board(*game.board), unit};
  return Sheet::around(game.lattice, animals::joined(game.moves, also), unit, 1);
}

/// The first `count` marks, with numbers on those from `first_numbered` on.
Sheet marked_sheet(const Game& game, std::size_t count, std::size_t first_numbered, double unit,
                   const Cells& also = {}) {
  Sheet sheet = blank_sheet(game, unit, also);
  const Cells completed = count == game.moves.size() ? animals::state_of(game).completed : Cells{};
  for (const Cell cell : completed) sheet.cell(cell, palette::first_tint);
  sheet.grid();
  if (game.board) sheet.outline(sheet.window().cells(), {palette::muted, 0.8});
  sheet.outline(completed, {palette::first, 1.2});
  for (std::size_t made = 0; made < count; ++made) {
    sheet.mark(game.moves[made], animals::turn_after(game, made).first,
               made >= first_numbered ? std::to_string(made + 1) : "");
  }
  return sheet;
}

Scene marks_legend(const Game& game) {
  std::vector<Scene> entries;
  for (const Side side : {Side::maker, Side::breaker}) {
    Sheet sheet(Lattice::square, {}, 12);
    sheet.mark({}, side);
    entries.push_back(side_by_side({sheet.scene, caption(side == Side::maker ? "Maker" : "Breaker")}, 4));
  }
  return stacked({game.moves.empty() ? Scene() : side_by_side(entries, 16), caption(rules_caption(game), 8)}, 5);
}

Scene goal_panel(const Game& game) { return captioned(team_figure(game.lattice, game.animals, 11), {"Goal"}, 8); }

}  // namespace

std::string board_in_words(const Game& game) {
  return fmt::format("{} {} board{}", game.board ? animals::board_text(game.lattice, *game.board) : "infinite",
                     animals::name_of(game.lattice),
                     game.lattice > Lattice::cube ? fmt::format(" of {} dimensions", dimensions(game.lattice)) : "");
}

std::string rules_caption(const Game& game) {
  return fmt::format("Bias {},{}{} on the {}", game.bias.maker, game.bias.breaker,
                     game.handicap > 0 ? fmt::format(" with handicap {}", game.handicap) : "", board_in_words(game));
}

Scene team_figure(Lattice lattice, const std::vector<animals::Animal>& team, double unit, Colour fill) {
  std::vector<Scene> members;
  for (const animals::Animal& animal : team) {
    Sheet sheet = dimensions(lattice) > 3 ? Sheet::around(lattice, animal, unit)
                                          : Sheet(lattice, animals::Box::around(animal), unit);
    if (dimensions(lattice) > 2) sheet.grid();
    for (const Cell cell : animal) sheet.cell(cell, fill, Pen{palette::ink, 0.35});
    sheet.outline(animal, {palette::ink, 0.4 + unit / 30});
    if (!members.empty()) members.push_back(caption("or", 7));
    members.push_back(std::move(sheet.scene));
  }
  const std::string title = team.size() > 1 ? fmt::format("A team of {} animals", team.size())
                                            : "An animal of " + count_of(std::ssize(team.front()), "cell");
  return titled(title, side_by_side(members, 5));
}

Scene game_figure(const Game& game, bool numbers) { return marks_figure(game, game.moves.size(), numbers); }

Scene marks_figure(const Game& game, std::size_t count, bool numbers) {
  if (!game.board && game.moves.empty()) return team_figure(game.lattice, game.animals);
  Sheet sheet = marked_sheet(game, count, numbers ? 0 : count, 20);
  sheet.coordinates();
  return titled("An animal game after " + count_of(static_cast<std::int64_t>(count), "mark"),
                stacked({side_by_side({sheet.scene, goal_panel(game)}, 18), marks_legend(game)}, 10));
}

Scene turns_figure(const Game& game, int columns) {
  constexpr double most_cells = 50'000;
  if (game.moves.empty()) return game_figure(game);
  std::vector<Scene> panels;
  for (std::size_t made = 0; made < game.moves.size();) {
    if (panels.size() * blank_sheet(game, 1).cells().size() > most_cells) {
      throw InputError(
          fmt::format("a strip of this game would be unreadable: the limit is {} cells in all", most_cells));
    }
    const auto [side, marks] = animals::turn_after(game, made);
    const std::size_t end = std::min(game.moves.size(), made + marks);
    const char* name = side == Side::maker ? "Maker" : "Breaker";
    panels.push_back(captioned(marked_sheet(game, end, made, 14).scene,
                               {fmt::format("Turn {}: {}", panels.size() / 2 + 1, name)}, 8));
    made = end;
  }
  return titled("An animal game, turn by turn",
                stacked({in_rows(panels, columns), side_by_side({goal_panel(game), marks_legend(game)}, 24)}, 12));
}

Scene threats_figure(const Game& game, const Cells& latest, int turn, const Cells& threatened, const Cells& window) {
  Sheet sheet = marked_sheet(game, game.moves.size(), game.moves.size(), 14, window);
  for (const Cell cell : latest) sheet.mark(cell, Side::maker, std::to_string(turn));
  for (const Cell cell : animals::as_set(threatened)) {
    sheet.cell(cell, palette::first_tint, Pen{palette::faint, 0.4});
    sheet.write(cell, "!", palette::ink);
  }
  sheet.coordinates();
  return titled("The board after " + count_of(std::ssize(game.moves), "mark"), sheet.scene);
}

Scene solution_figure(const Game& game, const animals::Solution& solution, int columns) {
  if (!solution.cards.empty()) return strategy_figure(game, solution.cards, columns);
  if (solution.paving) return paving_figure(game, *solution.paving);
  if (solution.patched) return patches_figure(game, *solution.patched, columns);
  if (solution.tiling) return tiling_figure(game, *solution.tiling);
  if (!solution.defences.empty()) return defence_figure(game, solution.defences, columns);
  if (solution.priorities) return priority_figure(game, *solution.priorities);
  std::string verdict = solution.verdict == Verdict::winner ? "Maker wins" : "Breaker holds";
  if (solution.verdict == Verdict::open) verdict = "Open: nothing is proved";
  return titled(verdict, stacked({game_figure(game), caption(verdict, 9, true)}));
}

}  // namespace pencil::draw
