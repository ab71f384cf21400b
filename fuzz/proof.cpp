// The checker answers whatever it is given: valid, rejected with a reason, or stopped by its time limit.
#include <cstdint>
#include <sstream>
#include <string>

#include "expect.hpp"
#include "pencil/verify.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace pencil;
  std::istringstream proof(std::string(data, data + size));
  fuzz::accepts([&] {
    const Verification result = verify(proof, {.time_limit = 1});
    fuzz::expect(result.valid || !result.reason.empty() || result.halt != Halt::none, "a rejection has a reason");
    fuzz::expect(!result.valid || (!result.claim.empty() && !result.summary.empty()), "a valid proof has a claim");
  });
  return 0;
}
