#include <fmt/core.h>

#include <ostream>

#include "io/position_json.hpp"
#include "pencil/error.hpp"
#include "pencil/solver.hpp"
#include "support/budget.hpp"
#include "triangles/search/strategy.hpp"

namespace pencil {
namespace {

class StrategyLines final : public StrategySink {
 public:
  explicit StrategyLines(std::ostream& out) : out_(out) {}

  void face(FaceName name, std::optional<FaceName> parent, int from, int to) override {
    const std::string of = parent ? fmt::format(R"("of":{},)", *parent) : "";
    put(fmt::format(R"({{"face":{},{}"left_of":[{},{}]}})", name, of, from + 1, to + 1));
  }

  void at_least(std::span<const FaceName> faces, int gain, FaceName face, Line move) override {
    put(fmt::format(R"({{"faces":[{}],"at_least":{},"in":{},"draw":"{}"}})", listed(faces), gain, face,
                    to_string(move)));
  }

  void at_most(std::span<const FaceName> faces, int gain) override {
    put(fmt::format(R"({{"faces":[{}],"at_most":{}}})", listed(faces), gain));
  }

  void put(const std::string& line) {
    if (!(out_ << line << '\n')) throw InputError("cannot write the proof: the disk may be full");
  }

 private:
  static std::string listed(std::span<const FaceName> faces) {
    std::string text;
    for (const FaceName face : faces) text += (text.empty() ? "" : ",") + std::to_string(face);
    return text;
  }

  std::ostream& out_;
};

}  // namespace

Halt write_proof(std::ostream& out, const Position& position, Solver& solver, const Control& control) {
  const Budget budget(control);
  const Solution solution = solver.solve(position, control, {.best_play = false});
  if (solution.halt != Halt::none) return solution.halt;
  const Json claim = Json::object({{"game", position_json(position.setup())}, {"margin", solution.margin.low}});
  StrategyLines lines(out);
  lines.put(Json::object({{"format", "pencil-proof"}, {"version", 1}, {"claim", claim}}).dump());
  return spell_out(position, solution.margin.low, solver, budget.remainder(), lines);
}

}  // namespace pencil
