<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="9" failures="6" disabled="0" errors="0" time="0" timestamp="2027-01-04T16:37:39.509" name="AllTests">
  <testsuite name="Shop" tests="9" failures="6" disabled="0" skipped="0" errors="0" time="0" timestamp="2027-01-04T16:37:39.509">
    <testcase name="Passes" file="/home/runner/work/suite/suite/shop.cpp" line="10" status="run" result="completed" time="0" timestamp="2027-01-04T16:37:39.509" classname="Shop" />
    <testcase name="Breaks" file="/home/runner/work/suite/suite/shop.cpp" line="11" status="run" result="completed" time="0" timestamp="2027-01-04T16:37:39.509" classname="Shop" />
    <testcase name="Fixed" file="/home/runner/work/suite/suite/shop.cpp" line="12" status="run" result="completed" time="0" timestamp="2027-01-04T16:37:39.509" classname="Shop">
      <failure message="/home/runner/work/suite/suite/shop.cpp:12&#x0A;Value of: head&#x0A;  Actual: false&#x0A;Expected: true" type=""><![CDATA[/home/runner/work/suite/suite/shop.cpp:12
Value of: head
  Actual: false
Expected: true]]></failure>
    </testcase>
    <testcase name="Same" file="/home/runner/work/suite/suite/shop.cpp" line="13" status="run" result="completed" time="0" timestamp="2027-01-04T16:37:39.509" classname="Shop">
      <failure message="/home/runner/work/suite/suite/shop.cpp:13&#x0A;Expected equality of these values:&#x0A;  2 + 3&#x0A;    Which is: 5&#x0A;  4" type=""><![CDATA[/home/runner/work/suite/suite/shop.cpp:13
Expected equality of these values:
  2 + 3
    Which is: 5
  4]]></failure>
    </testcase>
    <testcase name="Skipped" file="/home/runner/work/suite/suite/shop.cpp" line="14" status="run" result="completed" time="0" timestamp="2027-01-04T16:37:39.509" classname="Shop" />
    <testcase name="NearGrows" file="/home/runner/work/suite/suite/shop.cpp" line="17" status="run" result="completed" time="0" timestamp="2027-01-04T16:37:39.509" classname="Shop">
      <failure message="/home/runner/work/suite/suite/shop.cpp:17&#x0A;The difference between grows and 4.0 is 0.021300000000000097, which exceeds 0.001, where&#x0A;grows evaluates to 4.0213000000000001,&#x0A;4.0 evaluates to 4, and&#x0A;0.001 evaluates to 0.001." type=""><![CDATA[/home/runner/work/suite/suite/shop.cpp:17
The difference between grows and 4.0 is 0.021300000000000097, which exceeds 0.001, where
grows evaluates to 4.0213000000000001,
4.0 evaluates to 4, and
0.001 evaluates to 0.001.]]></failure>
    </testcase>
    <testcase name="NearJitters" file="/home/runner/work/suite/suite/shop.cpp" line="18" status="run" result="completed" time="0" timestamp="2027-01-04T16:37:39.509" classname="Shop">
      <failure message="/home/runner/work/suite/suite/shop.cpp:18&#x0A;The difference between jitters and 4.0 is 0.021300000000000097, which exceeds 0.001, where&#x0A;jitters evaluates to 4.0213000000000001,&#x0A;4.0 evaluates to 4, and&#x0A;0.001 evaluates to 0.001." type=""><![CDATA[/home/runner/work/suite/suite/shop.cpp:18
The difference between jitters and 4.0 is 0.021300000000000097, which exceeds 0.001, where
jitters evaluates to 4.0213000000000001,
4.0 evaluates to 4, and
0.001 evaluates to 0.001.]]></failure>
    </testcase>
    <testcase name="DoubleEqGrows" file="/home/runner/work/suite/suite/shop.cpp" line="19" status="run" result="completed" time="0" timestamp="2027-01-04T16:37:39.509" classname="Shop">
      <failure message="/home/runner/work/suite/suite/shop.cpp:19&#x0A;Expected equality of these values:&#x0A;  grows&#x0A;    Which is: 4.0213000000000001&#x0A;  4.0&#x0A;    Which is: 4" type=""><![CDATA[/home/runner/work/suite/suite/shop.cpp:19
Expected equality of these values:
  grows
    Which is: 4.0213000000000001
  4.0
    Which is: 4]]></failure>
    </testcase>
    <testcase name="DoubleEqJitters" file="/home/runner/work/suite/suite/shop.cpp" line="20" status="run" result="completed" time="0" timestamp="2027-01-04T16:37:39.509" classname="Shop">
      <failure message="/home/runner/work/suite/suite/shop.cpp:20&#x0A;Expected equality of these values:&#x0A;  jitters&#x0A;    Which is: 4.0213000000000001&#x0A;  4.0&#x0A;    Which is: 4" type=""><![CDATA[/home/runner/work/suite/suite/shop.cpp:20
Expected equality of these values:
  jitters
    Which is: 4.0213000000000001
  4.0
    Which is: 4]]></failure>
    </testcase>
  </testsuite>
</testsuites>
