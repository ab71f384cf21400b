#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <functional>

#include "support/random.hpp"

namespace pencil {

/// Checks a property on a hundred random sources. RC_PARAMS pins their seeds, or asks for more.
inline void for_random_seeds(const std::function<void(Random&)>& property) {
  EXPECT_TRUE(rc::check([&] {
    Random random(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
    property(random);
    RC_ASSERT(!testing::Test::HasFailure());
  }));
}

}  // namespace pencil
