<?xml version="1.0" encoding="UTF-8"?>
<testsuites time="0.019">
<testsuite name="shop.bats" tests="5" failures="2" errors="0" skipped="1" time="0.019" timestamp="2027-01-04T16:37:37" hostname="runner">
    <testcase classname="shop.bats" name="passes" time="0.006" />
    <testcase classname="shop.bats" name="breaks" time="0.004">
        <failure type="failure">(in test file shop.bats, line 6)
  `[ &quot;$SIDE&quot; = base ]&#39; failed</failure>
    </testcase>
    <testcase classname="shop.bats" name="fixed" time="0.005" />
    <testcase classname="shop.bats" name="same" time="0.004">
        <failure type="failure">(in test file shop.bats, line 14)
  `[ 5 -eq 4 ]&#39; failed</failure>
    </testcase>
    <testcase classname="shop.bats" name="skipped" time="0">
        <skipped>needs a printer</skipped>
    </testcase>

</testsuite>
</testsuites>
