#pragma once

#include <algorithm>
#include <cstdint>

/// The few of GMP's low-level functions that Pencil calls, each as GMP's manual defines it. In WebAssembly GMP has
/// limbs of 32 bits, and its licence would bind everyone who passes the page on.
namespace pencil::limbs {

using mp_limb_t = std::uint64_t;  ///< In a number, the lowest comes first.
using mp_size_t = long;
using Wide = unsigned __int128;

inline int mpn_cmp(const mp_limb_t* a, const mp_limb_t* b, mp_size_t size) {
  while (size-- > 0) {
    if (a[size] != b[size]) return a[size] < b[size] ? -1 : 1;
  }
  return 0;
}

inline mp_limb_t mpn_add(mp_limb_t* out, const mp_limb_t* a, mp_size_t size, const mp_limb_t* b, mp_size_t b_size) {
  mp_limb_t carry = 0;
  for (mp_size_t i = 0; i < size; ++i) {
    const Wide sum = Wide{a[i]} + (i < b_size ? b[i] : 0) + carry;
    out[i] = sum;
    carry = sum >> 64;
  }
  return carry;
}

inline mp_limb_t mpn_sub(mp_limb_t* out, const mp_limb_t* a, mp_size_t size, const mp_limb_t* b, mp_size_t b_size) {
  mp_limb_t borrow = 0;
  for (mp_size_t i = 0; i < size; ++i) {
    const Wide difference = Wide{a[i]} - (i < b_size ? b[i] : 0) - borrow;
    out[i] = difference;
    borrow = difference >> 127;
  }
  return borrow;
}

inline mp_limb_t mpn_add_1(mp_limb_t* out, const mp_limb_t* a, mp_size_t size, mp_limb_t b) {
  return mpn_add(out, a, size, &b, 1);
}

inline mp_limb_t mpn_sub_n(mp_limb_t* out, const mp_limb_t* a, const mp_limb_t* b, mp_size_t size) {
  return mpn_sub(out, a, size, b, size);
}

inline mp_limb_t mpn_neg(mp_limb_t* out, const mp_limb_t* a, mp_size_t size) {
  std::transform(a, a + size, out, [](mp_limb_t limb) { return ~limb; });
  return 1 - mpn_add_1(out, out, size, 1);
}

inline mp_limb_t mpn_mul_1(mp_limb_t* out, const mp_limb_t* a, mp_size_t size, mp_limb_t factor) {
  mp_limb_t carry = 0;
  for (mp_size_t i = 0; i < size; ++i) {
    const Wide product = Wide{a[i]} * factor + carry;
    out[i] = product;
    carry = product >> 64;
  }
  return carry;
}

inline mp_limb_t mpn_addmul_1(mp_limb_t* out, const mp_limb_t* a, mp_size_t size, mp_limb_t factor) {
  mp_limb_t carry = 0;
  for (mp_size_t i = 0; i < size; ++i) {
    const Wide sum = Wide{a[i]} * factor + out[i] + carry;
    out[i] = sum;
    carry = sum >> 64;
  }
  return carry;
}

inline mp_limb_t mpn_divrem_1(mp_limb_t* out, mp_size_t fraction_size, const mp_limb_t* a, mp_size_t size,
                              mp_limb_t divisor) {
  mp_limb_t rest = 0;
  for (mp_size_t i = size + fraction_size; i-- > 0;) {
    const Wide part = Wide{rest} << 64 | (i < fraction_size ? 0 : a[i - fraction_size]);
    out[i] = part / divisor;
    rest = static_cast<mp_limb_t>(part) - out[i] * divisor;
  }
  return rest;
}

inline mp_limb_t mpn_mod_1(const mp_limb_t* a, mp_size_t size, mp_limb_t divisor) {
  mp_limb_t rest = 0;
  while (size-- > 0) rest = (Wide{rest} << 64 | a[size]) % divisor;
  return rest;
}

inline mp_size_t mpn_sec_div_qr_itch(mp_size_t /*size*/, mp_size_t divisor_size) { return divisor_size; }

/// Long division, a bit at a time. Leaves the remainder in `a`, and returns the quotient's highest limb.
inline mp_limb_t mpn_sec_div_qr(mp_limb_t* out, mp_limb_t* a, mp_size_t size, const mp_limb_t* divisor,
                                mp_size_t divisor_size, mp_limb_t* rest) {
  const mp_size_t places = size - divisor_size;
  std::fill_n(rest, divisor_size, 0);
  std::copy_n(a + places + 1, divisor_size - 1, rest);
  mp_limb_t highest = 0;
  for (mp_size_t i = places; i >= 0; --i) {
    mp_limb_t quotient = 0;
    for (int bit = 63; bit >= 0; --bit) {
      const bool overflows = mpn_add(rest, rest, divisor_size, rest, divisor_size) != 0;
      rest[0] |= a[i] >> bit & 1;
      if (!overflows && mpn_cmp(rest, divisor, divisor_size) < 0) continue;
      mpn_sub_n(rest, rest, divisor, divisor_size);
      quotient |= mp_limb_t{1} << bit;
    }
    (i == places ? highest : out[i]) = quotient;
  }
  std::copy_n(rest, divisor_size, a);
  return highest;
}

}  // namespace pencil::limbs
