#include <fmt/format.h>

#include <algorithm>
#include <istream>
#include <mutex>
#include <ostream>

#include "draw/charts/charts.hpp"
#include "geometry/tidy/tidy.hpp"
#include "io/position_json.hpp"
#include "io/text_file.hpp"
#include "support/text.hpp"
#include "sweeps/census/census.hpp"
#include "verbs/census/findings.hpp"
#include "verbs/common/csv.hpp"
#include "verbs/common/options.hpp"
#include "verbs/common/sweep_options.hpp"

namespace pencil::verbs {
namespace {

Options census_options() {
  const Options asks{winner_option(),
                     {"verify", Option::Kind::flag, "", "Write and check a proof of each game"},
                     {"proofs", Option::Kind::folder, "DIR", "Do as --verify, and keep the proofs"}};
  const Options outputs{
      {"list", Option::Kind::flag, "", "List every game with its margin"},
      {"only", Option::Kind::text, "RESULT", "List just the games with this margin, or winner: first, second or tie"},
      {"csv", Option::Kind::output, "FILE", "Write a CSV row for each game", {"csv"}},
      {"table", Option::Kind::output, "FILE", "Write the table of classes, as CSV or LaTeX", {"csv", "tex"}},
      figure_option("a chart of the classes, or of a range's margins")};
  return concat({asks, proof_style_options(), outputs, sweep_options(), census_source_options(), search_options()});
}

std::function<bool(const CensusRow&)> only_of(const Request& request) {
  const auto text = request.text("only");
  if (!text) return {};
  const std::string result = lower(trim(io::ascii_forms(*text)));
  for (const Winner winner : {Winner::first, Winner::second, Winner::tie}) {
    if (result == io::name_of(winner)) return [winner](const CensusRow& row) { return row.margin.winner() == winner; };
  }
  const auto margin = to_integer(result.substr(result.starts_with('+') ? 1 : 0));
  if (!margin) throw InputError(fmt::format("--only takes a margin, or first, second or tie, not {}", quote(*text)));
  if (request.has("winner")) throw InputError("--winner finds no margins, so --only then takes first, second or tie");
  return [margin](const CensusRow& row) { return row.margin.exact() && row.margin.low == *margin; };
}

/// Puts each proof in the folder as soon as it is checked. Threads may share it.
class ProofFolder {
 public:
  ProofFolder(const Request& request, Shard shard) : request_(request) {
    request.output("proofs", proof_file(shard.index - 1));  // so that a bad place is refused at once
  }

  void add(std::size_t index, std::istream& proof) {
    const std::lock_guard lock(mutex_);
    request_.output("proofs", proof_file(index)) << proof.rdbuf();
    const std::string place = request_.streams->keep({.option = "proofs", .member = proof_file(index)}, true);
    if (!first_ || index < first_->first) first_ = {index, place};
  }

  void tell(Answer& answer) const {
    if (!first_) return;
    answer.json.add("proofs", *request_.text("proofs"));
    answer.text += fmt::format("The proofs are kept, and --list says which is whose. To check one: pencil verify {}\n",
                               first_->second);
  }

