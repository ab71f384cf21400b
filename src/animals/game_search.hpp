#pragma once

#include "animals/board/board_search.hpp"
#include "animals/maker/threat_search.hpp"

namespace pencil::animals {

/// The searches that play the game out: threats on any board, and minimax on a finite one. They take turns by node
/// counts, so the strategy found does not depend on the machine, unless a second thread helps. All but the constructor
/// throw Stopped.
class GameSearch {
 public:
  GameSearch(const Game& game, const State& state, const Goal& goal, const Context& context);

  /// Whether nothing is left to try.
  bool finished() const { return !board_ && (!threats_ || effort_ > most_effort); }
  /// Whether the game is on a finite board that the minimax cannot hold.
  bool board_too_large() const { return too_many_cells_; }
  /// Searches about twice as far as the last time, and gives `solution` its verdict if that decides the game.
  void step(Solution& solution);
  /// Whether the threat search has gone on long enough for a second thread to be of use.
  bool wants_help() const;
  /// Readies help(). No step may be under way.
  void take_help();
  bool has_help() const { return helper_ != nullptr; }
  /// Searches for a while beside step(), on another thread. The next step finds what this has won. It throws nothing.
  void help();
  /// Ends help(), for good.
  void dismiss_help();
  /// Every winner needs this: it spends a little more on finding a quicker strategy, and writes the cards out.
  void shorten(Solution& solution);
  /// Tries each smaller number of turns in full.
  void minimise(Solution& solution);
  /// The threat search's cards that a later one could use.
  std::vector<Card> library() const { return threats_ ? threats_->library() : std::vector<Card>(); }
  /// How far the searches got, for the user.
  std::vector<std::string> report() const;

 private:
  static constexpr float most_effort = 1e18F;

  std::uint64_t board_nodes() const { return board_ ? board_->meter().nodes() : 0; }
  void raise_effort(float failed);
  bool seek_threats(Solution& solution);
  void seek_value(Solution& solution);
  /// The cards of a win within `turns`, or none if there is no such win. Nothing if that cannot be told.
  std::optional<std::vector<Card>> decide(int turns);

  const Game& game_;
  const State& state_;
  const Goal& goal_;
  Budget& budget_;
  Context threat_context_;
  std::unique_ptr<BoardSearch> board_;
  Techniques helper_techniques_;
  std::unique_ptr<ThreatSearch> threats_, helper_;
  ThreatSearch::Win win_;
  ThreatSearch::Win helpers_win_;  ///< It is written before the findings say that the search is over.
  bool too_many_cells_ = false;    ///< For the minimax.
  std::optional<bool> board_won_;  ///< By Maker. It is known before the strategy is written out.
  std::atomic<float> effort_ = 8;
  std::uint64_t allowance_ = 1024;  ///< The nodes for minimax in the next step.
};

/// Makes `solution` a winner by these cards.
void adopt(Solution& solution, std::vector<Card> cards);

}  // namespace pencil::animals
