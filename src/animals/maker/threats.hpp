#pragma once

#include "animals/maker/card_index.hpp"
#include "animals/maker/spot_set.hpp"
#include "animals/maker/weights.hpp"

namespace pencil::animals {

/// The cards with which Maker would win if it were her turn. A card's zone is its relevance zone: Breaker's marks
/// elsewhere change nothing. So his reply must be a hitting set of the zones.
class Threats {
 public:
  Threats(Field& field, CardIndex& index, Weights weights, Meter& meter, std::span<const Laid> cards = {})
      : field_(field), index_(index), weights_(weights), meter_(meter), lease_(meter) {
    for (const Laid& card : cards) add(card);
  }

  /// Adds the card and returns true, if it really fits the field.
  bool add(const Laid& laid);
  /// Whether the card added last needs one of these marks of Maker's.
  bool last_needs(std::span<const Spot> marks) const;

  /// Cells that are a whole zone each, so that every reply has them.
  std::span<const Spot> forced() const { return forced_; }
  /// Finds at most `marks` free cells that hit every zone, preferring heavier cells. Every call must have the same
  /// `marks`.
  bool find_hitting_set(int marks, std::vector<Spot>& reply);
  /// How many cells would have done for the last of the `marks` in that reply. It is 0 if the reply left a mark over.
  int last_choices() const { return last_choices_; }
  /// Once there is no such reply: the card that plays `move` and then one of the threats, with a small zone.
  FoundCard combine(std::span<const Spot> move, int marks);

 private:
  struct Threat {
    Laid laid;
    SpotSet open;  ///< The free cells of its zone.
    std::size_t size = 0;
    std::vector<Spot> marks;  ///< Maker's marks in its zone. Those that it needs come first.

    std::span<const Spot> owned() const { return std::span(marks).first(laid.card->owned.size()); }
    std::span<const Spot> spare() const { return std::span(marks).subspan(laid.card->owned.size()); }
  };

  bool extend_reply(int marks, std::vector<Spot>& reply, SpotSet& useless);
  float weight(Spot spot) const { return by_weight_ ? weights_(field_.tally(spot)) : 0; }
  void drop_needless(int marks);
  bool can_do_without(Spot mark, int marks);

  Field& field_;
  CardIndex& index_;
  Weights weights_;
  Meter& meter_;
  Lease lease_;
  const bool by_weight_ = meter_.techniques().on(technique::threat_reply_order);
  std::vector<Threat> threats_;
  std::vector<Spot> forced_;
  int last_choices_ = 0;
  SpotSet common_;   ///< For a last mark: the cells of all the zones that are left.
  SpotSet useless_;  ///< Cells that were in no hitting set, and so stay out as threats are added.
};

}  // namespace pencil::animals
