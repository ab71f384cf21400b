#include "triangles/theorems/words.hpp"

#include <climits>
#include <cstdint>
#include <optional>

#include "triangles/theorems/convex_table.hpp"

namespace pencil::triangles {
namespace {

/// A new mark, and the letters between two others.
Word part_between(const Word& word, Letter from, Letter to) {
  const int slot = word[from.stretch].slot + from.offset;
  if (from.stretch == to.stretch && from.offset < to.offset) return {{1, to.offset - from.offset - 1, slot}};
  Word part;
  part.reserve(word.size() + 1);
  part.push_back({1, word[from.stretch].points - from.offset, slot});
  const auto append = [&](Stretch next) {
    if (next.marks == 0) {
      part.back().points += next.points;
    } else if (part.back().points == 0) {
      part.back() = {part.back().marks + next.marks, next.points, next.slot};
    } else {
      part.push_back(next);
    }
  };
  const int size = static_cast<int>(word.size());
  for (int index = (from.stretch + 1) % size; index != to.stretch; index = (index + 1) % size) append(word[index]);
  const Stretch& last = word[to.stretch];
  append(to.offset > 0 ? Stretch{last.marks, to.offset - 1, last.slot} : Stretch{last.marks - 1, 0, slot});
  if (part.size() > 1 && part.back().points == 0) {
    part.front().marks += part.back().marks;
    part.pop_back();
  }
  return part;
}

bool is_rich(const Word& word, int points) {
  if (points > 13) return false;
  std::uint32_t marked = 0;  // a bit for each gap between points that holds a mark, twice round
  int gap = 0;
  for (const Stretch& stretch : word) {
    marked |= (1U | 1U << points) << gap;
    gap += stretch.points;
  }
  const auto splits = [&](int one_way) { return (marked & marked >> one_way) != 0; };
  switch (points) {
    case 2: return splits(1);
    case 6: return ((marked | marked >> 3) & 0b111) == 0b111;
    case 9: return splits(1) || splits(2) || splits(4);
    case 13: return splits(5);
    default: return false;
  }
}

/// Counting from 0, after the first marks.
Letter nth_point(const Word& word, int count) {
  int stretch = 0;
  for (; count >= word[stretch].points; ++stretch) count -= word[stretch].points;
  return {stretch, count + 1};
}

std::optional<Join> marks_side_by_side(const Word& word) {
  for (int stretch = 0; stretch < word.size(); ++stretch) {
    if (word[stretch].marks > 1) return Join{{stretch, -1}, {stretch, 0}};
  }
  return {};
}

/// The join of least cost, or the first whose cost is low enough. By the period of the ratings, the middle of a long
/// run has no better join than its ends.
template <class Cost>
Join cheapest_join(const Word& word, int low_enough, const Cost& cost_of_parts) {
  constexpr int reach = rating_period + 2;
  std::vector<Letter> letters;
  for (int stretch = 0; stretch < word.size(); ++stretch) {
    for (int offset = 0; offset <= word[stretch].points; ++offset) {
      if (offset == reach + 1) offset = std::max(offset, word[stretch].points - reach + 1);
      letters.push_back({stretch, offset});
    }
  }
  Join best;
  int least = INT_MAX;
  for (std::size_t span = 1; span < letters.size(); ++span) {
    for (std::size_t first = 0; first + span < letters.size(); ++first) {
      const Join join{letters[first], letters[first + span]};
      const auto [one, other] = parts_of(word, join);
      const int cost = cost_of_parts(one, other);
      if (cost <= low_enough) return join;
      if (cost < least) best = join;
      least = std::min(least, cost);
    }
  }
  return best;
}

}  // namespace

int marks_in(const Word& word) {
  int marks = 0;
  for (const Stretch& stretch : word) marks += stretch.marks;
  return marks;
}

int points_in(const Word& word) {
  int points = 0;
  for (const Stretch& stretch : word) points += stretch.points;
  return points;
}

std::array<Word, 2> parts_of(const Word& word, Join join) {
  if (join.a.offset >= 0) return {part_between(word, join.a, join.b), part_between(word, join.b, join.a)};
  std::array<Word, 2> parts{Word{{.marks = 1}}, word};
  --parts[1][join.a.stretch].marks;
  return parts;
}

int lower_rating(const Word& word) {
  const int points = points_in(word);
  return basic_rating(points) + (is_rich(word, points) ? 1 : 0);
}

int upper_rating(Runs runs) {
  return basic_rating(runs[0] + runs[1] + runs[2]) + (std::ranges::binary_search(convex_table, reduced(runs)) ? 1 : 0);
}

int upper_rating(const Word& word) {
  Runs runs{};
  for (std::size_t stretch = 0; stretch < word.size(); ++stretch) runs.at(stretch) = word[stretch].points;
  return upper_rating(runs);
}

Join join_for_l(const Word& word) {
  const int points = points_in(word), rating = lower_rating(word);
  if (is_rich(word, points) && is_hot(word, rating)) {
    const auto loss = [&](const Word& one, const Word& other) {
      return rating - lower_rating(one) - lower_rating(other);
    };
    return cheapest_join(word, -1, loss);
  }
  if (residue_of(points) >= 19 && marks_in(word) > 0) return {nth_point(word, points - 6), nth_point(word, 8)};
  return points >= 3 ? Join{nth_point(word, 0), nth_point(word, 2)} : marks_side_by_side(word).value();
}

Join join_for_n(const Word& word) {
  const auto ratings = [](const Word& one, const Word& other) {
    return std::max(one.size(), other.size()) > most_rated_runs ? INT_MAX : upper_rating(one) + upper_rating(other);
  };
  if (word.size() > most_rated_runs) return cheapest_join(word, 0, ratings);
  const int rating = upper_rating(word);
  if (is_hot(word, rating)) return cheapest_join(word, rating - 1, ratings);
  const std::optional<Join> marks = marks_side_by_side(word);
  return marks ? *marks : cheapest_join(word, rating, ratings);
}

}  // namespace pencil::triangles
