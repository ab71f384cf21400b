#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <sstream>

#include "animals/animal_play.hpp"
#include "animals/maker/shrink.hpp"
#include "animals/maker/sound_cards.hpp"
#include "draw/animals/first_replies.hpp"
#include "pencil/error.hpp"
#include "support/random.hpp"

namespace pencil::animals {
namespace {

RC_GTEST_PROP(AnimalCards, AShelfHoldsWhatAPlainListHolds, (std::uint64_t seed)) {
  Random random(seed);
  Shelf shelf;
  std::set<std::shared_ptr<const FoundCard>> list;
  for (int count = 0; count < 400; ++count) {
    std::set<Code> cells;
    // Later cards outdo many.
    for (const std::size_t size = 9 - count / 80 + random.below(2); cells.size() < size;)
      cells.insert(random.below(18));
    const auto card = std::make_shared<const FoundCard>(
        FoundCard{.open = {cells.begin(), cells.end()}, .turns = static_cast<int>(random.below(3))});
    const auto outdoes = [](const auto& one, const auto& other) {
      return one->turns <= other->turns && std::ranges::includes(other->open, one->open);
    };
    const bool kept = std::ranges::none_of(list, [&](const auto& old) { return outdoes(old, card); });
    RC_ASSERT(shelf.add({card}, card->open) == kept);
    if (!kept) continue;
    std::erase_if(list, [&](const auto& old) { return outdoes(card, old); });
    list.insert(card);
  }
  std::set<std::shared_ptr<const FoundCard>> held;
  for (std::size_t place = 0; place < shelf.entries().size(); ++place) {
    if ((shelf.present()[place / 64] >> place % 64 & 1) == 0) continue;
    const auto& card = *held.insert(shelf.entries()[place].laid.card).first;
    for (Code cell = 0; cell < 18; ++cell) {
      const bool needs = shelf.row(cell) != nullptr && (shelf.row(cell)[place / 64] >> place % 64 & 1) != 0;
      RC_ASSERT(needs == std::ranges::binary_search(card->open, cell));
    }
  }
  RC_ASSERT(held == list);
}

RC_GTEST_PROP(AnimalCards, CodesTurnAsCellsDo, ()) {
  const Lattice lattice = any_lattice();
  const Coding coding(lattice);
  const int symmetry = pick(0, symmetry_count(lattice) - 1);
  const Cell one = random_cell(lattice, coding.window().high.x), other = random_cell(lattice, 2);
  RC_ASSERT(coding.cell(Coding::Turn(coding, symmetry)(coding, coding.code(one))) == apply(lattice, {symmetry}, one));
  RC_ASSERT(coding.cell(coding.code(one) - coding.code(other)) == one - other);
  RC_ASSERT((coding.code(one) < coding.code(other)) == (one < other));
}

TEST(AnimalCards, AShrunkStrategyIsValidAndNoLonger) {
  int shorter = 0;
  for_random_games([&] {
    Game game{.lattice = static_cast<Lattice>(pick(0, 2)), .bias = {pick(1, 2), pick(1, 2)}, .handicap = pick(0, 1)};
    game.animals = {random_animal(game.lattice, pick(4, 5))};
    for (int moves = pick(0, 3); moves > 0; --moves) play_randomly(game, Box{{50, 50}, {54, 54}}.cells());
    RC_LOG() << io::game_json(game).dump() << '\n';
    const std::vector<Card> cards = can_win_at_once(game) ? std::vector<Card>() : quick_cards(game, 100);
    if (cards.empty()) return;
    Budget budget({});
    Techniques all;
    const std::vector<Card> fewer = shrunk(game, state_of(game), cards, {budget, all, one_thread.memory});
    RC_ASSERT(check_solution(game, winner_by(fewer)).reason == std::string());
    RC_ASSERT(fewer.size() <= cards.size() && fewer.back().turns <= cards.back().turns);
    shorter += fewer.size() < cards.size() ? 1 : 0;
  });
  EXPECT_GT(shorter, 10);
}

TEST(AnimalCards, EveryFirstReplyLeadsWhereTheFigureSays) {
  const std::pair<const char*, Lattice> teams[] = {{"L3+I4", Lattice::square},
                                                   {"I3+XX../..X./...X", Lattice::square},
                                                   {"I3+X.X/.X./X..", Lattice::square},
                                                   {"X../XXX", Lattice::hex},
                                                   {"L4", Lattice::cube}};
  std::size_t exceptions = 0;
  for (const auto& [team, lattice] : teams) {
    const Game game{.animals = parse_animals(team, lattice), .lattice = lattice, .bias = {1, 2}};
    const std::vector<Card> cards = solve(game, {}, one_thread).cards;
    const auto sorted = draw::sort_first_replies(game, cards, 26);
    ASSERT_TRUE(sorted) << team;
    exceptions += sorted->exceptions.size();
    const Cell mark = cards.back().move[0];
    const auto images = [&, on = lattice](const Cells& cells, const Cell& pivot) {
      std::vector<Cells> all(symmetry_count(on));
      for (int turn = 0; turn < std::ssize(all); ++turn)
        all[turn] = apply(on, {turn, mark - apply(on, {turn}, pivot)}, cells);
      return all;
    };
    std::map<Cells, std::vector<int>> listed;
    for (const auto& [reply, card] : sorted->exceptions) {
      for (const Cells& image : images({reply.first, reply.second}, mark)) listed[as_set(image)] = {card};
    }
    const Cells near = Box{mark, mark}.grown(lattice, lattice == Lattice::cube ? 1 : 3).cells();
    for (const Cell& first : near) {
      for (const Cell& second : near) {
        const Cells reply{first, second};
        if (first >= second || first == mark || second == mark) continue;
        const auto is_free = [&](const Cells& zone) { return std::ranges::find_first_of(zone, reply) == zone.end(); };
        const auto fits = [&](int card) {
          return std::ranges::any_of(images(cards[card].zone, cards[card].owned[0]), is_free);
        };
        EXPECT_TRUE(std::ranges::any_of(listed.contains(reply) ? listed[reply] : sorted->usual, fits)) << team;
      }
    }
  }
  EXPECT_GT(exceptions, 10);
}

// Proposition 2.2 of Sieben's paper has three situations, the first with 13 empty cells.
TEST(AnimalCards, SiebensWinnerIsNoLongerThanInHisPaper) {
  const Solution solution = solve({.animals = parse_animals("sieben"), .bias = {1, 2}}, {}, one_thread);
  EXPECT_EQ(solution.turns, 3);
  EXPECT_EQ(solution.cards.size(), 3);
  EXPECT_LE(solution.cards.back().zone.size(), 1 + 13);
}

TEST(AnimalCards, ALibraryIsTakenOnlyIfTheCheckerWouldTakeIt) {
  const Game game{.animals = parse_animals("T4")};
  const std::vector<Card> found = quick_cards(game, 1000);
  int taken = 0, refused = 0;
  for_random_games([&] {
    std::vector<Card> cards = found;
    Card& card = cards[pick(0, static_cast<int>(cards.size()) - 1)];
    const Cell cell = pick_from(card.zone);
    switch (pick(0, 4)) {
      case 0: std::erase(card.zone, cell); break;
      case 1: card.zone = as_set(joined(card.zone, {cell + Cell{1, 0}})); break;
      case 2: std::erase(card.owned, cell); break;
      case 3: card.children.resize(card.children.size() / 2); break;
      default: card.move = {cell};
    }
    Budget budget({});
    Techniques all;
    Meter meter({budget, all, one_thread.memory});
    try {
      cards = sound_cards(game, cards, meter);
    } catch (const InputError&) {
      ++refused;
      return;
    }
    ++taken;
    RC_ASSERT(check_solution(game, winner_by(cards)).reason == std::string());
  });
  EXPECT_GT(taken, 5);
  EXPECT_GT(refused, 5);
}

// The start of a long strategy among cubes has thousands of children, with hundreds of cells each.
TEST(AnimalCards, ACardWithMillionsOfCellsInItsChildrenIsCheckedAsVersion2) {
  const Game game{.animals = {{{0, 0}, {1, 0}}}};
  Card finish{.owned = {{0, 0}}, .move = {{1, 0}}, .turns = 1};
  finish.zone = {{0, 0}, {1, 0}};
  Card wide = finish;
  wide.zone = Box{{0, 0}, {2099, 0}}.cells();
  Card start{.move = {{0, 0}}, .zone = as_set(joined(wide.zone, {{-1, 0}, {0, -1}, {0, 1}})), .turns = 2};
  for (int symmetry = 0; symmetry < 8; ++symmetry) start.children.push_back({0, {symmetry}});
  start.children.insert(start.children.end(), 2100, {1, {}});
  const Solution solution = winner_by({finish, wide, start});
  EXPECT_EQ(check_solution(game, solution).reason, "");
  std::ostringstream proof;
  write_proof(proof, game, solution);
  EXPECT_TRUE(proof.str().starts_with(R"({"format":"pencil-proof","version":2,)"));
}

TEST(AnimalCards, AFieldThatIsStoppedWhileItListsPlacementsListsEachOnce) {
  const Game game{.animals = {{{0, 0, 0}, {1, 0, 0}, {2, 1, 0}, {2, 2, 1}}}, .lattice = Lattice::cube};
  Budget budget({});
  Techniques all;
  Meter meter({budget, all, one_thread.memory});
  Field field(game, {}, meter);
  int stops = 0;
  for (int place = 0; place < 40; ++place) {
    const Spot spot = field.spot(Cell{10 * place, 0, 0});
    meter.allow(0);
    try {
      meter.tick(0);
      field.mark(Side::maker, spot);
    } catch (const Stopped&) {
      ++stops;
      meter.allow(Meter::unlimited);
      field.mark(Side::maker, spot);
    }
    EXPECT_EQ(field.begun(3), field.placements_through_cell());
    field.restart();
  }
  EXPECT_GT(stops, 0);
}

}  // namespace
}  // namespace pencil::animals
