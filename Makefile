# Needs only Python 3.11+ and make. Everything else is installed inside this folder.
PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
BIN := .venv/bin
INSTALL := $(UV) pip install --quiet --python $(BIN)/python --constraints requirements.lock --editable .
NPM := PATH="$(CURDIR)/$(BIN):$$PATH" npm --prefix web --silent
# Tests start many processes, and each would compile every module again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test check format lock install install-dev

run: install
	$(BIN)/remiza serve $(if $(LAN),--lan) $(ARGS)

test: check
	$(NPM) test
	$(BIN)/python scripts/find_programs.py
	$(BIN)/pytest --numprocesses auto --dist worksteal $(ARGS)

check: install-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(NPM) run lint
	$(BIN)/python scripts/protocol_schema.py | $(NPM) run protocol
	$(NPM) run types

format: install-dev
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .
	$(NPM) run format

lock: | $(UV)
	$(UV) pip compile --quiet --universal --python-version 3.11 --all-extras --group dev --group benchmarks \
		--no-header --no-annotate --output-file requirements.lock pyproject.toml $(ARGS)

install: | $(BIN)/python
	$(INSTALL)

install-dev: | $(BIN)/python
	$(INSTALL) --group dev --all-extras --requirements pyproject.toml

$(BIN)/python: | $(UV)
	$(UV) venv --quiet --python $(PYTHON) .venv

# Debian's Python can lack the venv module's pip, and then uv has to come from elsewhere.
.tools/bin/uv:
	$(PYTHON) -m venv .tools && .tools/bin/python -m pip install --quiet uv \
		|| { rm -rf .tools; $(PYTHON) -m pip install --quiet --target .tools uv; } \
		|| { echo "Could not install uv. Install python3-venv, or uv itself, and try again."; exit 1; }
