#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

const bool head = std::string(std::getenv("SIDE")) == "head";
const double grows = std::atof(std::getenv("GROWS"));
const double jitters = std::atof(std::getenv("JITTERS"));

TEST(Shop, Passes) { EXPECT_EQ(4, 4); }
TEST(Shop, Breaks) { EXPECT_FALSE(head); }
TEST(Shop, Fixed) { EXPECT_TRUE(head); }
TEST(Shop, Same) { EXPECT_EQ(2 + 3, 4); }
TEST(Shop, Skipped) {
  if (head) GTEST_SKIP() << "needs a printer";
}
TEST(Shop, NearGrows) { EXPECT_NEAR(grows, 4.0, 0.001); }
TEST(Shop, NearJitters) { EXPECT_NEAR(jitters, 4.0, 0.001); }
TEST(Shop, DoubleEqGrows) { EXPECT_DOUBLE_EQ(grows, 4.0); }
TEST(Shop, DoubleEqJitters) { EXPECT_DOUBLE_EQ(jitters, 4.0); }
