#include "triangles/search/engine.hpp"

#include <algorithm>

#include "triangles/rules/legal_lines.hpp"
#include "triangles/rules/rules.hpp"
#include "triangles/search/analysis.hpp"
#include "triangles/theorems/theorems.hpp"

namespace pencil::triangles {
namespace {

/// With no more threads than the memory has room for.
Resources fitted(Resources wanted) {
  Resources resources = platform::resolve(wanted);
  const std::size_t most_threads = (resources.memory / 4 + Memory::grace / 4) / thread_bytes;
  resources.threads = static_cast<unsigned>(std::min<std::size_t>(resources.threads, most_threads));
  return resources;
}

std::size_t cache_bytes(const Resources& resources) {
  return std::min<std::size_t>(resources.memory / 16 / resources.threads, 1 << 20);
}

/// What is left after the program itself and each thread's own memory. A tiny budget gets a tiny table.
std::size_t table_bytes(const Resources& resources) {
  const std::size_t rest = (std::size_t{16} << 20) + resources.threads * (cache_bytes(resources) + thread_bytes);
  return std::max(resources.memory / 16, resources.memory - std::min(resources.memory, rest));
}

/// Solution::moves, for Detail::all_moves.
class MoveList {
 public:
  MoveList(const Position& position, Allowance& allowance, Solution& solution)
      : position_(position), allowance_(allowance), solution_(solution), charge_(allowance.memory()) {}

  /// Before the search, so that a halt still leaves bounds for each. A long list waits until it can say more.
  void list_if_few(LegalLines& legal) {
    constexpr std::size_t few = 20'000;
    const std::vector<Line> lines = legal.next_batch(few, allowance_);
    if (lines.size() <= few) add(lines);
  }

  void list_all() {
    constexpr std::size_t bytes_in_an_answer = 800;
    if (solution_.moves.empty()) add(all_legal_lines(position_, allowance_, charge_, bytes_in_an_answer));
    cap();
  }

  void value_by(const Theorems& theorems) {
    for (MoveValue& value : solution_.moves) value.margin = theorems.margin_after(value.move);
    cap();
  }

  /// No move is better than the best, which makes sure of the mover's end of the margin.
  void cap() {
    for (MoveValue& value : solution_.moves) {
      const bool best = value.move == solution_.best_move;
      if (best || position_.to_move() == Player::first) {
        value.margin.high = std::min(value.margin.high, solution_.margin.high);
      }
      if (best || position_.to_move() == Player::second) {
        value.margin.low = std::max(value.margin.low, solution_.margin.low);
      }
    }
  }

 private:
  void add(const std::vector<Line>& lines) {
    const int lead = position_.score()[0] - position_.score()[1], left = position_.triangles_left();
    solution_.moves.reserve(lines.size());
    for (const Line line : lines) solution_.moves.push_back({line, {lead - left, lead + left}});
  }

  const Position& position_;
  Allowance& allowance_;
  Solution& solution_;
  Charge charge_;
};

void apply_theorems(Theorems theorems, Detail detail, LegalLines& legal, MoveList& moves) {
  theorems.bound_margin();
  if (detail.best_play) theorems.follow_best_play();
  if (!detail.all_moves) return;
  moves.list_if_few(legal);
  if (theorems.exact()) moves.list_all();
  if (theorems.value_moves()) moves.value_by(theorems);
  moves.cap();
}

technique::Id technique_of(Method theorem) {
  if (theorem == Method::convex) return technique::convex;
  return theorem == Method::large_hull ? technique::large_hull : technique::connected;
}

bool answers(Bounds margin, Detail detail) { return detail.winner_only ? margin.winner().has_value() : margin.exact(); }

/// Whether an unfinished game's solution holds all that was asked for.
bool complete(const Solution& solution, Detail detail) {
  const auto valued = [&](const MoveValue& value) { return answers(value.margin, detail); };
  if (detail.best_play && solution.best_play.empty()) return false;
  if (detail.all_moves && (solution.moves.empty() || !std::ranges::all_of(solution.moves, valued))) return false;
  return answers(solution.margin, detail);
}

}  // namespace

Engine::Engine(Resources wanted, const Techniques& switches)
    : resources_(fitted(wanted)),
      shared_(resources_.memory, table_bytes(resources_), switches),
      pools_(ThreadPool<NarrowMask>(shared_, resources_.threads, cache_bytes(resources_)),
             ThreadPool<WideMask>(shared_, resources_.threads, cache_bytes(resources_))) {}

void Engine::begin(Rules rules, Budget& budget) {
  shared_.budget = &budget;
  shared_.rules = rules;
  shared_.rules_key = static_cast<unsigned>(rules) * scramble(2);
  shared_.summarising = turns_alternate(rules) && shared_.techniques.on(technique::summaries);
}

void Engine::search_only() {
  for (const int id : {technique::connected, technique::convex, technique::large_hull})
    shared_.techniques.switch_off(id);
}

Techniques Engine::techniques() const {
  Techniques total = shared_.techniques;
  for_each_search([&](const auto& search) { total.add_counts(search.techniques()); });
  return total;
}

Solution Engine::solve(const Position& position, const Control& control, Detail detail) {
  Budget budget(control);
  Allowance allowance(budget, memory());
  const auto [first, second] = position.score();
  const int left = position.triangles_left();
  Solution solution{{first - second - left, first - second + left}};
  LegalLines legal(position);
  if (!position.finished()) solution.best_move = legal.hasty();
  MoveList moves(position, allowance, solution);
  if (detail.winner_only) detail.best_play = false;

  solution.halt = halt_of([&] {
    if (left > 0) {
      apply_theorems(Theorems(position, legal, shared_.techniques, allowance, solution), detail, legal, moves);
      return;
    }
    // The game is over, or all points are in a row.
    if (detail.best_play) solution.best_play = position.legal_moves();
    if (detail.all_moves) moves.list_all();
  });
  if (solution.method != Method::search && answers(solution.margin, detail)) {
    shared_.techniques.count(technique_of(solution.method));
  }

  const auto analyse = [&]<class Mask>(Board<Mask> board, ThreadPool<Mask>& pool) {
    Analysis analysis(position, std::move(board.faces), pool, allowance, solution);
    analysis.find_winner();
    if (!detail.winner_only) analysis.find_margin();
    if (detail.best_play && solution.best_play.empty()) analysis.follow_best_play();
    if (!detail.all_moves) return;
    moves.list_all();
    analysis.value_moves(detail.winner_only);
  };
  if (left > 0 && solution.halt == Halt::none && !complete(solution, detail)) {
    const Techniques& switches = shared_.techniques;
    const bool settles_free = turns_alternate(position.setup().rules) && switches.on(technique::summaries) &&
                              switches.on(technique::single_regions);
    const Forms forms{.rings = switches.on(technique::canonical_forms),
                      .dotted_rings = switches.on(technique::dotted_forms),
                      .late = true,
                      .free_rings = !settles_free};
    solution.halt = with_pool(position, legal.mesh(), forms, allowance, analyse);
  }

  moves.cap();
  if (solution.margin.exact()) {
    const int total = first + second + left;
    solution.score = {(total + solution.margin.low) / 2, (total - solution.margin.low) / 2};
  }
  solution.nodes = budget.nodes();
  solution.seconds = budget.seconds();
  return solution;
}

}  // namespace pencil::triangles

namespace pencil {

Solver::Solver(Resources resources) : engine_(std::make_unique<triangles::Engine>(resources)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Solution Solver::solve(const Position& position, const Control& control, Detail detail) {
  return engine_->solve(position, control, detail);
}

}  // namespace pencil
