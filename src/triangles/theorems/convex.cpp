#include "triangles/theorems/convex.hpp"

#include <algorithm>
#include <utility>

namespace pencil::triangles {

std::optional<ConvexRegions> ConvexRegions::of(const Drawing& drawing) {
  const geometry::PointSet& points = drawing.position().geometry();
  for (const Drawing::Corner& corner : drawing.corners()) {
    const CountedRegion& region = drawing.regions()[corner.region];
    if (region.free()) continue;
    if (region.holes() > 0 || points.orientation(corner.before, corner.point, corner.after) <= 0) return {};
  }
  ConvexRegions convex(drawing);
  convex.words_.resize(drawing.regions().size());
  convex.letters_.resize(drawing.regions().size());
  for (int region = 0; region < drawing.regions().size(); ++region) {
    if (!drawing.regions()[region].free()) convex.add_word(region);
  }
  return convex;
}

void ConvexRegions::add_word(int region) {
  const std::vector<int>& walk = drawing_->regions()[region].walks.front();
  const int size = static_cast<int>(walk.size());
  const auto point = [&](int place) { return walk[place % size]; };
  const auto open_after = [&](int place) { return drawing_->open(point(place), point(place + 1)); };

  // Start with a group, and if there are marks and points, with a mark that follows a point.
  int start = drawing_->regions()[region].open_place + 1;
  for (int place = size; place < 2 * size; ++place) {
    if (open_after(place - 2) && open_after(place - 1) && !open_after(place)) start = place;
  }

  Word& word = words_[region];
  letters_[region].resize(size);
  const int first_slot = static_cast<int>(groups_.size());
  for (int first = start, last = start; first < start + size; first = ++last) {
    while (!open_after(last)) {
      if (++last > first + 1) passes_.emplace_back(point(first), point(last));
    }
    const int slot = static_cast<int>(groups_.size());
    const bool is_mark = last > first;
    if (word.empty() || (is_mark && word.back().points > 0)) word.push_back({.slot = slot - 1});
    ++(is_mark ? word.back().marks : word.back().points);
    if (is_mark) word.back().slot = slot;
    const Letter letter{static_cast<int>(word.size()) - 1, word.back().points};
    for (int place = first; place <= last; ++place) letters_[region][place % size] = letter;
    groups_.push_back({point(first), point(last)});
    slot_before_.push_back(slot - 1);
  }
  slot_before_[first_slot] = static_cast<int>(groups_.size()) - 1;
  ratings_.add(word);
}

void ConvexRegions::Ratings::add(const Word& word, int times) {
  lower += times * lower_rating(word);
  if (word.size() > most_rated_runs) {
    unrated += times;
  } else {
    upper += times * upper_rating(word);
  }
}

const Word* ConvexRegions::word_to_answer() const {
  if (drawing_->last_to_move() || ratings_.unrated != 1) return nullptr;
  const auto found = std::ranges::find(words_, most_rated_runs + 1, &Word::size);
  return found == words_.end() ? nullptr : &*found;
}

Range ConvexRegions::gain_by(Ratings ratings, Pieces tally, int triangles, bool last_to_move) {
  const int centre = tally.centre(last_to_move);
  const auto rounded = [&](int rating) {
    const int sum = rating + centre - (last_to_move ? 1 : 0);
    return (sum + triangles) % 2 == 0 ? sum : last_to_move ? sum + 1 : sum - 1;
  };
  return {rounded(ratings.lower), ratings.unrated > 0 ? centre + tally.joins : rounded(ratings.upper)};
}

Range ConvexRegions::gain() const {
  if (words_.size() == 1 && !words_.front().empty() && marks_in(words_.front()) == 0) {
    const int margin = convex_margin(points_in(words_.front()));
    return {margin, margin};
  }
  const int triangles = drawing_->position().triangles_left();
  Range gain = gain_by(ratings_, drawing_->tally(), triangles, drawing_->last_to_move());
  if (const Word* word = word_to_answer()) {
    Ratings answered = ratings_;
    answered.add(*word, -1);
    for (const Word& part : parts_of(*word, join_for_n(*word))) answered.add(part);
    gain.high = gain_by(answered, drawing_->tally(), triangles, true).high;
  }
  return gain;
}

Range ConvexRegions::gain_after(Line line, Allowance& allowance) const {
  const Drawing::Effect effect = drawing_->effect_of(line, allowance);
  Ratings ratings = ratings_;
  if (drawing_->joins(line)) {
    const Drawing::Corner& from = drawing_->corner_of(line.a, line.b, allowance);
    const Letter a = letters_[from.region][from.place];
    const Letter b = letters_[from.region][drawing_->corner_of(line.b, line.a, allowance).place];
    const Word& word = words_[from.region];
    allowance.tick(word.size());
    // Marks side by side are one letter here, since no rating counts marks.
    if (a.stretch != b.stretch || a.offset != b.offset) {
      ratings.add(word, -1);
      for (const Word& part : parts_of(word, {a, b})) ratings.add(part);
    }
  }
  const bool by_l = drawing_->last_to_move();
  const Range rest = gain_by(ratings, effect.tally, drawing_->position().triangles_left() - effect.scored, !by_l);
  const int scored = by_l ? effect.scored : -effect.scored;
  return {scored + rest.low, scored + rest.high};
}

ConvexPlay::ConvexPlay(const ConvexRegions& start)
    : ears_(start.drawing_->mesh()),
      last_to_move_(start.drawing_->last_to_move()),
      groups_(start.groups_),
      slot_before_(start.slot_before_),
      passes_(start.passes_) {
  for (const Word& word : start.words_) file(word);
}

void ConvexPlay::file(Word word) {
  if (marks_in(word) + points_in(word) < 2) return;
  const int index = static_cast<int>(words_.size());
  all_.push_back(index);
  if (is_hot(word, lower_rating(word))) hot_for_l_.push_back(index);
  if (marks_in(word) % 2 == 0) even_marks_.push_back(index);
  if (word.size() > most_rated_runs) {
    unrated_.push_back(index);
  } else if (is_hot(word, upper_rating(word))) {
    hot_for_n_.push_back(index);
  }
  words_.push_back(std::move(word));
}

Word ConvexPlay::take(std::vector<int>& list) {
  Word word;
  for (; word.empty() && !list.empty(); list.pop_back()) word.swap(words_[list.back()]);
  return word;
}

Line ConvexPlay::next() {
  const bool by_l = std::exchange(last_to_move_, !last_to_move_);
  if (!by_l) {
    const Word word = take(unrated_);
    if (!word.empty()) return draw(word, join_for_n(word));
  }
  if (!ears_.odd_boxes() && !passes_.empty()) {
    const Line line = passes_.front();
    passes_.pop_front();
    return line;
  }
  if (const auto line = ears_.cut(!by_l)) return *line;
  Word word = take(by_l ? hot_for_l_ : hot_for_n_);
  if (word.empty()) word = take(by_l ? even_marks_ : all_);
  return draw(word, by_l ? join_for_l(word) : join_for_n(word));
}

Line ConvexPlay::draw(const Word& word, Join join) {
  const auto slot_of = [&](Letter letter) {
    const int last_mark = word[letter.stretch].slot;
    return letter.offset < 0 ? slot_before_[last_mark] : last_mark + letter.offset;
  };
  const int slot_a = slot_of(join.a), slot_b = slot_of(join.b);
  const ConvexRegions::Group a = groups_[slot_a], b = groups_[slot_b];
  // The line is the whole mark of one part. In the other, it lies between the two groups.
  groups_[slot_a] = {b.first, a.last};
  groups_[slot_b] = {a.first, b.last};
  if (a.first != a.last) passes_.emplace_back(a.first, b.first);
  if (b.first != b.last) passes_.emplace_back(a.first, b.last);
  std::swap(slot_before_[slot_a], slot_before_[slot_b]);
  for (Word& part : parts_of(word, join)) file(std::move(part));
  return {a.last, b.first};
}

}  // namespace pencil::triangles
