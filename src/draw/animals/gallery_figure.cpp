#include <fmt/format.h>

#include <map>

#include "draw/animals/animal_figures.hpp"
#include "draw/animals/sheet.hpp"
#include "support/text.hpp"

namespace pencil::draw {
namespace {

std::string verdict_caption(const animals::Solution& solution) {
  if (solution.verdict == Verdict::winner) return fmt::format("wins in {}", solution.turns);
  if (solution.verdict == Verdict::open) return "open";
  return solution.reason == animals::Reason::paving ? "paved" : "loses";
}

Scene gallery_row(Lattice lattice, const std::string& name, const std::vector<const animals::Classified*>& row) {
  constexpr std::size_t most = 600;
  std::map<Verdict, int> counts;
  std::vector<Scene> panels;
  for (const animals::Classified* each : row) {
    const Verdict verdict = each->solution.verdict;
    ++counts[verdict];
    if (panels.size() == most || (row.size() > most && verdict == Verdict::loser)) continue;
    panels.push_back(captioned(team_figure(lattice, each->animals, 9, verdict_fill(verdict)),
                               {verdict_caption(each->solution)}, 6.5));
  }
  std::string heading = fmt::format("{}: {}, {}", name, count_of(counts[Verdict::winner], "winner"),
                                    count_of(counts[Verdict::loser], "loser"));
  if (counts[Verdict::open] > 0) heading += fmt::format(", {} open", counts[Verdict::open]);
  if (panels.size() < row.size()) heading += fmt::format(" ({} not shown)", row.size() - panels.size());
  return stacked({caption(heading, 9, true), in_rows(panels, 0, 10)}, 7);
}

}  // namespace

Colour verdict_fill(Verdict verdict) {
  if (verdict == Verdict::open) return palette::paper;
  return verdict == Verdict::winner ? palette::first : palette::second_tint;
}

Scene gallery_figure(const animals::Family& family, const animals::Classification& classification) {
  std::map<std::array<std::size_t, 2>, std::vector<const animals::Classified*>> rows;
  for (const animals::Classified& each : classification.animals)
    rows[{1, each.animals.front().size()}].push_back(&each);
  for (const animals::Classified& each : classification.teams) rows[{each.animals.size(), 0}].push_back(&each);
  std::vector<Scene> parts;
  for (const auto& [sizes, row] : rows) {
    const std::string name =
        sizes[0] > 1 ? fmt::format("Teams of {}", sizes[0]) : count_of(static_cast<int>(sizes[1]), "cell");
    parts.push_back(gallery_row(family.rules.lattice, name, row));
  }
  const Scene verdicts = legend({{{}, verdict_fill(Verdict::winner), "Winner, in so many turns at most"},
                                 {{}, verdict_fill(Verdict::loser), "Loser"}});
  const std::string title = (family.wild ? "Wild animals. " : "Polyominoes. ") + rules_caption(family.rules) + ".";
  parts.push_back(captioned(verdicts, {title}, 8));
  return titled(title, stacked(parts, 16));
}

}  // namespace pencil::draw
