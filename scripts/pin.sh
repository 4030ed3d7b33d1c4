#!/usr/bin/env bash
# Pins the dependencies in pyproject.toml into requirements/. Needs uv.
set -euo pipefail
cd "$(dirname "$0")/.."
pin() { uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate "$@"; }
pin pyproject.toml -o requirements/run.txt
pin pyproject.toml --extra cluster --group dev -c requirements/run.txt -o requirements/dev.txt
