#include "check/animals/pairing.hpp"

namespace pencil::check::animals {

void check_paving(const Game& game, const Value& record, ProofStream& proof) {
  allow_keys(record, {"paving", "periods", "reply"});
  require(game.a == 1, "a paving proves nothing when Maker marks more than one cell a turn");
  require(game.handicap == 0, "a paving proves nothing with a handicap");
  const Pairing pairing(game, record, game.board.has_value());
  const Points reply = game.grid.read_set(field(record, "reply"));
  require(reply.size() <= (game.maker_marks > 0 ? 0 : game.breaker_marks), "Breaker has too few marks for the reply");
  require(!meet(reply, game.maker), "the reply takes a cell of Maker's");
  const auto unless_blocked = [&](const Points& placement) {
    proof.poll();
    if (game.is_open(placement) && !meet(reply, placement)) pairing.require_pair(placement, game.maker);
  };
  if (pairing.periods().empty()) return game.each_placement(*game.board, unless_blocked);
  pairing.require_all_pairs(proof);
  for (const Point& mark : game.maker) game.each_placement_through(mark, unless_blocked);
}

}  // namespace pencil::check::animals
