#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "draw/charts/charts.hpp"
#include "draw/scene/render.hpp"
#include "draw/text/text_table.hpp"
#include "io/position_json.hpp"
#include "support/text.hpp"
#include "sweeps/census/census.hpp"
#include "sweeps/census/margin_job.hpp"
#include "triangles/rules/score_text.hpp"
#include "verbs/common/census_source.hpp"
#include "verbs/common/csv.hpp"
#include "verbs/common/options.hpp"
#include "verbs/common/sweep_options.hpp"
#include "verbs/common/triangle_answers.hpp"

namespace pencil::verbs {
namespace {

using draw::table_text, draw::TextRow;

Options census_options() {
  const Options asks{winner_option(), {"verify", Option::Kind::flag, "", "Write and check a proof of each game"}};
  const Options outputs{
      {"list", Option::Kind::flag, "", "List every game with its margin"},
      {"csv", Option::Kind::output, "FILE", "Write a CSV row for each game", {"csv"}},
      {"table", Option::Kind::output, "FILE", "Write the table of classes, as CSV or LaTeX", {"csv", "tex"}},
      figure_option("a chart of the classes, or of a range's margins")};
  return concat({asks, proof_style_options(), outputs, sweep_options(), census_source_options(), search_options()});
}

std::string row_text(const CensusRow& row, bool winner_only) {
  if (!row.rejection.empty()) return "its proof was rejected: " + row.rejection;
  if (row.halt == Halt::failure) return "each worker that was given it died";
  if (!sweeps::is_solved(row, winner_only))
    return fmt::format("{}, stopped by {}", triangles::bounds_text(row.margin), describe(row.halt));
  const std::string value = winner_only ? io::name_of(*row.margin.winner())
                                        : (row.margin.low == 0 ? " " : "") + triangles::margin_text(row.margin.low);
  return row.halt == Halt::none ? value : fmt::format("{}, but {} stopped its proof", value, describe(row.halt));
}

std::string rows_text(const CensusSource& source, const CensusPlan& plan, const std::vector<CensusRow>& rows,
                      std::size_t most = 20) {
  std::vector<TextRow> table;
  for (std::size_t at = 0; at < std::min(most, rows.size()); ++at) {
    table.push_back({source.name(rows[at].index), row_text(rows[at], plan.winner_only)});
  }
  if (rows.size() <= most) return table_text(table, "ll");
  return table_text(table, "ll") + fmt::format("  and {} more (--json lists them all)\n", rows.size() - most);
}

std::vector<TextRow> classes_table(const CensusSource& source, const CensusPlan& plan, const Census& census) {
  std::vector<TextRow> table{{"inner points", plan.winner_only ? "winner" : "margin", "games", "example"}};
  for (const auto& [inner, margin, count, example, winner] : census.classes) {
    const std::string value = winner ? io::name_of(*winner) : triangles::margin_text(margin);
    table.push_back({std::to_string(inner), value, std::to_string(count), source.name(example)});
  }
  return table;
}

std::string proofs_text(const CensusPlan& plan, const Census& census) {
  std::string text = fmt::format("The checker accepted the proofs of {} now",
                                 count_of(census.verified - census.verified_from_store, "game"));
  if (!plan.store.empty())
    text += fmt::format("; {} taken from the store, as checked before", census.verified_from_store);
  if (census.verified == 0) return text + ".\n";
  if (census.lemmas.empty()) return text + ". They rest on the rules alone.\n";
  const std::string lemmas = join(census.lemmas, ", ");
  if (census.verified_plain == 0)
    return text + fmt::format(".\nThey may rest on these lemmas of the manual: {}.\n", lemmas);
  return text +
         fmt::format(".\nThe rules alone suffice for {}. The others may rest on these lemmas of the manual: {}.\n",
                     census.verified_plain, lemmas);
}

std::string census_text(const CensusSource& source, const CensusPlan& plan, const Census& census) {
  const std::string part = census.solved == census.games ? "" : fmt::format("{} of ", census.solved);
  std::string text =
      fmt::format("Solved {}{} in {:.2f} s{}.\n\n", part, count_of(census.games, "game"), census.seconds,
                  plan.winner_only ? ", for the winner alone" : ". Margins are first player minus second");
  if (!census.rows.empty()) text += rows_text(source, plan, census.rows, census.rows.size()) + "\n";
  if (!census.classes.empty()) text += table_text(classes_table(source, plan, census), "rrrl") + "\n";
  if (const std::size_t losses = census.last_line_losses.size(); census.last_line_games > 0) {
    text += fmt::format("Whoever draws the last line loses {} of the {} in general position{}\n{}",
                        losses == 0 ? "none" : std::to_string(losses), count_of(census.last_line_games, "game"),
                        losses == 0 ? '.' : ':', rows_text(source, plan, census.last_line_losses));
  }
  if (plan.verify) text += proofs_text(plan, census);
  if (!census.unfinished.empty()) text += "Not finished:\n" + rows_text(source, plan, census.unfinished);
  if (census.halt == Halt::time) {
    text += "A higher --time-limit tries these again";
    text += plan.winner_only ? ".\n" : ", and --winner asks only who wins.\n";
  }
  if (census.halt == Halt::memory)
    text += "The memory ran out: more --memory, or fewer --threads, takes the census further.\n";
  if (census.halt == Halt::interrupt) text += "The census was interrupted.\n";
  return text;
}

/// Its keys are the columns of --csv.
Json row_json(const CensusSource& source, const CensusPlan& plan, const Position& position, const CensusRow& row) {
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

Json rows_json(const CensusSource& source, const CensusPlan& plan, const std::vector<CensusRow>& rows) {
  return long_list(rows.size(), [&](std::size_t at) {
    Json object = row_json(source, plan, source.game(rows[at].index), rows[at]);
    return rows[at].rejection.empty() ? object : object.add("rejection", rows[at].rejection);
  });
}

Answer census_answer(const CensusSource& source, const CensusPlan& plan, const Census& census) {
  Json classes = Json::array();
  for (const auto& [inner, margin, count, example, winner] : census.classes) {
    Json object = Json::object({{"inner", inner}});
    object.add(winner ? "winner" : "margin", winner ? Json(io::name_of(*winner)) : Json(margin));
    object.add("count", count).add("example", source.name(example));
    classes.push(std::move(object.add("position", sweeps::game_key(source.game(example)))));
  }
  Answer answer{Json::object({{"source", source.title}}), census_text(source, plan, census), status_of(census.halt)};
  const auto is_rejected = [](const CensusRow& row) { return !row.rejection.empty(); };
  if (std::ranges::any_of(census.unfinished, is_rejected)) answer.status = Status::rejected;
  Json& json = answer.json;
  json.add("games", census.games).add("solved", census.solved).add("classes", std::move(classes));
  json.add("exact", census.solved == census.games && census.halt != Halt::interrupt).add("verified", census.verified);
  json.add("verified_now", census.verified - census.verified_from_store);
  json.add("verified_from_store", census.verified_from_store).add("verified_plain", census.verified_plain);
  json.add("lemmas", Json::array({census.lemmas.begin(), census.lemmas.end()}));
  json.add("unfinished", rows_json(source, plan, census.unfinished)).add("last_line_games", census.last_line_games);
  json.add("last_line_losses", rows_json(source, plan, census.last_line_losses));
  if (!census.rows.empty()) json.add("rows", rows_json(source, plan, census.rows));
  json.add("seconds", Json::number(fmt::format("{:.4f}", census.seconds)));
  return answer;
}

void write_tabular(std::ostream& out, std::vector<TextRow> table) {
  out << draw::tex_text_macros << "\\begin{tabular}{rrrl}\n";
  for (TextRow& row : table) {
    for (std::string& cell : row) cell = draw::tex_text(cell);
    out << "  " << join(row, " & ") << (&row == table.data() ? " \\\\ \\hline\n" : " \\\\\n");
  }
  out << "\\end{tabular}\n";
}

draw::Scene census_chart(const CensusSource& source, const Census& census, const std::string& title, bool by_game) {
  if (by_game) {
    std::vector<draw::RangeBar> bars;
    for (const CensusRow& row : census.rows) {
      const std::string name = source.name(row.index);
      bars.push_back({std::string(split(name, ": ").at(1))});
      if (row.margin.exact()) bars.back().margin = row.margin.low;
    }
    return draw::range_figure("The margins of " + title, bars);
  }
  std::vector<Position> examples;
  examples.reserve(census.classes.size());
  for (const CensusClass& one : census.classes) examples.push_back(source.game(one.example));
  return draw::classes_figure(title + ": " + count_of(census.solved, "solved game"), census.classes, examples);
}

Answer take_census(const Request& request) {
  const sweeps::Venue venue = venue_of(request);
  CensusPlan plan{.verify = request.has("verify"),
                  .store = store_of(request),
                  .shard = shard_of(request),
                  .style = proof_style_of(request, "verify"),
                  .winner_only = request.has("winner")};
  const CensusSource source = open_census_source(request);
  plan.count = source.count;
  plan.game = source.game;
  plan.related = source.is_range;
  plan.list = source.is_range || request.has("list");
  std::int64_t csv_rows = 0;
  plan.each = [&](const Position& position, const CensusRow& row) {
    if (request.has("csv"))
      write_csv_row(request.output("csv"), row_json(source, plan, position, row), csv_rows++ == 0);
  };

  Census census = sweeps::census_at(venue, plan);
  if (request.stop.stop_requested()) census.halt = Halt::interrupt;  // perhaps before the first game was drawn

  Answer answer = census_answer(source, plan, census);
  add_sweep_notes(answer, request, census.reused);
  if (request.has("csv")) answer.outputs.push_back({"csv", "csv", count_of(csv_rows, "row") + " written to {0}.\n"});
  if (const auto table = request.text("table")) {
    const std::vector<Json>& classes = answer.json.find("classes")->items();
    if (lower(*table).ends_with(".tex")) {
      write_tabular(request.output("table"), classes_table(source, plan, census));
    } else {
      for (const Json& row : classes) write_csv_row(request.output("table"), row, &row == classes.data());
    }
    answer.outputs.push_back({"table", "table", count_of(std::ssize(classes), "row") + " written to {0}.\n"});
  }
  const std::string title = source.title + (request.has("shard") ? " --shard " + *request.text("shard") : "");
  const bool by_game = source.is_range && !plan.winner_only;
  answer.figure = [source, title, by_game, found = std::move(census)] {
    return census_chart(source, found, title, by_game);
  };
  return answer;
}

}  // namespace

Verb census_verb() {
  const Option source{
      "SOURCE", Option::Kind::input, "",
      "convex:3..20, polygon:4..30, grid:2..5x2, dots:12, random:9, JSON Lines of positions, an order-type file, or -"};
  return {"census", "Solve many triangle games, and count them by inner points and margin", source, census_options(),
          take_census};
}

}  // namespace pencil::verbs
