#include "animals/breaker/priority_formula.hpp"

#include <cassert>

namespace pencil::animals {
namespace {

/// Far answers would swell the formula of a large animal, whose near cells are enough.
bool within_answer(Cell mark, Cell answer) {
  constexpr int furthest = 4;
  return mark != answer && Box{}.grown(Lattice::cube8, furthest).holds(answer - mark);
}

}  // namespace

PriorityFormula::PriorityFormula(Cells periods, std::vector<Cells> placements, Bias bias, Budget& budget,
                                 std::size_t memory)
    : priorities_{std::move(periods)},
      placements_(std::move(placements)),
      bias_(bias),
      length_(share_of(bias, bias.maker - 1) + bias.maker),
      budget_(budget),
      memory_(memory),
      solver_(budget, [this] { return out_of_work(); }) {
  solver_.set("phase", 0);
}

bool PriorityFormula::out_of_work() {
  constexpr int work_between_calls = 100;
  work_left_ -= work_between_calls;
  return work_left_ < 0;
}

bool PriorityFormula::too_large() const {
  constexpr std::size_t map_entry = 100;
  const std::size_t placements = placements_.size() * placements_.back().size() * sizeof(Cell);
  return placements + solver_.bytes() + solver_.variables() * map_entry > memory_;
}

void PriorityFormula::add_clause(const std::vector<int>& literals) {
  solver_.add_clause(literals);
  work_left_ -= std::ssize(literals);
}

/// The variable that puts `answer` in this slot of the mark's list. A slot holds at most one.
int PriorityFormula::entry(Cell mark, int slot, Cell answer) {
  Slot& place = slots_.try_emplace(reduce(priorities_.periods, mark), length_).first->second[slot];
  int& variable = place.steps[answer - mark];
  if (variable != 0) return variable;
  variable = solver_.new_variable();
  const int filled = solver_.new_variable();
  add_clause({-variable, filled});
  if (place.filled != 0) {
    add_clause({-place.filled, filled});
    add_clause({-place.filled, -variable});
  }
  place.filled = filled;
  return variable;
}

/// A variable that implies that fewer than `share` of the earlier slots lead out of the placement. Needs slot ≥ share.
int PriorityFormula::reached(int placement, Cell mark, int slot, int share) {
  assert(slot >= share);
  int& variable = reached_[{placement, mark, slot, share}];
  if (variable != 0) return variable;
  variable = solver_.new_variable();
  if (slot > share) add_clause({-variable, reached(placement, mark, slot - 1, share)});
  std::vector<int> inside_or_spare{-variable};
  for (const Cell answer : placements_[placement]) {
    if (within_answer(mark, answer)) inside_or_spare.push_back(entry(mark, slot - 1, answer));
  }
  if (share > 1) inside_or_spare.push_back(reached(placement, mark, slot - 1, share - 1));
  add_clause(inside_or_spare);
  return variable;
}

/// A variable that implies that Breaker takes `answer` for the mark, or another cell of the placement.
int PriorityFormula::at_risk(int placement, Cell mark, Cell answer, int share) {
  int& variable = at_risk_[{placement, mark, answer, share}];
  if (variable != 0) return variable;
  variable = solver_.new_variable();
  std::vector<int> listed{-variable};
  for (int slot = 0; slot < length_; ++slot) {
    listed.push_back(entry(mark, slot, answer));
    if (slot >= share) add_clause({-variable, -listed.back(), reached(placement, mark, slot, share)});
  }
  add_clause(listed);
  return variable;
}

/// Some mark of these turns must be answered by a cell of a later one.
void PriorityFormula::forbid(int placement, const std::vector<Cells>& turns) {
  std::vector<int> clause;
  Cells later = placements_[placement];
  for (const Cells& turn : turns) {
    std::erase_if(later, [&](Cell cell) { return set_holds(turn, cell); });
    int after = static_cast<int>(turn.size());
    for (const Cell mark : turn) {
      --after;
      const int share = share_of(bias_, after);
      for (const Cell answer : later) {
        if (share > 0 && within_answer(mark, answer)) clause.push_back(at_risk(placement, mark, answer, share));
      }
    }
  }
  add_clause(clause);
}

void PriorityFormula::read_model() {
  priorities_.lists.clear();
  for (const auto& [cell, slots] : slots_) {
    Cells& answers = priorities_.lists.emplace_back(Priorities::List{cell}).answers;
    for (const Slot& slot : slots) {
      for (const auto& [step, variable] : slot.steps) {
        if (solver_.val(variable) > 0) answers.push_back(cell + step);
      }
    }
  }
}

PriorityFormula::Outcome PriorityFormula::solve(std::int64_t work) {
  work_left_ = work;
  for (;;) {
    bool stopped = true;
    for (int placement = 0; placement < std::ssize(placements_); ++placement) {
      work_left_ -= std::ssize(placements_[placement]);
      if (work_left_ < 0 || budget_.spend()) return Outcome::undecided;
      if (too_large()) return Outcome::too_large;
      const std::vector<Cells> turns = way_through(priorities_, bias_, placements_[placement]);
      if (turns.empty()) continue;
      forbid(placement, turns);
      stopped = false;
    }
    if (stopped) return Outcome::found;
    const Sat answer = solver_.decide();
    if (answer != Sat::satisfiable) return answer == Sat::unsatisfiable ? Outcome::impossible : Outcome::undecided;
    work_left_ -= solver_.variables() / 8;
    read_model();
  }
}

Priorities PriorityFormula::priorities() {
  const auto stops = [&](const Cells& placement) {
    return !budget_.spend() && way_through(priorities_, bias_, placement).empty();
  };
  for (Priorities::List& list : priorities_.lists) {
    for (auto slot = std::ssize(list.answers) - 1; slot >= 0 && !budget_.spend(); --slot) {
      const Cells whole = list.answers;
      list.answers.erase(list.answers.begin() + slot);
      if (!std::ranges::all_of(placements_, stops)) list.answers = whole;
    }
  }
  std::erase_if(priorities_.lists, [](const Priorities::List& list) { return list.answers.empty(); });
  return priorities_;
}

}  // namespace pencil::animals
