#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <span>

#include "animals/classify.hpp"
#include "animals/shapes.hpp"
#include "draw/animals/animal_figures.hpp"
#include "explain/animals/catalogue.hpp"
#include "io/animals/animal_json.hpp"
#include "io/animals/animal_text.hpp"
#include "support/text.hpp"
#include "sweeps/classify/classify.hpp"
#include "verbs/common/animal_answers.hpp"
#include "verbs/common/csv.hpp"
#include "verbs/common/families.hpp"
#include "verbs/common/game_options.hpp"
#include "verbs/common/least_answers.hpp"
#include "verbs/common/options.hpp"
#include "verbs/common/sweep_options.hpp"
#include "verbs/common/triangle_answers.hpp"

namespace pencil::verbs {
namespace {

using animals::Classified, animals::Reason, animals::Verdict;

Options classify_options() {
  const Options own{{"cells", Option::Kind::integer, "N", "The size of the largest animals"},
                    {"team", Option::Kind::integer, "K", "Also play the pairs (2) or triples (3) of losers"},
                    proof_option(),
                    figure_option("a gallery of the animals"),
                    {"catalogue",
                     Option::Kind::output,
                     "FILE",
                     "Write an appendix with every proof (.pdf, .tex or .html)",
                     {"pdf", "tex", "html"}},
                    {"csv", Option::Kind::output, "FILE", "Write a CSV row for each game", {"csv"}},
                    fastest_option(),
                    least_option()};
  return concat({own, sweep_options(), animal_game_options(), search_options()});
}

constexpr std::size_t most_listed = 60;

std::string tally_table(const std::vector<animals::Tally>& tallies, const char* size, const char* count) {
  std::string text = fmt::format("{:>9}{:>9}{:>9}{:>9}{:>9}\n", size, count, "winners", "losers", "open");
  for (const animals::Tally& row : tallies) {
    text += fmt::format("{:9}{:9}{:9}{:9}{:9}\n", row.size, row.total(), row.winners, row.losers, row.open);
  }
  return text;
}

/// The entries with this verdict, leaving out those that only hold a smaller loser.
std::string listed_entries(const char* title, animals::Lattice lattice, const std::vector<Classified>& entries,
                           Verdict verdict) {
  std::string text;
  std::size_t count = 0;
  for (const auto& [team, solution] : entries) {
    if (solution.verdict != verdict || solution.reason == Reason::containment || ++count > most_listed) continue;
    const std::string rows = io::team_text(lattice, team), name = team_name(lattice, team);
    std::string line = name == rows || team.size() > 1 ? name : fmt::format("{} ({})", rows, name);
    if (verdict == Verdict::winner) {
      const char* bound = solution.least_turns == solution.turns ? "in" : "within";
      line = fmt::format("{:30} {} {}", line, bound, count_of(solution.turns, "turn"));
    }
    if (solution.halt == Halt::failure) line += ": each worker that was given it died";
    text += "  " + line + "\n";
  }
  if (count > most_listed) text += fmt::format("  and {} more (--json lists them all)\n", count - most_listed);
  return count == 0 ? "" : fmt::format("{}:\n{}", title, text);
}

/// The last step of a complete classification: what becomes of the largest winners when they gain a cell.
std::string last_extensions(const animals::Family& family, const std::vector<Classified>& entries) {
  std::vector<animals::Animal> largest;
  for (const auto& [team, solution] : entries) {
    if (solution.verdict == Verdict::loser) continue;
    if (!largest.empty() && largest[0].size() < team[0].size()) largest.clear();
    largest.push_back(team[0]);
  }
  if (largest.empty()) return "";
  const std::vector<animals::Animal> grown = extensions(family.rules.lattice, largest, family.wild);
  const auto holding = std::ranges::count_if(entries, [&](const Classified& entry) {
    return entry.solution.reason == Reason::containment && std::ranges::binary_search(grown, entry.animals[0]);
  });
  return fmt::format(
      "Adding a cell to the {} of {} gives {}: {} with a smaller loser inside, and {} with a proof of their own.\n",
      largest.size() == 1 ? "winner" : "winners", count_of(largest[0].size(), "cell"),
      count_of(grown.size(), "extension"), holding, std::ssize(grown) - holding);
}

std::string classification_text(const animals::Family& family, const animals::Classification& found) {
  const animals::Lattice lattice = family.rules.lattice;
  const std::vector<animals::Tally> sizes = tally_animals(found);
  std::string text =
      fmt::format("{} in {}:\n", family.wild ? "Wild animals" : "Polyominoes", rules_in_words(family.rules));
  text += tally_table(sizes, "cells", "animals");
  text += listed_entries("Winners", lattice, found.animals, Verdict::winner);
  text += listed_entries("Losers that hold no smaller loser", lattice, found.animals, Verdict::loser);
  text += listed_entries("Open", lattice, found.animals, Verdict::open);
  const std::string last_size = count_of(sizes.back().size, "cell");
  if (found.complete) {
    text += last_extensions(family, found.animals);
    text += fmt::format("Complete: every animal of {} loses, so no larger one wins.\n", last_size);
  } else {
    text += fmt::format("Not complete: some animal of {} is not known to lose.\n", last_size);
  }
  const auto verdict_of = [](const Classified& entry) { return entry.solution.verdict; };
  if (!found.teams.empty()) {
    text += "Teams of losers:\n" + tally_table(tally_teams(found), "members", "teams");
    text += listed_entries("Winning teams", lattice, found.teams, Verdict::winner);
    text += listed_entries("Open teams", lattice, found.teams, Verdict::open);
  } else if (family.team > 1 && found.halt == Halt::none &&
             std::ranges::count(found.animals, Verdict::loser, verdict_of) < family.team) {
    text += "There are too few losers to make a team.\n";
  }
  if (found.halt == Halt::none) return text;
  return text + fmt::format("Part of the work was stopped by {}.\n", describe(found.halt));
}

Answer classification_answer(const animals::Family& family, const animals::Classification& found,
                             const animals::Goal& goal, const Leasts& leasts) {
  const auto is_settled = [&](const Classified& entry) { return is_exact(entry.solution, goal); };
  const auto is_smaller = [&](const Classified& entry) { return std::ssize(entry.animals) < family.team; };
  Halt halt = found.halt;
  for (const auto& [entry, least] : leasts) halt = std::max(halt, least.halt);
  const bool exact = halt == Halt::none && std::ranges::all_of(found.animals, is_settled) &&
                     std::ranges::all_of(found.teams, is_settled);
  Answer answer{io::classification_json(family, found), classification_text(family, found)};
  answer.json.add("animals", entries_json(family.rules.lattice, found.animals, leasts));
  const std::span largest_teams(std::ranges::partition_point(found.teams, is_smaller), found.teams.end());
  if (family.team > 1) answer.json.add("teams", entries_json(family.rules.lattice, largest_teams, leasts));
  answer.json.add("exact", exact);
  add_limit(answer.json, halt);
  if (!exact) answer.status = halt == Halt::interrupt ? Status::interrupted : Status::limit;
  return answer;
}

/// Each entry has the time limit.
Leasts find_leasts(const animals::Family& family, const std::vector<Classified*>& entries, animals::Measure measure,
                   const Request& request) {
  std::vector<animals::Least> found(entries.size());
  const Control control{control_of(request).time_limit, request.stop};
  each_game(family.rules, entries, resources_of(request),
            [&](std::size_t i, const animals::Game& game, const Resources& share) {
              const animals::Least least = animals::least(game, measure, {.shrink = false}, share, control);
              found[i] = {.low = least.low, .high = least.high, .halt = least.halt};
            });
  Leasts leasts;
  for (std::size_t i = 0; i < entries.size(); ++i) leasts[entries[i]] = std::move(found[i]);
  return leasts;
}

std::string leasts_text(animals::Lattice lattice, animals::Measure measure, const Leasts& leasts,
                        const std::vector<Classified*>& entries) {
  std::map<std::pair<int, int>, std::vector<std::string>> groups;
  std::map<std::pair<int, int>, std::string> values;
  for (const Classified* entry : entries) {
    const animals::Least& least = leasts.at(entry);
    const std::pair key(least.low.value_or(INT_MAX), least.high.value_or(INT_MAX));
    values[key] = least_text(least);
    groups[key].push_back(team_name(lattice, entry->animals));
  }
  std::string text = fmt::format("The least {} that wins:\n",
                                 measure == animals::Measure::board ? "side of a board" : io::name_of(measure));
  for (auto& [key, names] : groups) {
    text += fmt::format("{}, for {}\n", values[key], count_of(std::ssize(names), "game"));
    if (names.size() > most_listed) names.resize(most_listed), names.emplace_back("…");
    text += wrapped(names);
  }
  return text;
}

void write_games_csv(std::ostream& out, animals::Lattice lattice, const std::vector<Classified*>& entries,
                     const Leasts& leasts) {
  for (const Classified* entry : entries) {
    std::size_t cells = 0;
    for (const animals::Animal& member : entry->animals) cells = std::max(cells, member.size());
    Json verdict = Json::object();
    add_verdict(verdict, lattice, entry->solution);
    Json row = Json::object(
        {{"animals", io::team_text(lattice, entry->animals)}, {"members", entry->animals.size()}, {"cells", cells}});
    for (const char* key : {"verdict", "reason", "turns", "holds"}) row.add(key, verdict[key]);
    if (leasts.contains(entry)) row.add("least_low", leasts.at(entry).low).add("least_high", leasts.at(entry).high);
    write_csv_row(out, row, entry == entries.front());
  }
}

Answer classify_family(const Request& request) {
  const animals::Family family = family_of(request);
  const auto measure = measure_of(request);
  const auto catalogue = request.text("catalogue");
  if (catalogue && !draw::document_format_of(*catalogue)) {
    throw InputError("--catalogue takes a file ending in .pdf, .tex or .html, not " + quote(*catalogue));
  }
  if (measure == animals::Measure::dimension && !is_cubic(family.rules.lattice)) {
    throw InputError("only cubes have a choice of dimensions: give --lattice cube");
  }
  const animals::Goal goal{request.has("fastest"), request.has("proof") || catalogue};
  const sweeps::FamilyPlan plan{family, goal, store_of(request), shard_of(request), !goal.proof};
  if (plan.shard.count > 1)
    request.refuse({proof_option(), {"catalogue"}}, "a shard: merge the stores, then ask for it");

  auto [classification, reused] = sweeps::classify_at(venue_of(request), plan);
  if (catalogue) polish(family.rules, classification, resources_of(request), control_of(request));
  const std::vector<Classified*> entries = entries_of(classification);
  const Leasts leasts = measure ? find_leasts(family, entries, *measure, request) : Leasts();

  Answer answer = classification_answer(family, classification, goal, leasts);
  if (measure) answer.text += leasts_text(family.rules.lattice, *measure, leasts, entries);
  add_sweep_notes(answer, request, reused);
  if (request.has("proof")) {
    animals::write_proof(request.output("proof"), family, classification);
    answer.outputs.push_back(proof_output());
  }
  if (catalogue) {
    request.output("catalogue") << draw::render(explain::catalogue(family, classification),
                                                *draw::document_format_of(*catalogue));
    answer.outputs.push_back({"catalogue", "catalogue", "Catalogue written to {0}.\n"});
  }
  if (request.has("csv")) {
    write_games_csv(request.output("csv"), family.rules.lattice, entries, leasts);
    answer.outputs.push_back({"csv", "csv", count_of(std::ssize(entries), "row") + " written to {0}.\n"});
  }
  answer.figure = [family, found = std::move(classification)] { return draw::gallery_figure(family, found); };
  return answer;
}

}  // namespace

Verb classify_verb() {
  const char* summary = "Sort a family of animals into winners and losers";
  return {"classify", summary, family_subject(), classify_options(), classify_family, Verb::Offered::everywhere};
}

}  // namespace pencil::verbs
