#include "animals/breaker/windows.hpp"

#include <bit>
#include <map>

#include "animals/breaker/window_game.hpp"
#include "animals/placements.hpp"

namespace pencil::animals {

Cells cells_of(const Window& window, Window::Set set) {
  Cells cells;
  for (; set != 0; set &= set - 1) cells.push_back(window.cells[std::countr_zero(set)]);
  return cells;
}

Cells least_window(const Paving& paving, const Cells& marks) {
  Cells cells = marks;
  for (const Cell& mark : marks) cells = joined(cells, partners(paving, mark));
  return as_set(std::move(cells));
}

WindowResult open_window(const Game& game, const State& state, const Paving& paving, const Cells& window, bool alone,
                         Meter& meter) try {
  const auto bit = [&](const Cell& cell) {
    const auto found = std::ranges::lower_bound(window, cell);
    return found != window.end() && *found == cell ? Window::Set{1} << (found - window.begin()) : 0;
  };
  std::map<Cell, Cells> partners_of;
  const auto mates = [&](const Cell& cell) -> const Cells& {
    const auto [entry, fresh] = partners_of.try_emplace(cell);
    if (fresh) entry->second = partners(paving, cell);
    return entry->second;
  };
  std::vector<int> shares;
  std::vector<Window::Set> dropped;
  for (const Cell& cell : window) {
    int& share = shares.emplace_back(game.bias.breaker);
    for (const Cell& partner : mates(cell)) {
      if (bit(partner) == 0) --share;
      if (bit(partner) != 0) dropped.push_back(bit(cell) | bit(partner));
    }
  }
  WindowGame::Edges edges;
  std::vector<Cells> exposed;
  const bool whole = LivePlacements(game, state, meter.budget()).each_through(window, [&](const LivePlacement& live) {
    const Cells placement = as_set(joined(live.owned, live.missing));
    bool loses_pair = false, keeps_pair = false;
    meter.charge(16 * placement.size());
    for (const Cell& cell : placement) {
      for (const Cell& partner : mates(cell)) {
        if (!set_holds(placement, partner)) continue;
        const int inside = (bit(cell) != 0) + (bit(partner) != 0);
        loses_pair = loses_pair || inside == 2;
        keeps_pair = keeps_pair || inside == 1 || (inside == 0 && alone);
      }
    }
    if (!loses_pair || keeps_pair) return true;
    exposed.push_back(live.missing);
    Window::Set& edge = edges.emplace_back();
    for (const Cell& cell : live.missing) edge |= bit(cell);
    return true;
  });
  if (!whole) return {};
  WindowGame inside(shares, dropped, meter);
  for (float effort = 1; effort < 1e18F; effort *= 2) {
    const WindowGame::Result result = inside.solve(edges, state.marks_left, effort);
    if (result.outcome == WindowGame::Outcome::unknown) continue;
    if (result.outcome == WindowGame::Outcome::lost) {
      // She won by cells whose partners are outside, or by placements that the window cuts short.
      Cells wider = window;
      for (const Cell& cell : cells_of({window}, result.zone)) wider = joined(wider, mates(cell));
      const bool shares_first = as_set(wider).size() > window.size();
      for (std::size_t i = 0; i < edges.size() && !shares_first; ++i) {
        if ((edges[i] & ~result.zone) == 0) wider = joined(wider, exposed[i]);
      }
      return {.wider = as_set(std::move(wider))};
    }
    Patch patch{.marks = as_set(state.maker), .window = inside.window(window, result)};
    patch.reply = cells_of(*patch.window, result.reply);
    return {std::move(patch)};
  }
  return {};
} catch (const Stopped&) {
  return {};
}

Cells WindowPlay::answer(const Cell& marked) {
  const auto found = std::ranges::find(window_.cells, marked);
  if (found == window_.cells.end()) return {};
  const Window::Set mark = Window::Set{1} << (found - window_.cells.begin());
  Window::Set reply = 0;
  for (std::size_t i = 0; i < holds_.size() && reply == 0; ++i) {
    const Window::Hold& hold = window_.holds[holds_[i]];
    for (const Window::Set pair : hold.pairs) reply |= (pair & mark) != 0 ? pair & ~mark : 0;
    const auto answer = std::ranges::find(hold.answers, mark, &Window::Hold::Answer::mark);
    if (answer == hold.answers.end()) continue;
    holds_.erase(holds_.begin() + std::ptrdiff_t(i));
    holds_.insert(holds_.end(), answer->next.begin(), answer->next.end());
    reply = answer->reply;
    break;
  }
  return cells_of(window_, reply);
}

}  // namespace pencil::animals
