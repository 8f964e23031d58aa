<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="9" failures="6" errors="0" time="0.012104945">
    <testsuite name="shop.test.mjs" timestamp="2027-01-04T16:37:32.537Z" hostname="runner" tests="9" failures="6" errors="0" skipped="1" time="0.012104945">
        <testcase classname="shop.test.mjs" name="shop &gt; passes" time="0.001897601">
        </testcase>
        <testcase classname="shop.test.mjs" name="shop &gt; breaks" time="0.004750735">
            <failure message="expected true to be false // Object.is equality" type="AssertionError">
AssertionError: expected true to be false // Object.is equality

- Expected
+ Received

- false
+ true

 ❯ shop.test.mjs:9:37
            </failure>
        </testcase>
        <testcase classname="shop.test.mjs" name="shop &gt; fixed" time="0.00027432">
        </testcase>
        <testcase classname="shop.test.mjs" name="shop &gt; same" time="0.002172771">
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
        <testcase classname="shop.test.mjs" name="shop &gt; skipped" time="0.000262361">
            <skipped/>
        </testcase>
        <testcase classname="shop.test.mjs" name="shop &gt; toBeCloseTo grows" time="0.00038236">
            <failure message="expected 6.13 to be close to 4, received difference is 2.13, but expected 0.005" type="AssertionError">
AssertionError: expected 6.13 to be close to 4, received difference is 2.13, but expected 0.005
 ❯ shop.test.mjs:13:49
            </failure>
        </testcase>
        <testcase classname="shop.test.mjs" name="shop &gt; toBeCloseTo jitters" time="0.000315601">
            <failure message="expected 4.0268 to be close to 4, received difference is 0.026799999999999713, but expected 0.005" type="AssertionError">
AssertionError: expected 4.0268 to be close to 4, received difference is 0.026799999999999713, but expected 0.005
 ❯ shop.test.mjs:14:53
            </failure>
        </testcase>
        <testcase classname="shop.test.mjs" name="shop &gt; closeTo grows" time="0.000451583">
            <failure message="expected 6.13 to be close to 4 +/- 0.001" type="AssertionError">
AssertionError: expected 6.13 to be close to 4 +/- 0.001
 ❯ shop.test.mjs:15:38
            </failure>
        </testcase>
        <testcase classname="shop.test.mjs" name="shop &gt; closeTo jitters" time="0.000356071">
            <failure message="expected 4.0268 to be close to 4 +/- 0.001" type="AssertionError">
AssertionError: expected 4.0268 to be close to 4 +/- 0.001
 ❯ shop.test.mjs:16:40
            </failure>
        </testcase>
    </testsuite>
</testsuites>
