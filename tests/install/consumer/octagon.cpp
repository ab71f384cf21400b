#include <iostream>
#include <pencil/solver.hpp>

int main() {
  pencil::Position position(pencil::polygon(8));
  const pencil::Solution solution = pencil::Solver().solve(position);
  std::cout << "margin " << solution.margin.low << '\n';
  position.play(*solution.best_move);
  std::cout << position.legal_moves().size() << " replies to " << to_string(*solution.best_move) << '\n';
}
