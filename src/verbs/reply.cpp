#include <algorithm>
#include <array>
#include <list>
#include <mutex>

#include "explain/triangles/count.hpp"
#include "io/position_json.hpp"
#include "platform/machine.hpp"
#include "verbs/common/game_options.hpp"
#include "verbs/common/options.hpp"
#include "verbs/common/triangle_answers.hpp"

namespace pencil::verbs {
namespace {

Options reply_options() {
  const Options own{
      {"player", Option::Kind::text, "NAME", "random, greedy, convex, level1 to level5, or best (default)"},
      {"hint", Option::Kind::flag, "", "Say what to look for, and what best's move does"},
      {"won", Option::Kind::flag, "", "The mover is known to win, so best thinks until it has a move that does"},
      moves_option()};
  return concat({own, triangle_game_options(), search_options()});
}

/// The player `best` of one game, with its table.
struct Rival {
  std::string game;
  Opponent opponent;
  std::array<std::optional<std::vector<Line>>, 2> won;  ///< For each side, the last moves after which it had a win.
};

/// The latest games' rivals, which share the memory of one request. One that is at work is out of the list.
class RecentRivals {
 public:
  Rival take(const Position& position, std::uint64_t seed, Resources resources) {
    Setup start = position.setup();
    start.moves.clear();
    const std::string game = io::position_json(start).dump();
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find(rivals_, game, &Rival::game);
    resources = platform::resolve(resources);
    resources.memory /= most_games;
    if (found == rivals_.end()) return {game, Opponent(Strategy::best, seed, resources)};
    Rival rival = std::move(*found);
    rivals_.erase(found);
    return rival;
  }

  void put_back(Rival rival) {
    const std::scoped_lock lock(mutex_);
    rivals_.push_front(std::move(rival));
    if (rivals_.size() > most_games) rivals_.pop_back();
  }

 private:
  static constexpr std::size_t most_games = 2;
  std::mutex mutex_;
  std::list<Rival> rivals_;
};

bool keeps_win(const Position& position, const Choice& choice) {
  return choice.bounds && explain::sure_lead(*choice.bounds, position.to_move()) > 0;
}

Choice rivals_choice(const Position& position, const Request& request, Control control) {
  static RecentRivals recent;
  Rival rival = recent.take(position, seed_of(request), resources_of(request));
  const std::vector<Line>& moves = position.setup().moves;
  auto& won = rival.won[static_cast<int>(position.to_move())];
  const bool follows_win = won && moves.size() >= won->size() && std::equal(won->begin(), won->end(), moves.begin());
  const bool had_win = follows_win || request.has("won");

  Choice choice = rival.opponent.choose(position, control);
  // A win that was proved is still there, so unless the client set the time it is worth waiting for.
  constexpr double longest_try = 64;
  while (had_win && !choice.bounds->winner() && !request.has("time-limit") && *control.time_limit < longest_try &&
         !control.stop.stop_requested()) {
    *control.time_limit *= 2;
    choice = rival.opponent.choose(position, control);
  }
  if (keeps_win(position, choice)) {
    won = moves;
    won->push_back(choice.move);
  }
  recent.put_back(std::move(rival));
  return choice;
}

Answer reply(const Request& request) {
  const Position position = load_position(request);
  const auto player =
      static_cast<Strategy>(request.choice("player", strategy_names()).value_or(static_cast<int>(Strategy::best)));
  if (player != Strategy::best) request.refuse({{"hint"}, {"won"}}, "a player other than best");
  const Control control{seconds_of(request, "time-limit", 2), request.stop, request.progress};
  const Choice choice = player == Strategy::best
                            ? rivals_choice(position, request, control)
                            : Opponent(player, seed_of(request), resources_of(request)).choose(position, control);
  const Json bounds = choice.bounds ? Json::array({choice.bounds->low, choice.bounds->high}) : Json();
  Json json = Json::object({{"move", to_string(choice.move)}, {"margin", choice.margin}, {"bounds", bounds}});
  json.add("winner", choice.bounds ? winner_json(*choice.bounds) : Json());
  if (request.has("hint")) {
    const Hint hint = hint_of(position, choice);
    json.add("reason", hint.reason).add("answer", hint.answer);
  }
  return {json};
}

}  // namespace

Verb reply_verb() {
  return {"reply", "An opponent's move", triangle_game_subject(), reply_options(), reply, Verb::Offered::by_server};
}

}  // namespace pencil::verbs
