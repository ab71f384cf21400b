#include <fmt/format.h>

#include <set>

#include "draw/charts/charts.hpp"
#include "draw/text/text_table.hpp"
#include "support/budget.hpp"
#include "support/text.hpp"
#include "triangles/rules/score_text.hpp"
#include "verbs/common/game_options.hpp"
#include "verbs/common/options.hpp"
#include "verbs/common/triangle_answers.hpp"

namespace pencil::verbs {
namespace {

Options odds_options() {
  return concat(
      {chance_options(), {figure_option("a bar chart"), moves_option()}, triangle_game_options(), search_options()});
}

struct OddsReport {
  std::array<std::string, 2> players;
  std::optional<Odds> exact;
  Halt exact_halt = Halt::none;
  std::optional<Simulation> simulation;
  Halt simulation_halt = Halt::none;
  std::uint64_t seed = 0;

  std::string players_text() const {
    if (players[0] == players[1]) return "Both players " + players[0];
    return "First player " + players[0] + ", second player " + players[1];
  }
};

OddsReport find_odds(const Position& position, const Request& request, const Budget& budget) {
  const std::vector<std::string> names{"random", "greedy", "best"};
  constexpr std::array kinds{Strategy::random, Strategy::greedy, Strategy::best};
  const int first = request.choice("first", names).value_or(0), second = request.choice("second", names).value_or(0);
  const Strategies strategies{kinds[first], kinds[second]};
  const auto games = request.integer("simulate", 1, 1'000'000'000'000'000);
  if (!games && request.has("no-exact")) throw InputError("--no-exact leaves nothing to do without --simulate N");
  const Resources resources = resources_of(request);

  OddsReport report{{names[first], names[second]}};
  report.seed = seed_of(request);
  if (!request.has("no-exact")) {
    Control control = budget.remainder();
    if (games && control.time_limit) *control.time_limit /= 2;  // the rest is kept for the simulation
    Odds odds = exact_odds(position, strategies, control, resources);
    report.exact_halt = odds.halt;
    if (odds.halt == Halt::none) report.exact = std::move(odds);
  }
  if (games) {
    Simulation simulation = simulate(position, *games, report.seed, strategies, budget.remainder(), resources);
    report.simulation_halt = simulation.halt;
    if (simulation.games > 0) report.simulation = std::move(simulation);
  }
  return report;
}

Json simulation_json(const Simulation& simulation, std::uint64_t seed) {
  const auto outcome = [&](std::uint64_t count) {
    const Estimate seen = estimate(count, simulation.games);
    return Json::object({{"count", count}, {"share", seen.share}, {"low", seen.low}, {"high", seen.high}});
  };
  Json margins = Json::object();
  for (const auto& [margin, count] : simulation.margins) margins.add(std::to_string(margin), outcome(count));
  Json json = Json::object();
  json.add("games", simulation.games).add("seed", seed).add("first", outcome(simulation.first));
  json.add("second", outcome(simulation.second)).add("tie", outcome(simulation.tie)).add("margins", margins);
  return json.add("mean_score", Json::array({simulation.mean_score[0], simulation.mean_score[1]}));
}

Json odds_json(const OddsReport& report) {
  Json json = Json::object();
  json.add("players", Json::array({report.players[0], report.players[1]})).add("exact", report.exact.has_value());
  if (const auto& odds = report.exact) {
    Json margins = Json::object();
    for (const auto& [margin, chance] : odds->margins) margins.add(std::to_string(margin), chance.text);
    json.add("first", odds->first.text).add("second", odds->second.text).add("tie", odds->tie.text);
    json.add("margins", margins);
    json.add("expected_score", Json::array({odds->expected_score[0].text, odds->expected_score[1].text}));
  } else {
    for (const char* key : {"first", "second", "tie", "margins", "expected_score"}) json.add(key, {});
  }
  if (report.simulation) json.add("simulation", simulation_json(*report.simulation, report.seed));
  return json;
}

std::string odds_table(const OddsReport& report) {
  constexpr std::size_t longest_fraction = 40;
  const Odds odds = report.exact.value_or(Odds{});
  Simulation seen = report.simulation.value_or(Simulation{});
  bool fractions = report.exact && odds.first.text.size() <= longest_fraction;
  std::set<int, std::greater<>> margins;
  for (const auto& [margin, count] : seen.margins) margins.insert(margin);
  for (const auto& [margin, chance] : odds.margins) {
    margins.insert(margin);
    fractions = fractions && chance.text.size() <= longest_fraction;
  }
  std::vector<draw::TextRow> rows;
  const auto add = [&](draw::TextRow row) {
    if (!report.exact) row[1] = "";
    if (!fractions) row[2] = "";
    if (!report.simulation) row.resize(3);
    rows.push_back(std::move(row));
  };
  const auto add_chance = [&](const std::string& name, const Fraction& chance, std::uint64_t count) {
    const Estimate share = estimate(count, seen.games);
    add({name, percent(chance.value), chance.text, percent(share.share),
         percent(share.low) + " to " + percent(share.high)});
  };
  add({"", "exact", "", "simulated", "95% interval"});
  add_chance("First player wins", odds.first, seen.first);
  add_chance("Tie", odds.tie, seen.tie);
  add_chance("Second player wins", odds.second, seen.second);
  rows.emplace_back();
  for (const int margin : margins) {
    add_chance("Margin " + triangles::margin_text(margin), report.exact ? odds.margins.at(margin) : Fraction{},
               seen.margins[margin]);
  }
  rows.emplace_back();
  for (const int side : {0, 1}) {
    add({side == 0 ? "Expected score, first" : "Expected score, second",
         fmt::format("{:.4f}", odds.expected_score[side].value), odds.expected_score[side].text,
         fmt::format("{:.4f}", seen.mean_score[side])});
  }
  return draw::table_text(rows, "lrlrl") +
         (report.exact && !fractions ? "The fractions are long: --json gives them.\n" : "");
}

std::string odds_text(const Position& position, const OddsReport& report) {
  std::string text = describe(position) + ". " + report.players_text() + ".\n";
  if (report.exact || report.simulation) text += odds_table(report);
  if (report.simulation) {
    const auto games = static_cast<std::int64_t>(report.simulation->games);
    text += fmt::format("Simulated: {} with seed {}.\n", count_of(games, "game"), report.seed);
  }
  if (report.simulation_halt != Halt::none)
    text += "The simulation was cut short by " + describe(report.simulation_halt) + ".\n";
  if (report.exact_halt == Halt::none) return text;
  text += report.exact_halt == Halt::interrupt
              ? "An interrupt came before the exact odds."
              : "The exact odds are out of reach within " + describe(report.exact_halt) + ".";
  if (report.simulation) return text + " These figures are estimates.\n";
  return text + (report.simulation_halt == Halt::none ? " --simulate N estimates them.\n" : "\n");
}

Answer odds(const Request& request) {
  const Budget budget(control_of(request));
  const Position position = load_position(request);
  const OddsReport report = find_odds(position, request, budget);
  const Halt halt = std::max(report.exact_halt, report.simulation_halt);
  Answer answer{odds_json(report), odds_text(position, report), status_of(halt)};
  add_limit(answer.json, halt);
  if (report.exact || report.simulation) {
    answer.figure = [report] { return draw::odds_figure(report.exact, report.simulation, report.players_text()); };
  }
  return answer;
}

}  // namespace

Verb odds_verb() {
  const char* summary = "The exact chances of each result under random play, and a simulation";
  return {"odds", summary, triangle_game_subject(), odds_options(), odds, Verb::Offered::everywhere};
}

}  // namespace pencil::verbs
