#include "pencil/verify.hpp"

#include <fmt/core.h>

#include <new>

#include "check/claims.hpp"
#include "pencil/error.hpp"

namespace pencil {

Verification verify(std::istream& proof, const Control& control) {
  check::ProofStream stream(proof, control);
  Verification result;
  try {
    check::Value header;
    check::require(stream.next(header), "the file is empty");
    if (!header.contains("format") || header["format"] != "pencil-proof") {
      throw InputError("this is not a proof: its first line lacks \"format\": \"pencil-proof\"");
    }
    if (const auto version = check::integer(check::field(header, "version"), 1, INT64_MAX); version != 1) {
      throw InputError(fmt::format("the proof has format version {}; this release reads version 1", version));
    }
    check::allow_keys(header, {"format", "version", "claim"});
    const check::Value& claim = check::field(header, "claim");
    result.claim = claim.dump();
    result.summary = claim.contains("margin")      ? check::check_margin(claim, stream)
                     : claim.contains("triangles") ? check::check_solitaire(claim, stream)
                                                   : check::check_animals(claim, stream);
    result.valid = true;
  } catch (const check::Rejected& fault) {
    result.reason = stream.ended() ? fault.what() : fmt::format("line {}: {}", stream.line_number(), fault.what());
  } catch (const check::Value::exception& fault) {
    result.reason = fmt::format("line {}: a value has the wrong type ({})", stream.line_number(), fault.what());
  } catch (const check::Halted& halted) {
    result.halt = halted.cause;
  } catch (const std::bad_alloc&) {
    result.halt = Halt::memory;
  }
  return result;
}

}  // namespace pencil
