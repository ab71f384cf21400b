#include "animals/breaker/shared_pavings.hpp"

#include <set>

#include "animals/breaker/paving_formula.hpp"

namespace pencil::animals {
namespace {

/// A paving defeats every team that is made of the animals that it stops. So it is a set cover: each team still
/// uncovered offers a paving with its own periods that stops as many other animals as the SAT solver can add.
class PavingCover {
 public:
  PavingCover(const Game& rules, const std::vector<Classified*>& entries, Budget& budget)
      : rules_(rules), budget_(budget) {
    std::map<Animal, int> numbers;
    for (Classified* entry : entries) {
      if (entry->solution.reason != Reason::paving || entry->solution.paving->periods.empty()) continue;
      Team& team = teams_.emplace_back(Team{entry});
      for (const Animal& animal : entry->animals) {
        const auto [known, fresh] = numbers.try_emplace(animal, animals_.size());
        if (fresh) animals_.push_back(animal);
        team.members.push_back(known->second);
      }
    }
  }

  void run() {
    // Teams that need large periods come first, since a paving for them tends to stop many others.
    std::ranges::stable_sort(teams_, std::greater(),
                             [](const Team& team) { return cells_of(*team.entry->solution.paving); });
    constexpr int offers_a_round = 6;
    std::vector<const Team*> bare;
    bare.reserve(teams_.size());
    for (const Team& team : teams_) bare.push_back(&team);
    std::vector<Cover> covers;
    while (!bare.empty() && !budget_.spend()) {
      std::optional<Cover> best;
      const auto served = [&](const Cover& cover) {
        return std::ranges::count_if(bare, [&](const Team* team) { return cover.serves(*team); });
      };
      for (std::size_t i = 0; i < bare.size(); i += bare.size() / offers_a_round + 1) {
        Cover cover = widened(*bare[i], bare);
        if (!best || served(cover) > served(*best)) best = std::move(cover);
      }
      std::erase_if(bare, [&](const Team* team) { return best->serves(*team); });
      covers.push_back(std::move(*best));
    }
    drop_needless(covers);
    std::ranges::stable_sort(covers, {}, [](const Cover& cover) { return cells_of(cover.paving); });
    for (const Team& team : teams_) {
      const auto serving = std::ranges::find_if(covers, [&](const Cover& cover) { return cover.serves(team); });
      if (serving != covers.end()) team.entry->solution.paving = serving->paving;
    }
  }

 private:
  struct Team {
    Classified* entry;
    std::vector<int> members;
  };
  struct Cover {
    Paving paving;
    std::set<int> stopped;

    bool serves(const Team& team) const {
      return std::ranges::all_of(team.members, [&](int member) { return stopped.contains(member); });
    }
  };

  static double cells_of(const Paving& paving) { return period_box(paving.periods).volume(); }

  void note_stopped(Cover& cover) {
    const auto holds_pair = [&](const Cells& placement) { return pair_within(cover.paving, placement).has_value(); };
    for (int animal = 0; animal < std::ssize(animals_) && !budget_.spend(); ++animal) {
      if (cover.stopped.contains(animal)) continue;
      const auto placements = placements_in_period(rules_.lattice, {animals_[animal]}, cover.paving.periods);
      if (std::ranges::all_of(placements, holds_pair)) cover.stopped.insert(animal);
    }
  }

  Cover widened(const Team& team, const std::vector<const Team*>& bare) {
    Cover cover{*team.entry->solution.paving, {team.members.begin(), team.members.end()}};
    constexpr std::size_t most_tries = 30, memory = 64 << 20;
    constexpr int conflicts = 200;
    for (std::set<int> tried; tried.size() < most_tries && !budget_.spend();) {
      // The next animal is the one that would complete the most teams.
      std::map<int, int> gains;
      for (const Team* other : bare) {
        const auto is_missing = [&](int member) { return !cover.stopped.contains(member); };
        const auto missing = std::ranges::find_if(other->members, is_missing);
        if (std::ranges::count_if(other->members, is_missing) == 1 && !tried.contains(*missing)) ++gains[*missing];
      }
      if (gains.empty()) break;
      const int next = std::ranges::max_element(gains, {}, [](const auto& gain) { return gain.second; })->first;
      tried.insert(next);
      std::vector<Animal> wanted{animals_[next]};
      for (const int animal : cover.stopped) wanted.push_back(animals_[animal]);
      PavingFormula formula(cover.paving.periods, budget_, memory);
      const auto require = [&](const Cells& placement) { return formula.require_pair(placement, false); };
      if (!std::ranges::all_of(placements_in_period(rules_.lattice, wanted, cover.paving.periods), require)) continue;
      if (formula.solve(rules_.bias.breaker, 0, conflicts) != PavingFormula::Outcome::found) continue;
      cover.paving = formula.paving();
      cover.stopped.insert(next);
    }
    note_stopped(cover);
    return cover;
  }

  /// Later pavings may have made an earlier one needless.
  void drop_needless(std::vector<Cover>& covers) const {
    for (auto cover = covers.begin(); cover != covers.end();) {
      const bool needed = std::ranges::any_of(teams_, [&](const Team& team) {
        return cover->serves(team) &&
               std::ranges::count_if(covers, [&](const Cover& any) { return any.serves(team); }) == 1;
      });
      cover = needed ? cover + 1 : covers.erase(cover);
    }
  }

  const Game& rules_;
  Budget& budget_;
  std::vector<Animal> animals_;
  std::vector<Team> teams_;
};

}  // namespace

void share_pavings(const Game& rules, const std::vector<Classified*>& entries, Budget& budget) {
  PavingCover(rules, entries, budget).run();
}

}  // namespace pencil::animals
