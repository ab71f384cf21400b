#include "check/triangles/catalogue.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

namespace pencil::check {

Catalogue::Catalogue(Lemmas cited, ProofStream& proof) : cited_(cited), proof_(proof) {
  for (const int gain : {0, 1, 2}) {
    kinds_.push_back({gain, 1, {.boxes = gain == 2, .idle = gain == 0}, false, {}, {{gain}}});
  }
  for (const int cost : {2, 4}) kinds_.push_back({.results = {{-2 * cost}}});
  kinds_.push_back({.lines = 1, .pieces = {.idle = 1}, .results = {{0}}});
}

std::optional<Summary> Catalogue::free_summary(const Face& face) const {
  if (!is_free(face)) return {};
  if (cited_.has(Lemma::regions)) {
    const Pieces pieces = Pieces::of(face);
    if (pieces.boxes == 1) return Summary{token(switch_2), 0, Lemma::regions};
    return Summary{face.lines() % 2 == 1 ? token(switch_1) : 0, pieces.enclosed, Lemma::regions};
  }
  if (!cited_.has(Lemma::free_regions)) return {};
  const int cost = hand_over_cost(face);
  return Summary{cost == 0 ? 0 : token(cost == 2 ? hand_over_2 : hand_over_4), face.triangles(), Lemma::free_regions};
}

Kind Catalogue::add(const Face& face, std::optional<Summary> free) {
  const bool paid_point = cited_.has(Lemma::lone_points) && has_paid_point(face);
  kinds_.push_back({face.triangles(), face.lines(), Pieces::of(face), paid_point, free});
  return kinds_.size() - 1;
}

Kind Catalogue::admit(const Face& face) {
  require(!free_summary(face), "a free face gets no name once its lemma is cited");
  require(face.triangles() <= 1000, "a face is past the limit of 1000 triangles");
  largest_admitted_ = std::max(largest_admitted_, face.triangles());
  return kind_of(face);
}

/// A form takes cubic time. It is not needed where no step can speak of the face, as it is free or too large.
Kind Catalogue::kind_of(const Face& face) {
  proof_.work(64);
  const std::optional<Summary> free = free_summary(face);
  if (!free && face.triangles() > largest_admitted_) return add(face, free);
  const std::string form =
      free ? fmt::format("free {} {} {}", face.triangles(), face.open_sides(), free->tokens) : face.form();
  const auto [place, added] = forms_.try_emplace(form);
  if (added) place->second = add(face, free);
  return place->second;
}

Result Catalogue::result_of(const Face::Outcome& outcome) {
  Result result{outcome.gain};
  for (const Face& piece : outcome.faces) result.left += kind_of(piece);
  return result;
}

const std::vector<Result>& Catalogue::results(Kind kind, const Face* face) {
  std::vector<Result>& results = kinds_[kind].results;
  if (!results.empty()) return results;
  const std::vector<Ends> lines = face->legal_lines();
  std::vector<Face::Outcome> captures;
  if (cited_.has(Lemma::captures)) captures = captures_among(lines, *face);
  std::map<Kinds, Result> distinct;  // what is left fixes the gain
  for (const Ends& line : lines) {
    Result result = result_of(face->after_line(line.first, line.second));
    std::sort(result.left.begin(), result.left.end());
    Result& kept = distinct.try_emplace(result.left, result).first->second;
    const auto dominates = [&](const Face::Outcome& capture) { return stays_quiet(line, capture); };
    if (kept.gain == 0 && !kept.dominated) kept.dominated = std::any_of(captures.begin(), captures.end(), dominates);
  }
  results.reserve(distinct.size());
  for (auto& [left, result] : distinct) results.push_back(std::move(result));
  return results;
}

}  // namespace pencil::check
