#include "check/animals/windows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <numeric>

namespace pencil::check::animals {
namespace {

constexpr std::string_view cell_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+/";

std::uint64_t all_cells(const std::vector<std::uint64_t>& sets) {
  return std::accumulate(sets.begin(), sets.end(), std::uint64_t{0}, std::bit_or());
}

bool one_lies_in(const std::vector<std::uint64_t>& sets, std::uint64_t whole) {
  return std::any_of(sets.begin(), sets.end(), [&](std::uint64_t set) { return (set & ~whole) == 0; });
}

}  // namespace

Window::Window(const Game& game, const Pairing& pairing, const Value& cells, const Value& record, bool drops,
               ProofStream& proof)
    : proof_(proof), listed_(game.grid.read_sequence(cells)), sorted_(sorted(listed_)) {
  require(listed_.size() <= cell_letters.size(), "a window is past the limit of 64 cells");
  require(listed_.size() == sorted_.size(), "a window has a cell twice");
  proof.rests_on(Lemma::windows);
  for (const Point& cell : listed_) {
    int& share = shares_.emplace_back(game.b);
    for (const Point& partner : pairing.partners(cell)) share -= drops && has(sorted_, partner) ? 0 : 1;
  }
  for (std::int64_t left = integer(field(record, "holds"), 0, 100'000'000); left > 0; --left) {
    const Value hold = next_record(proof);
    allow_keys(hold, {"hold", "edges", hold.contains("pairs") ? "pairs" : "answers"});
    require(field(hold, "hold") == holds_.size(), "a window's holds must be numbered in order from 0");
    Edges edges = read_sets(field(hold, "edges"));
    hold.contains("pairs") ? check_pairs(edges, hold["pairs"]) : check_answers(edges, field(hold, "answers"));
    holds_.push_back(std::move(edges));
  }
  start_ = edges_of(field(record, "start"));
}

Window::Mask Window::mask_of(const Points& cells) const {
  Mask mask = 0;
  for (std::size_t i = 0; i < listed_.size(); ++i) mask |= Mask{has(cells, listed_[i])} << i;
  return mask;
}

bool Window::stops(const Points& cells) const { return one_lies_in(start_, mask_of(cells)); }
bool Window::uses(const Points& cells) const { return (all_cells(start_) & mask_of(cells)) != 0; }

/// "ab acd". None is empty.
Window::Edges Window::read_sets(const Value& text) const {
  Edges sets;
  for (const char letter : " " + text.get<std::string>()) {
    if (letter == ' ') {
      sets.push_back(0);
      continue;
    }
    require(cell_letters.find(letter) < listed_.size(), "a letter names no cell of the window");
    sets.back() |= Mask{1} << cell_letters.find(letter);
  }
  std::erase(sets, 0);
  return sets;
}

Window::Mask Window::read_set(const Value& text) const { return all_cells(read_sets(text)); }

/// Holds that share no cell can be kept up together, since each of Maker's marks lies in one at most.
Window::Edges Window::edges_of(const Value& holds) const {
  Edges edges;
  for (const Value& number : list(holds)) {
    const Edges& more = holds_[integer(number, 0, std::ssize(holds_) - 1)];
    proof_.work(edges.size() + more.size());
    require((all_cells(edges) & all_cells(more)) == 0, "two holds that are used together share a cell");
    edges.insert(edges.end(), more.begin(), more.end());
  }
  return edges;
}

void Window::check_pairs(const Edges& edges, const Value& text) const {
  const Edges pairs = read_sets(text);
  std::vector<int> room = shares_;
  for (const Mask pair : pairs) {
    require(std::popcount(pair) == 2 && (pair & ~all_cells(edges)) == 0,
            "a pair must be two cells of the hold's edges");
    for (const int cell : {std::countr_zero(pair), 63 - std::countl_zero(pair)}) {
      require(--room[cell] >= 0, "a cell of the window has more partners than its share");
    }
  }
  for (const Mask edge : edges) {
    proof_.work(pairs.size());
    require(one_lies_in(pairs, edge), "an edge of the window holds no pair");
  }
}

void Window::check_answers(const Edges& edges, const Value& answers) const {
  const Mask cells = all_cells(edges);
  Mask unanswered = cells;
  for (const Value& answer : list(answers)) {
    require(list(answer).size() == 3, "an answer is a mark, a reply and a list of holds");
    const Mask mark = read_set(answer[0]), reply = read_set(answer[1]), free = cells & ~mark;
    require(std::popcount(mark) == 1 && (mark & unanswered) != 0, "an answer is not to a mark that still needs one");
    unanswered &= ~mark;
    require((reply & ~free) == 0 && std::popcount(reply) <= shares_[std::countr_zero(mark)],
            "Breaker's reply in the window is illegal, or more than the cell's share");
    const Edges next = edges_of(answer[2]);
    require((all_cells(next) & ~free) == 0, "an answer leads to a hold with a cell that may be Maker's");
    for (const Mask edge : edges) {
      proof_.work(next.size());
      require((edge & reply) != 0 || one_lies_in(next, edge & ~mark), "an answer leaves an edge of the window open");
    }
  }
  require(unanswered == 0, "a mark in the window has no answer");
}

void check_tiling(const Game& game, const Value& record, ProofStream& proof) {
  allow_keys(record, {"tile", "holds", "start", "paving", "periods"});
  require(game.a == 1, "tiles prove nothing when Maker marks more than one cell a turn");
  require(game.handicap == 0 && game.maker.empty(), "tiles prove nothing with a handicap, or once Maker has a mark");
  const Pairing pairing(game, record, false, proof);
  const Periods& periods = pairing.periods();
  const Window tile(game, pairing, field(record, "tile"), record, false, proof);
  std::map<Point, Point> by_class;
  for (const Point& cell : tile.cells()) {
    require(by_class.emplace(periods.reduced(cell), cell).second, "the tile overlaps a copy of itself");
  }
  game.each_placement(periods.box(), [&](const Points& placement) {
    proof.poll();
    for (const Point& cell : placement) {
      const auto own = by_class.find(periods.reduced(cell));
      if (own != by_class.end() && tile.stops(game.grid.moved(placement, 0, minus(own->second, cell)))) return;
    }
    pairing.require_pair(placement, {});
  });
}

}  // namespace pencil::check::animals
