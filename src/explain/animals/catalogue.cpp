#include "explain/animals/catalogue.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "animals/breaker/periods.hpp"
#include "animals/classify.hpp"
#include "draw/animals/animal_figures.hpp"
#include "draw/scene/layout.hpp"
#include "explain/animals/animal_account.hpp"
#include "explain/words.hpp"
#include "support/text.hpp"

namespace pencil::explain {
namespace {

using animals::Classified, animals::Verdict;

class Catalogue {
 public:
  Catalogue(const animals::Family& family, const animals::Classification& found) : family_(family), found_(found) {
    for (const Classified& entry : found.animals) numbers_.emplace(entry.animals[0], numbers_.size() + 1);
    for (const auto* list : {&found.animals, &found.teams}) {
      for (const Classified& entry : *list) entries_.push_back(&entry);
    }
    number_proofs();
  }

  draw::Document write() {
    document_.title =
        fmt::format("{} of up to {}", family_.wild ? "Wild animals" : "Polyominoes", count_of(family_.cells, "cell"));
    add_summary();
    add_animals();
    add_pairs();
    add_triples();
    add_defences();
    add_strategies();
    return std::move(document_);
  }

 private:
  /// One of Breaker's, and the entries that it serves.
  using Proof = std::vector<const Classified*>;

  animals::Game game_of(const Classified& entry) const {
    animals::Game game = family_.rules;
    game.animals = entry.animals;
    return game;
  }

  std::size_t number_of(const animals::Animal& animal) const {
    return numbers_.at(canonical(family_.rules.lattice, animal));
  }

  std::string name_of(const Classified& entry) const {
    std::vector<std::string> numbers;
    numbers.reserve(entry.animals.size());
    for (const animals::Animal& animal : entry.animals) numbers.push_back(std::to_string(numbers_.at(animal)));
    return join(numbers, "+");
  }

  /// Pavings come first, by the size of their period, and each only once.
  void number_proofs() {
    std::map<std::tuple<double, animals::Cells, std::vector<animals::Pair>>, Proof> paved;
    std::vector<Proof> others;
    for (const Classified* entry : entries_) {
      const animals::Solution& solution = entry->solution;
      if (solution.verdict != Verdict::loser || (solution.reason == animals::Reason::containment && !solution.paving))
        continue;
      if (solution.paving) {
        const auto& [periods, pairs, reply] = *solution.paving;
        paved[{animals::period_box(periods).volume(), periods, pairs}].push_back(entry);
      } else {
        others.push_back({entry});
      }
    }
    for (const auto& [paving, proof] : paved) proofs_.push_back(proof);
    proofs_.insert(proofs_.end(), others.begin(), others.end());
    for (std::size_t i = 0; i < proofs_.size(); ++i) {
      for (const Classified* entry : proofs_[i]) proof_numbers_[entry] = i + 1;
    }
  }

  std::string verdict_of(const Classified& entry) const {
    if (entry.solution.verdict == Verdict::open) return "open";
    if (entry.solution.verdict == Verdict::winner) return fmt::format("wins in {}", entry.solution.turns);
    if (proof_numbers_.contains(&entry)) return fmt::format("loses to D{}", proof_numbers_.at(&entry));
    return fmt::format("holds {}", number_of(entry.solution.smaller_loser));
  }

  void add_summary() {
    animals::Game game = family_.rules;
    game.animals = found_.animals.front().animals;
    document_.add(draw::Paragraph{rules_in_full(game, "an animal"), "The game."});
    draw::List counts;
    const auto add = [&](const std::string& lead, const animals::Tally& tally) {
      std::vector<std::string> parts;
      if (tally.winners > 0) parts.push_back(count_of(tally.winners, "winner"));
      if (tally.losers > 0) parts.push_back(count_of(tally.losers, "loser"));
      if (tally.open > 0) parts.push_back(fmt::format("{} left open", tally.open));
      counts.items.push_back({listed(parts) + ".", lead});
    };
    for (const animals::Tally& tally : tally_animals(found_)) add(count_of(tally.size, "cell") + ":", tally);
    for (const animals::Tally& tally : tally_teams(found_))
      add(tally.size == 2 ? "Pairs of losers:" : "Triples:", tally);
    document_.add(std::move(counts));
    if (found_.complete) {
      document_.add(draw::Paragraph{
          fmt::format("Every larger animal holds one of {}, so it loses too.", count_of(family_.cells, "cell"))});
    }
  }

  void add_animals() {
    document_.add(draw::Heading{"The animals"});
    document_.add(draw::Paragraph{
        "A winner is dark, and Maker builds it within the number of turns given. A loser is light: Breaker stops it by "
        "one of the defences D1, D2 and so on below, or it holds a smaller loser."});
    std::map<std::size_t, std::vector<draw::Figure>> by_size;
    for (const Classified& entry : found_.animals) {
      const draw::Scene picture =
          draw::team_figure(family_.rules.lattice, entry.animals, 10, draw::verdict_fill(entry.solution.verdict));
      by_size[entry.animals[0].size()].push_back({picture, {verdict_of(entry), name_of(entry) + "."}});
    }
    for (auto& [size, figures] : by_size) {
      document_.add(draw::Heading{count_of(static_cast<int>(size), "cell"), 2});
      document_.add(draw::Grid{std::move(figures), dimensions(family_.rules.lattice) == 2 ? 6 : 4});
    }
  }

