#include "reproduce/review.hpp"

#include <sstream>
#include <utility>

#include "pencil/verify.hpp"
#include "support/text.hpp"
#include "triangles/search/engine.hpp"

namespace pencil::reproduce {

Reviewer::Reviewer(Review& review, Control control, Resources resources)
    : review_(review), control_(std::move(control)), resources_(resources), solver_(resources) {
  solver_.engine().search_only();  // the papers' claims are to rest on no theorem about whole games
}

void Reviewer::compare(std::string claim, std::string published, std::string computed, std::string note) {
  const bool same = published == computed;
  add({std::move(claim), std::move(published), std::move(computed), same, std::move(note)});
}

void Reviewer::add(Claim claim) {
  review_.claims.push_back(std::move(claim));
  if (control_.stop.stop_requested()) throw Halted{Halt::interrupt};
}

void Reviewer::figure(std::string caption, std::function<draw::Scene()> draw) {
  review_.figures.push_back({std::move(caption), std::move(draw)});
}

void Reviewer::prove(const std::string& name, const std::function<void(std::ostream&)>& write) {
  std::stringstream text;
  write(text);
  const Verification check = finished(verify(text, control_));
  review_.proofs.push_back({name + ".jsonl", text.str(), check.valid ? check.summary : "Rejected: " + check.reason});
  if (check.valid) return;
  review_.claims.back().holds = false;
  review_.claims.back().computed += ", but its proof is rejected: " + check.reason;
}

void Reviewer::prove_margin(const std::string& name, const Position& position) {
  prove(name, [&](std::ostream& out) {
    if (const Halt halt = write_proof(out, position, solver_, control_); halt != Halt::none) throw Halted{halt};
  });
}

Solution Reviewer::solve(const Position& position) { return finished(solver_.solve(position, control_)); }

Halt review_papers(std::vector<Review>& reviews, const Control& control, Resources resources) {
  const auto paper = [&](const char* source, const char* citation, std::initializer_list<void (*)(Reviewer&)> parts) {
    Reviewer reviewer(reviews.emplace_back(Review{source, citation}), control, resources);
    for (const auto part : parts) part(reviewer);
  };
  try {
    paper("Octagon puzzle", "Vamshi Jandhyala, The Hottest New NYT Game?, 2025, on a puzzle by Xavier Durawa",
          {review_octagon});
    paper("Sankaku-tori",
          "Horiyama, Kiyomi, Okamoto, Uehara, Uno, Uno and Yamauchi, Sankaku-Tori: An Old Western-Japanese Game "
          "Played on a Point Set, FUN 2014",
          {review_convex_position, review_hardness});
    paper("Wild animals", "Sieben, on wild polyominoes in the weak (1,2) achievement game", {review_wild_animals});
    paper("Beyond the papers",
          "The results in Pencil's manual, and the counts of Aichholzer, Aurenhammer and Krasser, Enumerating Order "
          "Types for Small Point Sets with Applications, 2001",
          {review_open_questions});
  } catch (const Halted& halted) {
    return halted.cause;
  }
  return Halt::none;
}

std::string listed(const std::vector<int>& numbers) {
  std::vector<std::string> words;
  words.reserve(numbers.size());
  for (const int number : numbers) words.push_back(std::to_string(number));
  return join(words, ", ");
}

}  // namespace pencil::reproduce
