#include <fmt/core.h>

#include <algorithm>

#include "check/animals/windows.hpp"

namespace pencil::check::animals {
namespace {

/// What is left to know of a patch once it is found sound.
struct SoundPatch {
  Points marks, zone;
  std::size_t reply = 0;
};

class PatchCheck {
 public:
  PatchCheck(const Game& game, const Value& record, ProofStream& proof)
      : game_(game), proof_(proof), pairing_(game, record, false, proof) {
    pairing_.require_all_pairs();
  }

  void check_position(const Value& record) const {
    const SoundPatch patch = read(record, true);
    require(patch.marks == game_.maker, "the patch is not for Maker's marks");
    require(patch.reply <= (game_.maker_marks > 0 ? 0 : game_.breaker_marks),
            "Breaker has too few marks for the reply");
  }

  void add(const Value& record) {
    if (record.contains("apart")) return add_apart(record);
    SoundPatch patch = read(record, false);
    require(!patch.marks.empty() && patch.marks.size() <= turn(), "a patch has no marks, or more than Maker's turn");
    require(listed_.insert(key(patch.marks)).second, "two patches are for the same marks");
    by_size_[patch.marks.size()].push_back(std::move(patch));
  }

  /// Maker's first turn falls into groups whose patches are listed and keep apart, and Breaker can pay for them all.
  void check_openings() const {
    each_point(pairing_.periods().box(), [&](const Point& cell) { require_listed({cell}); });
    for (const Points& marks : apart_) require_apart(marks);
    std::vector<std::size_t> costliest(turn() + 1);
    for (std::size_t marks = 1; marks <= turn(); ++marks) {
      for (const SoundPatch& patch : by_size_[marks]) costliest[marks] = std::max(costliest[marks], patch.reply);
      for (std::size_t part = 1; 2 * part <= marks; ++part) {
        costliest[marks] = std::max(costliest[marks], costliest[part] + costliest[marks - part]);
        for (const SoundPatch& one : by_size_[part]) {
          for (const SoundPatch& other : by_size_[marks - part]) require_unions(one, other);
        }
      }
    }
    require(costliest.back() <= game_.b, "Breaker has too few marks for the replies");
  }

 private:
  using Partners = std::map<Point, std::set<Point>>;

  std::size_t turn() const { return 1 + game_.handicap; }

  /// A whole turn takes the paving along with it, so it stands for all its images.
  Points key(const Points& marks) const {
    if (marks.size() == turn()) return game_.grid.canonical(marks);
    return game_.grid.moved(marks, 0, minus(pairing_.periods().reduced(marks[0]), marks[0]));
  }

  void require_listed(const Points& marks) const {
    if (!listed_.contains(key(marks))) {
      throw Rejected(fmt::format("the marks {} have no patch", game_.grid.text(marks)));
    }
  }

  void add_apart(const Value& record) {
    allow_keys(record, {"patch", "apart"});
    const Points& marks = apart_.emplace_back(game_.grid.read_set(field(record, "patch")));
    require(record["apart"] == true && marks.size() == turn(), "only a whole turn can be said to lie apart");
    require(listed_.insert(key(marks)).second, "two patches are for the same marks");
  }

  void require_apart(const Points& marks) const {
    Points zones;
    for (const Point& mark : marks) {
      proof_.work(by_size_[1].size());
      const auto is_own = [&](const SoundPatch& patch) { return key(patch.marks) == key({mark}); };
      const SoundPatch& own = *std::find_if(by_size_[1].begin(), by_size_[1].end(), is_own);
      const Points zone = game_.grid.moved(own.zone, 0, minus(mark, own.marks[0]));
      require(!meet(zone, zones), "the patches of marks that are said to lie apart meet");
      zones = united(zones, zone);
    }
  }

  void require_unions(const SoundPatch& one, const SoundPatch& other) const {
    std::set<Point> shifts;
    for (const Point& here : one.zone) {
      for (const Point& there : other.zone) {
        proof_.poll();
        const Point shift = minus(here, there);
        if (pairing_.periods().reduced(shift) != Point{} || !shifts.insert(shift).second) continue;
        const Points marks = game_.grid.moved(other.marks, 0, shift);
        if (!meet(marks, one.marks)) require_listed(united(one.marks, marks));
      }
    }
  }

  Partners read_pairs(const Value& texts) const {
    Partners partners;
    for (const Value& text : list(texts)) {
      proof_.work(1);
      const Points pair = read_pair(game_.grid, text);
      partners[pair[0]].insert(pair[1]);
      partners[pair[1]].insert(pair[0]);
    }
    return partners;
  }

  static bool joins(const Partners& partners, const Point& cell, const Points& placement) {
    const auto found = partners.find(cell);
    return found != partners.end() && std::any_of(found->second.begin(), found->second.end(),
                                                  [&](const Point& other) { return has(placement, other); });
  }

