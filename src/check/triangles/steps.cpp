#include "check/triangles/steps.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace pencil::check {
namespace {

int gain_at(const Value& record, const char* key) {
  return static_cast<int>(integer(field(record, key), -Knowledge::largest_gain, Knowledge::largest_gain));
}

/// The lemmas behind a bound, which must reach what is wanted.
Lemmas enough(Sure sure, int wanted, const char* otherwise) {
  require(sure.gain >= wanted, otherwise);
  return sure.lemmas;
}

}  // namespace

void Steps::take(const Value& record) {
  if (record.contains("face")) return name_face(record);
  if (record.contains("summary")) return summary(record, "summary", Serves::both);
  if (version_ >= 2) {
    require(!record.contains("cite"), "lemmas are cited once, right after the claim");
    if (record.contains("floor")) return summary(record, "floor", Serves::l);
    if (record.contains("ceiling")) return summary(record, "ceiling", Serves::n);
    if (record.contains("replace")) return replace(record);
  }
  if (record.contains("at_least")) return at_least(record);
  at_most(record);
}

const Steps::Named& Steps::named(const Value& name) const {
  const std::size_t index = integer(name, 0, INT64_MAX);
  require(index < faces_.size(), "a face is used before it is introduced");
  return faces_[index];
}

Steps::Part Steps::part(const Value& name) const {
  if (!name.is_string()) return {named(name).kind, &named(name).face};
  static constexpr std::array names{"S0", "S1", "S2", "H2", "H4", "pass"};
  const auto found = std::find(names.begin(), names.end(), name.get_ref<const std::string&>());
  require(found != names.end(), "a face is named by its number, or is S0, S1, S2, pass, H2 or H4");
  const auto kind = static_cast<Kind>(found - names.begin());
  if (is_hand_over(kind)) {
    require(cited_.has(Lemma::free_regions), "a hand-over needs the lemma on free regions");
  } else {
    require(!drawing_.moves_again(1), "switches and passes need the standard rules");
  }
  return {kind};
}

Kinds Steps::position_of(const Value& record) const {
  Kinds position;
  for (const Value& name : list(field(record, "faces"))) position += part(name).kind;
  const auto hand_overs = std::count_if(position.begin(), position.end(), is_hand_over);
  require(std::ssize(position) > hand_overs, "a step needs a face");
  require(hand_overs <= 1, "there is only one hand-over");
  require(position.find(pass) == position.rfind(pass), "there is only one pass");
  return position;
}

/// Only whoever moves last may pass.
bool Steps::may_move_in(const Kinds& position, Kind kind) const {
  return kind != pass || knowledge_.is_l(position, Side::mover);
}

void Steps::name_face(const Value& record) {
  allow_keys(record, {"face", "of", "left_of"});
  require(record["face"] == faces_.size(), "faces must be numbered 0, 1, 2, … in order");
  const Value& way = list(field(record, "left_of"));
  require(way.size() == 2, "a side needs two points");
  const int a = drawing_.plane().point(integer(way[0], 1, INT32_MAX));
  const int b = drawing_.plane().point(integer(way[1], 1, INT32_MAX));
  const auto add = [&](const Face& face) { faces_.push_back({face, knowledge_.kinds().admit(face)}); };
  if (!record.contains("of")) return add(drawing_.face_left_of(a, b));
  const Face& parent = named(record["of"]).face;
  require(parent.allows(a, b), "the line is illegal in that face");
  for (const Face& piece : parent.after_line(a, b).faces) {
    if (piece.has_side(a, b)) return add(piece);
  }
  throw Rejected("no unfinished face has that side");
}

Result Steps::chosen_move(const Value& record, const Part& chosen) {
  if (chosen.face == nullptr) {
    require(!record.contains("draw"), "an imaginary move has no line");
    return knowledge_.kinds().results(chosen.kind, nullptr).front();
  }
  const auto [a, b] = drawing_.plane().line(field(record, "draw"));
  require(chosen.face->allows(a, b), "the move is illegal");
  return knowledge_.kinds().result_of(chosen.face->after_line(a, b));
}

void Steps::at_least(const Value& record) {
  allow_keys(record, {"faces", "at_least", "in", "draw"});
  const int gain = gain_at(record, "at_least");
  const Kinds position = position_of(record);
  const Part chosen = part(field(record, "in"));
  require(position.find(chosen.kind) != Kinds::npos, "the move is in a face that the position lacks");
  require(may_move_in(position, chosen.kind), "only the player who moves last may pass");
  const Sure sure = knowledge_.sure_after(position, chosen.kind, chosen_move(record, chosen), Side::mover, gain);
  const Lemmas lemmas = enough(sure, gain, "no earlier line shows that the move gains that much");
  knowledge_.learn(position, Side::mover, {gain, lemmas});
}

