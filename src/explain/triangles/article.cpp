#include "explain/triangles/article.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "draw/triangles/board.hpp"
#include "draw/triangles/region_figure.hpp"
#include "explain/triangles/account.hpp"
#include "explain/triangles/moves.hpp"
#include "explain/triangles/routine.hpp"
#include "explain/words.hpp"
#include "support/text.hpp"
#include "triangles/rules/rules.hpp"
#include "triangles/rules/score_text.hpp"

namespace pencil::explain {
namespace {

using draw::Paragraph;

std::vector<Line> then(std::vector<Line> moves, const std::vector<Line>& more) {
  moves.insert(moves.end(), more.begin(), more.end());
  return moves;
}

class ArticleWriter {
 public:
  ArticleWriter(const triangles::Drawing& drawing, const Analysis& analysis, const Plan& plan)
      : drawing_(drawing),
        root_(drawing.position()),
        analysis_(analysis),
        plan_(plan),
        account_(drawing, analysis),
        player_(name_of(plan.player)),
        opponent_(name_of(triangles::opponent_of(plan.player))),
        size_(std::clamp(30 * std::sqrt(root_.geometry().size()), 64.0, 200.0)) {}

  draw::Document write() {
    document_.title = fmt::format("How {} {}", player_, plan_.goal > 0 ? "wins" : "holds the tie");
    add_opening_words();
    add_routine();
    add_strategy();
    add_sample();
    add_other_moves();
    return std::move(document_);
  }

 private:
  /// A first case with so few branches has a diagram for each.
  static constexpr std::size_t most_branches_drawn = 8;
  /// A case with more lines of text than this gets the width of the page.
  static constexpr std::size_t most_lines_in_a_column = 12;

  /// The position after these moves, of which the last few are drawn heavily.
  draw::Scene diagram(const std::vector<Line>& moves, std::size_t fresh, double share = 1) const {
    const Position position = after(root_, moves);
    draw::Board board(position, share * size_);
    board.use_names(position);
    const std::vector<Turn>& turns = position.turns();
    for (std::size_t index = 0; index < turns.size(); ++index) {
      board.turn(turns[index], index + fresh >= turns.size() ? 1.9 : 0.8);
    }
    return draw::titled(moves.empty() ? "The position" : "After " + join(account_.names(moves), ", "), board.finish());
  }

  std::string score_after(const std::vector<Line>& moves) const {
    return triangles::score_text(after(root_, moves).score());
  }

  void add_opening_words() {
    const bool standard = triangles::turns_alternate(root_.setup().rules);
    std::string rules = fmt::format(
        "First and Second take turns to draw a straight line between two of these {} points. It may not cross a line "
        "or pass through a point. Whoever completes a triangle with no point inside scores it{}. When no line is left, "
        "the player with more triangles wins.",
        root_.geometry().size(), standard ? "" : ", and draws again");
    if (!root_.setup().lines.empty()) rules += " The grey lines were there before play.";
    if (!root_.turns().empty()) rules += fmt::format(" The score so far is {}.", score_after({}));
    const std::string result = fmt::format("{}, with {} to move.", account_.result(), name_of(root_.to_move()));
    document_.add(draw::Aside{draw::region_figure(drawing_, 1.4 * size_),
                              {{rules, "The game."}, {result, "Under best play:"}, account_.last_line()}});
    document_.add(account_.pieces());
    document_.add(account_.regions());
    for (Paragraph& paragraph : account_.counting()) document_.add(std::move(paragraph));
  }

  void add_routine() {
    document_.add(draw::Heading{"The routine"});
    document_.add(Paragraph{fmt::format(
        "These steps always give {} at least what the count promises. Any line that they allow will do.", player_)});
    draw::List list;
    for (std::string& step : Routine::steps(root_.setup().rules, drawing_.last_player() == plan_.player)) {
      list.items.push_back({std::move(step)});
    }
    document_.add(std::move(list));
  }

  /// "2-4, which takes a triangle".
  std::string answer_text(const std::vector<Line>& before, const std::vector<Line>& answer) const {
    if (answer.size() > 1) return join(account_.names(answer), ", then ");
    const Effect effect = effect_of(after(root_, before), answer.front());
    return fmt::format("{}, which {}", account_.name(answer.front()), deed_text(effect, root_.setup().rules));
  }

  std::string ending_text(const Branch& branch, const std::vector<Line>& moves) const {
    switch (branch.ending) {
      case Branch::Ending::finished: return fmt::format("The game ends {}.", score_after(moves));
      case Branch::Ending::count: return "From there the routine is enough, by the count.";
      case Branch::Ending::routine: return "From there the routine is enough, by search.";
      case Branch::Ending::further_case: return fmt::format("That is case {}.", branch.next + 1);
      case Branch::Ending::left_out: break;
    }
    return "What follows is left out.";
  }

