<testsuite name="Mocha Tests" tests="2" failures="0" errors="2" skipped="0" timestamp="Mon, 04 Jan 2027 16:37:52 GMT" time="0.002">
<testcase classname="" name="read" file="/home/runner/work/suite/suite/shop.test.js" time="0"><failure>Cannot read properties of null (reading &#x27;id&#x27;)
TypeError: Cannot read properties of null (reading &#x27;id&#x27;)
    at Context.&#x3C;anonymous&#x3E; (shop.test.js:3:23)
    at process.processImmediate (node:internal/timers:483:21)</failure></testcase>
<testcase classname="" name="assign" file="/home/runner/work/suite/suite/shop.test.js" time="0"><failure>Cannot set properties of null (setting &#x27;id&#x27;)
TypeError: Cannot set properties of null (setting &#x27;id&#x27;)
    at Context.&#x3C;anonymous&#x3E; (shop.test.js:4:29)
    at process.processImmediate (node:internal/timers:483:21)</failure></testcase>
</testsuite>
