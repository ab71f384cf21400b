#pragma once

#include <chrono>
#include <cstdint>
#include <iosfwd>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <string_view>

#include "check/lemmas.hpp"
#include "pencil/control.hpp"

namespace pencil::check {

/// A number that is not a 64-bit integer arrives as a string of its exact digits.
using Value = nlohmann::json;

/// The proof does not show its claim.
struct Rejected : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The check was stopped from outside, and decides nothing.
struct Halted {
  Halt cause;
};

inline void require(bool holds, const char* otherwise) {
  if (!holds) throw Rejected(otherwise);
}

const Value& field(const Value& object, const char* key);
/// The value itself, which must be a list.
const Value& list(const Value& value);
const Value& list(Value&& temporary) = delete;
std::int64_t integer(const Value& value, std::int64_t least, std::int64_t most);
/// A key that the checker does not know might change what a reader takes the claim to mean.
void allow_keys(const Value& object, std::initializer_list<std::string_view> keys);

/// The lines of a proof, one JSON object at a time, with the clock of its check and the lemmas that it has used.
class ProofStream {
 public:
  ProofStream(std::istream& in, const Control& control) : in_(in), control_(control) {}

  /// False at the end of the file. Throws InputError for a line past the limit on size or nesting.
  bool next(Value& record);
  std::uint64_t line_number() const { return line_number_; }
  bool ended() const { return ended_; }
  /// Throws Halted when it is time to stop. next() calls it; so should any long loop.
  void poll();
  /// For steps too quick to read the clock at each: it polls once they add up.
  void work(std::size_t steps) {
    constexpr std::size_t steps_between_polls = 1 << 14;
    unpolled_steps_ += steps;
    if (unpolled_steps_ >= steps_between_polls) poll();
  }

  void rests_on(Lemmas lemmas) { lemmas_ |= lemmas; }
  Lemmas lemmas() const { return lemmas_; }

 private:
  bool read_line();

  std::istream& in_;
  const Control& control_;
  std::string line_, block_;
  std::string_view unread_;  ///< Of the block.
  std::uint64_t line_number_ = 0;
  bool ended_ = false;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double last_report_ = 0;
  std::size_t unpolled_steps_ = 0;
  Lemmas lemmas_;
};

}  // namespace pencil::check
