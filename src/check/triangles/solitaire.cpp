#include <fmt/core.h>

#include <climits>

#include "check/claims.hpp"
#include "check/triangles/drawing.hpp"

namespace pencil::check {

std::string check_solitaire(const Value& claim, ProofStream& proof) {
  allow_keys(claim, {"game", "triangles", "added"});
  const Value &game = field(claim, "game"), &added = list(field(claim, "added"));
  const std::int64_t claimed = integer(field(claim, "triangles"), 0, INT_MAX);
  const std::int64_t lines = std::ssize(added);
  if (game.contains("k") && lines > integer(game["k"], 0, INT_MAX)) {
    throw Rejected(fmt::format("{} lines are added, but the game allows k = {}", lines, game["k"].dump()));
  }

  const int triangles = Drawing(game, proof, added).added_triangles();
  if (triangles != claimed) {
    throw Rejected(fmt::format("the added lines complete {} of the triangles, not {}", triangles, claimed));
  }
  Value extra;
  require(!proof.next(extra), "a witness ends with its claim");

  std::string target;
  if (game.contains("t")) {
    const std::int64_t t = integer(game["t"], 0, INT_MAX);
    target = fmt::format(", which {} t = {}", triangles >= t ? "reaches" : "falls short of", t);
  }
  return fmt::format(
      "The solitaire has {}. {} more line{} can complete at least {} new triangle{}{}. It does not show that this is "
      "the most.",
      describe_drawing(game), lines, lines == 1 ? "" : "s", triangles, triangles == 1 ? "" : "s", target);
}

}  // namespace pencil::check
