// What people type: names of games, moves, animals and their rules, and DIMACS formulas.
#include <algorithm>
#include <cstdint>
#include <string>

#include "expect.hpp"
#include "io/animal_file.hpp"
#include "io/animals/animal_json.hpp"
#include "io/animals/animal_text.hpp"
#include "io/game_name.hpp"
#include "io/line_text.hpp"
#include "io/solitaire/dimacs.hpp"
#include "io/table/number_text.hpp"
#include "support/text.hpp"

namespace pencil::fuzz {
namespace {

void try_triangles(const std::string& text) {
  // A long number names a game that is legal but slow to set up.
  const auto is_small = [](std::string_view word) { return word.size() < 3 || word.size() > 7 || !has_digit(word); };
  const auto words = split(text, ":xX ");
  if (is_game_name(text) && std::all_of(words.begin(), words.end(), is_small)) {
    accepts([&] { Position(named_game(text)); });
  }
  std::vector<Line> lines;
  if (!accepts([&] { lines = parse_lines(text); })) return;
  for (const Line line : lines) expect(parse_line(to_string(line)) == line, "a move reads back as it is written");
  Setup setup = grid(3, 3);
  setup.moves = lines;
  accepts([&] { Position{setup}; });
}

void check_saving(const animals::Game& game) {
  animals::state_of(game);
  const std::string saved = animals::game_json(game).dump();
  std::string again;
  expect(accepts([&] { again = animals::game_json(animals::game_from_json(Json::parse(saved))).dump(); }),
         "a saved animal game loads");
  expect(again == saved, "a saved animal game loads unchanged");
}

void try_animals(const std::string& text) {
  using namespace animals;
  const auto lattice = static_cast<Lattice>(text.size() % 4);
  const Game domino{parse_animals("XX", lattice), lattice};
  const auto with = [&](const auto& change) {
    accepts([&] {
      Game game = domino;
      change(game);
      check_saving(game);
    });
  };
  with([&](Game& game) { game.animals = parse_animals(text, lattice); });
  with([&](Game& game) { game.moves = parse_cells(text, lattice); });
  with([&](Game& game) { game.bias = parse_bias(text); });
  with([&](Game& game) { game.board = parse_board(text, lattice); });
  with([&](Game& game) { game.lattice = parse_lattice(text); });
  with([&](Game& game) {
    const std::string file = animal_game_in("file", text).value_or("");
    game = holds_animal_text(file) ? Game{parse_animals(file, lattice), lattice} : game_from_json(Json::parse(file));
  });
}

}  // namespace
}  // namespace pencil::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace pencil;
  const std::string text(data, data + size);
  fuzz::try_triangles(text);
  fuzz::try_animals(text);
  fuzz::accepts([&] { read_dimacs(text); });
  fuzz::accepts([&] { parse_assignment(text, 20); });
  return 0;
}
