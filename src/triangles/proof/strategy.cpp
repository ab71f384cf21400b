#include "triangles/proof/strategy.hpp"

#include <algorithm>
#include <utility>

#include "triangles/faces/face_store.hpp"
#include "triangles/proof/captures.hpp"
#include "triangles/proof/face_names.hpp"
#include "triangles/proof/oracle.hpp"
#include "triangles/proof/whole_game.hpp"
#include "triangles/rules/rules.hpp"
#include "triangles/search/engine.hpp"

namespace pencil::triangles {
namespace {

template <class Mask>
class StrategyWriter {
 public:
  StrategyWriter(const Position& position, Board<Mask> board, ThreadPool<Mask>& pool, Basis basis, Allowance& allowance,
                 StrategySink& sink)
      : position_(position),
        store_(std::move(board), allowance),
        oracle_(store_, pool),
        allowance_(allowance),
        sink_(sink),
        names_(store_, sink),
        shown_(position.setup().rules, basis, allowance.memory()) {}

  void prove(const Claim& claim) {
    if (shown_.summarising()) sink_.cite({"exchange", "pieces", "lone-points", "regions"});
    if (shown_.banking()) sink_.cite({"free-regions", "captures"});
    if (claim.only_move) return prove_only_move(*claim.only_move);
    for (const Player player : {Player::first, Player::second}) {
      const int lead = player == Player::first ? claim.margin.low : -claim.margin.high;
      if (claim.kind == ProofClaim::winner && lead < 0) continue;
      const Goal whole = to_end_ahead(player, claim.kind == ProofClaim::winner ? std::min(lead, 1) : lead);
      show(without(whole, whole.faces.size(), 0, true), 0);
    }
  }

 private:
  using Id = FaceGraph::Id;
  using Name = StrategySink::FaceName;

  /// A move, and the goal that it leaves.
  struct Step {
    Goal next;
    Name extra = 0;  ///< Unless it is a line.
    Id face = FaceGraph::none;
    Line line;
  };

  /// The position with all its faces, free ones too.
  Goal to_end_ahead(Player player, int by) const {
    const bool for_mover = player == position_.to_move();
    Goal goal{.for_mover = for_mover, .for_l = for_mover == (position_.lines_left() % 2 == 1)};
    goal.gain = by - sign_of(player) * (position_.score()[0] - position_.score()[1]);
    goal.gain += std::abs(goal.gain + position_.triangles_left()) % 2;  // a gain has the parity of the triangles
    for (const Id face : store_.start()) goal.faces.push_back(part(face));
    return goal;
  }

  /// No other line is a turned copy of the answer, as that would win too.
  void prove_only_move(Line answer) {
    const Goal win = to_end_ahead(position_.to_move(), 1), hold = to_end_ahead(opponent_of(position_.to_move()), 0);
    for (std::size_t index = 0; index < win.faces.size(); ++index) {
      for (const Outcome& outcome : outcomes_in(win.faces[index])) {
        const bool wins = store_.face(win.faces[index].id).line(outcome) == answer;
        show(line_step(wins ? win : hold, index, outcome).next, 0);
      }
    }
  }

  Part part(Id face) const { return face == FaceGraph::none ? Part() : Part{store_.profile(face), face}; }

  /// The goal without the face at an index, once the player to move has scored so much and moves again or not.
  Goal without(const Goal& goal, std::size_t index, int scored, bool same_mover) const {
    allowance_.tick(goal.faces.size());
    Goal next{{}, goal.extras, goal.for_mover == same_mover, goal.for_l};
    next.gain = goal.gain - (goal.for_mover ? scored : -scored);
    if (!same_mover) next.extras.hand_over = 0;
    next.faces.reserve(goal.faces.size() + 1);
    for (std::size_t other = 0; other < goal.faces.size(); ++other) {
      if (other != index) shown_.add(next, goal.faces[other]);
    }
    return next;
  }

  /// Of a face's lines, but for turned copies.
  std::vector<Outcome> outcomes_in(const Part& part) {
    const Face<Mask>& face = store_.face(part.id);
    listed_.clear();
    for (int corner = 0, corners = face.distinct_corners(); corner < corners; ++corner) {
      face.outcomes_from(corner, ~Mask(0), forms_, listed_);
      allowance_.tick(face.corners() * face.corners());
    }
    return {listed_.all().begin(), listed_.all().end()};
  }

  Goal after_line(const Goal& goal, std::size_t index, int scored, const Part& one, const Part& other) const {
    Goal next = without(goal, index, scored, moves_again(position_.setup().rules, scored));
    shown_.add(next, one);
    shown_.add(next, other);
    return next;
  }

  /// Its faces get no numbers, which would take far more time and memory.
  Goal preview(const Goal& goal, std::size_t index, const Outcome& outcome) const {
    return after_line(goal, index, outcome.gain(), {outcome.parts[0]}, {outcome.parts[1]});
  }

  Step line_step(const Goal& goal, std::size_t index, Outcome outcome) {
    const Id face = goal.faces[index].id;
    store_.face(face).measure(outcome);
    const FaceGraph::Move move = store_.move(face, outcome);
    return {after_line(goal, index, move.gain, part(move.parts[0]), part(move.parts[1])), 0, face, move.line};
  }

