#include <algorithm>

#include "app/play/dialogue.hpp"
#include "verbs/common/game_options.hpp"
#include "verbs/common/options.hpp"

namespace pencil::app {
namespace {

Options seat_options() {
  return {{"opponent", Option::Kind::text, "WHO", "best (default), greedy, random, convex, or human for two people"},
          {"level", Option::Kind::integer, "1..5", "Play a triangle game against a computer that errs as people do"},
          {"side", Option::Kind::text, "SIDE", "Yours: first, second, maker or breaker (default: the side to move)"},
          save_option()};
}

Options match_options() {
  return {{"match", Option::Kind::text, "A,B",
           "Let two computer players play each other, as in best,greedy or level2,level3"},
          {"games", Option::Kind::integer, "N", "In the match, swapping sides after each (default 2)"}};
}

Options play_options() {
  const Option think{"think", Option::Kind::seconds, "SECONDS",
                     "The computer's time for a move (default 1; none lifts it)"};
  Options search = verbs::search_options();
  std::ranges::find(search, "time-limit", &Option::name)->help = "The same as --think";
  return verbs::concat({seat_options(), {think}, match_options(), verbs::game_options(), search});
}

std::unique_ptr<Contest> load_contest(const Request& request) {
  const std::uint64_t seed = seed_of(request);
  const Resources resources = resources_of(request);
  verbs::Game game = load_game(request);
  if (auto* position = std::get_if<Position>(&game)) return triangle_contest(std::move(*position), seed, resources);
  return animal_contest(std::get<animals::Game>(std::move(game)), seed, resources);
}

Seats seats_of(const Request& request, const Contest& game) {
  std::vector<std::string> names = verbs::strategy_names();
  names.emplace_back("human");
  const auto level = request.integer("level", 1, highest_level);
  if (level && request.has("opponent")) throw InputError("--level and --opponent each name your opponent: give one");
  const Strategy unless_named = level ? strategy_of_level(static_cast<int>(*level)) : Strategy::best;
  const int opponent = request.choice("opponent", names).value_or(static_cast<int>(unless_named));
  const int side = request.choice("side", {"first", "second", "maker", "breaker"}).value_or(game.to_move()) % 2;
  Seats seats;
  if (names[opponent] == "human") return seats;
  seats[1 - side] = static_cast<Strategy>(opponent);
  game.require(*seats[1 - side]);
  if (seats[1] == Strategy::convex) {
    request.note("the convex strategy is the first player's; where it has no answer, it plays as greedy does");
  }
  return seats;
}

Answer play(const Request& request, disk::Disk& disk) {
  const Control thinking{seconds_of(request, request.has("think") ? "think" : "time-limit", 1), request.stop};
  if (request.has("match")) {
    request.refuse(seat_options(), "a match");
    return play_match(*load_contest(request), request, thinking);
  }
  request.refuse(match_options(), "a single game: give --match too");
  if (request.subject == "-") throw InputError("play reads your moves from standard input, so give the game in a file");
  const std::unique_ptr<Contest> game = load_contest(request);
  disk.go_on_with(request.subject, game->file());
  return Dialogue(*game, seats_of(request, *game), thinking, request, disk).run();
}

}  // namespace

Verb play_verb(disk::Disk& disk) {
  const char* summary = "Play in the terminal, or run a match between computer players";
  return {"play", summary, verbs::game_subject(), play_options(),
          [&disk](const Request& request) { return play(request, disk); }};
}

}  // namespace pencil::app
