#include <fmt/core.h>

#include <map>

#include "check/animals/game.hpp"
#include "check/animals/periods.hpp"

namespace pencil::check::animals {
namespace {

class PavingCheck {
 public:
  PavingCheck(const Game& game, const Value& record)
      : game_(game), periods_(game.grid, field(record, "periods"), game.board.has_value()) {
    for (const Value& text : list(field(record, "paving"))) {
      const Points pair = game.grid.read_set(text);
      require(pair.size() == 2, "a pair must be two different cells");
      add_partner(pair[0], pair[1]);
      add_partner(pair[1], pair[0]);
    }
    reply_ = game.grid.read_set(field(record, "reply"));
    require(reply_.size() <= (game.maker_marks > 0 ? 0 : game.breaker_marks),
            "Breaker has too few marks for the reply");
    for (const Point& cell : reply_) require(!has(game.maker, cell), "the reply takes a cell of Maker's");
  }

  void run(ProofStream& proof) const {
    const auto unless_blocked = [&](const Points& placement) {
      proof.poll();
      const bool replied = united(placement, reply_).size() < placement.size() + reply_.size();
      if (game_.is_open(placement) && !replied) require_pair(placement, game_.maker);
    };
    if (periods_.empty()) return game_.each_placement(*game_.board, unless_blocked);
    game_.each_placement(periods_.box(), [&](const Points& placement) {
      proof.poll();
      require_pair(placement, {});
    });
    for (const Point& mark : game_.maker) game_.each_placement_through(mark, unless_blocked);
  }

 private:
  void add_partner(const Point& cell, const Point& partner) {
    Points& steps = steps_[periods_.reduced(cell)];
    steps.push_back(minus(partner, cell));
    if (steps.size() > game_.b) {
      throw Rejected(fmt::format("the cell {} has more partners than Breaker has marks", game_.grid.text({cell})));
    }
  }

  void require_pair(const Points& placement, const Points& taken) const {
    for (const Point& cell : placement) {
      const auto steps = steps_.find(periods_.reduced(cell));
      if (steps == steps_.end() || has(taken, cell)) continue;
      for (const Point& step : steps->second) {
        if (has(placement, plus(cell, step)) && !has(taken, plus(cell, step))) return;
      }
    }
    throw Rejected(fmt::format("the placement {} holds no free pair", game_.grid.text(placement)));
  }

  const Game& game_;
  Periods periods_;
  Points reply_;
  std::map<Point, Points> steps_;  ///< From each reduced cell to its partners.
};

}  // namespace

void check_paving(const Game& game, const Value& record, ProofStream& proof) {
  allow_keys(record, {"paving", "periods", "reply"});
  require(game.a == 1, "a paving proves nothing when Maker marks more than one cell a turn");
  require(game.handicap == 0, "a paving proves nothing with a handicap");
  PavingCheck(game, record).run(proof);
}

}  // namespace pencil::check::animals
