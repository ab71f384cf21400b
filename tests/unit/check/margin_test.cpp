#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "pencil/solver.hpp"
#include "pencil/verify.hpp"
#include "property.hpp"
#include "support/text.hpp"
#include "triangles/model.hpp"

namespace pencil {
namespace {

std::string margin_proof(const Setup& setup) {
  Solver solver({.threads = 1});
  std::ostringstream out;
  EXPECT_EQ(write_proof(out, Position(setup), solver), Halt::none);
  return out.str();
}

Verification verify_margin(const std::string& proof) {
  std::istringstream in(proof);
  return verify(in);
}

/// A proof written out by hand for a pentagon, where the first player takes 1 and the second 2.
class PentagonProof : public testing::Test {
 protected:
  std::string rejection() const {
    const Verification result = verify_margin(join(lines, "\n"));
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

TEST_F(PentagonProof, IsValid) { EXPECT_EQ(verify_margin(join(lines, "\n")).reason, ""); }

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

TEST(MarginProof, IsRejectedWhereverItIsCutOff) {
  const std::string proof = margin_proof(polygon(8));
  for (std::size_t length = 0; length + 1 < proof.size(); ++length) {
    EXPECT_FALSE(verify_margin(proof.substr(0, length)).valid) << length;
  }
}

TEST(MarginProof, IsAcceptedWithTheModelsMarginForRandomGames) {
  for_random_seeds([](Random& random) {
    const pencil::Setup setup = model::random_game(random, 14, 12);
    const Verification result = verify_margin(margin_proof(setup));
    EXPECT_TRUE(result.valid) << result.reason;
    EXPECT_THAT(result.claim,
                testing::HasSubstr("\"margin\":" + std::to_string(model::TriangleGame(setup).margin()) + "}"));
  });
}

TEST(MarginProof, IsAcceptedForTinyGamesAndHugeCoordinates) {
  for (const pencil::Setup& setup : {pencil::Setup(), grid(1, 1), grid(4, 1), convex(3), polygon(3),
                                     pencil::Setup{{{"0", "0"}, {"1e400", "1e-400"}, {"2e400", "3e-400"}}}}) {
    EXPECT_EQ(verify_margin(margin_proof(setup)).reason, "");
  }
}

TEST(MarginProof, OfFormatVersion1StillVerifies) {
  std::ifstream sample(PENCIL_SOURCE_DIR "/tests/samples/margin-proof-v1.jsonl");
  EXPECT_EQ(verify(sample).summary, "With best play the second player wins by 1.");
}

}  // namespace
}  // namespace pencil
