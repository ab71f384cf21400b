#pragma once

#include <optional>
#include <vector>

#include "pencil/error.hpp"
#include "triangles/faces/face_store.hpp"
#include "triangles/proof/shown.hpp"
#include "triangles/search/thread_pool.hpp"

namespace pencil::triangles {

[[noreturn]] inline void solver_contradicts_itself() {
  throw InternalError("the solver's values contradict each other while a proof is written");
}

/// Puts the writer's questions to the solver. For L it tries the winner search first, as that is far cheaper.
template <class Mask>
class Oracle {
 public:
  Oracle(const FaceStore<Mask>& store, ThreadPool<Mask>& pool) : store_(store), pool_(pool) {}

  bool is_true(const Goal& goal) {
    if (goal.faces.empty()) return (goal.for_mover ? 1 : -1) * switch_value[goal.extras.switches] >= goal.gain;
    return (pool_.test(faces_of(goal), target_of(goal), goal.extras) >= target_of(goal)) == goal.for_mover;
  }

  /// A move that reaches a true goal of the mover's.
  typename ThreadPool<Mask>::Choice choose(const Goal& goal) {
    const auto faces = faces_of(goal);
    for (int trial = 1; trial <= trials_for(goal, faces); ++trial) {
      if (const auto choice = pool_.choose(faces, goal.gain, goal.extras, trial)) return *choice;
    }
    if (const auto choice = pool_.choose(faces, goal.gain, goal.extras)) return *choice;
    solver_contradicts_itself();
  }

  /// Floors for all faces but one at most, with which a goal of L's is still true. Nothing if no trial finds them.
  std::optional<std::vector<Term>> floors(const Goal& goal) {
    const auto faces = faces_of(goal);
    for (int trial = 1; trial <= trials_for(goal, faces); ++trial) {
      if (auto terms = pool_.floors(faces, target_of(goal), goal.extras, trial)) return terms;
    }
    return {};
  }

  Summary summary_of(const Part& face) { return pool_.summary_of(store_.face(face.id)); }

 private:
  /// Of the test that the mover passes, or fails, if the goal is true.
  static int target_of(const Goal& goal) { return goal.for_mover ? goal.gain : 1 - goal.gain; }

  int trials_for(const Goal& goal, const std::vector<const Face<Mask>*>& faces) const {
    return goal.for_l && pool_.worth_trials(faces) ? last_trial : 0;
  }

  std::vector<const Face<Mask>*> faces_of(const Goal& goal) const {
    std::vector<const Face<Mask>*> faces;
    faces.reserve(goal.faces.size());
    for (const Part& face : goal.faces) faces.push_back(&store_.face(face.id));
    return faces;
  }

  const FaceStore<Mask>& store_;
  ThreadPool<Mask>& pool_;
};

}  // namespace pencil::triangles
