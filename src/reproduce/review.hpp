#pragma once

#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

#include "draw/scene/scene.hpp"
#include "pencil/solver.hpp"

namespace pencil::reproduce {

struct Claim {
  std::string claim, published, computed;
  bool holds = false;
  std::string note;  ///< How it was computed, where that is not plain.
};

struct Figure {
  std::string caption;
  std::function<draw::Scene()> draw;  ///< Called only for a report.
};

struct Proof {
  std::string name, text;
  std::string verdict;  ///< The checker's words.
};

/// What was found about one paper.
struct Review {
  std::string source, citation;
  std::vector<Claim> claims;
  std::vector<Figure> figures;
  std::vector<Proof> proofs;
};

/// Ends a review: a search that did not finish neither confirms a claim nor refutes it.
struct Halted {
  Halt cause;
};

/// Takes down the claims of one paper as they are computed.
class Reviewer {
 public:
  Reviewer(Review& review, Control control, Resources resources);

  const Control& control() const { return control_; }
  Resources resources() const { return resources_; }

  /// Throws Halted unless the search finished.
  template <class Result>
  Result finished(Result result) const {
    if (result.halt != Halt::none) throw Halted{result.halt};
    return result;
  }

  /// A claim that holds if the two texts are the same.
  void compare(std::string claim, std::string published, std::string computed, std::string note = {});
  void add(Claim claim);
  void figure(std::string caption, std::function<draw::Scene()> draw);

  /// Has the checker read a proof of the last claim, which fails if the proof is rejected.
  void prove(const std::string& name, const std::function<void(std::ostream&)>& write);
  /// The same for the margin of a game.
  void prove_margin(const std::string& name, const Position& position);
  Solution solve(const Position& position);

 private:
  Review& review_;
  Control control_;
  Resources resources_;
  Solver solver_;
};

/// Adds a review of each paper. Stops at the first search that is halted, and says why.
Halt review_papers(std::vector<Review>& reviews, const Control& control, Resources resources);

/// "8, 8, 4".
std::string listed(const std::vector<int>& numbers);

/// The papers. Each adds its claims in the paper's own order.
void review_octagon(Reviewer& reviewer);
void review_convex_position(Reviewer& reviewer);
void review_hardness(Reviewer& reviewer);
void review_wild_animals(Reviewer& reviewer);
/// Those results of the manual that take only a moment.
void review_open_questions(Reviewer& reviewer);

}  // namespace pencil::reproduce