 private:
  const Request& request_;
  std::mutex mutex_;
  std::optional<std::pair<std::size_t, std::string>> first_;
};

/// Only small examples, since --tidy takes time in n³.
void redraw_examples(Findings& found, const Request& request) {
  constexpr int most_redrawn = 14;
  if (request.has("tidy") || found.source.is_range) return;
  for (const SizeClass& one : found.census.by_size) {
    if (one.points > most_redrawn || one.legibility >= 1) continue;
    const CensusExample plain = found.example(one);
    Setup setup = plain.position.setup();
    geometry::Tidied tidied = geometry::tidy(setup.points, plain.position.geometry(), {{}, request.stop});
    if (tidied.points.empty() || tidied.halt != Halt::none) continue;
    setup.points = std::move(tidied.points);
    found.redrawn.emplace(one.example, CensusExample{Position(std::move(setup)), plain.name + " --tidy"});
  }
}

draw::Scene census_chart(const Findings& found, const std::string& title) {
  if (found.source.is_range && !found.plan.winner_only && !found.plan.only) {
    std::vector<draw::RangeBar> bars;
    for (const CensusRow& row : found.census.rows) {
      const std::string name = found.source.name(row.index);
      bars.push_back({std::string(split(name, ": ").at(1))});
      if (row.margin.exact()) bars.back().margin = row.margin.low;
    }
    return draw::range_figure("The margins of " + title, bars);
  }
  std::vector<Position> examples;
  examples.reserve(found.census.by_size.size());
  for (const SizeClass& one : found.census.by_size) examples.push_back(found.example(one).position);
  const std::string heading = title + ": " + count_of(found.census.solved, "solved game");
  return draw::classes_figure(heading, found.census.by_size, examples);
}

const char* value_column(const CensusPlan& plan) { return plan.winner_only ? "winner" : "margin"; }

void add_table(Answer& answer, const Request& request, const Findings& found) {
  std::ostream& out = request.output("table");
  if (lower(*request.text("table")).ends_with(".tex")) {
    write_latex_table(out, found.census.by_size);
  } else if (found.census.classes.empty()) {
    out << fmt::format("inner,{},count,example,position\n", value_column(found.plan));
  } else {
    const std::vector<Json>& classes = answer.json.find("classes")->items();
    for (const Json& row : classes) write_csv_row(out, row, &row == classes.data());
  }
  answer.outputs.push_back({"table", "table", "Table written to {0}.\n"});
}

Answer take_census(const Request& request) {
  const sweeps::Venue venue = venue_of(request);
  CensusPlan plan{.verify = request.has("verify") || request.has("proofs"),
                  .store = store_of(request),
                  .shard = shard_of(request),
                  .style = proof_style_of(request, request.has("proofs") ? "proofs" : "verify"),
                  .winner_only = request.has("winner"),
                  .only = only_of(request)};
  const CensusSource source = open_census_source(request);
  if (source.count == 0 && request.has("inner") && !request.stop.stop_requested())
    request.note("no set of this source has so many inner points");
  std::optional<ProofFolder> proofs;
  if (request.has("proofs")) plan.keep_proof = std::bind_front(&ProofFolder::add, &proofs.emplace(request, plan.shard));
  plan.count = source.count;
  plan.game = source.game;
  plan.related = source.is_range;
  plan.list = source.is_range || request.has("list") || (plan.only && !request.has("csv"));
  std::int64_t csv_rows = 0;
  if (request.has("csv")) {
    plan.each = [&, &csv = request.output("csv")](const Position& position, const CensusRow& row) {
      write_csv_row(csv, census_row_json(source, plan, position, row), csv_rows++ == 0);
    };
  }

  Census census = sweeps::census_at(venue, plan);
  if (request.stop.stop_requested()) census.halt = Halt::interrupt;  // perhaps before the first game was drawn
  Findings found{source, std::move(plan), std::move(census)};
  redraw_examples(found, request);

  Answer answer{census_json(found), census_text(found), status_of(found.census.halt)};
  const auto is_rejected = [](const CensusRow& row) { return !row.rejection.empty(); };
  if (std::ranges::any_of(found.census.unfinished, is_rejected)) answer.status = Status::rejected;
  add_sweep_notes(answer, request, found.census.reused);
  if (proofs) proofs->tell(answer);
  if (request.has("csv") && csv_rows == 0) {
    request.output("csv") << fmt::format(
        "index,game,points,inner,{},low,high,best_move,verified,stopped_by,seconds,position\n",
        value_column(found.plan));
  }
  if (request.has("csv")) answer.outputs.push_back({"csv", "csv", count_of(csv_rows, "row") + " written to {0}.\n"});
  if (request.has("table")) add_table(answer, request, found);
  const std::string title = source.title + (request.has("shard") ? " --shard " + *request.text("shard") : "");
  answer.figure = [title, kept = std::move(found)] { return census_chart(kept, title); };
  return answer;
}

}  // namespace

Verb census_verb() {
  const Option source{
      "SOURCE", Option::Kind::input, "",
      "all:4..8, convex:3..20, polygon:4..30, grid:2..5x2, dots:12, random:9, a file of many games, or -"};
  return {"census", "Solve many triangle games, and count them by inner points and margin", source, census_options(),
          take_census};
}

}  // namespace pencil::verbs
