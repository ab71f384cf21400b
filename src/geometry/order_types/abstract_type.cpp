#include "geometry/order_types/abstract_type.hpp"

namespace pencil::geometry {

AbstractType AbstractType::parse(int size, std::string_view text) {
  std::size_t at = (size - 1) * (size - 2) / 2;  // past the triples with point 0
  return {size, [&](int, int, int) { return text.at(at++) == '+'; }};
}

std::string AbstractType::text() const {
  std::string text;
  for_each_triple([&](int a, int b, int c) { text += orientation(a, b, c) > 0 ? '+' : '-'; });
  return text;
}

}  // namespace pencil::geometry
