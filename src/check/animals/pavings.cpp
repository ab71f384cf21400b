#include <fmt/core.h>

#include <map>

#include "check/animals/game.hpp"

namespace pencil::check::animals {
namespace {

class PavingCheck {
 public:
  PavingCheck(const Game& game, const Value& record) : game_(game) {
    read_periods(field(record, "periods"));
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
    game_.each_placement(box_, [&](const Points& placement) {
      proof.poll();
      require_pair(placement, {});
    });
    for (const Point& mark : game_.maker) game_.each_placement_through(mark, unless_blocked);
  }

 private:
  void read_periods(const Value& text) {
    constexpr std::int64_t most_cells = 1 << 16;
    periods_ = game_.grid.read_sequence(text);
    if (periods_.empty() && game_.board) return;
    require(periods_.size() == game_.grid.dimensions(), "the paving needs a period for each dimension");
    std::int64_t cells = 1;
    for (std::size_t axis = 0; axis < periods_.size(); ++axis) {
      const Point& period = periods_[axis];
      box_[axis] = period[axis];
      require(period[axis] >= 1 && (cells *= period[axis]) <= most_cells,
              "the periods' box is empty, or past the limit of 65536 cells");
      for (std::size_t other = 0; other < 3; ++other) {
        const std::int64_t bound = other < axis ? box_[other] : 1;
        require(other == axis || (period[other] >= 0 && period[other] < bound), "the periods are not in normal form");
      }
      require(game_.grid.allows_shift(period), "a period is no translation of the lattice");
    }
  }

  Point reduced(Point point) const {
    for (std::size_t axis = periods_.size(); axis-- > 0;) {
      const std::int64_t times = floor_divide(point[axis], periods_[axis][axis]);
      for (int i = 0; i < 3; ++i) point[i] -= times * periods_[axis][i];
    }
    return point;
  }

  void add_partner(const Point& cell, const Point& partner) {
    Points& steps = steps_[reduced(cell)];
    steps.push_back(minus(partner, cell));
    if (steps.size() > game_.b) {
      throw Rejected(fmt::format("the cell {} has more partners than Breaker has marks", game_.grid.text({cell})));
    }
  }

  void require_pair(const Points& placement, const Points& taken) const {
    for (const Point& cell : placement) {
      const auto steps = steps_.find(reduced(cell));
      if (steps == steps_.end() || has(taken, cell)) continue;
      for (const Point& step : steps->second) {
        if (has(placement, plus(cell, step)) && !has(taken, plus(cell, step))) return;
      }
    }
    throw Rejected(fmt::format("the placement {} holds no free pair", game_.grid.text(placement)));
  }

  const Game& game_;
  Points periods_, reply_;
  Point box_{1, 1, 1};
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
