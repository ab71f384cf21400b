#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <set>
#include <unordered_map>
#include <utility>

#include "check/claims.hpp"
#include "check/triangles/drawing.hpp"

namespace pencil::check {
namespace {

/// Follows a proof's lemmas, each a bound on what the player to move gains, net, from some faces.
/// A lemma may rest only on earlier ones, so no argument can be circular.
class MarginCheck {
 public:
  MarginCheck(const Drawing& drawing, ProofStream& proof) : drawing_(drawing), proof_(proof) {}

  void take(const Value& record) {
    if (record.contains("face")) {
      name_face(record);
    } else if (record.contains("at_least")) {
      at_least(record);
    } else {
      at_most(record);
    }
  }

  /// What the lemmas say of the position itself.
  std::pair<int, int> conclusion() {
    Kinds kinds;
    for (const Face& face : drawing_.faces()) {
      if (!face.finished() && face.triangles() > 0) kinds.push_back(kind_of(face));
    }
    const Bounds bounds = known(kinds);
    return {bounds.low, bounds.high};
  }

 private:
  static constexpr int widest = 1000, largest_gain = 100'000'000;

  /// A position: for each unfinished face, the number of its form. As a string it can key a hash map.
  using Kinds = std::u32string;

  struct Bounds {
    int low, high;
  };
  struct Result {
    int gain = 0;
    Kinds left;
    auto operator<=>(const Result&) const = default;
  };
  struct Kind {
    int triangles;
    std::vector<Result> results;  ///< Of all its legal lines, once they are needed.
  };
  struct Named {
    Face face;
    char32_t kind;
  };

  char32_t kind_of(const Face& face) {
    require(face.triangles() <= widest, "a face is past the limit of 1000 triangles");
    proof_.poll();
    const auto [place, added] = forms_.try_emplace(face.form(), kinds_.size());
    if (added) kinds_.push_back({face.triangles(), {}});
    return place->second;
  }

  /// Sorts the kinds. Nobody gains or loses more than the triangles that are left.
  Bounds known(Kinds& kinds) const {
    std::sort(kinds.begin(), kinds.end());
    if (const auto found = lemmas_.find(kinds); found != lemmas_.end()) return found->second;
    std::int64_t triangles = 0;
    for (const char32_t kind : kinds) triangles += kinds_[kind].triangles;
    require(triangles <= largest_gain, "there are too many faces");
    return {-static_cast<int>(triangles), static_cast<int>(triangles)};
  }

  /// What the player gains by a line with this result in a face of this kind.
  Bounds gain_by(Kinds kinds, char32_t kind, const Result& result) const {
    kinds.replace(kinds.find(kind), 1, result.left);
    const Bounds next = known(kinds);
    if (drawing_.moves_again(result.gain)) return {result.gain + next.low, result.gain + next.high};
    return {result.gain - next.high, result.gain - next.low};
  }

  Result result_of(Face face, int a, int b) {
    const std::optional<Face> other = face.draw(a, b);
    Result result;
    for (const Face* piece : {&std::as_const(face), other ? &*other : nullptr}) {
      if (piece != nullptr && piece->finished()) ++result.gain;
      if (piece != nullptr && !piece->finished()) result.left += kind_of(*piece);
    }
    return result;
  }

  const std::vector<Result>& all_results(const Named& named) {
    if (kinds_[named.kind].results.empty()) {
      std::set<Result> results;
      const std::vector<int> points = named.face.points();
      for (const int a : points) {
        for (const int b : points) {
          if (a < b && named.face.allows(a, b)) results.insert(result_of(named.face, a, b));
        }
      }
      kinds_[named.kind].results.assign(results.begin(), results.end());
    }
    return kinds_[named.kind].results;
  }

  const Named& named(const Value& name) const {
    const std::size_t index = integer(name, 0, INT64_MAX);
    require(index < faces_.size(), "a face is used before it is introduced");
    return faces_[index];
  }

