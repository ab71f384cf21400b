#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <vector>

/// The words of convex regions, their two ratings, and the joins that keep them. docs/convex.md has the terms and
/// proofs.
namespace pencil::triangles {

/// Some marks side by side, and the run of points after them.
struct Stretch {
  int marks = 0, points = 0;
  int slot = 0;  ///< The caller's number for the last mark. The points have the numbers after it.
};

/// A cyclic word. Each stretch has points, unless it is the only one, and marks, unless nothing is drawn.
using Word = std::vector<Stretch>;

struct Letter {
  int stretch = 0;
  int offset = 0;  ///< From the last mark: 1 for the first point, and −1 for the mark before.
};

/// The new mark of each part takes the slot of the letter that the part starts from.
struct Join {
  Letter a, b;
};

int marks_in(const Word& word);
int points_in(const Word& word);
/// The part from a to b, and that from b to a.
std::array<Word, 2> parts_of(const Word& word, Join join);

/// The first player's margin on so many points in convex position, with nothing drawn. There must be at least 3.
constexpr int convex_margin(int points) {
  const int most = (2 * points + 18) / 13;
  return most - (most + points) % 2;
}

/// Adding so many points to a run adds 4 to either rating.
inline constexpr int rating_period = 26;

/// r(u) and t(u).
constexpr int residue_of(int points) { return (11 * (points % rating_period) + 5) % rating_period - 5; }
constexpr int basic_rating(int points) {
  const int residue = residue_of(points);
  return (2 * points + (residue <= 11 ? residue : residue - 13)) / 13;
}

/// L's rating, of any word.
int lower_rating(const Word& word);

/// The lengths of the runs of a word that N can rate, with 0 for a run that is missing.
inline constexpr int most_rated_runs = 3;
using Runs = std::array<int, most_rated_runs>;

/// As N's table would list them.
constexpr Runs reduced(Runs runs) {
  for (int& run : runs) run = run == 0 ? 0 : (run - 1) % rating_period + 1;
  std::ranges::sort(runs, std::greater());
  return runs;
}

/// N's rating, of a word of at most three runs.
int upper_rating(Runs runs);
int upper_rating(const Word& word);

inline bool is_hot(const Word& word, int rating) { return (rating + points_in(word)) % 2 == 1; }

/// For a word that is hot by L's rating, or has an even number of marks.
Join join_for_l(const Word& word);
/// For a word of two or more letters and at most four runs. Its parts have at most three.
Join join_for_n(const Word& word);

}  // namespace pencil::triangles