/// The cited lemma, if any, by which another move is at least as good. That is then a capture or a larger switch.
std::optional<Lemma> Steps::excuse(const Kinds& position, Kind kind, const Result& result,
                                   bool capture_elsewhere) const {
  const auto is_larger_switch = [&](Kind another) { return is_switch(another) && another > kind; };
  if (cited_.has(Lemma::exchange) && std::any_of(position.begin(), position.end(), is_larger_switch)) {
    return Lemma::exchange;
  }
  if (cited_.has(Lemma::captures) && result.gain == 0 && (result.dominated || capture_elsewhere)) {
    return Lemma::captures;
  }
  return {};
}

void Steps::at_most(const Value& record) {
  allow_keys(record, {"faces", "at_most"});
  const int gain = -gain_at(record, "at_most");
  const Kinds position = position_of(record);
  const Value& names = record["faces"];
  const auto results_in = [&](const Value& name) -> const std::vector<Result>& {
    const auto [kind, face] = part(name);
    return knowledge_.kinds().results(kind, face);
  };
  const auto has_capture = [&](const Value& name) {
    return std::ranges::any_of(results_in(name), [](const Result& result) { return result.gain > 0; });
  };
  const auto faces_with_captures = std::count_if(names.begin(), names.end(), has_capture);

  Lemmas lemmas;
  for (const Value& name : names) {
    const Kind kind = part(name).kind;
    if (!may_move_in(position, kind)) continue;
    const bool capture_elsewhere = faces_with_captures > (has_capture(name) ? 1 : 0);
    for (const Result& result : results_in(name)) {
      if (const Sure sure = knowledge_.sure_after(position, kind, result, Side::waiter, gain); sure.gain >= gain) {
        lemmas |= sure.lemmas;
      } else if (const std::optional<Lemma> lemma = excuse(position, kind, result, capture_elsewhere)) {
        lemmas |= *lemma;
      } else {
        throw Rejected(fmt::format("no earlier line gives a reply to some move in face {}", name.dump()));
      }
    }
  }
  knowledge_.learn(position, Side::waiter, {gain, lemmas});
}

/// The record's switches and worth, once they are known to serve for a face of this kind.
Summary Steps::summary_of(const Value& record, Kind kind, Serves serves) const {
  require(!drawing_.moves_again(1), "summaries need the standard rules");
  Summary summary{0, gain_at(record, "worth"), Lemma::summaries};
  for (const Value& name : list(field(record, "switches"))) {
    const Kind one = part(name).kind;
    require(is_switch(one) && (summary.tokens & token(one)) == 0, "a summary has S0, S1 and S2 at most once each");
    summary.tokens |= token(one);
    summary.lemmas |= Lemma::switches;
  }
  const Kinds even = kinds_of(summary.tokens) + kind;
  require(knowledge_.is_l(even, Side::waiter), "a face and its switches must have an even number of moves");
  if (serves != Serves::n) {
    summary.lemmas |= enough(knowledge_.sure(even, Side::waiter, summary.worth), summary.worth,
                             "no earlier line shows that the face is worth that much");
  }
  if (serves != Serves::l) {
    summary.lemmas |= enough(knowledge_.sure(even + pass, Side::waiter, -summary.worth), -summary.worth,
                             "no earlier line shows that the face is worth no more");
  }
  return summary;
}

void Steps::summary(const Value& record, const char* key, Serves serves) {
  allow_keys(record, {key, "switches", "worth"});
  const Kind kind = named(record[key]).kind;
  knowledge_.summarise(kind, serves, summary_of(record, kind, serves));
}

void Steps::replace(const Value& record) {
  const Side side = record.contains("at_least") ? Side::mover : Side::waiter;
  const char* key = side == Side::mover ? "at_least" : "at_most";
  allow_keys(record, {"faces", key, "replace", "switches", "worth"});
  const int gain = side == Side::mover ? gain_at(record, key) : -gain_at(record, key);
  const Kinds position = position_of(record);
  const Kind kind = named(record["replace"]).kind;
  require(position.find(kind) != Kinds::npos, "it replaces a face that the position lacks");
  const bool l = knowledge_.is_l(position, side);
  const Summary summary = summary_of(record, kind, l ? Serves::l : Serves::n);
  const Kinds rest = Kinds(position).replace(position.find(kind), 1, kinds_of(summary.tokens));
  const int wanted = l ? gain - summary.worth : gain + summary.worth;
  const Lemmas lemmas = enough(knowledge_.sure(rest, side, wanted), wanted, "no earlier line shows that of the rest");
  knowledge_.learn(position, side, {gain, lemmas | summary.lemmas});
}

}  // namespace pencil::check
