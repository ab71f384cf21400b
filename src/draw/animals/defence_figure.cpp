#include <fmt/format.h>

#include <span>

#include "animals/rules.hpp"
#include "draw/animals/animal_figures.hpp"
#include "draw/animals/sheet.hpp"
#include "support/text.hpp"

namespace pencil::draw {

Scene defence_figure(const Game& game, const std::vector<animals::Defence>& defences, int columns) {
  constexpr std::size_t most = 36;
  const animals::Defence& start = defences.back();
  if (!start.pairs.empty()) return paving_figure(game, {.pairs = start.pairs});
  std::vector<Scene> panels;
  for (const auto& [move, reply, next] : std::span(start.answers).first(std::min(most, start.answers.size()))) {
    Sheet sheet(game.lattice, animals::Box::of_board(*game.board), 13);
    sheet.grid();
    for (const animals::Pair& pair : defences[next].pairs) sheet.join(pair, {palette::second, 1});
    for (std::size_t made = 0; made < game.moves.size(); ++made)
      sheet.mark(game.moves[made], turn_after(game, made).first);
    for (const Cell& cell : move) sheet.mark(cell, Side::maker, "?");
    for (const Cell& cell : reply) sheet.mark(cell, Side::breaker, "!");
    const bool settled = defences[next].answers.empty();
    panels.push_back(captioned(sheet.scene,
                               {!settled                       ? "Play goes on"
                                : defences[next].pairs.empty() ? "Too few copies"
                                                               : "Then pairs"},
                               7));
  }
  std::vector<std::string> remarks{
      "Breaker answers Maker's move (?) with the marks (!).",
      "Her other moves are mirror images, are no better, or leave her too few copies.",
      fmt::format("The proof file has all {} of his defence.", count_of(std::ssize(defences), "position")),
      rules_caption(game) + "."};
  if (panels.empty())
    return titled("Breaker holds",
                  stacked({game_figure(game), caption("Breaker holds: too few copies are open to Maker", 9, true)}));
  if (panels.size() < start.answers.size())
    remarks.push_back(fmt::format("{} more moves are not shown.", start.answers.size() - panels.size()));
  return titled("Breaker holds the board", captioned(in_rows(panels, columns), remarks, 8));
}

}  // namespace pencil::draw
