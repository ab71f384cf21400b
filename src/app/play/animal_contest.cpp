#include <fmt/format.h>

#include "animals/opponent.hpp"
#include "animals/placements.hpp"
#include "animals/rules.hpp"
#include "app/play/contest.hpp"
#include "draw/animals/animal_figures.hpp"
#include "io/animals/animal_json.hpp"
#include "io/animals/animal_text.hpp"
#include "pencil/error.hpp"
#include "support/text.hpp"

namespace pencil::app {
namespace {

class AnimalContest : public Contest {
 public:
  AnimalContest(animals::Game game, std::uint64_t seed, Resources resources)
      : game_(std::move(game)),
        state_(animals::state_of(game_)),
        seed_(seed),
        best_{animals::BestPlayer(resources), animals::BestPlayer(resources)} {}

  std::unique_ptr<Contest> copy(std::uint64_t seed, Resources resources) const override {
    return animal_contest(game_, seed, resources);
  }

  int to_move() const override { return static_cast<int>(state_.to_move); }
  int moves_made() const override { return static_cast<int>(game_.moves.size()); }
  bool over() const override { return state_.winner.has_value(); }
  bool finite() const override { return game_.board.has_value(); }
  std::optional<int> winner() const override {
    return static_cast<int>(state_.winner.value_or(animals::Side::breaker));
  }

  std::string play(const std::string& typed) override {
    const auto words = split(typed, " \t");
    const bool spaced = typed.find(',') == std::string::npos && words.size() == animals::dimensions(game_.lattice);
    const animals::Cells cells =
        io::parse_cells(spaced ? join({words.begin(), words.end()}, ",") : typed, game_.lattice);
    if (cells.empty() || cells.size() > state_.marks_left) {
      throw InputError(fmt::format("this turn has {} left", count_of(state_.marks_left, "mark")));
    }
    animals::Game next = game_;
    for (const animals::Cell cell : cells) {
      if (const auto reason = animals::why_illegal(next, cell)) throw InputError(*reason);
      next.moves.push_back(cell);
    }
    state_ = animals::state_of(next);
    game_ = std::move(next);
    return "marks " + animals::cells_text(game_.lattice, cells, " and ");
  }

  void undo() override {
    game_.moves.pop_back();
    state_ = animals::state_of(game_);
  }

  void require(Strategy strategy) const override {
    if (strategy == Strategy::convex) throw InputError("the convex strategy is for triangle games");
    if (level_of(strategy)) throw InputError("levels are for triangle games: an animal has random, greedy and best");
  }

  Advice advise(Strategy strategy, const Control& control) override {
    if (strategy == Strategy::random) return {animals::cells_text(game_.lattice, animals::random_turn(game_, seed_))};
    if (strategy == Strategy::greedy) return {animals::cells_text(game_.lattice, animals::complete_turn(game_, {}))};
    const auto [marks, verdict] = best_[to_move()].choose(game_, control);
    const animals::Verdict win = to_move() == 0 ? animals::Verdict::winner : animals::Verdict::loser;
    return {animals::cells_text(game_.lattice, marks), verdict == win};
  }

  Hint hint(const Control& control) override {
    const auto [marks, verdict] = best_[to_move()].choose(game_, control);
    const char* outlook = verdict == animals::Verdict::winner  ? "Maker wins under best play."
                          : verdict == animals::Verdict::loser ? "Breaker holds under best play."
                                                               : "The winner is not known yet.";
    const bool wins = verdict == (to_move() == 0 ? animals::Verdict::winner : animals::Verdict::loser);
    const char* worth = wins ? "It keeps the win." : "It looks good, but it is not proved to win.";
    return {fmt::format("{} {}", outlook, what_to_look_for(marks)),
            fmt::format("{}. {}", animals::cells_text(game_.lattice, marks), worth)};
  }

  std::string side_name(int side) const override { return side == 0 ? "Maker" : "Breaker"; }

  std::string instructions() const override {
    return fmt::format(
        "Maker (X) marks {} a turn, and wins on owning a copy of {}, turned or mirrored as she likes.\n"
        "Breaker (O) marks {}. Type a cell as {}.",
        count_of(game_.bias.maker, "cell"), io::team_text(game_.lattice, game_.animals),
        count_of(game_.bias.breaker, "cell"),
        animals::dimensions(game_.lattice) == 2   ? "x,y"
        : animals::dimensions(game_.lattice) == 3 ? "x,y,z"
                                                  : "x,y,z,…");
  }

  std::string board(const draw::Screen& screen) const override {
    const std::string standing =
        !over()         ? fmt::format("{} has {} to make", side_name(to_move()), count_of(state_.marks_left, "mark"))
        : winner() == 0 ? "Game over: Maker wins with " + animals::cells_text(game_.lattice, state_.completed)
                        : "Game over: the board is full, so Breaker wins";
    return draw::text_board(game_, screen) + standing + ".\n";
  }

  std::string legal_moves() const override {
    return game_.board ? "Any free cell of the board.\n" : "Any free cell: the board goes on beyond what is shown.\n";
  }

  draw::Scene figure() const override { return draw::game_figure(game_); }
  Json file() const override { return io::game_json(game_); }

 private:
  /// Tells of the most nearly finished copies of the animal that the marks lie in.
  std::string what_to_look_for(const animals::Cells& marks) const {
    std::int64_t fewest = INT64_MAX, copies = 0;
    Budget unlimited({});
    animals::LivePlacements(game_, state_, unlimited).each_through(marks, [&](const animals::LivePlacement& copy) {
      const std::int64_t missing = std::ssize(copy.missing);
      if (missing < fewest) copies = 0;
      fewest = std::min(fewest, missing);
      copies += missing == fewest ? 1 : 0;
      return true;
    });
    if (copies == 0) return "The marks to look for lie in no copy of the animal that Maker can still finish.";
    const std::string which = copies == 1 ? "a copy of the animal" : fmt::format("{} copies of the animal", copies);
    return fmt::format("Look for a way to {} {}, of which Maker lacks {}{}.", to_move() == 0 ? "add to" : "spoil",
                       which, count_of(fewest, "cell"), copies == 1 ? "" : " each");
  }

  animals::Game game_;
  animals::State state_;
  std::uint64_t seed_;
  std::array<animals::BestPlayer, 2> best_;  ///< One for each side, so that a hint does not cost the other its proof.
};

}  // namespace

std::unique_ptr<Contest> animal_contest(animals::Game game, std::uint64_t seed, Resources resources) {
  return std::make_unique<AnimalContest>(std::move(game), seed, resources);
}

}  // namespace pencil::app
