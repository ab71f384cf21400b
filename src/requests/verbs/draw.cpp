#include "draw/triangles/position_figures.hpp"
#include "pencil/error.hpp"
#include "requests/figures/figure_file.hpp"
#include "requests/triangles/load_position.hpp"

namespace pencil {
namespace {

Answer run_draw(const Request& request) {
  if (!request.has("output")) throw InputError("draw needs --output FILE, ending in .svg, .png, .pdf or .tex");
  const Position position = load_position(request);
  FigureFile figure(request, "output");
  Answer answer{Json::object()};
  figure.write(request.has("strip") ? draw::strip_figure(position) : draw::position_figure(position), answer);
  return answer;
}

}  // namespace

Verb draw_verb() {
  const std::vector<Option> own{{"output", Option::Kind::path, "FILE", "The figure: .svg, .png, .pdf or .tex"},
                                {"strip", Option::Kind::flag, "", "One panel for each move"}};
  return {"draw",  "Draw a position", "GAME", game_help, concat({own, {moves_option()}, triangle_game_options()}),
          run_draw};
}

}  // namespace pencil
