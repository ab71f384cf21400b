#include <cmath>
#include <limits>
#include <map>
#include <set>

#include "animals/limits.hpp"
#include "animals/placements.hpp"
#include "pencil/error.hpp"

namespace pencil::animals {
namespace {

/// More room never harms Maker, so each verdict moves one bound. The values between the bounds get ever more time.
class LeastSearch {
 public:
  LeastSearch(Game game, Measure measure, const Goal& goal, const Resources& resources, const Control& control)
      : game_(std::move(game)), measure_(measure), goal_(goal), resources_(resources), budget_(control) {
    state_of(game_);
    if (!game_.moves.empty()) throw InputError("the least that wins is found for an empty board, not after moves");
    least_.low = measure == Measure::board ? 1 : measure == Measure::handicap ? 0 : fewest_dimensions();
  }

  Least run() {
    constexpr double first_seconds = 0.05;
    for (double seconds = first_seconds; !least_.exact() && !budget_.spend(); seconds *= 4) {
      const std::optional<int> low = least_.low, high = least_.high;
      bool tried = measure_ == Measure::board && !high && attempt(infinite, seconds);
      // Near the lower bound every value is tried, and further up only some.
      for (int step = 0; !least_.exact() && *low + step < least_.high.value_or(infinite); step += 1 + step / 3) {
        if (!is_within_limits(*low + step)) break;
        tried = attempt(*low + step, seconds) || tried;
      }
      if (least_.high && !least_.exact()) tried = attempt(*least_.high - 1, seconds) || tried;
      if (least_.low != low || least_.high != high) seconds /= 4;
      if (!tried) break;
    }
    if (!least_.exact()) least_.halt = budget_.exhausted() ? budget_.halt() : std::max(worst_, Halt::depth);
    return std::move(least_);
  }

 private:
  static constexpr int infinite = 1 << 30;

  /// Also lays each animal along the first axes.
  int fewest_dimensions() {
    if (!is_cubic(game_.lattice)) throw InputError("only cubes have a choice of dimensions: give --lattice cube");
    if (game_.board) throw InputError("the least dimension is found for the infinite board");
    std::set<int> spans;
    for (Animal& animal : game_.animals) {
      animal = normalised(game_.lattice, apply(game_.lattice, {spanned_axes_first(game_.lattice, animal)}, animal));
      spans.insert(std::max(axes_spanned(animal), 2));
    }
    if (spans.size() > 1) throw InputError("the animals of the team do not all fit in the same number of dimensions");
    return *spans.begin();
  }

  Game game_with(int value) const {
    Game game = game_;
    if (measure_ == Measure::handicap) game.handicap = value;
    if (measure_ == Measure::dimension) game.lattice = cubes(value);
    if (measure_ != Measure::board) return game;
    game.board = diagonal(game.lattice, value);
    game.board->z = std::max(game.board->z, 1);
    if (value == infinite) game.board.reset();
    return game;
  }

  bool is_within_limits(int value) const try {
    state_of(game_with(value));
    return true;
  } catch (const InputError&) {
    return false;
  }

  /// Says whether the value was still worth trying, now or with more time.
  bool attempt(int value, double seconds) {
    if (value < *least_.low || budget_.spend()) return false;
    if (const auto known = given_.find(value); known != given_.end() && known->second >= seconds) {
      return std::isfinite(known->second);
    }
    given_[value] = seconds;
    Control control = budget_.remainder();
    control.time_limit = std::min(control.time_limit.value_or(seconds), seconds);
    Game game = game_with(value);
    Solution solution = solve(game, goal_, resources_, control);
    budget_.spend(solution.nodes);
    if (solution.halt != Halt::time) given_[value] = std::numeric_limits<double>::infinity();
    if (solution.halt == Halt::memory) worst_ = Halt::memory;
    if (solution.verdict == Verdict::loser) {
      least_.low = value == infinite ? std::nullopt : std::optional(value + 1);
      least_.loser = {std::move(game), std::move(solution)};
    } else if (solution.verdict == Verdict::winner && value != infinite) {
      least_.high = value;
      least_.winner = {std::move(game), std::move(solution)};
    }
    return true;
  }

  Game game_;
  Measure measure_;
  const Goal& goal_;
  Resources resources_;
  Budget budget_;
  Least least_;
  std::map<int, double> given_;  ///< The most seconds that each value has had; infinite if more would not help.
  Halt worst_ = Halt::none;
};

}  // namespace

Least least(const Game& game, Measure measure, const Goal& goal, const Resources& resources, const Control& control) {
  return LeastSearch(game, measure, goal, resources, control).run();
}

}  // namespace pencil::animals
