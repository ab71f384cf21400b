#pragma once

#include <optional>
#include <string>

#include "explain/triangles/best_moves.hpp"

/// Moves in words, for explanations, reviews, hints and the answers to puzzles. The players are "First" and "Second".
/// Each move must be legal, and a `margin` is what is known of the final margin once that move is made.
namespace pencil::explain {

/// "2-5 takes a triangle, which costs nothing. First then wins by 2 (by search)."
std::string why_good(const Position& position, Line move, Bounds margin);
/// "1-4 splits a region and makes a box, which costs 2 points. Second answers 1-3, which finishes a box. The game is
/// then a tie (by the count of pieces and regions)." The reply is the next line under best play, if that is known.
std::string how_punished(const Position& position, Line move, Bounds margin, std::optional<Line> reply);
/// What kind of line to look for and why, without naming it: "The boxes are odd in number, so finish one. ..."
std::string hint_for(const Position& position, Line move);

// The parts of those sentences.

/// "First" or "Second".
std::string name_of(Player player);
/// "joins two pieces".
std::string deed_text(const Effect& effect, Rules rules);
/// The deed with its price: "joins two pieces, which costs a point".
std::string effect_text(const Position& position, const Effect& effect);
/// For a good move that gives free triangles away although it could score, a sentence on why. Else nothing.
std::string double_dealing_text(const Position& position, const Effect& effect);
/// "First wins by 2", "First wins", "the game is a tie", or "the margin is −1 to +3". `then` puts that word in.
std::string result_text(Bounds margin, bool then = false);
/// Whether the count of the position gives all that result_text() says of this margin.
bool counted(const Position& position, Bounds margin);
/// "(by search)", or "(by the count of pieces and regions)".
std::string ground_text(Rules rules, bool by_count);
/// "First then wins by 2 (by search)."
std::string result_sentence(Bounds margin, Rules rules, bool by_count);

}  // namespace pencil::explain
