#include "animals/breaker/tile_formula.hpp"

#include <bit>

namespace pencil::animals {
namespace {

/// The positions of a tile that are searched for a quick win of Maker's, and for a verdict.
constexpr std::uint64_t quick_nodes = 50, thorough_nodes = 5000;

}  // namespace

TileFormula::TileFormula(const Game& game, Cells periods, Cells tile, const Context& context)
    : marks_(game.bias.breaker),
      context_(context),
      tiling_{{std::move(periods)}, {std::move(tile)}},
      solver_(context.budget) {
  solver_.set("phase", 0);
  const Cells& cells = tiling_.tile.cells;
  for (int number = 0; number < std::ssize(cells); ++number)
    numbers_[reduce(tiling_.paving.periods, cells[number])] = number;
  for (const Cells& placement : placements_in_period(game.lattice, game.animals, tiling_.paving.periods)) {
    require_stop(placement);
  }
  std::vector<std::vector<int>> outward(cells.size()), all(cells.size());
  for (const auto& [pair, variable] : between_) {
    for (const Cell& end : {pair.first, pair.second}) outward[place_of(end).first].push_back(variable);
  }
  all = outward;
  for (const auto& [edge, variable] : edges_) {
    for (Set rest = std::popcount(edge) == 2 ? edge : 0; rest != 0; rest &= rest - 1) {
      all[std::countr_zero(rest)].push_back(variable);
    }
    // Who stops an edge stops those that hold it.
    for (const auto& [smaller, other] : edges_) {
      if (smaller != edge && (smaller & ~edge) == 0) solver_.add_clause({-other, variable});
    }
  }
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    spent_.push_back(count(outward[cell], marks_));
    solver_.add_clause({-count(all[cell], marks_ + 1).back()});
  }
}

std::pair<int, Cell> TileFormula::place_of(const Cell& cell) const {
  const int number = numbers_.at(reduce(tiling_.paving.periods, cell));
  return {number, cell - tiling_.tile.cells[number]};
}

int TileFormula::edge_variable(Set edge) {
  int& variable = edges_[edge];
  if (variable == 0) variable = solver_.new_variable();
  return variable;
}

int TileFormula::pair_variable(const Cell& first, const Cell& second) {
  const auto [number, shift] = place_of(first);
  const auto [other, other_shift] = place_of(second);
  if (shift == other_shift) return edge_variable(Set{1} << number | Set{1} << other);
  const Cell home = reduce(tiling_.paving.periods, first);
  int& variable = between_[{home, home + (second - first)}];
  if (variable == 0) variable = solver_.new_variable();
  return variable;
}

void TileFormula::require_stop(const Cells& placement) {
  std::map<Cell, Set> parts;
  std::vector<int>& clause = clauses_.emplace_back();
  for (const Cell& first : placement) {
    const auto [number, shift] = place_of(first);
    parts[shift] |= Set{1} << number;
    for (const Cell& second : placement) {
      if (first < second) clause.push_back(pair_variable(first, second));
    }
  }
  for (const auto& [shift, part] : parts) {
    if (std::popcount(part) > 2) clause.push_back(edge_variable(part));
  }
  std::ranges::sort(clause);
  clause.erase(std::unique(clause.begin(), clause.end()), clause.end());
  solver_.add_clause(clause);
}

/// Sinz's sequential counter. Variable j of the result is true if more than j of the literals are.
std::vector<int> TileFormula::count(const std::vector<int>& literals, int most) {
  std::vector<int> before(most);
  for (int& variable : before) variable = solver_.new_variable();
  for (const int literal : literals) {
    std::vector<int> after(most);
    for (int j = 0; j < most; ++j) {
      after[j] = solver_.new_variable();
      solver_.add_clause({-before[j], after[j]});
      if (j == 0) solver_.add_clause({-literal, after[0]});
      if (j > 0) solver_.add_clause({-literal, -before[j - 1], after[j]});
    }
    before = std::move(after);
  }
  return before;
}

