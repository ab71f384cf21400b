#include <algorithm>
#include <list>
#include <mutex>

#include "io/animals/animal_json.hpp"
#include "support/budget.hpp"
#include "verbs/common/animal_answers.hpp"
#include "verbs/common/game_options.hpp"
#include "verbs/common/options.hpp"

namespace pencil::verbs {
namespace {

using SharedProof = std::shared_ptr<const animals::Solution>;

/// The latest games' proofs, so that each move of a duel is answered at once and by the same proof.
class RecentProofs {
 public:
  SharedProof find(const std::string& game) {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find(entries_, game, &Entry::first);
    if (found == entries_.end()) return {};
    entries_.splice(entries_.begin(), entries_, found);
    return found->second;
  }

  void keep(const std::string& game, SharedProof proof) {
    constexpr std::size_t most_games = 64, most_cards = 20'000;
    const std::scoped_lock lock(mutex_);
    entries_.emplace_front(game, std::move(proof));
    std::size_t cards = 0;
    for (const Entry& entry : entries_) cards += entry.second->cards.size();
    while (entries_.size() > 1 && (entries_.size() > most_games || cards > most_cards)) {
      cards -= entries_.back().second->cards.size();
      entries_.pop_back();
    }
  }

 private:
  using Entry = std::pair<std::string, SharedProof>;
  std::mutex mutex_;
  std::list<Entry> entries_;
};

SharedProof proof_of(const animals::Game& start, const Request& request, const Budget& budget) {
  static RecentProofs recent;
  const std::string key = io::game_json(start).dump();
  if (SharedProof known = recent.find(key)) return known;
  auto proof =
      std::make_shared<const animals::Solution>(animals::solve(start, {}, resources_of(request), budget.remainder()));
  if (proof->verdict != animals::Verdict::open) recent.keep(key, proof);
  return proof;
}

animals::Side prover_of(const animals::Solution& proof) {
  return proof.verdict == animals::Verdict::winner ? animals::Side::maker : animals::Side::breaker;
}

/// A search of a position that the proof does not cover. The user is waiting, so it is short.
animals::Solution solve_afresh(const animals::Game& game, const Request& request, const Budget& budget) {
  constexpr double most_seconds = 3;
  Control control = budget.remainder();
  control.time_limit = std::min(control.time_limit.value_or(most_seconds), most_seconds);
  return animals::solve(game, {}, resources_of(request), control);
}

struct Departure {
  std::size_t move;       ///< From 1.
  animals::Cells wanted;  ///< What the proof marks in that turn. Nothing if the proof is a search.
};

/// The first mark of the proof's side that the proof would not have made.
std::optional<Departure> departure_from(const animals::Solution& proof, animals::Game game, const animals::Cells& moves,
                                        const Request& request, const Budget& budget) {
  const animals::Game start = game;
  animals::Cells wanted;
  for (const animals::Cell mark : moves) {
    const bool provers = state_of(game).to_move == prover_of(proof);
    if (!provers) wanted.clear();
    if (provers && wanted.empty()) wanted = follow_proof(start, proof, game.moves);
    game.moves.push_back(mark);
    if (!provers || std::ranges::count(wanted, mark) > 0) continue;
    // A search keeps no marks to compare with, so only one that changes the verdict has left it.
    const animals::Verdict now = wanted.empty() ? solve_afresh(game, request, budget).verdict : animals::Verdict::open;
    const bool changed = now != animals::Verdict::open && now != proof.verdict;
    if (changed || !wanted.empty()) return Departure{game.moves.size(), wanted};
  }
  return {};
}

Json departure_json(const animals::Game& game, const Departure& departure, animals::Verdict now) {
  return Json::object({{"move", departure.move},
                       {"wanted", io::moves_json(game.lattice, departure.wanted)},
                       {"verdict", io::name_of(now)}});
}

Answer duel(const Request& request) {
  const animals::Game game = load_animal_game(request);
  animals::Game start = game;
  start.moves.clear();
  const Budget budget(control_of(request));
  const SharedProof proof = proof_of(start, request, budget);

  const animals::State state = state_of(game);
  const bool proved = proof->verdict != animals::Verdict::open;
  const bool due = proved && !state.winner && state.to_move == prover_of(*proof);
  const auto departure = proved ? departure_from(*proof, start, game.moves, request, budget) : std::nullopt;
  animals::Cells reply = due && !departure ? follow_proof(start, *proof, game.moves) : animals::Cells();
  // A finite board may be held by search alone.
  const bool by_proof = !departure && !(due && reply.empty());
  const animals::Solution afresh = by_proof ? animals::Solution() : solve_afresh(game, request, budget);
  if (due && !by_proof) reply = afresh.best_move;

  Answer answer = solution_answer(start, *proof, {});
  answer.json = Json::object({{"solution", answer.json}, {"reply", io::moves_json(game.lattice, reply)}});
  answer.json.add("by_proof", by_proof).add("completed", io::moves_json(game.lattice, state.completed));
  answer.json.add("left_proof", departure ? departure_json(game, *departure, afresh.verdict) : Json());
  if (!proved) add_limit(answer.json, proof->halt);
  return answer;
}

}  // namespace

Verb duel_verb() {
  const char* summary = "An animal's verdict, and the marks with which its proof answers the moves";
  const Options options = concat({{moves_option()}, animal_game_options(), search_options()});
  return {"duel", summary, game_subject(), options, duel, Verb::Offered::by_server};
}

}  // namespace pencil::verbs