  std::string goal_text() const {
    if (plan_.goal == 0) return fmt::format("With this strategy {} never loses.", player_);
    const int best = sure_lead(analysis_.result, plan_.player);
    if (analysis_.winner_only || best == plan_.goal || best == plan_.goal + 1) {
      return fmt::format("With this strategy {} wins, whatever {} does.", player_, opponent_);
    }
    return fmt::format("With this strategy {} wins, whatever {} does, though not always by the full {}.", player_,
                       opponent_, best);
  }

  void add_strategy() {
    document_.add(draw::Heading{"The strategy"});
    std::string text = goal_text() + " ";
    const Branch& opening = plan_.opening;
    if (!opening.answer.empty()) text += fmt::format("{} begins with {}. ", player_, answer_text({}, opening.answer));
    if (plan_.cases.empty()) {
      document_.add(Paragraph{text + ending_text(opening, opening.answer)});
    } else {
      document_.add(Paragraph{text + fmt::format("In each case below, {} is to move. First's lines are solid and "
                                                 "Second's dashed, and the latest are heavy.",
                                                 opponent_)});
    }
    const auto few = [](const Case& each) { return each.branches.size() <= most_branches_drawn; };
    const bool roomy = plan_.cases.size() <= 4 && std::ranges::all_of(plan_.cases, few);
    if (roomy) {
      for (std::size_t index = 0; index < plan_.cases.size(); ++index) add_drawn_case(index);
    } else {
      add_brief_cases();
    }
    if (plan_.gaps() > 0) add_gaps();
    if (plan_.goal > 0) return;
    document_.add(Paragraph{
        fmt::format("{} can hold the tie too. For that strategy, play a first move with --moves.", opponent_)});
  }

  /// "2-4", or "2-4 (or the like 3-5)".
  std::string replies_text(const Branch& branch) const {
    const std::vector<std::string> names = account_.names(branch.replies);
    if (names.size() == 1) return names.front();
    return fmt::format("{} (likewise {})", names.front(), listed({names.begin() + 1, names.end()}, "and", 6));
  }

  std::string case_text(const Case& each) const {
    return each.moves.empty() ? "at the start" : "after " + join(account_.names(each.moves), ", ");
  }

  void add_drawn_case(std::size_t index) {
    const Case& each = plan_.cases[index];
    const Position position = after(root_, each.moves);
    document_.add(draw::Heading{fmt::format("Case {}, {}", index + 1, case_text(each)), 2});
    std::vector<draw::Figure> figures;
    for (const Branch& branch : each.branches) {
      const std::vector<Line> replied = then(each.moves, {branch.replies.front()});
      const std::vector<Line> moves = then(replied, branch.answer);
      std::string text =
          fmt::format("{} {} with {}. ", opponent_, deed_text(effect_of(position, replied.back()), root_.setup().rules),
                      replies_text(branch));
      if (!branch.answer.empty()) text += fmt::format("{} answers {}. ", player_, answer_text(replied, branch.answer));
      if (branch.ending != Branch::Ending::finished) text += fmt::format("The score is {}. ", score_after(moves));
      figures.push_back({diagram(moves, 1 + branch.answer.size()), {text + ending_text(branch, moves)}});
    }
    if (figures.size() > 2) return document_.add(draw::in_columns(std::move(figures), 3));
    for (draw::Figure& figure : figures) document_.add(draw::Aside{std::move(figure.picture), {figure.caption}});
  }

  /// "2-3, 4-5 → 1-6", one for each answer and what follows it; then what holds for all other replies.
  std::vector<std::string> brief_lines(const Case& each) const {
    using Ending = Branch::Ending;
    std::map<std::string, std::vector<std::string>> replies;
    std::optional<Ending> rest;
    for (const Branch& branch : each.branches) {
      std::string sequel = join(account_.names(branch.answer), " ");
      if (branch.ending == Ending::further_case)
        sequel += fmt::format("{}case {}", sequel.empty() ? "" : ", ", branch.next + 1);
      if (branch.ending == Ending::left_out) sequel += sequel.empty() ? "…" : " …";
      if (!sequel.empty()) {
        replies[sequel].push_back(replies_text(branch));
      } else if (rest != Ending::routine) {
        rest = branch.ending;
      }
    }
    std::vector<std::string> lines;
    lines.reserve(replies.size() + 1);
    for (const auto& [sequel, those] : replies) lines.push_back(join(those, ", ") + " → " + sequel);
    std::ranges::sort(lines);
    if (rest) lines.emplace_back(rest == Ending::routine ? "else the routine" : "else the routine (by the count)");
    return lines;
  }

