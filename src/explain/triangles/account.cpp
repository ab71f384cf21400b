#include "explain/triangles/account.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "draw/triangles/board.hpp"
#include "draw/triangles/region_figure.hpp"
#include "explain/triangles/moves.hpp"
#include "explain/words.hpp"
#include "support/text.hpp"
#include "triangles/rules/rules.hpp"
#include "triangles/rules/score_text.hpp"

namespace pencil::explain {
namespace {

using triangles::margin_text, triangles::opponent_of;

/// Longer lists end "and 5 more".
constexpr std::size_t most_points_named = 12, most_moves_named = 12, most_replies_named = 6, most_reasons_told = 12;

const char* is_or_are(std::int64_t count) { return count == 1 ? "is" : "are"; }

std::string shape_text(const triangles::CountedRegion& region) {
  if (region.box()) return "is a box";
  std::vector<std::string> facts{region.enclosed() ? "is enclosed"
                                                   : "is open on " + count_of(std::ssize(region.open_sides), "side")};
  if (region.holes() > 0) facts.push_back(fmt::format("has {} inside it", count_of(region.holes(), "piece")));
  facts.push_back("will make " + count_of(region.triangles, "triangle"));
  return listed(facts);
}

const char* ground_of(Method method) {
  switch (method) {
    case Method::pieces: return "By a sharper form of the same bound";
    case Method::free_regions: return "By the theorem on free regions";
    case Method::convex: return "By the theorem on convex position";
    case Method::large_hull: return "By the theorem on large hulls";
    case Method::search: break;
  }
  return "By search";
}

}  // namespace

Account::Account(const triangles::Drawing& drawing, const Analysis& analysis)
    : drawing_(drawing),
      position_(drawing.position()),
      analysis_(analysis),
      names_(position_.setup()),
      count_(count(drawing)),
      standard_(triangles::turns_alternate(position_.setup().rules)) {}

std::string Account::name(int point) const { return draw::printable(names_(point), draw::Board::longest_label); }

std::vector<std::string> Account::names(const std::vector<Line>& lines) const {
  std::vector<std::string> all(lines.size());
  std::ranges::transform(lines, all.begin(), [&](Line line) { return name(line); });
  return all;
}

std::string Account::points_text(const std::vector<int>& points) const {
  std::vector<std::string> shown(std::min(points.size(), most_points_named));
  for (std::size_t index = 0; index < shown.size(); ++index) shown[index] = name(points[index]);
  const std::size_t rest = points.size() - shown.size();
  return "{" + join(shown, ", ") + (rest > 0 ? fmt::format(" and {} more", rest) : "") + "}";
}

std::string Account::result() const {
  const auto winner = analysis_.result.winner();
  if (!winner) return "The winner is not known";
  const auto [first, second] = analysis_.solution.score;
  const std::string score = triangles::score_text({std::max(first, second), std::min(first, second)});
  if (winner == Winner::tie) return "The game is a tie, " + score;
  const std::string wins = name_of(winner == Winner::first ? Player::first : Player::second) + " wins";
  return analysis_.result.exact() ? wins + " " + score : wins;
}

draw::Paragraph Account::last_line() const {
  const char* lead = "The last line.";
  const int left = position_.lines_left(), drawn = static_cast<int>(position_.drawn().size());
  const std::string mover = name_of(position_.to_move());
  std::string text =
      fmt::format("However it is played, a game on these points ends with {}", count_of(drawn + left, "line"));
  text += drawn == 0 ? ". " : fmt::format(", so {} {} left. ", left, is_or_are(left));
  if (standard_ || position_.triangles_left() == 0) {
    return {text + fmt::format("That is an {} number and {} is to move, so {} draws the last line.",
                               left % 2 == 1 ? "odd" : "even", mover, name_of(count_.last)),
            lead};
  }
  if (count_.free_triangles == position_.triangles_left()) {
    return {text + mover + " can score with every one, and so keep the move and draw the last line.", lead};
  }
  text += "A line that scores keeps the move, so that does not settle who draws the last one.";
  if (analysis_.last) text += fmt::format(" In one game of best play, it is {} (by search).", name_of(*analysis_.last));
  return {text, lead};
}

draw::Paragraph Account::pieces() const {
  std::vector<std::vector<int>> members(drawing_.pieces());
  for (int point = 0; point < position_.geometry().size(); ++point) members[drawing_.piece_of(point)].push_back(point);
  std::vector<std::string> parts;
  std::size_t lone = 0;
  for (const std::vector<int>& piece : members) {
    if (piece.size() > 1) parts.push_back(parts.size() <= most_replies_named ? points_text(piece) : "");
    lone += piece.size() == 1 ? 1 : 0;
  }
  std::string text = "A piece is a connected part of the drawing, or a lone point. ";
  if (members.size() == 1) {
    text += "Here all is one piece.";
  } else if (parts.empty()) {
    text += fmt::format("Here there are {}, all lone points.", lone);
  } else if (lone == 0) {
    text += fmt::format("Here there are {}: {}.", members.size(), listed(parts, "and", most_replies_named));
  } else {
    text += fmt::format("Here there are {}: {}, and {}.", members.size(), listed(parts, "and", most_replies_named),
                        count_of(static_cast<std::int64_t>(lone), "lone point"));
  }
  text += " A region is an unfinished part of the board. ";
  text += standard_ ? "It is enclosed if all its sides are drawn, and a box if it is enclosed and has one line left, "
                      "which scores 2."
                    : "It is free if no line in it joins two pieces.";
  return {text, "Pieces and regions."};
}

std::string Account::region_text(const triangles::CountedRegion& region, Worth worth) const {
  const std::vector<int> points = region.points();
  const bool everywhere = drawing_.regions().size() == 1 && std::ssize(points) == position_.geometry().size();
  const std::string text = (everywhere ? "" : points_text(points) + " ") + shape_text(region) + ". ";
  if (!standard_) {
    if (!worth.player) return text + "It is not free.";
    return text +
           fmt::format("It is free, so {} can take {}.", name_of(*worth.player), worth.points == 1 ? "it" : "them");
  }
  if (region.box() && !worth.player) return text + "It cancels another box: each player can take one.";
  if (region.box())
    return text + fmt::format("As the odd box it is worth 1 to {}, who is to move.", name_of(*worth.player));
  const int joins = region.tally().joins;
  return text + (worth.player ? "It is worth 1 to " + name_of(*worth.player) : "It is worth nothing in itself") +
         (joins > 0 ? fmt::format(", and it takes {} to join its pieces.", count_of(joins, "line")) : ".");
}

draw::List Account::regions() const {
  const std::vector<triangles::CountedRegion>& all = drawing_.regions();
  const std::vector<Worth> worths = worth_of_regions(drawing_);
  const std::size_t shown = std::min(all.size(), draw::most_regions_named);
  draw::List list;
  for (std::size_t index = 0; index < shown; ++index) {
    const std::string lead = all.size() == 1 ? "The one region" : "Region " + draw::region_name(index);
    list.items.push_back({region_text(all[index], worths[index]), lead});
  }
  if (all.size() > shown) list.items.push_back({fmt::format("{} more are left out here.", all.size() - shown)});
  return list;
}

std::string Account::sum_text() const {
  const Player last = count_.last;
  const int lead = triangles::sign_of(last) * (position_.score()[0] - position_.score()[1]);
  const triangles::Pieces& tally = count_.tally;
  const bool moves = position_.to_move() == last;
  const std::string beside_boxes = tally.boxes > 0 ? " (boxes apart)" : "";
  std::vector<std::string> terms;
  if (lead != 0) terms.push_back(margin_text(lead) + " for the score so far");
  if (moves) terms.push_back("+1 for drawing one line more than " + name_of(opponent_of(last)));
  if (tally.enclosed == 1) terms.push_back("+1 for the enclosed region" + beside_boxes);
  if (tally.enclosed > 1)
    terms.push_back(fmt::format("+{0} for the {0} enclosed regions{1}", tally.enclosed, beside_boxes));
  if (tally.boxes % 2 == 1) terms.push_back(margin_text(moves ? 1 : -1) + " for the odd box");
  const std::string total = margin_text(triangles::sign_of(last) * count_.centre);
  std::string text = terms.empty() ? fmt::format("For {}, the count is 0", name_of(last))
                                   : fmt::format("{} counts {}", name_of(last), listed(terms));
  text += terms.size() > 1 ? ", which makes " + total + ". " : ". ";
  if (tally.joins == 0) return text + "No pieces are left to join, so the count is exact.";
  const int centre = triangles::sign_of(last) * count_.centre;
  return text +
         fmt::format("It takes {} to join the pieces, so under best play {}'s final lead lies between {} and {}.",
                     count_of(tally.joins, "line"), name_of(last), margin_text(centre - tally.joins),
                     margin_text(centre + tally.joins));
}

std::string Account::free_text() const {
  const Player mover = position_.to_move();
  const int left = position_.triangles_left(), free = count_.free_triangles;
  if (free == 0) return "No region is free yet.";
  if (free == left) return fmt::format("Every region is free, so {} can take all that is left.", name_of(mover));
  return fmt::format(
      "{} is sure of {} of the {} triangles left, and so of a final lead of at least {}. In such games it can pay to "
      "give "
      "a few away, so that the opponent must move.",
      name_of(mover), free, left, margin_text(sure_lead(count_.margin, mover)));
}

std::string Account::conclusion() const {
  if (!analysis_.solved()) {
    return fmt::format("The search did not finish: First's final lead is {}.",
                       triangles::bounds_text(analysis_.result));
  }
  const std::string result = result_text(analysis_.result);
  const bool by_count = analysis_.result.exact() ? count_.margin.exact() : count_.margin.winner().has_value();
  if (by_count) return sentence(result + ", and that needs no search");
  return fmt::format("{}, {}.", ground_of(analysis_.solution.method), result);
}

std::vector<draw::Paragraph> Account::counting() const {
  if (!standard_) {
    return {
        {"In a free region some line always scores, so the player to move can take all its triangles in one turn. " +
             free_text() + " " + conclusion(),
         "The count."}};
  }
  return {
      {"Most lines score one triangle, and those just take turns. The others decide the game. A line that joins two "
       "pieces scores nothing, so it costs its player a point. Each enclosed region ends with a line that scores 2, "
       "so it is worth 1, and that goes to whoever draws the last line of the game. Boxes cancel in pairs. All this is "
       "a theorem, the bound by pieces.",
       "The count."},
      {sum_text() + " " + conclusion()}};
}

std::string Account::replies_text(const Reason& reason) const {
  if (!reason.front().reply) return "";
  std::map<Line, std::vector<Line>> answered;
  for (const JudgedMove& move : reason) {
    if (move.move == move.first_alike) answered[*move.reply].push_back(move.move);
  }
  const JudgedMove& first = reason.front();
  const bool again = triangles::moves_again(position_.setup().rules, first.effect.scored);
  const std::string who = again ? name_of(position_.to_move()) + " has nothing better than"
                                : name_of(opponent_of(position_.to_move())) + " answers";
  const std::string deed = deed_text(first.reply_effect, position_.setup().rules);
  if (answered.size() == 1) {
    const bool all = answered.begin()->second.size() == reason.size();
    const std::string after =
        all ? "" : "After " + listed(names(answered.begin()->second), "or", most_replies_named) + ", ";
    return fmt::format("{}{} {}, which {}. ", after, who, name(*first.reply), deed);
  }
  std::vector<std::string> cases;
  cases.reserve(answered.size());
  for (const auto& [reply, moves] : answered) {
    cases.push_back(fmt::format("{} (after {})", name(reply), listed(names(moves), "or", most_replies_named)));
  }
  return fmt::format("{} {}a line that {}: {}. ", who, again ? "" : "with ", deed,
                     listed(cases, "or", most_replies_named));
}

draw::Paragraph Account::told(const Reason& reason) const {
  std::vector<Line> distinct;
  for (const JudgedMove& move : reason) {
    if (move.move == move.first_alike) distinct.push_back(move.move);
  }
  std::string lead = listed(names(distinct), "and", most_moves_named);
  if (reason.size() > distinct.size()) {
    const bool one = reason.size() == 2;
    lead += fmt::format(" (and by symmetry {})",
                        one ? name(reason[1].move) : fmt::format("{} more", reason.size() - distinct.size()));
  }
  const JudgedMove& first = reason.front();
  std::string text = (reason.size() > 1 ? "Each " : "It ") + effect_text(position_, first.effect) + ". ";
  text += replies_text(reason);
  const Rules rules = position_.setup().rules;
  if (!first.best) return {text + result_sentence(first.margin, rules, first.counted), lead + ":"};
  text +=
      double_dealing_text(position_, first.effect) + "That keeps the result " + ground_text(rules, first.counted) + ".";
  return {text, lead + ":"};
}

void Account::add_moves(draw::Document& document) const {
  const std::string mover = name_of(position_.to_move());
  if (std::ranges::none_of(analysis_.reasons, [](const Reason& reason) { return reason.front().best; })) {
    const Line move = analysis_.solution.best_move.value();
    document.add(draw::Heading{analysis_.winner_only ? "A move that keeps the result" : "A best move"});
    document.add(draw::List{{{effect_text(position_, effect_of(position_, move)) + ".", name(move)}}});
  }
  draw::List best, others;
  std::size_t untold = 0;
  for (const Reason& reason : analysis_.reasons) {
    draw::List& list = reason.front().best ? best : others;
    if (list.items.size() < most_reasons_told) {
      list.items.push_back(told(reason));
    } else {
      untold += reason.size();
    }
  }
  const bool lost = sure_lead(analysis_.result, position_.to_move()) < 0;
  if (!best.items.empty()) {
    document.add(draw::Heading{!analysis_.winner_only ? mover + "'s best moves"
                               : lost                 ? mover + "'s moves, which all lose"
                                                      : mover + "'s moves that keep the result"});
    document.add(std::move(best));
  }
  if (!others.items.empty()) {
    document.add(draw::Heading{"How the other moves are punished"});
    document.add(std::move(others));
  }
  if (untold > 0) document.add(draw::Paragraph{fmt::format("The reasons for {} more are left out here.", untold)});
  if (analysis_.unsettled.empty()) return;
  document.add(draw::Paragraph{listed(names(analysis_.unsettled), "and", most_moves_named) + ".", "Not settled:"});
}

draw::Document Account::whole() const {
  draw::Document document{result()};
  if (position_.finished()) {
    document.add(draw::Paragraph{"The game is over: no line is left to draw."});
    return document;
  }
  document.add(last_line());
  if (position_.triangles_left() == 0) {
    document.add(draw::Paragraph{"The points are all in a row, so no triangle can be made and any line will do."});
    return document;
  }
  document.add(pieces());
  document.add(regions());
  for (draw::Paragraph& paragraph : counting()) document.add(std::move(paragraph));
  if (analysis_.solved()) add_moves(document);
  return document;
}

}  // namespace pencil::explain
