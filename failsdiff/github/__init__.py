"""Runs, artifacts and pull requests on GitHub, all reached through the `gh` program."""

# These are here so that the help text can show them without importing the rest.
LIMIT = 30  # each step back costs a request or two, of the 1,000 an hour that a workflow's token has
# Events whose run tests the commit that it names, best first: a scheduled run may have another matrix.
# Others, such as `workflow_run` and `issue_comment`, name a commit of main and may test a fork's code.
EVENTS = ("push", "merge_group", "schedule", "workflow_dispatch")
