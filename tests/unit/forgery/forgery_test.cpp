// Whatever is done to a proof, a claim that the checker accepts must be true by brute force.
#include <gtest/gtest.h>

#include "animals/animal_model.hpp"
#include "check/proof_model.hpp"
#include "forgery/forger.hpp"
#include "io/line_text.hpp"
#include "io/position_json.hpp"
#include "pencil/solitaire.hpp"
#include "pencil/solver.hpp"
#include "proofs/margin_proof.hpp"
#include "property.hpp"
#include "triangles/model.hpp"

namespace pencil {
namespace {

/// The claim's game by the model alone, which also checks that its points differ and its lines are legal.
model::TriangleGame replayed_claim(const io::Json& claim) {
  const Setup setup = setup_from_json(*claim.find("game"));
  for (const Point& point : setup.points) EXPECT_EQ(std::count(setup.points.begin(), setup.points.end(), point), 1);
  model::TriangleGame drawing({setup.points});
  for (const auto* lines : {&setup.lines, &setup.moves}) {
    for (const Line line : *lines) {
      EXPECT_TRUE(drawing.legal(line)) << to_string(line);
      drawing.play(line);
    }
  }
  return model::TriangleGame(setup);
}

/// Forges a proof about a triangle game, and returns how many other claims were accepted.
int forge_triangle_proof(const std::string& proof, Random& random) {
  int judged = 0;
  Forger(proof, random).forge(40, [&](const io::Json& claim, const std::string& forged) {
    model::TriangleGame game = replayed_claim(claim);
    if (game.legal_moves().size() > 12) return false;
    const int margin = game.margin();
    if (const io::Json* winner = claim.find("winner")) {
      EXPECT_EQ(winner->text(), margin > 0 ? "first" : margin < 0 ? "second" : "tie") << forged;
    } else {
      EXPECT_EQ(claim.find("margin")->integer(), margin) << forged;
    }
    if (const io::Json* move = claim.find("only_move")) {
      EXPECT_EQ(winning_lines(game), io::parse_lines(move->text())) << forged;
    }
    ++judged;
    return true;
  });
  return judged;
}

TEST(Forgery, NeverProvesAFalseMarginOrWinner) {
  int judged = 0;
  for_random_seeds([&](Random& random) {
    const pencil::Setup setup = model::random_game(random, 7, 7);
    const ProofClaim claim = random.below(2) == 0 ? ProofClaim::margin : ProofClaim::winner;
    Solver solver({.threads = 1, .memory = 16 << 20});
    std::ostringstream plain;
    write_proof(plain, Position(setup), solver, {}, ProofStyle::plain, claim);
    judged += forge_triangle_proof(random.below(3) == 0 ? plain.str() : model::proof_with_lemmas(setup, claim), random);
  });
  EXPECT_GT(judged, 100);
}

TEST(Forgery, NeverProvesAFalseOnlyMove) {
  int judged = 0;
  for_random_seeds([&](Random& random) {
    pencil::Setup setup;
    std::vector<Line> winning;
    while (winning.size() != 1) {
      setup = model::random_game(random, 6, 5);
      model::TriangleGame game(setup);
      winning = winning_lines(game);
    }
    Solver solver({.threads = 1, .memory = 16 << 20});
    std::ostringstream proof;
    const ProofStyle style = random.below(2) == 0 ? ProofStyle::plain : ProofStyle::summaries;
    proofs::write_only_move_proof(proof, Position(setup), winning[0], solver, {}, style);
    judged += forge_triangle_proof(proof.str(), random);
  });
  EXPECT_GT(judged, 100);
}

TEST(Forgery, NeverProvesAFalseSolitaireScore) {
  int judged = 0;
  for_random_seeds([&](Random& random) {
    const Position position(model::random_game(random, 7, 12));
    Position later = position;
    std::vector<Line> added;
    while (!later.finished() && added.size() < 5) {
      const std::vector<Line> legal = later.legal_moves();
      later.play(added.emplace_back(legal[random.below(legal.size())]));
    }
    std::ostringstream proof;
    write_witness(proof, position, added);
    Forger(proof.str(), random).forge(40, [&](const io::Json& claim, const std::string& forged) {
      model::TriangleGame game = replayed_claim(claim);
      const int before = game.score[0] + game.score[1];
      for (const io::Json& text : claim.find("added")->items()) {
        const Line line = io::parse_lines(text.text()).at(0);
        EXPECT_TRUE(game.legal(line)) << forged;
        game.play(line);
      }
      EXPECT_EQ(claim.find("triangles")->integer(), game.score[0] + game.score[1] - before) << forged;
      ++judged;
      return true;
    });
  });
  EXPECT_GT(judged, 100);
}

TEST(Forgery, NeverProvesAFalseVerdictOnABoard) {
  using namespace animals;
  int winners = 0, losers = 0;
  for_random_seeds([&](Random& random) {
    const Game game = random_board_game(9);
    std::ostringstream proof;
    write_proof(proof, game, solve(game, {.proof = true}, one_thread));
    Forger(proof.str(), random).forge(40, [&](const io::Json& claim, const std::string& forged) {
      const Game claimed = io::game_from_json(*claim.find("game"));
      if (!claimed.board || Box::of_board(*claimed.board).cells().size() > 10) return false;
      const int turns = BruteForce(claimed).turns();
      const bool winner = claim.find("verdict")->text() == "winner";
      EXPECT_EQ(turns < BruteForce::never, winner) << forged;
      if (winner) {
        EXPECT_LE(turns, claim.find("turns")->integer()) << forged;
      }
      ++(winner ? winners : losers);
      return true;
    });
  });
  EXPECT_GT(winners, 50);
  EXPECT_GT(losers, 50);
}

}  // namespace
}  // namespace pencil
