#include "triangles/search/search.hpp"

#include <algorithm>
#include <cassert>
#include <climits>

#include "triangles/search/children.hpp"
#include "triangles/search/summaries.hpp"

namespace pencil::triangles {
namespace {

constexpr int deepest = 4000;          // levels that fit any thread's stack
constexpr int lookup_lag = 3;          // children listed while one's entry is on its way from memory
constexpr int report_effort = 10'000;  // moves listed between looks at the clock

}  // namespace

template <class Mask>
Search<Mask>::Search(Shared& shared, std::size_t cache_bytes)
    : shared_(shared),
      own_charge_(shared.memory, cache_bytes + thread_bytes),
      plies_charge_(shared.memory),
      techniques_(shared.techniques.fresh()),
      forms_(cache_bytes / 2),
      knowledge_(shared, techniques_, cache_bytes / 2) {}

template <class Mask>
void Search<Mask>::allow(std::uint64_t nodes) {
  allowed_ = nodes_ + std::min(nodes, UINT64_MAX - nodes_);
}

template <class Mask>
bool Search<Mask>::report() {
  const auto [rings, dotted_rings] = forms_.take_counts();
  techniques_.count(technique::canonical_forms, rings);
  techniques_.count(technique::dotted_forms, dotted_rings);
  Budget& budget = *shared_.budget;
  budget.spend(nodes_ - reported_);
  if (budget.nodes() > shared_.most_nodes) budget.stop(Halt::time);
  reported_ = nodes_;
  effort_ = 0;
  const bool crowded = knowledge_.report();
  return budget.exhausted() || crowded || nodes_ > allowed_ || shared_.done.load(std::memory_order_relaxed);
}

template <class Mask>
void Search<Mask>::check_limits() {
  std::size_t total = 0, largest = 0;
  for (const auto& ply : plies_) {
    total += ply->bytes();
    largest = std::max(largest, ply->bytes());
  }
  plies_charge_.set(total + 2 * largest);  // one may double before the next check
  if (report()) throw Pause();
}

template <class Mask>
void Search<Mask>::count_heavy_work(std::size_t effort) {
  if (effort == 0) return;
  effort_ += effort;
  if (effort_ > report_effort) check_limits();
}

template <class Mask>
void Search<Mask>::shrink() {
  if (plies_charge_.bytes() < thread_bytes) return;
  plies_.clear();
  plies_charge_.set(0);
}

template <class Mask>
typename Search<Mask>::Ply& Search<Mask>::ply(int depth) {
  if (depth >= deepest) throw Halted{Halt::depth};
  while (depth >= plies_.size()) plies_.push_back(std::make_unique<Ply>());
  return *plies_[depth];
}

/// Whether the sum, which is kept up move by move, is that of the ply's faces. For assertions.
template <class Mask>
bool Search<Mask>::matches(const Ply& here, const Sum& sum) const {
  Sum whole = Sum::of({sum.switches, sum.pass});
  for (const Item& item : here.items) whole.join(item.face->profile, item.term);
  if (!turns_alternate(shared_.rules)) whole.last = sum.last;  // it means nothing then
  return whole.faces_key() == sum.faces_key() && whole.triangles() == sum.triangles() && whole.last == sum.last &&
         whole.by_pieces().high == sum.by_pieces().high && whole.lone_points == sum.lone_points &&
         whole.loose_switches == sum.loose_switches && sum.constant == 0;
}

/// Makes the faces the items of the first ply. The largest is searched, and the others are summarised.
template <class Mask>
Sum Search<Mask>::enter(Faces faces, Extras extras, int trial) {
  assert(trial == 0 || shared_.summarising);
  knowledge_.trial = trial;
  const auto largest = std::ranges::max_element(faces, {}, [](const Face<Mask>* face) { return face->profile.lines; });
  Sum sum = Sum::of(extras);
  ply(0).items.clear();
  for (auto face = faces.begin(); face != faces.end(); ++face) {
    const Profile& profile = (*face)->profile;
    Term term;
    if (!turns_alternate(shared_.rules)) {
      term = move_again_term(profile);
    } else if (shared_.summarising && (face != largest || stands_apart(profile))) {
      const std::optional<Term> known = known_term(profile);
      term = known ? *known : Term::of(summarise(1, **face));
    }
    ply(0).items.push_back({*face, term});
    sum.join(profile, term);
  }
  return sum;
}

template <class Mask>
int Search<Mask>::test(Faces faces, int target, Extras extras, int trial) {
  Sum sum = enter(faces, extras, trial);
  std::erase_if(ply(0).items, [](const Item& item) { return !item.term.stays(); });
  const int constant = sum.take_constant();
  return constant + search(0, sum, target - constant);
}

/// The move must be a real one, so faces that have been replaced stay among the items, and only real extras are listed.
template <class Mask>
std::optional<typename Search<Mask>::Choice> Search<Mask>::choose(Faces faces, int target, Extras extras, int trial) {
  const Sum sum = enter(faces, extras, trial);
  Ply& here = ply(0);
  here.extras = extras;
  const Verdict verdict = expand(0, sum, target, false);
  if (verdict.bound < target) return {};
  const Child& child = here.children[verdict.child];
  if (child.item != Child::no_item) return Choice{child.item, here.outcomes[child.outcome]};
  return Choice{.face = Child::no_item, .pass = child.sum.pass != sum.pass, .gain = child.scored};
}

template <class Mask>
int Search<Mask>::search(int depth, const Sum& sum, int target) {
  assert(matches(ply(depth), sum));
  const Range range = knowledge_.bounds(sum);
  if (range.low >= target) return range.low;
  if (range.high < target) return range.high;
  Ply& here = ply(depth);
  const bool alternate = turns_alternate(shared_.rules);
  if (const auto bound = alternate ? bound_by_forced_join(here, sum, target) : bound_by_control(here, sum, target)) {
    knowledge_.remember(sum, target, *bound, 0);
    return *bound;
  }
  const bool by_floors = sum.loose.triangles > 0 && knowledge_.trial > 0;
  if (sum.loose.triangles > 0 && sum.whole.triangles > 0 && !by_floors && techniques_.on(technique::loose_bounds)) {
    if (const auto bound = search_relaxed(depth, sum, target)) {
      techniques_.count(technique::loose_bounds);
      return *bound;
    }
  }

  const std::uint64_t before = nodes_++;
  here.extras = {sum.switches, sum.pass, sum.hand_over};
  const int bound = by_floors ? search_by_floors(depth, sum, target) : expand(depth, sum, target, true).bound;
  knowledge_.remember(sum, target, bound, nodes_ - before);
  return bound;
}

/// Nothing unless that decides the test.
template <class Mask>
std::optional<int> Search<Mask>::bound_by_forced_join(const Ply& here, const Sum& sum, int target) {
  if (here.items.size() > 1 || !knowledge_.counts_pieces(sum) || !techniques_.on(technique::forced_joins)) return {};
  const Range range = sum.with_forced_join();
  if (!range.decides(target) || !ears_.load(*here.items[0].face) || !ears_.forces_join(sum)) return {};
  techniques_.count(technique::forced_joins);
  return sum.last ? range.low : range.high;
}

/// Likewise. The player to move takes some ears, and can then choose who moves next.
template <class Mask>
std::optional<int> Search<Mask>::bound_by_control(const Ply& here, const Sum& sum, int target) {
  for (const Item& item : here.items) {
    if (item.face->profile.ears == 0 || !techniques_.on(technique::control) || !ears_.load(*item.face)) continue;
    const auto [triangles, chain] = ears_.harvest();
    const int cost = cheaper(sum.hand_over, chain ? 2 : 0), bound = sum.at_least(triangles - cost).low;
    if (cost != 0 && bound >= target && techniques_.use(technique::control)) return bound;
  }
  return {};
}

/// Most positions are settled by a child that the table knows, so children are looked up as they are listed:
/// a few behind, which gives their entries time to reach the cache.
template <class Mask>
typename Search<Mask>::Verdict Search<Mask>::expand(int depth, const Sum& sum, int target, bool shorten) {
  Ply& here = ply(depth);
  here.outcomes.clear();
  here.children.clear();
  here.order.clear();
  here.looked_up = 0;
  here.largest = nullptr;
  count_heavy_work(list_effort(here.items.size()));
  Verdict verdict{INT_MIN};
  const ShortList wanted = shorten ? short_list(here, sum, target, verdict.bound) : ShortList::all;
  const int ears = wanted == ShortList::captures ? here.ears() : 0;
  if (wanted != ShortList::captures) list_extras(here, sum);  // a hand-over touches no ear
  for (int item = 0; item < here.items.size(); ++item) {
    const Face<Mask>& face = *here.items[item].face;
    const auto same = [&](const Item& other) { return other.face->profile.key == face.profile.key; };
    const auto first_equal = std::find_if(here.items.begin(), here.items.begin() + item, same) - here.items.begin();
    count_heavy_work(list_effort(sum.banked > 0 ? here.items.size() : first_equal));
    if (first_equal < item && techniques_.use(technique::equal_faces)) continue;
    const Sum rest = rest_of(here, sum, item);
    const ShortList list = is_free(face.profile)      ? ShortList::all
                           : ears > face.profile.ears ? ShortList::scoring
                                                      : wanted;
    const int corners = techniques_.on(technique::symmetry) ? face.distinct_corners() : face.corners();
    techniques_.count(technique::symmetry, face.corners() - corners);
    for (int corner = 0; corner < corners; ++corner) {
      const Mask ends = listed_ends(face, corner, list);
      if (!ends) continue;
      if (effort_ > report_effort) check_limits();
      list_lines(depth, rest, item, corner, ends, target);
      if (transposition_cutoff(here, here.children.size() - lookup_lag, target, verdict)) return verdict;
    }
  }
  if (transposition_cutoff(here, here.children.size(), target, verdict)) return verdict;
  // If L can afford no join and N can, she hardly ever gets there, and all her lines have to be tried anyway.
  const bool hopeless = wanted == ShortList::no_joins && !sum.with_forced_join().decides(target);
  if (!hopeless || knowledge_.trial > 0) rank(here, sum, target);
  const std::size_t width = knowledge_.trial == 1 ? 3 : 12;
  if (knowledge_.trial > 0 && sum.last && here.order.size() > width) {
    here.order.resize(width);
    verdict.bound = target - 1;
  }
  return try_children(depth, sum, target, verdict.bound);
}

/// Enhanced transposition cutoff: looks up the children before `end`. True if one is known to reach the target.
/// Those known to fail are dropped, and the others join the order.
template <class Mask>
bool Search<Mask>::transposition_cutoff(Ply& here, int end, int target, Verdict& verdict) {
  for (; here.looked_up < end; ++here.looked_up) {
    const int index = here.looked_up;
    const Child& child = here.children[index];
    const bool look = !child.evident.decides(child.need(target)) && techniques_.on(technique::transposition_cutoffs);
    const Range range = look ? knowledge_.bounds(child.sum) : child.evident;
    const auto [low, high] = std::minmax({child.value(range.low), child.value(range.high)});
    if (low >= target) {
      techniques_.count(technique::transposition_cutoffs, look);
      techniques_.count(technique::triangle_bound, child.gain - knowledge_.reach(child.sum) >= target);
      verdict = {low, index};
      return true;
    }
    if (high < target) {
      verdict.bound = std::max(verdict.bound, high);
    } else {
      here.order.push_back({.child = index, .known = range});
    }
  }
  return false;
}

template <class Mask>
MoveOrder::Role Search<Mask>::role_in(const Sum& sum) const {
  if (!turns_alternate(shared_.rules)) return MoveOrder::move_again;
  if (knowledge_.trial > 0) return sum.last ? MoveOrder::last_in_trial : MoveOrder::other_in_trial;
  return sum.last ? MoveOrder::last : MoveOrder::other;
}

template <class Mask>
MoveOrder::Traits Search<Mask>::traits_of(Ply& here, typename Ply::Candidate& candidate, int target) {
  const Child& child = here.children[candidate.child];
  const Profile* main = &here.largest->profile;
  int loops = main->chords / 2;
  if (child.item != Child::no_item) {
    const Face<Mask>* face = here.items[child.item].face;
    Outcome& outcome = here.outcomes[child.outcome];
    candidate.line = MoveOrder::slot_of(face->line(outcome), child.sum.last && turns_alternate(shared_.rules));
    if (face == here.largest) {
      loops = face->measure(outcome);
      main = &outcome.parts[outcome.larger_part()];
    }
  }
  return order_.traits_of({child.sum, *main, loops, child.need(target), child.evident, candidate.known, child.scored,
                           child.summarised, candidate.line});
}

template <class Mask>
void Search<Mask>::rank(Ply& here, const Sum& sum, int target) {
  if (here.order.size() < 2 || !techniques_.on(technique::fitted_order)) return;
  techniques_.count(technique::fitted_order, here.order.size());
  here.largest = std::ranges::max(here.items, {}, [](const Item& item) { return item.face->profile.lines; }).face;
  for (auto& candidate : here.order) {
    count_heavy_work(wide_effort<Mask> / 10);
    candidate.priority = MoveOrder::priority(role_in(sum), traits_of(here, candidate, target));
  }
  std::ranges::sort(here.order, {},
                    [](const auto& candidate) { return std::pair(-candidate.priority, candidate.child); });
  if (shared_.sampler != nullptr) std::swap(here.order[0], here.order[shared_.sampler->pick(here.order.size())]);
}

template <class Mask>
typename Search<Mask>::Verdict Search<Mask>::try_children(int depth, const Sum& sum, int target, int best) {
  Ply& here = *plies_[depth];
  const std::size_t candidates = here.order.size();
  for (std::size_t place = 0; place < here.order.size(); ++place) {
    auto candidate = here.order[place];
    count_heavy_work(wide_effort<Mask> + list_effort(here.items.size()));
    std::optional<MoveOrder::Traits> sample;
    if (shared_.sampler != nullptr && place == 0 && here.largest != nullptr)
      sample = traits_of(here, candidate, target);
    const std::uint64_t before = nodes_;
    Child& child = here.children[candidate.child];
    if (!child.summarised) settle(depth, rest_of(here, sum, child.item), child, INT_MAX);
    const AbdadaMark mark(shared_, child.sum);
    if (mark.taken() && place > 0 && place < candidates && techniques_.use(technique::abdada)) {
      here.order.push_back(candidate);
      continue;
    }
    const int value = descend(depth, child, target);
    if (sample) shared_.sampler->record(role_in(sum), *sample, value >= target, nodes_ - before);
    if (value >= target) {
      if (here.largest != nullptr && techniques_.use(technique::history)) {
        for (const auto& other : here.order) order_.compare(other.line, other.child == candidate.child);
      }
      return {value, candidate.child};
    }
    best = std::max(best, value);
  }
  return {best};
}

template <class Mask>
int Search<Mask>::descend(int depth, const Child& child, int target) {
  Ply& here = *plies_[depth];
  std::vector<Item>& items = ply(depth + 1).items;
  items.clear();
  for (int item = 0; item < here.items.size(); ++item) {
    if (item != child.item && here.items[item].term.stays()) items.push_back(here.items[item]);
  }
  for (const int index : {0, 1}) {
    if (child.item == Child::no_item || !child.parts[index].stays()) continue;
    here.items[child.item].face->build(here.outcomes[child.outcome], index, here.parts[index]);
    items.push_back({&here.parts[index], child.parts[index]});
  }
  return child.value(search(depth + 1, child.sum, child.need(target)));
}

template class Search<NarrowMask>;
template class Search<WideMask>;

}  // namespace pencil::triangles
