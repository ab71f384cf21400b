#include "verbs/common/accounts.hpp"

#include "io/animals/animal_json.hpp"

namespace pencil::verbs {

using io::Json;

Json account_json(const draw::Document& document) {
  Json blocks = Json::array();
  const auto add = [&](const char* kind, const draw::Paragraph& words) {
    blocks.push(Json::object({{"kind", kind}, {"lead", words.lead}, {"text", words.text}}));
  };
  for (const draw::Block& block : document.blocks) {
    if (const auto* heading = std::get_if<draw::Heading>(&block)) {
      add("heading", {heading->text});
    } else if (const auto* words = std::get_if<draw::Paragraph>(&block)) {
      add("paragraph", *words);
    } else if (const auto* list = std::get_if<draw::List>(&block)) {
      for (const draw::Paragraph& item : list->items) add("item", item);
    }
  }
  return blocks;
}

Json attack_json(const animals::Game& game, const explain::Attack& attack) {
  Json turns = Json::array();
  for (const explain::MakerTurn& turn : attack.turns) {
    Json threats = Json::array();
    for (const animals::Cells& threat : turn.nearest) {
      if (turn.threats) threats.push(io::moves_json(game.lattice, threat));
    }
    turns.push(Json::object({{"marks", io::moves_json(game.lattice, turn.marks)},
                             {"threats", std::move(threats)},
                             {"reply", io::moves_json(game.lattice, turn.reply)}}));
  }
  return turns;
}

}  // namespace pencil::verbs
