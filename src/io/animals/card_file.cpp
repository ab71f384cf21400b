#include "io/animals/card_file.hpp"

#include <istream>
#include <ostream>

#include "animals/lattice.hpp"
#include "io/animals/animal_json.hpp"
#include "io/animals/animal_text.hpp"
#include "io/input_file.hpp"
#include "io/refusal.hpp"
#include "io/text_file.hpp"

namespace pencil::io {
namespace {

constexpr int cards_version = 1;

void check_card_header(const Json& header, const animals::Game& game) {
  const bool proof = header["format"].text() == "pencil-proof";
  if (!proof && header["format"].text() != "pencil-cards") refuse("it is neither a library of cards nor a proof");
  if (proof && header["claim"]["verdict"].text() != "winner")
    refuse("only the proof that one game is a winner has cards");
  if (!proof && header["version"].integer() != cards_version) {
    refuse("it has format version {}; this release reads version {}", quote(header["version"].dump()), cards_version);
  }
  const animals::Game theirs = game_from_json(proof ? header["claim"]["game"] : header["game"]);
  if (theirs.lattice != game.lattice) refuse("its cards are for another lattice, or other dimensions");
}

animals::Card card_from_json(const Json& record, animals::Lattice lattice) {
  const auto cells = [&](const Json& text) {
    if (!text.is(Json::Kind::string)) refuse("a card needs \"owned\", \"move\" and \"zone\", each a string of cells");
    return parse_cells(text.text(), lattice);
  };
  animals::Card card{cells(record["owned"]), cells(record["move"]), cells(record["zone"])};
  for (const Json& child : record["children"].items()) {
    const auto number = [&](int place) {
      return std::clamp<std::int64_t>(child.items()[place].integer().value_or(-1), -1, INT32_MAX);
    };
    const animals::Cells shift = child.items().size() == 3 ? cells(child.items()[2]) : animals::Cells();
    if (shift.size() != 1) refuse("a child is a card, a symmetry and a shift");
    card.children.push_back({static_cast<int>(number(0)), {static_cast<int>(number(1)), shift[0]}});
  }
  return card;
}

}  // namespace

Json card_json(animals::Lattice lattice, const animals::Card& card, const Json& name) {
  Json children = Json::array();
  for (const auto& [child, motion] : card.children) {
    children.push(Json::array({child, motion.symmetry, cell_text(lattice, motion.shift)}));
  }
  return Json::object({{"card", name},
                       {"owned", cells_text(lattice, card.owned)},
                       {"move", cells_text(lattice, card.move)},
                       {"zone", cells_text(lattice, card.zone)},
                       {"children", children}});
}

void write_cards(std::ostream& out, const animals::Game& game, const std::vector<animals::Card>& cards) {
  const Json rules = game_json({game.animals, game.lattice, game.bias});
  out << Json::object({{"format", "pencil-cards"}, {"version", cards_version}, {"game", rules}}).dump() << '\n';
  for (std::size_t i = 0; i < cards.size(); ++i) out << card_json(game.lattice, cards[i], i).dump() << '\n';
}

std::vector<animals::Card> read_cards(std::istream& in, const animals::Game& game) {
  const std::string text = decode_text(read_bytes(in)).text;
  std::vector<animals::Card> cards;
  bool headed = false;
  for (TextLines lines(text); const auto line = lines.next();) {
    if (trim(*line).empty()) continue;
    in_file(fmt::format("line {}", lines.number()), [&] {
      const Json record = Json::parse(*line);
      if (!std::exchange(headed, true)) return check_card_header(record, game);
      if (record["card"].text() == "start") return;
      if (record["card"].integer() != std::ssize(cards)) refuse("the cards must be numbered in order from 0");
      cards.push_back(card_from_json(record, game.lattice));
    });
  }
  if (!headed) refuse("it is empty");
  return cards;
}

}  // namespace pencil::io
