#include <fmt/core.h>

#include "check/animals/game.hpp"
#include "check/claims.hpp"

// The format, and why each kind of proof is sound, are in docs/animal-proofs.md.
namespace pencil::check {
namespace animals {

Game read_game(const Value& position) {
  allow_keys(position, {"format", "version", "animals", "lattice", "dimensions", "bias", "board", "handicap", "moves"});
  require(
      field(position, "format") == "pencil-position" && (field(position, "version") == 1 || position["version"] == 2),
      "the game is not a position of version 1 or 2");
  Game game(position);
  std::vector<Points> team;
  for (const Value& animal : list(field(position, "animals"))) {
    Points cells;
    require(list(animal).size() <= 64, "an animal has from 1 to 64 cells");
    for (const Value& cell : animal) cells.push_back(game.grid.read_coordinates(cell));
    team.push_back(sorted(cells));
    require(team.back().size() == cells.size(), "an animal has a cell twice");
  }
  game.set_team(std::move(team));
  game.play(field(position, "moves"));
  return game;
}

std::string check_game(const Value& claim, ProofStream& proof) {
  allow_keys(claim, {"game", "verdict", "turns"});
  const Game game = read_game(field(claim, "game"));
  const std::string verdict = check_verdict(game, claim, proof);
  const Value& moves = claim["game"]["moves"];
  const auto move = [&](std::size_t i) { return moves[i].get<std::string>(); };
  std::string shapes;
  for (const Points& animal : game.team) shapes += (shapes.empty() ? "" : "+") + game.grid.rows(animal);
  return fmt::format("In {}, after {}{}, the {} {} {}.", game.description(), counted(moves.size(), "move"),
                     sample_of(moves.size(), move), game.team.size() > 1 ? "team" : "animal", shapes, verdict);
}

std::string check_verdict(Game game, const Value& claim, ProofStream& proof, const std::set<Points>& losers) {
  Value record = next_record(proof);
  const auto has = [&](const char* key) { return record.contains(key); };
  const bool breakers = has("holds") || has("patches") || has("paving") || has("priorities") || has("defence");
  require(!breakers || field(claim, "verdict") != "winner", "the claim is a winner, but the proof is one for a loser");
  require(!has("card") || field(claim, "verdict") != "loser",
          "the claim is a loser, but the proof is one for a winner");
  if (field(claim, "verdict") == "winner") {
    const int turns = check_cards(game, std::move(record), proof);
    if (field(claim, "turns") != turns) throw Rejected(fmt::format("the cards take {} turns, not as claimed", turns));
    return fmt::format("is a winner: Maker needs at most {} turn{}", turns, turns == 1 ? "" : "s");
  }
  require(claim["verdict"] == "loser" && !claim.contains("turns"),
          "the verdict must be winner, or loser without turns");
  std::string loser = "is a loser";
  if (record.contains("holds") && !record.contains("tile")) {
    allow_keys(record, {"holds"});
    const Points part = game.grid.read_set(record["holds"]);
    require(game.team.size() == 1 && includes(game.team[0], part), "the smaller loser is no part of the animal");
    game.set_team({part});
    proof.rests_on(Lemma::containment);
    loser += ", since it holds the loser " + game.grid.rows(part);
    if (losers.contains(game.grid.canonical(part))) return loser;
    record = next_record(proof);
  }
  if (record.contains("patches")) {
    check_patches(game, record, proof);
    return loser + ", by a patched paving";
  }
  if (record.contains("tile")) {
    check_tiling(game, record, proof);
    return loser + ", by a tiling";
  }
  if (record.contains("paving")) {
    check_paving(game, record, proof);
    return loser + ", by a paving";
  }
  if (record.contains("priorities")) {
    check_priorities(game, record, proof);
    return loser + ", by a priority strategy";
  }
  require(record.contains("defence"), "priorities, a paving or a defence is expected");
  check_defences(game, std::move(record), proof);
  return loser + ", by a strategy for Breaker";
}

}  // namespace animals

std::string check_animals(const Value& claim, ProofStream& proof) {
  std::string summary = claim.contains("family")  ? animals::check_family(claim, proof)
                        : claim.contains("least") ? animals::check_least(claim, proof)
                                                  : animals::check_game(claim, proof);
  Value rest;
  require(!proof.next(rest), "the proof goes on after its end");
  return summary;
}

}  // namespace pencil::check