  void add_pairs() {
    std::map<std::pair<std::size_t, std::size_t>, draw::MatrixCell> cells;
    std::set<std::size_t> members;
    for (const Classified& entry : found_.teams) {
      if (entry.animals.size() != 2) continue;
      const auto [low, high] = std::minmax({numbers_.at(entry.animals[0]), numbers_.at(entry.animals[1])});
      members.insert({low, high});
      const Verdict verdict = entry.solution.verdict;
      const std::size_t number = verdict == Verdict::loser ? proof_numbers_.at(&entry) : entry.solution.turns;
      cells[{high, low}] = {verdict, verdict == Verdict::open ? "?" : std::to_string(number)};
    }
    if (cells.empty()) return;
    document_.add(draw::Heading{"Pairs of losers"});
    document_.add(
        draw::Paragraph{"Maker may build either animal of a pair. A dark square is a win, with her number of turns. A "
                        "light one is a loss, "
                        "with the number of Breaker's defence, and ? is open."});
    std::vector<draw::Figure> blocks;
    for (draw::Scene& block : draw::matrix_figures({members.begin(), members.end()}, cells))
      blocks.push_back({std::move(block)});
    document_.add(draw::Grid{std::move(blocks)});
  }

  void add_triples() {
    std::map<Verdict, std::vector<std::string>> names;
    for (const Classified& entry : found_.teams) {
      if (entry.animals.size() == 3) names[entry.solution.verdict].push_back(name_of(entry));
    }
    if (names.empty()) return;
    document_.add(draw::Heading{"Triples that hold no winning pair"});
    if (names.contains(Verdict::winner))
      document_.add(draw::Paragraph{join(names[Verdict::winner], ", ") + ".", "Winners:"});
    if (names.contains(Verdict::open)) document_.add(draw::Paragraph{join(names[Verdict::open], ", ") + ".", "Open:"});
    if (names.contains(Verdict::loser)) document_.add(draw::Paragraph{"All the others lose, to the defences below."});
  }

  /// The animals that a shared paving stops, and how many of the teams it is named for.
  std::string victims_of(const Proof& proof) const {
    std::set<std::size_t> numbers;
    for (const Classified* entry : proof) {
      for (const animals::Animal& animal : entry->animals) numbers.insert(numbers_.at(animal));
    }
    std::vector<std::string> names;
    names.reserve(numbers.size());
    for (const std::size_t number : numbers) names.push_back(std::to_string(number));
    return fmt::format("Stops {}.", listed(names, "and", names.size()));
  }

  void add_defences() {
    if (proofs_.empty()) return;
    document_.add(draw::Heading{"Breaker's defences"});
    std::vector<draw::Figure> pavings, others;
    for (std::size_t i = 0; i < proofs_.size(); ++i) {
      const Classified& first = *proofs_[i].front();
      const draw::Paragraph caption{victims_of(proofs_[i]), fmt::format("D{}.", i + 1)};
      if (const auto& paving = first.solution.paving) {
        draw::Figure& figure = pavings.emplace_back(draw::Figure{draw::paving_panel(family_.rules, *paving), caption});
        if (paving->periods.empty()) continue;
        figure.notes = {"Shifts: (" + cells_text(family_.rules.lattice, paving->periods, "), (") + ")"};
      } else {
        others.push_back({draw::solution_figure(game_of(first), first.solution), caption});
      }
    }
    if (!pavings.empty()) {
      document_.add(
          draw::Paragraph{"A paving joins cells in pairs, and Breaker answers each of Maker's marks with its partners. "
                          "Every copy of an "
                          "animal that it stops holds a pair, so it also stops any team of those animals. The shaded "
                          "cells are one period, "
                          "which the shifts repeat."});
      document_.add(draw::in_columns(std::move(pavings), 3));
    }
    if (!others.empty()) document_.add(draw::Grid{std::move(others)});
  }

  void add_strategies() {
    bool headed = false;
    for (const Classified* entry : entries_) {
      const std::vector<animals::Card>& cards = entry->solution.cards;
      if (cards.empty()) continue;
      const animals::Game game = game_of(*entry);
      if (!std::exchange(headed, true)) {
        document_.add(draw::Heading{"Maker's strategies"});
        document_.add(draw::Paragraph{"She starts in the situation with the highest number. " +
                                      join(draw::situation_key(game), " ")});
      }
      const std::string heading = fmt::format("{} {} wins in {}", entry->animals.size() == 1 ? "Animal" : "Team",
                                              name_of(*entry), count_of(entry->solution.turns, "turn"));
      document_.add(draw::Heading{heading, 2});
      if (const auto too_long = draw::too_long_to_print(game, cards)) {
        document_.add(draw::Paragraph{*too_long});
        continue;
      }
      std::vector<draw::Scene> panels = draw::situation_panels(game, cards);
      panels.insert(panels.begin(), draw::captioned(draw::team_figure(game.lattice, game.animals, 7), {"Goal"}, 8));
      document_.add(draw::in_lines(panels, 0.72));
    }
  }

  const animals::Family& family_;
  const animals::Classification& found_;
  std::map<animals::Animal, std::size_t> numbers_;
  std::vector<const Classified*> entries_;
  std::vector<Proof> proofs_;
  std::map<const Classified*, std::size_t> proof_numbers_;
  draw::Document document_;
};

}  // namespace

draw::Document catalogue(const animals::Family& family, const animals::Classification& found) {
  return Catalogue(family, found).write();
}

}  // namespace pencil::explain