  void add_brief_cases() {
    document_.add(Paragraph{fmt::format(
        "Before an arrow stand {}'s lines, and after it {}'s answer. Unless that leads to another case, {} follows the "
        "routine from there on, which is enough by search.",
        opponent_, player_, player_)});
    std::vector<draw::Figure> row;
    for (std::size_t index = 0; index < plan_.cases.size(); ++index) {
      const Case& each = plan_.cases[index];
      const std::vector<std::string> lines = brief_lines(each);
      const std::size_t fresh = std::min<std::size_t>(2, each.moves.size());
      draw::Figure figure{diagram(each.moves, fresh), {case_text(each), fmt::format("Case {},", index + 1)}};
      if (index > 0 && lines.size() <= most_lines_in_a_column) {
        figure.caption = {"", fmt::format("Case {}", index + 1)};
        figure.notes = lines;
        row.push_back(std::move(figure));
        continue;
      }
      if (!row.empty()) document_.add(draw::in_columns(std::exchange(row, {}), 5));
      add_wide_case(std::move(figure), lines);
    }
    if (!row.empty()) document_.add(draw::in_columns(std::move(row), 5));
  }

  void add_wide_case(draw::Figure figure, const std::vector<std::string>& lines) {
    constexpr std::size_t most_letters_beside = 1200;
    const Paragraph text{join(lines, ";  ") + "."};
    if (text.text.size() <= most_letters_beside)
      return document_.add(draw::Aside{figure.picture, {figure.caption, text}});
    document_.add(draw::Grid{{std::move(figure)}});
    document_.add(text);
  }

  void add_gaps() {
    const std::string why = plan_.halt != Halt::none
                                ? "The search was stopped"
                                : fmt::format("An article takes at most {} points, {} cases and {} answers",
                                              most_points_judged, most_cases, most_answers);
    std::string text = why + ", so the strategy is not complete. ";
    if (!plan_.cases.empty()) {
      text +=
          fmt::format("It answers {}'s first {}, and leaves out what follows {} of its branches. ", opponent_,
                      plan_.cases.back().turn == 1 ? "line" : count_of(plan_.cases.back().turn, "line"), plan_.gaps());
    }
    document_.add(
        Paragraph{text + "To go on from any position, give pencil explain its moves with --moves.", "Left out."});
  }

  void add_sample() {
    const std::vector<Line>& sample = plan_.sample;
    if (sample.size() < 2) return;
    constexpr std::size_t columns = 5;
    const std::size_t step = (sample.size() + 2 * columns - 1) / (2 * columns);
    std::vector<draw::Figure> figures;
    for (std::size_t begin = 0; begin < sample.size(); begin += step) {
      const std::vector<Line> moves(sample.begin(), sample.begin() + std::min(begin + step, sample.size()));
      const std::vector<Line> fresh(moves.begin() + begin, moves.end());
      figures.push_back(
          {diagram(moves, fresh.size(), 0.8), {score_after(moves), join(account_.names(fresh), ", ") + ":"}});
    }
    document_.add(draw::Heading{"One game by the strategy"});
    document_.add(draw::in_columns(std::move(figures), columns));
  }

  void add_other_moves() {
    constexpr std::size_t most_told = 4, most_drawn = 2;
    std::vector<const Reason*> others;
    for (const Reason& reason : analysis_.reasons) {
      if (!reason.front().best) others.push_back(&reason);
    }
    if (others.empty() || root_.to_move() != plan_.player) return;
    document_.add(draw::Heading{fmt::format("Where {} can go wrong at the start", player_)});
    draw::List list;
    for (std::size_t index = 0; index < std::min(most_told, others.size()); ++index) {
      const JudgedMove& first = others[index]->front();
      if (others.size() <= most_drawn && first.reply) {
        document_.add(draw::Aside{diagram({first.move, *first.reply}, 2, 0.8), {account_.told(*others[index])}});
      } else {
        list.items.push_back(account_.told(*others[index]));
      }
    }
    if (others.size() > most_told) list.items.push_back({"The rest are left out here; pencil explain prints them."});
    if (!list.items.empty()) document_.add(std::move(list));
  }

  const triangles::Drawing& drawing_;
  const Position& root_;
  const Analysis& analysis_;
  const Plan& plan_;
  Account account_;
  std::string player_, opponent_;
  double size_;  ///< Of a diagram.
  draw::Document document_;
};

}  // namespace

draw::Document article(const triangles::Drawing& drawing, const Analysis& analysis, const std::optional<Plan>& plan) {
  if (plan) return ArticleWriter(drawing, analysis, *plan).write();
  draw::Document document = Account(drawing, analysis).whole();
  document.blocks.insert(document.blocks.begin(), draw::Grid{{{draw::region_figure(drawing)}}});
  return document;
}

}  // namespace pencil::explain
