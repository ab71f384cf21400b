#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>

#include "triangles/proof/strategy.hpp"

/// A triangle proof as the lines of docs/proof-format.md. All of it throws InputError if the stream fails.
namespace pencil::io {

/// The first line. A plain proof of a margin has format version 1, which every release reads.
void write_claim(std::ostream& out, const Setup& game, const triangles::Claim& claim, triangles::Basis basis);

/// Appends lines that a MarginProofWriter has written elsewhere.
void write_steps(std::ostream& out, std::string_view lines);

class MarginProofWriter final : public triangles::StrategySink {
 public:
  /// Rather than write more than so many bytes, it halts the proof as for lack of memory.
  explicit MarginProofWriter(std::ostream& out, std::size_t most_bytes = SIZE_MAX) : out_(out), room_(most_bytes) {}

  void cite(std::initializer_list<std::string_view> lemmas) override;
  void face(FaceName name, std::optional<FaceName> parent, int from, int to) override;
  void at_least(Names faces, int gain, FaceName face, Line move) override;
  void at_most(Names faces, int gain) override;
  void summary(bool floor, FaceName face, Names switches, int worth) override;
  void replace(Names faces, bool least, int gain, FaceName face, Names switches, int worth) override;

 private:
  static std::string written(FaceName face);
  static std::string written(Names faces);
  void put(std::string line);

  std::ostream& out_;
  std::size_t room_;
};

}  // namespace pencil::io
