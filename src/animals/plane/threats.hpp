#pragma once

#include "animals/meter.hpp"
#include "animals/plane/library.hpp"

namespace pencil::animals {

/// The cards with which Maker would win if it were her turn. Breaker's reply must hit the zone of every one.
class Threats {
 public:
  Threats(Lattice lattice, const Field& field, const Library& library, Meter& meter)
      : lattice_(lattice), field_(field), library_(library), meter_(meter) {}

  /// Adds the card and returns true, if it really fits the field.
  bool add(const PlacedCard& placed);
  /// Whether the card added last needs one of these marks of Maker's.
  bool last_needs(std::span<const Spot> marks) const;
  const PlacedCard& last() const { return threats_.back().placed; }

  /// Finds at most `marks` free cells that hit every zone, preferring the field's heavier cells.
  bool parry(int marks, std::vector<Spot>& reply) const;
  /// Once there is no such reply: the card that plays `move` and then one of the threats, with a small zone.
  Card combine(std::span<const Spot> move, int marks);

 private:
  struct Threat {
    PlacedCard placed;
    std::vector<Spot> open;  ///< The free cells of its zone, ascending.

    bool holds(Spot spot) const { return std::binary_search(open.begin(), open.end(), spot); }
  };

  bool extend_reply(int marks, std::vector<Spot>& reply) const;
  void drop_needless(int marks);

  Lattice lattice_;
  const Field& field_;
  const Library& library_;
  Meter& meter_;
  std::vector<Threat> threats_;
};

}  // namespace pencil::animals
