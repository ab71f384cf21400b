#include <algorithm>
#include <span>

#include "pencil/error.hpp"
#include "pencil/solitaire.hpp"
#include "platform/machine.hpp"
#include "solitaire/search/candidates.hpp"
#include "triangles/allowance.hpp"

namespace pencil {
namespace solitaire {
namespace {

using triangles::Allowance, triangles::Halted;

/// Meets each solution once, by deciding which triangle is scored on one side of a line, if any is.
/// docs/solitaire.md proves the bounds. Sides are numbered as in Candidates.
class SolutionCounter {
 public:
  SolutionCounter(const Position& position, Candidates candidates, SolitaireGoal goal, std::uint64_t enough,
                  Allowance& allowance, SolitaireCount& count)
      : position_(position),
        edges_(std::move(candidates.edges)),
        triangles_(std::move(candidates.triangles)),
        goal_(goal),
        enough_(enough),
        allowance_(allowance),
        count_(count),
        crossings_(edges_.size()),
        sides_(2 * edges_.size()),
        shares_(2 * edges_.size()) {}

  void run() { extend(triangles_); }

 private:
  using Sides = std::array<int, 3>;
  enum class Beside : char { undecided, scored, barred };

  bool is_drawn(int side) const { return edges_[side / 2].drawn; }
  int missing(const Sides& triangle) const {
    return static_cast<int>(std::ranges::count_if(triangle, [&](int side) { return !is_drawn(side); }));
  }
  int lines_left() const { return goal_.lines - static_cast<int>(added_.size()); }
  int wanted() const { return *goal_.target - scored_; }

  bool possible(const Sides& triangle) const {
    const auto free = [&](int side) { return sides_[side] == Beside::undecided && crossings_[side / 2] == 0; };
    return std::ranges::all_of(triangle, free) && missing(triangle) <= lines_left();
  }

  /// Each triangle is shared among its missing sides, and a line earns at most its best share on either side.
  int bound_by_shares(std::span<const Sides> open) {
    constexpr int whole = 6;
    std::ranges::fill(shares_, 0);
    for (const Sides& triangle : open) {
      const int share = whole / missing(triangle);
      for (const int side : triangle) shares_[side] = is_drawn(side) ? 0 : std::max(shares_[side], share);
    }
    std::array<int, 2 * whole + 1> earning{};
    for (std::size_t side = 0; side < shares_.size(); side += 2) ++earning[shares_[side] + shares_[side + 1]];
    int total = 0;
    for (int share = 2 * whole, lines = lines_left(); share > 0; --share) {
      const int taken = std::min(lines, earning[share]);
      total += taken * share;
      lines -= taken;
    }
    return total / whole;
  }

  int bound_by_barred_sides() const {
    int barred = 0;
    for (int side = 0; side < sides_.size(); ++side) barred += is_drawn(side) && sides_[side] == Beside::barred;
    return position_.triangles_left() - scored_ - (barred + 2) / 3;
  }

  /// The counting bound takes a triangulation, which is worth making only where it may save many steps.
  bool fails_counting_bound() const {
    constexpr int few_lines = 3;
    if (lines_left() <= few_lines) return false;
    std::vector<Line> drawn = position_.drawn();
    for (const int edge : added_) drawn.push_back(edges_[edge].line);
    allowance_.tick(100 * static_cast<std::size_t>(position_.geometry().size()));
    return Faces(Marking(position_.geometry(), std::move(drawn), {})).counting_bound(lines_left()) < wanted();
  }

  void count_crossings(int edge, int step) {
    const geometry::PointSet& points = position_.geometry();
    for (std::size_t other = 0; other < edges_.size(); ++other) {
      if (points.cross(edges_[edge].line, edges_[other].line)) crossings_[other] += step;
    }
  }

  void draw(int edge) {
    edges_[edge].drawn = true;
    added_.push_back(edge);
    count_crossings(edge, 1);
  }

  void take_back() {
    count_crossings(added_.back(), -1);
    edges_[added_.back()].drawn = false;
    added_.pop_back();
  }

  void mark(const Sides& triangle, Beside state) {
    for (const int side : triangle) sides_[side] = state;
  }

  /// Draws the triangle, and goes on from there. `open` holds all that its lines could complete.
  void score(const Sides& triangle, std::span<Sides> open) {
    const std::size_t before = added_.size();
    for (const int side : triangle) {
      if (!is_drawn(side)) draw(side / 2);
    }
    std::vector<Sides> completed;
    std::ranges::copy_if(open, std::back_inserter(completed), [&](const Sides& one) { return missing(one) == 0; });
    const auto barred = [&](int side) { return sides_[side] == Beside::barred; };
    if (std::ranges::none_of(completed, [&](const Sides& one) { return std::ranges::any_of(one, barred); })) {
      for (const Sides& one : completed) mark(one, Beside::scored);
      scored_ += static_cast<int>(completed.size());
      extend(open);
      scored_ -= static_cast<int>(completed.size());
      for (const Sides& one : completed) mark(one, Beside::undecided);
    }
    while (added_.size() > before) take_back();
  }

