#pragma once

#include <tuple>
#include <utility>

#include "pencil/solver.hpp"
#include "triangles/faces/board.hpp"
#include "triangles/search/thread_pool.hpp"

namespace pencil::triangles {

/// What is behind a Solver: the table and the threads' searches, which last from one call to the next.
class Engine {
 public:
  explicit Engine(Resources wanted, const Techniques& switches = {});

  Solution solve(const Position& position, const Control& control, Detail detail);

  /// Calls work(board, pool), where the pool takes questions about the board's faces and their parts.
  /// `mesh` is the position's triangulation, and the allowance must be on this engine's memory.
  template <class Work>
  Halt with_pool(const Position& position, const geometry::Triangulation& mesh, Forms forms, Allowance& allowance,
                 const Work& work) {
    begin(position.setup().rules, allowance.budget());
    const Halt halt = halt_of([&] {
      with_board(position, mesh, forms, allowance,
                 [&]<class Mask>(Board<Mask> board) { work(std::move(board), std::get<ThreadPool<Mask>>(pools_)); });
    });
    for_each_search([](auto& search) { search.shrink(); });
    return halt;
  }

  /// Whatever is kept beside the table is charged to this.
  Memory& memory() { return shared_.memory; }
  /// The switches, and the counts of all calls so far.
  Techniques techniques() const;
  /// From now on no theorem answers in place of a search.
  void search_only();
  /// For a player, before the first search: leaves out the bounds that prove a gain without showing how to get it.
  void constructive_only() { shared_.techniques.switch_off(technique::control); }
  /// Shows it the choices of the search, which must have one thread.
  void sample_moves(OrderSampler& sampler) { shared_.sampler = &sampler; }
  /// A limit for each call that does not depend on the clock. Past it, the halt is Halt::time.
  void limit_nodes(std::uint64_t nodes) { shared_.most_nodes = nodes; }

 private:
  void begin(Rules rules, Budget& budget);

  template <class Visit>
  void for_each_search(const Visit& visit) const {
    std::get<0>(pools_).for_each_search(visit);
    std::get<1>(pools_).for_each_search(visit);
  }

  Resources resources_;
  Shared shared_;
  std::tuple<ThreadPool<NarrowMask>, ThreadPool<WideMask>> pools_;
};

}  // namespace pencil::triangles
