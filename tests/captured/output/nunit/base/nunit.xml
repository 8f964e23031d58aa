<?xml version="1.0" encoding="utf-8" standalone="no"?>
<!--This file represents the results of running a test suite-->
<test-results name="/home/runner/work/suite/suite/Shop.dll" total="11" errors="0" failures="8" not-run="0" inconclusive="0" ignored="0" skipped="0" invalid="0" date="2027-01-04" time="16:37:51">
  <environment nunit-version="2.6.4.0" clr-version="4.0.30319.42000" os-version="Unix" platform="Unix" cwd="/home/runner/work/suite/suite" machine-name="runner" user="runner" user-domain="runner" />
  <culture-info current-culture="" current-uiculture="" />
  <test-suite type="Assembly" name="/home/runner/work/suite/suite/Shop.dll" executed="True" result="Failure" success="False" time="0.066" asserts="0">
    <results>
      <test-suite type="TestFixture" name="Shop" executed="True" result="Failure" success="False" time="0.062" asserts="0">
        <results>
          <test-case name="Shop.ArrayGrows" executed="True" result="Failure" success="False" time="0.017" asserts="1">
            <failure>
              <message><![CDATA[  Expected and actual are both <System.Double[2]>
  Values differ at index [1]
  Expected: 4.0d +/- 0.001d
  But was:  4.0213000000000001d
]]></message>
              <stack-trace><![CDATA[at Shop.ArrayGrows () [0x00052] in <94314fefe25840a1b8c8dc50167e56e0>:0
at (wrapper managed-to-native) System.Reflection.RuntimeMethodInfo.InternalInvoke(System.Reflection.RuntimeMethodInfo,object,object[],System.Exception&)
at System.Reflection.RuntimeMethodInfo.Invoke (System.Object obj, System.Reflection.BindingFlags invokeAttr, System.Reflection.Binder binder, System.Object[] parameters, System.Globalization.CultureInfo culture) [0x0007c] in <12b418a7818c4ca0893feeaaf67f1e7f>:0
]]></stack-trace>
            </failure>
          </test-case>
          <test-case name="Shop.ArrayJitters" executed="True" result="Failure" success="False" time="0.001" asserts="1">
            <failure>
              <message><![CDATA[  Expected and actual are both <System.Double[2]>
  Values differ at index [1]
  Expected: 4.0d +/- 0.001d
  But was:  4.0213000000000001d
]]></message>
              <stack-trace><![CDATA[at Shop.ArrayJitters () [0x00052] in <94314fefe25840a1b8c8dc50167e56e0>:0
at (wrapper managed-to-native) System.Reflection.RuntimeMethodInfo.InternalInvoke(System.Reflection.RuntimeMethodInfo,object,object[],System.Exception&)
at System.Reflection.RuntimeMethodInfo.Invoke (System.Object obj, System.Reflection.BindingFlags invokeAttr, System.Reflection.Binder binder, System.Object[] parameters, System.Globalization.CultureInfo culture) [0x0007c] in <12b418a7818c4ca0893feeaaf67f1e7f>:0
]]></stack-trace>
            </failure>
          </test-case>
          <test-case name="Shop.Breaks" executed="True" result="Success" success="True" time="0.000" asserts="1" />
          <test-case name="Shop.Fixed" executed="True" result="Failure" success="False" time="0.000" asserts="1">
            <failure>
              <message><![CDATA[  Expected: True
  But was:  False
]]></message>
              <stack-trace><![CDATA[at Shop.Fixed () [0x00001] in <94314fefe25840a1b8c8dc50167e56e0>:0
at (wrapper managed-to-native) System.Reflection.RuntimeMethodInfo.InternalInvoke(System.Reflection.RuntimeMethodInfo,object,object[],System.Exception&)
at System.Reflection.RuntimeMethodInfo.Invoke (System.Object obj, System.Reflection.BindingFlags invokeAttr, System.Reflection.Binder binder, System.Object[] parameters, System.Globalization.CultureInfo culture) [0x0007c] in <12b418a7818c4ca0893feeaaf67f1e7f>:0
]]></stack-trace>
            </failure>
          </test-case>
          <test-case name="Shop.Passes" executed="True" result="Success" success="True" time="0.000" asserts="1" />
          <test-case name="Shop.PercentGrows" executed="True" result="Failure" success="False" time="0.000" asserts="1">
            <failure>
              <message><![CDATA[  Expected: 4.0d +/- 0.10000000000000001d Percent
  But was:  4.0213000000000001d
]]></message>
              <stack-trace><![CDATA[at Shop.PercentGrows () [0x00037] in <94314fefe25840a1b8c8dc50167e56e0>:0
at (wrapper managed-to-native) System.Reflection.RuntimeMethodInfo.InternalInvoke(System.Reflection.RuntimeMethodInfo,object,object[],System.Exception&)
at System.Reflection.RuntimeMethodInfo.Invoke (System.Object obj, System.Reflection.BindingFlags invokeAttr, System.Reflection.Binder binder, System.Object[] parameters, System.Globalization.CultureInfo culture) [0x0007c] in <12b418a7818c4ca0893feeaaf67f1e7f>:0
]]></stack-trace>
            </failure>
          </test-case>
          <test-case name="Shop.PercentJitters" executed="True" result="Failure" success="False" time="0.000" asserts="1">
            <failure>
              <message><![CDATA[  Expected: 4.0d +/- 0.10000000000000001d Percent
  But was:  4.0213000000000001d
]]></message>
              <stack-trace><![CDATA[at Shop.PercentJitters () [0x00037] in <94314fefe25840a1b8c8dc50167e56e0>:0
at (wrapper managed-to-native) System.Reflection.RuntimeMethodInfo.InternalInvoke(System.Reflection.RuntimeMethodInfo,object,object[],System.Exception&)
at System.Reflection.RuntimeMethodInfo.Invoke (System.Object obj, System.Reflection.BindingFlags invokeAttr, System.Reflection.Binder binder, System.Object[] parameters, System.Globalization.CultureInfo culture) [0x0007c] in <12b418a7818c4ca0893feeaaf67f1e7f>:0
]]></stack-trace>
            </failure>
          </test-case>
          <test-case name="Shop.Same" executed="True" result="Failure" success="False" time="0.000" asserts="1">
            <failure>
              <message><![CDATA[  Expected: 4
  But was:  5
]]></message>
              <stack-trace><![CDATA[at Shop.Same () [0x00001] in <94314fefe25840a1b8c8dc50167e56e0>:0
at (wrapper managed-to-native) System.Reflection.RuntimeMethodInfo.InternalInvoke(System.Reflection.RuntimeMethodInfo,object,object[],System.Exception&)
at System.Reflection.RuntimeMethodInfo.Invoke (System.Object obj, System.Reflection.BindingFlags invokeAttr, System.Reflection.Binder binder, System.Object[] parameters, System.Globalization.CultureInfo culture) [0x0007c] in <12b418a7818c4ca0893feeaaf67f1e7f>:0
]]></stack-trace>
            </failure>
          </test-case>
          <test-case name="Shop.Skipped" executed="True" result="Success" success="True" time="0.000" asserts="0" />
          <test-case name="Shop.WithinGrows" executed="True" result="Failure" success="False" time="0.000" asserts="1">
            <failure>
              <message><![CDATA[  Expected: 4.0d +/- 0.001d
  But was:  4.0213000000000001d
]]></message>
              <stack-trace><![CDATA[at Shop.WithinGrows () [0x00032] in <94314fefe25840a1b8c8dc50167e56e0>:0
at (wrapper managed-to-native) System.Reflection.RuntimeMethodInfo.InternalInvoke(System.Reflection.RuntimeMethodInfo,object,object[],System.Exception&)
at System.Reflection.RuntimeMethodInfo.Invoke (System.Object obj, System.Reflection.BindingFlags invokeAttr, System.Reflection.Binder binder, System.Object[] parameters, System.Globalization.CultureInfo culture) [0x0007c] in <12b418a7818c4ca0893feeaaf67f1e7f>:0
]]></stack-trace>
            </failure>
          </test-case>
          <test-case name="Shop.WithinJitters" executed="True" result="Failure" success="False" time="0.000" asserts="1">
            <failure>
              <message><![CDATA[  Expected: 4.0d +/- 0.001d
  But was:  4.0213000000000001d
]]></message>
              <stack-trace><![CDATA[at Shop.WithinJitters () [0x00032] in <94314fefe25840a1b8c8dc50167e56e0>:0
at (wrapper managed-to-native) System.Reflection.RuntimeMethodInfo.InternalInvoke(System.Reflection.RuntimeMethodInfo,object,object[],System.Exception&)
at System.Reflection.RuntimeMethodInfo.Invoke (System.Object obj, System.Reflection.BindingFlags invokeAttr, System.Reflection.Binder binder, System.Object[] parameters, System.Globalization.CultureInfo culture) [0x0007c] in <12b418a7818c4ca0893feeaaf67f1e7f>:0
]]></stack-trace>
            </failure>
          </test-case>
        </results>
      </test-suite>
    </results>
  </test-suite>
</test-results>