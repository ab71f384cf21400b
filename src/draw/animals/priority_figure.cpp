#include "animals/shapes.hpp"
#include "draw/animals/animal_figures.hpp"
#include "draw/animals/sheet.hpp"

namespace pencil::draw {

Scene priority_figure(const Game& game, const animals::Priorities& priorities) {
  std::vector<Scene> panels;
  panels.reserve(priorities.lists.size());
  for (const auto& [cell, answers] : priorities.lists) {
    Sheet sheet = Sheet::around(game.lattice, animals::joined(answers, {cell}), 18);
    sheet.grid();
    sheet.mark(cell, Side::maker);
    for (std::size_t place = 0; place < answers.size(); ++place) {
      sheet.mark(answers[place], Side::breaker, std::to_string(place + 1));
    }
    panels.push_back(captioned(sheet.scene, {"For " + animals::cell_text(game.lattice, cell)}, 8));
  }
  const std::vector<std::string> remarks{
      "Breaker answers each of Maker's marks with the free cells of lowest number.",
      "The lists repeat under shifts by (" + animals::cells_text(game.lattice, priorities.periods, ") and (") + ").",
      rules_caption(game) + "."};
  return titled("Priorities that stop Maker", captioned(in_rows(panels), remarks, 8));
}

}  // namespace pencil::draw
