#include <gmock/gmock.h>

#include <fstream>
#include <set>
#include <sstream>

#include "check/proof_model.hpp"
#include "pencil/error.hpp"
#include "proofs/margin_proof.hpp"
#include "property.hpp"
#include "support/text.hpp"
#include "triangles/model.hpp"

namespace pencil {
namespace {

using model::verify_text;

std::string margin_proof(const Setup& setup, ProofStyle style = ProofStyle::plain,
                         ProofClaim claim = ProofClaim::margin) {
  Solver solver({.threads = 1});
  std::ostringstream out;
  EXPECT_EQ(write_proof(out, Position(setup), solver, {}, style, claim), Halt::none);
  return out.str();
}

/// A proof written out by hand for a pentagon, where the first player takes 1 and the second 2.
class PentagonProof : public testing::Test {
 protected:
  std::string rejection() const {
    const Verification result = verify_text(join(lines, "\n"));
    EXPECT_FALSE(result.valid);
    return result.reason;
  }

  void edit(int line, const std::string& old, const std::string& replacement) {
    lines[line].replace(lines[line].find(old), old.size(), replacement);
  }

  std::string claim =
      R"({"format":"pencil-proof","version":1,"claim":{"game":{"points":[[0,0],[4,0],[5,3],[2,5],[-1,3]],)"
      R"("lines":["1-2","2-3","3-4","4-5","1-5"],"rules":"standard"},"margin":-1}})";
  std::vector<std::string> lines{claim,
                                 R"({"face":0,"left_of":[1,2]})",
                                 R"({"face":1,"of":0,"left_of":[1,3]})",
                                 R"({"faces":[1],"at_least":2,"in":1,"draw":"1-4"})",
                                 R"({"faces":[0],"at_least":-1,"in":0,"draw":"1-3"})",
                                 R"({"faces":[0],"at_most":-1})"};
};

TEST_F(PentagonProof, IsValid) { EXPECT_EQ(verify_text(join(lines, "\n")).reason, ""); }

TEST_F(PentagonProof, FailsWithAnotherMargin) {
  edit(0, "\"margin\":-1", "\"margin\":1");
  EXPECT_THAT(rejection(), testing::HasSubstr("margin of -1, not 1"));
}

TEST_F(PentagonProof, FailsUnderOtherRules) {
  edit(0, "standard", "move-again");
  EXPECT_THAT(rejection(), testing::HasSubstr("line 6"));
}

TEST_F(PentagonProof, FailsForAnotherGame) {
  edit(0, ",\"1-5\"", "");
  EXPECT_THAT(rejection(), testing::HasSubstr("line 4"));
}

TEST_F(PentagonProof, FailsWithoutAReply) {
  lines.erase(lines.begin() + 3);
  EXPECT_THAT(rejection(), testing::HasSubstr("reply"));
}

TEST_F(PentagonProof, FailsWithAnIllegalMove) {
  edit(3, "1-4", "2-4");
  EXPECT_THAT(rejection(), testing::HasSubstr("illegal"));
}

TEST_F(PentagonProof, FailsWithAMoveInAFaceThatIsNotThere) {
  edit(4, R"("in":0,"draw":"1-3")", R"("in":1,"draw":"1-4")");
  EXPECT_THAT(rejection(), testing::HasSubstr("lacks"));
}

TEST_F(PentagonProof, FailsWithAFaceMadeFromItself) {
  edit(2, "\"of\":0", "\"of\":1");
  EXPECT_THAT(rejection(), testing::HasSubstr("before it is introduced"));
}

TEST_F(PentagonProof, FailsWithALemmaThatRestsOnALaterOne) {
  std::swap(lines[3], lines[5]);
  EXPECT_THAT(rejection(), testing::HasSubstr("no earlier line"));
}

/// The same pentagon by summaries. Its quadrilateral is worth a switch of 2.
class SummaryProof : public PentagonProof {
 protected:
  SummaryProof() {
    lines.resize(3);
    lines.insert(
        lines.end(),
        {R"({"faces":["S2"],"at_least":2,"in":"S2"})", R"({"faces":[1],"at_least":2,"in":1,"draw":"1-4"})",
         R"({"faces":[1,"S2"],"at_most":0})", R"({"faces":["S2","pass"],"at_least":2,"in":"S2"})",
         R"({"faces":[1,"pass"],"at_least":2,"in":1,"draw":"1-4"})", R"({"faces":[1,"S2"],"at_least":0,"in":"S2"})",
         R"({"faces":[1,"S2","pass"],"at_most":0})", R"({"summary":1,"switches":["S2"],"worth":0})",
         R"({"faces":[0],"at_least":-1,"in":0,"draw":"1-3"})", R"({"faces":[0],"at_most":-1})"});
  }
};

TEST_F(SummaryProof, IsValid) { EXPECT_EQ(verify_text(join(lines, "\n")).reason, ""); }

TEST_F(SummaryProof, FailsWithAnyFault) {
  struct Fault {
    int line;
    const char *old, *replacement, *reason;
  };
  const std::vector<std::string> sound = lines;
  for (const Fault& fault :
       std::initializer_list<Fault>{{0, "standard", "move-again", "standard rules"},
                                    {10, R"("worth":0)", R"("worth":2)", "worth that much"},
                                    {10, R"("worth":0)", R"("worth":-2)", "worth no more"},
                                    {10, R"(["S2"])", R"(["S1"])", "worth that much"},
                                    {10, R"(["S2"])", "[]", "even number"},
                                    {10, R"(["S2"])", R"(["pass"])", "at most once"},
                                    {10, R"(["S2"])", R"([1])", "at most once"},
                                    {10, R"(["S2"])", R"(["S2","S0","S0"])", "at most once"},
                                    {9, R"("at_most":0)", R"("at_most":2)", "worth no more"},
                                    {8, R"("at_least":0)", R"("at_least":-2)", R"(face "pass")"},
                                    {6, R"(2,"in":"S2")", R"(-2,"in":"pass")", "may pass"},
                                    {6, R"("pass")", R"("pass","pass")", "only one pass"},
                                    {3, R"("in":"S2")", R"("in":"S2","draw":"1-4")", "has no line"},
                                    {3, R"("in":"S2")", R"("in":"S1")", "lacks"},
                                    {3, R"(["S2"])", R"(["S3"])", "named by its number"}}) {
    lines = sound;
    edit(fault.line, fault.old, fault.replacement);
    EXPECT_THAT(rejection(), testing::HasSubstr(fault.reason)) << lines[fault.line];
  }
}

TEST_F(SummaryProof, OfVersion1MayUseNothingOfVersion2) {
  const std::vector<std::string> sound = lines;
  const auto needs_version_2 = [&] {
    EXPECT_NE(rejection(), "");
    edit(0, R"("version":1)", R"("version":2)");
    EXPECT_EQ(verify_text(join(lines, "\n")).reason, "");
    lines = sound;
  };
  edit(0, R"("margin":-1)", R"("winner":"second")");
  needs_version_2();
  lines.insert(lines.begin() + 1, R"({"cite":["pieces"]})");
  needs_version_2();
  for (const char* step : {R"({"floor":1,"switches":["S2"],"worth":0})", R"({"ceiling":1,"switches":["S2"],"worth":0})",
                           R"({"faces":[1],"at_least":2,"replace":1,"switches":["S2"],"worth":0})"}) {
    lines.emplace_back(step);
    needs_version_2();
  }
  edit(12, R"("at_most":-1)", R"("at_most":0)");  // enough only by parity
  needs_version_2();
}

TEST_F(PentagonProof, NamesNoLemmaThatItCitesInVain) {
  edit(0, R"("version":1)", R"("version":2)");
  lines.insert(lines.begin() + 1, R"({"cite":["exchange","lone-points"]})");
  lines.emplace_back(R"({"faces":["S1","S1","S2"],"at_least":0,"in":"S2"})");  // by Lemma 2, but nothing rests on it
  const Verification result = verify_text(join(lines, "\n"));
  EXPECT_EQ(result.reason, "");
  EXPECT_THAT(result.lemmas, testing::IsEmpty());
}

TEST_F(PentagonProof, FailsWithALateCitationOrANameForAFreeFace) {
  edit(0, R"("version":1)", R"("version":2)");
  lines.insert(lines.begin() + 2, R"({"cite":["regions"]})");
  EXPECT_THAT(rejection(), testing::HasSubstr("right after the claim"));
  std::swap(lines[1], lines[2]);
  EXPECT_THAT(rejection(), testing::HasSubstr("gets no name"));
}

TEST(MarginProof, IsRejectedWhereverItIsCutOff) {
  const std::string proof = margin_proof(polygon(8));
  for (std::size_t length = 0; length + 1 < proof.size(); ++length) {
    EXPECT_FALSE(verify_text(proof.substr(0, length)).valid) << length;
  }
}

TEST(MarginProof, IsAcceptedWithTheModelsResultForRandomGames) {
  for_random_seeds([](Random& random) {
    const pencil::Setup setup = model::random_game(random, 14, 10);
    const int margin = model::TriangleGame(setup).margin();
    const std::string winner = margin > 0 ? "first" : margin < 0 ? "second" : "tie";
    for (const auto& [kind, claim] : {std::pair(ProofClaim::margin, "\"margin\":" + std::to_string(margin) + "}"),
                                      std::pair(ProofClaim::winner, R"("winner":")" + winner)}) {
      const std::string plain = margin_proof(setup, ProofStyle::plain, kind);
      const std::string shorter = margin_proof(setup, ProofStyle::summaries, kind);
      EXPECT_LE(shorter.size(), plain.size());
      EXPECT_EQ(margin_proof(setup, ProofStyle::automatic, kind), plain);
      EXPECT_THAT(verify_text(plain).lemmas, testing::IsEmpty());
      for (const std::string& proof : {plain, shorter}) {
        const Verification result = verify_text(proof);
        EXPECT_EQ(result.reason, "");
        EXPECT_THAT(result.claim, testing::HasSubstr(claim));
      }
    }
  });
}

TEST(MarginProof, WithLemmasIsAcceptedForGamesPastTheModel) {
  std::set<std::string> used;
  for_random_seeds([&](Random& random) {
    const ProofClaim claim = random.below(2) == 0 ? ProofClaim::margin : ProofClaim::winner;
    const Verification result = verify_text(model::proof_with_lemmas(model::random_game(random, 14, 28), claim));
    EXPECT_EQ(result.reason, "");
    used.insert(result.lemmas.begin(), result.lemmas.end());
  });
  EXPECT_THAT(used, testing::UnorderedElementsAre("summaries", "switches", "exchange", "pieces", "lone-points",
                                                  "regions", "free-regions", "captures"));
}

// Conjecture A, that seven more points add 1 to the margin, would give 4.
TEST(MarginProof, ShowsWithoutTheConvexTheoremThatThirtyPointsAreWonBySix) {
  const Verification result = verify_text(model::proof_with_lemmas(convex(30)));
  EXPECT_THAT(result.summary, testing::HasSubstr("With best play the first player wins by 6."));
  EXPECT_THAT(result.lemmas, testing::Not(testing::Contains("convex")));
}

TEST(MarginProof, ConfirmsTheOnlyWinningMove) {
  int puzzles = 0;
  for_random_seeds([&](Random& random) {
    const pencil::Setup setup = model::random_game(random, 10, 9);
    const Position position(setup);
    model::TriangleGame game(setup);
    const std::vector<Line> winning = winning_lines(game);
    Solver solver({.threads = 1});
    for (const Line line : game.legal_moves()) {
      std::ostringstream out;
      if (winning != std::vector{line}) {
        EXPECT_THROW(proofs::write_only_move_proof(out, position, line, solver), InputError);
        continue;
      }
      ++puzzles;
      for (const ProofStyle style : {ProofStyle::plain, ProofStyle::summaries}) {
        out.str("");
        EXPECT_EQ(proofs::write_only_move_proof(out, position, line, solver, {}, style), Halt::none);
        EXPECT_THAT(verify_text(out.str()).summary, testing::HasSubstr(to_string(line) + ", and by no other line"));
      }
    }
  });
  EXPECT_GT(puzzles, 3);
}

TEST(MarginProof, IsAcceptedForTinyGamesAndHugeCoordinates) {
  for (const pencil::Setup& setup : {pencil::Setup(), grid(1, 1), grid(4, 1), convex(3), polygon(3),
                                     pencil::Setup{{{"0", "0"}, {"1e400", "1e-400"}, {"2e400", "3e-400"}}}}) {
    EXPECT_EQ(verify_text(margin_proof(setup)).reason, "");
    EXPECT_EQ(verify_text(margin_proof(setup, ProofStyle::summaries)).reason, "");
  }
}

TEST(MarginProof, OfFormatVersion1StillVerifies) {
  std::ifstream sample(PENCIL_SOURCE_DIR "/tests/samples/margin-proof-v1.jsonl");
  EXPECT_THAT(verify(sample).summary, testing::HasSubstr("With best play the second player wins by 1."));
  std::ifstream with_summaries(PENCIL_SOURCE_DIR "/tests/samples/margin-proof-v1-summaries.jsonl");
  EXPECT_THAT(verify(with_summaries).summary, testing::HasSubstr("With best play the first player wins by 1."));
}

TEST(MarginProof, OfFormatVersion2StillVerifies) {
  for (const auto& [name, shown] :
       {std::pair("margin", "the first player wins by 3."), std::pair("winner", "the second player wins."),
        std::pair("move-again", "the first player wins by 2."), std::pair("only-move", "wins by drawing 2-3"),
        std::pair("convex", "the first player wins by 1.")}) {
    std::ifstream sample(PENCIL_SOURCE_DIR "/tests/samples/margin-proof-v2-" + std::string(name) + ".jsonl");
    EXPECT_THAT(verify(sample).summary, testing::HasSubstr(shown));
  }
}

}  // namespace
}  // namespace pencil
