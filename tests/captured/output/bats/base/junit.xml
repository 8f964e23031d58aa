<?xml version="1.0" encoding="UTF-8"?>
<testsuites time="0.030">
<testsuite name="shop.bats" tests="5" failures="2" errors="0" skipped="0" time="0.030" timestamp="2027-01-04T16:37:37" hostname="runner">
    <testcase classname="shop.bats" name="passes" time="0.007" />
    <testcase classname="shop.bats" name="breaks" time="0.007" />
    <testcase classname="shop.bats" name="fixed" time="0.005">
        <failure type="failure">(in test file shop.bats, line 10)
  `[ &quot;$SIDE&quot; = head ]&#39; failed</failure>
    </testcase>
    <testcase classname="shop.bats" name="same" time="0.005">
        <failure type="failure">(in test file shop.bats, line 14)
  `[ 5 -eq 4 ]&#39; failed</failure>
    </testcase>
    <testcase classname="shop.bats" name="skipped" time="0.006" />

</testsuite>
</testsuites>
