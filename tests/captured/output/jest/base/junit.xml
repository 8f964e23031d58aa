<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="7" failures="4" errors="0" time="0.345">
  <testsuite name="shop" errors="0" failures="4" skipped="0" timestamp="2027-01-04T16:37:28" time="0.248" tests="7">
    <testcase classname="shop passes" name="shop passes" time="0.003">
    </testcase>
    <testcase classname="shop breaks" name="shop breaks" time="0.001">
    </testcase>
    <testcase classname="shop fixed" name="shop fixed" time="0.002">
      <failure>Error: expect(received).toBe(expected) // Object.is equality

Expected: true
Received: false
    at Object.toBe (/home/runner/work/suite/suite/shop.test.js:8:36)
    at Promise.finally.completed (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1774:10)
    at _callCircusTest (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1167:40)
    at _runTestInContext (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1103:3)
    at runTestWithContext (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:996:5)
    at _runTestsForDescribeBlockOnce (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1008:11)
    at _runTestsForDescribeBlock (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at _runTestsForDescribeBlockOnce (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1003:11)
    at _runTestsForDescribeBlock (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at run (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:789:3)
    at runAndTransformResultsToJestFormat (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:2300:21)
    at jestAdapter (/home/runner/work/suite/suite/node_modules/jest-circus/build/runner.js:111:19)
    at runTestInternal (/home/runner/work/suite/suite/node_modules/jest-runner/build/index.js:247:16)
    at runTest (/home/runner/work/suite/suite/node_modules/jest-runner/build/index.js:315:7)</failure>
    </testcase>
    <testcase classname="shop same" name="shop same" time="0.003">
      <failure>Error: expect(received).toEqual(expected) // deep equality

- Expected  - 1
+ Received  + 1

  Object {
-   &quot;total&quot;: 4,
+   &quot;total&quot;: 5,
  }
    at Object.toEqual (/home/runner/work/suite/suite/shop.test.js:9:43)
    at Promise.finally.completed (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1774:10)
    at _callCircusTest (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1167:40)
    at _runTestInContext (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1103:3)
    at runTestWithContext (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:996:5)
    at _runTestsForDescribeBlockOnce (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1008:11)
    at _runTestsForDescribeBlock (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at _runTestsForDescribeBlockOnce (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1003:11)
    at _runTestsForDescribeBlock (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at run (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:789:3)
    at runAndTransformResultsToJestFormat (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:2300:21)
    at jestAdapter (/home/runner/work/suite/suite/node_modules/jest-circus/build/runner.js:111:19)
    at runTestInternal (/home/runner/work/suite/suite/node_modules/jest-runner/build/index.js:247:16)
    at runTest (/home/runner/work/suite/suite/node_modules/jest-runner/build/index.js:315:7)</failure>
    </testcase>
    <testcase classname="shop skipped" name="shop skipped" time="0.001">
    </testcase>
    <testcase classname="shop toBeCloseTo grows" name="shop toBeCloseTo grows" time="0.002">
      <failure>Error: expect(received).toBeCloseTo(expected)

Expected: 4
Received: 4.0213

Expected precision:    2
Expected difference: &lt; 0.005
Received difference:   0.021300000000000097
    at Object.toBeCloseTo (/home/runner/work/suite/suite/shop.test.js:11:49)
    at Promise.finally.completed (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1774:10)
    at _callCircusTest (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1167:40)
    at _runTestInContext (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1103:3)
    at runTestWithContext (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:996:5)
    at _runTestsForDescribeBlockOnce (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1008:11)
    at _runTestsForDescribeBlock (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at _runTestsForDescribeBlockOnce (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1003:11)
    at _runTestsForDescribeBlock (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at run (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:789:3)
    at runAndTransformResultsToJestFormat (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:2300:21)
    at jestAdapter (/home/runner/work/suite/suite/node_modules/jest-circus/build/runner.js:111:19)
    at runTestInternal (/home/runner/work/suite/suite/node_modules/jest-runner/build/index.js:247:16)
    at runTest (/home/runner/work/suite/suite/node_modules/jest-runner/build/index.js:315:7)</failure>
    </testcase>
    <testcase classname="shop toBeCloseTo jitters" name="shop toBeCloseTo jitters" time="0.001">
      <failure>Error: expect(received).toBeCloseTo(expected)

Expected: 4
Received: 4.0213

Expected precision:    2
Expected difference: &lt; 0.005
Received difference:   0.021300000000000097
    at Object.toBeCloseTo (/home/runner/work/suite/suite/shop.test.js:12:53)
    at Promise.finally.completed (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1774:10)
    at _callCircusTest (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1167:40)
    at _runTestInContext (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1103:3)
    at runTestWithContext (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:996:5)
    at _runTestsForDescribeBlockOnce (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1008:11)
    at _runTestsForDescribeBlock (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at _runTestsForDescribeBlockOnce (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:1003:11)
    at _runTestsForDescribeBlock (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:824:5)
    at run (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:789:3)
    at runAndTransformResultsToJestFormat (/home/runner/work/suite/suite/node_modules/jest-circus/build/jestAdapterInit.js:2300:21)
    at jestAdapter (/home/runner/work/suite/suite/node_modules/jest-circus/build/runner.js:111:19)
    at runTestInternal (/home/runner/work/suite/suite/node_modules/jest-runner/build/index.js:247:16)
    at runTest (/home/runner/work/suite/suite/node_modules/jest-runner/build/index.js:315:7)</failure>
    </testcase>
  </testsuite>
</testsuites>