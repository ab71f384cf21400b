#pragma once

#include <limits>

#include "animals/maker/findings.hpp"
#include "animals/maker/threats.hpp"

namespace pencil::animals {

/// Looks for Maker's cards. Maker shares an effort out among her moves by their promise, and a move with less than one
/// unit is not tried, so likely lines are followed deep. Breaker tries only replies that hit every zone.
class ThreatSearch {
 public:
  /// It must not outlive the search.
  using Win = std::optional<Laid>;

  static constexpr int most_turns = 100;
  /// With this effort every move is tried, if can_try_every_move().
  static constexpr float every_move = std::numeric_limits<float>::infinity();

  /// Throws Stopped.
  ThreatSearch(const Game& game, const State& state, const Context& context);
  /// For another thread: it shares what `other` has found, and will find.
  ThreatSearch(ThreatSearch& other, const Context& context);

  /// A strategy of at most `turns`. Throws Stopped. Maker must not be able to win in the turn under way.
  Win attempt(int turns, float effort);
  /// The strategy written out, which takes a while. There are no cards if it is no win.
  std::vector<Card> cards_of(const Win& win) const;
  /// Whether the attempts that tried every move and failed have shown that there is no such strategy.
  bool conclusive() const { return conclusive_; }
  /// They must be sound. Throws Stopped.
  void learn(const std::vector<Card>& cards);
  /// The cards that it would use again, and all that those rest on.
  std::vector<Card> library() const;

  const Field& field() const { return field_; }
  Findings& findings() { return *findings_; }
  Meter& meter() { return meter_; }

 private:
  using Key = Findings::Key;

  /// Each mark passes on only this much of its effort, so that even a line of forced moves ends.
  static constexpr float decay = 0.9F;

  struct Choice {
    Spot spot;
    float effort;
  };
  struct Turn {
    std::size_t first_mark;  ///< Where it starts among Maker's marks.
    int later;               ///< Her turns after it.
    bool opening = false;    ///< Whether it is the game's turn under way, which may be longer or shorter.
    float promise = 0;       ///< Of the position before it.
  };
  /// How hard one of Maker's moves is searched.
  struct Effort {
    float own, parents;
    int beaten = 0;  ///< Breaker's replies to it that a search has beaten.
  };

  ThreatSearch(const Game& game, const State& state, const Context& context, std::shared_ptr<Findings> findings);

  Win attack(int marks, const Turn& turn, float effort);
  Win try_mark(int marks, const Turn& turn, Effort effort, bool& put_off);
  Win defend(int marks, const Turn& turn, Effort& effort);
  Threats near_wins(int marks_left);
  bool find_reply(Threats& threats, std::span<const Spot> anchors, int marks, int turns, std::vector<Spot>& reply);
  Win attack_after(std::vector<Spot>& reply, int marks, const Turn& next, float effort);
  Win attack_by_promise(Turn turn, float effort);
  float raised(const Effort& effort) const;
  Laid finishing(const Field::Placement& placement);
  Laid keep(FoundCard card, bool reusable);
  void take_post();
  bool hopeless(int marks_left) const;
  bool beside_makers(Spot spot) const;
  Key key();
  Key symmetric_key();
  Key key_with_axes_sorted() const;

  const Weights& weights(int marks_left) const { return weights_[std::min(marks_left, limits::cells)]; }
  std::optional<Spot> heaviest(int marks_left) const;
  void make_reply(std::vector<Spot>& reply, int marks, int marks_left);
  void take_back(const std::vector<Spot>& reply);
  float promise() const;
  std::vector<Choice> likely_moves(int marks, const Turn& turn, float effort);
  void look_ahead(std::vector<Choice>& choices, const Turn& turn, float effort);
  std::optional<float> pressure(Spot move, const Turn& turn, float promise_before);
  std::vector<Choice> all_moves(int marks_left);
  void drop_twins(std::vector<Choice>& choices);
  std::optional<Spot> fresh_start();
  Box box_of_marks() const;

  const Game& game_;
  const State& state_;
  int reach_, smallest_;
  std::size_t most_owned_;  ///< By a card that is used again.
  std::size_t card_memory_;
  Techniques& techniques_;
  std::shared_ptr<Findings> findings_;
  int number_;  ///< Among those that share the findings.
  bool shared_ = false;
  Meter meter_;
  Field field_;
  CardIndex index_;
  /// By animal, and then by a bit for each missing cell.
  std::vector<tsl::robin_map<Code, std::shared_ptr<const FoundCard>, CodeHash>> finishing_;
  CardIndex::Matches matches_;
  Potential potential_;
  std::array<Weights, limits::cells + 1> weights_{};  ///< By Maker's marks left, which some placements need more than.
  bool conclusive_ = true;
};

}  // namespace pencil::animals
