#include "check/claims.hpp"

namespace pencil::check {

std::string check_margin(const Value& /*claim*/, ProofStream& /*proof*/) {
  throw Rejected("this kind of claim is unknown");
}

}  // namespace pencil::check
