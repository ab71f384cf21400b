#pragma once

#include <cstdint>

#include "animals/lattice.hpp"

namespace pencil::animals {

/// A cell as one number, whose signed digits are its coordinates. So codes add, subtract and compare as cells do.
using Code = std::int64_t;

struct CodeHash {
  std::size_t operator()(Code code) const {
    return static_cast<std::size_t>(static_cast<std::uint64_t>(code) * 0x9E3779B97F4A7C15ULL >> 40) ^ code >> 40;
  }
};

class Coding {
 public:
  explicit Coding(Lattice lattice)
      : lattice_(lattice), axes_(dimensions(lattice)), bits_(axes_ == 2 ? flat_bits : 64 / axes_) {}

  Lattice lattice() const { return lattice_; }
  /// The cells that a search may use. Their differences, turned and added to one of them, still have codes.
  Box window() const { return Box{}.grown(lattice_, (1 << (bits_ - 3)) - 1); }

  Code code(const Cell& cell) const {
    Code code = 0;
    for (int axis = 0; axis < axes_; ++axis) code = code * (Code{1} << bits_) + cell[axis];
    return code;
  }
  Cell cell(Code code) const {
    Cell cell;
    for (int axis = axes_; axis-- > 0;) cell[axis] = static_cast<int>(take_digit(code, bits_));
    return cell;
  }

  /// A symmetry, as it acts on codes.
  class Turn {
   public:
    Turn(const Coding& coding, int symmetry);

    Code operator()(const Coding& coding, Code code) const {
      if (coding.axes_ == 2) {
        const Code y = take_digit(code, flat_bits), sum = code * steps_[0] + y * steps_[1];
        return coding.lattice_ == Lattice::triangle ? (sum + origins_[(code + y) & 1]) / 2 : sum;
      }
      Code sum = 0;
      for (int axis = coding.axes_; axis-- > 0;) sum += take_digit(code, coding.bits_) * steps_[axis];
      return sum;
    }

   private:
    /// Where a step along each axis goes. A triangle's image is half of that and its way of pointing's origin.
    std::array<Code, Cell::axes> steps_{};
    std::array<Code, 2> origins_{};
  };

 private:
  static constexpr int flat_bits = 28;

  static Code take_digit(Code& code, int bits) {
    const Code digit = code << (64 - bits) >> (64 - bits);
    code = (code - digit) >> bits;
    return digit;
  }

  Lattice lattice_;
  int axes_, bits_;
};

inline Coding::Turn::Turn(const Coding& coding, int symmetry) {
  const auto image = [&](const Cell& cell) { return coding.code(apply(coding.lattice_, {symmetry}, cell)); };
  const int stride = coding.lattice_ == Lattice::triangle ? 2 : 1;
  for (int axis = 0; axis < coding.axes_; ++axis) steps_[axis] = image(along(axis, stride)) - image({});
  origins_ = {2 * image({}), 2 * image({1, 0}) - steps_[0]};
}

}  // namespace pencil::animals
