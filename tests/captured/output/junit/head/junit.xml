<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="13" skipped="1" failures="10" errors="0" time="0.097" hostname="runner" timestamp="2027-01-04T16:37:51">
<properties>
<property name="file.encoding" value="UTF-8"/>
<property name="file.separator" value="/"/>
<property name="line.separator" value="
"/>
<property name="native.encoding" value="UTF-8"/>
<property name="path.separator" value=":"/>
</properties>
<testcase name="hamcrestJitters()" classname="ShopTest" time="0.002">
<failure message="
Expected: a numeric value within &lt;0.001&gt; of &lt;4.0&gt;
     but: &lt;4.0268&gt; differed by &lt;0.025799999999999712&gt; more than delta &lt;0.001&gt;" type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError: 
Expected: a numeric value within <0.001> of <4.0>
     but: <4.0268> differed by <0.025799999999999712> more than delta <0.001>
	at org.hamcrest.MatcherAssert.assertThat(MatcherAssert.java:20)
	at org.hamcrest.MatcherAssert.assertThat(MatcherAssert.java:6)
	at ShopTest.hamcrestJitters(ShopTest.java:25)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:727)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at org.junit.jupiter.engine.execution.InvocationInterceptorChain$ValidatingInvocation.proceed(InvocationInterceptorChain.java:131)
	at org.junit.jupiter.engine.extension.TimeoutExtension.intercept(TimeoutExtension.java:156)
	at org.junit.jupiter.engine.extension.TimeoutExtension.interceptTestableMethod(TimeoutExtension.java:147)
]]></failure>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:ShopTest]/[method:hamcrestJitters()]
display-name: hamcrestJitters()
]]></system-out>
</testcase>
<testcase name="passes()" classname="ShopTest" time="0">
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:ShopTest]/[method:passes()]
display-name: passes()
]]></system-out>
</testcase>
<testcase name="junit4Grows()" classname="ShopTest" time="0">
<failure message="expected:&lt;4.0&gt; but was:&lt;6.13&gt;" type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError: expected:<4.0> but was:<6.13>
	at org.junit.Assert.fail(Assert.java:89)
	at org.junit.Assert.failNotEquals(Assert.java:835)
	at org.junit.Assert.assertEquals(Assert.java:555)
	at org.junit.Assert.assertEquals(Assert.java:685)
	at ShopTest.junit4Grows(ShopTest.java:22)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:727)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at org.junit.jupiter.engine.execution.InvocationInterceptorChain$ValidatingInvocation.proceed(InvocationInterceptorChain.java:131)
]]></failure>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:ShopTest]/[method:junit4Grows()]
display-name: junit4Grows()
]]></system-out>
</testcase>
<testcase name="fixed()" classname="ShopTest" time="0">
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:ShopTest]/[method:fixed()]
display-name: fixed()
]]></system-out>
</testcase>
<testcase name="junit4Jitters()" classname="ShopTest" time="0.003">
<failure message="expected:&lt;4.0&gt; but was:&lt;4.0268&gt;" type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError: expected:<4.0> but was:<4.0268>
	at org.junit.Assert.fail(Assert.java:89)
	at org.junit.Assert.failNotEquals(Assert.java:835)
	at org.junit.Assert.assertEquals(Assert.java:555)
	at org.junit.Assert.assertEquals(Assert.java:685)
	at ShopTest.junit4Jitters(ShopTest.java:23)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:727)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at org.junit.jupiter.engine.execution.InvocationInterceptorChain$ValidatingInvocation.proceed(InvocationInterceptorChain.java:131)
]]></failure>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:ShopTest]/[method:junit4Jitters()]
display-name: junit4Jitters()
]]></system-out>
</testcase>
<testcase name="assertjJitters()" classname="ShopTest" time="0.03">
<failure message="
Expecting:
  &lt;4.0268&gt;
to be close to:
  &lt;4.0&gt;
by less than &lt;0.001&gt; but difference was &lt;0.026799999999999713&gt;.
(a difference of exactly &lt;0.001&gt; being considered valid)" type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError: 
Expecting:
  <4.0268>
to be close to:
  <4.0>
