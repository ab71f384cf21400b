#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace pencil::check {

/// What the checker takes from the manual without proving it again. A proof that uses none rests on the rules alone.
enum class Lemma {
  summaries,
  switches,
  exchange,
  pieces,
  lone_points,
  regions,
  convex,
  large_hull,
  free_regions,
  captures,
  containment,
  room,
  patches,
  windows,
  priorities,
  domination,
  potential,
};

struct LemmaSource {
  std::string_view name, place;
};

/// In the order of the enumeration.
inline constexpr std::array<LemmaSource, 17> lemma_sources{{
    {"summaries", "Lemma 1 of search.md"},
    {"switches", "Lemma 2 of search.md"},
    {"exchange", "Lemma 3 of search.md"},
    {"pieces", "pieces.md"},
    {"lone-points", "pieces.md"},
    {"regions", "pieces.md"},
    {"convex", "convex.md"},
    {"large-hull", "large-hulls.md"},
    {"free-regions", "move-again.md"},
    {"captures", "move-again.md"},
    {"containment", "animal-proofs.md"},
    {"room", "animal-proofs.md"},
    {"patches", "animal-proofs.md"},
    {"windows", "animal-proofs.md"},
    {"priorities", "animal-proofs.md"},
    {"domination", "animal-proofs.md"},
    {"potential", "animal-proofs.md"},
}};

/// A set of them.
class Lemmas {
 public:
  constexpr Lemmas() = default;
  constexpr Lemmas(Lemma one) : bits_(1U << static_cast<unsigned>(one)) {}

  constexpr bool has(Lemma one) const { return (bits_ & Lemmas(one).bits_) != 0; }
  constexpr Lemmas& operator|=(Lemmas more) {
    bits_ |= more.bits_;
    return *this;
  }

 private:
  std::uint32_t bits_ = 0;
};

constexpr Lemmas operator|(Lemmas some, Lemmas more) { return some |= more; }

}  // namespace pencil::check
