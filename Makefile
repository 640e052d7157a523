# Needs only Python 3.11+ and make. Everything else is installed inside this folder.
PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
BIN := .venv/bin
INSTALL := $(UV) pip install --quiet --python $(BIN)/python --constraints requirements.lock --editable .
NPM := PATH="$(CURDIR)/$(BIN):$$PATH" npm --prefix web --silent
# Tests start many processes, and each would compile every module again.
unexport PYTHONDONTWRITEBYTECODE

# Independent steps run side by side, and each one's output stays together.
TOGETHER := --no-print-directory --jobs 3 $(if $(filter output-sync,$(.FEATURES)),--output-sync)
PYTEST := $(BIN)/pytest --numprocesses auto --dist worksteal
CHECKS := python-types python-style client-types client-style
# The rules, the cards, the files and the heart of the server.
QUICK := $(addprefix tests/,sim_wiocha wykoppp golden workshop released/test_surface.py \
	test_api.py test_imports.py test_locales.py test_scenarios.py \
	server/test_lobby.py server/test_moves.py server/test_live.py server/test_windows.py) \
	--ignore tests/workshop/test_print.py

.PHONY: run test quick check $(CHECKS) client-tests programs format lock install install-dev

run: install
	$(BIN)/remiza serve $(if $(LAN),--lan) $(ARGS)

test:
	@$(MAKE) $(TOGETHER) programs $(CHECKS) client-tests
	$(BIN)/python scripts/find_programs.py
	$(PYTEST) $(ARGS)

quick:
	@$(MAKE) $(TOGETHER) $(CHECKS) client-tests
	$(PYTEST) --maxprocesses 2 $(QUICK) $(ARGS)

check:
	@$(MAKE) $(TOGETHER) $(CHECKS)

python-types: install-dev
	$(BIN)/mypy

python-style: install-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache

client-types: install-dev
	$(BIN)/python scripts/protocol_schema.py | $(NPM) run protocol
	$(NPM) run types

# Biome follows imports, so it waits for protocol.ts.
client-style: client-types
	$(NPM) run lint

client-tests: install-dev
	$(NPM) test

programs:
	$(PYTHON) scripts/find_programs.py --install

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
