#pragma once

#include <string>
#include <vector>

#include "pencil/players.hpp"
#include "triangles/rules/point_names.hpp"
#include "verbs/common/verb.hpp"

namespace pencil::verbs {

/// The most points whose legal moves a page is sent, and that a server searches.
constexpr int most_points_with_moves = 100;

/// "First player" or "Second player".
std::string player_title(Player player);
/// "First player wins by at least 4", "Second player cannot lose", "The winner is not known yet" and so on.
std::string result_text(Bounds margin);
/// "8 points, 8 lines drawn beforehand, 2 moves played", and the rules if they are not the standard ones.
std::string describe(const Position& position);
/// The words on lines of at most 100 columns, each indented by two and ended.
std::string wrapped(const std::vector<std::string>& words);
/// Sentences on lines of at most 100 columns.
std::string paragraph(const std::string& text, std::size_t indent = 0);
/// As wrapped(), for lines, with "and 7 more" for those past the first `most`.
std::string wrapped_lines(const triangles::PointNames& names, const std::vector<Line>& lines, std::size_t most);

struct Hint {
  std::string reason;  ///< What is proved and what to look for, without the move.
  std::string answer;  ///< The move, and what it does.
};
/// For the move that `best` chose.
Hint hint_of(const Position& position, const Choice& choice);

/// The position file with how the game stands, which a reader passes over.
Json show_json(const Position& position);
/// "first", "second", "tie", or null while the bounds leave it open.
Json winner_json(Bounds margin);
Json solution_json(const Solution& solution, Detail detail);

/// Writes the lines to --proof, if the request has it.
void add_witness(Answer& answer, const Request& request, const Setup& game, const std::vector<Line>& added,
                 int triangles);

}  // namespace pencil::verbs
