#include "pencil/solver.hpp"

#include <set>

#include "property.hpp"
#include "triangles/faces/face_graph.hpp"
#include "triangles/model.hpp"
#include "triangles/search/engine.hpp"
#include "triangles/unlimited.hpp"

namespace pencil::triangles {
namespace {

int margin_of(Setup setup, Rules rules = Rules::standard, Resources resources = {}) {
  setup.rules = rules;
  Engine engine(resources);
  engine.search_only();
  const Solution solution = engine.solve(Position(std::move(setup)), {}, {});
  EXPECT_TRUE(solution.margin.exact());
  return solution.margin.low;
}

void expect_model_values(Engine& solver, const Setup& setup) {
  model::TriangleGame game(setup);
  const Solution solution = solver.solve(Position(setup), {}, {.all_moves = true});
  const int margin = game.margin();
  ASSERT_EQ(solution.margin, (Bounds{margin, margin}));
  EXPECT_EQ(solution.moves.size(), game.legal_moves().size());
  for (const auto& [move, bounds] : solution.moves) {
    EXPECT_EQ(bounds, (Bounds{game.margin_after(move), game.margin_after(move)})) << to_string(move);
  }
  for (const Line move : solution.best_play) {
    ASSERT_TRUE(game.legal(move));
    game.play(move);
    EXPECT_EQ(game.margin(), margin);
  }
  EXPECT_TRUE(game.legal_moves().empty());
  EXPECT_EQ(game.score, solution.score);
}

TEST(Solver, AgreesWithTheModelWhenOneSolverMeetsManyGames) {
  Engine solver({.threads = 1});
  for_random_seeds([&](Random& random) { expect_model_values(solver, model::random_game(random, 14, 13)); });
}

TEST(Solver, AgreesWithTheModelOnATinyTableAndSeveralThreads) {
  for_random_seeds([](Random& random) {
    Engine solver({.threads = 3, .memory = 4096});
    expect_model_values(solver, model::random_game(random, 9, 12));
  });
}

Techniques without(const Technique& technique) {
  Techniques switches;
  switches.switch_off(technique.id);
  return switches;
}

class WithoutTechnique : public testing::TestWithParam<Technique> {};

TEST_P(WithoutTechnique, TheSearchAgreesWithTheModel) {
  Engine engine({.threads = 1}, without(GetParam()));
  for_random_seeds([&](Random& random) { expect_model_values(engine, model::random_game(random, 12, 11)); });
  EXPECT_EQ(engine.techniques().uses(GetParam().id), 0);
}

// Games too large for the model, where the rarer techniques apply too.
TEST_P(WithoutTechnique, EveryMoveOfALargerGameKeepsItsValue) {
  for (const int seed : {1, 2, 3}) {
    Position position(random_points(7, seed, seed));
    if (GetParam().id == technique::table) position.play(position.legal_moves().front());
    const Solution expected = Engine({.threads = 1}).solve(position, {}, {.all_moves = true});
    const Solution found = Engine({.threads = 2}, without(GetParam())).solve(position, {}, {.all_moves = true});
    EXPECT_TRUE(std::ranges::equal(found.moves, expected.moves, {}, &MoveValue::margin, &MoveValue::margin));
  }
}

INSTANTIATE_TEST_SUITE_P(Solver, WithoutTechnique, testing::ValuesIn(search_techniques), [](const auto& row) {
  std::string name(row.param.name);
  std::ranges::replace(name, ' ', '_');
  return name;
});

/// Plain minimax over the face graph reaches positions that are too large for the model, and uses no summary.
int value_over_faces(FaceGraph& graph, const std::vector<FaceGraph::Id>& faces,
                     std::map<std::vector<FaceGraph::Id>, int>& values) {
  if (faces.empty()) return 0;
  if (const auto found = values.find(faces); found != values.end()) return found->second;
  int best = -1000;
  for (std::size_t index = 0; index < faces.size(); ++index) {
    for (const FaceGraph::Move& move : graph.moves(faces[index])) {
      best = std::max(best, move.gain - value_over_faces(graph, after(faces, index, move), values));
    }
  }
  return values[faces] = best;
}

TEST(Solver, SummariesKeepTheValueOfSumsOfLargerFaces) {
  for_random_seeds([](Random& random) {
    pencil::Setup setup = model::random_game(random, 18, 20);
    setup.rules = Rules::standard;
    setup.lines = Position(setup).drawn();
    setup.moves.clear();
    const auto graph = FaceGraph::of(Position(setup), unlimited());
    std::map<std::vector<FaceGraph::Id>, int> values;
    EXPECT_EQ(margin_of(setup), value_over_faces(*graph, graph->start(), values));
  });
}

// The face graph gives a form to every ring and to no face with a hole, so it differs from the search both ways.
TEST(Solver, FormsKeepTheValueWhenOneSolverMeetsManyInnerPoints) {
  Solver solver({.threads = 1});
  for_random_seeds([&](Random& random) {
    const int inner = 1 + static_cast<int>(random.below(5));
    Position position(random_points(8, random.next(), inner));
    while (position.lines_left() > 13) {
      const std::vector<Line> moves = position.legal_moves();
      position.play(moves[random.below(moves.size())]);
    }
    const Position fresh({.points = position.setup().points, .lines = position.drawn()});
    const auto graph = FaceGraph::of(fresh, unlimited());
    std::map<std::vector<FaceGraph::Id>, int> values;
    const int margin = value_over_faces(*graph, graph->start(), values);
    EXPECT_EQ(solver.solve(fresh).margin, (Bounds{margin, margin}));
  });
}

TEST(Solver, AConvexRingHasOneKeyHoweverItArises) {
  for (const int size : {9, 70, 130}) {
    pencil::Setup setup = convex(size);
    setup.lines = {{0, 1}, {3, 4}, {4, 5}};
    const Position position(setup);
    const Board<WideMask> board(position, *position.triangulation(), {}, unlimited());
    FormMemo memo(0);
    Scratch<Outcome> outcomes;
    board.faces[0].outcomes_from(2, ~WideMask(), memo, outcomes);
    for (const int place : {0, outcomes.size() / 2, outcomes.size() - 1}) {
      Position next = position;
      next.play(board.faces[0].line(outcomes[place]));
      std::multiset<Key> listed, rebuilt;
      for (const Profile& part : outcomes[place].parts) {
        if (part.lines > 0) listed.insert(part.key);
      }
      const Board<WideMask> after(next, *next.triangulation(), {}, unlimited());
      for (const auto& face : after.faces) rebuilt.insert(face.profile.key);
      EXPECT_TRUE(listed == rebuilt) << size << " corners, line " << place;
    }
  }
}

TEST(Solver, ThreadsAndTableSizeDoNotChangeAValue) {
  for (const Rules rules : {Rules::standard, Rules::move_again}) {
    for (const int seed : {1, 2}) {
      const pencil::Setup setup = random_points(rules == Rules::standard ? 9 : 8, seed);
      const int margin = margin_of(setup, rules, {.threads = 1});
      EXPECT_EQ(margin_of(setup, rules, {.threads = 4}), margin);
      EXPECT_EQ(margin_of(setup, rules, {.threads = 2, .memory = 1 << 20}), margin);
    }
  }
}

// From independent reference solvers; the octagon also from Jandhyala (2025), and the move-again
// winners from Aichholzer et al., Games on triangulations (2005).
TEST(Solver, GivesTheKnownMargins) {
  const std::vector<int> convex_margins{1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 3, 2, 3, 2, 3, 4, 3, 4, 3, 4, 3, 4, 5};
  for (int n = 3; n <= 25; ++n) EXPECT_EQ(margin_of(convex(n)), convex_margins[n - 3]) << n;
  for (int n = 3; n <= 10; ++n) EXPECT_EQ(margin_of(convex(n), Rules::move_again), n % 2) << n;
  for (int n = 4; n <= 42; ++n) {
    EXPECT_EQ(margin_of(polygon(n)), n % 2 == 0 ? 2 : -1) << n;
    EXPECT_EQ(margin_of(polygon(n), Rules::move_again), n - 2) << n;
  }
  EXPECT_EQ(margin_of(grid(3, 2)), 0);
}

TEST(Solver, WideBitboardsGiveTheSameValues) {
  for_random_seeds([](Random& random) {
    const Position position(model::random_game(random, 8, 11));
    model::TriangleGame game(position.setup());
    const int value = (game.margin() - game.score[0] + game.score[1]) * (game.mover == 0 ? 1 : -1);
    const Board<WideMask> board(position, *position.triangulation(), {}, unlimited());
    std::vector<const Face<WideMask>*> faces;
    faces.reserve(board.faces.size());
    for (const auto& face : board.faces) faces.push_back(&face);
    Budget budget({});
    Shared shared(0, 1 << 16, {});
    shared.budget = &budget;
    shared.rules = position.setup().rules;
    shared.summarising = shared.rules == Rules::standard;
    ThreadPool<WideMask> pool(shared, 1, 0);
    EXPECT_EQ(pool.test(faces, value), value);
    EXPECT_EQ(pool.test(faces, value + 1), value);
  });
}

TEST(Solver, SolvesAFaceWiderThanAWord) {
  // Every line of a fan is forced: 68 lines, between 69 triangles in a row.
  pencil::Setup fan{{{"0", "-100000"}}};
  for (int i = 0; i < 70; ++i) {
    fan.points.push_back({std::to_string(i - 35), std::to_string((i - 35) * (i - 35))});
    fan.lines.emplace_back(i, i + 1);
  }
  fan.lines.emplace_back(0, 70);
  for (int i = 1; i < 69; ++i) fan.lines.emplace_back(i, 70);
  ASSERT_EQ(Position(fan).legal_moves().size(), 68);
  EXPECT_EQ(margin_of(fan, Rules::move_again), 69);
  EXPECT_EQ(margin_of(polygon(66)), 2);
}

TEST(Solver, RemembersBestPlay) {
  Position position(random_points(9, 4));
  Solver solver({.threads = 1});
  const Solution first = solver.solve(position);
  position.play(*first.best_move);
  const Solution next = solver.solve(position);
  EXPECT_EQ(next.margin, first.margin);
  EXPECT_LT(10 * next.nodes, first.nodes);
}

TEST(Solver, AStopLeavesTrueBoundsAndALegalMove) {
  const Position position(random_points(22, 1));
  std::stop_source source;
  int reports = 0;
  const Control control{.stop = source.get_token(), .progress = [&](const Progress&) {
                          ++reports;
                          source.request_stop();
                        }};
  Solver solver;
  const Solution solution = solver.solve(position, control);
  EXPECT_EQ(solution.halt, Halt::interrupt);
  EXPECT_GE(reports, 1);
  EXPECT_LT(solution.margin.low, solution.margin.high);
  EXPECT_FALSE(position.why_illegal(solution.best_move.value()));
  EXPECT_EQ(solver.solve(Position(convex(11))).margin, (Bounds{3, 3}));
}

}  // namespace
}  // namespace pencil::triangles
