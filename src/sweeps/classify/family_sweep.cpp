#include "sweeps/classify/family_sweep.hpp"

#include <fmt/core.h>

#include "animals/classify.hpp"
#include "animals/lattice.hpp"
#include "animals/rules.hpp"
#include "io/animals/animal_json.hpp"
#include "support/random.hpp"
#include "sweeps/classify/verdict_record.hpp"
#include "sweeps/sweep.hpp"

namespace pencil::sweeps {
namespace {

using animals::Animal;

/// Part of the store's format.
std::string family_rules(const animals::Game& game) {
  const std::string board = game.board ? animals::board_text(game.lattice, *game.board) : "infinite";
  return fmt::format("lattice {}; bias {},{}; board {}; handicap {}", name_of(game.lattice), game.bias.maker,
                     game.bias.breaker, board, game.handicap);
}

/// Goes by the shapes alone, so shards agree even if their time limits left them different games to search.
bool is_in_shard(const FamilyPlan& plan, const std::vector<Animal>& team) {
  const animals::Family& family = plan.family;
  const bool last_stage = std::ssize(team) == family.team && (family.team > 1 || std::ssize(team[0]) == family.cells);
  if (!last_stage || (family.cells == 1 && family.team == 1)) return true;
  std::uint64_t hash = 0;
  for (const Animal& animal : team) {
    for (const auto [x, y, z] : animal) hash = mix(mix(mix(hash + x + 1) + y) + z);
  }
  return hash % plan.shard.count == plan.shard.index - 1;
}

}  // namespace

SweptFamily sweep_family(Cluster* cluster, const FamilyPlan& plan, const Control& control, Resources resources) {
  animals::check_rules(plan.family.rules);
  Sweep sweep({.animals = true, .proof = plan.goal.proof, .fastest = plan.goal.fastest}, control, resources, cluster);
  if (!plan.store.empty()) sweep.keep_in(plan.store, {"classify", family_rules(plan.family.rules)});

  const auto decide_all = [&](const std::vector<animals::Game>& games, const std::string& what) {
    std::vector<animals::Solution> solutions(games.size());
    std::vector<std::size_t> mine;
    for (std::size_t index = 0; index < games.size(); ++index) {
      if (!is_in_shard(plan, games[index].animals)) continue;
      mine.push_back(index);
      solutions[index].halt = Halt::interrupt;  // unless its result comes
    }
    const auto key = [&](std::size_t place) { return game_json(games[mine[place]]).dump(); };
    const auto take = [&](std::size_t place, const Record& record) {
      solutions[mine[place]] = solution_of(record, plan.family.rules.lattice);
    };
    sweep.run({mine.size(), key, take, what});
    return solutions;
  };
  SweptFamily swept{animals::classify_by_stages(plan.family, control, decide_all)};
  swept.reused = sweep.reused();
  const auto of_another = [&](const animals::Classified& entry) { return !is_in_shard(plan, entry.animals); };
  if (std::erase_if(swept.classification.animals, of_another) > 0) swept.classification.complete = false;
  std::erase_if(swept.classification.teams, of_another);
  return swept;
}

}  // namespace pencil::sweeps
