<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="9" failures="6" errors="0" time="0.010525929">
    <testsuite name="shop.test.mjs" timestamp="2027-01-04T16:37:31.633Z" hostname="runner" tests="9" failures="6" errors="0" skipped="0" time="0.010525929">
        <testcase classname="shop.test.mjs" name="shop &gt; passes" time="0.001361311">
        </testcase>
        <testcase classname="shop.test.mjs" name="shop &gt; breaks" time="0.000139598">
        </testcase>
        <testcase classname="shop.test.mjs" name="shop &gt; fixed" time="0.003896902">
            <failure message="expected false to be true // Object.is equality" type="AssertionError">
AssertionError: expected false to be true // Object.is equality

- Expected
+ Received

- true
+ false

 ❯ shop.test.mjs:10:36
            </failure>
        </testcase>
        <testcase classname="shop.test.mjs" name="shop &gt; same" time="0.002190868">
            <failure message="expected { total: 5 } to deeply equal { total: 4 }" type="AssertionError">
AssertionError: expected { total: 5 } to deeply equal { total: 4 }

- Expected
+ Received

  {
-   &quot;total&quot;: 4,
+   &quot;total&quot;: 5,
  }

 ❯ shop.test.mjs:11:43
            </failure>
        </testcase>
        <testcase classname="shop.test.mjs" name="shop &gt; skipped" time="0.000183955">
        </testcase>
        <testcase classname="shop.test.mjs" name="shop &gt; toBeCloseTo grows" time="0.000329321">
            <failure message="expected 4.0213 to be close to 4, received difference is 0.021300000000000097, but expected 0.005" type="AssertionError">
AssertionError: expected 4.0213 to be close to 4, received difference is 0.021300000000000097, but expected 0.005
 ❯ shop.test.mjs:13:49
            </failure>
        </testcase>
        <testcase classname="shop.test.mjs" name="shop &gt; toBeCloseTo jitters" time="0.000273949">
            <failure message="expected 4.0213 to be close to 4, received difference is 0.021300000000000097, but expected 0.005" type="AssertionError">
AssertionError: expected 4.0213 to be close to 4, received difference is 0.021300000000000097, but expected 0.005
 ❯ shop.test.mjs:14:53
            </failure>
        </testcase>
        <testcase classname="shop.test.mjs" name="shop &gt; closeTo grows" time="0.000472194">
            <failure message="expected 4.0213 to be close to 4 +/- 0.001" type="AssertionError">
AssertionError: expected 4.0213 to be close to 4 +/- 0.001
 ❯ shop.test.mjs:15:38
            </failure>
        </testcase>
        <testcase classname="shop.test.mjs" name="shop &gt; closeTo jitters" time="0.000340738">
            <failure message="expected 4.0213 to be close to 4 +/- 0.001" type="AssertionError">
AssertionError: expected 4.0213 to be close to 4 +/- 0.001
 ❯ shop.test.mjs:16:40
            </failure>
        </testcase>
    </testsuite>
</testsuites>
