#include <algorithm>
#include <utility>

#include "pencil/error.hpp"
#include "pencil/odds.hpp"
#include "support/machine.hpp"
#include "triangles/odds/face_moves.hpp"
#include "triangles/odds/fraction.hpp"

namespace pencil {
namespace {

/// The positions after some number of moves. All their chances have one denominator, so nothing is reduced until
/// the end. A position's numerators lie side by side, `width` limbs each, one for each score of the first player:
///
///     [ scored 0 ][ scored 1 ] … [ scored all that have been taken ]
///
/// None exceeds the denominator, so no carry passes from one to the next, and GMP can treat them as one number.
struct Layer {
  using Numerators = std::vector<mp_limb_t>;
  std::array<tsl::robin_map<FaceList, Numerators, FaceListHash>, 2> by_mover;
  mpz_class denominator = 1;
  std::size_t bytes = 0;

  std::size_t width() const { return mpz_size(denominator.get_mpz_t()); }
  std::size_t size() const { return by_mover[0].size() + by_mover[1].size(); }
};

class OddsSweep {
 public:
  OddsSweep(FaceGraph& graph, const Position& position, Strategies strategies, const Control& control,
            std::size_t memory)
      : budget_(control),
        moves_(graph, position.setup().rules, budget_, memory),
        strategies_(strategies),
        memory_(memory) {
    layer_.by_mover[static_cast<int>(position.to_move())][graph.start()] = {1};
  }

  Budget& budget() { return budget_; }

  /// Plays one more move in every position.
  void advance() {
    const mpz_class multiple = common_multiple();
    Layer next;
    next.denominator = layer_.denominator * multiple;
    const double begun = budget_.seconds();
    std::size_t done = 0;
    for (const int mover : {0, 1}) {
      for (const auto& [faces, numerators] : layer_.by_mover[mover]) {
        if (must_stop(next.bytes, begun, done++)) return;
        spread(mover, faces, numerators, multiple, next);
      }
    }
    layer_ = std::move(next);
  }

  /// At the end: the chance that the first player has scored 0, 1, … since the start.
  std::vector<mpq_class> chances() const {
    std::vector<mpq_class> chances;
    const std::size_t width = layer_.width();
    for (const auto& positions : layer_.by_mover) {
      for (const auto& [faces, numerators] : positions) {
        chances.resize(numerators.size() / width);
        for (std::size_t score = 0; score < chances.size(); ++score) {
          mpz_class numerator;
          mpz_import(numerator.get_mpz_t(), width, -1, sizeof(mp_limb_t), 0, 0, &numerators[score * width]);
          chances[score] += mpq_class(numerator) / layer_.denominator;
        }
      }
    }
    return chances;
  }

 private:
  /// Of the numbers of moves that the positions choose among.
  mpz_class common_multiple() {
    mpz_class multiple = 1;
    const double begun = budget_.seconds();
    std::size_t done = 0;
    for (const int mover : {0, 1}) {
      for (const auto& [faces, numerators] : layer_.by_mover[mover]) {
        if (must_stop(0, begun, done++)) return 1;
        mpz_lcm_ui(multiple.get_mpz_t(), multiple.get_mpz_t(), moves_.count(strategies_[mover], faces));
      }
    }
    return multiple;
  }

  bool must_stop(std::size_t more_bytes, double begun, std::size_t done) {
    if (moves_.bytes() + layer_.bytes + more_bytes > memory_) budget_.stop(Halt::memory);
    if (budget_.spend(more_bytes > 0) || done % 64 != 63) return budget_.exhausted();
    // Nobody should wait for the limit when this pass alone, at its pace so far, would end long after it.
    constexpr double least_sample = 1, doubt = 2;
    const double spent = budget_.seconds() - begun;
    const auto left = spent > least_sample ? budget_.remainder().time_limit : std::nullopt;
    if (left && spent / done * (layer_.size() - done) > doubt * *left) budget_.stop(Halt::time);
    return budget_.exhausted();
  }

