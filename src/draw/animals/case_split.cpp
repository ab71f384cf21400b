#include "draw/animals/case_split.hpp"

#include <fmt/format.h>

#include "animals/rules.hpp"
#include "draw/animals/first_replies.hpp"
#include "support/text.hpp"

namespace pencil::draw {
namespace {

using animals::Card, animals::Cell, animals::Cells, animals::Game;

constexpr std::string_view class_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

CaseSplit too_many_cases(std::size_t cases) {
  return {.lines = {fmt::format("{} cases, too many to show", cases)}, .whole = false};
}

auto reading_order(const Cell& cell) { return std::tuple(cell.higher, cell.z, cell.y, cell.x); }

/// "AB, AC or BD → 2", on as many lines as it takes.
void add_case(CaseSplit& split, std::vector<std::string> words, const char* arrow, int next) {
  constexpr std::size_t width = 26;
  std::ranges::sort(words);
  split.lines.emplace_back();
  for (const std::string& word : words) {
    if (!split.lines.back().empty() && split.lines.back().size() + word.size() > width) split.lines.emplace_back();
    split.lines.back() += word + (&word == &words.back() ? arrow : &word + 1 == &words.back() ? " or " : ", ");
  }
  split.lines.back() += next == 0 ? "win" : std::to_string(next);
}

/// Against one mark, each cell has the situation that follows if Breaker marks it.
CaseSplit split_by_cell(const Cells& open, const std::vector<Cells>& zones, const std::vector<int>& goals) {
  std::vector<std::size_t> order(zones.size());
  for (std::size_t i = 0; i < order.size(); ++i) order[i] = i;
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return zones[i].size(); });
  const int usual = goals[order[0]];
  CaseSplit split{.lines = {usual == 0 ? "Other replies lose" : fmt::format("Other replies → {}", usual)}};
  if (std::ranges::max(goals) == 0) return {.lines = {"Any reply loses"}};
  for (const Cell& cell : open) {
    const auto missed = std::ranges::find_if(order, [&](std::size_t i) { return !set_holds(zones[i], cell); });
    if (missed != order.begin() && missed != order.end())
      split.labels[cell] = goals[*missed] == 0 ? "!" : std::to_string(goals[*missed]);
  }
  return split;
}

/// Against more, cells that lie in the same zones share a letter, and each way to go on names the letters that it
/// needs.
CaseSplit split_by_letter(Cells open, const std::vector<Cells>& zones, const std::vector<int>& goals) {
  std::ranges::sort(open, {}, reading_order);
  CaseSplit split;
  std::map<std::vector<std::size_t>, std::string> names;
  std::vector<std::vector<std::string>> needs(zones.size());
  for (const Cell& cell : open) {
    std::vector<std::size_t> holders;
    for (std::size_t i = 0; i < zones.size(); ++i) {
      if (set_holds(zones[i], cell)) holders.push_back(i);
    }
    if (names.size() == class_letters.size() && !names.contains(holders)) return too_many_cases(zones.size());
    const auto [name, fresh] = names.try_emplace(holders, class_letters.substr(names.size(), 1));
    split.labels[cell] = name->second;
    for (const std::size_t i : fresh ? holders : std::vector<std::size_t>()) needs[i].push_back(name->second);
  }
  std::map<int, std::vector<std::string>, std::greater<>> ways;
  for (std::size_t i = 0; i < zones.size(); ++i) ways[goals[i]].push_back(join(needs[i], ""));
  for (const auto& [next, list] : ways) add_case(split, list, " free → ", next);
  constexpr std::size_t most_lines = 50;
  return split.lines.size() <= most_lines ? split : too_many_cases(zones.size());
}

/// Against two marks at the start, the few replies that need a case of their own are named by their cells.
CaseSplit split_by_reply(const Cell& mark, const FirstReplies& replies, const std::vector<int>& numbers) {
  Cells named;
  for (const auto& [reply, card] : replies.exceptions) named.insert(named.end(), {reply.first, reply.second});
  named = animals::as_set(named);
  std::ranges::sort(named, {}, reading_order);
  CaseSplit split;
  for (std::size_t i = 0; i < named.size(); ++i) split.labels[named[i]] = class_letters.substr(i, 1);
  std::map<int, std::vector<std::string>, std::greater<>> ways;
  for (const auto& [reply, card] : replies.exceptions) {
    std::string word = split.labels[reply.first] + split.labels[reply.second];
    std::ranges::sort(word);
    ways[numbers[card]].push_back(word);
  }
  if (!ways.empty()) split.lines = {"Replies, up to symmetry:"};
  for (const auto& [next, list] : ways) add_case(split, list, " taken → ", next);
  std::vector<std::string> usual;
  usual.reserve(replies.usual.size());
  for (const int card : replies.usual) usual.push_back(std::to_string(numbers[card]));
  split.lines.push_back(fmt::format("{} → {}", ways.empty() ? "Any reply" : "Other replies", join(usual, " or ")));
  split.open = animals::Box::around(animals::joined(named, {mark})).cells();
  std::erase(split.open, mark);
  return split;
}

/// The cells of the zone that are still empty after the card's move.
Cells open_cells(const Card& card) {
  const Cells held = animals::as_set(animals::joined(card.owned, card.move));
  Cells open = card.zone;
  std::erase_if(open, [&](const Cell& cell) { return set_holds(held, cell); });
  return open;
}

}  // namespace

std::vector<int> situation_numbers(const std::vector<Card>& cards) {
  std::vector<int> numbers;
  numbers.reserve(cards.size());
  int count = 0;
  for (const Card& card : cards) numbers.push_back(card.children.empty() && cards.size() > 1 ? 0 : ++count);
  return numbers;
}

int first_replies(const Game& game) { return marks_to_come(game, state_of(game)).breaker; }

CaseSplit case_split(const Game& game, const std::vector<Card>& cards, const std::vector<int>& numbers, int index) {
  const Card& card = cards[index];
  const bool start = index + 1 == std::ssize(cards);
  constexpr std::size_t few_cases = 3;
  if (start && card.turns > 2 && card.children.size() > few_cases) {
    const auto replies = sort_first_replies(game, cards, class_letters.size() / 2);
    if (replies) return split_by_reply(card.move[0], *replies, numbers);
  }
  std::vector<Cells> zones;
  std::vector<int> goals;
  for (const auto& [child, motion] : card.children) {
    zones.push_back(animals::as_set(apply(game.lattice, motion, cards[child].zone)));
    goals.push_back(numbers[child]);
  }
  const Cells open = open_cells(card);
  CaseSplit split;
  if (!zones.empty()) {
    const int marks = start ? first_replies(game) : game.bias.breaker;
    split = marks == 1 ? split_by_cell(open, zones, goals) : split_by_letter(open, zones, goals);
  }
  split.open = open;
  return split;
}

}  // namespace pencil::draw
