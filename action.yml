name: failsdiff
description: Block a pull request on the test failures that it causes, and not on those that its base already has.
branding:
  icon: git-pull-request
  color: red

inputs:
  artifacts:
    description: The names of the artifacts that hold test reports, one glob on each line.
    default: "*"
  config:
    description: The configuration's path on the base branch. By default failsdiff.toml, or else pyproject.toml.
    default: ""
  options:
    description: More options for the comparison, quoted as in a shell. Nothing in them is expanded.
    default: ""
  history:
    description: How many earlier runs of the base branch to consult for flaky tests.
    default: "0"
  comment:
    description: Whether to keep one comment on the pull request up to date.
    default: "false"
  override-label:
    description: The label that lets a blocked pull request pass. If empty, none does.
    default: failsdiff-override
  workflow:
    description: The file name of the workflow whose runs are the base. By default this one.
    default: ""
  base:
    description: The commit or branch to compare with. By default the one that the pull request is merged into.
    default: ""

outputs:
  status:
    description: One of pass, regression, incomplete and error. An override does not change it.
    value: ${{ steps.gate.outputs.status }}
  overridden:
    description: Whether the label let the check pass.
    value: ${{ steps.gate.outputs.overridden }}
  base-run:
    description: The id of the run that served as base.
    value: ${{ steps.gate.outputs.base-run }}
  base-commit:
    description: The commit of that run.
    value: ${{ steps.gate.outputs.base-commit }}
  reports:
    description: A folder with report.html, report.json and report.md. Empty after an error.
    value: ${{ steps.gate.outputs.reports }}

# Each step starts outside the workspace and with `python -I`, so that no file of the pull request is imported or run.
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.13"
        update-environment: false

    - id: environment
      name: Make an environment
      shell: bash
      working-directory: ${{ runner.temp }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -I -m venv --clear failsdiff-venv
        if [ -d failsdiff-venv/Scripts ]; then scripts=Scripts; else scripts=bin; fi
        echo "python=failsdiff-venv/$scripts/python" >> "$GITHUB_OUTPUT"

    - id: install
      name: Install failsdiff
      shell: bash
      working-directory: ${{ runner.temp }}
      env:
        PYTHON: ${{ steps.environment.outputs.python }}
        PYTHONPATH: "" # pip builds in another process, without -I
        SOURCE: ${{ github.action_path }}
      run: |
        "$PYTHON" -I -m pip install --quiet --disable-pip-version-check "$SOURCE"

    - id: gate
      name: Compare with the base
      shell: bash
      working-directory: ${{ runner.temp }}
      env:
        PYTHON: ${{ steps.environment.outputs.python }}
        GH_TOKEN: ${{ github.token }}
        GH_ENTERPRISE_TOKEN: ${{ github.token }}
        INPUT_ARTIFACTS: ${{ inputs.artifacts }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_OPTIONS: ${{ inputs.options }}
        INPUT_HISTORY: ${{ inputs.history }}
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_OVERRIDE_LABEL: ${{ inputs.override-label }}
        INPUT_WORKFLOW: ${{ inputs.workflow }}
        INPUT_BASE: ${{ inputs.base }}
      run: |
        "$PYTHON" -I -X utf8 -m failsdiff.cli.action
