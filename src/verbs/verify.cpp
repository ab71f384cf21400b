#include "pencil/verify.hpp"

#include <fmt/format.h>

#include "io/input_file.hpp"
#include "verbs/common/verb.hpp"

namespace pencil::verbs {
namespace {

Answer verify_proof(const Request& request) {
  const auto in = request.open(request.subject);
  const Verification result =
      io::in_file(request.subject, [&] { return verify(*io::text_stream(*in), {{}, request.stop, request.progress}); });
  Answer answer{
      Json::object({{"valid", result.valid}, {"claim", result.claim.empty() ? Json() : Json::parse(result.claim)}})};
  if (result.valid) {
    const std::vector<Json> lemmas(result.lemmas.begin(), result.lemmas.end());
    answer.json.add("summary", result.summary).add("lemmas", Json::array(lemmas));
    answer.text = fmt::format("The proof is valid. {}\n", result.summary);
  } else if (result.halt == Halt::none) {
    answer.json.add("reason", result.reason);
    answer.text = fmt::format("The proof is rejected: {}.\n", result.reason);
    answer.status = Status::rejected;
  } else {
    answer.json.add("reason", "the check was stopped by " + describe(result.halt));
    answer.text = fmt::format("The check was stopped by {}, and decides nothing.\n", describe(result.halt));
    answer.status = status_of(result.halt);
    add_limit(answer.json, result.halt);
  }
  return answer;
}

}  // namespace

Verb verify_verb() {
  const Option proof{"FILE", Option::Kind::input, "", "A proof, or -"};
  const char* summary = "Check a proof, with code that shares nothing with the solvers";
  return {"verify", summary, proof, {}, verify_proof, Verb::Offered::everywhere};
}

}  // namespace pencil::verbs
