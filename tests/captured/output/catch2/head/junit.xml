<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="shop" errors="0" failures="10" tests="12" hostname="runner" time="0.000" timestamp="2027-01-04T16:37:47Z">
    <testcase classname="shop.global" name="passes" time="0.000" status="run"/>
    <testcase classname="shop.global" name="breaks" time="0.000" status="run">
      <failure message="!(head)" type="CHECK_FALSE">
FAILED:
  CHECK_FALSE( head )
with expansion:
  !true
at shop.cpp:12
      </failure>
    </testcase>
    <testcase classname="shop.global" name="fixed" time="0.000" status="run"/>
    <testcase classname="shop.global" name="same" time="0.000" status="run">
      <failure message="2 + 3 == 4" type="CHECK">
FAILED:
  CHECK( 2 + 3 == 4 )
with expansion:
  5 == 4
at shop.cpp:14
      </failure>
    </testcase>
    <testcase classname="shop.global" name="Approx grows" time="0.000" status="run">
      <failure message="grows == Approx(4.0)" type="CHECK">
FAILED:
  CHECK( grows == Approx(4.0) )
with expansion:
  6.13 == Approx( 4.0 )
at shop.cpp:15
      </failure>
    </testcase>
    <testcase classname="shop.global" name="Approx jitters" time="0.000" status="run">
      <failure message="jitters == Approx(4.0)" type="CHECK">
FAILED:
  CHECK( jitters == Approx(4.0) )
with expansion:
  4.0268 == Approx( 4.0 )
at shop.cpp:16
      </failure>
    </testcase>
    <testcase classname="shop.global" name="WithinAbs grows" time="0.000" status="run">
      <failure message="grows, Catch::WithinAbs(4.0, 0.001)" type="CHECK_THAT">
FAILED:
  CHECK_THAT( grows, Catch::WithinAbs(4.0, 0.001) )
with expansion:
  6.13 is within 0.001 of 4.0
at shop.cpp:17
      </failure>
    </testcase>
    <testcase classname="shop.global" name="WithinAbs jitters" time="0.000" status="run">
      <failure message="jitters, Catch::WithinAbs(4.0, 0.001)" type="CHECK_THAT">
FAILED:
  CHECK_THAT( jitters, Catch::WithinAbs(4.0, 0.001) )
with expansion:
  4.0268 is within 0.001 of 4.0
at shop.cpp:18
      </failure>
    </testcase>
    <testcase classname="shop.global" name="WithinRel grows" time="0.000" status="run">
      <failure message="grows, Catch::WithinRel(4.0, 0.001)" type="CHECK_THAT">
FAILED:
  CHECK_THAT( grows, Catch::WithinRel(4.0, 0.001) )
with expansion:
  6.13 and 4 are within 0.1% of each other
at shop.cpp:19
      </failure>
    </testcase>
    <testcase classname="shop.global" name="WithinRel jitters" time="0.000" status="run">
      <failure message="jitters, Catch::WithinRel(4.0, 0.001)" type="CHECK_THAT">
FAILED:
  CHECK_THAT( jitters, Catch::WithinRel(4.0, 0.001) )
with expansion:
  4.0268 and 4 are within 0.1% of each other
at shop.cpp:20
      </failure>
    </testcase>
    <testcase classname="shop.global" name="WithinULP grows" time="0.000" status="run">
      <failure message="grows, Catch::WithinULP(4.0, 4)" type="CHECK_THAT">
FAILED:
  CHECK_THAT( grows, Catch::WithinULP(4.0, 4) )
with expansion:
  6.13 is within 4 ULPs of 4.0000000000000000e+00 ([3.9999999999999982e+00, 4.
  0000000000000036e+00])
at shop.cpp:21
      </failure>
    </testcase>
    <testcase classname="shop.global" name="WithinULP jitters" time="0.000" status="run">
      <failure message="jitters, Catch::WithinULP(4.0, 4)" type="CHECK_THAT">
FAILED:
  CHECK_THAT( jitters, Catch::WithinULP(4.0, 4) )
with expansion:
  4.0268 is within 4 ULPs of 4.0000000000000000e+00 ([3.9999999999999982e+00,
  4.0000000000000036e+00])
at shop.cpp:22
      </failure>
    </testcase>
    <system-out/>
    <system-err/>
  </testsuite>
</testsuites>
