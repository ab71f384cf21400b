#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "check/claims.hpp"
#include "check/triangles/steps.hpp"

namespace pencil::check {
namespace {

/// The lemmas of a line such as {"cite":["pieces"]}.
Lemmas citations(const Value& record, const Drawing& drawing) {
  allow_keys(record, {"cite"});
  constexpr std::array citable{Lemma::exchange, Lemma::pieces,     Lemma::lone_points,  Lemma::regions,
                               Lemma::convex,   Lemma::large_hull, Lemma::free_regions, Lemma::captures};
  Lemmas cited;
  for (const Value& name : list(record["cite"])) {
    const auto found = std::find_if(citable.begin(), citable.end(), [&](Lemma lemma) {
      return lemma_sources.at(static_cast<std::size_t>(lemma)).name == name.get_ref<const std::string&>();
    });
    if (found == citable.end()) throw Rejected(fmt::format("{:.40} cannot be cited", name.dump(-1, ' ', true)));
    const bool for_move_again = *found == Lemma::free_regions || *found == Lemma::captures;
    if (for_move_again != drawing.moves_again(1)) {
      throw Rejected(fmt::format("{} needs the {} rules", name.dump(), for_move_again ? "move-again" : "standard"));
    }
    cited |= *found;
  }
  return cited;
}

/// Compares a claim with what the whole proof shows. A player is 1 for the first and −1 for the second.
class Conclusion {
 public:
  Conclusion(const Drawing& drawing, Lemmas cited, Knowledge& knowledge, ProofStream& proof)
      : drawing_(drawing), knowledge_(knowledge), proof_(proof) {
    for (const Face& face : drawing.faces()) position_ += knowledge.kinds().kind_of(face);
    if (cited.has(Lemma::convex)) {
      const int margin = convex_margin(drawing);
      knowledge.learn(position_, Side::mover, {margin, Lemma::convex});
      knowledge.learn(position_, Side::waiter, {-margin, Lemma::convex});
    }
    if (cited.has(Lemma::large_hull)) {
      const Side l = knowledge.is_l(position_, Side::mover) ? Side::mover : Side::waiter;
      knowledge.learn(position_, l, {large_hull_gain(drawing), Lemma::large_hull});
    }
  }

  std::string margin(const Value& claimed) const {
    const int margin = static_cast<int>(integer(claimed, -Knowledge::largest_gain, Knowledge::largest_gain));
    if (!ends_ahead(1, margin) || !ends_ahead(-1, -margin)) reject(std::to_string(margin));
    if (margin == 0) return "With best play the game is a tie.";
    return fmt::format("With best play the {} player wins by {}.", margin > 0 ? "first" : "second", std::abs(margin));
  }

  std::string winner(const Value& claimed) const {
    if (claimed == "tie") return margin(0);
    require(claimed == "first" || claimed == "second", R"(the winner must be "first", "second" or "tie")");
    const std::string name = claimed.get<std::string>();
    if (!ends_ahead(name == "first" ? 1 : -1, 1)) reject(fmt::format("a win for the {} player", name));
    return fmt::format("With best play the {} player wins.", name);
  }

  std::string only_move(const Value& winner, const Value& move) const {
    const char* name = drawing_.mover() == 1 ? "first" : "second";
    require(winner == name, "the winner must be the player to move");
    const auto [from, to] = drawing_.plane().line(move);
    const Ends answer = std::minmax(from, to);
    const int lead = drawing_.mover() * drawing_.lead();
    bool legal = false;
    for (std::size_t index = 0; index < position_.size(); ++index) {
      const Face& face = drawing_.faces()[index];
      for (const Ends& line : face.legal_lines()) {
        const Result result = knowledge_.kinds().result_of(face.after_line(line.first, line.second));
        const auto [side, wanted] = line == answer ? std::pair(Side::mover, 1 - lead) : std::pair(Side::waiter, lead);
        const Sure sure = knowledge_.sure_after(position_, position_[index], result, side, wanted);
        require(sure.gain >= wanted,
                line == answer ? "it does not show that the move wins" : "it does not show that no other move wins");
        proof_.rests_on(sure.lemmas);
        legal |= line == answer;
      }
    }
    require(legal, "the move is illegal");
    return fmt::format("With best play the {} player wins by drawing {}, and by no other line.", name,
                       move.get<std::string>());
  }

 private:
  /// How far ahead the player is sure to end.
  Sure final_lead(int player, int wanted) const {
    const int lead = player * drawing_.lead();
    const Sure sure =
        knowledge_.sure(position_, player == drawing_.mover() ? Side::mover : Side::waiter, wanted - lead);
    return {lead + sure.gain, sure.lemmas};
  }

  bool ends_ahead(int player, int by) const {
    const Sure sure = final_lead(player, by);
    proof_.rests_on(sure.lemmas);
    return sure.gain >= by;
  }

  [[noreturn]] void reject(const std::string& claimed) const {
    const int low = final_lead(1, Knowledge::largest_gain).gain, high = -final_lead(-1, Knowledge::largest_gain).gain;
    if (low == high) throw Rejected(fmt::format("it shows a margin of {}, not {}", low, claimed));
    throw Rejected(fmt::format("it shows only that the margin lies between {} and {}{}", low, high,
                               low > 0 || high < 0 ? "" : ": it may have been cut off"));
  }

  const Drawing& drawing_;
  Knowledge& knowledge_;
  ProofStream& proof_;
  Kinds position_;
};

}  // namespace

std::string check_margin(const Value& claim, std::int64_t version, ProofStream& proof) {
  if (claim.contains("margin")) {
    allow_keys(claim, {"game", "margin"});
  } else {
    require(version >= 2, "a claim of the winner needs format version 2");
    allow_keys(claim, {"game", "winner", "only_move"});
  }
  const Drawing drawing(field(claim, "game"), proof);

  Value record;
  Lemmas cited;
  if (proof.next(record) && version >= 2 && record.contains("cite")) {
    cited = citations(record, drawing);
    proof.next(record);
  }
  Knowledge knowledge(drawing, cited, version >= 2, proof);
  for (Steps steps(drawing, version, cited, knowledge); !proof.ended(); proof.next(record)) steps.take(record);

  const Conclusion conclusion(drawing, cited, knowledge, proof);
  const std::string shown = claim.contains("margin")      ? conclusion.margin(claim["margin"])
                            : claim.contains("only_move") ? conclusion.only_move(claim["winner"], claim["only_move"])
                                                          : conclusion.winner(claim["winner"]);
  return fmt::format("The game has {}, under the {} rules. {}", describe_drawing(claim["game"]),
                     drawing.moves_again(1) ? "move-again" : "standard", shown);
}

}  // namespace pencil::check