/// The solver's model, with no more than the placements need. What costs Breaker most is dropped first.
TileFormula::Choice TileFormula::choice() {
  std::vector<char> chosen(solver_.variables() + 1);
  std::vector<std::pair<int, int>> order;
  order.reserve(between_.size());
  for (const auto& [pair, variable] : between_) order.emplace_back(0, variable);
  for (const auto& [edge, variable] : edges_) order.emplace_back(std::popcount(edge), variable);
  std::erase_if(order, [&](const auto& entry) { return solver_.val(entry.second) < 0; });
  std::ranges::sort(order);
  for (const auto& [size, variable] : order) chosen[variable] = 1;
  std::vector<std::vector<int>> serves(chosen.size());
  std::vector<int> served(clauses_.size());
  for (int i = 0; i < std::ssize(clauses_); ++i) {
    for (const int variable : clauses_[i]) {
      if (chosen[variable] == 0) continue;
      serves[variable].push_back(i);
      ++served[i];
    }
  }
  for (const auto& [size, variable] : order) {
    chosen[variable] = std::ranges::any_of(serves[variable], [&](int i) { return served[i] == 1; }) ? 1 : 0;
    for (const int i : serves[variable]) served[i] -= 1 - chosen[variable];
  }
  Choice choice{.shares = std::vector(tiling_.tile.cells.size(), marks_)};
  for (const auto& [edge, variable] : edges_) {
    if (chosen[variable] != 0) choice.edges.push_back(edge);
  }
  for (const auto& [pair, variable] : between_) {
    if (chosen[variable] == 0) continue;
    choice.between.push_back(pair);
    for (const Cell& end : {pair.first, pair.second}) --choice.shares[place_of(end).first];
  }
  return choice;
}

WindowGame::Result TileFormula::play(const Choice& choice, std::uint64_t nodes, Window* window) {
  Meter meter(context_);
  meter.allow(nodes);
  WindowGame::Result result;
  try {
    WindowGame game(choice.shares, {}, meter);
    for (float effort = 2; result.outcome == WindowGame::Outcome::unknown && effort < 1e18F; effort *= 4) {
      result = game.solve(choice.edges, 0, effort);
    }
    if (window != nullptr && result.outcome == WindowGame::Outcome::held) *window = game.window(window->cells, result);
  } catch (const Stopped&) {
    result = {};
  }
  work_ += meter.nodes() + 2;
  return result;
}

/// Adds the clause against a win of Maker's, once it has been cut down to what she needs.
void TileFormula::forbid(Choice lost, Set zone) {
  const auto narrow = [&] { std::erase_if(lost.edges, [&](Set edge) { return (edge & ~zone) != 0; }); };
  const auto still_lost = [&](const Choice& less) {
    const WindowGame::Result result = play(less, quick_nodes);
    if (result.outcome != WindowGame::Outcome::lost) return false;
    lost = less;
    zone = result.zone;
    narrow();
    return true;
  };
  narrow();
  for (const Set edge : WindowGame::Edges(lost.edges)) {
    Choice less = lost;
    if (std::erase(less.edges, edge) > 0) still_lost(less);
  }
  std::vector<int> clause;
  for (std::size_t cell = 0; cell < lost.shares.size(); ++cell) {
    while ((zone >> cell & 1) != 0 && lost.shares[cell] < marks_) {
      Choice less = lost;
      ++less.shares[cell];
      if (!still_lost(less)) break;
    }
  }
  for (std::size_t cell = 0; cell < lost.shares.size(); ++cell) {
    if ((zone >> cell & 1) != 0 && lost.shares[cell] < marks_)
      clause.push_back(-spent_[cell][marks_ - lost.shares[cell] - 1]);
  }
  for (const Set edge : lost.edges) clause.push_back(-edges_.at(edge));
  solver_.add_clause(clause);
}

TileFormula::Outcome TileFormula::step() {
  constexpr int conflicts = 1000, nodes_for_model = 20;
  solver_.limit("conflicts", conflicts);
  const Sat answer = solver_.decide();
  work_ += answer == Sat::undecided ? 5 * conflicts : nodes_for_model;
  if (answer != Sat::satisfiable) return answer == Sat::unsatisfiable ? Outcome::impossible : Outcome::undecided;
  Choice chosen = choice();
  for (bool first = true;; first = false) {
    const WindowGame::Result result =
        play(chosen, first ? thorough_nodes : quick_nodes, first ? &tiling_.tile : nullptr);
    if (first && result.outcome == WindowGame::Outcome::held) {
      tiling_.paving.pairs = chosen.between;
      return Outcome::found;
    }
    if (first && result.outcome == WindowGame::Outcome::unknown) {
      // It is too hard to tell, so another choice is asked for.
      std::vector<int> clause;
      for (const Set edge : chosen.edges) clause.push_back(-edges_.at(edge));
      solver_.add_clause(clause);
    }
    if (result.outcome != WindowGame::Outcome::lost) return Outcome::undecided;
    // She often has other wins, elsewhere in the tile.
    forbid(chosen, result.zone);
    std::erase_if(chosen.edges, [&](Set edge) { return (edge & ~result.zone) == 0; });
  }
}

}  // namespace pencil::animals
