#include "io/margin_proof.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <ostream>

#include "io/position_json.hpp"
#include "pencil/error.hpp"
#include "triangles/allowance.hpp"

namespace pencil::io {

void write_steps(std::ostream& out, std::string_view lines) {
  if (!(out << lines)) throw InputError("cannot write the proof: the disk may be full");
}

void write_claim(std::ostream& out, const Setup& game, const triangles::Claim& claim, triangles::Basis basis) {
  Json claimed = Json::object({{"game", position_json(game)}});
  if (claim.kind == ProofClaim::margin) {
    claimed.add("margin", claim.margin.low);
  } else {
    claimed.add("winner", claim.margin.low > 0 ? "first" : claim.margin.high < 0 ? "second" : "tie");
  }
  if (claim.only_move) claimed.add("only_move", to_string(*claim.only_move));
  const int version = claim.kind == ProofClaim::margin && basis == triangles::Basis::rules ? 1 : 2;
  write_steps(out, Json::object({{"format", "pencil-proof"}, {"version", version}, {"claim", claimed}}).dump() + '\n');
}

void MarginProofWriter::cite(std::initializer_list<std::string_view> lemmas) {
  put(fmt::format(R"({{"cite":["{}"]}})", fmt::join(lemmas, R"(",")")));
}

void MarginProofWriter::face(FaceName name, std::optional<FaceName> parent, int from, int to) {
  const std::string of = parent ? fmt::format(R"("of":{},)", *parent) : "";
  put(fmt::format(R"({{"face":{},{}"left_of":[{},{}]}})", name, of, from + 1, to + 1));
}

void MarginProofWriter::at_least(Names faces, int gain, FaceName face, Line move) {
  const std::string draw = face < first_switch ? fmt::format(R"(,"draw":"{}")", to_string(move)) : "";
  put(fmt::format(R"({{"faces":[{}],"at_least":{},"in":{}{}}})", written(faces), gain, written(face), draw));
}

void MarginProofWriter::at_most(Names faces, int gain) {
  put(fmt::format(R"({{"faces":[{}],"at_most":{}}})", written(faces), gain));
}

void MarginProofWriter::summary(bool floor, FaceName face, Names switches, int worth) {
  put(fmt::format(R"({{"{}":{},"switches":[{}],"worth":{}}})", floor ? "floor" : "ceiling", face, written(switches),
                  worth));
}

void MarginProofWriter::replace(Names faces, bool least, int gain, FaceName face, Names switches, int worth) {
  put(fmt::format(R"({{"faces":[{}],"{}":{},"replace":{},"switches":[{}],"worth":{}}})", written(faces),
                  least ? "at_least" : "at_most", gain, face, written(switches), worth));
}

std::string MarginProofWriter::written(FaceName face) {
  static constexpr std::array imaginary{R"("S0")", R"("S1")", R"("S2")", R"("pass")", R"("H2")", R"("H4")"};
  return face < first_switch ? std::to_string(face) : imaginary.at(face - first_switch);
}

std::string MarginProofWriter::written(Names faces) {
  std::string text;
  for (const FaceName face : faces) text += (text.empty() ? "" : ",") + written(face);
  return text;
}

void MarginProofWriter::put(std::string line) {
  line += '\n';
  if (line.size() > room_) throw triangles::Halted{Halt::memory};
  room_ -= line.size();
  write_steps(out_, line);
}

}  // namespace pencil::io
