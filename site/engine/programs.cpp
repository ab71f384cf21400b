// A page can start no program. So site/worker/helpers.js has Graphviz as a library, and HiGHS in the place of cbc.
#include <emscripten/bind.h>

#include "draw/charts/graphviz.hpp"
#include "solitaire/search/cbc.hpp"

namespace pencil {
namespace {

using emscripten::val;
using solitaire::Cbc;

val helpers() { return val::module_property("helpers"); }

const std::function<bool()>* abandon_question = nullptr;  ///< Of the run under way.
bool is_abandoned() { return (*abandon_question)(); }

EMSCRIPTEN_BINDINGS(programs) { emscripten::function("isAbandoned", is_abandoned); }

/// Without `at_most`, the relaxation.
Cbc::Result run_highs(const std::string& mps, const val& at_most, std::size_t memory,
                      const std::function<bool()>& abandon) {
  using Status = Cbc::Result::Status;
  abandon_question = &abandon;
  const val found = helpers().call<val>("minimise", mps, at_most, memory, val::module_property("isAbandoned"));
  const auto verdict = found["verdict"].as<std::string>();
  if (verdict == "abandoned") return {Status::abandoned};
  if (verdict == "out of memory") return {Status::out_of_memory};
  if (verdict == "infeasible") return {Status::infeasible, verdict};
  if (verdict != "optimal" && verdict != "solutionLimit") throw Cbc::Failure("HiGHS ended with " + verdict);
  return {verdict == "optimal" ? Status::optimal : Status::stopped, verdict, found["objective"].as<double>(),
          emscripten::vecFromJSArray<std::string>(found["chosen"])};
}

}  // namespace

Cbc::Result Cbc::relaxation() const { return run_highs(mps_, val::undefined(), memory_, abandon_); }

Cbc::Result Cbc::any_solution(int objective) const {
  return run_highs(mps_, val(objective + rounding), memory_, abandon_);
}

std::string draw::run_dot(const std::string& graph) { return helpers().call<std::string>("layOut", graph); }

}  // namespace pencil
