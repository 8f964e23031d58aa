<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="9" failures="6" disabled="0" errors="0" time="0" timestamp="2027-01-04T16:37:39.563" name="AllTests">
  <testsuite name="Shop" tests="9" failures="6" disabled="0" skipped="1" errors="0" time="0" timestamp="2027-01-04T16:37:39.563">
    <testcase name="Passes" file="/home/runner/work/suite/suite/shop.cpp" line="10" status="run" result="completed" time="0" timestamp="2027-01-04T16:37:39.563" classname="Shop" />
    <testcase name="Breaks" file="/home/runner/work/suite/suite/shop.cpp" line="11" status="run" result="completed" time="0" timestamp="2027-01-04T16:37:39.563" classname="Shop">
      <failure message="/home/runner/work/suite/suite/shop.cpp:11&#x0A;Value of: head&#x0A;  Actual: true&#x0A;Expected: false" type=""><![CDATA[/home/runner/work/suite/suite/shop.cpp:11
Value of: head
  Actual: true
Expected: false]]></failure>
    </testcase>
    <testcase name="Fixed" file="/home/runner/work/suite/suite/shop.cpp" line="12" status="run" result="completed" time="0" timestamp="2027-01-04T16:37:39.563" classname="Shop" />
    <testcase name="Same" file="/home/runner/work/suite/suite/shop.cpp" line="13" status="run" result="completed" time="0" timestamp="2027-01-04T16:37:39.563" classname="Shop">
      <failure message="/home/runner/work/suite/suite/shop.cpp:13&#x0A;Expected equality of these values:&#x0A;  2 + 3&#x0A;    Which is: 5&#x0A;  4" type=""><![CDATA[/home/runner/work/suite/suite/shop.cpp:13
Expected equality of these values:
  2 + 3
    Which is: 5
  4]]></failure>
    </testcase>
    <testcase name="Skipped" file="/home/runner/work/suite/suite/shop.cpp" line="14" status="run" result="skipped" time="0" timestamp="2027-01-04T16:37:39.563" classname="Shop">
      <skipped message="/home/runner/work/suite/suite/shop.cpp:15&#x0A;needs a printer"><![CDATA[/home/runner/work/suite/suite/shop.cpp:15
needs a printer]]></skipped>
    </testcase>
    <testcase name="NearGrows" file="/home/runner/work/suite/suite/shop.cpp" line="17" status="run" result="completed" time="0" timestamp="2027-01-04T16:37:39.563" classname="Shop">
      <failure message="/home/runner/work/suite/suite/shop.cpp:17&#x0A;The difference between grows and 4.0 is 2.1299999999999999, which exceeds 0.001, where&#x0A;grows evaluates to 6.1299999999999999,&#x0A;4.0 evaluates to 4, and&#x0A;0.001 evaluates to 0.001." type=""><![CDATA[/home/runner/work/suite/suite/shop.cpp:17
The difference between grows and 4.0 is 2.1299999999999999, which exceeds 0.001, where
grows evaluates to 6.1299999999999999,
4.0 evaluates to 4, and
0.001 evaluates to 0.001.]]></failure>
    </testcase>
    <testcase name="NearJitters" file="/home/runner/work/suite/suite/shop.cpp" line="18" status="run" result="completed" time="0" timestamp="2027-01-04T16:37:39.563" classname="Shop">
      <failure message="/home/runner/work/suite/suite/shop.cpp:18&#x0A;The difference between jitters and 4.0 is 0.026799999999999713, which exceeds 0.001, where&#x0A;jitters evaluates to 4.0267999999999997,&#x0A;4.0 evaluates to 4, and&#x0A;0.001 evaluates to 0.001." type=""><![CDATA[/home/runner/work/suite/suite/shop.cpp:18
The difference between jitters and 4.0 is 0.026799999999999713, which exceeds 0.001, where
jitters evaluates to 4.0267999999999997,
4.0 evaluates to 4, and
0.001 evaluates to 0.001.]]></failure>
    </testcase>
    <testcase name="DoubleEqGrows" file="/home/runner/work/suite/suite/shop.cpp" line="19" status="run" result="completed" time="0" timestamp="2027-01-04T16:37:39.564" classname="Shop">
      <failure message="/home/runner/work/suite/suite/shop.cpp:19&#x0A;Expected equality of these values:&#x0A;  grows&#x0A;    Which is: 6.1299999999999999&#x0A;  4.0&#x0A;    Which is: 4" type=""><![CDATA[/home/runner/work/suite/suite/shop.cpp:19
Expected equality of these values:
  grows
    Which is: 6.1299999999999999
  4.0
    Which is: 4]]></failure>
    </testcase>
    <testcase name="DoubleEqJitters" file="/home/runner/work/suite/suite/shop.cpp" line="20" status="run" result="completed" time="0" timestamp="2027-01-04T16:37:39.564" classname="Shop">
      <failure message="/home/runner/work/suite/suite/shop.cpp:20&#x0A;Expected equality of these values:&#x0A;  jitters&#x0A;    Which is: 4.0267999999999997&#x0A;  4.0&#x0A;    Which is: 4" type=""><![CDATA[/home/runner/work/suite/suite/shop.cpp:20
Expected equality of these values:
  jitters
    Which is: 4.0267999999999997
  4.0
    Which is: 4]]></failure>
    </testcase>
  </testsuite>
</testsuites>
