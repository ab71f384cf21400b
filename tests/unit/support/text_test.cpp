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

TEST(Text, APercentageNeverRoundsToCertainty) {
  EXPECT_EQ(percent(59.0 / 105), "56.19%");
  EXPECT_EQ(percent(1e-9), "<0.01%");
  EXPECT_EQ(percent(1 - 1e-9), ">99.99%");
  EXPECT_EQ(percent(0), "0.00%");
}

}  // namespace pencil
