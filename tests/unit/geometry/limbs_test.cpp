#include <gmp.h>

#include <vector>

#include "../../../site/engine/limbs.hpp"
#include "property.hpp"

namespace pencil {
namespace {

using Limbs = std::vector<mp_limb_t>;

/// Mostly the values at which carries and borrows run on.
Limbs awkward_limbs(Random& random, std::size_t size) {
  Limbs number(size);
  for (mp_limb_t& limb : number) {
    const Limbs choices{0, 1, ~mp_limb_t{0}, mp_limb_t{1} << 63, mix(random.below(1'000'000))};
    limb = choices[random.below(choices.size())];
  }
  return number;
}

// The call is made twice, as GMP has it and as the page has it. It may write to `out` and `a`.
#define EXPECT_AS_GMP(call)                                                                     \
  {                                                                                             \
    const auto with = [&](auto act) {                                                           \
      Limbs out = before, a = first;                                                            \
      const mp_limb_t returned = act(out.data(), a.data());                                     \
      return std::tuple(returned, out, a);                                                      \
    };                                                                                          \
    EXPECT_EQ(with([&]([[maybe_unused]] mp_limb_t* out, mp_limb_t* a) { return limbs::call; }), \
              with([&]([[maybe_unused]] mp_limb_t* out, mp_limb_t* a) { return ::call; }));     \
  }

TEST(PageLimbs, AgreeWithGmp) {
  for_random_seeds([](Random& random) {
    for (int round = 0; round < 20; ++round) {
      const auto size = static_cast<mp_size_t>(1 + random.below(6));
      const auto b_size = static_cast<mp_size_t>(1 + random.below(size));
      const Limbs first = awkward_limbs(random, size), before = awkward_limbs(random, size);
      Limbs second = awkward_limbs(random, size), scratch(mpn_sec_div_qr_itch(size, b_size));
      if (second[b_size - 1] == 0) second[b_size - 1] = 3;  // a divisor's highest limb
      const mp_limb_t *b = second.data(), one = b[b_size - 1];
      EXPECT_EQ(limbs::mpn_cmp(first.data(), b, size) <=> 0, ::mpn_cmp(first.data(), b, size) <=> 0);
      EXPECT_AS_GMP(mpn_add(out, a, size, b, b_size));
      EXPECT_AS_GMP(mpn_sub(out, a, size, b, b_size));
      EXPECT_AS_GMP(mpn_add_1(out, a, size, one));
      EXPECT_AS_GMP(mpn_sub_n(out, a, b, size));
      EXPECT_AS_GMP(mpn_neg(out, a, size));
      EXPECT_AS_GMP(mpn_mul_1(out, a, size, one));
      EXPECT_AS_GMP(mpn_addmul_1(out, a, size, one));
      EXPECT_AS_GMP(mpn_divrem_1(out, 0, a, size, one));
      EXPECT_AS_GMP(mpn_mod_1(a, size, one));

      // GMP leaves the limbs above the remainder undefined.
      const auto divided = [&](auto divide) {
        Limbs quotient(size - b_size + 1), rest = first;
        quotient.back() = divide(quotient.data(), rest.data(), size, b, b_size, scratch.data());
        rest.resize(b_size);
        return std::pair(quotient, rest);
      };
      EXPECT_EQ(divided(limbs::mpn_sec_div_qr), divided(::mpn_sec_div_qr));
    }
  });
}

}  // namespace
}  // namespace pencil
