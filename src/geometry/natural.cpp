#include "geometry/natural.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace pencil::geometry {
namespace {

static_assert(GMP_NUMB_BITS == 64);
constexpr std::uint64_t decimal_base = 10'000'000'000'000'000'000U;  // 19 digits, the most that a limb holds

/// The highest two limbs, with the point after the first.
long double leading(std::span<const mp_limb_t> limbs) {
  return limbs.back() + (limbs.size() > 1 ? limbs.end()[-2] * 0x1p-64L : 0);
}

}  // namespace

Natural::Natural(std::uint64_t value) : limbs_(value == 0 ? 0 : 1, value) {}

Natural::Natural(std::span<const mp_limb_t> limbs) : limbs_(limbs.begin(), limbs.end()) { trim(); }

Natural Natural::from_digits(std::string_view digits, int zeros) {
  Natural number;
  const std::size_t length = digits.size() + zeros;
  number.limbs_.reserve(length / 19 + 1);
  for (std::size_t place = 0; place < length;) {
    std::uint64_t group = 0, scale = 1;
    for (; place < length && scale < decimal_base; ++place, scale *= 10) {
      group = 10 * group + (place < digits.size() ? digits[place] - '0' : 0);
    }
    number.limbs_.push_back(0);
    mp_limb_t* const limbs = number.limbs_.data();
    mpn_mul_1(limbs, limbs, std::ssize(number.limbs_), scale);
    mpn_add_1(limbs, limbs, std::ssize(number.limbs_), group);
  }
  number.trim();
  return number;
}

void Natural::trim() {
  while (!limbs_.empty() && limbs_.back() == 0) limbs_.pop_back();
}

std::string Natural::text() const {
  std::vector<std::uint64_t> groups;
  for (Natural rest = *this; groups.empty() || !rest.limbs_.empty();) groups.push_back(rest.divide(decimal_base));
  return fmt::format("{}{:019}", groups.back(), fmt::join(groups.rbegin() + 1, groups.rend(), ""));
}

std::strong_ordering Natural::operator<=>(const Natural& other) const {
  if (limbs_.size() != other.limbs_.size()) return limbs_.size() <=> other.limbs_.size();
  return mpn_cmp(limbs_.data(), other.limbs_.data(), std::ssize(limbs_)) <=> 0;
}

Natural& Natural::operator+=(const Natural& other) {
  limbs_.resize(std::max(limbs_.size(), other.limbs_.size()) + 1);
  mpn_add(limbs_.data(), limbs_.data(), std::ssize(limbs_), other.limbs_.data(), std::ssize(other.limbs_));
  trim();
  return *this;
}

Natural& Natural::operator*=(std::uint64_t factor) {
  limbs_.push_back(0);
  mpn_mul_1(limbs_.data(), limbs_.data(), std::ssize(limbs_), factor);
  trim();
  return *this;
}

std::uint64_t Natural::operator%(std::uint64_t divisor) const {
  return mpn_mod_1(limbs_.data(), std::ssize(limbs_), divisor);
}

std::uint64_t Natural::divide(std::uint64_t divisor) {
  const std::uint64_t remainder = mpn_divrem_1(limbs_.data(), 0, limbs_.data(), std::ssize(limbs_), divisor);
  trim();
  return remainder;
}

Natural Natural::divide(const Natural& divisor) {
  assert(divisor != 0);
  const mp_size_t below = std::ssize(divisor.limbs_), above = std::max(std::ssize(limbs_), below);
  std::vector<mp_limb_t> rest = limbs_, scratch(mpn_sec_div_qr_itch(above, below));
  rest.resize(above);
  limbs_.resize(above - below + 1);
  // This is the one long division that takes its scratch space from the caller.
  limbs_.back() = mpn_sec_div_qr(limbs_.data(), rest.data(), above, divisor.limbs_.data(), below, scratch.data());
  trim();
  return Natural(std::span(rest).first(below));
}

int Natural::set_distance(const Natural& a, const Natural& b) {
  const bool negative = a < b;
  const std::vector<mp_limb_t>&larger = (negative ? b : a).limbs_, &smaller = (negative ? a : b).limbs_;
  limbs_.resize(larger.size());
  mpn_sub(limbs_.data(), larger.data(), std::ssize(larger), smaller.data(), std::ssize(smaller));
  trim();
  return negative ? -1 : limbs_.empty() ? 0 : 1;
}

void Natural::set_product(const Natural& a, const Natural& b) {
  const mp_size_t size = std::ssize(a.limbs_);
  limbs_.assign(size + b.limbs_.size(), 0);
  for (std::size_t row = 0; row < b.limbs_.size() && size > 0; ++row) {
    limbs_[row + size] = mpn_addmul_1(&limbs_[row], a.limbs_.data(), size, b.limbs_[row]);
  }
  trim();
}

Natural operator*(const Natural& a, const Natural& b) {
  Natural product;
  product.set_product(a, b);
  return product;
}

long double ratio(const Natural& numerator, const Natural& denominator) {
  if (numerator == 0) return 0;
  const auto limbs = std::ssize(numerator.limbs()) - std::ssize(denominator.limbs());
  return std::ldexp(leading(numerator.limbs()) / leading(denominator.limbs()), static_cast<int>(64 * limbs));
}

}  // namespace pencil::geometry
