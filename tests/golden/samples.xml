<?xml version='1.0' encoding='utf-8'?>
<testsuites name="failsdiff" tests="8" failures="3" errors="0" skipped="3" time="0.0"><testsuite name="failsdiff" tests="1" errors="0" failures="0" skipped="0" time="0"><testcase name="compared" classname="failsdiff"><system-out>blocked: 2 newly failing, 1 worse (1 changed, 1 fixed)
compared: 9 jobs, 10 tests; 2 still fail the same way</system-out></testcase></testsuite><testsuite name="new fail" tests="2" errors="0" failures="2" skipped="0" time="0"><testcase name="test_resize[16]" classname="tests.test_kernels"><failure message="new fail: TypeError: interp() got an unexpected keyword argument 'align_corners'">where: nightly
raised: kernels.py in resize
head: TypeError: interp() got an unexpected keyword argument 'align_corners'
to waive this, add to failsdiff.toml with a reason: 
[[waiver]]
# TypeError: interp() got an unexpected keyword argument 'align_corners'
test = ["tests.test_kernels::test_resize[16]"]
jobs = [
  "py312-nightly-macos-latest",
  "py312-nightly-ubuntu-latest",
  "py312-nightly-windows-latest",
]
cause = "51b2c9a6"
reason = ""
expires = DATE</failure></testcase><testcase name="test_resize[4]" classname="tests.test_kernels"><failure message="new fail: TypeError: interp() got an unexpected keyword argument 'align_corners'">where: nightly
raised: kernels.py in resize
head: TypeError: interp() got an unexpected keyword argument 'align_corners'
to waive this, add to failsdiff.toml with a reason: 
[[waiver]]
# TypeError: interp() got an unexpected keyword argument 'align_corners'
test = ["tests.test_kernels::test_resize[4]"]
jobs = [
  "py312-nightly-macos-latest",
  "py312-nightly-ubuntu-latest",
  "py312-nightly-windows-latest",
]
cause = "51b2c9a6"
reason = ""
expires = DATE</failure></testcase></testsuite><testsuite name="worse" tests="1" errors="0" failures="1" skipped="0" time="0"><testcase name="test_running_mean" classname="tests.test_kernels"><failure message="worse: AssertionError: Not equal to tolerance (2000 elements, rtol 1e-09, atol 0)">where: all 9 jobs
raised: tests/test_kernels.py in test_running_mean
error: max abs 3.4e-07 -&gt; 3.4e-03 (9,788x)
base: AssertionError: Not equal to tolerance rtol=1e-09, atol=0
   
   Mismatched elements: 1993 / 2000 (99.7%)
   First 5 mismatches are at indices:
    [0]: 0.15080155432224274 (ACTUAL), 0.15080155856721067 (DESIRED)
    [2]: 0.19125554958979288 (ACTUAL), 0.1912555540602695 (DESIRED)
    [3]: 0.18840424716472626 (ACTUAL), 0.1884042450578316 (DESIRED)
    [4]: 0.23192808628082276 (ACTUAL), 0.23192809327279504 (DESIRED)
    [5]: 0.24817617734273276 (ACTUAL), 0.2481761786817478 (DESIRED)
   Max absolute difference among violations: 3.42682096e-07
   Max relative difference among violations: 6.86373776e-07
    ACTUAL: array([0.150802, 0.235266, 0.191256, ..., 0.499451, 0.499693, 0.49982 ],
         shape=(2000,))
    DESIRED: array([0.150802, 0.235266, 0.191256, ..., 0.499452, 0.499693, 0.499821],
         shape=(2000,))
head: AssertionError: Not equal to tolerance rtol=1e-09, atol=0
   
   Mismatched elements: 2000 / 2000 (100%)
   First 5 mismatches are at indices:
    [0]: 0.1827392578125 (ACTUAL), 0.18278516942651069 (DESIRED)
    [1]: 0.27490234375 (ACTUAL), 0.27496204090906784 (DESIRED)
    [2]: 0.4674479166666667 (ACTUAL), 0.4673950925458706 (DESIRED)
    [3]: 0.408447265625 (ACTUAL), 0.4083834986507642 (DESIRED)
    [4]: 0.3630859375 (ACTUAL), 0.3629741451228826 (DESIRED)
   Max absolute difference among violations: 0.00335423
   Max relative difference among violations: 0.00673243
    ACTUAL: array([0.182739, 0.274902, 0.467448, ..., 0.489489, 0.489745, 0.4895  ],
         shape=(2000,))
    DESIRED: array([0.182785, 0.274962, 0.467395, ..., 0.492205, 0.492451, 0.492305],
         shape=(2000,))
