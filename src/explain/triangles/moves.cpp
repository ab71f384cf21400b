#include "explain/triangles/moves.hpp"

#include <fmt/format.h>

#include "explain/words.hpp"
#include "support/text.hpp"
#include "triangles/rules/point_names.hpp"
#include "triangles/rules/rules.hpp"
#include "triangles/rules/score_text.hpp"

namespace pencil::explain {
namespace {

std::string price_text(const Effect& effect, Player mover, Player last) {
  const bool plain_loop = effect.scored == 0 && !effect.joins && effect.boxes_made == 0 && !effect.passes_up_box;
  if (plain_loop && mover == last) {
    return fmt::format("nothing: it makes one more enclosed region, and those count for {}, who draws the last line",
                       name_of(last));
  }
  if (plain_loop) {
    return fmt::format(
        "2 points: one for not scoring, and one for giving {}, who draws the last line, one more "
        "enclosed region",
        name_of(last));
  }
  return effect.cost == 0 ? "nothing" : effect.cost == 1 ? "a point" : count_of(effect.cost, "point");
}

std::string hand_over_text(const Effect& effect, Player mover) {
  const std::string other = name_of(triangles::opponent_of(mover));
  if (effect.gives > 0) return fmt::format("leaves {} {}", other, count_of(effect.gives, "free triangle"));
  return effect.offers ? fmt::format("lets {} score", other) : fmt::format("leaves {} nothing to score", other);
}

std::string standard_hint(const Position& position, const Effect& effect) {
  const Count now = count(position);
  const bool last = now.last == position.to_move();
  if (effect.scored == 2 && now.tally.boxes % 2 == 1) {
    return "The boxes are odd in number, and the odd one goes to whoever takes it first. Look for a line that scores "
           "2.";
  }
  if (effect.scored == 2) return "Look for a box: a line that scores 2.";
  if (effect.passes_up_box) return "There is a box to take, but the line to look for is elsewhere.";
  if (effect.scored == 1 && effect.boxes_made > 0 && last) return "Take a triangle, although it makes a box.";
  if (effect.scored == 1 && last) {
    return "You draw the last line, and a line that scores costs you nothing unless it makes a box. Look for one.";
  }
  if (effect.scored == 1) return "A line that scores costs you nothing, and any other at least a point. Look for one.";
  if (effect.joins && offers_triangle(position)) {
    return "Leave the triangles alone for now. Look for a line that joins two pieces, although it costs a point.";
  }
  if (effect.joins)
    return "No line scores. Look for one that joins two pieces, and think of what it lets your opponent score.";
  if (effect.cost == 0) {
    return "You draw the last line, so every enclosed region earns you a point. Look for a loop that makes no box.";
  }
  return "Look for a line that closes a loop without scoring, although that has its price.";
}

std::string move_again_hint(const Effect& effect) {
  if (effect.scored > 0) return "A line that scores keeps the move with you. Look for one.";
  if (effect.declines) return "It can pay to give triangles away, so that your opponent must move. Do not score yet.";
  if (!effect.offers) return "No line scores. Look for one that leaves your opponent nothing to score.";
  return "No line scores. Look for one that offers a triangle, and think of what your opponent must draw after taking "
         "it.";
}

}  // namespace

std::string name_of(Player player) { return player == Player::first ? "First" : "Second"; }

std::string deed_text(const Effect& effect, Rules rules) {
  if (effect.scored == 2) return "finishes a box";
  std::string text = effect.scored == 1 ? "takes a triangle" : effect.joins ? "joins two pieces" : "closes a loop";
  if (effect.splits) text = "splits a region";
  if (!triangles::turns_alternate(rules)) return effect.declines ? text + " instead of scoring" : text;
  if (effect.boxes_made > 0) text += effect.boxes_made == 1 ? " and makes a box" : " and makes two boxes";
  if (!effect.passes_up_box) return text;
  return text + (effect.boxes_made > 0 ? " instead of finishing the odd one" : " instead of finishing a box");
}

std::string effect_text(const Position& position, const Effect& effect) {
  const Rules rules = position.setup().rules;
  std::string deed = deed_text(effect, rules);
  if (position.triangles_left() == 0) return deed;
  if (triangles::turns_alternate(rules)) {
    const Player mover = position.to_move();
    const Player last = position.lines_left() % 2 == 1 ? mover : triangles::opponent_of(mover);
    return deed + ", which costs " + price_text(effect, mover, last);
  }
  if (effect.scored == 0) return deed + ", and " + hand_over_text(effect, position.to_move());
  return position.lines_left() > 1 ? deed + " and keeps the move" : deed;
}

std::string double_dealing_text(const Position& position, const Effect& effect) {
  if (!effect.declines || effect.gives == 0 || effect.gives == position.triangles_left()) return "";
  return "That is double-dealing: whoever takes the gift must draw the next line too. ";
}

std::string result_text(Bounds margin, bool then) {
  const char* word = then ? " then" : "";
  const auto winner = margin.winner();
  if (!winner) return fmt::format("the margin is{} {}", word, triangles::bounds_text(margin));
  if (winner == Winner::tie) return fmt::format("the game is{} a tie", word);
  const std::string wins = name_of(winner == Winner::first ? Player::first : Player::second) + word + " wins";
  return margin.exact() ? fmt::format("{} by {}", wins, std::abs(margin.low)) : wins;
}

bool counted(const Position& position, Bounds margin) {
  const Bounds known = count(position).margin;
  return margin.exact() || !margin.winner() ? known == margin : known.winner() == margin.winner();
}

std::string ground_text(Rules rules, bool by_count) {
  if (!by_count) return "(by search)";
  return triangles::turns_alternate(rules) ? "(by the count of pieces and regions)"
                                           : "(by the count of free triangles)";
}

std::string result_sentence(Bounds margin, Rules rules, bool by_count) {
  return sentence(result_text(margin, true) + " " + ground_text(rules, by_count));
}

std::string why_good(const Position& position, Line move, Bounds margin) {
  const Effect effect = effect_of(position, move);
  return fmt::format("{} {}. {}{}", triangles::PointNames(position.setup())(move), effect_text(position, effect),
                     double_dealing_text(position, effect),
                     result_sentence(margin, position.setup().rules, counted(after(position, move), margin)));
}

std::string how_punished(const Position& position, Line move, Bounds margin, std::optional<Line> reply) {
  const triangles::PointNames names(position.setup());
  const Rules rules = position.setup().rules;
  const Position next = after(position, move);
  std::string text = fmt::format("{} {}. ", names(move), effect_text(position, effect_of(position, move)));
  if (reply) {
    text += fmt::format("{} {} {}, which {}. ", name_of(next.to_move()),
                        next.to_move() == position.to_move() ? "has nothing better than" : "answers", names(*reply),
                        deed_text(effect_of(next, *reply), rules));
  }
  return text + result_sentence(margin, rules, counted(next, margin));
}

std::string hint_for(const Position& position, Line move) {
  if (position.triangles_left() == 0) return "No triangle can be made, so any line will do.";
  const Effect effect = effect_of(position, move);
  return triangles::turns_alternate(position.setup().rules) ? standard_hint(position, effect) : move_again_hint(effect);
}

}  // namespace pencil::explain