by less than <0.001> but difference was <0.026799999999999713>.
(a difference of exactly <0.001> being considered valid)
	at ShopTest.assertjJitters(ShopTest.java:27)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:727)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at org.junit.jupiter.engine.execution.InvocationInterceptorChain$ValidatingInvocation.proceed(InvocationInterceptorChain.java:131)
	at org.junit.jupiter.engine.extension.TimeoutExtension.intercept(TimeoutExtension.java:156)
]]></failure>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:ShopTest]/[method:assertjJitters()]
display-name: assertjJitters()
]]></system-out>
</testcase>
<testcase name="same()" classname="ShopTest" time="0">
<failure message="expected: &lt;4&gt; but was: &lt;5&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected: <4> but was: <5>
	at org.junit.jupiter.api.AssertionFailureBuilder.build(AssertionFailureBuilder.java:151)
	at org.junit.jupiter.api.AssertionFailureBuilder.buildAndThrow(AssertionFailureBuilder.java:132)
	at org.junit.jupiter.api.AssertEquals.failNotEqual(AssertEquals.java:197)
	at org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:150)
	at org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:145)
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:528)
	at ShopTest.same(ShopTest.java:18)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:727)
]]></failure>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:ShopTest]/[method:same()]
display-name: same()
]]></system-out>
</testcase>
<testcase name="equalsJitters()" classname="ShopTest" time="0">
<failure message="expected: &lt;4.0&gt; but was: &lt;4.0268&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected: <4.0> but was: <4.0268>
	at org.junit.jupiter.api.AssertionFailureBuilder.build(AssertionFailureBuilder.java:151)
	at org.junit.jupiter.api.AssertionFailureBuilder.buildAndThrow(AssertionFailureBuilder.java:132)
	at org.junit.jupiter.api.AssertEquals.failNotEqual(AssertEquals.java:197)
	at org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:86)
	at org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:81)
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1011)
	at ShopTest.equalsJitters(ShopTest.java:21)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:727)
]]></failure>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:ShopTest]/[method:equalsJitters()]
display-name: equalsJitters()
]]></system-out>
</testcase>
<testcase name="breaks()" classname="ShopTest" time="0.013">
<failure message="expected: &lt;false&gt; but was: &lt;true&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected: <false> but was: <true>
	at org.junit.jupiter.api.AssertionFailureBuilder.build(AssertionFailureBuilder.java:151)
	at org.junit.jupiter.api.AssertionFailureBuilder.buildAndThrow(AssertionFailureBuilder.java:132)
	at org.junit.jupiter.api.AssertFalse.failNotFalse(AssertFalse.java:63)
	at org.junit.jupiter.api.AssertFalse.assertFalse(AssertFalse.java:36)
	at org.junit.jupiter.api.AssertFalse.assertFalse(AssertFalse.java:31)
	at org.junit.jupiter.api.Assertions.assertFalse(Assertions.java:228)
	at ShopTest.breaks(ShopTest.java:16)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:727)
]]></failure>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:ShopTest]/[method:breaks()]
display-name: breaks()
]]></system-out>
</testcase>
<testcase name="equalsGrows()" classname="ShopTest" time="0.001">
<failure message="expected: &lt;4.0&gt; but was: &lt;6.13&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected: <4.0> but was: <6.13>
	at org.junit.jupiter.api.AssertionFailureBuilder.build(AssertionFailureBuilder.java:151)
	at org.junit.jupiter.api.AssertionFailureBuilder.buildAndThrow(AssertionFailureBuilder.java:132)
	at org.junit.jupiter.api.AssertEquals.failNotEqual(AssertEquals.java:197)
	at org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:86)
	at org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:81)
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1011)
	at ShopTest.equalsGrows(ShopTest.java:20)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:727)
]]></failure>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:ShopTest]/[method:equalsGrows()]
display-name: equalsGrows()
]]></system-out>
</testcase>
<testcase name="skipped()" classname="ShopTest" time="0">
<skipped><![CDATA[org.opentest4j.TestAbortedException: Assumption failed: needs a printer
	at org.junit.jupiter.api.Assumptions.throwAssumptionFailed(Assumptions.java:316)
	at org.junit.jupiter.api.Assumptions.assumeFalse(Assumptions.java:191)
	at ShopTest.skipped(ShopTest.java:19)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:727)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at org.junit.jupiter.engine.execution.InvocationInterceptorChain$ValidatingInvocation.proceed(InvocationInterceptorChain.java:131)
	at org.junit.jupiter.engine.extension.TimeoutExtension.intercept(TimeoutExtension.java:156)
	at org.junit.jupiter.engine.extension.TimeoutExtension.interceptTestableMethod(TimeoutExtension.java:147)
]]></skipped>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:ShopTest]/[method:skipped()]
display-name: skipped()
]]></system-out>
</testcase>
<testcase name="assertjGrows()" classname="ShopTest" time="0">
<failure message="
Expecting:
  &lt;6.13&gt;
to be close to:
  &lt;4.0&gt;
by less than &lt;0.001&gt; but difference was &lt;2.13&gt;.
(a difference of exactly &lt;0.001&gt; being considered valid)" type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError: 
Expecting:
  <6.13>
to be close to:
  <4.0>
by less than <0.001> but difference was <2.13>.
(a difference of exactly <0.001> being considered valid)
	at ShopTest.assertjGrows(ShopTest.java:26)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:727)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at org.junit.jupiter.engine.execution.InvocationInterceptorChain$ValidatingInvocation.proceed(InvocationInterceptorChain.java:131)
	at org.junit.jupiter.engine.extension.TimeoutExtension.intercept(TimeoutExtension.java:156)
]]></failure>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:ShopTest]/[method:assertjGrows()]
display-name: assertjGrows()
]]></system-out>
</testcase>
<testcase name="hamcrestGrows()" classname="ShopTest" time="0">
<failure message="
Expected: a numeric value within &lt;0.001&gt; of &lt;4.0&gt;
     but: &lt;6.13&gt; differed by &lt;2.129&gt; more than delta &lt;0.001&gt;" type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError: 
Expected: a numeric value within <0.001> of <4.0>
     but: <6.13> differed by <2.129> more than delta <0.001>
	at org.hamcrest.MatcherAssert.assertThat(MatcherAssert.java:20)
	at org.hamcrest.MatcherAssert.assertThat(MatcherAssert.java:6)
	at ShopTest.hamcrestGrows(ShopTest.java:24)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:727)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at org.junit.jupiter.engine.execution.InvocationInterceptorChain$ValidatingInvocation.proceed(InvocationInterceptorChain.java:131)
	at org.junit.jupiter.engine.extension.TimeoutExtension.intercept(TimeoutExtension.java:156)
	at org.junit.jupiter.engine.extension.TimeoutExtension.interceptTestableMethod(TimeoutExtension.java:147)
]]></failure>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:ShopTest]/[method:hamcrestGrows()]
display-name: hamcrestGrows()
]]></system-out>
</testcase>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]
display-name: JUnit Jupiter
]]></system-out>
</testsuite>