to waive this, add to failsdiff.toml with a reason: 
[[waiver]]
# AssertionError: Not equal to tolerance (2000 elements, rtol 1e-09, atol 0)
test = ["tests.test_kernels::test_running_mean"]
jobs = [
  "py311-macos-latest",
  "py311-ubuntu-latest",
  "py311-windows-latest",
  "py312-macos-latest",
  "py312-nightly-macos-latest",
  "py312-nightly-ubuntu-latest",
  "py312-nightly-windows-latest",
  "py312-ubuntu-latest",
  "py312-windows-latest",
]
cause = "6ca7d9c1"
error = 0.00559
reason = ""
expires = DATE</failure></testcase></testsuite><testsuite name="changed" tests="1" errors="0" failures="0" skipped="1" time="0"><testcase name="test_quantize" classname="tests.test_kernels"><skipped message="changed: NotImplementedError: no int4 kernel for per-channel scales" /><system-out>where: all 9 jobs
raised: kernels.py in quantize
was: ValueError: cannot quantize float64 to int4
base: ValueError: cannot quantize float64 to int4
head: NotImplementedError: no int4 kernel for per-channel scales</system-out></testcase></testsuite><testsuite name="fixed" tests="1" errors="0" failures="0" skipped="0" time="0"><testcase name="test_pad_default_width" classname="tests.test_kernels"><system-out>where: all 9 jobs
base: KeyError: 'width'</system-out></testcase></testsuite><testsuite name="still fails" tests="2" errors="0" failures="0" skipped="2" time="0"><testcase name="test_cache" classname="tests.test_kernels"><skipped message="still fails: PermissionError: &lt;object object at &lt;address&gt;&gt; is locked by pid &lt;varies&gt;" /><system-out>where: windows
base: PermissionError: &lt;object object at 0x7f350ca6f820&gt; is locked by pid 21689
head: PermissionError: &lt;object object at 0x7f2b52b4fb20&gt; is locked by pid 21707</system-out></testcase><testcase name="test_dot" classname="tests.test_kernels"><skipped message="still fails: AssertionError: Not equal to tolerance (1024 elements, rtol 1e-09, atol 0)" /><system-out>where: all 9 jobs
base: AssertionError: Not equal to tolerance rtol=1e-09, atol=0
   
   Mismatched elements: 1006 / 1024 (98.2%)
   First 5 mismatches are at indices:
    [0, 0]: 7.66038179397583 (ACTUAL), 7.660382292421717 (DESIRED)
    [0, 1]: 7.960146903991699 (ACTUAL), 7.9601469267622225 (DESIRED)
    [0, 2]: 8.436771392822266 (ACTUAL), 8.436771896892294 (DESIRED)
    [0, 3]: 8.370189666748047 (ACTUAL), 8.370189253160685 (DESIRED)
    [0, 4]: 7.967019557952881 (ACTUAL), 7.967019210919522 (DESIRED)
   Max absolute difference among violations: 3.47801874e-06
   Max relative difference among violations: 3.69776366e-07
    ACTUAL: array([[ 7.660382,  7.960147,  8.436771, ...,  7.670784,  8.345682,
            8.951881],
          [ 8.989811,  9.249994,  8.243003, ...,  7.41674 ,  8.717884,...
    DESIRED: array([[ 7.660382,  7.960147,  8.436772, ...,  7.670783,  8.345681,
            8.951882],
          [ 8.989811,  9.249994,  8.243003, ...,  7.41674 ,  8.717884,...
head: AssertionError: Not equal to tolerance rtol=1e-09, atol=0
   
   Mismatched elements: 1016 / 1024 (99.2%)
   First 5 mismatches are at indices:
    [0, 0]: 6.265208721160889 (ACTUAL), 6.265208507234206 (DESIRED)
    [0, 1]: 7.006552696228027 (ACTUAL), 7.006552612073527 (DESIRED)
    [0, 2]: 7.820948123931885 (ACTUAL), 7.820948515862466 (DESIRED)
    [0, 3]: 6.275785446166992 (ACTUAL), 6.275785422537349 (DESIRED)
    [0, 4]: 7.713773727416992 (ACTUAL), 7.7137735835295675 (DESIRED)
   Max absolute difference among violations: 2.89989662e-06
   Max relative difference among violations: 3.0682353e-07
    ACTUAL: array([[ 6.265209,  7.006553,  7.820948, ...,  7.715637,  6.720438,
            7.411135],
          [ 9.155284,  9.222283,  9.794533, ...,  9.268276, 10.058253,...
    DESIRED: array([[ 6.265209,  7.006553,  7.820949, ...,  7.715636,  6.720438,
            7.411135],
          [ 9.155284,  9.222283,  9.794532, ...,  9.268276, 10.058254,...</system-out></testcase></testsuite></testsuites>
