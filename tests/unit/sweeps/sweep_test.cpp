#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "sweeps/census/census.hpp"
#include "sweeps/ledger.hpp"

namespace pencil::sweeps {
namespace {

/// Answers the newest batch first, and hands every third back untouched, as a worker that is out of time does.
class AwkwardCluster final : public Cluster {
 public:
  std::size_t threads() override { return 2; }
  void submit(const std::string& batch) override { batches_.push_back(batch); }

  std::vector<std::string> collect() override {
    late_.request_stop();
    const std::stop_token stop = ++calls_ % 3 == 0 ? late_.get_token() : std::stop_token();
    const std::string reply = work_on(worker_, batches_.back(), 1 << 24, stop);
    batches_.pop_back();
    return {reply};
  }

 private:
  Worker worker_;
  std::vector<std::string> batches_;
  std::stop_source late_;
  int calls_ = 0;
};

RC_GTEST_PROP(Census, GivesEachGameOfItsShardInOrderWithTheMarginOfAFreshSolver, (std::uint64_t seed)) {
  const std::size_t shards = *rc::gen::element(1, 2, 3), shard = 1 + seed % shards;
  CensusPlan plan{*rc::gen::inRange<std::size_t>(0, 14), [&](std::size_t index) {
                    return Position(random_points(3 + static_cast<int>(index % 3), seed + index));
                  }};
  plan.shard = {shard, shards};
  std::vector<std::pair<std::size_t, int>> rows, expected;
  plan.each = [&](const Position&, const CensusRow& row) { rows.emplace_back(row.index, row.margin.low); };
  for (std::size_t index = shard - 1; index < plan.count; index += shards) {
    expected.emplace_back(index, Solver({1, 1 << 20}).solve(plan.game(index)).margin.low);
  }
  AwkwardCluster cluster;
  const Census census = census_on(*rc::gen::arbitrary<bool>() ? &cluster : nullptr, plan, {}, {3, 1 << 24});
  RC_ASSERT(rows == expected);
  RC_ASSERT(census.games == expected.size() && census.solved == expected.size());
}

TEST(Record, IsSearchedAgainOnlyIfTheLimitThatStoppedItIsRaised) {
  const Record slow{.halt = Halt::time, .limits = {10, 100}}, large{.halt = Halt::memory, .limits = {10, 100}};
  EXPECT_FALSE(slow.needs_work(Grade::decided, {10, 200}));
  EXPECT_TRUE(slow.needs_work(Grade::decided, {11, 100}));
  EXPECT_TRUE(slow.needs_work(Grade::decided, {std::nullopt, 100}));
  EXPECT_FALSE(large.needs_work(Grade::decided, {std::nullopt, 100}));
  EXPECT_TRUE(large.needs_work(Grade::decided, {10, 200}));
  EXPECT_FALSE(Record{}.needs_work(Grade::decided, {std::nullopt, 200}));
}

TEST(Record, TheFurtherSearchIsTheBetter) {
  const Record brief{.halt = Halt::time, .limits = {1}}, longer{.halt = Halt::time, .limits = {5}};
  const Record solved{.value = "2", .grade = Grade::decided};
  EXPECT_TRUE(longer.improves_on(brief));
  EXPECT_FALSE(brief.improves_on(longer));
  EXPECT_TRUE(solved.improves_on(longer));
  EXPECT_FALSE(longer.improves_on(solved));
  EXPECT_FALSE(solved.improves_on(solved));
}

TEST(Ledger, WritesDurationsInAFittingUnit) {
  EXPECT_EQ(duration_text(45), "45 s");
  EXPECT_EQ(duration_text(720), "12 min");
  EXPECT_EQ(duration_text(12'600), "3.5 h");
  EXPECT_EQ(duration_text(259'200), "3.0 days");
}

}  // namespace
}  // namespace pencil::sweeps
