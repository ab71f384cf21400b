#include <fmt/format.h>

#include <algorithm>

#include "draw/text/text_table.hpp"
#include "io/position_json.hpp"
#include "support/text.hpp"
#include "sweeps/census/margin_job.hpp"
#include "triangles/rules/score_text.hpp"
#include "verbs/census/findings.hpp"

namespace pencil::verbs {
namespace {

using draw::table_text, draw::TextRow;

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
    const CensusRow& row = rows[at];
    const std::string proof = plan.keep_proof && row.verified ? proof_file(row.index) : "";
    table.push_back({source.name(row.index), row_text(row, plan.winner_only), proof});
  }
  if (rows.size() <= most) return table_text(table, "lll");
  return table_text(table, "lll") + fmt::format("  and {} more (--json lists them all)\n", rows.size() - most);
}

TextRow class_cells(const CensusClass& one, const std::string& example) {
  const std::string value = one.winner ? io::name_of(*one.winner) : triangles::margin_text(one.margin);
  return {std::to_string(one.inner), value, std::to_string(one.count), example};
}

std::string sizes_text(const Findings& found, const std::vector<SizeClass>& classes) {
  std::vector<TextRow> table{
      {"points", "inner points", found.plan.winner_only ? "winner" : "margin", "games", "example"}};
  for (const SizeClass& one : classes) {
    TextRow& cells = table.emplace_back(class_cells(one, found.source.name(one.example)));
    cells.insert(cells.begin(), std::to_string(one.points));
  }
  return table_text(table, "rrrrl") + "\n";
}

std::string classes_text(const Findings& found) {
  const auto& [source, plan, census, redrawn] = found;
  if (census.classes.empty()) return "";
  const bool one_size = census.by_size.front().points == census.by_size.back().points;
  if (source.is_every_type || !(one_size || source.is_range)) return sizes_text(found, census.by_size);
  std::vector<TextRow> table{{"inner points", plan.winner_only ? "winner" : "margin", "games", "example"}};
  for (const CensusClass& one : census.classes) table.push_back(class_cells(one, source.name(one.example)));
  return table_text(table, "rrrl") + "\n";
}

std::string unrealised_text(const Findings& found) {
  if (found.census.unrealised == 0) return "";
  return fmt::format("No coordinates were found for {} more. Solved from the turns alone, with no proof:\n\n{}",
                     found.census.unrealised, sizes_text(found, found.census.unrealised_by_size));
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

}  // namespace

std::string census_text(const Findings& found) {
  const auto& [source, plan, census, redrawn] = found;
  const std::string part = census.solved == census.games ? "" : fmt::format("{} of ", census.solved);
  std::string text =
      fmt::format("Solved {}{} in {:.2f} s{}.\n\n", part, count_of(census.games, "game"), census.seconds,
                  plan.winner_only ? ", for the winner alone" : ". Margins are first player minus second");
  if (!census.rows.empty()) text += rows_text(source, plan, census.rows, census.rows.size()) + "\n";
  if (plan.only && plan.list && census.rows.empty()) text += "No game has the result that --only asks for.\n\n";
  text += classes_text(found) + unrealised_text(found);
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

}  // namespace pencil::verbs
