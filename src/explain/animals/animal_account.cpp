#include "explain/animals/animal_account.hpp"

#include <fmt/format.h>

#include "animals/breaker/patches.hpp"
#include "animals/shapes.hpp"
#include "draw/animals/animal_figures.hpp"
#include "draw/scene/layout.hpp"
#include "explain/words.hpp"
#include "support/text.hpp"

namespace pencil::explain {
namespace {

using animals::Cells, animals::Game, animals::Verdict;

std::string marks_text(const Game& game, const Cells& cells, const char* conjunction = "and") {
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const animals::Cell cell : cells) names.push_back("(" + cell_text(game.lattice, cell) + ")");
  return listed(names, conjunction);
}

std::string threats_text(const Game& game, const MakerTurn& turn) {
  constexpr std::size_t most_named = 4;
  if (turn.nearest.empty()) return "That completes the animal.";
  if (!turn.threats) {
    return fmt::format("That is no threat yet: she is {} short of a copy, in {}. Say Breaker marks {}.",
                       count_of(std::ssize(turn.nearest.front()), "cell"), count_of(std::ssize(turn.nearest), "way"),
                       marks_text(game, turn.reply));
  }
  std::vector<std::string> ways;
  ways.reserve(turn.nearest.size());
  for (const Cells& threat : turn.nearest) ways.push_back("at " + marks_text(game, threat, "with"));
  const std::string text =
      "She threatens to finish " + listed(ways, "or", most_named) + (ways.size() > most_named + 1 ? " ways. " : ". ");
  if (turn.unstoppable) {
    return text + fmt::format("With {}, Breaker cannot stop them all. Say he marks {}.",
                              count_of(game.bias.breaker, "mark"), marks_text(game, turn.reply));
  }
  return text + fmt::format("Breaker must stop {}, as he does with {}.", ways.size() == 1 ? "that" : "them all",
                            marks_text(game, turn.reply));
}

draw::Paragraph turn_text(const Game& game, const Attack& attack, std::size_t index) {
  const MakerTurn& turn = attack.turns[index];
  return {fmt::format("Maker marks {}. {}", marks_text(game, turn.marks), threats_text(game, turn)),
          fmt::format("Turn {}.", index + 1)};
}

draw::Scene turn_picture(const Attack& attack, std::size_t index) {
  const MakerTurn& turn = attack.turns[index];
  Cells threatened, window = attack.played.moves;
  for (const MakerTurn& each : attack.turns) {
    for (const Cells& threat : each.threats ? each.nearest : std::vector<Cells>{}) {
      window = animals::joined(window, threat);
      if (&each == &turn) threatened = animals::joined(threatened, threat);
    }
  }
  Game game = attack.played;
  game.moves.resize(turn.marks_before + turn.marks.size());
  return draw::threats_figure(game, turn.marks, static_cast<int>(index) + 1, threatened, window);
}

std::string attack_text(const Game& game, const animals::Solution& solution, const Attack& attack) {
  if (solution.turns == 0) return "Maker has already won.";
  std::string text = fmt::format("Maker wins within {}, whatever Breaker does (by search). ",
                                 count_of(solution.turns, game.moves.empty() ? "turn" : "more turn"));
  if (solution.least_turns == solution.turns && solution.turns > 1) text += "No strategy is quicker. ";
  text += "Here is one game by her strategy.";
  return attack.opening.empty() ? text
                                : text + fmt::format(" Say Breaker first marks {}.", marks_text(game, attack.opening));
}

std::string pairing_rule(const Game& game, const animals::Paving& paving) {
  const std::string first = paving.reply.empty() ? "" : "first marks " + marks_text(game, paving.reply);
  if (paving.pairs.empty()) {
    return first.empty() ? "Breaker may mark any cells, since no copy of the animal is open to Maker."
                         : "Breaker " + first + ", which spoils every copy of the animal that is open to Maker.";
  }
  return fmt::format(
      "Breaker {}answers each of Maker's marks with its partners in the picture. Every copy of the animal that is open "
      "to her holds two cells that are partners, so he gets one of them.",
      first.empty() ? "" : first + ", and then ");
}

std::string patch_rule(const Game& game, const animals::PatchedPaving& patched) {
  std::string text =
      "Breaker answers each of Maker's marks with its partners in the picture, since every copy of the animal holds "
      "two "
      "cells that are partners. ";
  if (in_opening(game)) {
    return text + "Near the marks of her first turn he needs other answers, and search shows that he always has them.";
  }
  const auto pairs_text = [&](const std::vector<animals::Pair>& pairs) {
    std::vector<std::string> names;
    names.reserve(pairs.size());
    for (const auto& [one, other] : pairs)
      names.push_back(marks_text(game, {one}) + " with " + marks_text(game, {other}));
    return listed(names);
  };
  const auto& patch = patched.patches.front();
  if (patch.window) text += "In the window round her marks he answers by a table that a search has made. ";
  text += "The pairs through her marks so far are lost";
  text += patch.dropped.empty() ? "." : ", and he gives up " + pairs_text(patch.dropped) + ".";
  if (!patch.reply.empty()) text += " He first marks " + marks_text(game, patch.reply) + ".";
  if (!patch.pairs.empty()) text += " He also pairs " + pairs_text(patch.pairs) + ".";
  return text;
}

std::string priority_rule(const Game& game) {
  const auto [maker, breaker] = game.bias;
  const int share = breaker / maker, extra = breaker % maker;
  std::string text = "Breaker answers each of Maker's marks with the first " +
                     (share == 1 ? "free cell" : count_of(share, "free cell")) + " on that cell's list";
  if (extra > 0) {
    text += fmt::format(", and with one more for the lowest {} of her turn (by x, then y)",
                        extra == 1 ? "mark" : count_of(extra, "mark"));
  }
  return text + ". Search shows that no order of marks then gets her a copy.";
}

draw::List priority_lists(const Game& game, const animals::Priorities& priorities) {
  draw::List lists;
  for (const auto& [cell, answers] : priorities.lists) {
    lists.items.push_back({marks_text(game, answers) + ".", "For " + marks_text(game, {cell}) + ":"});
  }
  lists.items.push_back({"The lists repeat under shifts by " + marks_text(game, priorities.periods) + "."});
  return lists;
}

void add_whole_strategy(draw::Document& document, const Game& game, const std::vector<animals::Card>& cards) {
  const std::vector<draw::Scene> panels = draw::situation_panels(game, cards);
  document.add(draw::Heading{"Her strategy against any reply"});
  document.add(draw::Paragraph{join(draw::situation_key(game), " ")});
  if (const auto left_out = draw::situations_left_out(cards)) document.add(draw::Paragraph{*left_out, "Left out."});
  document.add(draw::in_lines(panels));
}

}  // namespace

