#include "sweeps/census/census.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "geometry/general_position.hpp"
#include "geometry/legibility.hpp"
#include "io/position_json.hpp"
#include "pencil/error.hpp"
#include "sweeps/census/margin_job.hpp"
#include "sweeps/census/order_type.hpp"

namespace pencil {
namespace sweeps {
namespace {

/// Counts one more game in the class of `own`, which is added if it is new.
template <class Class, class Key>
Class& count_in(std::vector<Class>& classes, const Class& own, const Key& key_of) {
  auto place = std::ranges::lower_bound(classes, key_of(own), {}, key_of);
  if (place == classes.end() || key_of(*place) != key_of(own)) place = classes.insert(place, own);
  ++place->count;
  return *place;
}

double legibility_of(const geometry::PointSet& points) {
  constexpr int most_judged = 30;  // it takes time in n³
  if (points.size() > most_judged || points.abstract_type() != nullptr) return 0;
  const geometry::Legibility found = geometry::OrderType(points).legibility(points.unit_coordinates());
  return found.grade(geometry::Legibility::standard(points.size()));
}

void count_in_classes(Census& census, const Position& position, const CensusRow& row, bool winner_only) {
  const auto by_inner = [](const CensusClass& one) { return std::tuple(one.inner, one.margin, one.winner); };
  const auto by_points = [&](const SizeClass& one) { return std::pair(one.points, by_inner(one)); };
  const CensusClass own{.inner = row.inner,
                        .margin = winner_only ? 0 : row.margin.low,
                        .example = row.index,
                        .winner = winner_only ? row.margin.winner() : std::nullopt};
  if (!row.unrealised) count_in(census.classes, own, by_inner);

  const SizeClass sized{own, position.geometry().size(), legibility_of(position.geometry())};
  SizeClass& counted = count_in(row.unrealised ? census.unrealised_by_size : census.by_size, sized, by_points);
  if (sized.legibility <= counted.legibility) return;
  counted.legibility = sized.legibility;
  counted.example = row.index;
}

/// Whether it is one of the games about which whoever draws the last line is watched.
bool is_last_line_game(const Position& position) {
  return position.setup().rules == Rules::standard && position.drawn().empty() && position.triangles_left() > 0 &&
         in_general_position(position.geometry());
}

void count_proof(Census& census, const CensusRow& row, bool from_store) {
  ++census.verified;
  if (from_store) ++census.verified_from_store;
  if (row.lemmas.empty()) ++census.verified_plain;
  for (const std::string& lemma : row.lemmas) {
    const auto place = std::ranges::lower_bound(census.lemmas, lemma);
    if (place == census.lemmas.end() || *place != lemma) census.lemmas.insert(place, lemma);
  }
}

void add_row(Census& census, Sweep& sweep, const MarginJob& job, const CensusRow& row, const CensusPlan& plan) {
  const Position& position = job.position();
  const auto add_to = [&](std::vector<CensusRow>& rows) {
    sweep.keep(job.bytes() / 2);  // with the text of its position in the answer
    rows.push_back(row);
  };
  if (!plan.only || plan.only(row)) {
    if (plan.list) add_to(census.rows);
    if (plan.each) plan.each(position, row);
  }
  if (row.unrealised) {
    --census.games;
    ++census.unrealised;
  }
  if (row.halt != Halt::none || !row.rejection.empty()) add_to(census.unfinished);
  census.halt = std::max(census.halt, row.halt);
  if (!is_solved(row, plan.winner_only)) return;
  if (!row.unrealised) ++census.solved;
  if (row.verified) count_proof(census, row, job.reused);
  count_in_classes(census, position, row, plan.winner_only);
  if (!is_last_line_game(position)) return;
  ++census.last_line_games;
  const Winner other_player = position.lines_left() % 2 == 1 ? Winner::second : Winner::first;
  if (row.margin.winner() == other_player) add_to(census.last_line_losses);
}

}  // namespace

Census census_at(const Venue& venue, const CensusPlan& plan) {
  const auto [shard, shards] = plan.shard;
  if (shard < 1 || shard > shards) throw InputError(fmt::format("there is no shard {} of {}", shard, shards));
  if (plan.keep_proof && venue.cluster != nullptr) {
    throw InputError("a cluster's workers check their proofs but do not send them back: to keep them, use shards");
  }
  if (plan.count == 0) return {};
  // Every Nth game, so that the shards are equally hard even if the games grow harder.
  const auto index_of = [&](std::size_t place) { return place * plan.shard.count + plan.shard.index - 1; };
  Census census{.games = plan.count < shard ? 0 : (plan.count - shard) / shards + 1};

  const Rules rules = plan.store.empty() ? Rules::standard : plan.game(0).setup().rules;
  Sweep sweep(venue, plan.store, {"census", io::name_of(rules)});
  const auto job = [&](std::size_t place) {
    Position position = plan.game(index_of(place));
    if (!plan.store.empty() && position.setup().rules != rules) {
      throw InputError(fmt::format("{}: a store holds one set of rules, but game 1 has {} rules and game {} has {}",
                                   plan.store, io::name_of(rules), index_of(place) + 1,
                                   io::name_of(position.setup().rules)));
    }
    const ProofClaim asked = plan.winner_only ? ProofClaim::winner : ProofClaim::margin;
    const bool check = plan.verify && position.geometry().abstract_type() == nullptr;
    auto made =
        std::make_unique<MarginJob>(std::move(position), asked, check ? std::optional(plan.style) : std::nullopt);
    if (check && plan.keep_proof) made->keep_proof = std::bind_front(plan.keep_proof, index_of(place));
    return made;
  };
  const auto take = [&](std::size_t place, const Job& done) {
    const auto& solved = static_cast<const MarginJob&>(done);
    CensusRow row = solved.row();
    if (row.halt == Halt::interrupt && !is_solved(row, plan.winner_only)) return;
    row.index = index_of(place);
    add_row(census, sweep, solved, row, plan);
  };
  sweep.run({census.games, job, take, "games", plan.related});

  census.halt = sweep.finish(census.halt);
  census.reused = sweep.reused();
  census.seconds = sweep.seconds();
  return census;
}

}  // namespace sweeps

Census census(const CensusPlan& plan, const Control& control, Resources resources) {
  return sweeps::census_at({resources, control}, plan);
}

}  // namespace pencil
