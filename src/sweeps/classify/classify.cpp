#include "sweeps/classify/classify.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "animals/classify.hpp"
#include "animals/rules.hpp"
#include "animals/shapes.hpp"
#include "pencil/error.hpp"
#include "support/random.hpp"
#include "support/text.hpp"
#include "sweeps/classify/verdict_job.hpp"

namespace pencil {
namespace sweeps {
namespace {

using animals::Animal, animals::Classified, animals::Verdict;
using Team = std::vector<Animal>;

constexpr std::size_t most_teams = 1'000'000;
constexpr std::size_t entry_bytes = 1200;  // of an animal or a team, with its line in the answer

/// Part of the store's format.
StoreRules store_rules(const animals::Game& game) {
  const std::string board = game.board ? animals::board_text(game.lattice, *game.board) : "infinite";
  std::string lattice = name_of(game.lattice);
  if (game.lattice > animals::Lattice::cube) lattice += fmt::format("; dimensions {}", dimensions(game.lattice));
  return {"classify", fmt::format("lattice {}; bias {},{}; board {}; handicap {}", lattice, game.bias.maker,
                                  game.bias.breaker, board, game.handicap)};
}

/// Has a stage of the sweep for each size, then one for the pairs and one for the triples. A stage that is stopped
/// while its games are listed is left out.
class Classifier {
 public:
  Classifier(const Venue& venue, const FamilyPlan& plan)
      : plan_(plan), family_(plan.family), sweep_(venue, plan.store, store_rules(plan.family.rules)) {}

  SweptFamily run() {
    std::set<Animal> animals{{animals::Cell{}}};
    for (int cells = 1; !animals.empty(); ++cells) {
      add_size(animals, cells);
      animals = cells < family_.cells ? grown(animals, cells + 1) : std::set<Animal>();
    }
    if (family_.team >= 2 && sweep_.goes_on()) add_teams();
    const animals::Tally last = tally_animals(result_).back();
    result_.complete = last.losers == last.total() && !animals_left_out_;
    result_.halt = sweep_.finish(result_.halt);
    return {std::move(result_), sweep_.reused()};
  }

 private:
  std::set<Animal> grown(const std::set<Animal>& animals, int cells) {
    const std::string stage = "listing the animals of " + count_of(cells, "cell");
    std::set<Animal> larger;
    for (const Animal& animal : animals) {
      for (Animal& next : extensions(family_.rules.lattice, {animal}, family_.wild)) {
        if (larger.insert(std::move(next)).second) sweep_.keep(entry_bytes);
      }
      if (!sweep_.goes_on(stage)) return {};
    }
    return larger;
  }

  void add_size(const std::set<Animal>& animals, int cells) {
    const std::size_t first = result_.animals.size();
    result_.animals.reserve(first + animals.size());
    for (const Animal& animal : animals) {
      if (!is_in_shard({animal})) {
        animals_left_out_ = true;
        continue;
      }
      animals::Solution solution{.smaller_loser = sweep_.goes_on() ? loser_inside(animal) : Animal()};
      if (!solution.smaller_loser.empty()) {
        solution.verdict = Verdict::loser;
        solution.reason = animals::Reason::containment;
      }
      result_.animals.push_back({{animal}, std::move(solution)});
    }
    decide(result_.animals, first, "animals of " + count_of(cells, "cell"));
  }

  /// A known loser among the animal's cells that holds no smaller one. Cells can be taken off one at a time, since
  /// a connected part grows to the whole through connected parts, which all lose.
  Animal loser_inside(const Animal& animal) const {
    for (std::size_t i = 0; i < animal.size() && animal.size() > smallest_loser_; ++i) {
      Animal part = animal;
      part.erase(part.begin() + i);
      if (!is_loser(canonical(family_.rules.lattice, part))) continue;
      const Animal smaller = loser_inside(part);
      return smaller.empty() ? part : smaller;
    }
    return {};
  }

  bool is_loser(const Animal& animal) const {
    const auto found = std::ranges::partition_point(result_.animals, [&](const Classified& entry) {
      const Animal& other = entry.animals[0];
      return other.size() != animal.size() ? other.size() < animal.size() : other < animal;
    });
    return found != result_.animals.end() && found->animals[0] == animal && found->solution.verdict == Verdict::loser;
  }

  void add_teams() {
    std::vector<Animal> losers;
    for (const auto& [members, solution] : result_.animals) {
      if (solution.verdict == Verdict::loser) losers.push_back(members[0]);
    }
    const std::size_t count = losers.size();
    require_few_teams(count * (count - 1) / 2);
    std::vector<Team> pairs, triples;
    for (std::size_t i = 0; i < count; ++i) {
      for (std::size_t j = i + 1; j < count && sweep_.goes_on(); ++j) list_team(pairs, {losers[i], losers[j]});
    }
    if (!add_stage(pairs, "pairs") || family_.team < 3) return;

    const auto wins = [&](std::size_t i, std::size_t j) {
      const std::size_t pairs_before_i = i * count - i * (i + 1) / 2;
      return result_.teams[pairs_before_i + (j - i - 1)].solution.verdict == Verdict::winner;
    };
    for (std::size_t i = 0; i < count; ++i) {
      for (std::size_t j = i + 1; j < count && sweep_.goes_on(); ++j) {
        for (std::size_t k = j + 1; k < count && !wins(i, j); ++k) {
          if (!wins(i, k) && !wins(j, k)) list_team(triples, {losers[i], losers[j], losers[k]});
        }
      }
    }
    add_stage(triples, "triples");
  }

