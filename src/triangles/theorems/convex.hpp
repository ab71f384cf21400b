#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "triangles/theorems/drawing.hpp"
#include "triangles/theorems/scoring_lines.hpp"
#include "triangles/theorems/words.hpp"

/// The theorem of docs/convex.md, for the standard rules.
namespace pencil::triangles {

/// A drawing in which each region is free or convex, with a word for each that is not free.
class ConvexRegions {
 public:
  /// Nothing for any other drawing. The drawing must outlive the result.
  static std::optional<ConvexRegions> of(const Drawing& drawing);

  /// L's net gain from here on. Where N's rating does not apply, the upper end is that of the bound by pieces.
  Range gain() const;
  /// The same, if the next line is this legal one.
  Range gain_after(Line line, Allowance& allowance) const;
  /// Whether the ratings give the player to move a strategy.
  bool guides_mover() const { return drawing_->last_to_move() || ratings_.unrated == 0 || word_to_answer(); }

 private:
  friend class ConvexPlay;

  /// A point, or a mark: its end points, in the order of the boundary.
  struct Group {
    int first, last;
  };

  struct Ratings {
    int lower = 0, upper = 0;
    int unrated = 0;  ///< Words with too many runs for N's rating.
    void add(const Word& word, int times = 1);
  };

  explicit ConvexRegions(const Drawing& drawing) : drawing_(&drawing) {}
  void add_word(int region);
  /// The only word of more than three runs, if it has four and N is to move.
  const Word* word_to_answer() const;
  static Range gain_by(Ratings ratings, Pieces tally, int triangles, bool last_to_move);

  const Drawing* drawing_;
  std::vector<Word> words_;                   ///< Of each region; empty for a free one.
  std::vector<std::vector<Letter>> letters_;  ///< At each place of each region's walk.
  std::vector<Group> groups_;                 ///< By slot.
  std::vector<int> slot_before_;
  std::deque<Line> passes_;  ///< Scoring lines that, in this order, shorten each mark to one side.
  Ratings ratings_;
};

/// Both players follow their strategies, in constant time a move unless a word has many runs.
class ConvexPlay {
 public:
  explicit ConvexPlay(const ConvexRegions& start);

  /// Draws the next line. The ratings must guide the mover, as they do to the end if both ends of the gain agree.
  Line next();

 private:
  void file(Word word);
  /// Takes out a word that is still there, or gives an empty one.
  Word take(std::vector<int>& list);
  Line draw(const Word& word, Join join);

  Ears ears_;
  bool last_to_move_;
  std::vector<ConvexRegions::Group> groups_;
  std::vector<int> slot_before_;
  std::deque<Line> passes_;
  std::vector<Word> words_;  ///< Each is emptied when it is cut.
  std::vector<int> hot_for_l_, even_marks_, hot_for_n_, unrated_, all_;
};

}  // namespace pencil::triangles
