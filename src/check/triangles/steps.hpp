#pragma once

#include <deque>

#include "check/triangles/knowledge.hpp"

namespace pencil::check {

/// Follows a proof's steps, each a bound on what the player to move gains, net, from some faces.
/// A step may rest only on earlier ones, so no argument can be circular.
class Steps {
 public:
  Steps(const Drawing& drawing, std::int64_t version, Lemmas cited, Knowledge& knowledge)
      : drawing_(drawing), version_(version), cited_(cited), knowledge_(knowledge) {}

  /// Adds what the line shows to the knowledge, or rejects it.
  void take(const Value& record);

 private:
  /// A face, or else an imaginary move.
  struct Part {
    Kind kind;
    const Face* face = nullptr;
  };
  struct Named {
    Face face;
    Kind kind;
  };

  const Named& named(const Value& name) const;
  Part part(const Value& name) const;
  Kinds position_of(const Value& record) const;
  bool may_move_in(const Kinds& position, Kind kind) const;
  void name_face(const Value& record);
  Result chosen_move(const Value& record, const Part& chosen);
  void at_least(const Value& record);
  std::optional<Lemma> excuse(const Kinds& position, Kind kind, const Result& result, bool capture_elsewhere) const;
  void at_most(const Value& record);
  Summary summary_of(const Value& record, Kind kind, Serves serves) const;
  void summary(const Value& record, const char* key, Serves serves);
  void replace(const Value& record);

  const Drawing& drawing_;
  std::int64_t version_;
  Lemmas cited_;
  Knowledge& knowledge_;
  std::deque<Named> faces_;
};

}  // namespace pencil::check