  /// Only a patch that stays `in_place` may count on the board's edge, and on Breaker's marks.
  SoundPatch read(const Value& record, bool in_place) const {
    return record.contains("window") ? read_window(record, in_place) : read_patch(record, in_place);
  }

  SoundPatch read_window(const Value& record, bool in_place) const {
    allow_keys(record, {"patch", "reply", "window", "holds", "start"});
    const Points marks = game_.grid.read_set(field(record, "patch")),
                 reply = game_.grid.read_set(field(record, "reply"));
    const Window window(game_, pairing_, record["window"], record, true, proof_);
    const Points& cells = window.cells();
    require(!meet(reply, marks) && !window.uses(marks), "the reply or an edge has a cell of Maker's");
    require(includes(cells, marks) && includes(cells, reply), "the window leaves out a mark or the reply");
    for (const Point& mark : marks) {
      require(includes(cells, sorted(pairing_.partners(mark))), "the window leaves out a partner of a mark");
    }
    // Another patch could drop a pair that lies wholly outside, but no other window one that lies partly inside.
    const bool alone = in_place || marks.size() == turn();
    for (const Point& pivot : cells) {
      game_.each_placement_through(pivot, [&](const Points& placement) {
        proof_.work(placement.size());
        bool drops = false, keeps = false;
        for (const Point& cell : placement) {
          for (const Point& partner : pairing_.partners(cell)) {
            if (!has(placement, partner)) continue;
            drops = drops || (has(cells, cell) && has(cells, partner));
            keeps = keeps || (!has(cells, partner) && (alone || has(cells, cell)));
          }
        }
        if (!drops || keeps || meet(placement, reply) || (in_place && !game_.is_open(placement))) return;
        if (window.stops(placement)) return;
        throw Rejected(fmt::format("the placement {} loses a pair and holds no edge", game_.grid.text(placement)));
      });
    }
    return {marks, cells, reply.size()};
  }

  SoundPatch read_patch(const Value& record, bool in_place) const {
    allow_keys(record, {"patch", "reply", "dropped", "pairs"});
    const Points marks = game_.grid.read_set(field(record, "patch")),
                 reply = game_.grid.read_set(field(record, "reply"));
    require(!meet(reply, marks), "the reply takes a cell of Maker's");
    const Partners pairs = read_pairs(field(record, "pairs"));
    Partners dropped = read_pairs(field(record, "dropped"));
    for (const Point& mark : marks) {
      proof_.work(1);
      for (const Point& partner : pairing_.partners(mark)) {
        dropped[mark].insert(partner);
        dropped[partner].insert(mark);
      }
    }
    Points zone = united(marks, reply);
    for (auto [cell, partners] : pairs) {
      proof_.work(1);
      require(!has(marks, cell), "a pair of the patch has a cell of Maker's");
      for (const Point& partner : pairing_.partners(cell)) {
        if (!joins(dropped, cell, {partner})) partners.insert(partner);
      }
      require_room(game_, cell, partners.size());
      zone.push_back(cell);
    }
    for (const auto& entry : dropped) {
      game_.each_placement_through(entry.first, [&](const Points& placement) {
        proof_.poll();
        if (!joins(dropped, entry.first, placement) || meet(placement, reply)) return;
        if (in_place && !game_.is_open(placement)) return;
        const auto paired = [&](const Point& cell) { return joins(pairs, cell, placement); };
        if (std::any_of(placement.begin(), placement.end(), paired)) return;
        throw Rejected(fmt::format("the placement {} loses a pair and gets none", game_.grid.text(placement)));
      });
    }
    return {marks, sorted(std::move(zone)), reply.size()};
  }

  const Game& game_;
  ProofStream& proof_;
  Pairing pairing_;
  std::set<Points> listed_;
  std::vector<Points> apart_;
  std::vector<std::vector<SoundPatch>> by_size_{turn() + 1};
};

}  // namespace

void check_patches(const Game& game, const Value& first, ProofStream& proof) {
  allow_keys(first, {"patches", "paving", "periods"});
  require(game.a == 1, "patches prove nothing when Maker marks more than one cell a turn");
  proof.rests_on(Lemma::patches);
  PatchCheck patches(game, first, proof);
  const std::int64_t count = integer(field(first, "patches"), 1, 1'000'000);
  if (game.handicap == 0 || game.maker.size() > game.handicap) {
    require(count == 1, "a position takes one patch, unless Maker has yet to play her handicap");
    return patches.check_position(next_record(proof));
  }
  for (std::int64_t i = 0; i < count; ++i) patches.add(next_record(proof));
  patches.check_openings();
}

}  // namespace pencil::check::animals
