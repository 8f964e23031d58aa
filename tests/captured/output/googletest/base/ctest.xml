<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="(empty)"
	tests="9"
	failures="6"
	disabled="0"
	skipped="0"
	hostname="runner"
	time="0"
	timestamp="2027-01-04T16:37:39"
	>
	<testcase name="Shop.Passes" classname="Shop.Passes" time="0.00302112" status="run">
		<system-out>Running main() from ./googletest/src/gtest_main.cc
Note: Google Test filter = Shop.Passes
[==========] Running 1 test from 1 test suite.
[----------] Global test environment set-up.
[----------] 1 test from Shop
[ RUN      ] Shop.Passes
[       OK ] Shop.Passes (0 ms)
[----------] 1 test from Shop (0 ms total)

[----------] Global test environment tear-down
[==========] 1 test from 1 test suite ran. (0 ms total)
[  PASSED  ] 1 test.
</system-out>
	</testcase>
	<testcase name="Shop.Breaks" classname="Shop.Breaks" time="0.00278294" status="run">
		<system-out>Running main() from ./googletest/src/gtest_main.cc
Note: Google Test filter = Shop.Breaks
[==========] Running 1 test from 1 test suite.
[----------] Global test environment set-up.
[----------] 1 test from Shop
[ RUN      ] Shop.Breaks
[       OK ] Shop.Breaks (0 ms)
[----------] 1 test from Shop (0 ms total)

[----------] Global test environment tear-down
[==========] 1 test from 1 test suite ran. (0 ms total)
[  PASSED  ] 1 test.
</system-out>
	</testcase>
	<testcase name="Shop.Fixed" classname="Shop.Fixed" time="0.00278174" status="fail">
		<failure message=""/>
		<system-out>Running main() from ./googletest/src/gtest_main.cc
Note: Google Test filter = Shop.Fixed
[==========] Running 1 test from 1 test suite.
[----------] Global test environment set-up.
[----------] 1 test from Shop
[ RUN      ] Shop.Fixed
/home/runner/work/suite/suite/shop.cpp:12: Failure
Value of: head
  Actual: false
Expected: true
[  FAILED  ] Shop.Fixed (0 ms)
[----------] 1 test from Shop (0 ms total)

[----------] Global test environment tear-down
[==========] 1 test from 1 test suite ran. (0 ms total)
[  PASSED  ] 0 tests.
[  FAILED  ] 1 test, listed below:
[  FAILED  ] Shop.Fixed

 1 FAILED TEST
</system-out>
	</testcase>
	<testcase name="Shop.Same" classname="Shop.Same" time="0.00271991" status="fail">
		<failure message=""/>
		<system-out>Running main() from ./googletest/src/gtest_main.cc
Note: Google Test filter = Shop.Same
[==========] Running 1 test from 1 test suite.
[----------] Global test environment set-up.
[----------] 1 test from Shop
[ RUN      ] Shop.Same
/home/runner/work/suite/suite/shop.cpp:13: Failure
Expected equality of these values:
  2 + 3
    Which is: 5
  4
[  FAILED  ] Shop.Same (0 ms)
[----------] 1 test from Shop (0 ms total)

[----------] Global test environment tear-down
[==========] 1 test from 1 test suite ran. (0 ms total)
[  PASSED  ] 0 tests.
[  FAILED  ] 1 test, listed below:
[  FAILED  ] Shop.Same

 1 FAILED TEST
</system-out>
	</testcase>
	<testcase name="Shop.Skipped" classname="Shop.Skipped" time="0.00217096" status="run">
		<system-out>Running main() from ./googletest/src/gtest_main.cc
Note: Google Test filter = Shop.Skipped
[==========] Running 1 test from 1 test suite.
[----------] Global test environment set-up.
[----------] 1 test from Shop
[ RUN      ] Shop.Skipped
[       OK ] Shop.Skipped (0 ms)
[----------] 1 test from Shop (0 ms total)

[----------] Global test environment tear-down
[==========] 1 test from 1 test suite ran. (0 ms total)
[  PASSED  ] 1 test.
</system-out>
	</testcase>
	<testcase name="Shop.NearGrows" classname="Shop.NearGrows" time="0.00214447" status="fail">
		<failure message=""/>
		<system-out>Running main() from ./googletest/src/gtest_main.cc
