<testsuite name="Mocha Tests" tests="7" failures="0" errors="4" skipped="0" timestamp="Mon, 04 Jan 2027 16:37:33 GMT" time="0.004">
<testcase classname="shop" name="passes" file="/home/runner/work/suite/suite/shop.test.js" time="0"/>
<testcase classname="shop" name="breaks" file="/home/runner/work/suite/suite/shop.test.js" time="0"/>
<testcase classname="shop" name="fixed" file="/home/runner/work/suite/suite/shop.test.js" time="0.001"><failure>expected false to equal true

      + expected - actual

      -false
      +true
      
AssertionError: expected false to equal true
    at Context.&#x3C;anonymous&#x3E; (shop.test.js:10:37)
    at process.processImmediate (node:internal/timers:483:21)</failure></testcase>
<testcase classname="shop" name="same" file="/home/runner/work/suite/suite/shop.test.js" time="0"><failure>expected { total: 5 } to deeply equal { total: 4 }

      + expected - actual

       {
      -  &#x22;total&#x22;: 5
      +  &#x22;total&#x22;: 4
       }
      
AssertionError: expected { total: 5 } to deeply equal { total: 4 }
    at Context.&#x3C;anonymous&#x3E; (shop.test.js:11:44)
    at process.processImmediate (node:internal/timers:483:21)</failure></testcase>
<testcase classname="shop" name="skipped" file="/home/runner/work/suite/suite/shop.test.js" time="0"/>
<testcase classname="shop" name="closeTo grows" file="/home/runner/work/suite/suite/shop.test.js" time="0"><failure>expected 4.0213 to be close to 4 +/- 0.001
AssertionError: expected 4.0213 to be close to 4 +/- 0.001
    at Context.&#x3C;anonymous&#x3E; (shop.test.js:13:49)
    at process.processImmediate (node:internal/timers:483:21)</failure></testcase>
<testcase classname="shop" name="closeTo jitters" file="/home/runner/work/suite/suite/shop.test.js" time="0"><failure>expected 4.0213 to be close to 4 +/- 0.001
AssertionError: expected 4.0213 to be close to 4 +/- 0.001
    at Context.&#x3C;anonymous&#x3E; (shop.test.js:14:53)
    at process.processImmediate (node:internal/timers:483:21)</failure></testcase>
</testsuite>
