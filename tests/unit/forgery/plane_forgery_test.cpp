// Whatever is done to a proof for the infinite board, a claim that the checker accepts must be true. Brute force cannot
// play that board out, so a win is played out within its zone, and a strategy of Breaker's is held to its definition.
#include <gtest/gtest.h>

#include <map>
#include <nlohmann/json.hpp>

#include "animals/animal_play.hpp"
#include "forgery/forger.hpp"

namespace pencil::animals {
namespace {

/// A proof for a flat lattice, read back without any of the checker's code.
class ForgedProof {
 public:
  explicit ForgedProof(const std::string& text) {
    for (const std::string_view line : split(text, "\n")) lines_.push_back(nlohmann::json::parse(line));
  }

  const nlohmann::json& claim() const { return lines_[0]["claim"]; }

  Game game() const {
    const nlohmann::json& position = claim()["game"];
    const std::vector<std::string> names = lattice_names();
    Game game{.bias = {position["bias"][0], position["bias"][1]}, .handicap = position["handicap"]};
    game.lattice =
        static_cast<Lattice>(std::ranges::find(names, position["lattice"].get<std::string>()) - names.begin());
    for (const auto& cells : position["animals"]) {
      Animal& animal = game.animals.emplace_back();
      for (const auto& cell : cells) animal.push_back({cell[0], cell[1]});
    }
    for (const auto& move : position["moves"]) game.moves.push_back(cells(move).at(0));
    return game;
  }

  Cells start_zone() const { return as_set(cells(lines_.back()["zone"])); }

  /// A smaller loser is played in place of the animal.
  Game game_of_strategy() const {
    Game smaller = game();
    if (!lines_[1].contains("holds")) return smaller;
    const Animal part = as_set(cells(lines_[1]["holds"]));
    EXPECT_TRUE(smaller.animals.size() == 1 && std::ranges::includes(as_set(smaller.animals[0]), part));
    smaller.animals = {part};
    return smaller;
  }

  PatchedPaving pairing() const {
    PatchedPaving patched;
    for (const nlohmann::json& line : lines_) {
      if (line.contains("paving")) patched.paving = {cells(line["periods"]), pairs(line["paving"])};
      if (!line.contains("reply")) continue;
      Patch& patch = patched.patches.emplace_back(Patch{.reply = as_set(cells(line["reply"]))});
      if (!line.contains("patch")) continue;
      patch = {as_set(cells(line["patch"])), patch.reply, pairs(line["dropped"]), pairs(line["pairs"])};
    }
    return patched;
  }

  Priorities priorities() const {
    Priorities priorities{cells(lines_.back()["periods"])};
    for (const auto& list : lines_.back()["priorities"]) {
      const Cell cell = cells(list[0]).at(0), home = reduce(priorities.periods, cell);
      priorities.lists.push_back({home, apply(Lattice::square, {0, home - cell}, cells(list[1]))});
    }
    return priorities;
  }

 private:
  static Cells cells(const nlohmann::json& text) {
    std::istringstream in(text.get<std::string>());
    Cells all;
    char comma = 0;
    for (Cell cell; in >> cell.x >> comma >> cell.y;) all.push_back(cell);
    return all;
  }

  static std::vector<Pair> pairs(const nlohmann::json& texts) {
    std::vector<Pair> all;
    for (const auto& text : texts) all.emplace_back(as_set(cells(text)).at(0), as_set(cells(text)).at(1));
    return all;
  }

  std::vector<nlohmann::json> lines_;
};

/// Plain minimax, one mark at a time, where Maker keeps to at most 64 cells. Marks elsewhere do Breaker no good.
class ZoneGame {
 public:
  ZoneGame(const Game& game, const Cells& zone) : game_(game), zone_(zone) {
    for (const LivePlacement& placement : live_placements(game, {}, zone)) {
      if (std::ranges::includes(zone, placement.missing)) placements_.push_back(bits(placement.missing));
    }
  }

  bool maker_wins(int turns) {
    Cells marks[2];
    const int made = static_cast<int>(game_.moves.size());
    for (int i = 0; i < made; ++i) marks[static_cast<int>(turn_after(game_, i).first)].push_back(game_.moves[i]);
    const auto [side, left] = turn_after(game_, made);
    const int marks_left = turns * game_.bias.maker + (side == Side::maker && turns > 0 ? left - game_.bias.maker : 0);
    return wins(bits(marks[0]), bits(marks[1]), made, marks_left);
  }

 private:
  std::uint64_t bits(const Cells& cells) const {
    std::uint64_t set = 0;
    for (std::size_t i = 0; i < zone_.size(); ++i) set |= std::uint64_t{std::ranges::count(cells, zone_[i]) > 0} << i;
    return set;
  }

  bool wins(std::uint64_t maker, std::uint64_t breaker, int made, int marks_left) {
    std::uint64_t useful = 0;
    for (const std::uint64_t placement : placements_) {
      if ((placement & ~maker) == 0) return true;
      if ((placement & breaker) == 0 && std::popcount(placement & ~maker) <= marks_left) useful |= placement;
    }
    if (useful == 0) return false;
    const std::tuple key{maker & useful, useful, made};
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    const bool makers = turn_after(game_, made).first == Side::maker;
    bool won = !makers;
    for (std::uint64_t rest = useful & ~maker; rest != 0 && won != makers; rest &= rest - 1) {
      const std::uint64_t cell = rest & -rest;
      won = makers ? wins(maker | cell, breaker, made + 1, marks_left - 1)
                   : wins(maker, breaker | cell, made + 1, marks_left);
    }
    known_[key] = won;
    return won;
  }

