#include "sweeps/census/census.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "io/position_json.hpp"
#include "pencil/error.hpp"
#include "sweeps/census/margin_record.hpp"
#include "sweeps/census/order_type.hpp"
#include "sweeps/sweep.hpp"

namespace pencil {
namespace sweeps {
namespace {

void count_in_class(std::vector<CensusClass>& classes, const CensusRow& row) {
  const auto key = std::tie(row.inner, row.margin.low);
  auto place = std::find_if(classes.begin(), classes.end(),
                            [&](const CensusClass& other) { return std::tie(other.inner, other.margin) >= key; });
  if (place == classes.end() || std::tie(place->inner, place->margin) != key) {
    place = classes.insert(place, {row.inner, row.margin.low, 0, row.index});
  }
  ++place->count;
}

void watch_last_line(Census& census, const Position& position, const CensusRow& row) {
  if (position.setup().rules != Rules::standard || !position.drawn().empty() || position.triangles_left() == 0) return;
  if (!in_general_position(position.geometry())) return;
  ++census.last_line_games;
  const int last_player = position.lines_left() % 2 == 1 ? 1 : -1;
  if (last_player * row.margin.low < 0) census.last_line_losses.push_back(row);
}

void add_row(Census& census, const Position& position, const CensusRow& row) {
  if (row.halt != Halt::none || !row.rejection.empty()) census.unfinished.push_back(row);
  if (census.halt == Halt::none) census.halt = row.halt;
  if (!row.margin.exact() || !row.rejection.empty()) return;
  ++census.solved;
  census.verified += row.verified ? 1 : 0;
  count_in_class(census.classes, row);
  watch_last_line(census, position, row);
}

}  // namespace

Census census_on(Cluster* cluster, const CensusPlan& plan, const Control& control, Resources resources) {
  const auto [shard, shards] = plan.shard;
  if (shard < 1 || shard > shards) throw InputError(fmt::format("there is no shard {} of {}", shard, shards));
  if (plan.count == 0) return {};
  // Every Nth game, so that the shards are equally hard even if the games grow harder.
  const auto index_of = [&](std::size_t place) { return place * plan.shard.count + plan.shard.index - 1; };
  Census census{.games = plan.count < shard ? 0 : (plan.count - shard) / shards + 1};

  Sweep sweep({.proof = plan.verify, .style = plan.style}, control, resources, cluster);
  const Rules rules = plan.game(0).setup().rules;
  if (!plan.store.empty()) sweep.keep_in(plan.store, {"census", name_of(rules)});
  const auto key = [&](std::size_t place) {
    const Position position = plan.game(index_of(place));
    if (!plan.store.empty() && position.setup().rules != rules) {
      throw InputError(fmt::format("{}: a store holds one set of rules, but game 1 has {} rules and game {} has {}",
                                   plan.store, name_of(rules), index_of(place) + 1, name_of(position.setup().rules)));
    }
    return game_key(position);
  };
  const auto take = [&](std::size_t place, const Record& record) {
    CensusRow row = row_of(record);
    row.index = index_of(place);
    const Position position = plan.game(row.index);
    add_row(census, position, row);
    if (plan.each) plan.each(position, row);
  };
  sweep.run({census.games, key, take, "games", plan.related});

  if (sweep.interrupted()) census.halt = Halt::interrupt;
  census.reused = sweep.reused();
  census.seconds = sweep.seconds();
  return census;
}

}  // namespace sweeps

Census census(const CensusPlan& plan, const Control& control, Resources resources) {
  return sweeps::census_on(nullptr, plan, control, resources);
}

}  // namespace pencil
