<?xml version="1.0" encoding="UTF-8" ?>
<testsuites disabled="0" errors="0" failures="4" tests="7" time="0.005">
 <testsuite name="shop" timestamp="2027-01-04T16:37:33" hostname="runner" time="0.005" errors="0" tests="7" skipped="0" disabled="0" failures="4">
  <testcase classname="shop" name="passes" time="0.002" />
  <testcase classname="shop" name="breaks" time="0" />
  <testcase classname="shop" name="fixed" time="0.001">
   <failure type="toBe" message="Expected false to be true."><![CDATA[at <Jasmine>
    at UserContext.<anonymous> (/home/runner/work/suite/suite/shop.spec.js:12:34)
    at <Jasmine>]]>
   </failure>
  </testcase>
  <testcase classname="shop" name="same" time="0.001">
   <failure type="toEqual" message="Expected $.total = 5 to equal 4."><![CDATA[at <Jasmine>
    at UserContext.<anonymous> (/home/runner/work/suite/suite/shop.spec.js:13:41)
    at <Jasmine>]]>
   </failure>
  </testcase>
  <testcase classname="shop" name="skipped" time="0" />
  <testcase classname="shop" name="toBeCloseTo grows" time="0">
   <failure type="toBeCloseTo" message="Expected 4.0213 to be close to 4, 2."><![CDATA[at <Jasmine>
    at UserContext.<anonymous> (/home/runner/work/suite/suite/shop.spec.js:15:47)
    at <Jasmine>]]>
   </failure>
  </testcase>
  <testcase classname="shop" name="toBeCloseTo jitters" time="0">
   <failure type="toBeCloseTo" message="Expected 4.0213 to be close to 4, 2."><![CDATA[at <Jasmine>
    at UserContext.<anonymous> (/home/runner/work/suite/suite/shop.spec.js:16:51)
    at <Jasmine>]]>
   </failure>
  </testcase>
 </testsuite>
</testsuites>