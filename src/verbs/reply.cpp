#include "verbs/common/game_options.hpp"
#include "verbs/common/options.hpp"

namespace pencil::verbs {
namespace {

Options reply_options() {
  const Option player{"player", Option::Kind::text, "NAME",
                      "random, greedy, convex, level1 to level5, or best (default)"};
  return concat({{player, moves_option()}, triangle_game_options(), search_options()});
}

Answer reply(const Request& request) {
  const Position position = load_position(request);
  const int player = request.choice("player", strategy_names()).value_or(static_cast<int>(Strategy::best));
  Opponent opponent(static_cast<Strategy>(player), seed_of(request), resources_of(request));
  const Choice choice =
      opponent.choose(position, {seconds_of(request, "time-limit", 2), request.stop, request.progress});
  const Json bounds = choice.bounds ? Json::array({choice.bounds->low, choice.bounds->high}) : Json();
  return {Json::object({{"move", to_string(choice.move)}, {"margin", choice.margin}, {"bounds", bounds}})};
}

}  // namespace

Verb reply_verb() {
  return {"reply", "An opponent's move", triangle_game_subject(), reply_options(), reply, Verb::Offered::by_server};
}

}  // namespace pencil::verbs
