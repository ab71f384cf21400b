// A false step need not spoil a proof's conclusion. So here each step that the checker accepts is held to brute force.
#include "check/proof_model.hpp"
#include "check/triangles/steps.hpp"
#include "property.hpp"
#include "support/text.hpp"

namespace pencil {
namespace {

/// Follows a proof, and offers the checker edited copies of each step.
class StepForger {
 public:
  StepForger(const Setup& setup, Random& random)
      : random_(random), again_(setup.rules == Rules::move_again), game_(setup), sums_(setup.rules) {}

  /// Counts the accepted edits by their kind of step.
  void follow(const std::string& proof, std::map<std::string, int>& accepted) {
    for (const std::string_view line : split(proof, "\n")) {
      if (line.empty()) continue;
      const check::Value step = check::Value::parse(line);
      if (step.contains("face")) name_face(step);
      if (step.contains("face") || step.contains("cite") || step.contains("claim")) continue;
      for (int tries = 0; tries < 6; ++tries) {
        const check::Value forged = edited(random_.below(2) == 0 ? step : edited(step));
        if (!accepts(forged)) continue;
        EXPECT_TRUE(is_true(forged)) << forged << "\nin\n" << proof;
        for (const char* key : {"in", "at_most", "replace", "floor", "ceiling"}) accepted[key] += forged.contains(key);
      }
      EXPECT_TRUE(!accepts(step) || is_true(step)) << step << "\nin\n" << proof;
    }
  }

 private:
  using Lemma = check::Lemma;

  bool accepts(const check::Value& step) {
    try {
      steps_.take(step);
      return true;
    } catch (const check::Rejected&) {
      return false;
    }
  }

  void name_face(const check::Value& step) {
    steps_.take(step);
    const int a = game_.drawing.plane().point(step["left_of"][0]), b = game_.drawing.plane().point(step["left_of"][1]);
    const auto around = step.contains("of") ? faces_.at(step["of"]).after_line(a, b).faces : game_.drawing.faces();
    faces_.push_back(*std::ranges::find_if(around, [&](const check::Face& face) { return face.has_side(a, b); }));
  }

  void toggle_extra(check::Value& names) {
    const std::vector<std::string> extras =
        again_ ? std::vector<std::string>{"H2", "H4"} : std::vector<std::string>{"S0", "S1", "S2", "pass"};
    const check::Value extra = extras[random_.below(extras.size())];
    if (const auto found = std::find(names.begin(), names.end(), extra); found != names.end()) {
      names.erase(found);
    } else {
      names.push_back(extra);
    }
  }

  static void swap_keys(check::Value& step, const char* one, const char* other) {
    if (step.contains(other)) std::swap(one, other);
    if (!step.contains(one)) return;
    step[other] = step[one];
    step.erase(one);
  }

  static void drop_move(check::Value& step) {
    step.erase("in");
    step.erase("draw");
  }

  check::Value edited(check::Value step) {
    const std::uint64_t kind = random_.below(6);
    check::Value& names = step[step.contains("switches") ? "switches" : "faces"];
    if (kind <= 1) toggle_extra(names);
    if (kind == 1) toggle_extra(names);
    if (kind == 2) {
      swap_keys(step, "floor", "ceiling");
      swap_keys(step, "at_least", "at_most");
      if (step.contains("at_most")) drop_move(step);
    }
    if (kind == 3 && step.contains("faces") && step["faces"][0].is_number() && !again_) {
      drop_move(step);
      step.update({{"replace", step["faces"][0]}, {"switches", check::Value::array()}, {"worth", 0}});
      if (faces_.at(step["replace"]).lines() % 2 == 1) toggle_extra(step["switches"]);
    }
    for (const char* key : {"at_least", "at_most", "worth"}) {
      if (step.contains(key)) step[key] = step[key].get<int>() + static_cast<int>(random_.below(5)) - 2;
    }
    return step;
  }

  /// A hand-over is played out as a real free face, whose triangles are then taken off.
  int value_of(const check::Value& names) {
    model::FaceSums::Parts parts;
    int banked = 0;
    for (const check::Value& name : names) {
      if (name.is_number()) {
        parts.push_back(sums_.part(faces_.at(name)));
      } else if (name == "H2" || name == "H4") {
        pencil::Setup ring = polygon(name == "H2" ? 4 : 6);
        if (name == "H2") ring.lines.pop_back();
        parts.push_back(sums_.part(model::CheckedGame(ring).drawing.faces().at(0)));
        banked = name == "H2" ? 2 : 4;
      } else {
        parts.push_back(name == "pass" ? model::FaceSums::pass : name.get<std::string>()[1] - '0');
      }
    }
    return sums_.value(parts) - banked;
  }

  bool is_true(const check::Value& step) {
    if (step.contains("at_least")) return value_of(step["faces"]) >= step["at_least"].get<int>();
    if (step.contains("at_most")) return value_of(step["faces"]) <= step["at_most"].get<int>();
    check::Value names = step["switches"];
    names.push_back(step[step.contains("floor") ? "floor" : "ceiling"]);
    if (step.contains("floor")) return -value_of(names) >= step["worth"].get<int>();
    names.push_back("pass");
    return value_of(names) <= step["worth"].get<int>();
  }

  Random& random_;
  bool again_;
  model::CheckedGame game_;
  model::FaceSums sums_;
  check::Lemmas cited_ = again_ ? check::Lemmas(Lemma::free_regions) | Lemma::captures
                                : check::Lemmas(Lemma::exchange) | Lemma::pieces | Lemma::lone_points | Lemma::regions;
  check::Knowledge knowledge_{game_.drawing, cited_, true, game_.proof};
  check::Steps steps_{game_.drawing, 2, cited_, knowledge_};
  std::vector<check::Face> faces_;
};

TEST(Forgery, NeverHasAFalseStepAccepted) {
  std::map<std::string, int> accepted;
  for_random_seeds([&](Random& random) {
    const pencil::Setup setup = model::random_game(random, 7, 16);
    StepForger(setup, random).follow(model::proof_with_lemmas(setup), accepted);
  });
  for (const char* key : {"in", "at_most", "replace", "floor", "ceiling"}) EXPECT_GT(accepted[key], 5) << key;
}

}  // namespace
}  // namespace pencil
