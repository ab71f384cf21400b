#include "animals/breaker/window_game.hpp"

#include <bit>
#include <cmath>

#include "support/random.hpp"

namespace pencil::animals {
namespace {

using Set = Window::Set;

constexpr int steps_for_pairs = 100;

Set lowest(Set set) { return set & -set; }

void each_cell(Set set, const auto& visit) {
  for (; set != 0; set &= set - 1) visit(std::countr_zero(set));
}

Set union_of(const WindowGame::Edges& edges) {
  Set all = 0;
  for (const Set edge : edges) all |= edge;
  return all;
}

/// Smallest first, without those that hold another.
WindowGame::Edges least_edges(WindowGame::Edges edges) {
  std::ranges::sort(edges, {}, [](Set edge) { return std::pair(std::popcount(edge), edge); });
  std::size_t kept = 0;
  for (const Set edge : edges) {
    const auto is_inside = [&](Set other) { return (other & ~edge) == 0; };
    if (std::ranges::none_of(std::span(edges).first(kept), is_inside)) edges[kept++] = edge;
  }
  edges.resize(kept);
  return edges;
}

bool has_hitting_set(std::span<const Set> zones, int marks, Set reply, Meter& meter) {
  const auto missed = std::ranges::find_if(zones, [&](Set zone) { return (zone & reply) == 0; });
  if (missed == zones.end()) return true;
  meter.charge(zones.size());
  for (Set rest = marks > 0 ? *missed : 0; rest != 0; rest &= rest - 1) {
    if (has_hitting_set(zones, marks - 1, reply | lowest(rest), meter)) return true;
  }
  return false;
}

}  // namespace

std::size_t WindowGame::EdgesHash::operator()(const Edges& edges) const {
  std::uint64_t hash = 0;
  for (const Set edge : edges) hash += mix(edge);
  return hash;
}

WindowGame::WindowGame(std::vector<int> shares, const std::vector<Set>& likely, Meter& meter)
    : shares_(std::move(shares)), meter_(meter), lease_(meter) {
  for (const Set pair : likely) each_cell(pair, [&](int cell) { likely_[cell] |= pair; });
}

WindowGame::Result WindowGame::solve(Edges edges, int marks, float effort) {
  // Breaker could not answer a mark in a cell without a share, so Maker has those from the start.
  Set answered = 0;
  for (std::size_t cell = 0; cell < shares_.size(); ++cell) answered |= Set{shares_[cell] > 0} << cell;
  const Edges whole = edges;
  for (Set& edge : edges) edge &= answered;
  Result result = breaker_moves(least_edges(std::move(edges)), marks, effort);
  for (const Set edge : whole) result.zone |= (edge & answered & ~result.zone) == 0 ? edge : 0;
  return result;
}

/// The edges are the least ones. Parts that share no cell are held one by one.
WindowGame::Result WindowGame::maker_moves(const Edges& edges, float effort) {
  if (!edges.empty() && std::popcount(edges[0]) <= 1) return {.outcome = Outcome::lost, .zone = edges[0]};
  Result result{Outcome::held};
  for (Set left = union_of(edges); left != 0;) {
    Set part = lowest(left);
    for (Set before = 0; before != part;) {
      before = part;
      for (const Set edge : edges) part |= (edge & part) != 0 ? edge : 0;
    }
    left &= ~part;
    Edges own;
    std::ranges::copy_if(edges, std::back_inserter(own), [&](Set edge) { return (edge & part) != 0; });
    const Known known = solve_part(own, effort);
    if (known.outcome != Outcome::held) return {.outcome = known.outcome, .zone = known.zone};
    result.holds.push_back(known.hold);
  }
  return result;
}

WindowGame::Known WindowGame::solve_part(const Edges& edges, float effort) {
  const auto entry = known_.find(edges);
  Known known = entry != known_.end() ? entry->second : Known{};
  if (known.outcome != Outcome::unknown || known.effort * 1.9F >= effort) return known;
  meter_.tick(8 * edges.size());
  if (known.effort < 0) {
    lease_.add(4 * sizeof(std::pair<Edges, Known>) + edges.size() * sizeof(Set));
    std::array<int, 64> room{};
    std::ranges::copy(shares_, room.begin());
    std::vector<Set> pairs;
    int steps = steps_for_pairs;
    known.effort = 0;
    if (find_pairs(edges, room, union_of(edges), pairs, steps)) known = {Outcome::held, add({edges, std::move(pairs)})};
  }
  if (known.outcome == Outcome::unknown && effort >= 1) known = try_marks(edges, effort);
  return known_[edges] = known;
}

WindowGame::Known WindowGame::try_marks(const Edges& edges, float effort) {
  Weights weights;
  weigh(edges, 0, weights);
  std::vector<int> marks;
  each_cell(union_of(edges), [&](int cell) { marks.push_back(cell); });
  std::ranges::stable_sort(marks, std::greater(), [&](int cell) { return weights[cell] * (2 + 1.0F / shares_[cell]); });
  Window::Hold hold{edges};
  // Once one mark is too hard to tell, a few more are tried with less effort, in case they win for her.
  int unknowns = 0;
  for (const int cell : marks) {
    const Set mark = Set{1} << cell;
    Edges after = edges;
    for (Set& edge : after) edge &= ~mark;
    Result result = breaker_moves(least_edges(std::move(after)), shares_[cell], effort / float(1 + 3 * unknowns));
    if (result.outcome == Outcome::lost) return {.outcome = Outcome::lost, .zone = result.zone | mark};
    unknowns += unknowns > 0 || result.outcome == Outcome::unknown ? 1 : 0;
    if (effort < float(1 + 3 * unknowns)) break;
    hold.answers.push_back({mark, result.reply, std::move(result.holds)});
  }
  return unknowns > 0 ? Known{.effort = effort} : Known{Outcome::held, add(std::move(hold))};
}

WindowGame::Result WindowGame::breaker_moves(const Edges& edges, int marks, float effort) {
  Edges zones;
  std::ranges::copy_if(edges, std::back_inserter(zones), [](Set edge) { return std::popcount(edge) <= 1; });
  std::vector<std::pair<float, Set>> replies;
  std::vector<Set> tried;
  // Every likely reply is first tried for pairs alone, since that is the shortest proof.
  for (const bool deep : {false, true}) {
    tried.clear();
    for (bool fresh_zone = true; fresh_zone;) {
      if (!has_hitting_set(zones, marks, 0, meter_)) return {.outcome = Outcome::lost, .zone = union_of(zones)};
      fresh_zone = false;
      replies.clear();
      list_replies(edges, zones, marks, 0, replies);
      std::ranges::sort(replies);
      replies.erase(std::unique(replies.begin(), replies.end()), replies.end());
      float rank = 0;
      for (const auto& [danger, reply] : replies) {
        ++rank;
        const float share = deep ? 0.7F * effort / (rank * std::sqrt(rank)) : 0;
        if (deep ? share < 1 : rank > 4 + std::log2(effort + 1)) break;
        if (std::ranges::count(tried, reply) > 0) continue;
        tried.push_back(reply);
        Edges left;
        std::ranges::copy_if(edges, std::back_inserter(left), [by = reply](Set edge) { return (edge & by) == 0; });
        Result result = maker_moves(left, share);
        result.reply = reply;
        if (result.outcome == Outcome::held) return result;
        if (result.outcome == Outcome::unknown) continue;
        zones.push_back(result.zone);
        fresh_zone = true;
        break;
      }
    }
  }
  return {};
}

/// Adds the likeliest ways to finish `reply` so that it hits the zones, each with the danger that it leaves.
void WindowGame::list_replies(const Edges& edges, std::span<const Set> zones, int marks, Set reply,
                              std::vector<std::pair<float, Set>>& replies) const {
  Weights weights;
  const float danger = weigh(edges, reply, weights);
  meter_.charge(4 * edges.size());
  Set allowed = 0;
  for (const Set edge : edges) allowed |= (edge & reply) == 0 ? edge : 0;
  // A last mark must lie in all the zones that are left. Any other is tried in the first of them.
  bool missed = false;
  for (const Set zone : zones) {
    if ((zone & reply) != 0) continue;
    if (marks == 1 || !missed) allowed &= zone;
    missed = true;
  }
  if (!missed && (marks == 0 || allowed == 0)) replies.emplace_back(std::round(danger * 1024), reply);
  if (marks == 0) return;
  const int width = marks <= 2 && std::popcount(reply) <= 1 ? 8 : 2;
  for (int taken = 0; taken < width && allowed != 0; ++taken) {
    int best = std::countr_zero(allowed);
    each_cell(allowed, [&](int cell) { best = weights[cell] > weights[best] ? cell : best; });
    const Set cell = Set{1} << best;
    allowed &= ~cell;
    if (marks == 1) {
      replies.emplace_back(std::round((danger - weights[best]) * 1024), reply | cell);
    } else {
      list_replies(edges, zones, marks - 1, reply | cell, replies);
    }
  }
}

/// Looks for pairs within the cells' room so that each bare edge holds one. Running out of steps proves nothing.
bool WindowGame::find_pairs(Edges bare, std::array<int, 64>& room, Set usable, std::vector<Set>& pairs,
                            int& steps) const {
  if (bare.empty()) return true;
  if (--steps < 0) return false;
  meter_.charge(4 * bare.size());
  const auto choice = [&](Set edge) { return std::popcount(edge & usable); };
  const Set tightest = std::ranges::min(bare, {}, choice) & usable;
  std::vector<std::pair<int, Set>> candidates;
  each_cell(tightest, [&](int first) {
    each_cell(tightest >> first >> 1 << 1 << first, [&](int second) {
      const Set pair = Set{1} << first | Set{1} << second;
      const auto served = std::ranges::count_if(bare, [&](Set edge) { return (pair & ~edge) == 0; });
      candidates.emplace_back(-2 * served - ((likely_[first] >> second & 1) != 0 ? 5 : 0), pair);
    });
  });
  std::ranges::sort(candidates);
  for (const auto& [rank, pair] : candidates) {
    Set left = usable;
    each_cell(pair, [&](int cell) { left &= ~(Set{--room[cell] == 0} << cell); });
    Edges rest;
    rest.reserve(bare.size());
    std::ranges::copy_if(bare, std::back_inserter(rest), [by = pair](Set edge) { return (by & ~edge) != 0; });
    pairs.push_back(pair);
    if (find_pairs(std::move(rest), room, left, pairs, steps)) return true;
    pairs.pop_back();
    each_cell(pair, [&](int cell) { ++room[cell]; });
    if (steps < 0) break;
  }
  return false;
}

/// An edge weighs the less, the more marks Breaker gets while Maker takes it. Gives the weight of all that are live.
float WindowGame::weigh(const Edges& edges, Set blocked, Weights& weights) const {
  weights.fill(0);
  float total = 0;
  for (const Set edge : edges) {
    if ((edge & blocked) != 0) continue;
    float weight = 64;
    each_cell(edge, [&](int cell) { weight /= static_cast<float>(1 + shares_[cell]); });
    each_cell(edge, [&](int cell) { weights[cell] += weight; });
    total += weight;
  }
  return total;
}

int WindowGame::add(Window::Hold hold) {
  const std::size_t sets = hold.edges.capacity() + hold.pairs.capacity();
  lease_.add(3 * sizeof hold + sets * sizeof(Set) + hold.answers.capacity() * 2 * sizeof(Window::Hold::Answer));
  holds_.push_back(std::move(hold));
  return static_cast<int>(holds_.size()) - 1;
}

Window WindowGame::window(Cells cells, const Result& held) const {
  Window window{std::move(cells), {}, held.holds};
  std::vector<int> numbers(holds_.size(), -1);
  const std::function<void(std::vector<int>&)> renumber = [&](std::vector<int>& holds) {
    for (int& number : holds) {
      if (numbers[number] < 0) {
        Window::Hold hold = holds_[number];
        for (Window::Hold::Answer& answer : hold.answers) renumber(answer.next);
        numbers[number] = static_cast<int>(window.holds.size());
        window.holds.push_back(std::move(hold));
      }
      number = numbers[number];
    }
  };
  renumber(window.start);
  return window;
}

}  // namespace pencil::animals
