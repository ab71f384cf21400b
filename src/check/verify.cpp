#include "pencil/verify.hpp"

#include <fmt/core.h>

#include <new>

#include "check/claims.hpp"
#include "pencil/error.hpp"

namespace pencil::check {
namespace {

constexpr std::int64_t latest_version = 2;

std::string check_claim(const Value& claim, std::int64_t version, ProofStream& proof) {
  if (claim.contains("least")) return check_animals(claim, proof);
  if (claim.contains("margin") || claim.contains("winner")) return check_margin(claim, version, proof);
  if (claim.contains("triangles")) return check_solitaire(claim, proof);
  return check_animals(claim, proof);
}

void add_lemmas(Verification& result, Lemmas lemmas) {
  std::string text;
  for (std::size_t index = 0; index < lemma_sources.size(); ++index) {
    if (!lemmas.has(static_cast<Lemma>(index))) continue;
    const auto& [name, place] = lemma_sources[index];
    text += fmt::format("{}{} ({})", text.empty() ? "" : ", ", name, place);
    result.lemmas.emplace_back(name);
  }
  result.summary += text.empty() ? " The proof rests on the rules alone."
                                 : fmt::format(" The proof rests on the rules and on {} of the manual: {}.",
                                               counted(std::ssize(result.lemmas), "lemma"), text);
}

}  // namespace

std::string counted(std::int64_t count, const std::string& noun) {
  return fmt::format("{} {}{}", count == 0 ? "no" : std::to_string(count), noun, count == 1 ? "" : "s");
}

std::string sample_of(std::size_t count, const std::function<std::string(std::size_t)>& item) {
  constexpr std::size_t longest = 200;
  std::string text;
  std::size_t shown = 0;
  for (; shown < count && text.size() + item(shown).size() <= longest; ++shown) {
    text += (shown == 0 ? "" : " ") + item(shown);
  }
  return shown == 0 ? "" : fmt::format(" ({}{})", text, shown < count ? " …" : "");
}

}  // namespace pencil::check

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
    const std::int64_t version = check::integer(check::field(header, "version"), 1, INT64_MAX);
    if (version > check::latest_version) {
      throw InputError(fmt::format("the proof has format version {}; this release reads up to version {}", version,
                                   check::latest_version));
    }
    check::allow_keys(header, {"format", "version", "claim"});
    const check::Value& claim = check::field(header, "claim");
    result.claim = claim.dump();
    result.summary = check::check_claim(claim, version, stream);
    check::add_lemmas(result, stream.lemmas());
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