Note: Google Test filter = Shop.NearGrows
[==========] Running 1 test from 1 test suite.
[----------] Global test environment set-up.
[----------] 1 test from Shop
[ RUN      ] Shop.NearGrows
/home/runner/work/suite/suite/shop.cpp:17: Failure
The difference between grows and 4.0 is 0.021300000000000097, which exceeds 0.001, where
grows evaluates to 4.0213000000000001,
4.0 evaluates to 4, and
0.001 evaluates to 0.001.
[  FAILED  ] Shop.NearGrows (0 ms)
[----------] 1 test from Shop (0 ms total)

[----------] Global test environment tear-down
[==========] 1 test from 1 test suite ran. (0 ms total)
[  PASSED  ] 0 tests.
[  FAILED  ] 1 test, listed below:
[  FAILED  ] Shop.NearGrows

 1 FAILED TEST
</system-out>
	</testcase>
	<testcase name="Shop.NearJitters" classname="Shop.NearJitters" time="0.00219029" status="fail">
		<failure message=""/>
		<system-out>Running main() from ./googletest/src/gtest_main.cc
Note: Google Test filter = Shop.NearJitters
[==========] Running 1 test from 1 test suite.
[----------] Global test environment set-up.
[----------] 1 test from Shop
[ RUN      ] Shop.NearJitters
/home/runner/work/suite/suite/shop.cpp:18: Failure
The difference between jitters and 4.0 is 0.021300000000000097, which exceeds 0.001, where
jitters evaluates to 4.0213000000000001,
4.0 evaluates to 4, and
0.001 evaluates to 0.001.
[  FAILED  ] Shop.NearJitters (0 ms)
[----------] 1 test from Shop (0 ms total)

[----------] Global test environment tear-down
[==========] 1 test from 1 test suite ran. (0 ms total)
[  PASSED  ] 0 tests.
[  FAILED  ] 1 test, listed below:
[  FAILED  ] Shop.NearJitters

 1 FAILED TEST
</system-out>
	</testcase>
	<testcase name="Shop.DoubleEqGrows" classname="Shop.DoubleEqGrows" time="0.0027249" status="fail">
		<failure message=""/>
		<system-out>Running main() from ./googletest/src/gtest_main.cc
Note: Google Test filter = Shop.DoubleEqGrows
[==========] Running 1 test from 1 test suite.
[----------] Global test environment set-up.
[----------] 1 test from Shop
[ RUN      ] Shop.DoubleEqGrows
/home/runner/work/suite/suite/shop.cpp:19: Failure
Expected equality of these values:
  grows
    Which is: 4.0213000000000001
  4.0
    Which is: 4
[  FAILED  ] Shop.DoubleEqGrows (0 ms)
[----------] 1 test from Shop (0 ms total)

[----------] Global test environment tear-down
[==========] 1 test from 1 test suite ran. (0 ms total)
[  PASSED  ] 0 tests.
[  FAILED  ] 1 test, listed below:
[  FAILED  ] Shop.DoubleEqGrows

 1 FAILED TEST
</system-out>
	</testcase>
	<testcase name="Shop.DoubleEqJitters" classname="Shop.DoubleEqJitters" time="0.00288146" status="fail">
		<failure message=""/>
		<system-out>Running main() from ./googletest/src/gtest_main.cc
Note: Google Test filter = Shop.DoubleEqJitters
[==========] Running 1 test from 1 test suite.
[----------] Global test environment set-up.
[----------] 1 test from Shop
[ RUN      ] Shop.DoubleEqJitters
/home/runner/work/suite/suite/shop.cpp:20: Failure
Expected equality of these values:
  jitters
    Which is: 4.0213000000000001
  4.0
    Which is: 4
[  FAILED  ] Shop.DoubleEqJitters (0 ms)
[----------] 1 test from Shop (0 ms total)

[----------] Global test environment tear-down
[==========] 1 test from 1 test suite ran. (0 ms total)
[  PASSED  ] 0 tests.
[  FAILED  ] 1 test, listed below:
[  FAILED  ] Shop.DoubleEqJitters

 1 FAILED TEST
</system-out>
	</testcase>
</testsuite>
