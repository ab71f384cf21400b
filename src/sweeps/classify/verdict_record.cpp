#include "sweeps/classify/verdict_record.hpp"

#include <algorithm>
#include <array>

#include "animals/lattice.hpp"
#include "io/animals/animal_json.hpp"
#include "pencil/error.hpp"

namespace pencil::sweeps {
namespace {

using animals::Cells;
using animals::Verdict;

// In the order of animals::Reason.
constexpr std::array<const char*, 7> reason_names{"none",   "strategy",   "paving", "containment",
                                                  "search", "priorities", "patches"};

void require_intact(bool holds) {
  if (!holds) throw InputError("a stored result is damaged: its proof does not fit together");
}

int number_within(const Json& value, std::int64_t least, std::int64_t end) {
  const std::int64_t number = whole_number(value);
  require_intact(least <= number && number < end);
  return static_cast<int>(number);
}

/// x, y and z of each cell in turn.
Json flat_cells(const Cells& cells) {
  Json list = Json::array();
  for (const auto [x, y, z] : cells) list.push(x).push(y).push(z);
  return list;
}

Json flat_pairs(const std::vector<animals::Pair>& pairs) {
  Cells ends;
  for (const auto& [one, other] : pairs) ends.insert(ends.end(), {one, other});
  return flat_cells(ends);
}

Cells stored_cells(const Json& object, const char* key) {
  constexpr int far = 1 << 24;
  const std::vector<Json>& numbers = member(object, key).items();
  require_intact(numbers.size() % 3 == 0);
  const auto at = [&](std::size_t index) { return number_within(numbers[index], -far, far); };
  Cells cells;
  for (std::size_t index = 0; index < numbers.size(); index += 3) {
    cells.push_back({at(index), at(index + 1), at(index + 2)});
  }
  return cells;
}

std::vector<animals::Pair> stored_pairs(const Json& object, const char* key = "pairs") {
  const Cells ends = stored_cells(object, key);
  require_intact(ends.size() % 2 == 0);
  std::vector<animals::Pair> pairs;
  for (std::size_t index = 0; index < ends.size(); index += 2) pairs.emplace_back(ends[index], ends[index + 1]);
  return pairs;
}

int stored_count(const Json& object, const char* key, std::int64_t end = INT32_MAX) {
  return number_within(member(object, key), 0, end);
}

Json card_json(const animals::Card& card) {
  Json object = Json::object(), children = Json::array();
  for (const auto& [index, motion] : card.children) {
    children.push(
        Json::object().add("card", index).add("symmetry", motion.symmetry).add("shift", flat_cells({motion.shift})));
  }
  object.add("owned", flat_cells(card.owned)).add("move", flat_cells(card.move)).add("zone", flat_cells(card.zone));
  object.add("turns", card.turns).add("children", std::move(children));
  return object;
}

animals::Card stored_card(const Json& object, std::int64_t earlier, animals::Lattice lattice) {
  animals::Card card{stored_cells(object, "owned"), stored_cells(object, "move"), stored_cells(object, "zone"),
                     stored_count(object, "turns")};
  for (const Json& child : member(object, "children").items()) {
    const Cells shift = stored_cells(child, "shift");
    require_intact(shift.size() == 1);
    card.children.push_back(
        {stored_count(child, "card", earlier), {stored_count(child, "symmetry", symmetry_count(lattice)), shift[0]}});
  }
  return card;
}

Json defence_json(const animals::Defence& defence) {
  Json object = Json::object(), answers = Json::array();
  for (const auto& [move, reply, next] : defence.answers) {
    answers.push(Json::object().add("move", flat_cells(move)).add("reply", flat_cells(reply)).add("next", next));
  }
  object.add("gained", flat_cells(defence.gained)).add("free", flat_cells(defence.free));
  object.add("pairs", flat_pairs(defence.pairs)).add("answers", std::move(answers));
  return object;
}

animals::Defence stored_defence(const Json& object, std::int64_t earlier) {
  animals::Defence defence{stored_cells(object, "gained"), stored_cells(object, "free"), stored_pairs(object)};
  for (const Json& answer : member(object, "answers").items()) {
    defence.answers.push_back(
        {stored_cells(answer, "move"), stored_cells(answer, "reply"), stored_count(answer, "next", earlier)});
  }
  return defence;
}

Json priorities_json(const animals::Priorities& priorities) {
  Json lists = Json::array();
  for (const auto& [cell, answers] : priorities.lists) {
    lists.push(Json::object().add("cell", flat_cells({cell})).add("answers", flat_cells(answers)));
  }
  return Json::object().add("periods", flat_cells(priorities.periods)).add("lists", std::move(lists));
}

animals::Priorities stored_priorities(const Json& object) {
  animals::Priorities priorities{stored_cells(object, "periods")};
  for (const Json& list : member(object, "lists").items()) {
    const Cells cell = stored_cells(list, "cell");
    require_intact(cell.size() == 1);
    priorities.lists.push_back({cell[0], stored_cells(list, "answers")});
  }
  return priorities;
}

Json paving_detail(const animals::Paving& paving) {
  const auto& [periods, pairs, reply] = paving;
  return Json::object({{"periods", flat_cells(periods)}, {"pairs", flat_pairs(pairs)}, {"reply", flat_cells(reply)}});
}

animals::Paving stored_paving(const Json& object) {
  return {stored_cells(object, "periods"), stored_pairs(object), stored_cells(object, "reply")};
}

Json paving_detail(const animals::PatchedPaving& patched) {
  Json patches = Json::array();
  for (const auto& [marks, reply, dropped, pairs] : patched.patches) {
    patches.push(Json::object({{"marks", flat_cells(marks)},
                               {"reply", flat_cells(reply)},
                               {"dropped", flat_pairs(dropped)},
                               {"pairs", flat_pairs(pairs)}}));
  }
  return Json::object({{"paving", paving_detail(patched.paving)}, {"patches", std::move(patches)}});
}

animals::PatchedPaving stored_patched(const Json& object) {
  animals::PatchedPaving patched{stored_paving(member(object, "paving"))};
  for (const Json& patch : member(object, "patches").items()) {
    patched.patches.push_back({stored_cells(patch, "marks"), stored_cells(patch, "reply"),
                               stored_pairs(patch, "dropped"), stored_pairs(patch)});
  }
  return patched;
}

Json detail_json(const animals::Solution& solution) {
  Json detail = Json::object(), cards = Json::array(), defences = Json::array(), paving;
  for (const animals::Card& card : solution.cards) cards.push(card_json(card));
  for (const animals::Defence& defence : solution.defences) defences.push(defence_json(defence));
  if (solution.paving) paving = paving_detail(*solution.paving);
  detail.add("reason", reason_names[static_cast<int>(solution.reason)]).add("turns", solution.turns);
  detail.add("least_turns", solution.least_turns).add("best_move", flat_cells(solution.best_move));
  detail.add("holds", flat_cells(solution.smaller_loser)).add("paving", std::move(paving));
  detail.add("cards", std::move(cards)).add("defences", std::move(defences));
  if (solution.priorities) detail.add("priorities", priorities_json(*solution.priorities));
  if (solution.patched) detail.add("patched", paving_detail(*solution.patched));
  detail.add("tried", Json::array({solution.tried.begin(), solution.tried.end()}));
  return detail;
}

}  // namespace

Record verdict_record(const std::string& game, animals::Goal goal, Resources resources, const Control& control) {
  const animals::Solution solution = solve(animals::game_from_json(Json::parse(game)), goal, resources, control);
  Record record{.game = game, .halt = solution.halt, .detail = detail_json(solution)};
  if (solution.verdict == Verdict::open) return record;
  const bool thorough = solution.verdict == Verdict::winner
                            ? solution.least_turns == solution.turns
                            : solution.reason != animals::Reason::search || !solution.defences.empty();
  record.value = name_of(solution.verdict);
  record.grade = thorough ? Grade::thorough : Grade::decided;
  return record;
}

animals::Solution solution_of(const Record& record, animals::Lattice lattice) {
  const Json& detail = record.detail;
  const auto* const reason = std::find(reason_names.begin(), reason_names.end(), member(detail, "reason").text());
  require_intact(reason != reason_names.end() &&
                 (!record.value || record.value == "winner" || record.value == "loser"));
  animals::Solution solution;
  solution.verdict = !record.value ? Verdict::open : record.value == "winner" ? Verdict::winner : Verdict::loser;
  solution.reason = static_cast<animals::Reason>(reason - reason_names.begin());
  solution.turns = stored_count(detail, "turns");
  solution.least_turns = stored_count(detail, "least_turns");
  solution.best_move = stored_cells(detail, "best_move");
  solution.smaller_loser = stored_cells(detail, "holds");
  if (const Json& paving = member(detail, "paving"); !paving.is(Json::Kind::null)) {
    solution.paving = stored_paving(paving);
  }
  if (solution.reason == animals::Reason::patches) solution.patched = stored_patched(member(detail, "patched"));
  if (solution.reason == animals::Reason::priorities) {
    solution.priorities = stored_priorities(member(detail, "priorities"));
  }
  for (const Json& card : member(detail, "cards").items()) {
    solution.cards.push_back(stored_card(card, std::ssize(solution.cards), lattice));
  }
  for (const Json& defence : member(detail, "defences").items()) {
    solution.defences.push_back(stored_defence(defence, std::ssize(solution.defences)));
  }
  for (const Json& line : member(detail, "tried").items()) solution.tried.push_back(line.text());
  solution.seconds = record.seconds;
  solution.halt = record.halt;
  return solution;
}

}  // namespace pencil::sweeps
