#include "support/text.hpp"

#include <gtest/gtest.h>

namespace pencil {

TEST(Text, WholeNumbersAreWholeAndFit) {
  EXPECT_EQ(to_integer("-12"), -12);
  for (const char* text : {"", "1.0", "12x", "99999999999999999999"}) EXPECT_FALSE(to_integer(text)) << text;
}

TEST(Text, QuotingDropsControlCharactersAndCutsBetweenLetters) {
  EXPECT_EQ(quote("a\x1b[2J"), "\"a?[2J\"");
  EXPECT_EQ(quote(std::string(59, 'a') + "éé"), "\"" + std::string(59, 'a') + "…\"");
}

}  // namespace pencil
