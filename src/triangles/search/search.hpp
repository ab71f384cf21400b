#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "triangles/search/ear_play.hpp"
#include "triangles/search/knowledge.hpp"
#include "triangles/search/move_order.hpp"
#include "triangles/search/ply.hpp"
#include "triangles/search/shared.hpp"
#include "triangles/search/short_list.hpp"

namespace pencil::triangles {

/// Unwinds a thread's search: to grow the table, to call in more threads, or because the search is over.
struct Pause {};

/// What a thread of the search takes beside its caches and plies, mostly for its stack.
constexpr std::size_t thread_bytes = 1 << 19;

/// The winner search has trials from 1 to this, each wider than the last. Trial 0 is the full search.
constexpr int last_trial = 2;

/// One thread's null-window search. Values are what the player to move gains, net, from the given faces.
/// In a trial L tries only some of her lines, so an answer in her favour is proved and any other is not.
template <class Mask>
class Search {
 public:
  using Faces = std::span<const Face<Mask>* const>;

  struct Choice {
    int face;  ///< Child::no_item for one of the extras: the pass, the hand-over, or else the switch that scores
               ///< `gain`.
    Outcome outcome;
    bool pass = false;
    int gain = 0;
  };

  Search(Shared& shared, std::size_t cache_bytes);

  /// Throws Pause after about this many more positions.
  void allow(std::uint64_t nodes);
  /// A lower bound on the value that is at least `target`, or else an upper bound below it.
  int test(Faces faces, int target, Extras extras, int trial);
  /// A move that gains at least `target`, if there is one.
  std::optional<Choice> choose(Faces faces, int target, Extras extras, int trial);
  /// Under the standard rules.
  Summary summary_of(const Face<Mask>& face);
  /// If a trial decides the test in L's favour: for each face, the lower end of a summary by which it does so.
  /// One face may be whole instead.
  std::optional<std::vector<Term>> floors(Faces faces, int target, Extras extras, int trial);
  /// Hands this thread's counts to the budget and the table. True if the search should pause.
  bool report();
  /// Gives back the working memory of a large game.
  void shrink();
  const Techniques& techniques() const { return techniques_; }

 private:
  using Ply = triangles::Ply<Mask>;
  using Item = typename Ply::Item;

  struct Verdict {
    int bound;
    int child = -1;  ///< The one that reached the target.
  };

  // search.cpp
  Ply& ply(int depth);
  void check_limits();
  void count_heavy_work(std::size_t effort);
  bool matches(const Ply& here, const Sum& sum) const;
  Sum enter(Faces faces, Extras extras, int trial);
  int search(int depth, const Sum& sum, int target);
  std::optional<int> bound_by_forced_join(const Ply& here, const Sum& sum, int target);
  std::optional<int> bound_by_control(const Ply& here, const Sum& sum, int target);
  Verdict expand(int depth, const Sum& sum, int target, bool shorten);
  bool transposition_cutoff(Ply& here, int end, int target, Verdict& verdict);
  MoveOrder::Role role_in(const Sum& sum) const;
  MoveOrder::Traits traits_of(Ply& here, typename Ply::Candidate& candidate, int target);
  void rank(Ply& here, const Sum& sum, int target);
  Verdict try_children(int depth, const Sum& sum, int target, int best);
  int descend(int depth, const Child& child, int target);

  // children.hpp
  ShortList short_list(const Ply& here, const Sum& sum, int target, int& unlisted);
  Sum rest_of(const Ply& here, const Sum& sum, int item) const;
  void list_extras(Ply& here, const Sum& sum);
  void list_lines(int depth, const Sum& rest, int item, int corner, const Mask& ends, int target);
  void settle(int depth, const Sum& rest, Child& child, int effort);
  Term move_again_term(const Profile& face);

  // summaries.hpp
  bool stands_apart(const Profile& face) const;
  std::optional<Term> known_term(const Profile& face);
  Summary summarise(int depth, const Face<Mask>& face);
  int value_alone(int depth, const Face<Mask>& face, Sum sum, Range range, int guess);
  void keep_whole_faces(int depth);
  std::optional<int> search_relaxed(int depth, const Sum& sum, int target);
  int search_by_floors(int depth, Sum sum, int target);

  Shared& shared_;
  std::vector<std::unique_ptr<Ply>> plies_;
  Charge own_charge_, plies_charge_;
  Techniques techniques_;
  FormMemo forms_;
  Knowledge knowledge_;
  MoveOrder order_;
  EarPlay<Mask> ears_;
  std::uint64_t nodes_ = 0, reported_ = 0, allowed_ = 0;
  std::size_t effort_ = 0;  ///< Moves listed since the last report.
};

}  // namespace pencil::triangles
