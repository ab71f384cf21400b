#include "triangles/search/search.hpp"

#include <algorithm>
#include <bit>
#include <climits>

namespace pencil {
namespace {

constexpr int deepest = 4000;        // levels that fit any thread's stack
constexpr int quick_lines = 3;       // a summary this small is computed without waiting to see if it is needed
constexpr int shared_triangles = 8;  // below this, threads do not bother to avoid each other

constexpr Key move_again_tag = scramble(2), summary_tag = scramble(3);

/// Small rings recur so often that they are summarised even when they are the largest face.
bool is_common(const Profile& face) { return face.holes == 0 && face.lines <= 6; }

/// Marks a position as being searched for as long as it lives.
class BusyMark {
 public:
  BusyMark(Shared& shared, const Sum& sum)
      : slot_(shared.together && sum.triangles() >= shared_triangles
                  ? &shared.busy[sum.faces_key() % shared.busy.size()]
                  : nullptr),
        mark_(static_cast<std::uint32_t>(sum.faces_key() >> 64) << 4 | 8 | sum.switches) {
    if (slot_ == nullptr) return;
    taken_ = slot_->load(std::memory_order_relaxed) == mark_;
    if (!taken_) slot_->store(mark_, std::memory_order_relaxed);
  }
  BusyMark(const BusyMark&) = delete;
  BusyMark& operator=(const BusyMark&) = delete;
  ~BusyMark() {
    if (slot_ != nullptr && !taken_) slot_->store(0, std::memory_order_relaxed);
  }
  /// Another thread was there first.
  bool taken() const { return taken_; }