  /// The largest switch, the pass and the hand-over, as far as they are there.
  std::vector<Step> extra_steps(const Goal& goal) const {
    std::vector<Step> steps;
    const auto add = [&](Name name, int scored) -> Extras& {
      return steps.emplace_back(Step{without(goal, goal.faces.size(), scored, false), name}).next.extras;
    };
    const Extras& extras = goal.extras;
    if (extras.switches != 0) {
      const int largest = std::bit_width(extras.switches) - 1;
      add(StrategySink::first_switch + largest, largest).switches ^= 1 << largest;
    }
    if (extras.pass && goal.for_l == goal.for_mover) add(StrategySink::pass, 0).pass = false;
    if (extras.hand_over > 0) add(StrategySink::hand_over(extras.hand_over), -2 * extras.hand_over);
    return steps;
  }

  static bool repeats(const Goal& goal, std::size_t index) {
    const auto first = std::ranges::find(goal.faces, goal.faces[index].id, &Part::id);
    return first != goal.faces.begin() + static_cast<std::ptrdiff_t>(index);
  }

  /// Writes what is still missing for a goal, which must be true.
  void show(const Goal& goal, int depth) {
    if (shown_.holds(goal)) return;
    constexpr int deepest = 2000;  // levels that fit any thread's stack, with a search on top
    if (depth > deepest) throw Halted{Halt::depth};
    allowance_.check(1);
    const Charge level(allowance_.memory(), 4 * goal.faces.size() * sizeof(Part));
    if (shown_.summarising() && goal.faces.size() > 1 && by_summaries(goal, depth + 1)) return;
    if (goal.for_mover) {
      const Step step = good_step(goal);
      show(step.next, depth + 1);
      const auto names = names_.of(goal.faces, goal.extras);
      sink_.at_least(names, goal.gain, step.face == FaceGraph::none ? step.extra : names_.of(step.face), step.line);
    } else {
      answer_every_move(goal, depth + 1);
      sink_.at_most(names_.of(goal.faces, goal.extras), -goal.gain);
    }
    shown_.learn(goal);
  }

  void answer_every_move(const Goal& goal, int depth) {
    const auto can_score = [&](const Part& face) {
      return shown_.banking() && std::ranges::max(outcomes_in(face), {}, &Outcome::gain).gain() > 0;
    };
    const auto scoring_faces = std::ranges::count_if(goal.faces, can_score);
    for (std::size_t index = 0; index < goal.faces.size(); ++index) {
      if (repeats(goal, index)) continue;
      const Face<Mask>& face = store_.face(goal.faces[index].id);
      const std::vector<Outcome> outcomes = outcomes_in(goal.faces[index]);
      const Charge listed(allowance_.memory(), outcomes.size() * sizeof(Outcome));
      const Captures captures = shown_.banking() ? Captures(face, outcomes) : Captures();
      const bool capture_elsewhere = scoring_faces > (captures.any() ? 1 : 0);
      for (const Outcome& outcome : outcomes) {
        if (outcome.gain() == 0 && (capture_elsewhere || captures.dominate(face.line(outcome), position_.geometry()))) {
          continue;
        }
        if (!shown_.holds(preview(goal, index, outcome))) show(line_step(goal, index, outcome).next, depth);
      }
    }
    for (const Step& step : extra_steps(goal)) show(step.next, depth);
  }

  /// A move that needs no more proof if there is one, else a good one.
  Step good_step(const Goal& goal) {
    const std::vector<Step> extras = extra_steps(goal);
    for (const Step& step : extras) {
      if (shown_.holds(step.next)) return step;
    }
    for (std::size_t index = 0; index < goal.faces.size(); ++index) {
      if (repeats(goal, index)) continue;
      for (const Outcome& outcome : outcomes_in(goal.faces[index])) {
        if (shown_.holds(preview(goal, index, outcome))) return line_step(goal, index, outcome);
      }
    }
    if (shown_.plain()) return smallest_good_step(goal);
    const auto choice = oracle_.choose(goal);
    if (choice.face != Child::no_item) return line_step(goal, choice.face, choice.outcome);
    return choice.pass ? extras.back() : extras.front();
  }

  /// The solver's own choice is cheap for its rules of pruning, which a plain proof lacks. It also varies between runs.
  Step smallest_good_step(const Goal& goal) {
    struct Candidate {
      std::size_t index;
      Outcome outcome;
      int size;  ///< A guess at how long its proof will be.
    };
    const auto size_of = [](const Profile& face) { return face.chords + face.open_sides + 4 * face.triangles; };
    std::vector<Candidate> candidates;
    for (std::size_t index = 0; index < goal.faces.size(); ++index) {
      if (repeats(goal, index)) continue;
      for (Outcome& outcome : outcomes_in(goal.faces[index])) {
        store_.face(goal.faces[index].id).measure(outcome);
        int size = -size_of(goal.faces[index].profile);
        for (const Profile& part : outcome.parts) size += part.lines > 0 ? size_of(part) : 0;
        candidates.push_back({index, outcome, size});
      }
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::size);
    for (const auto& [index, outcome, size] : candidates) {
      Step step = line_step(goal, index, outcome);
      if (oracle_.is_true(step.next)) return step;
    }
    solver_contradicts_itself();
  }

