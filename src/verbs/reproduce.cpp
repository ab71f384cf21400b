#include <fmt/format.h>

#include <ostream>

#include "reproduce/report.hpp"
#include "support/text.hpp"
#include "verbs/common/options.hpp"

namespace pencil::verbs {
namespace {

using reproduce::Review;

Options reproduce_options() {
  const Option output{"output", Option::Kind::folder, "DIR", "Write an HTML report, with the figures and the proofs"};
  return concat({{output}, search_options()});
}

std::string review_text(const Review& review) {
  std::string text = review.source + "\n";
  for (const reproduce::Claim& claim : review.claims) {
    text += fmt::format("  {:9}{}\n{:11}published: {}\n{:11}computed:  {}\n", claim.holds ? "holds" : "DIFFERS",
                        claim.claim, "", claim.published, "", claim.computed);
  }
  return text + "\n";
}

void add_report(Answer& answer, const Request& request, const std::vector<Review>& reviews,
                const std::string& verdict) {
  for (const Review& review : reviews) {
    for (const reproduce::Proof& proof : review.proofs) {
      request.output("output", "proofs/" + proof.name) << proof.text;
      answer.outputs.push_back({.option = "output", .member = "proofs/" + proof.name});
    }
  }
  request.output("output", "index.html") << reproduce::report_html(reviews, verdict);
  answer.outputs.push_back({"output", "report", "The report is in {0}.\n", "index.html"});
}

Answer reproduce_papers(const Request& request) {
  if (request.has("output")) request.output("output", "index.html");  // so that a bad place is refused at once
  std::vector<Review> reviews;
  const Halt halt = review_papers(reviews, control_of(request), resources_of(request));

  Answer answer;
  Json claims = Json::array();
  std::int64_t differing = 0, proofs = 0;
  for (const Review& review : reviews) {
    for (const reproduce::Claim& claim : review.claims) {
      Json json = Json::object({{"source", review.source}, {"claim", claim.claim}, {"published", claim.published}});
      json.add("computed", claim.computed).add("holds", claim.holds);
      claims.push(claim.note.empty() ? json : json.add("note", claim.note));
      differing += !claim.holds;
    }
    proofs += std::ssize(review.proofs);
    answer.text += review_text(review);
  }

  const std::size_t total = claims.items().size();
  const std::string verdict =
      differing > 0        ? fmt::format("{} of the {} claims computed do not hold.", differing, total)
      : halt != Halt::none ? fmt::format("Stopped by {}, after {} that hold.", describe(halt),
                                         count_of(std::ssize(claims.items()), "claim"))
                           : fmt::format("All {} claims hold, and the checker accepts all {} proofs.", total, proofs);
  const bool undecided = differing == 0 && halt != Halt::none;
  answer.json = Json::object({{"claims", claims}, {"all_hold", undecided ? Json() : Json(differing == 0)}});
  answer.text += verdict + "\n";
  answer.status = differing > 0 ? Status::rejected : status_of(halt);
  if (request.has("output") && halt == Halt::none) {
    add_report(answer, request, reviews, verdict);
  } else if (request.has("output")) {
    answer.text += "No report was written.\n";
  }
  return answer;
}

}  // namespace

Verb reproduce_verb() {
  const char* summary = "Compute afresh each checkable claim of the three source papers, and the manual's quick ones";
  return {"reproduce", summary, {}, reproduce_options(), reproduce_papers};
}

}  // namespace pencil::verbs
