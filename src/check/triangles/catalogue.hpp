#pragma once

#include <deque>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "check/triangles/theorems.hpp"

namespace pencil::check {

/// The number of a face's form. The first six are no faces, but the imaginary moves that the lemmas bring in.
using Kind = char32_t;
constexpr Kind switch_0 = 0, switch_1 = 1, switch_2 = 2, hand_over_2 = 3, hand_over_4 = 4, pass = 5;

constexpr bool is_switch(Kind kind) { return kind <= switch_2; }
constexpr bool is_hand_over(Kind kind) { return kind == hand_over_2 || kind == hand_over_4; }

/// A position. As a string it can key a hash map.
using Kinds = std::u32string;

/// A set of switches or of hand-overs, with one bit for each kind.
using Tokens = unsigned;
constexpr Tokens token(Kind kind) { return 1U << kind; }

/// What may stand in for a face: some tokens, and so many triangles for whoever moves last or, under move-again
/// rules, next.
struct Summary {
  Tokens tokens = 0;
  int worth = 0;
  Lemmas lemmas;  ///< That it rests on.
};

/// What a move scores, and what it leaves of its face.
struct Result {
  int gain = 0;
  Kinds left;
  bool dominated = false;  ///< By a capture in the same face, if that lemma is cited.
};

/// The kinds of face that a proof has met, and what the rules and the cited theorems say of each.
class Catalogue {
 public:
  struct Facts {
    int triangles = 0, lines = 0;
    Pieces pieces;
    bool paid_point = false;
    std::optional<Summary> free;  ///< For a free face, if a lemma on those is cited.
    std::vector<Result> results;  ///< Once they are needed.
  };

  Catalogue(Lemmas cited, ProofStream& proof);

  const Facts& operator[](Kind kind) const { return kinds_[kind]; }
  /// For a face that steps may speak of.
  Kind admit(const Face& face);
  Kind kind_of(const Face& face);
  Result result_of(const Face::Outcome& outcome);
  /// Of all its moves. The face is an admitted one of that kind, and null for an imaginary move.
  const std::vector<Result>& results(Kind kind, const Face* face);

 private:
  std::optional<Summary> free_summary(const Face& face) const;
  Kind add(const Face& face, std::optional<Summary> free);

  Lemmas cited_;
  ProofStream& proof_;
  std::deque<Facts> kinds_;
  std::unordered_map<std::string, Kind> forms_;
  int largest_admitted_ = 0;  ///< In triangles.
};

}  // namespace pencil::check
