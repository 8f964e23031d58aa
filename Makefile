PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: help demo test coverage golden capture lint samples bench
help: ## List the targets
	@grep -h '^[a-z]*:.*##' $(MAKEFILE_LIST) | sed 's/:.*## /\t/'

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[test,lint]'
	@touch $@

demo: .venv/installed ## Compare samples/base with samples/head, where failsdiff finds a regression and exits 1
	@$(BIN)/failsdiff samples/base samples/head; test $$? -eq 1

test: .venv/installed ## Run the tests
	$(BIN)/python -m pytest -q

# test_machine.py limits memory and file sizes, which coverage.py does not survive.
coverage: .venv/installed ## Run the tests and report branch coverage, with that of the programs they start
	$(BIN)/python -m coverage erase
	$(BIN)/python -m coverage run -m pytest -q --ignore tests/cli/test_machine.py
	$(BIN)/python -m coverage combine --quiet
	$(BIN)/python -m coverage html --quiet
	$(BIN)/python -m coverage report

golden: .venv/installed ## Record the reports in tests/golden anew
	WRITE_GOLDEN=1 $(BIN)/python -m pytest -q tests/test_golden.py

capture: ## Record the runners' output in tests/captured anew; SUITES="go jest" picks some
	$(PYTHON) tests/captured/record.py .venv/capture $(SUITES)

lint: .venv/installed ## Check style, types and the direction of imports
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

samples: .venv/installed ## Rebuild the samples by running their suite
	$(BIN)/python -m pip install --quiet --target .venv/samples --upgrade numpy
	PYTHONPATH="$(CURDIR)/.venv/samples" $(BIN)/python samples/build.py

bench: .venv/installed ## Measure speed and memory; PARTS="main shapes" picks some of the tables
	$(BIN)/python -m pip install --quiet --target .venv/baselines --upgrade lxml test-results-parser==0.5.1
	$(BIN)/python benchmarks/run.py $(PARTS)
