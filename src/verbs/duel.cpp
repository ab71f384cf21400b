#include <algorithm>
#include <list>
#include <mutex>
#include <utility>

#include "animals/rules.hpp"
#include "draw/scene/render.hpp"
#include "explain/animals/animal_account.hpp"
#include "io/animals/animal_json.hpp"
#include "support/budget.hpp"
#include "verbs/common/accounts.hpp"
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

/// How the moves stand to the proof, and its side's next marks.
struct Standing {
  std::optional<Departure> departure;
  animals::Cells reply;
  bool by_proof = true;
  animals::Verdict verdict = animals::Verdict::open;  ///< Of the position, unless `by_proof`.
};

/// The first mark of the proof's side that the proof would not have made.
std::optional<Departure> departure_from(const animals::Solution& proof, const animals::Game& start,
                                        const animals::Cells& moves) {
  animals::Cells wanted;
  for (std::size_t made = 0; made < moves.size(); ++made) {
    if (turn_after(start, made).first != prover_of(proof)) {
      wanted.clear();
      continue;
    }
    if (wanted.empty()) wanted = follow_proof(start, proof, {moves.begin(), moves.begin() + made});
    if (std::ranges::count(wanted, moves[made]) == 0) return Departure{made + 1, wanted};
  }
  return {};
}

bool is_due(animals::Side side, const animals::Game& game) {
  const animals::State state = state_of(game);
  return !state.winner && state.to_move == side;
}

Standing against_strategy(const animals::Solution& proof, const animals::Game& start, const animals::Game& game,
                          const Request& request, const Budget& budget) {
  const bool due = is_due(prover_of(proof), game);
  const auto departure = departure_from(proof, start, game.moves);
  if (!departure) return {.reply = due ? follow_proof(start, proof, game.moves) : animals::Cells()};
  const animals::Solution afresh = solve_afresh(game, request, budget);
  return {departure, due ? afresh.best_move : animals::Cells(), false, afresh.verdict};
}

/// A board that Breaker holds by search has no marks to compare with, so only one that loses it has left the proof.
Standing against_search(animals::Game game, const Request& request, const Budget& budget) {
  if (game.moves.empty()) return {};
  const auto search = [&] { return animals::solve(game, {}, resources_of(request), budget.remainder()); };
  const animals::Solution now = search();
  Standing standing{{}, is_due(animals::Side::breaker, game) ? now.best_move : animals::Cells(), false, now.verdict};
  if (now.verdict != animals::Verdict::winner) return standing;
  const animals::Cells moves = std::exchange(game.moves, {});
  for (const animals::Cell mark : moves) {
    const bool breakers = is_due(animals::Side::breaker, game);
    game.moves.push_back(mark);
    if (!breakers || search().verdict != animals::Verdict::winner) continue;
    standing.departure = {game.moves.size()};
    break;
  }
  return standing;
}

Json departure_json(const animals::Game& game, const Standing& standing) {
  if (!standing.departure) return {};
  return Json::object({{"move", standing.departure->move},
                       {"wanted", io::moves_json(game.lattice, standing.departure->wanted)},
                       {"verdict", io::name_of(standing.verdict)}});
}

void add_explanation(Json& json, const animals::Game& start, const animals::Solution& proof, Budget& budget) {
  const bool winner = proof.verdict == animals::Verdict::winner;
  const explain::Attack attack = winner ? explain::follow_attack(start, proof, budget) : explain::Attack{};
  json.add("account", account_json(explain::animal_account(start, proof, attack)));
  json.add("attack", winner ? attack_json(start, attack) : Json());
  if (proof.patched || proof.tiling || proof.priorities || (proof.paving && !proof.paving->pairs.empty()))
    json.add("picture", draw::to_svg(explain::animal_picture(start, proof, attack)));
}

Answer duel(const Request& request) {
  const animals::Game game = load_animal_game(request);
  animals::Game start = game;
  start.moves.clear();
  Budget budget(control_of(request));
  const SharedProof proof = proof_of(start, request, budget);

  const bool proved = proof->verdict != animals::Verdict::open;
  const bool searched = proof->verdict == animals::Verdict::loser && proof->reason == animals::Reason::search;
  Standing standing;
  if (searched) standing = against_search(game, request, budget);
  if (proved && !searched) standing = against_strategy(*proof, start, game, request, budget);

  Answer answer = solution_answer(start, *proof, {});
  answer.json = Json::object({{"solution", answer.json}, {"reply", io::moves_json(game.lattice, standing.reply)}});
  answer.json.add("completed", io::moves_json(game.lattice, state_of(game).completed));
  answer.json.add("by_proof", standing.by_proof).add("left_proof", departure_json(game, standing));
  if (request.has("explain")) add_explanation(answer.json, start, *proof, budget);
  if (!proved) add_limit(answer.json, proof->halt);
  return answer;
}

}  // namespace

Verb duel_verb() {
  const char* summary = "An animal's verdict, and the marks with which its proof answers the moves";
  const Option explained{"explain", Option::Kind::flag, "", "Tell that proof in words, as explain would"};
  const Options options = concat({{moves_option(), explained}, animal_game_options(), search_options()});
  return {"duel", summary, game_subject(), options, duel, Verb::Offered::by_server};
}

}  // namespace pencil::verbs
