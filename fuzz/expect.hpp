#pragma once

#include <cstdio>
#include <cstdlib>

#include "pencil/error.hpp"

namespace pencil::fuzz {

inline void expect(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "expected: %s\n", what);
  std::abort();
}

/// Bad input may be refused with a message. Any other exception is a finding.
template <class Work>
bool accepts(const Work& work) {
  try {
    work();
    return true;
  } catch (const InputError& error) {
    expect(error.what()[0] != 0, "a refusal has a message");
    return false;
  }
}

}  // namespace pencil::fuzz
