<?xml version="1.0" encoding="UTF-8"?>
<testsuite tests="13" skipped="0" errors="0" failures="10" id="0" name="shop" time="0.00123">
<testcase assertions="1" name="passes" time="0.000114">
</testcase>
<testcase assertions="1" name="breaks" time="8.6e-05">
</testcase>
<testcase assertions="1" name="fixed" time="9.4e-05">
<failure message="failure" type="assertion error"><![CDATA[
ASSERTION FAILURE:
- file   : shop.cpp
- line   : 19
- message: check head has failed

]]></failure><system-err><![CDATA[Failures detected in:
- test case: fixed
- file: shop.cpp
- line: 19
]]></system-err>
</testcase>
<testcase assertions="1" name="same" time="9e-05">
<failure message="failure" type="assertion error"><![CDATA[
ASSERTION FAILURE:
- file   : shop.cpp
- line   : 20
- message: check 2 + 3 == 4 has failed [2 + 3 != 4]

]]></failure><system-err><![CDATA[Failures detected in:
- test case: same
- file: shop.cpp
- line: 20
]]></system-err>
</testcase>
<testcase assertions="1" name="skipped" time="8.5e-05">
</testcase>
<testcase assertions="1" name="tolerance_grows" time="0.000107">
<failure message="failure" type="assertion error"><![CDATA[
ASSERTION FAILURE:
- file   : shop.cpp
- line   : 22
- message: check grows == 4.0 has failed [4.0213000000000001 != 4]: relative difference exceeds tolerance [0.005325 > 0.001]

]]></failure><system-err><![CDATA[Failures detected in:
- test case: tolerance_grows
- file: shop.cpp
- line: 22
]]></system-err>
</testcase>
<testcase assertions="1" name="tolerance_jitters" time="9e-05">
<failure message="failure" type="assertion error"><![CDATA[
ASSERTION FAILURE:
- file   : shop.cpp
- line   : 23
- message: check jitters == 4.0 has failed [4.0213000000000001 != 4]: relative difference exceeds tolerance [0.005325 > 0.001]

]]></failure><system-err><![CDATA[Failures detected in:
- test case: tolerance_jitters
- file: shop.cpp
- line: 23
]]></system-err>
</testcase>
<testcase assertions="1" name="close_grows" time="9e-05">
<failure message="failure" type="assertion error"><![CDATA[
ASSERTION FAILURE:
- file   : shop.cpp
- line   : 24
- message: difference{0.005325} between grows{4.0213000000000001} and 4.0{4} exceeds 0.1%

]]></failure><system-err><![CDATA[Failures detected in:
- test case: close_grows
- file: shop.cpp
- line: 24
]]></system-err>
</testcase>
<testcase assertions="1" name="close_jitters" time="8.9e-05">
<failure message="failure" type="assertion error"><![CDATA[
ASSERTION FAILURE:
- file   : shop.cpp
- line   : 25
- message: difference{0.005325} between jitters{4.0213000000000001} and 4.0{4} exceeds 0.1%

]]></failure><system-err><![CDATA[Failures detected in:
- test case: close_jitters
- file: shop.cpp
- line: 25
]]></system-err>
</testcase>
<testcase assertions="1" name="close_fraction_grows" time="8.8e-05">
<failure message="failure" type="assertion error"><![CDATA[
ASSERTION FAILURE:
- file   : shop.cpp
- line   : 26
- message: difference{0.005325} between grows{4.0213000000000001} and 4.0{4} exceeds 0.001

]]></failure><system-err><![CDATA[Failures detected in:
- test case: close_fraction_grows
- file: shop.cpp
- line: 26
]]></system-err>
</testcase>
<testcase assertions="1" name="close_fraction_jitters" time="8.8e-05">
<failure message="failure" type="assertion error"><![CDATA[
ASSERTION FAILURE:
- file   : shop.cpp
- line   : 27
- message: difference{0.005325} between jitters{4.0213000000000001} and 4.0{4} exceeds 0.001

]]></failure><system-err><![CDATA[Failures detected in:
- test case: close_fraction_jitters
- file: shop.cpp
- line: 27
]]></system-err>
</testcase>
<testcase assertions="1" name="small_grows" time="8.7e-05">
<failure message="failure" type="assertion error"><![CDATA[
ASSERTION FAILURE:
- file   : shop.cpp
- line   : 28
- message: absolute value of grows - 4.0{0.021300000000000097} exceeds 0.001

]]></failure><system-err><![CDATA[Failures detected in:
- test case: small_grows
- file: shop.cpp
- line: 28
]]></system-err>
</testcase>
<testcase assertions="1" name="small_jitters" time="8.7e-05">
<failure message="failure" type="assertion error"><![CDATA[
ASSERTION FAILURE:
- file   : shop.cpp
- line   : 29
- message: absolute value of jitters - 4.0{0.021300000000000097} exceeds 0.001

]]></failure><system-err><![CDATA[Failures detected in:
- test case: small_jitters
- file: shop.cpp
- line: 29
]]></system-err>
</testcase>
</testsuite>