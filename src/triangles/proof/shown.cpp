#include "triangles/proof/shown.hpp"

#include <algorithm>

#include "triangles/rules/rules.hpp"

namespace pencil::triangles {
namespace {

Sum sum_of(const Goal& goal) {
  Sum sum = Sum::of(goal.extras);
  for (const Part& face : goal.faces) sum.join(face.profile);
  return sum;
}

/// No rules have both switches and a hand-over, so one number below 8 stands for either.
unsigned extras_of(const Sum& sum) { return sum.switches | sum.hand_over; }

Summary free_summary(const Profile& face) {
  if (pieces_of(face).boxes == 1) return {0, 0, s2};
  const auto worth = static_cast<std::int16_t>(face.open_sides == 0);
  return {worth, worth, face.lines % 2 == 1 ? s1 : std::uint8_t{0}};
}

int side_of(Range range, bool for_mover) { return for_mover ? range.low : -range.high; }

}  // namespace

std::size_t Goal::largest_face() const {
  const auto size = [](const Part& face) { return std::pair(face.profile.lines, face.profile.key); };
  return std::ranges::max_element(faces, {}, size) - faces.begin();
}

Shown::Shown(Rules rules, Basis basis, Memory& memory)
    : summarising_(basis == Basis::lemmas && turns_alternate(rules)),
      banking_(basis == Basis::lemmas && !turns_alternate(rules)),
      steps_(memory),
      extras_with_steps_(memory),
      summaries_{KeyMap<Summary>(memory), KeyMap<Summary>(memory)} {}

void Shown::add(Goal& goal, const Part& face) const {
  const Profile& profile = face.profile;
  if (profile.lines == 0) return;
  if (summarising_ && is_free(profile)) {
    goal.add(free_summary(profile));
  } else if (banking_ && is_free(profile)) {
    goal.gain -= goal.for_mover ? profile.triangles : -profile.triangles;
    goal.extras.hand_over = cheaper(goal.extras.hand_over, hand_over_of(profile));
  } else {
    goal.faces.push_back(face);
  }
}

Range Shown::by_counting(const Sum& sum) const {
  const int triangles = sum.triangles();
  if (sum.hand_over > 0) return {-std::min<int>(triangles, sum.hand_over), triangles};
  if (!summarising_) return {-triangles, triangles};
  // L gets no bound from the triangles here, since a higher floor with other switches might spoil it.
  const Range pieces = sum.by_pieces();
  const int price = sum.lone_points > 0 && !sum.one_blank() ? 2 : 0;
  if (sum.last) return {pieces.low, std::min(pieces.high - price, triangles)};
  return {std::max(pieces.low + price, -triangles), pieces.high};
}

Range Shown::by_step(const Sum& sum, unsigned extras) const {
  constexpr int unknown = INT_MAX / 2;
  const Range* found = steps_.find(sum.faces_key() ^ extras);
  return found != nullptr ? *found : Range{-unknown, unknown};
}

/// A bound for one player, from the steps too unless counting gives what is wanted.
int Shown::sure(const Sum& sum, bool for_mover, int wanted) const {
  int best = side_of(by_counting(sum), for_mover);
  const auto offer = [&](Range range) { best = std::max(best, side_of(range, for_mover)); };
  if (best >= wanted) return best;
  if (plain()) return std::max(best, side_of(by_step(sum, 0), for_mover));
  const std::uint8_t* found = extras_with_steps_.find(sum.faces_key());
  for (std::uint8_t other = 0; found != nullptr && other < 8; ++other) {
    if ((*found >> other & 1) == 0) continue;
    const Range range = by_step(sum, other);
    if (summarising_ && other != sum.switches) {
      offer(across_switches(range, other ^ sum.switches));
    } else if (summarising_ || cheaper(sum.hand_over, other) == (for_mover ? sum.hand_over : other)) {
      offer(range);  // the same extras; or another hand-over, as a cheaper one never harms the mover
    }
  }
  return best;
}

/// Only where every other face has a summary, since then no later one can change what the checker reads.
bool Shown::holds_replacing_all_but(const Goal& goal, std::size_t kept) const {
  Goal rest{{}, goal.extras, goal.for_mover, goal.for_l, goal.gain};
  for (std::size_t index = 0; index < goal.faces.size(); ++index) {
    if (index == kept) continue;
    const Summary* known = summary(goal.faces[index].profile, goal.for_l);
    if (known == nullptr) return false;
    rest.add(*known);
  }
  Sum sum = Sum::of(rest.extras);
  if (kept < goal.faces.size()) sum.join(goal.faces[kept].profile);
  return sure(sum, goal.for_mover, rest.gain) >= rest.gain;
}

bool Shown::holds(const Goal& goal) const {
  if (sure(sum_of(goal), goal.for_mover, goal.gain) >= goal.gain) return true;
  if (!summarising_) return false;
  return holds_replacing_all_but(goal, goal.faces.size()) ||
         (goal.faces.size() > 1 && holds_replacing_all_but(goal, goal.largest_face()));
}

void Shown::learn(const Goal& goal) {
  const Sum sum = sum_of(goal);
  Range range = by_step(sum, extras_of(sum));
  if (goal.for_mover) {
    range.low = std::max(range.low, goal.gain);
  } else {
    range.high = std::min(range.high, -goal.gain);
  }
  steps_.assign(sum.faces_key() ^ extras_of(sum), range);
  if (plain()) return;
  const std::uint8_t* before = extras_with_steps_.find(sum.faces_key());
  extras_with_steps_.assign(sum.faces_key(), (before != nullptr ? *before : 0) | 1 << extras_of(sum));
}

}  // namespace pencil::triangles
