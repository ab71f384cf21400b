#include <fmt/format.h>

#include "io/position_json.hpp"
#include "sweeps/census/margin_job.hpp"
#include "verbs/census/findings.hpp"
#include "verbs/common/sweep_options.hpp"
#include "verbs/common/triangle_answers.hpp"

namespace pencil::verbs {
namespace {

Json rows_json(const CensusSource& source, const CensusPlan& plan, const std::vector<CensusRow>& rows) {
  return long_list(rows.size(), [&](std::size_t at) {
    Json object = census_row_json(source, plan, source.game(rows[at].index), rows[at]);
    return rows[at].rejection.empty() ? object : object.add("rejection", rows[at].rejection);
  });
}

Json with_class(Json object, const CensusClass& one, const CensusExample& example) {
  object.add("inner", one.inner);
  object.add(one.winner ? "winner" : "margin", one.winner ? Json(io::name_of(*one.winner)) : Json(one.margin));
  object.add("count", one.count).add("example", example.name).add("position", sweeps::game_key(example.position));
  return object;
}

Json sizes_json(const Findings& found, const std::vector<SizeClass>& classes) {
  return long_list(classes.size(), [&](std::size_t at) {
    const CensusExample example = found.example(classes[at]);
    Json object = with_class(Json::object({{"points", classes[at].points}}), classes[at], example);
    if (example.position.geometry().abstract_type() != nullptr) return object;
    return object.add("command", "pencil solve " + example.name + (found.plan.winner_only ? " --winner" : ""));
  });
}

}  // namespace

Json census_row_json(const CensusSource& source, const CensusPlan& plan, const Position& position,
                     const CensusRow& row) {
  const bool solved = sweeps::is_solved(row, plan.winner_only);
  Json object = Json::object({{"index", row.index + 1}, {"game", source.name(row.index)}});
  object.add("points", position.setup().points.size()).add("inner", row.inner);
  if (plan.winner_only) {
    object.add("winner", solved ? winner_json(row.margin) : Json());
  } else {
    object.add("margin", solved ? Json(row.margin.low) : Json());
  }
  object.add("low", row.margin.low).add("high", row.margin.high);
  object.add("best_move", row.best_move ? Json(to_string(*row.best_move)) : Json()).add("verified", row.verified);
  object.add("stopped_by", sweeps::limit_name(row.halt));
  object.add("seconds", Json::number(fmt::format("{:.6f}", row.seconds))).add("position", sweeps::game_key(position));
  return object;
}

Json census_json(const Findings& found) {
  const auto& [source, plan, census, redrawn] = found;
  Json classes = Json::array();
  for (const CensusClass& one : census.classes)
    classes.push(with_class(Json::object(), one, {source.game(one.example), source.name(one.example)}));
  Json json = Json::object({{"source", source.title}, {"games", census.games}, {"solved", census.solved}});
  json.add("classes", std::move(classes)).add("by_size", sizes_json(found, census.by_size)).add("exact", found.exact());
  if (source.is_every_type) {
    json.add("complete", found.exact() && plan.shard.count == 1).add("unrealised", census.unrealised);
    json.add("unrealised_by_size", sizes_json(found, census.unrealised_by_size));
  }
  json.add("verified", census.verified);
  json.add("verified_now", census.verified - census.verified_from_store);
  json.add("verified_from_store", census.verified_from_store).add("verified_plain", census.verified_plain);
  json.add("lemmas", Json::array({census.lemmas.begin(), census.lemmas.end()}));
  json.add("unfinished", rows_json(source, plan, census.unfinished)).add("last_line_games", census.last_line_games);
  json.add("last_line_losses", rows_json(source, plan, census.last_line_losses));
  if (plan.list) json.add("rows", rows_json(source, plan, census.rows));
  json.add("seconds", Json::number(fmt::format("{:.4f}", census.seconds)));
  return json;
}

}  // namespace pencil::verbs