  void record() {
    const auto needed = [&](int edge) {
      const int beside = (sides_[2 * edge] == Beside::scored) + (sides_[2 * edge + 1] == Beside::scored);
      return scored_ - beside < *goal_.target;
    };
    if (!std::ranges::all_of(added_, needed) || ++count_.solutions > 1) return;
    for (const int edge : added_) count_.example.push_back(edges_[edge].line);
    std::ranges::sort(count_.example);
  }

  /// Moves those that pass the test to the front, and returns them.
  template <class Test>
  static std::span<Sides> those(std::span<Sides> triangles, const Test& test) {
    return {triangles.begin(), std::partition(triangles.begin(), triangles.end(), test)};
  }

  void extend(std::span<Sides> triangles) {
    constexpr std::size_t deepest = 2000;  // lines, so that the stack of any thread will do
    if (wanted() <= 0) return record();
    if (added_.size() > deepest) throw Halted{Halt::depth};
    if (fails_counting_bound()) return;
    // Those with a barred side stay among these, so that score() sees if one is completed by the way.
    const std::span<Sides> open = those(triangles, [&](const Sides& triangle) {
      const auto crossed = [&](int side) { return crossings_[side / 2] > 0; };
      return missing(triangle) > 0 && missing(triangle) <= lines_left() && std::ranges::none_of(triangle, crossed);
    });
    std::vector<int> barred;
    while (count_.solutions < enough_) {
      allowance_.tick(open.size() + edges_.size());
      const std::span<Sides> live = those(open, [&](const Sides& triangle) { return possible(triangle); });
      if (std::min(bound_by_shares(live), bound_by_barred_sides()) < wanted()) break;
      const Sides cheapest = std::ranges::min(live, {}, [&](const Sides& one) { return std::pair(missing(one), one); });
      const int side = std::ranges::max(cheapest, {}, [&](int one) { return is_drawn(one); });
      const std::span<Sides> beside = those(live, [&](const Sides& one) { return std::ranges::count(one, side) > 0; });
      std::vector<Sides> choices(beside.begin(), beside.end());
      std::ranges::sort(choices);
      for (const Sides& choice : choices) {
        allowance_.tick(open.size() + edges_.size());
        if (count_.solutions < enough_) score(choice, open);
      }
      sides_[side] = Beside::barred;
      barred.push_back(side);
    }
    for (const int side : barred) sides_[side] = Beside::undecided;
  }

  const Position& position_;
  std::vector<Candidates::Edge> edges_;
  std::vector<Sides> triangles_;
  SolitaireGoal goal_;
  std::uint64_t enough_;
  Allowance& allowance_;
  SolitaireCount& count_;
  std::vector<int> crossings_;  ///< For each edge, the added lines that cross it.
  std::vector<Beside> sides_;
  std::vector<int> shares_, added_;
  int scored_ = 0;
};

Candidates candidates_in_every_face(const Position& position, Allowance& allowance) {
  constexpr std::size_t bytes_a_point = 300, bytes_a_candidate = 200;
  const triangles::Charge start(allowance.memory(), bytes_a_point * position.geometry().size());
  const Marking marking(position);
  const Faces faces(marking);
  std::vector<int> cells = faces.open_cells();
  for (const std::vector<int>& polygon : faces.polygons()) cells.insert(cells.end(), polygon.begin(), polygon.end());
  Budget& budget = allowance.budget();
  std::size_t calls = 0;
  const auto over = [&] { return ++calls % 256 == 0 ? budget.spend() : budget.exhausted(); };
  auto candidates = list_candidates(marking, cells, allowance.memory().room() / bytes_a_candidate, over);
  if (!candidates) throw Halted{budget.exhausted() ? budget.halt() : Halt::memory};
  return std::move(*candidates);
}

}  // namespace
}  // namespace solitaire

SolitaireCount count_solitaire(const Position& position, int lines, int triangles, const Control& control,
                               Resources resources, std::optional<std::uint64_t> enough) {
  if (lines < 0 || triangles < 0) throw InputError("the lines to draw and the triangles to reach cannot be negative");
  if (triangles == 0) return {.solutions = 1};
  if (triangles > position.triangles_left()) return {};
  Budget budget(control);
  triangles::Memory memory(resources.memory > 0 ? resources.memory : platform::resolve(resources).memory);
  triangles::Allowance allowance(budget, memory);
  SolitaireCount count;
  count.halt = triangles::halt_of([&] {
    const SolitaireGoal goal{std::min(lines, position.lines_left()), triangles};
    solitaire::SolutionCounter(position, solitaire::candidates_in_every_face(position, allowance), goal,
                               enough.value_or(UINT64_MAX), allowance, count)
        .run();
  });
  return count;
}

}  // namespace pencil
