#include "animals/game_search.hpp"

#include <fmt/core.h>

#include <thread>

#include "animals/maker/horizon.hpp"
#include "animals/maker/sound_cards.hpp"

namespace pencil::animals {

void adopt(Solution& solution, std::vector<Card> cards) {
  solution.verdict = Verdict::winner;
  solution.reason = Reason::strategy;
  solution.turns = cards.back().turns;
  solution.cards = std::move(cards);
}

GameSearch::GameSearch(const Game& game, const State& state, const Goal& goal, const Context& context)
    : game_(game), state_(state), goal_(goal), budget_(context.budget), threat_context_(context) {
  try {
    if (game.board) board_ = BoardSearch::make(game, state, context.with_memory(context.memory / 4 * 3));
    too_many_cells_ = game.board && !board_;
    if (board_) threat_context_.memory /= 4;
    threats_ = std::make_unique<ThreatSearch>(game, state, threat_context_);
    if (!goal.library.empty()) threats_->learn(sound_cards(game, goal.library, threats_->meter()));
  } catch (const Stopped&) {
    assert(budget_.exhausted());
  }
}

void GameSearch::step(Solution& solution) {
  if (!board_) {
    seek_threats(solution);
    return;
  }
  constexpr int minimax_nodes_per_threat_node = 4;
  while (threats_ && effort_ <= most_effort && threats_->meter().nodes() * minimax_nodes_per_threat_node < allowance_) {
    if (seek_threats(solution)) return;
  }
  seek_value(solution);
}

bool GameSearch::seek_threats(Solution& solution) {
  budget_.set_stage("looking for Maker's strategy");
  const float effort = effort_;
  try {
    win_ = threats_->attempt(ThreatSearch::most_turns, effort);
  } catch (const Stopped&) {
    if (!threats_->findings().over) throw;
    win_ = helpers_win_;
  }
  if (!win_) {
    raise_effort(effort);
    return false;
  }
  solution.verdict = Verdict::winner;
  solution.turns = win_->card->turns;
  return true;
}

/// Unless the other thread has done so already.
void GameSearch::raise_effort(float failed) { effort_.compare_exchange_strong(failed, 3 * failed); }

bool GameSearch::wants_help() const {
  constexpr std::uint64_t nodes_alone = 50'000;
  return !board_ && threats_ && !helper_ && threats_->meter().nodes() > nodes_alone;
}

void GameSearch::take_help() {
  helper_techniques_ = threat_context_.techniques.fresh();
  helper_ = std::make_unique<ThreatSearch>(*threats_, Context{budget_, helper_techniques_, threat_context_.memory / 4});
}

void GameSearch::help() {
  constexpr std::uint64_t nodes_at_a_time = 200'000;
  if (helper_->findings().over || effort_ > most_effort) return std::this_thread::yield();
  helper_->meter().allow(nodes_at_a_time);
  const float effort = effort_;
  try {
    const ThreatSearch::Win win = helper_->attempt(ThreatSearch::most_turns, effort);
    if (!win) return raise_effort(effort);
    helpers_win_ = win;
    helper_->findings().over = true;
  } catch (const Stopped&) {
    return;  // The table has what it did.
  }
}

void GameSearch::dismiss_help() {
  if (helper_) helper_->findings().over = true;
}

void GameSearch::seek_value(Solution& solution) {
  budget_.set_stage("searching the board");
  allowance_ *= 2;
  board_->meter().allow(allowance_);
  try {
    board_won_ = board_->maker_wins(BoardSearch::no_limit);
  } catch (const Stopped&) {
    return;
  }
  board_->meter().allow(Meter::unlimited);
  budget_.set_stage("writing out the strategy");
  if (*board_won_) return adopt(solution, board_->cards(BoardSearch::no_limit));
  if (goal_.proof) solution.defences = board_->defences();
  if (state_.to_move == Side::breaker) solution.best_move = board_->reply();
  solution.verdict = Verdict::loser;
  solution.reason = Reason::search;
}

void GameSearch::shorten(Solution& solution) {
  if (!threats_) return;
  threats_->findings().over = false;
  constexpr std::uint64_t least_nodes = 4000;
  const std::uint64_t spent = threats_->meter().nodes() + board_nodes() / 4;
  const std::uint64_t usual = goal_.shrink ? spent / 4 + least_nodes : spent / 8 + least_nodes / 8;
  threats_->meter().allow(goal_.fastest ? 2 * spent + 8 * least_nodes : usual);
  try {
    for (float effort = effort_; solution.turns > solution.least_turns && effort <= most_effort;) {
      if (const auto quicker = threats_->attempt(std::min(solution.turns - 1, ThreatSearch::most_turns), effort)) {
        win_ = quicker;
        solution.turns = quicker->card->turns;
      } else {
        effort *= 2;
      }
    }
  } catch (const Stopped&) {  // NOLINT(bugprone-empty-catch): the strategy in hand stands.
  }
  if (win_) adopt(solution, threats_->cards_of(win_));
}

void GameSearch::minimise(Solution& solution) {
  win_ = helpers_win_ = {};
  helper_.reset();
  threats_.reset();
  if (board_) board_->meter().allow(Meter::unlimited);
  for (; solution.least_turns < solution.turns; ++solution.least_turns) {
    budget_.set_stage(fmt::format("Maker wins in {} turns; trying {}", solution.turns, solution.least_turns));
    auto cards = decide(solution.least_turns);
    if (!cards) return;
    if (!cards->empty()) return adopt(solution, std::move(*cards));
  }
}

std::optional<std::vector<Card>> GameSearch::decide(int turns) {
  if (board_) return board_->maker_wins(turns) ? board_->cards(turns) : std::vector<Card>();
  const int now = marks_to_come(game_, state_).maker;
  const int marks = now + (turns - (now > 0 ? 1 : 0)) * game_.bias.maker;
  ThreatSearch search(game_, state_, threat_context_);
  if (turns > ThreatSearch::most_turns || !can_try_every_move(game_, state_, search.field(), marks)) {
    budget_.stop(Halt::depth);
    return {};
  }
  std::vector<Card> cards = search.cards_of(search.attempt(turns, ThreatSearch::every_move));
  return !cards.empty() || search.conclusive() ? std::optional(std::move(cards)) : std::nullopt;
}

std::vector<std::string> GameSearch::report() const {
  std::vector<std::string> lines;
  if (threats_) {
    const std::uint64_t nodes = threats_->meter().nodes() + (helper_ ? helper_->meter().nodes() : 0);
    lines.push_back(fmt::format("the threat search found no strategy for Maker in {} positions", nodes));
  }
  if (board_won_) {
    lines.push_back(fmt::format("the exact search found that {} wins, but had not finished writing out the strategy",
                                *board_won_ ? "Maker" : "Breaker"));
  } else if (board_) {
    lines.push_back(fmt::format("the exact search was unfinished after {} positions", board_nodes()));
  } else if (too_many_cells_) {
    lines.emplace_back("the board has more than the 256 cells in play that the exact search takes");
  }
  return lines;
}

}  // namespace pencil::animals
