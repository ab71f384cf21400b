#include "draw/triangles/position_figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "draw/triangles/board.hpp"
#include "pencil/error.hpp"
#include "support/text.hpp"
#include "triangles/rules/point_names.hpp"
#include "triangles/rules/score_text.hpp"

namespace pencil::draw {
namespace {

constexpr std::int64_t most_strip_panels = 120, most_strip_marks = 1'000'000;

/// Each panel repeats the whole board, so a large board allows fewer.
std::int64_t longest_strip(const Position& position) {
  const Setup& setup = position.setup();
  const std::int64_t marks = std::ssize(setup.points) + std::ssize(setup.lines) + std::ssize(position.turns());
  return std::min(most_strip_panels, 1 + most_strip_marks / (1 + marks));
}

Scene score_legend(const Position& position) {
  if (position.turns().empty()) return {};
  const auto [first, second] = position.score();
  return players_legend(fmt::format("First player: {}", first), fmt::format("Second player: {}", second), 16);
}

Scene with_legend(const Scene& picture, const Scene& legend, const BoardStyle& style, std::string title) {
  return titled(std::move(title), style.legend ? stacked({picture, legend}, 12) : picture);
}

Board panel_board(const Position& position, const BoardStyle& style, double share) {
  return {position, style.size > 0 ? style.size : share * Board::natural_size(position)};
}

/// From the first player's orange through grey to the second's blue, deeper for a wider margin.
Colour colour_of_margin(Bounds margin, int widest) {
  constexpr Colour level = 0x808080;
  if (margin.low <= 0 && margin.high >= 0) return level;
  const Colour deepest = margin.low > 0 ? palette::first : palette::second;
  const double depth = 0.45 + 0.55 * std::min(std::abs(margin.low), std::abs(margin.high)) / widest;
  Colour colour = 0;
  for (const int shift : {0, 8, 16}) {
    colour |= static_cast<Colour>(255 - depth * (255 - (deepest >> shift & 255))) << shift;
  }
  return colour;
}

/// Moves that share a panel.
struct MoveGroup {
  std::string heading;
  Colour colour = 0;
  std::vector<Line> moves;
};

/// The first so many moves in thin ink, as a background for others.
Board faded_board(const Position& position, std::size_t moves, const BoardStyle& style) {
  Board board = panel_board(position, style, 0.7);
  for (const Turn& turn : std::span(position.turns()).first(moves)) {
    for (const Triangle& triangle : turn.triangles) board.fill(triangle, tint_of(turn.player));
    board.line(turn.line, {palette::ink, 0.55 * board.line_width()});
  }
  return board;
}

Scene groups_figure(const Position& position, const std::vector<MoveGroup>& groups, const BoardStyle& style,
                    const char* sorted_by) {
  Board base = faded_board(position, position.turns().size(), style);
  for (const MoveGroup& group : groups) {
    for (const Line move : group.moves) base.keep_clear(move);
  }
  std::vector<Scene> panels;
  panels.reserve(groups.size());
  for (const auto& [heading, colour, moves] : groups) {
    Board board = base;
    for (const Line move : moves) board.line(move, {colour, 1.2 * base.line_width()});
    panels.push_back(captioned(board.finish(style.labels), {heading, count_of(std::ssize(moves), "move")}));
  }
  const char* mover = position.to_move() == Player::first ? "first" : "second";
  const std::string title = fmt::format("The {} player's moves, by {}", mover, sorted_by);
  return with_legend(in_rows(panels, style.columns), caption(title), style, title);
}

/// One panel for each winner, the mover's wins first, and one for the moves after which that is not known.
Scene winners_figure(const Position& position, const std::vector<MoveValue>& moves, const BoardStyle& style) {
  std::vector<MoveGroup> groups{{"First player wins", palette::first},
                                {"Second player wins", palette::second},
                                {"A tie", colour_of_margin({}, 1)},
                                {"Not known", colour_of_margin({}, 1)}};
  for (const auto& [move, margin] : moves) {
    groups[margin.winner() ? static_cast<int>(*margin.winner()) : 3].moves.push_back(move);
  }
  if (position.to_move() == Player::second) std::swap(groups[0], groups[1]);
  std::swap(groups[1], groups[2]);
  std::erase_if(groups, [](const MoveGroup& group) { return group.moves.empty(); });
  return groups_figure(position, groups, style, "who wins");
}

/// The caption of a best move whose margin is not known.
std::string best_move_title(const Position& position, Bounds margin) {
  const int sure = position.to_move() == Player::first ? margin.low : -margin.high;
  const char* move = sure > 0 ? "A winning move" : margin.exact() ? "A best move" : "The best move found so far";
  return fmt::format("{}; the margin is {}", move, triangles::bounds_text(margin));
}

}  // namespace

Scene position_figure(const Position& position, const BoardStyle& style) {
  Board board = panel_board(position, style, 1);
  int number = 0;
  for (const Turn& turn : position.turns()) {
    board.turn(turn);
    if (style.numbers) board.tag(turn.line, std::to_string(++number), pen_of(turn.player).colour);
  }
  return with_legend(
      board.finish(style.labels), score_legend(position), style,
      fmt::format("{} after {}, at {}", count_of(std::ssize(position.setup().points), "point"),
                  count_of(std::ssize(position.turns()), "move"), triangles::score_text(position.score())));
}

Scene strip_figure(const Position& position, int skipped, const BoardStyle& style) {
  const std::vector<Turn>& turns = position.turns();
  const int count = static_cast<int>(turns.size()) - skipped;
  if (count <= 0) return position_figure(position, style);
  if (count > longest_strip(position)) {
    throw InputError(
        fmt::format("a strip of {} moves would be unreadable: the limit is {}", count, longest_strip(position)));
  }
  // The boards must call the points what the captions do.
  const triangles::PointNames point_names(position.setup());
  std::vector<std::string> names(position.setup().points.size());
  for (int point = 0; point < std::ssize(names); ++point)
    names[point] = printable(point_names(point), Board::longest_label);
  Board before = panel_board(position, style, 0.42);
  before.relabel(names);
  for (const Turn& turn : turns) before.keep_clear(turn.line);
  std::vector<Scene> panels;
  std::array<int, 2> score{};
  for (int index = 0; index < turns.size(); ++index) {
    const Turn& turn = turns[index];
    score[static_cast<int>(turn.player)] += static_cast<int>(turn.triangles.size());
    if (index >= skipped) {
      Board board = before;
      board.turn(turn, 1.9);
      const std::string move = fmt::format("Move {}: {}-{}", index + 1, names[turn.line.a], names[turn.line.b]);
      panels.push_back(captioned(board.finish(style.labels), {move, "score " + triangles::score_text(score)}, 8));
    }
    before.turn(turn, 0.8);
  }
  return with_legend(
      in_rows(panels, style.columns), score_legend(position), style,
      fmt::format("{}, one by one, ending at {}", count_of(count, "move"), triangles::score_text(score)));
}

Scene values_figure(const Position& position, const std::vector<MoveValue>& moves, const BoardStyle& style) {
  if (moves.empty()) return position_figure(position, style);
  const int sign = position.to_move() == Player::first ? 1 : -1;
  std::map<std::pair<int, int>, std::vector<MoveValue>> ranked;
  int widest = 1;
  bool all_exact = true;
  for (const MoveValue& move : moves) {
    ranked[{-sign * (move.margin.low + move.margin.high), move.margin.low}].push_back(move);
    widest = std::max({widest, std::abs(move.margin.low), std::abs(move.margin.high)});
    all_exact = all_exact && move.margin.exact();
  }
  std::vector<MoveGroup> groups;
  for (const auto& [rank, values] : ranked) {
    const Bounds margin = values.front().margin;
    const char* remark = all_exact && groups.empty() ? " (best)" : "";
    groups.push_back({"Margin " + triangles::bounds_text(margin) + remark, colour_of_margin(margin, widest)});
    for (const MoveValue& value : values) groups.back().moves.push_back(value.move);
  }
  return groups_figure(position, groups, style, "final margin");
}

Scene solution_figure(const Position& position, const Solution& solution, const BoardStyle& style) {
  // A search that ends by itself and leaves a margin open was asked for the winners alone.
  const bool winners_only =
      solution.halt == Halt::none && !std::ranges::all_of(solution.moves, &Bounds::exact, &MoveValue::margin);
  if (winners_only) return winners_figure(position, solution.moves, style);
  if (!solution.moves.empty()) return values_figure(position, solution.moves, style);
  Setup played = position.setup();  // loaded at once, since each play() takes linear time
  played.moves.insert(played.moves.end(), solution.best_play.begin(), solution.best_play.end());
  Position end(std::move(played));
  if (std::ssize(solution.best_play) > longest_strip(end)) return position_figure(end, style);
  if (end.finished()) return strip_figure(end, static_cast<int>(position.turns().size()), style);
  if (solution.best_move) end.play(*solution.best_move);
  BoardStyle one_panel = style;
  if (style.size == 0) one_panel.size = Board::natural_size(position);
  const std::string title = best_move_title(position, solution.margin);
  return with_legend(strip_figure(end, static_cast<int>(position.turns().size()), one_panel), caption(title), style,
                     title);
}

Scene mistakes_figure(const Position& game, const std::vector<Mistake>& mistakes) {
  if (mistakes.empty()) return position_figure(game);
  constexpr Pen played{0xC1121F, 2.6}, better{0x007A4D, 2.2, 0.1, 4.2};
  const triangles::PointNames names(game.setup());
  std::vector<Scene> panels;
  panels.reserve(mistakes.size());
  for (const auto& [index, instead, harm] : mistakes) {
    const Turn& turn = game.turns()[index];
    Board board = faded_board(game, index, {});
    board.line(turn.line, played);
    board.line(instead, better);
    const std::string heading =
        fmt::format("Move {}, by {}: {}", index + 1, turn.player == Player::first ? "First" : "Second",
                    printable(names(turn.line), Board::longest_label));
    panels.push_back(
        captioned(board.finish(), {heading, harm, "better: " + printable(names(instead), Board::longest_label)}, 8));
  }
  const Scene key = legend({{played, {}, "played"}, {better, {}, "better"}});
  return with_legend(in_rows(panels), key, {}, count_of(std::ssize(mistakes), "mistake") + ", with the better moves");
}

}  // namespace pencil::draw
