#include <fmt/format.h>

#include "support/text.hpp"
#include "sweeps/store/store.hpp"
#include "verbs/common/verb.hpp"

namespace pencil::verbs {
namespace {

Answer merge(const Request& request) {
  const std::vector<std::string> sources = request.list("from");
  if (sources.empty()) throw InputError("merge needs the stores to copy, as in: pencil merge all.db --from a.db b.db");

  const auto merged =
      sweeps::merge_stores(request.subject, sources, {{}, request.stop, request.progress}, request.note);

  Answer answer{Json::object({{"store", request.subject}, {"merged", merged.has_value()}})};
  if (!merged) return {answer.json, "Interrupted: nothing was merged.\n", Status::interrupted};
  const auto& [rules, counts, added] = *merged;
  const auto [games, open, winners_only] = counts;
  answer.json.add("sweep", rules.sweep).add("rules", rules.rules).add("added", added);
  answer.json.add("games", games).add("open", open).add("winners_only", winners_only);
  std::string of_them = open == 0 ? "" : fmt::format(", {} of them open", open);
  if (winners_only > 0) of_them += fmt::format(", {} with only the winner known", winners_only);
  answer.text = fmt::format("Took {} from {}. {} now holds {}{}.\n", count_of(added, "result"),
                            count_of(std::ssize(sources), "store"), request.subject, count_of(games, "game"), of_them);
  answer.text += fmt::format("For the whole table, run the {} again with --store {} and without --shard.\n",
                             rules.sweep == "census" ? "census" : "classification", request.subject);
  return answer;
}

}  // namespace

Verb merge_verb() {
  const Option store{"STORE", Option::Kind::store, "", "The store to add to, which is made if need be"};
  const Option from{"from", Option::Kind::stores, "FILE...", "The stores to copy, which are not changed"};
  return {"merge", "Gather the stores of a sweep's shards into one", store, {from}, merge};
}

}  // namespace pencil::verbs
