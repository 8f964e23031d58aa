#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>

#include <cstdlib>
#include <string>

const bool head = std::string(std::getenv("SIDE")) == "head";
const double grows = std::atof(std::getenv("GROWS"));
const double jitters = std::atof(std::getenv("JITTERS"));

TEST_CASE("passes") { CHECK(4 == 4); }
TEST_CASE("breaks") { CHECK_FALSE(head); }
TEST_CASE("fixed") { CHECK(head); }
TEST_CASE("same") { CHECK(2 + 3 == 4); }
TEST_CASE("Approx grows") { CHECK(grows == Approx(4.0)); }
TEST_CASE("Approx jitters") { CHECK(jitters == Approx(4.0)); }
TEST_CASE("WithinAbs grows") { CHECK_THAT(grows, Catch::WithinAbs(4.0, 0.001)); }
TEST_CASE("WithinAbs jitters") { CHECK_THAT(jitters, Catch::WithinAbs(4.0, 0.001)); }
TEST_CASE("WithinRel grows") { CHECK_THAT(grows, Catch::WithinRel(4.0, 0.001)); }
TEST_CASE("WithinRel jitters") { CHECK_THAT(jitters, Catch::WithinRel(4.0, 0.001)); }
TEST_CASE("WithinULP grows") { CHECK_THAT(grows, Catch::WithinULP(4.0, 4)); }
TEST_CASE("WithinULP jitters") { CHECK_THAT(jitters, Catch::WithinULP(4.0, 4)); }
