#define BOOST_TEST_MODULE shop
#include <boost/test/unit_test.hpp>

#include <cstdlib>
#include <string>

const bool head = std::string(std::getenv("SIDE")) == "head";
const double grows = std::atof(std::getenv("GROWS"));
const double jitters = std::atof(std::getenv("JITTERS"));

boost::test_tools::assertion_result printer(boost::unit_test::test_unit_id) {
  boost::test_tools::assertion_result found(!head);
  found.message() << "needs a printer";
  return found;
}

BOOST_AUTO_TEST_CASE(passes) { BOOST_TEST(4 == 4); }
BOOST_AUTO_TEST_CASE(breaks) { BOOST_TEST(!head); }
BOOST_AUTO_TEST_CASE(fixed) { BOOST_TEST(head); }
BOOST_AUTO_TEST_CASE(same) { BOOST_TEST(2 + 3 == 4); }
BOOST_AUTO_TEST_CASE(skipped, *boost::unit_test::precondition(printer)) { BOOST_TEST(4 == 4); }
BOOST_AUTO_TEST_CASE(tolerance_grows) { BOOST_TEST(grows == 4.0, boost::test_tools::tolerance(0.001)); }
BOOST_AUTO_TEST_CASE(tolerance_jitters) { BOOST_TEST(jitters == 4.0, boost::test_tools::tolerance(0.001)); }
BOOST_AUTO_TEST_CASE(close_grows) { BOOST_CHECK_CLOSE(grows, 4.0, 0.1); }
BOOST_AUTO_TEST_CASE(close_jitters) { BOOST_CHECK_CLOSE(jitters, 4.0, 0.1); }
BOOST_AUTO_TEST_CASE(close_fraction_grows) { BOOST_CHECK_CLOSE_FRACTION(grows, 4.0, 0.001); }
BOOST_AUTO_TEST_CASE(close_fraction_jitters) { BOOST_CHECK_CLOSE_FRACTION(jitters, 4.0, 0.001); }
BOOST_AUTO_TEST_CASE(small_grows) { BOOST_CHECK_SMALL(grows - 4.0, 0.001); }
BOOST_AUTO_TEST_CASE(small_jitters) { BOOST_CHECK_SMALL(jitters - 4.0, 0.001); }