 private:
  std::atomic<std::uint32_t>* slot_;
  std::uint32_t mark_;
  bool taken_ = false;
};

Key table_key(const Shared& shared, const Sum& sum) {
  return sum.faces_key() + (shared.rules == Rules::move_again ? move_again_tag : 0);
}

}  // namespace

template <class Mask>
Search<Mask>::Search(Shared& shared, std::size_t cache_bytes)
    : shared_(shared), summaries_(std::bit_floor(std::max<std::size_t>(cache_bytes / sizeof(CachedSummary), 64))) {}

template <class Mask>
void Search<Mask>::allow(std::uint64_t nodes) {
  allowed_ = nodes_ + std::min(nodes, UINT64_MAX - nodes_);
}

template <class Mask>
bool Search<Mask>::report() {
  const bool exhausted = shared_.budget->spend(nodes_ - reported_), crowded = shared_.table.note_added(added_);
  reported_ = nodes_;
  added_ = effort_ = 0;
  return exhausted || crowded || nodes_ > allowed_ || shared_.done.load(std::memory_order_relaxed);
}

template <class Mask>
typename Search<Mask>::Ply& Search<Mask>::ply(int depth) {
  if (depth >= deepest) throw std::bad_alloc();
  while (depth >= plies_.size()) plies_.push_back(std::make_unique<Ply>());
  return *plies_[depth];
}

/// Makes the faces the items of the first ply. The largest is searched, and the others are summarised.
template <class Mask>
Sum Search<Mask>::enter(Faces faces) {
  const auto largest = std::max_element(faces.begin(), faces.end(), [](const Face<Mask>* a, const Face<Mask>* b) {
    return a->profile.lines < b->profile.lines;
  });
  Sum sum;
  ply(0).items.clear();
  for (auto face = faces.begin(); face != faces.end(); ++face) {
    const Profile& profile = (*face)->profile;
    Term term;
    if (shared_.rules == Rules::standard && (face != largest || is_common(profile))) {
      const auto summary = find_summary(profile);
      term = Term::of(summary ? *summary : summarise(1, **face));
    }
    ply(0).items.push_back({*face, term});
    sum.add(profile, term);
    sum.last ^= profile.lines % 2;
  }
  return sum;
}

template <class Mask>
int Search<Mask>::test(Faces faces, int target) {
  Sum sum = enter(faces);
  std::erase_if(ply(0).items, [](const Item& item) { return item.term.kind == Term::settled; });
  const int constant = sum.take_constant();
  return constant + search(0, sum, target - constant);
}

template <class Mask>
std::optional<typename Search<Mask>::Choice> Search<Mask>::choose(Faces faces, int target) {
  const Sum sum = enter(faces);
  const Verdict verdict = expand(0, sum, target, false);
  if (verdict.bound < target) return {};
  const Child& child = ply(0).children[verdict.child];
  return Choice{child.item, ply(0).outcomes[child.outcome]};
}

template <class Mask>
Range Search<Mask>::recall(const Sum& sum) const {
  if (sum.only_switches()) return {switch_value[sum.switches], switch_value[sum.switches]};
  Range range{-sum.triangles(), sum.triangles()};
  shared_.table.visit(table_key(shared_, sum), [&](const Table::Entry& entry) {
    const Range bound = across_switches({entry.low, entry.high}, entry.switches ^ sum.switches);
    range = {std::max(range.low, bound.low), std::min(range.high, bound.high)};
  });
  return range;
}

/// What the table says of the sum, directly or through the summaries of its loose faces.
template <class Mask>
Range Search<Mask>::known(const Sum& sum) const {
  const Range range = recall(sum);
  if (sum.loose.triangles == 0) return range;
  const Range relaxed = recall(sum.relaxed()), slack = sum.slack();
  return {std::max(range.low, relaxed.low + slack.low), std::min(range.high, relaxed.high + slack.high)};
}

template <class Mask>
int Search<Mask>::search(int depth, const Sum& sum, int target) {
  const Range range = known(sum);
  if (range.low >= target) return range.low;
  if (range.high < target) return range.high;
  if (sum.loose.triangles > 0 && sum.whole.triangles > 0) {
    if (const auto bound = search_relaxed(depth, sum, target)) return *bound;
  }

  const std::uint64_t before = nodes_++;
  if (effort_ > 10'000 && report()) throw Pause();
  const int bound = expand(depth, sum, target, true).bound;
  if (sum.triangles() <= Table::largest_value) {
    Table::Entry entry{range.low, range.high, sum.switches, static_cast<unsigned>(std::bit_width(nodes_ - before))};
    (bound >= target ? entry.low : entry.high) = bound;
    added_ += shared_.table.store(table_key(shared_, sum), entry);
  }
  return bound;
}

template <class Mask>
std::optional<int> Search<Mask>::search_relaxed(int depth, const Sum& sum, int target) {
  std::vector<Item>& items = ply(depth + 1).items;
  items.clear();
  for (const Item& item : ply(depth).items) {
    if (item.term.kind == Term::whole) items.push_back(item);
  }
  const Range slack = sum.slack();
  const int bound = search(depth + 1, sum.relaxed(), target - slack.low);
  if (bound + slack.low >= target) return bound + slack.low;
  const int other = search(depth + 1, sum.relaxed(), target - slack.high);
  if (other + slack.high < target) return other + slack.high;
  return {};
}

/// Most positions are settled by a child that the table knows, so children are looked up as they are listed:
/// one corner behind, which gives their entries time to reach the cache.
template <class Mask>
typename Search<Mask>::Verdict Search<Mask>::expand(int depth, const Sum& sum, int target, bool with_switches) {
  Ply& here = ply(depth);
  here.outcomes.clear();
  here.children.clear();
  here.order.clear();
  here.screened = 0;
  if (with_switches) list_switches(depth, sum);
  Verdict verdict{INT_MIN};
  for (int item = 0; item < here.items.size(); ++item) {
    const Face<Mask>& face = *here.items[item].face;
    const auto same = [&](const Item& other) { return other.face->profile.key == face.profile.key; };
    if (std::any_of(here.items.begin(), here.items.begin() + item, same)) continue;
    for (int corner = 0, corners = face.distinct_corners(); corner < corners; ++corner) {
      const std::size_t listed = here.children.size();
      list_lines(depth, sum, item, corner);
      if (screen(here, listed, target, verdict)) return verdict;
    }
  }
  if (screen(here, here.children.size(), target, verdict)) return verdict;
  rank(here, target);
  return try_children(depth, sum, target, verdict.bound);
}

template <class Mask>
void Search<Mask>::list_lines(int depth, const Sum& sum, int item, int corner) {
  Ply& here = *plies_[depth];
  int outcome = static_cast<int>(here.outcomes.size());
  for (here.items[item].face->outcomes_from(corner, here.outcomes); outcome < here.outcomes.size(); ++outcome) {
    Child& child = here.children.emplace_back();
    child.item = item;
    child.outcome = outcome;
    settle(depth, sum, child, quick_lines);
    shared_.table.prefetch(table_key(shared_, child.sum));
    effort_ += 1 + most_corners<Mask> / 64;
  }
}

template <class Mask>
void Search<Mask>::list_switches(int depth, const Sum& sum) {
  Child child{.sum = sum, .item = none, .summarised = true};
  child.sum.last = !sum.last;
  if (sum.pass && sum.last) {
    ply(depth).children.push_back(child);
    ply(depth).children.back().sum.pass = false;
  }
  if (sum.switches != 0) {  // the largest is at least as good as the others
    child.gain = std::bit_width(sum.switches) - 1;
    child.sum.switches ^= 1 << child.gain;
    ply(depth).children.push_back(child);
  }
}

/// Works out a child's sum, computing the summaries of parts with at most `effort` lines.
template <class Mask>
void Search<Mask>::settle(int depth, const Sum& sum, Child& child, int effort) {
  Ply& here = *plies_[depth];
  const Item& item = here.items[child.item];
  const Outcome& outcome = here.outcomes[child.outcome];
  const int larger = outcome.parts[1].lines > outcome.parts[0].lines;
  child.sum = sum;
  child.sum.add(item.face->profile, item.term, -1);
  child.sum.last = !sum.last;
  child.summarised = true;
  for (const int index : {0, 1}) {
    const Profile& part = outcome.parts[index];
    Term& term = child.parts[index];
    term = {part.lines == 0 ? Term::settled : Term::whole};
    if (part.lines == 0) continue;
    const bool main = index == larger && item.term.kind == Term::whole && !is_common(part);
    if (shared_.rules == Rules::standard && !main) {
      auto summary = find_summary(part);
      if (!summary && part.lines <= effort) {
        item.face->build(outcome, index, here.parts[index]);
        summary = summarise(depth + 1, here.parts[index]);
      }
      if (summary) term = Term::of(*summary);
      child.summarised &= summary.has_value();
    }
    child.sum.add(part, term);
  }
  child.same_mover = shared_.rules == Rules::move_again && outcome.gain() > 0;
  child.gain = outcome.gain() - child.sum.take_constant();
}

/// Looks up the children before `end`. True if one reaches the target; those left open join the order.
template <class Mask>
bool Search<Mask>::screen(Ply& here, std::size_t end, int target, Verdict& verdict) const {
  for (; here.screened < end; ++here.screened) {
    const int index = static_cast<int>(here.screened);
    const Child& child = here.children[index];
    const Range range = known(child.sum);
    const auto [low, high] = std::minmax({child.value(range.low), child.value(range.high)});
    if (low >= target) {
      verdict = {low, index};
      return true;
    }
    if (high < target) verdict.bound = std::max(verdict.bound, high);
    if (high >= target) here.order.emplace_back(0, index);
  }
  return false;
}

template <class Mask>
void Search<Mask>::rank(Ply& here, int target) const {
  const Profile* largest = &here.items[0].face->profile;
  for (const Item& item : here.items) {
    if (item.face->profile.lines > largest->lines) largest = &item.face->profile;
  }
  for (auto& [priority, index] : here.order) {
    Child& child = here.children[index];
    const Profile* main = largest;
    if (child.item != none && &here.items[child.item].face->profile == largest) {
      const auto& parts = here.outcomes[child.outcome].parts;
      main = &parts[parts[1].lines > parts[0].lines];
    }
    const MoveOrder::Guess guess =
        child.same_mover ? MoveOrder::capture(child.gain, *main) : order_.guess(child.sum, *main, child.need(target));
    child.kind = guess.kind;
    priority = guess.priority;
  }
  std::sort(here.order.begin(), here.order.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
}

template <class Mask>
typename Search<Mask>::Verdict Search<Mask>::try_children(int depth, const Sum& sum, int target, int best) {
  Ply& here = *plies_[depth];
  const std::size_t candidates = here.order.size();
  for (std::size_t place = 0; place < here.order.size(); ++place) {
    const int index = here.order[place].second;
    Child& child = here.children[index];
    if (!child.summarised) settle(depth, sum, child, INT_MAX);
    const BusyMark mark(shared_, child.sum);
    if (mark.taken() && place > 0 && place < candidates) {
      here.order.emplace_back(0, index);
      continue;
    }
    const int value = descend(depth, child, target);
    order_.learn(child.kind, value >= target);
    if (value >= target) return {value, index};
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
    if (item != child.item && here.items[item].term.kind != Term::settled) items.push_back(here.items[item]);
  }
  for (const int index : {0, 1}) {
    if (child.item == none || child.parts[index].kind == Term::settled) continue;
    here.items[child.item].face->build(here.outcomes[child.outcome], index, here.parts[index]);
    items.push_back({&here.parts[index], child.parts[index]});
  }
  return child.value(search(depth + 1, child.sum, child.need(target)));
}

template <class Mask>
std::optional<Summary> Search<Mask>::find_summary(const Profile& face) {
  if (face.lines == 1) return Summary{0, 0, static_cast<std::uint8_t>(1 << face.triangles)};
  CachedSummary& cached = summaries_[face.key & (summaries_.size() - 1)];
  if (cached.key == face.key) return cached.summary;
  std::optional<Summary> summary;
  shared_.table.visit(face.key + summary_tag, [&](const Table::Entry& entry) {
    summary = {static_cast<std::int16_t>(entry.low), static_cast<std::int16_t>(entry.high),
               static_cast<std::uint8_t>(entry.switches)};
    cached = {face.key, *summary};
  });
  return summary;
}

template <class Mask>
int Search<Mask>::value_alone(int depth, const Face<Mask>& face, Sum sum, Range range, int guess) {
  sum.add(face.profile, {});
  while (range.low < range.high) {
    const int target = std::clamp(guess, range.low + 1, range.high);
    ply(depth).items.assign(1, {&face, {}});
    const int bound = search(depth, sum, target);
    (bound >= target ? range.low : range.high) = bound;
  }
  return range.low;
}

template <class Mask>
Summary Search<Mask>::summarise(int depth, const Face<Mask>& face) {
  constexpr std::array<std::array<std::uint8_t, 4>, 2> by_parity{{{0, 3, 5, 6}, {2, 4, 1, 7}}};
  const int most = face.profile.triangles + 3;
  Summary best{0, static_cast<std::int16_t>(3 * most)};
  for (const std::uint8_t switches : by_parity[face.profile.lines % 2]) {
    const int low = -value_alone(depth, face, {.switches = switches}, {-most, most}, 0);
    // Only a narrower summary than the best so far is of interest.
    const int wide = low + best.high - best.low;
    const int high = value_alone(depth, face, {.switches = switches, .last = true, .pass = true}, {low, wide}, low);
    if (high < wide) best = {static_cast<std::int16_t>(low), static_cast<std::int16_t>(high), switches};
    if (best.low == best.high) break;
  }
  added_ += shared_.table.store(face.profile.key + summary_tag, {best.low, best.high, best.switches, 20});
  summaries_[face.profile.key & (summaries_.size() - 1)] = {face.profile.key, best};
  return best;
}

template class Search<NarrowMask>;
template class Search<WideMask>;

}  // namespace pencil
