#include "triangles/search/strategy.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "triangles/faces/face_store.hpp"
#include "triangles/search/solver_state.hpp"

namespace pencil {
namespace {

template <class Mask>
class StrategyWriter {
 public:
  StrategyWriter(Board<Mask> board, Solver& solver, StrategySink& sink)
      : store_(std::move(board)), solver_(solver), shared_(SolverAccess::state(solver).shared), sink_(sink) {}

  void prove(int value) {
    at_least(store_.start(), value, 0);
    at_most(store_.start(), value, 0);
  }

 private:
  using Id = FaceGraph::Id;
  using Faces = std::vector<Id>;

  struct Total {
    Key key = 0;
    int triangles = 0, moves = 0;

    void add(const Profile& face, int sign = 1) {
      if (face.lines == 0) return;
      key += sign > 0 ? face.key : -face.key;
      triangles += sign * face.triangles;
      moves += sign * (face.chords + face.open_sides);
    }
  };

  struct Candidate {
    std::size_t index;
    Outcome outcome;
    int size;  ///< A guess at how long its proof will be.
  };

  Total total_of(const Faces& faces) const {
    Total total;
    for (const Id face : faces) total.add(store_.profile(face));
    return total;
  }

  Range proved(const Total& total) const {
    const auto found = proved_.find(total.key);
    return found == proved_.end() ? Range{-total.triangles, total.triangles} : found->second;
  }

  bool moves_again(int gain) const { return shared_.rules == Rules::move_again && gain > 0; }

  void at_most(const Faces& faces, int value, int depth) {
    const Total total = total_of(faces);
    if (proved(total).high <= value) return;
    spend(depth);
    for (std::size_t index = 0; index < faces.size(); ++index) {
      if (index > 0 && faces[index] == faces[index - 1]) continue;
      for (const FaceGraph::Move& move : store_.moves(faces[index])) {
        const Faces next = after(faces, index, move);
        moves_again(move.gain) ? at_most(next, value - move.gain, depth + 1)
                               : at_least(next, move.gain - value, depth + 1);
      }
    }
    sink_.at_most(names_of(faces), value);
    proved_.insert_or_assign(total.key, Range{proved(total).low, value});
  }

  void at_least(const Faces& faces, int value, int depth) {
    const Total total = total_of(faces);
    if (proved(total).low >= value) return;
    spend(depth);
    const auto [index, move] = good_move(faces, total, value);
    const Faces next = after(faces, index, move);
    moves_again(move.gain) ? at_least(next, value - move.gain, depth + 1) : at_most(next, move.gain - value, depth + 1);
    const auto names = names_of(faces);
    sink_.at_least(names, value, names[index], move.line);
    proved_.insert_or_assign(total.key, Range{value, proved(total).high});
  }

  /// A move that needs no more proof if there is one, else the good move that leaves the least.
  std::pair<std::size_t, FaceGraph::Move> good_move(const Faces& faces, const Total& total, int value) {
    std::vector<Candidate> candidates;
    for (std::size_t index = 0; index < faces.size(); ++index) {
      if (index > 0 && faces[index] == faces[index - 1]) continue;
      for (const Outcome& outcome : store_.face(faces[index]).outcomes()) {
        Total next = total;
        next.add(store_.profile(faces[index]), -1);
        for (const Profile& part : outcome.parts) next.add(part);
        const int gain = outcome.gain();
        if (gain + (moves_again(gain) ? proved(next).low : -proved(next).high) >= value) {
          return {index, store_.move(faces[index], outcome)};
        }
        candidates.push_back({index, outcome, next.moves + 4 * next.triangles});
      }
    }
    std::stable_sort(candidates.begin(), candidates.end(),
                     [](const auto& a, const auto& b) { return a.size < b.size; });
    for (const Candidate& candidate : candidates) {
      const FaceGraph::Move move = store_.move(faces[candidate.index], candidate.outcome);
      const Faces next = after(faces, candidate.index, move);
      if (moves_again(move.gain) ? reaches(next, value - move.gain) : !reaches(next, move.gain - value + 1)) {
        return {candidate.index, move};
      }
    }
    throw std::logic_error("the solver's values contradict each other");
  }

  bool reaches(const Faces& faces, int target) {
    std::vector<const Face<Mask>*> built;
    for (const Id face : faces) built.push_back(&store_.face(face));
    return SolverAccess::state(solver_).template team<Mask>().test(built, target) >= target;
  }

  void spend(int depth) {
    constexpr int deepest = 2000;
    // While the map doubles, both its old and its new slots exist.
    const std::size_t bytes = store_.bytes() + 3 * proved_.bucket_count() * 3 * sizeof(Key);
    if (depth > deepest || !SolverAccess::state(solver_).has_room_for(bytes)) shared_.budget->stop(Halt::memory);
    if (shared_.budget->spend(1)) throw OutOfBudget();
  }

  std::vector<StrategySink::FaceName> names_of(const Faces& faces) {
    std::vector<StrategySink::FaceName> names;
    for (const Id face : faces) names.push_back(name_of(face));
    return names;
  }

  /// Introduces a face the first time that it is needed.
  StrategySink::FaceName name_of(Id face) {
    if (face >= names_.size()) names_.resize(face + 1, FaceGraph::none);
    if (names_[face] != FaceGraph::none) return names_[face];
    const auto [parent, line] = store_.origin(face);
    const Region outline = store_.example(face);
    std::pair way(outline.walks[0][0], outline.walks[0][1]);
    for (const std::vector<int>& walk : outline.walks) {
      for (std::size_t at = 0; at < walk.size() && parent != FaceGraph::none; ++at) {
        if (const int next = walk[(at + 1) % walk.size()]; Line(walk[at], next) == line) way = {walk[at], next};
      }
    }
    const auto parent_name = parent == FaceGraph::none ? std::nullopt : std::optional(name_of(parent));
    sink_.face(named_, parent_name, way.first, way.second);
    return names_[face] = named_++;
  }

  FaceStore<Mask> store_;
  Solver& solver_;
  Shared& shared_;
  StrategySink& sink_;
  tsl::robin_map<Key, Range, KeyHash> proved_;
  std::vector<StrategySink::FaceName> names_;
  StrategySink::FaceName named_ = 0;
};

}  // namespace

Halt spell_out(const Position& position, int margin, Solver& solver, const Control& control, StrategySink& sink) {
  Budget budget(control);
  budget.set_stage("writing the proof");
  SolverAccess::state(solver).shared.budget = &budget;
  SolverAccess::state(solver).shared.rules = position.setup().rules;
  const int to_come = margin - position.score()[0] + position.score()[1];
  const int value = position.to_move() == Player::first ? to_come : -to_come;
  try {
    const bool fits = with_board(position, Forms::all_rings,
                                 [&](auto board) { StrategyWriter(std::move(board), solver, sink).prove(value); });
    return fits ? Halt::none : Halt::memory;
  } catch (const OutOfBudget&) {
    return budget.halt();
  } catch (const std::bad_alloc&) {
    return Halt::memory;
  }
}

}  // namespace pencil
