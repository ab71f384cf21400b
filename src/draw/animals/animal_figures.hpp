#pragma once

#include <map>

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
/// The pairs and the period alone, small.
Scene paving_panel(const animals::Game& game, const animals::Paving& paving);
/// The paving, and each patch or window.
Scene patches_figure(const animals::Game& game, const animals::PatchedPaving& patched, int columns = 0);
/// The tile among its copies, the pairs between them, and the edges that Breaker holds.
Scene tiling_figure(const animals::Game& game, const animals::Tiling& tiling);
/// Breaker's answer to each of Maker's next moves on a finite board.
Scene defence_figure(const animals::Game& game, const std::vector<animals::Defence>& defences, int columns = 0);
/// The panels of strategy_figure().
std::vector<Scene> situation_panels(const animals::Game& game, const std::vector<animals::Card>& cards);
/// A sentence, if those are only one longest line of play.
std::optional<std::string> situations_left_out(const std::vector<animals::Card>& cards);
/// A sentence, if the panels would leave out any situation or case.
std::optional<std::string> too_long_to_print(const animals::Game& game, const std::vector<animals::Card>& cards);
/// How to read them, a sentence to a line.
std::vector<std::string> situation_key(const animals::Game& game);
/// Maker's cards as situations, from the start down to the win. Of a long strategy, one longest line of play.
Scene strategy_figure(const animals::Game& game, const std::vector<animals::Card>& cards, int columns = 0);
/// The proof if the solution has it, else the game with its verdict.
Scene solution_figure(const animals::Game& game, const animals::Solution& solution, int columns = 0);

/// The animals by size with their verdicts, then the teams. Of a very long row, only those that do not lose.
Scene gallery_figure(const animals::Family& family, const animals::Classification& classification);

struct MatrixCell {
  animals::Verdict verdict;
  std::string text;
};
/// By the numbers of its row and column, of which the row's is the higher.
using Matrix = std::map<std::pair<std::size_t, std::size_t>, MatrixCell>;
/// The triangle of the pairs of these ascending members, in blocks that each fit a page.
std::vector<Scene> matrix_figures(const std::vector<std::size_t>& members, const Matrix& cells);
/// Three lightnesses, for greyscale.
Colour verdict_fill(animals::Verdict verdict);

/// "Its pairs are (0,0 1,0) and (…).", or the first few.
std::string pairs_in_words(animals::Lattice lattice, const std::vector<animals::Pair>& pairs);
/// "infinite square board".
std::string board_in_words(const animals::Game& game);
/// "Bias 1,2 on the infinite square board".
std::string rules_caption(const animals::Game& game);

}  // namespace pencil::draw