  /// Shows the goal with faces replaced by their floors or ceilings, if it is still true then.
  bool by_summaries(const Goal& goal, int depth) {
    std::optional<std::vector<Term>> terms = oracle_.floors(goal);
    if (!terms) terms = summaries_for(goal);
    Goal rest{{}, goal.extras, goal.for_mover, goal.for_l, goal.gain};
    for (std::size_t index = 0; index < goal.faces.size(); ++index) {
      const auto& term = (*terms)[index];
      if (term.kind == Term::whole) rest.faces.push_back(goal.faces[index]);
      rest.add(term.summary);
    }
    const bool all_but_one = rest.faces.size() <= 1;
    for (std::size_t index = 0; index < goal.faces.size(); ++index) {
      const auto& term = (*terms)[index];
      if (term.kind == Term::whole || (all_but_one && provide(goal.faces[index], goal.for_l, term.summary, depth)))
        continue;
      replace(goal, index, term.summary, depth);
      return true;
    }
    if (all_but_one) show(rest, depth);
    return all_but_one;
  }

  /// Those of all faces but the largest, if the goal stays true with them. Otherwise only the exact ones.
  std::vector<Term> summaries_for(const Goal& goal) {
    const std::size_t largest = goal.largest_face();
    std::vector<Term> terms(goal.faces.size());
    Goal rest{{goal.faces[largest]}, goal.extras, goal.for_mover, goal.for_l, goal.gain};
    for (std::size_t index = 0; index < goal.faces.size(); ++index) {
      if (index == largest) continue;
      terms[index] = Term::of(oracle_.summary_of(goal.faces[index]));
      rest.add(terms[index].summary);
    }
    const auto is_loose = [](const Term& term) { return term.kind == Term::loose; };
    if (std::ranges::any_of(terms, is_loose) && !oracle_.is_true(rest))
      std::ranges::replace_if(terms, is_loose, Term());
    return terms;
  }

  /// What a floor rests on, or a ceiling.
  static Goal premise(const Part& face, bool floor, Summary summary) {
    return {{face}, {summary.switches, !floor}, false, floor, floor ? summary.low : -summary.high};
  }

  /// Gives a face this floor or ceiling, unless it has one as good. False if that would spoil what rests on its old
  /// one.
  bool provide(const Part& face, bool floor, Summary summary, int depth) {
    // By Lemma 3, whatever follows from the other floor follows from the one.
    const auto covers = [](Summary one, Summary other) {
      return one.low - switch_value[one.switches ^ other.switches] >= other.low;
    };
    if (const Summary* old = shown_.summary(face.profile, floor)) {
      if (!floor) return old->switches == summary.switches && old->high <= summary.high;
      if (covers(*old, summary)) return true;
      if (!covers(summary, *old)) return false;
    }
    show(premise(face, floor, summary), depth);
    sink_.summary(floor, names_.of(face.id), names_.of({}, {summary.switches}), floor ? summary.low : summary.high);
    shown_.summarise(face.profile, floor, summary);
    return true;
  }

  /// Shows the goal by a line that says which face is replaced, and by what.
  void replace(const Goal& goal, std::size_t index, Summary summary, int depth) {
    const Part& face = goal.faces[index];
    Goal rest = without(goal, index, 0, true);
    rest.add(summary);
    show(premise(face, goal.for_l, summary), depth);
    show(rest, depth);
    sink_.replace(names_.of(goal.faces, goal.extras), goal.for_mover, goal.for_mover ? goal.gain : -goal.gain,
                  names_.of(face.id), names_.of({}, {summary.switches}), goal.for_l ? summary.low : summary.high);
    shown_.learn(goal);
  }

  const Position& position_;
  FaceStore<Mask> store_;
  Oracle<Mask> oracle_;
  Allowance& allowance_;
  StrategySink& sink_;
  FaceNames names_;
  Shown shown_;
  FormMemo forms_{1 << 18};
  Scratch<Outcome> listed_;
};

}  // namespace

Halt spell_out(const Position& position, const Claim& claim, Basis basis, Solver& solver, const Control& control,
               StrategySink& sink) {
  if (needs_no_step(position, claim)) return Halt::none;
  Budget budget(control);
  budget.set_stage("writing the proof");
  Allowance allowance(budget, solver.engine().memory());
  std::optional<std::string_view> theorem;
  const Halt halt = halt_of([&] {
    if (basis == Basis::lemmas) theorem = deciding_theorem(position, claim, allowance);
    if (theorem) sink.cite({*theorem});
  });
  if (theorem || halt != Halt::none) return halt;
  return solver.engine().with_pool(position, *position.triangulation(), {}, allowance, [&](auto board, auto& pool) {
    StrategyWriter(position, std::move(board), pool, basis, allowance, sink).prove(claim);
  });
}

}  // namespace pencil::triangles
