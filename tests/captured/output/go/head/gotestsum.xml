<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="7" failures="4" errors="0" time="0.251240">
	<testsuite tests="7" failures="4" time="0.004000" name="example.com/shop" timestamp="2027-01-04T16:37:16Z">
		<properties>
			<property name="go.version" value="go1.26.3 linux/amd64"></property>
		</properties>
		<testcase classname="example.com/shop" name="TestSame" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestSame&#xA;    shop_test.go:28: total is 5, not 4&#xA;--- FAIL: TestSame (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="example.com/shop" name="TestBreaks" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestBreaks&#xA;    shop_test.go:32: total is 5, not 4&#xA;--- FAIL: TestBreaks (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="example.com/shop" name="TestProseGrows" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestProseGrows&#xA;    shop_test.go:48: got 6.13, want 4 (tolerance 0.001)&#xA;--- FAIL: TestProseGrows (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="example.com/shop" name="TestProseJitters" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestProseJitters&#xA;    shop_test.go:49: got 4.0268, want 4 (tolerance 0.001)&#xA;--- FAIL: TestProseJitters (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="example.com/shop" name="TestSkipped" time="0.000000">
			<skipped message="=== RUN   TestSkipped&#xA;    shop_test.go:44: needs a printer&#xA;--- SKIP: TestSkipped (0.00s)&#xA;"></skipped>
		</testcase>
		<testcase classname="example.com/shop" name="TestPasses" time="0.000000"></testcase>
		<testcase classname="example.com/shop" name="TestFixed" time="0.000000"></testcase>
	</testsuite>
</testsuites>