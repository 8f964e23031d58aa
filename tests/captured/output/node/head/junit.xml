<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testsuite name="shop" time="0.004152" disabled="0" errors="0" tests="7" failures="4" skipped="1" hostname="runner">
		<testcase name="passes" time="0.000633" classname="test"/>
		<testcase name="breaks" time="0.000843" classname="test" failure="Expected values to be strictly equal:true !== false">
			<failure type="testCodeFailure" message="Expected values to be strictly equal:true !== false">
Error [ERR_TEST_FAILURE]: Expected values to be strictly equal:

true !== false

    at async Promise.all (index 0) {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:
  
  true !== false
  
      at TestContext.&lt;anonymous> (/home/runner/work/suite/suite/shop.test.js:13:31)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Suite.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Promise.all (index 0)
      at async Suite.run (node:internal/test_runner/test:1135:7)
      at async Test.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: true,
    expected: false,
    operator: 'strictEqual'
  }
}
			</failure>
		</testcase>
		<testcase name="fixed" time="0.000089" classname="test"/>
		<testcase name="same" time="0.001189" classname="test" failure="Expected values to be strictly deep-equal:+ actual - expected  {+   total: 5-   total: 4  }">
			<failure type="testCodeFailure" message="Expected values to be strictly deep-equal:+ actual - expected  {+   total: 5-   total: 4  }">
[Error [ERR_TEST_FAILURE]: Expected values to be strictly deep-equal:
+ actual - expected

  {
+   total: 5
-   total: 4
  }] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
  + actual - expected
  
    {
  +   total: 5
  -   total: 4
    }
      at TestContext.&lt;anonymous> (/home/runner/work/suite/suite/shop.test.js:15:29)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Suite.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Suite.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: true,
    code: 'ERR_ASSERTION',
    actual: { total: 5 },
    expected: { total: 4 },
    operator: 'deepStrictEqual'
  }
}
			</failure>
		</testcase>
		<testcase name="skipped" time="0.000088" classname="test">
			<skipped type="skipped" message="needs a printer"/>
		</testcase>
		<testcase name="prose grows" time="0.000166" classname="test" failure="difference 2.13 exceeds 0.001">
			<failure type="testCodeFailure" message="difference 2.13 exceeds 0.001">
[Error [ERR_TEST_FAILURE]: difference 2.13 exceeds 0.001] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: difference 2.13 exceeds 0.001
      at near (/home/runner/work/suite/suite/shop.test.js:8:10)
      at TestContext.&lt;anonymous> (/home/runner/work/suite/suite/shop.test.js:17:29)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Suite.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Suite.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: false,
    code: 'ERR_ASSERTION',
    actual: false,
    expected: true,
    operator: '=='
  }
}
			</failure>
		</testcase>
		<testcase name="prose jitters" time="0.000086" classname="test" failure="difference 0.026799999999999713 exceeds 0.001">
			<failure type="testCodeFailure" message="difference 0.026799999999999713 exceeds 0.001">
[Error [ERR_TEST_FAILURE]: difference 0.026799999999999713 exceeds 0.001] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: AssertionError [ERR_ASSERTION]: difference 0.026799999999999713 exceeds 0.001
      at near (/home/runner/work/suite/suite/shop.test.js:8:10)
      at TestContext.&lt;anonymous> (/home/runner/work/suite/suite/shop.test.js:18:31)
      at Test.runInAsyncScope (node:async_hooks:206:9)
      at Test.run (node:internal/test_runner/test:796:25)
      at Suite.processPendingSubtests (node:internal/test_runner/test:526:18)
      at Test.postRun (node:internal/test_runner/test:889:19)
      at Test.run (node:internal/test_runner/test:835:12)
      at async Suite.processPendingSubtests (node:internal/test_runner/test:526:7) {
    generatedMessage: false,
    code: 'ERR_ASSERTION',
    actual: false,
    expected: true,
    operator: '=='
  }
}
			</failure>
		</testcase>
	</testsuite>
	<!-- tests 7 -->
	<!-- suites 1 -->
	<!-- pass 2 -->
	<!-- fail 4 -->
	<!-- cancelled 0 -->
	<!-- skipped 1 -->
	<!-- todo 0 -->
	<!-- duration_ms 54.668387 -->
</testsuites>
