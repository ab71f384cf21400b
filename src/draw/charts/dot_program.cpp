#include <system_error>

#include "draw/charts/graphviz.hpp"
#include "pencil/error.hpp"
#include "platform/child_program.hpp"

namespace pencil::draw {

std::string run_dot(const std::string& graph) {
  try {
    const platform::MemoryFile input(graph), output;
    platform::ChildProgram dot({"dot", "-Tplain", "-o" + output.path(), input.path()}, {&input, &output});
    if (!dot.finish()) throw InputError("Graphviz's dot did not finish");
    return output.read();
  } catch (const std::system_error& error) {
    throw InputError(std::string("this figure needs the dot program of Graphviz, which cannot be run: ") +
                     error.what());
  }
}

}  // namespace pencil::draw
