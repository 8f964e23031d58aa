<?xml version="1.0" encoding="UTF-8"?>
<testsuite tests="12" skipped="1" errors="0" failures="10" id="0" name="shop" time="0.001212">
<testcase assertions="1" name="passes" time="0.000113">
</testcase>
<testcase assertions="1" name="breaks" time="9.6e-05">
<failure message="failure" type="assertion error"><![CDATA[
ASSERTION FAILURE:
- file   : shop.cpp
- line   : 18
- message: check !head has failed

]]></failure><system-err><![CDATA[Failures detected in:
- test case: breaks
- file: shop.cpp
- line: 18
]]></system-err>
</testcase>
<testcase assertions="1" name="fixed" time="8.6e-05">
</testcase>
<testcase assertions="1" name="same" time="9.2e-05">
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
<testcase assertions="0" name="skipped" time="0">
<skipped/>
<system-out><![CDATA[Test case disabled because of the following chain of decision:
- disabled test unit: 'skipped'
- reason: 'precondition failed: needs a printer']]></system-out>
</testcase>
<testcase assertions="1" name="tolerance_grows" time="0.000108">
<failure message="failure" type="assertion error"><![CDATA[
ASSERTION FAILURE:
- file   : shop.cpp
- line   : 22
- message: check grows == 4.0 has failed [6.1299999999999999 != 4]: relative difference exceeds tolerance [0.5325 > 0.001]

]]></failure><system-err><![CDATA[Failures detected in:
- test case: tolerance_grows
- file: shop.cpp
- line: 22
]]></system-err>
</testcase>
<testcase assertions="1" name="tolerance_jitters" time="9.1e-05">
<failure message="failure" type="assertion error"><![CDATA[
ASSERTION FAILURE:
- file   : shop.cpp
- line   : 23
- message: check jitters == 4.0 has failed [4.0267999999999997 != 4]: relative difference exceeds tolerance [0.0067 > 0.001]

]]></failure><system-err><![CDATA[Failures detected in:
- test case: tolerance_jitters
- file: shop.cpp
- line: 23
]]></system-err>
</testcase>
<testcase assertions="1" name="close_grows" time="0.000142">
<failure message="failure" type="assertion error"><![CDATA[
ASSERTION FAILURE:
- file   : shop.cpp
- line   : 24
- message: difference{0.5325} between grows{6.1299999999999999} and 4.0{4} exceeds 0.1%

]]></failure><system-err><![CDATA[Failures detected in:
- test case: close_grows
- file: shop.cpp
- line: 24
]]></system-err>
</testcase>
<testcase assertions="1" name="close_jitters" time="9.5e-05">
<failure message="failure" type="assertion error"><![CDATA[
ASSERTION FAILURE:
- file   : shop.cpp
- line   : 25
- message: difference{0.0067} between jitters{4.0267999999999997} and 4.0{4} exceeds 0.1%

]]></failure><system-err><![CDATA[Failures detected in:
- test case: close_jitters
- file: shop.cpp
- line: 25
]]></system-err>
</testcase>
<testcase assertions="1" name="close_fraction_grows" time="8.9e-05">
<failure message="failure" type="assertion error"><![CDATA[
ASSERTION FAILURE:
- file   : shop.cpp
- line   : 26
- message: difference{0.5325} between grows{6.1299999999999999} and 4.0{4} exceeds 0.001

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
- message: difference{0.0067} between jitters{4.0267999999999997} and 4.0{4} exceeds 0.001

]]></failure><system-err><![CDATA[Failures detected in:
- test case: close_fraction_jitters
- file: shop.cpp
- line: 27
]]></system-err>
</testcase>
<testcase assertions="1" name="small_grows" time="8.8e-05">
<failure message="failure" type="assertion error"><![CDATA[
ASSERTION FAILURE:
- file   : shop.cpp
- line   : 28
- message: absolute value of grows - 4.0{2.1299999999999999} exceeds 0.001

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
- message: absolute value of jitters - 4.0{0.026799999999999713} exceeds 0.001

]]></failure><system-err><![CDATA[Failures detected in:
- test case: small_jitters
- file: shop.cpp
- line: 29
]]></system-err>
</testcase>
</testsuite>