  static void require_few_teams(std::size_t teams) {
    if (teams > most_teams)
      throw InputError(fmt::format("the losers make more teams than the limit of {}", most_teams));
  }

  void list_team(std::vector<Team>& teams, Team team) {
    require_few_teams(++teams_listed_);
    if (!is_in_shard(team)) return;
    sweep_.keep(entry_bytes);
    teams.push_back(std::move(team));
  }

  bool add_stage(std::vector<Team>& teams, const std::string& noun) {
    if (!sweep_.goes_on()) return false;
    const std::size_t first = result_.teams.size();
    result_.teams.reserve(first + teams.size());
    for (Team& team : teams) result_.teams.push_back({std::move(team)});
    decide(result_.teams, first, noun);
    return true;
  }

  /// Goes by the shapes alone, so shards agree even if their time limits left them different games to search.
  bool is_in_shard(const Team& team) const {
    const bool last = std::ssize(team) == family_.team && (family_.team > 1 || std::ssize(team[0]) == family_.cells);
    if (!last || (family_.cells == 1 && family_.team == 1)) return true;
    std::uint64_t hash = 0;
    for (const Animal& animal : team) {
      for (const animals::Cell& cell : animal) hash = mix(mix(mix(hash + cell.x + 1) + cell.y) + cell.z);
    }
    return hash % plan_.shard.count == plan_.shard.index - 1;
  }

  void take_note(const Classified& entry) {
    result_.halt = std::max(result_.halt, entry.solution.halt);
    if (entry.solution.verdict == Verdict::loser) smallest_loser_ = std::min(smallest_loser_, entry.animals[0].size());
  }

  /// Searches the entries from `first` on that have no verdict yet.
  void decide(std::vector<Classified>& entries, std::size_t first, const std::string& noun) {
    std::vector<Classified*> open;
    for (std::size_t index = first; index < entries.size(); ++index) {
      Classified& entry = entries[index];
      if (entry.solution.verdict != Verdict::open) continue;
      if (auto known = plan_.recall && entry.animals.size() == 1 ? plan_.recall(entry.animals[0]) : std::nullopt) {
        entry.solution = std::move(*known);
        take_note(entry);
      } else {
        entry.solution.halt = Halt::interrupt;
        open.push_back(&entry);
      }
    }
    if (plan_.report && !open.empty()) plan_.report(result_);
    const auto job = [&](std::size_t place) {
      animals::Game game = family_.rules;
      game.animals = open[place]->animals;
      game.moves.clear();
      return std::make_unique<VerdictJob>(std::move(game), plan_.goal);
    };
    const auto take = [&](std::size_t place, Job& done) {
      Classified& entry = *std::exchange(open[place], nullptr);
      animals::Solution& solution = entry.solution;
      solution = static_cast<VerdictJob&>(done).take_solution();
      if (plan_.verdicts_only) {
        solution.cards = std::vector<animals::Card>();
        solution.defences = std::vector<animals::Defence>();
      }
      sweep_.keep(proof_bytes(solution));
      take_note(entry);
      if (plan_.report) plan_.report(result_);
    };
    sweep_.run({.count = open.size(), .job = job, .take = take, .noun = noun, .keeps_proofs = !plan_.verdicts_only});
    for (Classified* not_begun : open) {
      if (not_begun != nullptr) not_begun->solution.halt = sweep_.halt();
    }
  }

  const FamilyPlan& plan_;
  const animals::Family& family_;
  Sweep sweep_;
  animals::Classification result_;
  std::size_t smallest_loser_ = SIZE_MAX, teams_listed_ = 0;
  bool animals_left_out_ = false;  ///< For other shards.
};

}  // namespace

SweptFamily classify_at(const Venue& venue, const FamilyPlan& plan) {
  const animals::Family& family = plan.family;
  animals::check_rules(family.rules);
  if (const int most = largest_family(family.rules.lattice, family.wild); family.cells < 1 || family.cells > most) {
    throw InputError(fmt::format("this family takes from 1 cell to the limit of {}, not {}", most, family.cells));
  }
  if (family.team < 1 || family.team > 3) throw InputError("a team in a classification has at most 3 members");
  return Classifier(venue, plan).run();
}

}  // namespace sweeps

animals::Classification animals::classify(const Family& family, const Goal& goal, const Resources& resources,
                                          const Control& control) {
  return sweeps::classify_at({resources, control}, {family, goal}).classification;
}

}  // namespace pencil
