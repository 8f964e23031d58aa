"""Runs, artifacts and pull requests on GitHub, all reached through the `gh` program."""
