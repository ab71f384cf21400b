#include "explain/triangles/routine.hpp"

#include <algorithm>
#include <climits>

#include "triangles/rules/rules.hpp"

namespace pencil::explain {

triangles::Key key_of(const Position& position) {
  const auto lead = static_cast<std::uint32_t>(position.score()[0] - position.score()[1]);
  triangles::Key key =
      triangles::scramble(triangles::make_key(UINT64_MAX - static_cast<int>(position.to_move()), lead));
  for (const Line line : position.setup().moves) key += triangles::scramble(triangles::make_key(line.a, line.b));
  return key;
}

std::vector<std::string> Routine::steps(const triangles::Drawing& drawing, Player player) {
  const bool connected = drawing.pieces() == 1;
  if (!triangles::turns_alternate(drawing.position().setup().rules)) {
    if (connected) return {"Score with every line."};
    return {"Score if you can.", "Otherwise draw a line that leaves your opponent nothing to score.",
            "If there is none, draw one that leaves the fewest free triangles."};
  }
  std::vector<std::string> steps{
      "If the boxes are odd in number, finish one.",
      drawing.last_player() == player ? "Otherwise score, but not with a line that makes a box." : "Otherwise score."};
  if (connected) return steps;
  steps.emplace_back("If you cannot, join two pieces.");
  steps.emplace_back("Whether you score or join, prefer a line that leaves your opponent nothing to score.");
  return steps;
}

Routine::Note Routine::note(const Position& position) {
  const triangles::Key key = key_of(position);
  if (const Note* known = notes_.find(key)) return *known;
  allowance_.check();
  const Count now = count(position);
  const Note fresh{.pieces = static_cast<std::int16_t>(now.pieces),
                   .boxes = static_cast<std::int16_t>(now.tally.boxes),
                   .free_triangles = static_cast<std::int16_t>(now.free_triangles),
                   .counted = sure_lead(now.margin, player_) >= goal_};
  notes_.assign(key, fresh);
  ++noted_;
  return fresh;
}

bool Routine::offers(const Position& position) {
  Note known = note(position);
  if (known.offers == Known::unknown) {
    known.offers = offers_triangle(position) ? Known::yes : Known::no;
    notes_.assign(key_of(position), known);
  }
  return known.offers == Known::yes;
}

/// How early a step allows the line that led to `next`: the higher, the earlier.
int Routine::rank(const Note& before, Player mover, const Position& next) {
  const std::size_t scored = next.turns().back().triangles.size();
  if (!triangles::turns_alternate(next.setup().rules)) {
    if (scored > 0) return 2;
    return offers(next) ? -note(next).free_triangles : 1;
  }
  if (before.boxes % 2 == 1 && scored < 2) return 0;
  const Note now = note(next);
  const bool draws_last_line = (next.lines_left() % 2 == 1) == (next.to_move() == mover);
  if (scored > 0 && !(draws_last_line && now.boxes > before.boxes)) return offers(next) ? 3 : 4;
  if (now.pieces < before.pieces) return offers(next) ? 1 : 2;
  return 0;
}

std::vector<Line> Routine::lines(Position& position) {
  const Note before = note(position);
  const Player mover = position.to_move();
  std::vector<Line> allowed;
  int highest = INT_MIN;
  for (const Line move : position.legal_moves()) {
    position.play(move);
    const int own = rank(before, mover, position);
    position.undo();
    if (own > highest) allowed.clear();
    highest = std::max(highest, own);
    if (own == highest) allowed.push_back(move);
  }
  return allowed;
}

bool Routine::counted(const Position& position) { return note(position).counted; }

bool Routine::enough(Position& position) {
  Note known = note(position);
  if (known.counted) return true;
  if (known.enough != Known::unknown) return known.enough == Known::yes;
  if (position.triangles_left() == 0 || position.lines_left() > most_lines_searched || spent() >= 1) return false;
  const bool holds =
      std::ranges::all_of(position.to_move() == player_ ? lines(position) : position.legal_moves(), [&](Line move) {
        position.play(move);
        const bool still = enough(position);
        position.undo();
        return still;
      });
  known.enough = holds ? Known::yes : Known::no;
  notes_.assign(key_of(position), known);
  return holds;
}

}  // namespace pencil::explain
