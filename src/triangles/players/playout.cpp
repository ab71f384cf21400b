#include "triangles/players/playout.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>

#include "triangles/rules/legal_lines.hpp"
#include "triangles/rules/rules.hpp"
#include "triangles/theorems/drawing.hpp"

namespace pencil::triangles {

Playout::Start::Start(const Position& position, std::vector<Line> lines, Allowance& allowance, std::size_t table_up_to)
    : position_(position), lines_(std::move(lines)), tabled_(lines_.size() <= table_up_to), gain_(lines_.size()) {
  assert(std::ranges::is_sorted(lines_));
  for (const Line line : LegalLines(position).scoring(allowance)) ++gain_[index_of(line)];
  const Drawing drawing(position, allowance);
  piece_.resize(position.geometry().size());
  for (int point = 0; point < piece_.size(); ++point) piece_[point] = drawing.piece_of(point);
  tally_ = drawing.tally();
  tally_.joins = drawing.pieces() - 1;  // points in a row have no regions to count them
  if (tabled_) tabulate(allowance);
}

std::size_t Playout::Start::bytes_to_play() const {
  constexpr std::size_t stack = 1 << 18;
  // A table of triangles is smaller than that of crossings, and two DrawnLines are about as large as the position.
  return stack + lines_.size() * bytes_a_line + 2 * compatible_.size() + bytes_of(position_);
}

int Playout::Start::index_of(Line line) const {
  const auto found = std::lower_bound(lines_.begin(), lines_.end(), line);
  return found != lines_.end() && *found == line ? static_cast<int>(found - lines_.begin()) : -1;
}

void Playout::Start::tabulate(Allowance& allowance) {
  const geometry::PointSet& points = position_.geometry();
  const int count = static_cast<int>(lines_.size());
  compatible_.resize(count * count);
  for (int one = 0; one < count; ++one) {
    allowance.tick(one);
    for (int other = 0; other < one; ++other) {
      compatible_[one * count + other] = compatible_[other * count + one] = !points.cross(lines_[one], lines_[other]);
    }
  }
  std::vector<std::vector<std::pair<int, int>>> sides(points.size());  // the far end, and the line's index
  const auto add = [&](Line line, int index) {
    sides[line.a].emplace_back(line.b, index);
    sides[line.b].emplace_back(line.a, index);
  };
  for (int index = 0; index < count; ++index) add(lines_[index], index);
  for (const Line line : position_.drawn()) add(line, count);
  triangles_.resize(count);
  std::vector<int> side_to(points.size(), -1);
  for (int index = 0; index < count; ++index) {
    const Line line = lines_[index];
    allowance.tick(sides[line.a].size() + sides[line.b].size());
    for (const auto& [apex, side] : sides[line.a]) side_to[apex] = side;
    for (const auto& [apex, side] : sides[line.b]) {
      if (side_to[apex] >= 0 && is_empty_triangle(points, line.a, line.b, apex, allowance)) {
        triangles_[index].push_back({side_to[apex], side});
      }
    }
    for (const auto& [apex, side] : sides[line.a]) side_to[apex] = -1;
  }
}

/// Visits the legal lines that would complete an empty triangle with this one and a drawn one.
template <class Visit>
void Playout::for_each_third_side(int move, Visit visit) const {
  if (drawn_) {
    const geometry::PointSet& points = start_->position_.geometry();
    drawn_->for_each_third_side(start_->lines_[move], *allowance_, [&](int corner, Line line) {
      const int third = start_->index_of(line);
      if (third < 0 || state_[third] != is_legal) return;
      if (is_empty_triangle(points, corner, line.a, line.b, *allowance_)) visit(third);
    });
    return;
  }
  for (const auto& [one, other] : start_->triangles_[move]) {
    if (state_[one] * state_[other] == 2) visit(state_[one] == is_legal ? one : other);
  }
}

Playout::Playout(const Start& start, Allowance& allowance)
    : start_(&start),
      allowance_(&allowance),
      legal_(start.lines_.size()),
      state_(legal_.size() + 1, is_legal),
      gain_(start.gain_),
      piece_(start.piece_),
      rules_(start.position_.setup().rules),
      mover_(start.position_.to_move()),
      margin_(start.position_.score()[0] - start.position_.score()[1]),
      triangles_left_(start.position_.triangles_left()),
      lines_left_(start.position_.lines_left()),
      joins_left_(start.tally_.joins),
      enclosed_(start.tally_.enclosed + start.tally_.boxes) {
  std::iota(legal_.begin(), legal_.end(), 0);
  state_.back() = is_drawn;
  if (!start.tabled_) drawn_.emplace(start.position_);
}

int Playout::offer(int move) const {
  int most = 0;
  for_each_third_side(move, [&](int third) { most = std::max(most, gain_[third] + 1); });
  return most;
}

bool Playout::compatible(int move, int next) const {
  const std::vector<Line>& lines = start_->lines_;
  if (start_->tabled_) return start_->compatible_[move * lines.size() + next];
  return move != next && !start_->position_.geometry().cross(lines[move], lines[next]);
}

int Playout::boxes() const {
  // Only the diagonals of boxes score 2, and the two of a convex box cross.
  int count = 0;
  for (auto move = legal_.begin(); enclosed_ > count && move != legal_.end(); ++move) {
    const auto same_box = [&](int other) { return gain_[other] == 2 && !compatible(*move, other); };
    if (gain_[*move] == 2 && std::none_of(legal_.begin(), move, same_box)) ++count;
  }
  return count;
}

int Playout::standing() const {
  if (!turns_alternate(rules_)) return margin_;
  const int box_count = boxes();
  const int centre = Pieces{joins_left_, enclosed_ - box_count, box_count}.centre(last_to_move());
  return margin_ + sign_of(mover_) * (last_to_move() ? centre - 1 : -centre);
}

int Playout::final_margin() const {
  assert(connected());
  if (!turns_alternate(rules_)) return margin_ + sign_of(mover_) * triangles_left_;
  return standing() + (last_to_move() ? sign_of(mover_) : 0);
}

void Playout::count_pieces(int move) {
  --lines_left_;
  triangles_left_ -= gain_[move];
  const int kept = piece_[start_->lines_[move].a], lost = piece_[start_->lines_[move].b];
  if (kept == lost) {
    enclosed_ += 1 - gain_[move];  // it closes a loop, and what it scores is no region
    return;
  }
  allowance_->tick(piece_.size());
  std::ranges::replace(piece_, lost, kept);
  --joins_left_;
}

void Playout::play(int move) {
  assert(state_[move] == is_legal);
  allowance_->tick(legal_.size());
  margin_ += sign_of(mover_) * gain_[move];
  count_pieces(move);
  mover_ = next_mover(rules_, mover_, gain_[move]);
  for_each_third_side(move, [this](int third) { ++gain_[third]; });

  // Without a branch on each line, which could not be predicted.
  const auto keep_those = [this](auto stays) {
    int* kept = legal_.data();
    State* const states = state_.data();
    for (const int next : legal_) {
      const std::uint8_t still_legal = stays(next);
      *kept = next;
      kept += still_legal;
      states[next] = static_cast<State>(still_legal);
    }
    legal_.resize(kept - legal_.data());
  };
  if (start_->tabled_) {
    keep_those([row = &start_->compatible_[move * start_->lines_.size()]](int next) { return row[next]; });
  } else {
    keep_those([&](int next) {
      allowance_->tick(1);
      return compatible(move, next);
    });
    drawn_->add(start_->lines_[move]);
  }
  state_[move] = is_drawn;
}

}  // namespace pencil::triangles
