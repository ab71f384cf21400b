#include <fmt/format.h>

#include <map>

#include "app/play/contest.hpp"
#include "draw/triangles/position_figures.hpp"
#include "explain/triangles/moves.hpp"
#include "io/line_text.hpp"
#include "io/position_json.hpp"
#include "pencil/error.hpp"
#include "support/budget.hpp"
#include "support/text.hpp"
#include "triangles/players/convex_strategy.hpp"
#include "triangles/rules/point_names.hpp"
#include "triangles/rules/rules.hpp"
#include "verbs/common/triangle_answers.hpp"

namespace pencil::app {
namespace {

std::string result_text(int margin) {
  if (margin == 0) return "a tie";
  return fmt::format("the {} player wins by {}", margin > 0 ? "first" : "second", std::abs(margin));
}

class TriangleContest : public Contest {
 public:
  TriangleContest(Position position, std::uint64_t seed, Resources resources)
      : position_(std::move(position)), seed_(seed), resources_(resources) {}

  std::unique_ptr<Contest> copy(std::uint64_t seed, Resources resources) const override {
    return triangle_contest(position_, seed, resources);
  }

  int to_move() const override { return static_cast<int>(position_.to_move()); }
  int moves_made() const override { return static_cast<int>(position_.turns().size()); }
  bool over() const override { return position_.finished(); }
  bool finite() const override { return true; }
  bool has_labels() const override { return !names_.labels().empty(); }
  std::optional<int> winner() const override {
    return margin() == 0 ? std::nullopt : std::optional(margin() > 0 ? 0 : 1);
  }

  std::string play(const std::string& typed) override {
    position_.play(io::parse_line(typed, triangles::PointNames(position_.setup()).labels()));
    const Turn& turn = position_.turns().back();
    const std::string taken =
        turn.triangles.empty() ? "" : " and takes " + count_of(std::ssize(turn.triangles), "triangle");
    return "draws " + names_(turn.line) + taken;
  }

  void undo() override { position_.undo(); }

  void require(Strategy strategy) const override {
    if (strategy != Strategy::convex) return;
    if (!triangles::convex_ring(position_.geometry())) {
      throw InputError("the convex strategy needs every point to be a corner of the hull, as in convex:11");
    }
    if (!triangles::turns_alternate(position_.setup().rules))
      throw InputError("the convex strategy needs the standard rules");
  }

  Advice advise(Strategy strategy, const Control& control) override {
    const Choice choice = choose(strategy, control);
    return {names_(choice.move), choice.bounds && explain::sure_lead(*choice.bounds, position_.to_move()) > 0};
  }

  Hint hint(const Control& control) override {
    auto [reason, answer] = verbs::hint_of(position_, choose_until_winner_is_known(control));
    return {std::move(reason), std::move(answer)};
  }

  std::string side_name(int side) const override { return verbs::player_title(static_cast<Player>(side)); }

  std::string instructions() const override {
    return std::string("Join two points without crossing a line. Each empty triangle that you complete scores 1") +
           (triangles::moves_again(position_.setup().rules, 1) ? ", and you move again" : "") +
           ".\nType a line as in " + names_(Line(0, 2)) + ".";
  }

  std::string board(const draw::Screen& screen) const override {
    const std::string standing =
        over() ? "Game over: " + result_text(margin()) : count_of(position_.lines_left(), "line") + " left";
    return fmt::format("{}{}   {}   {}.\n", draw::text_board(position_, screen),
                       draw::in_colour(screen, 0, fmt::format("▲ First {}", position_.score()[0])),
                       draw::in_colour(screen, 1, fmt::format("△ Second {}", position_.score()[1])), standing);
  }

  std::string legal_moves() const override {
    constexpr std::size_t most = 400;
    return verbs::wrapped_lines(names_, position_.legal_moves(), most);
  }

  draw::Scene figure() const override { return draw::position_figure(position_); }
  Json file() const override { return io::position_json(position_.setup()); }

 private:
  Choice choose(Strategy strategy, const Control& control) {
    return players_.try_emplace(strategy, strategy, seed_, resources_).first->second.choose(position_, control);
  }

  /// Thinks in growing slices, so as not to wait for the margin. The player's table carries the work over.
  Choice choose_until_winner_is_known(const Control& control) {
    const Budget budget(control);
    for (double slice = 0.25;; slice *= 2) {
      Control part = budget.remainder();
      const bool last = part.time_limit && *part.time_limit < 2 * slice;
      if (!last) part.time_limit = slice;
      const Choice choice = choose(Strategy::best, part);
      if (last || control.stop.stop_requested() || (choice.bounds && choice.bounds->winner())) return choice;
    }
  }

  int margin() const { return position_.score()[0] - position_.score()[1]; }

  Position position_;
  triangles::PointNames names_{position_.setup()};
  std::uint64_t seed_;
  Resources resources_;
  std::map<Strategy, Opponent> players_;
};

}  // namespace

std::unique_ptr<Contest> triangle_contest(Position position, std::uint64_t seed, Resources resources) {
  return std::make_unique<TriangleContest>(std::move(position), seed, resources);
}

}  // namespace pencil::app
