#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "check/triangles/drawing.hpp"
#include "io/margin_proof.hpp"
#include "pencil/verify.hpp"
#include "triangles/model.hpp"

/// What the tests of triangle proofs share.
namespace pencil::model {

inline Verification verify_text(const std::string& proof) {
  std::istringstream in(proof);
  return verify(in);
}

inline std::vector<Line> winning_lines(TriangleGame& game) {
  std::vector<Line> lines = game.legal_moves();
  std::erase_if(lines, [&](Line line) { return game.margin_after(line) * (game.mover == 0 ? 1 : -1) <= 0; });
  return lines;
}

/// A proof with lemmas, even where a plain one would be shorter.
inline std::string proof_with_lemmas(const Setup& setup, ProofClaim kind = ProofClaim::margin) {
  Solver solver({.threads = 1, .memory = 16 << 20});
  const Position position(setup);
  const Solution solution = solver.solve(position, {}, {.best_play = false});
  const triangles::Claim claim{kind, solution.margin};
  std::ostringstream out;
  io::write_claim(out, setup, claim, triangles::Basis::lemmas);
  io::MarginProofWriter writer(out);
  EXPECT_EQ(spell_out(position, claim, triangles::Basis::lemmas, solver, {}, writer), Halt::none);
  return out.str();
}

/// A game as the checker reads it. Throws check::Rejected.
class CheckedGame {
 public:
  explicit CheckedGame(const Setup& setup) : drawing(json_of(setup), proof) {}

 private:
  static check::Value json_of(const Setup& setup) {
    check::Value game{{"rules", setup.rules == Rules::standard ? "standard" : "move-again"}};
    for (const Point& point : setup.points) game["points"].push_back(check::Value::array({point.x, point.y}));
    for (const Line line : setup.lines) game["lines"].push_back(to_string(line));
    for (const Line line : setup.moves) game["moves"].push_back(to_string(line));
    return game;
  }

  std::istringstream nothing_;
  Control control_;

 public:
  check::ProofStream proof{nothing_, control_};
  const check::Drawing drawing;
};

/// Plain minimax on any collection of the checker's faces, with switches and the pass. It uses no lemma.
class FaceSums {
 public:
  using Parts = std::vector<int>;
  /// The switch that scores k is part k.
  static constexpr int pass = 3;

  explicit FaceSums(Rules rules) : again_(rules == Rules::move_again) {}

  int part(const check::Face& face) {
    if (const auto found = numbers_.find(face.form()); found != numbers_.end()) return found->second;
    Game game{face.lines()};
    for (const auto& [a, b] : face.legal_lines()) {
      const auto [gain, pieces] = face.after_line(a, b);
      Parts left;
      left.reserve(pieces.size());
      for (const check::Face& piece : pieces) left.push_back(part(piece));
      game.moves.emplace_back(gain, left);
    }
    games_.push_back(game);
    return numbers_[face.form()] = static_cast<int>(games_.size()) - 1;
  }

  bool last_to_move(const Parts& parts) const {
    return std::ranges::count_if(parts, [&](int part) { return games_[part].lines % 2 == 1; }) % 2 == 1;
  }

  /// What the player to move gains.
  int value(Parts parts) {
    if (parts.empty()) return 0;
    std::ranges::sort(parts);
    if (const auto found = values_.find(parts); found != values_.end()) return found->second;
    int best = -1000;
    for (int index = 0; index < parts.size(); ++index) {
      if (parts[index] == pass && !last_to_move(parts)) continue;
      for (auto [gain, next] : games_[parts[index]].moves) {
        next.insert(next.end(), parts.begin(), parts.begin() + index);
        next.insert(next.end(), parts.begin() + index + 1, parts.end());
        best = std::max(best, again_ && gain > 0 ? gain + value(next) : gain - value(next));
      }
    }
    return values_[parts] = best;
  }

 private:
  struct Game {
    int lines;
    std::vector<std::pair<int, Parts>> moves;
  };

  bool again_;
  std::vector<Game> games_{{1, {{0, {}}}}, {1, {{1, {}}}}, {1, {{2, {}}}}, {1, {{0, {}}}}};
  std::map<std::string, int> numbers_;
  std::map<Parts, int> values_;
};

}  // namespace pencil::model
