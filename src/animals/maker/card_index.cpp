#include "animals/maker/card_index.hpp"

#include <bit>

namespace pencil::animals {
namespace {

/// Older marks are likely to be far away. What they spoil is found when a card is laid.
constexpr std::size_t recent_makers = 12, recent_breakers = 32;
/// Past three dimensions: the most frames of a shelf, and the most for each way to lay its own cells.
constexpr int most_frames = 20'000, most_twists = 384;

}  // namespace

// The trie has a root for each way in which its anchor can point, as only triangles tell apart.
CardIndex::CardIndex(const Field& field, Meter& meter)
    : field_(field), coding_(field.coding()), meter_(meter), nodes_(2) {
  const int axes = dimensions(coding_.lattice());
  Cells steps = Box{}.grown(coding_.lattice(), axes == 2 ? 4 : axes == 3 ? 2 : axes == 4 ? 1 : 0).cells();
  const auto length = [](const Cell& step) {
    int square = 0;
    for (int axis = 0; axis < Cell::axes; ++axis) square += step[axis] * step[axis];
    return square;
  };
  std::ranges::stable_sort(steps, {}, length);
  for (int i = 1; i < std::ssize(steps) && i <= not_near; ++i) near_numbers_[coding_.code(steps[i])] = i - 1;
}

int CardIndex::near_number(Code step) const {
  const auto found = near_numbers_.find(step);
  return found == near_numbers_.end() ? not_near : found->second;
}

int CardIndex::root_for(Code anchor) const { return is_translation(coding_.lattice(), coding_.cell(anchor)) ? 0 : 1; }

int CardIndex::turn_number(int symmetry) {
  const auto [entry, fresh] = turn_numbers_.try_emplace(symmetry, turns_.size());
  if (fresh) {
    const int back = inverse(coding_.lattice(), {symmetry}).symmetry;
    Turn& turn = turns_.emplace_back(Turn{symmetry, back, {coding_, symmetry}, {coding_, back}});
    for (const Code anchor : {Code{0}, coding_.code({1, 0})}) {
      for (const auto& [step, number] : near_numbers_) {
        const Code image = turn.back(coding_, anchor + step) - turn.back(coding_, anchor);
        turn.near_back[root_for(anchor)][number] = static_cast<std::uint8_t>(near_number(image));
      }
    }
    taken_near_.emplace_back();
    bytes_ += sizeof(Turn) + 48;
  }
  return entry->second;
}

bool CardIndex::add(const std::shared_ptr<const FoundCard>& card) {
  std::vector<Code> owned = card->owned;
  std::ranges::sort(owned);
  if (frame_on(owned) == nullptr && !add_shelf(owned)) return false;
  const Frame& frame = *frame_on(owned);
  const Turn& turn = turns_[frame.turn];
  const Laid laid{card, turn.inverse, turn.back(coding_, frame.pivot - owned[0]) - turn.back(coding_, 0)};
  std::vector<Code> open = card->open;
  for (Code& code : open) code = turn.back(coding_, code) + laid.shift;
  Shelf& shelf = shelves_[frame.shelf];
  bytes_ -= shelf.bytes();
  const bool kept = shelf.add(laid, open);
  bytes_ += shelf.bytes();
  const auto& [shape, first_core] = shapes_[frame.shelf];
  for (std::size_t pivot = 0; kept && pivot < shape.size(); ++pivot) {
    std::uint64_t& core = cores_[first_core + pivot];
    std::uint64_t needed = 0;
    for (std::size_t i = 0; i < open.size() && (core & ~needed) != 0; ++i) {
      needed |= near_bit(near_number(open[i] - shape[pivot]));
    }
    core &= needed;
  }
  return kept;
}

/// One that lays a shelf on exactly these ascending cells, with the first for its anchor.
const CardIndex::Frame* CardIndex::frame_on(const std::vector<Code>& owned) const {
  int node = root_for(owned[0]);
  for (const Code code : std::span(owned).subspan(1)) {
    const auto next = branches_.find({node, code - owned[0]});
    if (next == branches_.end()) return nullptr;
    node = next->second;
  }
  return nodes_[node].frames.empty() ? nullptr : nodes_[node].frames.data();
}

bool CardIndex::add_shelf(const std::vector<Code>& owned) {
  const Lattice lattice = coding_.lattice();
  Cells shape;
  for (const Code code : owned) shape.push_back(coding_.cell(code));
  const double frames = count_symmetries_of(lattice, shape) * static_cast<double>(shape.size());
  if (frames > most_frames) return false;
  // A zone may use axes that the shape does not span, and those can be sent anywhere.
  std::vector<int> twists{0};
  if (dimensions(lattice) > 3) {
    shape = apply(lattice, {spanned_axes_first(lattice, shape)}, shape);
    twists =
        symmetries_fixing(lattice, axes_spanned(shape), std::min(static_cast<int>(most_frames / frames), most_twists));
  }
  shape = normalised(lattice, shape);
  const int shelf = static_cast<int>(shelves_.size());
  shelves_.emplace_back();
  std::vector<Code>& codes = shapes_.emplace_back(std::vector<Code>(), cores_.size()).first;
  for (const Cell& cell : shape) codes.push_back(coding_.code(cell));
  cores_.resize(cores_.size() + shape.size(), ~std::uint64_t{0});
  bytes_ += 3 * (sizeof(Shelf) + shape.size() * sizeof(Code)) + 128;
  for (const int symmetry : symmetries_of(lattice, shape)) {
    meter_.charge(200 * twists.size());
    for (const int twist : twists)
      add_frames(shelf, twist == 0 ? symmetry : compose(lattice, {twist}, {symmetry}).symmetry);
  }
  return true;
}

void CardIndex::add_frames(int shelf, int symmetry) {
  const int number = turn_number(symmetry);
  const auto& [shape, first_core] = shapes_[shelf];
  std::vector<Code> image = shape;
  for (Code& code : image) code = turns_[number].forth(coding_, code);
  std::ranges::sort(image);
  for (const Code pivot : image) {
    int node = root_for(pivot);
    for (const Code code : image) {
      if (code == pivot) continue;
      nodes_[node].branches |= filter_bit(code - pivot);
      const auto [entry, added] = branches_.try_emplace({node, code - pivot}, nodes_.size());
      node = entry->second;
      if (!added) continue;
      nodes_.emplace_back();
      bytes_ += 2 * sizeof(Node) + 96;
    }
    const auto place = std::ranges::find(shape, turns_[number].back(coding_, pivot));
    nodes_[node].frames.push_back({shelf, number, pivot, first_core + (place - shape.begin())});
    bytes_ += 2 * sizeof(Frame);
  }
}

CardList CardIndex::cards() const {
  CardList all;
  for (const Shelf& shelf : shelves_) {
    for (const Shelf::Entry& entry : shelf.entries()) {
      if (entry.laid.card) all.push_back(entry.laid.card);
    }
  }
  return all;
}

void CardIndex::match(std::span<const Spot> anchors, std::span<const Spot> forced, Matches& matches) {
  matches.ways_.clear();
  matches.words_.clear();
  const auto recent = [&](Side side, std::size_t count) {
    return std::span(field_.marks(side)).last(std::min(count, field_.marks(side).size()));
  };
  taken_.clear();
  for (const Spot spot : recent(Side::breaker, recent_breakers)) taken_.push_back(field_.code(spot));
  for (const Spot spot : forced) taken_.push_back(field_.code(spot));
  std::ranges::reverse(taken_);  // the latest are the likeliest to spoil a zone
  for (auto anchor = anchors.begin(); anchor != anchors.end(); ++anchor) {
    const Code from = field_.code(*anchor);
    steps_.clear();
    for (const Spot spot : recent(Side::maker, recent_makers)) {
      if (std::find(anchors.begin(), anchor + 1, spot) == anchor + 1) steps_.push_back(field_.code(spot) - from);
    }
    std::ranges::sort(steps_);
    step_bits_.clear();
    std::ranges::transform(steps_, std::back_inserter(step_bits_), filter_bit);
    ++query_;
    near_.clear();
    for (Code& mark : taken_) {
      const int number = near_number(mark - from);
      if (number == not_near) continue;
      std::swap(mark, taken_[near_.size()]);  // and so are the nearest
      near_.push_back(number);
    }
    root_ = coding_.lattice() == Lattice::triangle ? root_for(from) : 0;
    collect(root_, 0, from, matches);
  }
}

/// Breaker's marks near the anchor, as a core has them in a shelf that is laid with this turn.
std::uint64_t CardIndex::taken_near(int turn) {
  auto& [query, bits] = taken_near_[turn];
  if (std::exchange(query, query_) == query_) return bits;
  const auto& back = turns_[turn].near_back[root_];
  bits = 0;
  for (const int number : near_) bits |= near_bit(back[number]);
  return bits;
}

void CardIndex::collect(int node, std::size_t first, Code anchor, Matches& matches) {
  const auto& [frames, branches] = nodes_[node];
  meter_.charge(frames.size());
  for (const Frame& frame : frames) {
    if ((cores_[frame.core] & taken_near(frame.turn)) == 0) offer(frame, anchor, matches);
  }
  unsigned likely = 0;
  for (std::size_t i = first; i < steps_.size(); ++i) likely |= unsigned{(branches & step_bits_[i]) != 0} << i;
  for (; likely != 0; likely &= likely - 1) {
    const std::size_t step = std::countr_zero(likely);
    const auto next = branches_.find({node, steps_[step]});
    if (next != branches_.end()) collect(next->second, step + 1, anchor, matches);
  }
}

void CardIndex::offer(const Frame& frame, Code anchor, Matches& matches) const {
  const Shelf& shelf = shelves_[frame.shelf];
  const Coding::Turn& back = turns_[frame.turn].back;
  const Code shift = anchor - frame.pivot;
  const std::size_t first = matches.words_.size();
  matches.words_.insert(matches.words_.end(), shelf.present(), shelf.present() + shelf.words());
  Shelf::Word* clear = matches.words_.data() + first;
  for (const Code mark : taken_) {
    const Shelf::Word* needs = shelf.row(back(coding_, mark - shift));
    if (needs == nullptr) continue;
    Shelf::Word any = 0;
    for (std::size_t word = 0; word < shelf.words(); ++word) any |= clear[word] &= ~needs[word];
    if (any == 0) return matches.words_.resize(first);
  }
  matches.ways_.push_back({frame.shelf, frame.turn, shift, first});
}

std::optional<Laid> CardIndex::take_unhit(Matches& matches, std::span<const Spot> reply, int turns) {
  const Matches::Way* best_way = nullptr;
  std::size_t best_place = 0;
  int least = std::numeric_limits<int>::max();
  std::array<const Shelf::Word*, limits::bias> rows{};
  meter_.charge(matches.ways_.size());
  for (const Matches::Way& way : matches.ways_) {
    const Shelf& shelf = shelves_[way.shelf];
    std::size_t hits = 0;
    for (const Spot spot : reply) {
      rows[hits] = shelf.row(turns_[way.turn].back(coding_, field_.code(spot) - way.shift));
      hits += rows[hits] != nullptr ? 1 : 0;
    }
    for (std::size_t word = 0; word < shelf.words(); ++word) {
      Shelf::Word clear = matches.words_[way.first_word + word];
      for (std::size_t hit = 0; hit < hits; ++hit) clear &= ~rows[hit][word];
      for (; clear != 0; clear &= clear - 1) {
        const std::size_t place = 64 * word + std::countr_zero(clear);
        const Shelf::Entry& entry = shelf.entries()[place];
        if (entry.size >= least || entry.turns > turns) continue;
        least = entry.size;
        best_way = &way;
        best_place = place;
      }
    }
  }
  if (best_way == nullptr) return {};
  matches.words_[best_way->first_word + best_place / 64] &= ~(Shelf::Word{1} << best_place % 64);
  return laid(*best_way, best_place);
}

std::vector<Laid> CardIndex::all_within(const Matches& matches, const std::vector<Code>& zone, int turns) {
  std::vector<Laid> all;
  std::vector<Shelf::Word> clear;
  for (const Matches::Way& way : matches.ways_) {
    const Shelf& shelf = shelves_[way.shelf];
    const auto first = matches.words_.begin() + std::ptrdiff_t(way.first_word);
    clear.assign(first, first + std::ptrdiff_t(shelf.words()));
    meter_.charge(zone.size());
    shelf.drop_needing(clear, [&](Code cell) {
      return !zone.empty() && !std::ranges::binary_search(zone, turns_[way.turn].forth(coding_, cell) + way.shift);
    });
    for (std::size_t word = 0; word < clear.size(); ++word) {
      for (Shelf::Word rest = clear[word]; rest != 0; rest &= rest - 1) {
        const std::size_t place = 64 * word + std::countr_zero(rest);
        if (shelf.entries()[place].turns <= turns) all.push_back(laid(way, place));
      }
    }
  }
  return all;
}

Laid CardIndex::laid(const Matches::Way& way, std::size_t place) {
  const Laid& home = shelves_[way.shelf].entries()[place].laid;
  const Turn& turn = turns_[way.turn];
  const auto [product, fresh] = products_.try_emplace(Code{home.symmetry} << 32 | turn.symmetry);
  if (fresh) {
    product.value() = compose(coding_.lattice(), {home.symmetry}, {turn.symmetry}).symmetry;
    bytes_ += 64;
  }
  return {home.card, product->second, turn.forth(coding_, home.shift) - turn.forth(coding_, 0) + way.shift};
}

}  // namespace pencil::animals