  Kinds position_of(const Value& record) const {
    Kinds kinds;
    for (const Value& name : list(field(record, "faces"))) kinds += named(name).kind;
    require(!kinds.empty(), "a lemma needs a face");
    return kinds;
  }

  void name_face(const Value& record) {
    allow_keys(record, {"face", "of", "left_of"});
    require(record["face"] == faces_.size(), "faces must be numbered 0, 1, 2, … in order");
    const Value& way = list(field(record, "left_of"));
    require(way.size() == 2, "a side needs two points");
    const int a = drawing_.plane().point(integer(way[0], 1, INT32_MAX));
    const int b = drawing_.plane().point(integer(way[1], 1, INT32_MAX));
    Face face = record.contains("of") ? named(record["of"]).face : drawing_.face_left_of(a, b);
    if (record.contains("of")) {
      require(face.allows(a, b), "the line is illegal in that face");
      if (const auto other = face.draw(a, b); other && other->has_side(a, b)) face = *other;
    }
    require(face.has_side(a, b) && !face.finished() && face.triangles() > 0, "no unfinished face has that side");
    faces_.push_back({face, kind_of(face)});
  }

  void at_least(const Value& record) {
    allow_keys(record, {"faces", "at_least", "in", "draw"});
    const int value = static_cast<int>(integer(record["at_least"], -largest_gain, largest_gain));
    Kinds kinds = position_of(record);
    const Named& chosen = named(field(record, "in"));
    require(kinds.find(chosen.kind) != Kinds::npos, "the move is in a face that the position lacks");
    const auto [a, b] = drawing_.plane().line(field(record, "draw"));
    require(chosen.face.allows(a, b), "the move is illegal");
    const Result result = result_of(chosen.face, a, b);
    require(gain_by(kinds, chosen.kind, result).low >= value, "no earlier line shows that the move gains that much");
    const Bounds old = known(kinds);
    lemmas_[kinds] = {std::max(old.low, value), old.high};
  }

  void at_most(const Value& record) {
    allow_keys(record, {"faces", "at_most"});
    const int value = static_cast<int>(integer(field(record, "at_most"), -largest_gain, largest_gain));
    Kinds kinds = position_of(record);
    for (const Value& name : record["faces"]) {
      proof_.poll();
      for (const Result& result : all_results(named(name))) {
        if (gain_by(kinds, named(name).kind, result).high <= value) continue;
        throw Rejected(fmt::format("no earlier line gives a reply to some move in face {}", name.dump()));
      }
    }
    const Bounds old = known(kinds);
    lemmas_[kinds] = {old.low, std::min(old.high, value)};
  }

  const Drawing& drawing_;
  ProofStream& proof_;
  std::deque<Named> faces_;
  std::deque<Kind> kinds_;
  std::unordered_map<std::string, char32_t> forms_;
  std::unordered_map<Kinds, Bounds> lemmas_;
};

}  // namespace

std::string check_margin(const Value& claim, ProofStream& proof) {
  allow_keys(claim, {"game", "margin"});
  const std::int64_t margin = integer(claim["margin"], INT32_MIN, INT32_MAX);
  const Drawing drawing(field(claim, "game"), proof);
  MarginCheck check(drawing, proof);
  for (Value record; proof.next(record);) check.take(record);

  const auto [least, most] = check.conclusion();
  const auto [low, high] =
      std::minmax({drawing.lead() + drawing.mover() * least, drawing.lead() + drawing.mover() * most});
  if (low == high && low != margin) throw Rejected(fmt::format("it shows a margin of {}, not {}", low, margin));
  if (low != high) {
    throw Rejected(
        fmt::format("it shows only that the margin lies between {} and {}: it may have been cut off", low, high));
  }
  return margin == 0 ? "With best play the game is a tie."
                     : fmt::format("With best play the {} player wins by {}.", margin > 0 ? "first" : "second",
                                   std::abs(margin));
}

}  // namespace pencil::check