  void spread(int mover, const FaceList& faces, const Layer::Numerators& numerators, const mpz_class& multiple,
              Layer& next) {
    constexpr std::size_t bytes_an_entry = 200;
    const std::vector<FaceMoves::Step> steps = moves_.chosen_by(strategies_[mover], faces);
    if (budget_.exhausted()) return;
    std::uint64_t ways = 0;
    for (const FaceMoves::Step& step : steps) ways += step.ways;
    const std::size_t width = next.width();
    scale(numerators, multiple / ways, width);
    for (const FaceMoves::Step& step : steps) {
      Layer::Numerators& sums = next.by_mover[moves_.moves_again(step.gain) ? mover : 1 - mover][step.faces];
      if (sums.empty()) {
        sums.resize(scaled_.size() + step.gain * width);
        next.bytes += bytes_an_entry + sums.size() * sizeof(mp_limb_t) + step.faces.size() * sizeof(FaceGraph::Id);
      }
      mpn_addmul_1(&sums[mover == 0 ? step.gain * width : 0], scaled_.data(), scaled_.size(), step.ways);
    }
  }

  /// Sets scaled_ to the numerators times a factor, at the next layer's width.
  void scale(const Layer::Numerators& numerators, const mpz_class& factor, std::size_t width) {
    const std::size_t old_width = layer_.width(), scores = numerators.size() / old_width;
    scaled_.assign(scores * width, 0);
    for (std::size_t score = 0; score < scores; ++score) {
      mpz_t view;
      mpz_mul(product_.get_mpz_t(), mpz_roinit_n(view, &numerators[score * old_width], old_width), factor.get_mpz_t());
      std::copy_n(mpz_limbs_read(product_.get_mpz_t()), mpz_size(product_.get_mpz_t()), &scaled_[score * width]);
    }
  }

  Budget budget_;
  FaceMoves moves_;
  Strategies strategies_;
  std::size_t memory_;
  Layer layer_;
  Layer::Numerators scaled_;
  mpz_class product_;
};

Odds odds_from(const Position& position, const std::vector<mpq_class>& chances) {
  const int triangles = position.score()[0] + position.score()[1] + position.triangles_left();
  Odds odds;
  mpq_class first, second, tie, expected;
  for (int scored = 0; scored < chances.size(); ++scored) {
    if (chances[scored] == 0) continue;
    const int score = position.score()[0] + scored, margin = 2 * score - triangles;
    odds.margins[margin] = to_fraction(chances[scored]);
    (margin > 0 ? first : margin < 0 ? second : tie) += chances[scored];
    expected += chances[scored] * score;
  }
  odds.first = to_fraction(first);
  odds.second = to_fraction(second);
  odds.tie = to_fraction(tie);
  odds.expected_score = {to_fraction(expected), to_fraction(triangles - expected)};
  return odds;
}

}  // namespace

Odds exact_odds(const Position& position, Strategies strategies, const Control& control, Resources resources) {
  constexpr int most_lines = 5000;  // bounds the depth of the search for `best`
  if (strategies[0] == Strategy::convex || strategies[1] == Strategy::convex) {
    throw InputError("odds are for random, greedy and best players");
  }
  if (position.triangles_left() == 0) return odds_from(position, {1});
  const auto graph = position.lines_left() <= most_lines ? FaceGraph::of(position) : nullptr;
  if (!graph) return {Halt::memory};
  OddsSweep sweep(*graph, position, strategies, control, resolve(resources).memory);
  for (int move = 1; move <= position.lines_left(); ++move) {
    sweep.budget().set_stage("exact odds, move " + std::to_string(move) + " of " +
                             std::to_string(position.lines_left()));
    sweep.advance();
    if (sweep.budget().exhausted()) return {sweep.budget().halt()};
  }
  return odds_from(position, sweep.chances());
}

}  // namespace pencil
