<testsuite name="Mocha Tests" tests="2" failures="0" errors="2" skipped="0" timestamp="Mon, 04 Jan 2027 16:37:52 GMT" time="0.001">
<testcase classname="" name="read" file="/home/runner/work/suite/suite/shop.test.js" time="0"><failure>Cannot read property &#x27;id&#x27; of null
TypeError: Cannot read property &#x27;id&#x27; of null
    at Context.&#x3C;anonymous&#x3E; (shop.test.js:3:23)
    at processImmediate (internal/timers.js:464:21)</failure></testcase>
<testcase classname="" name="assign" file="/home/runner/work/suite/suite/shop.test.js" time="0"><failure>Cannot set property &#x27;id&#x27; of null
TypeError: Cannot set property &#x27;id&#x27; of null
    at Context.&#x3C;anonymous&#x3E; (shop.test.js:4:29)
    at processImmediate (internal/timers.js:464:21)</failure></testcase>
</testsuite>
