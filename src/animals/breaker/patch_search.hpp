#pragma once

#include "animals/breaker/openings.hpp"
#include "animals/breaker/paving_search.hpp"

namespace pencil::animals {

/// Takes the pavings of the empty board one by one, and tries to patch each. Where no pairs will do, it comes back to
/// the paving with windows, and each time with more positions to search in them.
class PatchSearch {
 public:
  PatchSearch(const Game& game, const State& state, const Context& context);

  /// Whether nothing is left to try.
  bool finished() const { return !task_ && untried_.empty() && queue_.empty() && !has_periods(); }
  /// Tries one period, one patch or one window.
  std::optional<PatchedPaving> step();
  /// How far the search got, for the user. Nothing if it does not apply.
  std::optional<std::string> report() const;

 private:
  struct Trial {
    std::size_t frame;
    Cells window;
  };
  struct Task {
    Openings openings;
    int round = 0;  ///< How often it has been put back.
    /// For the next group: the patches tried, which count through the frames and then the radii; and the windows that
    /// are not known to be lost, of which `opened` have been tried in this round.
    std::size_t mended = 0, opened = 0;
    std::optional<std::vector<Trial>> trials;
  };

  bool has_periods() const { return periods_left_ > 0 && !pavings_.finished(); }
  void seek_paving();
  void take_task();
  /// Each says whether the task's next group has been settled.
  bool mend_next();
  bool open_next();
  void put_back();

  const Game& game_;
  const State& state_;
  Context context_;
  bool applies_;
  Game bare_;  ///< Without the handicap and the moves.
  State empty_;
  PavingSearch pavings_;
  int periods_left_, pavings_tried_ = 0;
  /// The work spent on windows, less that on new pavings. It starts high, since pairs alone are the simpler proof.
  std::int64_t window_lead_;
  std::multimap<double, Paving> untried_;  ///< By their pairs for each cell.
  std::multimap<double, std::unique_ptr<Task>> queue_;
  std::unique_ptr<Task> task_;
  Cells hardest_;  ///< The last whole turn that had no patch.
};

}  // namespace pencil::animals