  Game game_;
  Cells zone_;
  std::vector<std::uint64_t> placements_;
  std::map<std::tuple<std::uint64_t, std::uint64_t, int>, bool> known_;
};

/// Forges each game's proof in many ways, and judges every text that is accepted. Returns how many of those claimed
/// something else than the proof that they came from.
int forge_proofs(const std::vector<std::pair<Game, Solution>>& proved, int attempts,
                 const std::function<bool(const ForgedProof&)>& is_true) {
  std::set<std::string> other_claims;
  for_random_seeds([&](Random& random) {
    const auto& [game, solution] = proved[random.below(proved.size())];
    std::ostringstream proof;
    write_proof(proof, game, solution);
    const nlohmann::json claim = ForgedProof(proof.str()).claim();
    Forger(proof.str(), random, Forger::Judged::every_edit).forge(attempts, [&](const auto&, const std::string& text) {
      const ForgedProof forged(text);
      EXPECT_TRUE(is_true(forged)) << text;
      if (forged.claim() != claim) other_claims.insert(forged.claim().dump());
      return true;
    });
  });
  return static_cast<int>(other_claims.size());
}

bool no_win_is_found(const ForgedProof& forged) {
  const Game game = forged.game();
  return forged.claim()["verdict"] == "loser" && !can_win_at_once(game) && quick_cards(game, 20).empty();
}

Game game_of(const char* animal, Bias bias, int handicap = 0, Cells moves = {}, Lattice lattice = Lattice::square) {
  return {parse_animals(animal, lattice), lattice, bias, {}, handicap, std::move(moves)};
}

TEST(PlaneForgery, CardsNeverProveAFalseWin) {
  std::vector<std::pair<Game, Solution>> proved;
  for (const Game& game :
       {game_of("I3", {1, 1}), game_of("L4", {1, 1}), game_of("T4", {1, 1}, 0, {{0, 0}}), game_of("I3", {1, 2}, 1),
        game_of("O4", {2, 1}), game_of("L3", {1, 1}, 0, {{1, 1}, {2, 1}}), game_of("I3", {1, 1}, 0, {}, Lattice::hex),
        game_of("I3", {1, 1}, 0, {}, Lattice::triangle)}) {
    proved.emplace_back(game, solve(game, {.fastest = true}, one_thread));
  }
  const int claims = forge_proofs(proved, 40, [](const ForgedProof& forged) {
    return forged.claim()["verdict"] == "winner" &&
           ZoneGame(forged.game(), forged.start_zone()).maker_wins(forged.claim()["turns"]);
  });
  EXPECT_GT(claims, 30);
}

TEST(PlaneForgery, PavingsNeverProveAFalseLoss) {
  std::vector<std::pair<Game, Solution>> proved;
  for (const Game& game :
       {game_of("O4", {1, 1}), game_of("I3", {1, 2}), game_of("P5", {1, 1}), game_of("L4", {1, 2}, 0, {{1, 1}}),
        game_of("I3", {1, 3}, 0, {}, Lattice::hex), game_of("I4", {1, 2}, 0, {}, Lattice::triangle)}) {
    proved.emplace_back(game, solve(game, {}, one_thread));
    if (!proved.back().second.paving) proved.back().second = loser_by(found_by<PavingSearch>(game, 1000).value());
  }
  const int claims = forge_proofs(proved, 40, [](const ForgedProof& forged) {
    return pairs_everything(forged.game_of_strategy(), forged.pairing()) && no_win_is_found(forged);
  });
  EXPECT_GT(claims, 30);
}

TEST(PlaneForgery, PatchesNeverProveAFalseLoss) {
  std::vector<std::pair<Game, Solution>> proved;
  for (const Game& game :
       {game_of("O4", {1, 2}, 1), game_of("I4", {1, 3}, 1), game_of("O4", {1, 2}, 1, {{0, 0}, {1, 1}}),
        game_of("I4", {1, 2}, 2, {{0, 0}, {1, 0}, {2, 2}})}) {
    proved.emplace_back(game, loser_by(found_by<PatchSearch>(game, 10'000).value()));
  }
  const int claims = forge_proofs(proved, 20, [](const ForgedProof& forged) {
    const Game game = forged.game();
    PatchedPaving patched = forged.pairing();
    if (!in_opening(game)) return pairs_everything(game, patched) && no_win_is_found(forged);
    for (Patch& patch : patched.patches) {
      patch = moved(game.lattice, {0, reduce(patched.paving.periods, patch.marks[0]) - patch.marks[0]}, patch);
    }
    for (int openings = 0; openings < 10; ++openings) {
      Game opened = game;
      while (in_opening(opened)) play_randomly(opened, Box{{0, 0}, {3, 3}}.cells());
      if (!stops_opening(game, patched, opened.moves)) return false;
    }
    return no_win_is_found(forged);
  });
  EXPECT_GT(claims, 10);
}

TEST(PlaneForgery, PrioritiesNeverProveAFalseLoss) {
  std::vector<std::pair<Game, Solution>> proved;
  for (const Game& game : {game_of("XXX/XXX", {2, 3}), game_of("O4", {2, 4})}) {
    proved.emplace_back(game, loser_by(found_by<PrioritySearch>(game, 1000).value()));
  }
  const int claims = forge_proofs(proved, 10, [](const ForgedProof& forged) {
    const Game game = forged.game();
    if (game.handicap > 0 || !state_of(game).breaker.empty()) return false;
    const Priorities priorities = forged.priorities();
    const auto beaten = [&](const Cells& placement) { return beats(game, priorities, placement); };
    return std::ranges::none_of(placements_in_period(game.lattice, game.animals, priorities.periods), beaten) &&
           no_win_is_found(forged);
  });
  EXPECT_GT(claims, 5);
}

}  // namespace
}  // namespace pencil::animals
