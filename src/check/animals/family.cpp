#include <fmt/core.h>

#include <map>

#include "check/animals/game.hpp"

namespace pencil::check::animals {
namespace {

using Team = std::set<Points>;

class FamilyCheck {
 public:
  FamilyCheck(const Value& claim, ProofStream& proof) : rules_(claim), proof_(proof) {
    const Value& family = field(claim, "family");
    require(family == "wild" || family == "polyomino", "the family is unknown");
    wild_ = family == "wild";
  }

  const Game& rules() const { return rules_; }
  int total(const char* verdict) const { return totals_.contains(verdict) ? totals_.at(verdict) : 0; }

  /// Reads every animal of the next size, and says whether they all lose.
  bool check_size(const Value& row, std::size_t cells) {
    grow();
    std::set<Points> unseen = animals_;
    const std::size_t losers_before = losers_.size();
    check_row(row, "cells", cells, "animals", animals_.size(), [&](const Team& team, const Value& verdict) {
      require(team.size() == 1 && unseen.erase(*team.begin()) == 1, "the animal is not one that is still to come");
      if (verdict == "loser") losers_.insert(*team.begin());
    });
    return losers_.size() - losers_before == animals_.size();
  }

  /// Reads every team of so many losers in which no pair is a winner.
  void check_teams(const Value& row, std::size_t members) {
    std::set<Team> seen;
    const std::size_t count = members == 2 ? losers_.size() * (losers_.size() - 1) / 2 : count_triples();
    check_row(row, "members", members, "teams", count, [&](const Team& team, const Value& verdict) {
      require(team.size() == members && seen.insert(team).second, "the team is not one that is still to come");
      for (const Points& animal : team) {
        require(losers_.contains(animal), "a member of the team is not one of the losers");
        Team others = team;
        others.erase(animal);
        require(members == 2 || lasting_pairs_.contains(others), "the team holds a winning pair");
      }
      if (members == 2 && verdict != "winner") lasting_pairs_.insert(team);
    });
  }

 private:
  /// Every animal has a cell without which it stays connected: a leaf of a spanning tree.
  void grow() {
    const Grid& grid = rules_.grid;
    std::set<Points> larger;
    if (animals_.empty()) larger.insert(grid.canonical({Point{}}));
    for (const Points& animal : animals_) {
      Points border;
      for (const Point& cell : animal) border = united(border, grid.neighbours(cell, wild_));
      for (const Point& cell : border) {
        proof_.poll();
        if (!has(animal, cell)) larger.insert(grid.canonical(united(animal, {cell})));
      }
    }
    animals_ = std::move(larger);
  }

  std::size_t count_triples() const {
    std::size_t count = 0;
    for (const Team& pair : lasting_pairs_) {
      proof_.poll();
      const Points &first = *pair.begin(), &second = *pair.rbegin();
      for (auto third = losers_.upper_bound(second); third != losers_.end(); ++third) {
        count += lasting_pairs_.contains({first, *third}) && lasting_pairs_.contains({second, *third}) ? 1 : 0;
      }
    }
    return count;
  }

  /// Reads `count` entries with their proofs, hands each to `admit`, and compares the tally with the claim's row.
  void check_row(const Value& row, const char* size_key, std::size_t size, const char* count_key, std::size_t count,
                 const std::function<void(const Team&, const Value&)>& admit) {
    allow_keys(row, {size_key, count_key, "winners", "losers", "open"});
    require(field(row, size_key) == size, "the claim's sizes are not in order");
    if (field(row, count_key) != count) {
      throw Rejected(fmt::format("there are {} {} of {} {}, not as claimed", count, count_key, size, size_key));
    }
    std::map<std::string, int> tally;
    for (std::size_t i = 0; i < count; ++i) {
      const Value entry = next_record(proof_);
      allow_keys(entry, {"animals", "verdict", "turns"});
      std::vector<Points> members;
      for (const Value& text : list(field(entry, "animals"))) members.push_back(rules_.grid.read_set(text));
      Game game = rules_;
      game.set_team(members);
      Team team;
      for (const Points& member : members) team.insert(rules_.grid.canonical(member));
      const Value& verdict = field(entry, "verdict");
      if (verdict != "open") check_verdict(std::move(game), entry, proof_, losers_);
      admit(team, verdict);
      ++tally[verdict.get<std::string>()];
      ++totals_[verdict.get<std::string>()];
    }
    require(field(row, "winners") == tally["winner"] && field(row, "losers") == tally["loser"] &&
                field(row, "open") == tally["open"],
            "the verdicts do not add up to the claim's counts");
  }

  Game rules_;
  ProofStream& proof_;
  bool wild_ = false;
  std::set<Points> animals_, losers_;  ///< Canonical: those of the latest size, and the losers of every size.
  std::set<Team> lasting_pairs_;
  std::map<std::string, int> totals_;
};

}  // namespace

std::string check_family(const Value& claim, ProofStream& proof) {
  allow_keys(claim,
             {"family", "lattice", "dimensions", "bias", "board", "handicap", "sizes", "complete", "team_sizes"});
  FamilyCheck family(claim, proof);
  std::size_t cells = 0, members = 1;
  bool complete = false;
  for (const Value& row : list(field(claim, "sizes"))) complete = family.check_size(row, ++cells);
  require(cells > 0, "the claim has no sizes");
  require(field(claim, "complete") == complete, "the claim is wrong about being complete");
  if (complete) proof.rests_on(Lemma::containment);
  std::string summary = fmt::format(
      "In {}, the {} of up to {} cells are {} winners, {} losers and {} left open.{}", family.rules().description(),
      claim["family"] == "wild" ? "wild animals" : "polyominoes", cells, family.total("winner"), family.total("loser"),
      family.total("open"), complete ? " No larger one wins." : "");
  if (!claim.contains("team_sizes")) return summary;
  require(list(claim["team_sizes"]).size() <= 2, "teams have at most three members");
  for (const Value& row : claim["team_sizes"]) {
    family.check_teams(row, ++members);
    summary += fmt::format(" Teams of {} losers{}: {} win, {} lose and {} are left open.", members,
                           members == 3 ? " that hold no winning pair" : "", row["winners"].dump(),
                           row["losers"].dump(), row["open"].dump());
    if (members == 3 && claim["team_sizes"][0]["open"] != 0) summary += " An open pair counts as not winning.";
  }
  return summary;
}

}  // namespace pencil::check::animals
