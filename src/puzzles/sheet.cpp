#include "puzzles/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "animals/rules.hpp"
#include "draw/animals/animal_figures.hpp"
#include "draw/animals/sheet.hpp"
#include "draw/triangles/board.hpp"
#include "geometry/triangulation.hpp"
#include "support/text.hpp"
#include "triangles/rules/point_names.hpp"

// Only greys, widths and dashes carry meaning here, since sheets are printed in black and white.
namespace pencil::puzzles {
namespace {

using draw::Scene;
namespace palette = draw::palette;

constexpr draw::Colour finished_grey = 0xDDDDDD;

/// Faint squares under points with small whole coordinates, which show what is exactly in a row.
Scene paper_ruling(const Position& position, double size) {
  constexpr std::int64_t most_squares = 12;
  std::vector<std::int64_t> across, up;
  for (const Point& point : position.setup().points) {
    const auto x = to_integer(point.x), y = to_integer(point.y);
    if (!x || !y || std::max(point.x.size(), point.y.size()) > 3) return {};
    across.push_back(*x);
    up.push_back(*y);
  }
  const std::int64_t width = std::ranges::max(across) - std::ranges::min(across),
                     height = std::ranges::max(up) - std::ranges::min(up);
  if (std::max(width, height) > most_squares) return {};
  const double unit = size / std::max(width, height);
  const draw::Pen pen{0x999999, 0.5, 0.1, 2};
  Scene scene;
  for (int x = 0; x <= width; ++x) scene.line({x * unit, 0}, {x * unit, -unit * height}, pen);
  for (int y = 0; y <= height; ++y) scene.line({0, -y * unit}, {unit * width, -y * unit}, pen);
  return scene;
}

/// Who drew a line no longer matters, so all look alike. `answer` is dashed and heavy.
Scene lines_picture(const Position& position, const std::vector<Line>& answer, double size) {
  const triangles::PointNames names(position.setup());
  std::vector<std::string> labels(position.setup().points.size());
  for (int point = 0; point < std::ssize(labels); ++point) labels[point] = names(point);
  draw::Board board(Position({.points = position.setup().points, .labels = labels}), size);
  const auto mesh = position.triangulation();
  for (const geometry::Triangulation::Cell& cell : mesh->cells) {
    if (std::ranges::count(cell.drawn, geometry::Triangulation::none) == 0) board.fill(cell.corners, finished_grey);
  }
  for (const Line line : position.drawn()) board.line(line, {palette::ink, 0.8});
  for (const Line line : answer) board.line(line, {palette::ink, 1.5, 1.8, 3});
  Scene scene = paper_ruling(position, size);
  scene.add(board.finish());
  return scene;
}

Scene marks_board(const animals::Game& start, const animals::Cells& play, double unit) {
  animals::Game game = start;
  game.moves = animals::joined(game.moves, play);
  draw::Sheet sheet(game.lattice, animals::Box::of_board(game.board.value()), unit);
  const animals::Cells completed = animals::state_of(game).completed;
  for (const animals::Cell cell : completed) sheet.cell(cell, finished_grey);
  sheet.grid();
  sheet.outline(sheet.window().cells(), {palette::ink, 0.8});
  sheet.outline(completed, {palette::ink, 1.2});
  sheet.coordinates();
  for (std::size_t made = 0; made < game.moves.size(); ++made) {
    const bool maker = animals::turn_after(game, made).first == animals::Side::maker;
    const draw::Spot centre = sheet.centre(game.moves[made]);
    sheet.scene.add(
        draw::Disc{centre, 0.75 * sheet.radius(), draw::Pen{palette::ink, 0.8}, maker ? palette::ink : palette::paper});
    if (made < start.moves.size()) continue;
    sheet.scene.add(draw::Text{centre, std::to_string(made - start.moves.size() + 1), 0.9 * sheet.radius(),
                               maker ? palette::paper : palette::ink, draw::Align::centre, true});
  }
  return sheet.scene;
}

/// With cells as large as fit.
Scene marks_picture(const animals::Game& game, const animals::Cells& play, double width, double height) {
  constexpr double trial = 20;
  const draw::Box box = marks_board(game, {}, trial).bounds();
  return marks_board(game, play, trial * std::min(width / box.width(), height / box.height()));
}

Scene question_picture(const Puzzle& puzzle, double size) {
  if (const auto* position = std::get_if<Position>(&puzzle.game)) return lines_picture(*position, {}, size);
  const auto& game = std::get<animals::Game>(puzzle.game);
  const Scene goal = draw::captioned(draw::team_figure(game.lattice, game.animals, 11, finished_grey), {"Shape"}, 8);
  return draw::side_by_side({marks_picture(game, {}, 1.25 * size, size), goal});
}

Scene answer_picture(Kind kind, const Puzzle& puzzle, double size) {
  if (kind == Kind::animal)
    return marks_picture(std::get<animals::Game>(puzzle.game), puzzle.marks, 1.5 * size, 1.3 * size);
  return lines_picture(std::get<Position>(puzzle.game), answer_lines(kind, puzzle), size);
}

/// In the middle of a square, so that rows and columns line up whatever the boards' shapes.
Scene framed(Scene picture, double side) {
  picture.reserve(draw::Box::around(picture.bounds().centre(), side, side));
  return picture;
}

std::string key_text(Kind kind, const Puzzle& puzzle) {
  if (kind == Kind::animal) return "The numbers show best play, from the answer on. The finished shape is outlined.";
  if (kind == Kind::solitaire) return "The lines to draw are dashed. Their order does not matter.";
  if (std::get<Position>(puzzle.game).setup().rules == Rules::move_again) {
    return "The winning line is dashed, and (+1) marks a line that scores. A piece is a group of joined dots, or a "
           "lone dot. A box is a space that one "
           "line cuts into two finished triangles.";
  }
  return "The winning line is dashed, and (+1) marks a line that scores. A piece is a group of joined dots, or a lone "
         "dot. A region is an unfinished "
         "space, "
         "enclosed if lines run all round it. A box is a region that one line cuts into two finished triangles. As a "
         "rule, joining two pieces costs a point, and each enclosed region earns one for whoever draws the last line.";
}

}  // namespace

std::string rules_text(Kind kind, const Puzzle& puzzle) {
  if (kind == Kind::animal) {
    const auto& game = std::get<animals::Game>(puzzle.game);
    return fmt::format(
        "Maker (solid) and Breaker (hollow) take turns. She marks one free cell, and he marks {}. Maker wins once her "
        "cells hold {} shown, which may be turned or mirrored. Find the one first mark with which she wins in "
        "time, whatever Breaker does. Her first and last marks count among her turns. A cell is named by its column, "
        "then its row{}.",
        game.bias.breaker == 1 ? "one" : std::to_string(game.bias.breaker),
        game.animals.size() == 1 ? "the shape" : "one of the shapes",
        animals::dimensions(game.lattice) == 3 ? ", then its layer" : "");
  }
  const std::string lines =
      "A line joins two dots, is straight, and may not cross a line or pass through a dot. A triangle of three lines "
      "counts if no other dot is in it or on it. Grey ones are finished already. ";
  if (kind == Kind::solitaire) return lines + "Just one set of new lines completes so many new triangles.";
  const bool again = std::get<Position>(puzzle.game).setup().rules == Rules::move_again;
  return fmt::format(
      "{}First and Second draw a line in turn, and win the triangles that it finishes. {} When no line is left, "
      "whoever "
      "has more triangles wins. Find the one line that wins against any defence. A tie is not enough.",
      lines, again ? "Whoever scores must draw again." : "Scoring earns no extra turn.");
}

std::string answer_text(Kind kind, const Puzzle& puzzle) {
  if (kind == Kind::animal) {
    return "(" + animals::cell_text(std::get<animals::Game>(puzzle.game).lattice, puzzle.marks.front()) + ")";
  }
  const triangles::PointNames names(std::get<Position>(puzzle.game).setup());
  std::vector<std::string> lines;
  for (const Line line : answer_lines(kind, puzzle)) lines.push_back(names(line));
  return join(lines, ", ");
}

draw::Document puzzle_sheet(Kind kind, const std::vector<Puzzle>& puzzles) {
  constexpr std::size_t to_a_page = 6;
  constexpr double question_size = 138, answer_size = 68, for_labels = 20;
  const char* titles[] = {"Find the winning line", "Triangle solitaire", "Build the shape"};
  draw::Document sheet{titles[static_cast<int>(kind)]};
  for (std::size_t first = 0; first < puzzles.size(); first += to_a_page) {
    draw::Grid page{.columns = 2};
    for (std::size_t index = first; index < std::min(first + to_a_page, puzzles.size()); ++index) {
      const Puzzle& puzzle = puzzles[index];
      page.figures.push_back({framed(question_picture(puzzle, question_size), question_size + for_labels),
                              {puzzle.task, fmt::format("{}. Difficulty {}.", index + 1, puzzle.difficulty)}});
    }
    sheet.add(draw::Paragraph{rules_text(kind, puzzles.front()), "Rules."});
    sheet.add(std::move(page));
    sheet.add(draw::PageBreak{});
  }
  sheet.add(draw::Heading{"Answers"});
  sheet.add(draw::Paragraph{key_text(kind, puzzles.front())});
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    const Puzzle& puzzle = puzzles[index];
    draw::Aside answer{framed(answer_picture(kind, puzzle, answer_size), answer_size + for_labels)};
    answer.text.push_back(
        {"", fmt::format("{}. {} {}.", index + 1, kind == Kind::animal ? "Mark" : "Draw", answer_text(kind, puzzle))});
    for (const std::string& paragraph : puzzle.explanation) answer.text.push_back({paragraph});
    sheet.add(std::move(answer));
  }
  return sheet;
}

}  // namespace pencil::puzzles
