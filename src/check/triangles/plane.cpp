#include "check/triangles/plane.hpp"

#include <algorithm>
#include <charconv>
#include <iterator>
#include <numeric>
#include <string>

namespace pencil::check {
namespace {

int whole_number(std::string_view text, const char* otherwise) {
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  require(error == std::errc() && end == text.data() + text.size(), otherwise);
  return value;
}

/// ±digits × 10^exponent.
struct Coordinate {
  bool negative;
  std::string digits;  ///< Without leading zeros.
  int exponent;
};

Coordinate decimal(const Value& value) {
  constexpr const char* fault = "a coordinate is not a decimal within the limits";
  std::string text = value.is_string() ? value.get<std::string>() : value.dump();
  int exponent = 0;
  if (const std::size_t e = text.find_first_of("eE"); e != std::string::npos) {
    exponent = whole_number(std::string_view(text).substr(e + (text[e + 1] == '+' ? 2 : 1)), fault);
    text.resize(e);
  }
  require(text.size() <= 1000 && exponent >= -1000 && exponent <= 1000, fault);
  const bool negative = text.starts_with('-');
  text.erase(0, negative ? 1 : 0);
  if (const std::size_t dot = text.find('.'); dot != std::string::npos) {
    text.erase(dot, 1);
    exponent -= static_cast<int>(text.size() - dot);
  }
  require(!text.empty() && text.find_first_not_of("0123456789") == std::string::npos, fault);
  text.erase(0, text.find_first_not_of('0'));
  return {negative, text, exponent};
}

}  // namespace

Plane::Plane(const Value& points, ProofStream& proof) : proof_(proof) {
  std::vector<Coordinate> decimals;
  int least_exponent = 0, most_whole_digits = 0;
  for (const Value& point : list(points)) {
    proof.poll();
    require(list(point).size() == 2, "a point needs two coordinates");
    for (const Value& coordinate : point) {
      const auto& [negative, digits, exponent] = decimals.emplace_back(decimal(coordinate));
      least_exponent = std::min(least_exponent, exponent);
      most_whole_digits = std::max(most_whole_digits, static_cast<int>(digits.size()) + exponent);
    }
  }
  // A product of two differences is below 4 × 10^(2 × most_digits), and a limb holds 18 digits with four bits to spare.
  const int most_digits = most_whole_digits - least_exponent, width = most_digits / 9 + 1;
  const auto scaled = [&](const Coordinate& value) {
    return Integer(width, value.negative, value.digits, value.exponent - least_exponent);
  };
  std::vector<std::array<Integer, 2>> given;
  given.reserve(points.size());
  for (std::size_t i = 0; i < decimals.size(); i += 2) {
    work(width);
    given.push_back({scaled(decimals[i]), scaled(decimals[i + 1])});
  }

  std::vector<int> order(given.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](int a, int b) {
    work(1);
    return given[a] < given[b];
  });
  renumbered_.resize(given.size());
  for (const int index : order) {
    work(1);
    require(exact_.empty() || exact_.back() != given[index], "two points are the same");
    renumbered_[index] = size();
    exact_.push_back(given[index]);
    if (most_digits <= 18) small_.push_back({given[index][0].small(), given[index][1].small()});
  }
}

int Plane::point(std::int64_t number) const {
  require(number >= 1 && number <= size(), "there is no such point");
  return renumbered_[number - 1];
}

std::array<int, 2> Plane::line(const Value& text) const {
  constexpr const char* fault = "a line must be written like \"1-3\"";
  require(text.is_string(), fault);
  const std::string_view ends = text.get_ref<const std::string&>();
  const std::size_t dash = ends.find('-');
  require(dash != std::string_view::npos, fault);
  return {point(whole_number(ends.substr(0, dash), fault)), point(whole_number(ends.substr(dash + 1), fault))};
}

int Plane::turn(int a, int b, int c) const {
  if (small_.empty()) {
    work(1);
    const auto &p = exact_[a], &q = exact_[b], &r = exact_[c];
    const Integer left = (q[0] - p[0]) * (r[1] - p[1]), right = (q[1] - p[1]) * (r[0] - p[0]);
    return (right < left) - (left < right);
  }
  const auto &p = small_[a], &q = small_[b], &r = small_[c];
  const __int128_t area = __int128_t{q[0] - p[0]} * (r[1] - p[1]) - __int128_t{q[1] - p[1]} * (r[0] - p[0]);
  return (area > 0) - (area < 0);
}

bool Plane::lies_between(int point, const std::vector<int>& others) const {
  const auto by_slope = [&](int a, int b) {
    work(1);
    return turn(point, a, b) * ((a < point) == (b < point) ? 1 : -1) > 0;
  };
  std::vector<int> earlier;
  std::copy_if(others.begin(), others.end(), std::back_inserter(earlier), [&](int other) { return other < point; });
  std::sort(earlier.begin(), earlier.end(), by_slope);
  return std::any_of(others.begin(), others.end(), [&](int other) {
    return other > point && std::binary_search(earlier.begin(), earlier.end(), other, by_slope);
  });
}

std::vector<int> Plane::hull() const {
  std::vector<int> boundary;
  for (const bool lower : {true, false}) {  // Andrew's monotone chains, keeping points that are in a row
    std::vector<int> chain;
    for (int step = 0; step < size(); ++step) {
      work(1);
      const int point = lower ? step : size() - 1 - step;
      while (chain.size() > 1 && turn(chain.end()[-2], chain.back(), point) < 0) chain.pop_back();
      chain.push_back(point);
    }
    if (!chain.empty()) boundary.insert(boundary.end(), chain.begin(), chain.end() - 1);
  }
  return boundary;
}

}  // namespace pencil::check
