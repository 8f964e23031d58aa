"""The JSON that pytest's plugins write. IDs, verdicts and failures are those of pytest's JUnit report."""
