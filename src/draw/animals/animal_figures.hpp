#pragma once

#include "draw/scene/scene.hpp"
#include "pencil/animals.hpp"

namespace pencil::draw {

/// The members of a team, side by side.
Scene team_figure(animals::Lattice lattice, const std::vector<animals::Animal>& team, double unit = 20,
                  Colour fill = palette::first_tint);

/// The board with its numbered marks, beside the animal; the animal alone if the board is infinite and empty.
Scene game_figure(const animals::Game& game, bool numbers = true);
/// The same after the first `count` marks, on all of the board that the game comes to use.
Scene marks_figure(const animals::Game& game, std::size_t count, bool numbers = true);
/// One panel for each turn.
Scene turns_figure(const animals::Game& game, int columns = 0);
/// The marks, with the number of the turn on Maker's latest, and a sign on each threatened cell. Of an infinite board,
/// the part that holds `window`.
Scene threats_figure(const animals::Game& game, const animals::Cells& latest, int turn,
                     const animals::Cells& threatened, const animals::Cells& window);

/// The paving's pairs, its period, and a placement with the pair that stops it.
Scene paving_figure(const animals::Game& game, const animals::Paving& paving);
/// Each list of answers, numbered round the mark that it answers.
Scene priority_figure(const animals::Game& game, const animals::Priorities& priorities);
/// The panels of strategy_figure().
std::vector<Scene> situation_panels(animals::Lattice lattice, const std::vector<animals::Card>& cards);
/// Maker's cards as situations, from the start down to the win. Of a long strategy, one longest line of play.
Scene strategy_figure(const animals::Game& game, const std::vector<animals::Card>& cards, int columns = 0);
/// The strategy, paving or priorities if there is one, else the game with its verdict.
Scene solution_figure(const animals::Game& game, const animals::Solution& solution, int columns = 0);

/// The animals by size with their verdicts, then the teams. Of a very long row, only those that do not lose.
Scene gallery_figure(const animals::Family& family, const animals::Classification& classification);

/// "Bias 1,2 on the infinite square board".
std::string rules_caption(const animals::Game& game);

}  // namespace pencil::draw
