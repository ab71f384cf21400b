#include "animals/breaker/tile_search.hpp"

#include <set>

#include "animals/breaker/load.hpp"
#include "animals/breaker/tile_formula.hpp"
#include "support/text.hpp"

namespace pencil::animals {
namespace {

constexpr int largest_tile = 36;
constexpr std::uint64_t first_tile_work = 20'000;

bool tiles_apply(const Game& game) {
  constexpr std::size_t most_cells = 8;
  const auto is_small = [](const Animal& animal) { return animal.size() <= most_cells; };
  return !game.board && game.bias.maker == 1 && game.handicap == 0 && game.moves.empty() &&
         dimensions(game.lattice) <= 3 && std::ranges::all_of(game.animals, is_small);
}

/// The cell of each class that is nearest to a point beside the origin, and the sum of their squared distances.
std::pair<Cells, double> round_tile(Lattice lattice, const Cells& periods) {
  const auto distance = [&](const Cell& cell) {
    double x = cell.x + 0.48, y = cell.y + 0.47;
    if (lattice == Lattice::hex) x += y / 2;
    if (lattice == Lattice::triangle) x /= 2;
    const double z = dimensions(lattice) == 3 ? cell.z + 0.46 : 0;
    return x * x + y * y * (lattice == Lattice::hex || lattice == Lattice::triangle ? 0.75 : 1) + z * z;
  };
  const auto count = static_cast<std::size_t>(period_box(periods).volume());
  Cells near = Box{}.grown(lattice, dimensions(lattice) == 2 ? 8 : 3).cells(), tile;
  std::ranges::sort(near, {}, distance);
  std::set<Cell> classes;
  double spread = 0;
  for (auto cell = near.begin(); cell != near.end() && tile.size() < count; ++cell) {
    if (!classes.insert(reduce(periods, *cell)).second) continue;
    tile.push_back(*cell);
    spread += distance(*cell);
  }
  return {tile.size() == count ? as_set(tile) : Cells(), spread};
}

}  // namespace

TileSearch::TileSearch(const Game& game, const Context& context)
    : game_(game), context_(context), growing_(tiles_apply(game)) {
  // Play within a tile gains only a little over pairs.
  constexpr double hopeless = 1.4;
  growing_ = growing_ && load_of(game.lattice, game.animals, context.budget) < hopeless * game.bias.breaker;
}

TileSearch::~TileSearch() = default;

void TileSearch::add_tiles() {
  while (growing_ && (queue_.empty() || queue_.begin()->first > cells_)) {
    ++cells_;
    growing_ = cells_ < largest_tile;
    std::vector<std::pair<double, Attempt>> tiles;
    for (Cells& periods : cells_ < 4 ? std::vector<Cells>() : period_kinds(game_.lattice, cells_, context_)) {
      auto [tile, spread] = round_tile(game_.lattice, periods);
      if (!tile.empty()) tiles.push_back({spread, {std::move(periods), std::move(tile), first_tile_work}});
    }
    std::ranges::stable_sort(tiles, {}, [](const auto& entry) { return entry.first; });
    // A thin tile cuts most placements into small pieces.
    for (auto& [spread, attempt] : tiles)
      queue_.emplace(cells_ * std::pow(spread / tiles[0].first, 2), std::move(attempt));
  }
}

std::optional<Tiling> TileSearch::step() {
  if (!formula_) {
    add_tiles();
    if (queue_.empty()) return {};
    attempt_ = queue_.extract(queue_.begin());
    formula_ = std::make_unique<TileFormula>(game_, attempt_.mapped().periods, attempt_.mapped().tile, context_);
  }
  const TileFormula::Outcome outcome = formula_->step();
  if (outcome == TileFormula::Outcome::found) return formula_->tiling();
  const bool hopeful = outcome == TileFormula::Outcome::undecided && formula_->bytes() < context_.memory;
  if (hopeful && formula_->work() < attempt_.mapped().work) return {};
  formula_.reset();
  if (!hopeful) return {};
  attempt_.key() *= 1.4;
  attempt_.mapped().work *= 4;
  queue_.insert(std::move(attempt_));
  return {};
}

std::optional<std::string> TileSearch::report() const {
  if (cells_ == 0) return {};
  return "no tiling was found with a tile of up to " + count_of(cells_, "cell");
}

}  // namespace pencil::animals