std::string rules_in_full(const Game& game, const char* goal) {
  const auto turn = [](int marks) { return marks == 1 ? "one cell" : count_of(marks, "cell"); };
  std::string text = fmt::format("On the {}, Maker marks {} a turn and Breaker {}. ", draw::board_in_words(game),
                                 turn(game.bias.maker), turn(game.bias.breaker));
  text +=
      game.handicap > 0 ? fmt::format("She starts, with {}. ", count_of(game.handicap, "extra mark")) : "She starts. ";
  return text +
         fmt::format("She wins if she owns a copy of {}, which may be turned or mirrored. Breaker tries to stop her.",
                     goal);
}

std::string breakers_rule(const Game& game, const animals::Solution& solution) {
  if (solution.paving) return pairing_rule(game, *solution.paving);
  if (solution.patched) return patch_rule(game, *solution.patched);
  if (solution.priorities) return priority_rule(game);
  if (solution.tiling) {
    return "Breaker cuts the board into tiles. He answers each of Maker's marks with its partners in the picture, and "
           "within its tile by a table that a search has made. So she never owns a pair or one of a tile's edges, and "
           "every copy of the animal holds one or the other.";
  }
  std::string text = "No simple rule was found: Breaker holds the board by search.";
  const animals::State state = state_of(game);
  if (state.winner) return "The board is full, and Maker owns no copy of the animal.";
  if (state.to_move == animals::Side::maker || solution.best_move.empty()) return text;
  return text + " He begins with " + marks_text(game, solution.best_move) + ".";
}

draw::Document animal_account(const Game& game, const animals::Solution& solution, const Attack& attack) {
  draw::Document document;
  if (solution.verdict == Verdict::loser) {
    document.add(draw::Paragraph{breakers_rule(game, solution), "Maker cannot win."});
    if (solution.priorities) document.add(priority_lists(game, *solution.priorities));
  } else if (solution.verdict == Verdict::winner) {
    document.add(draw::Paragraph{attack_text(game, solution, attack)});
    draw::List turns;
    for (std::size_t index = 0; index < attack.turns.size(); ++index)
      turns.items.push_back(turn_text(game, attack, index));
    document.add(std::move(turns));
  } else {
    document.add(
        draw::Paragraph{"The game is open: no strategy was found for either side, so there is nothing to explain."});
  }
  return document;
}

draw::Document animal_article(const Game& game, const std::string& name, const animals::Solution& solution,
                              const Attack& attack) {
  const bool winner = solution.verdict == Verdict::winner;
  draw::Document document{winner                               ? "How Maker builds " + name
                          : solution.verdict == Verdict::loser ? "How Breaker stops " + name
                                                               : "The game of " + name};
  document.add(draw::Aside{
      draw::team_figure(game.lattice, game.animals, 14),
      {{rules_in_full(game, game.animals.size() > 1 ? "any of these animals" : "this animal"), "The game."}}});
  if (!winner || attack.turns.empty()) {
    for (draw::Block& block : animal_account(game, solution, attack).blocks) document.add(std::move(block));
    document.add(draw::Grid{{{animal_picture(game, solution, attack)}}});
    return document;
  }
  document.add(draw::Heading{"Her threats, turn by turn"});
  document.add(draw::Paragraph{attack_text(game, solution, attack) +
                               " Her marks are solid and his hollow, and ! shows where she threatens to finish."});
  std::vector<draw::Figure> turns(attack.turns.size());
  for (std::size_t index = 0; index < turns.size(); ++index) {
    turns[index] = {turn_picture(attack, index), turn_text(game, attack, index)};
  }
  document.add(draw::in_columns(std::move(turns), 3));
  add_whole_strategy(document, game, solution.cards);
  return document;
}

draw::Scene animal_picture(const Game& game, const animals::Solution& solution, const Attack& attack) {
  if (attack.turns.empty()) return draw::solution_figure(game, solution);
  std::vector<draw::Scene> panels;
  panels.reserve(attack.turns.size());
  for (std::size_t index = 0; index < attack.turns.size(); ++index) {
    panels.push_back(draw::captioned(turn_picture(attack, index), {fmt::format("Turn {}", index + 1)}, 8));
  }
  const draw::Scene key = draw::caption("Maker's marks are solid, and ! shows where she threatens to finish.", 8);
  return draw::titled("Maker's threats, turn by turn", draw::stacked({draw::in_rows(panels), key}, 10));
}

}  // namespace pencil::explain
