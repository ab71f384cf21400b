#include "draw/playback/playback.hpp"

#include <fmt/format.h>

#include "animals/rules.hpp"
#include "draw/animals/animal_figures.hpp"
#include "draw/triangles/board.hpp"
#include "pencil/error.hpp"
#include "support/text.hpp"
#include "triangles/rules/point_names.hpp"
#include "triangles/rules/score_text.hpp"

namespace pencil::draw {
namespace {

/// Each frame repeats the whole board.
void require_small_playback(std::size_t moves, const Scene& last) {
  constexpr double most_marks = 100'000;
  const auto most = static_cast<std::size_t>(most_marks / (1.0 + last.marks().size()));
  if (moves <= most) return;
  throw InputError(fmt::format("a page that plays back {} would be too large: on this board the limit is {}",
                               count_of(static_cast<std::int64_t>(moves), "move"), most));
}

/// So that the board stands still.
void give_frames_one_page(std::vector<Frame>& frames) {
  Box all;
  for (const Frame& frame : frames) all.include(frame.picture.bounds());
  for (Frame& frame : frames) frame.picture.reserve(all);
}

const char* player_word(Player player) { return player == Player::first ? "First" : "Second"; }

std::string margin_words(int margin) {
  if (margin == 0) return "it is a tie";
  return fmt::format("{} wins by {}", player_word(margin > 0 ? Player::first : Player::second), std::abs(margin));
}

Board playback_board(const Position& position, const BoardStyle& style) {
  Board board(position, style.size > 0 ? style.size : Board::natural_size(position));
  board.use_names(position);
  for (const Turn& turn : position.turns()) board.keep_clear(turn.line);
  return board;
}

}  // namespace

Playback game_playback(const Position& position, int skipped, const BoardStyle& style) {
  const std::vector<Turn>& turns = position.turns();
  require_small_playback(turns.size() - skipped, position_figure(position, {.labels = false, .numbers = false}));
  const triangles::PointNames names(position.setup());
  Playback playback{"A triangle game on " + count_of(std::ssize(position.setup().points), "point")};
  Board before = playback_board(position, style);
  std::array<int, 2> score{};
  const auto play = [&](const Turn& turn) {
    before.turn(turn);
    score[static_cast<int>(turn.player)] += static_cast<int>(turn.triangles.size());
  };
  std::for_each(turns.begin(), turns.begin() + skipped, play);
  playback.frames.push_back({before.finish(style.labels), "The start. First draws in orange, and Second in blue."});
  for (std::size_t index = skipped; index < turns.size(); ++index) {
    const Turn& turn = turns[index];
    Board board = before;
    board.turn(turn, 2);
    play(turn);
    const std::string gain =
        turn.triangles.empty() ? "" : " and takes " + count_of(std::ssize(turn.triangles), "triangle");
    playback.frames.push_back(
        {board.finish(style.labels),
         fmt::format("Move {}: {} draws {}{}. The score is {}.", index + 1, player_word(turn.player), names(turn.line),
                     gain, triangles::score_text(score))});
  }
  if (position.finished())
    playback.frames.back().caption += " The game is over, and " + margin_words(score[0] - score[1]) + ".";
  give_frames_one_page(playback.frames);
  return playback;
}

Playback puzzle_playback(const Position& position, const Solution& solution, const BoardStyle& style) {
  Setup played = position.setup();
  played.moves.insert(played.moves.end(), solution.best_play.begin(), solution.best_play.end());
  const Position end(std::move(played));
  Playback playback = game_playback(end, static_cast<int>(position.turns().size()), style);
  playback.puzzle = true;

  const int sign = position.to_move() == Player::first ? 1 : -1, best = sign * solution.margin.low;
  const char* aim = best > 0 ? "wins" : best == 0 ? "saves a tie" : "loses by the least";
  playback.frames.front().caption =
      fmt::format("{} is to move, at {}. Find a line that {}: choose its two points.", player_word(position.to_move()),
                  triangles::score_text(position.score()), aim);
  const triangles::PointNames names(position.setup());
  const Board board = playback_board(end, style);
  for (int point = 0; point < std::ssize(position.setup().points); ++point) {
    playback.points.push_back({board.spot(point), names(point)});
  }
  for (const auto& [move, margin] : solution.moves) {
    const bool right = sign * margin.low >= std::min(best, 1);
    playback.replies.push_back({move, right,
                                fmt::format("{} After {} and best play, {}.", right ? "Right!" : "Not that one.",
                                            names(move), margin_words(margin.low))});
  }
  return playback;
}

Playback game_playback(const animals::Game& game) {
  require_small_playback(game.moves.size(), game_figure(game));
  Playback playback{"An animal game"};
  for (std::size_t made = 0; made <= game.moves.size(); ++made) {
    std::string words = "The start. Maker wants to build the goal, and Breaker to stop her.";
    if (made > 0) {
      const bool maker = animals::turn_after(game, made - 1).first == animals::Side::maker;
      words = fmt::format("Mark {} is {}'s.", made, maker ? "Maker" : "Breaker");
    }
    playback.frames.push_back({marks_figure(game, made), words});
  }
  if (!animals::state_of(game).completed.empty()) playback.frames.back().caption += " She has built the animal.";
  give_frames_one_page(playback.frames);
  return playback;
}

}  // namespace pencil::draw
