<?xml version='1.0' encoding='utf-8'?>
<testsuites name="failsdiff" tests="11" failures="1" errors="2" skipped="5" time="0.0"><testsuite name="failsdiff" tests="3" errors="2" failures="0" skipped="0" time="0"><testcase name="compared" classname="failsdiff"><system-out>blocked: 1 newly failing, 2 problems with the evidence (1 newly failing, 1 silenced, 2 unknown, 1 flaky, 1 added)
compared: 2 jobs, 16 tests; 1 still fails the same way
settings: read waivers.toml
guessed: job linux-py312 is now linux-py313
guessed: job macos-py312 is now macos-py313</system-out></testcase><testcase name="cut_off in head job macos-py313" classname="failsdiff"><error message="job macos-py313: macos-py313/junit.xml is cut off at line 1.">problem: job macos-py313: macos-py313/junit.xml is cut off at line 1.
to waive this, add to waivers.toml with a reason: 
[[waiver]]
# job macos-py313: macos-py313/junit.xml is cut off at line 1.
problem = "cut_off"
jobs = ["macos-py313"]
test = [
  "m::known",
  "m::silenced",
  "m::test_af",
  "m::test_ag",
  "m::test_ah",
  "m::test_ai",
  "m::test_aj",
  "m::test_ak",
  "m::test_al",
  "m::waived",
]
at-most = 10
reason = ""
expires = DATE</error></testcase><testcase name="missing_job in head job windows-py312" classname="failsdiff"><error message="job windows-py312: base has it, and head has no report of it. If head runs only part of the matrix, pass --common-jobs.">problem: job windows-py312: base has it, and head has no report of it. If head runs only part of the matrix, pass --common-jobs.
to waive this, add to waivers.toml with a reason: 
[[waiver]]
# job windows-py312: base has it, and head has no report of it. If head runs only part of the matrix, pass --common-jobs.
problem = "missing_job"
jobs = ["windows-py312"]
test = [
  "m::known",
  "m::silenced",
  "m::test_aa",
  "m::test_ab",
  "m::test_ac",
  "m::test_ad",
  "m::test_ae",
  "m::test_af",
  "m::test_ag",
  "m::test_ah",
  "m::test_ai",
  "m::test_aj",
  "m::test_ak",
  "m::test_al",
  "m::waived",
]
at-most = 15
reason = ""
expires = DATE</error></testcase></testsuite><testsuite name="new fail" tests="2" errors="0" failures="1" skipped="1" time="0"><testcase name="test_ab" classname="m"><failure message="new fail: TypeError: no">where: linux
head: TypeError: no
to waive this, add to waivers.toml with a reason: 
[[waiver]]
# TypeError: no
test = ["m::test_ab"]
jobs = ["linux-py313"]
cause = "3c61dd12"
reason = ""
expires = DATE</failure></testcase><testcase name="waived" classname="m"><skipped message="new fail: OSError: disk" /><system-out>where: linux
passes: waived until 2999-01-01: agreed
head: OSError: disk</system-out></testcase></testsuite><testsuite name="silenced" tests="1" errors="0" failures="0" skipped="1" time="0"><testcase name="silenced" classname="m"><skipped message="silenced: KeyError: 'k'" /><system-out>where: linux
now: skipped, not fixed
base: KeyError: 'k'</system-out></testcase></testsuite><testsuite name="unknown" tests="2" errors="0" failures="0" skipped="2" time="0"><testcase name="known" classname="m"><skipped message="unknown: ValueError: boom" /><system-out>where: not linux
base: ValueError: boom</system-out></testcase><testcase name="silenced" classname="m"><skipped message="unknown: KeyError: 'k'" /><system-out>where: not linux
base: KeyError: 'k'</system-out></testcase></testsuite><testsuite name="flaky" tests="1" errors="0" failures="0" skipped="0" time="0"><testcase name="test_aa" classname="m"><system-out>where: py313
head: OSError: first try</system-out></testcase></testsuite><testsuite name="added" tests="1" errors="0" failures="0" skipped="0" time="0"><testcase name="added" classname="m"><system-out>where: linux</system-out></testcase></testsuite><testsuite name="still fails" tests="1" errors="0" failures="0" skipped="1" time="0"><testcase name="known" classname="m"><skipped message="still fails: ValueError: boom" /><system-out>where: linux
base: ValueError: boom
head: ValueError: boom</system-out></testcase></testsuite></testsuites>
