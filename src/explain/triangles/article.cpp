#include "explain/triangles/article.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <set>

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
        size_(std::clamp(36 * std::sqrt(root_.geometry().size()), 70.0, 210.0)) {}

  draw::Document write() {
    document_.title = fmt::format("How {} {}", player_, plan_.goal > 0 ? "wins" : "holds the tie");
    add_opening_words();
    if (uses_routine()) add_routine();
    add_strategy();
    add_sample();
    add_other_moves();
    return std::move(document_);
  }

 private:
  /// A strategy of so few cases, each with so few branches, has a diagram for each branch.
  static constexpr std::size_t most_cases_drawn = 4, most_branches_drawn = 8;
  /// The share of the full size at which a diagram shows just one line or two.
  static constexpr double small_diagram = 0.62;
  /// What fits below a small diagram, and beside one, without running off the page.
  static constexpr std::size_t most_lines_below = 14, most_lines_beside = 24;
  static constexpr std::size_t most_bytes_below = 400, most_bytes_beside = 1200;

  /// The text stands beside the picture, unless it is too long for that.
  void add_illustrated(draw::Scene picture, std::vector<Paragraph> text) {
    std::size_t bytes = 0;
    for (const Paragraph& paragraph : text) bytes += paragraph.lead.size() + paragraph.text.size();
    if (text.size() <= most_lines_beside && bytes <= most_bytes_beside) {
      return document_.add(draw::Aside{std::move(picture), std::move(text)});
    }
    document_.add(draw::Grid{{{std::move(picture)}}});
    document_.add(text.front());
    if (text.size() > 1) document_.add(draw::List{{text.begin() + 1, text.end()}});
  }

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
    rules += fmt::format(" {} is to move.", name_of(root_.to_move()));
    document_.add(
        draw::Aside{draw::region_figure(drawing_, 0.95 * size_),
                    {{rules, "The game."}, {account_.result() + ".", "Under best play:"}, account_.last_line()}});
    document_.add(account_.pieces());
    document_.add(account_.regions());
    for (Paragraph& paragraph : account_.counting()) document_.add(std::move(paragraph));
  }

  /// A strategy that is cut short may never get as far.
  bool uses_routine() const {
    const auto by_routine = [](const Branch& branch) {
      return branch.ending == Branch::Ending::count || branch.ending == Branch::Ending::routine;
    };
    const auto in_case = [&](const Case& each) { return std::ranges::any_of(each.branches, by_routine); };
    return plan_.gaps() == 0 || std::ranges::any_of(plan_.cases, in_case);
  }

  void add_routine() {
    document_.add(draw::Heading{"The routine"});
    document_.add(Paragraph{fmt::format(
        "This always makes sure of as much as the count promises {}. Any line that it allows will do.", player_)});
    draw::List list;
    for (std::string& step : Routine::steps(drawing_, plan_.player)) {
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
      case Branch::Ending::further_case: return fmt::format("Go on with case {}.", branch.next + 1);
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
    return fmt::format("With this strategy {} wins, whatever {} does, though perhaps not by the full {}.", player_,
                       opponent_, best);
  }

  void add_strategy() {
    document_.add(draw::Heading{"The strategy"});
    std::string text = goal_text() + " ";
    const Branch& opening = plan_.opening;
    if (!opening.answer.empty()) text += fmt::format("{} begins with {}. ", player_, answer_text({}, opening.answer));
    if (plan_.cases.empty()) {
      text += ending_text(opening, opening.answer);
    } else {
      text +=
          fmt::format("In each case below, {} is to move. Lines are alike if they leave the same shapes. ", opponent_);
      text +=
          "First's lines are solid and Second's dashed, with the latest heavy. A score gives First's triangles first.";
    }
    document_.add(Paragraph{text});
    const auto few = [](const Case& each) { return each.branches.size() <= most_branches_drawn; };
    const bool roomy = plan_.cases.size() <= most_cases_drawn && std::ranges::all_of(plan_.cases, few);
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

  /// "2-4", or "2-4 (likewise 3-5)".
  std::string replies_text(const Branch& branch) const {
    constexpr std::size_t most_named = 6;
    const std::vector<std::string> names = account_.names(branch.replies);
    if (names.size() == 1) return names.front();
    return fmt::format("{} (likewise {})", names.front(), listed({names.begin() + 1, names.end()}, "and", most_named));
  }

  std::string case_text(const Case& each) const {
    return each.moves.empty() ? "at the start" : "after " + join(account_.names(each.moves), ", ");
  }

  std::string kinds_text(const Case& each) const {
    const std::size_t lines = after(root_, each.moves).legal_moves().size(), kinds = each.branches.size();
    std::string text = fmt::format("{} has {}", opponent_, count_of(static_cast<std::int64_t>(lines), "line"));
    if (kinds == lines) return text;
    return text + (kinds == 1 ? ", all alike" : fmt::format(", of {} kinds", kinds));
  }

  /// With a diagram for each branch.
  void add_drawn_case(std::size_t index) {
    const Case& each = plan_.cases[index];
    const Position position = after(root_, each.moves);
    document_.add(draw::Heading{fmt::format("Case {}, {}: {}", index + 1, case_text(each), kinds_text(each)), 2});
    std::vector<draw::Figure> figures;
    for (const Branch& branch : each.branches) {
      const std::vector<Line> replied = then(each.moves, {branch.replies.front()});
      const std::vector<Line> moves = then(replied, branch.answer);
      std::string text = fmt::format("{} draws {}, which {}. ", opponent_, replies_text(branch),
                                     deed_text(effect_of(position, replied.back()), root_.setup().rules));
      if (!branch.answer.empty()) text += fmt::format("{} answers {}. ", player_, answer_text(replied, branch.answer));
      if (branch.ending != Branch::Ending::finished) text += fmt::format("The score is {}. ", score_after(moves));
      figures.push_back({diagram(moves, 1 + branch.answer.size(), small_diagram), {text + ending_text(branch, moves)}});
    }
    if (figures.size() > 2) return document_.add(draw::in_columns(std::move(figures), 3));
    for (draw::Figure& figure : figures) add_illustrated(std::move(figure.picture), {figure.caption});
  }

  /// "1-6", "1-6, case 3", or nothing if the routine takes over at once.
  std::string sequel_text(const Branch& branch) const {
    std::vector<std::string> parts;
    if (!branch.answer.empty()) parts.push_back(join(account_.names(branch.answer), " "));
    if (branch.ending == Branch::Ending::further_case) parts.push_back(fmt::format("case {}", branch.next + 1));
    return join(parts, ", ") + (branch.ending == Branch::Ending::left_out ? "…" : "");
  }

  /// "2-3, 4-5 → 1-6" for each sequel, then what holds for all other replies, then the symmetries that were used.
  std::vector<std::string> brief_lines(const Case& each) const {
    std::map<std::string, std::map<Line, std::string>> replies;
    std::set<std::vector<Line>> symmetries;
    std::optional<Branch::Ending> rest;
    for (const Branch& branch : each.branches) {
      const std::string sequel = sequel_text(branch);
      if (sequel.empty() && rest != Branch::Ending::routine) rest = branch.ending;
      if (sequel.empty()) continue;
      replies[sequel][branch.replies.front()] = replies_text(branch);
      if (!branch.swaps.empty()) symmetries.insert(branch.swaps);
    }
    std::map<Line, std::string> in_order;
    for (const auto& [sequel, those] : replies) {
      in_order[those.begin()->first] = fmt::format("{} → {}", fmt::join(those | std::views::values, ", "), sequel);
    }
    std::vector<std::string> lines;
    std::ranges::copy(in_order | std::views::values, std::back_inserter(lines));
    if (rest)
      lines.emplace_back(rest == Branch::Ending::routine ? "else the routine" : "else the routine (by the count)");
    for (const std::vector<Line>& swaps : symmetries) {
      std::string& line = lines.emplace_back("likewise: swap");
      for (const Line pair : swaps) line += fmt::format(" {}↔{}", account_.name(pair.a), account_.name(pair.b));
    }
    return lines;
  }

  std::string notation_text() const {
    std::string text =
        fmt::format("Before an arrow stand {}'s lines, and after it {}'s answer to any of them.", opponent_, player_);
    if (!triangles::turns_alternate(root_.setup().rules)) {
      text +=
          fmt::format(" An answer may be several lines in a row, or none if {} has scored and draws again.", opponent_);
    }
    const auto swaps = [](const Case& each) {
      return std::ranges::any_of(each.branches, [](const Branch& branch) { return !branch.swaps.empty(); });
    };
    if (std::ranges::any_of(plan_.cases, swaps)) {
      text +=
          " Where a case names points to swap, a line marked likewise has the same answers with those points "
          "swapped, within its region.";
    }
    if (plan_.gaps() > 0) text += " Dots mean that the rest is left out.";
    if (!uses_routine()) return text;
    return text + " Where nothing more is said, the routine is enough from there on (by search).";
  }

  void add_brief_cases() {
    constexpr int columns = 4;
    document_.add(Paragraph{notation_text()});
    std::vector<draw::Figure> narrow;
    for (std::size_t index = 0; index < plan_.cases.size(); ++index) {
      const Case& each = plan_.cases[index];
      const std::string title = fmt::format("Case {}", index + 1);
      const std::vector<std::string> lines = brief_lines(each);
      const draw::Scene picture = diagram(each.moves, std::min<std::size_t>(2, each.moves.size()));
      if (index > 0 && lines.size() <= most_lines_below && join(lines, "").size() <= most_bytes_below) {
        narrow.push_back({picture, {"", title}, lines});
        continue;
      }
      if (!narrow.empty()) document_.add(draw::in_columns(std::exchange(narrow, {}), columns));
      std::vector<Paragraph> text{{case_text(each) + ":", title + ","}};
      text.reserve(1 + lines.size());
      for (const std::string& line : lines) text.push_back({line});
      add_illustrated(picture, std::move(text));
    }
    if (!narrow.empty()) document_.add(draw::in_columns(std::move(narrow), columns));
  }

  void add_gaps() {
    const std::string why = plan_.halt != Halt::none
                                ? "The search was stopped"
                                : fmt::format("An article takes at most {} points, {} cases and {} answers",
                                              most_points_judged, most_cases, most_answers);
    std::string text = why + ", so the strategy is not complete. ";
    if (!plan_.cases.empty()) {
      text += fmt::format(
          "It answers the first {1} that {0} draws, and leaves out what follows in {2} of the branches. ", opponent_,
          plan_.cases.back().turn == 1 ? "line" : count_of(plan_.cases.back().turn, "line"), plan_.gaps());
    }
    document_.add(
        Paragraph{text + "To go on from any position, give pencil explain its moves with --moves.", "Left out."});
  }

  void add_sample() {
    const std::vector<Line>& sample = plan_.sample;
    if (sample.size() < 2) return;
    constexpr std::size_t most_diagrams = 8;
    const std::size_t step = (sample.size() + most_diagrams - 1) / most_diagrams;
    std::vector<draw::Figure> figures;
    for (std::size_t begin = 0; begin < sample.size(); begin += step) {
      const std::vector<Line> moves(sample.begin(), sample.begin() + std::min(begin + step, sample.size()));
      const std::vector<Line> fresh(moves.begin() + begin, moves.end());
      const Paragraph caption{"", join(account_.names(fresh), ", ")};
      figures.push_back({diagram(moves, fresh.size(), small_diagram), caption, {"score " + score_after(moves)}});
    }
    document_.add(draw::Heading{"One game by the strategy"});
    document_.add(draw::in_columns(std::move(figures), most_diagrams));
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
        add_illustrated(diagram({first.move, *first.reply}, 2, small_diagram), {account_.told(*others[index])});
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
