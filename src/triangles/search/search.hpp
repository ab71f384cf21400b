#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "support/budget.hpp"
#include "triangles/search/move_order.hpp"
#include "triangles/search/sum.hpp"
#include "triangles/search/table.hpp"

namespace pencil {

/// What the threads of a search share.
struct Shared {
  explicit Shared(std::size_t table_bytes) : table(table_bytes) {}

  Table table;
  Budget* budget = nullptr;
  Rules rules = Rules::standard;
  bool together = false;          ///< More than one thread is searching.
  std::atomic<bool> done{false};  ///< One of them has the answer.
  /// Positions that some thread is inside, so that the others try their siblings first.
  std::array<std::atomic<std::uint32_t>, 4096> busy{};
};

/// Unwinds a thread's search: to grow the table, to call in more threads, or because the search is over.
struct Pause {};

/// One thread's null-window search. Values are what the player to move gains, net, from the given faces.
template <class Mask>
class Search {
 public:
  using Faces = std::span<const Face<Mask>* const>;

  struct Choice {
    int face;
    Outcome outcome;
  };

  Search(Shared& shared, std::size_t cache_bytes);

  /// Throws Pause after about this many more positions.
  void allow(std::uint64_t nodes);
  /// A lower bound on the value that is at least `target`, or else an upper bound below it.
  int test(Faces faces, int target);
  /// A move that gains at least `target`, if there is one.
  std::optional<Choice> choose(Faces faces, int target);
  /// Hands this thread's counts to the budget and the table. True if the search should pause.
  bool report();

 private:
  struct Item {
    const Face<Mask>* face;
    Term term;
  };

  /// A position one move on.
  struct Child {
    Sum sum;
    int item;     ///< The face played in; none for a switch or the pass.
    int outcome;  ///< Its place in the ply's outcomes.
    std::array<Term, 2> parts;
    int gain;         ///< With the constants that the move settles.
    bool same_mover;  ///< By the move-again rule.
    bool summarised;  ///< False while a part's summary is still to be computed.
    int kind;         ///< For the move order.

    int need(int target) const { return same_mover ? target - gain : gain - target + 1; }
    int value(int after) const { return same_mover ? gain + after : gain - after; }
  };

  /// The working memory of one level of the recursion.
  struct Ply {
    std::vector<Item> items;
    std::vector<Outcome> outcomes;
    std::vector<Child> children;
    std::vector<std::pair<float, int>> order;  ///< The children that the table leaves open, by priority.
    std::size_t screened = 0;                  ///< How many children have been looked up.
    std::array<Face<Mask>, 2> parts;
  };

  struct Verdict {
    int bound;
    int child = -1;  ///< The one that reached the target.
  };

  struct CachedSummary {
    Key key = 0;
    Summary summary;
  };

  static constexpr int none = -1;

  Ply& ply(int depth);
  Sum enter(Faces faces);
  Range known(const Sum& sum) const;
  Range recall(const Sum& sum) const;
  int search(int depth, const Sum& sum, int target);
  std::optional<int> search_relaxed(int depth, const Sum& sum, int target);
  Verdict expand(int depth, const Sum& sum, int target, bool with_switches);
  void list_switches(int depth, const Sum& sum);
  void list_lines(int depth, const Sum& sum, int item, int corner);
  void settle(int depth, const Sum& sum, Child& child, int effort);
  bool screen(Ply& here, std::size_t end, int target, Verdict& verdict) const;
  void rank(Ply& here, int target) const;
  Verdict try_children(int depth, const Sum& sum, int target, int best);
  int descend(int depth, const Child& child, int target);

  std::optional<Summary> find_summary(const Profile& face);
  Summary summarise(int depth, const Face<Mask>& face);
  int value_alone(int depth, const Face<Mask>& face, Sum sum, Range range, int guess);

  Shared& shared_;
  std::vector<std::unique_ptr<Ply>> plies_;
  std::vector<CachedSummary> summaries_;
  MoveOrder order_;
  std::uint64_t nodes_ = 0, reported_ = 0, allowed_ = 0, added_ = 0;
  std::size_t effort_ = 0;  ///< Moves listed since the last report.
};

}  // namespace pencil
