PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin
# The npm on PATH, or else one that it fetches.
NPM := $(BIN)/python clients/npm.py
PAGE := services/quince_services/lobby/client/static/index.html
WEB_TOOLS := clients/node_modules/.dev

.PHONY: help install run watch test test-firefox check lint format lint-web format-web openapi release-files pins chaos image-test bench

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-14s %s\n", $$1, $$2}' Makefile

install: .venv/client $(WEB_TOOLS) $(PAGE) ## Install Quince and its test tools, at pinned versions

run: .venv/run $(PAGE) ## Start Redis and the services (HOST=0.0.0.0 lets others in; PORT=8000)
	@exec $(BIN)/quince up --host $(HOST) --port $(PORT)

watch: $(PAGE) ## Build the browser client again on each save, beside `make run`
	@exec $(NPM) run --silent watch

test: install ## Run the tests (ARGS="-k wrap" passes options to pytest)
	@$(BIN)/python -m compileall -q shared services  # Once, for every process that a test starts.
	$(BIN)/pytest -n 3 --dist loadfile --no-loadscope-reorder $(ARGS)

FIREFOX_TESTS := $(patsubst %,tests/browser/test_%.py,boggly outages rounds tabs tracing typing)

test-firefox: install .venv/firefox ## Run the main browser tests in Firefox (Debian: firefox-esr)
	PYTHONPATH=.venv/firefox QUINCE_TEST_BROWSER=firefox $(BIN)/pytest $(FIREFOX_TESTS) $(ARGS)

check: install lint lint-web ## The linters, and the tests that need no process or browser: about two minutes
	$(BIN)/pytest -q -n 2 --quick $(ARGS)

lint: .venv/client ## Check style, types and the walls between packages
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/dev ## Fix what the style check can fix by itself
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

lint-web: $(WEB_TOOLS) ## Check the TypeScript's style, types, imports and messages
	$(NPM) run --silent lint

format-web: $(WEB_TOOLS) ## Format the TypeScript
	$(NPM) run --silent format

openapi: $(WEB_TOOLS) ## Write openapi.yaml from the schemas, and the TypeScript types from that
	$(BIN)/python -m quince_services.lobby.contract openapi.yaml
	$(NPM) run --silent types

release-files: .venv/dev ## Save the contract, commands and stored data that later releases must honour
	$(BIN)/python -m tests.compat

chaos: .venv/dev ## Play while processes are killed, then check that nothing was lost (ARGS=--help)
	$(BIN)/python -m tests.chaos $(ARGS)

image-test: .venv/dev ## Build the image, play in it, back it up and restore it (ARGS=--help)
	$(BIN)/python -m tests.deploy.image $(ARGS)

failover: .venv/dev ## Play while Redis's primary is lost 30 times, as root on Linux (ARGS=--help)
	$(BIN)/python -m tests.chaos.failover $(ARGS)

bench: .venv/dev ## Measure the server under load (ARGS=--help)
	$(BIN)/python -m benchmarks.load $(ARGS)

pins: ## Pin the dependencies of pyproject.toml again (needs uv)
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml -o requirements.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		--extra dev -c requirements.txt pyproject.toml -o requirements-dev.txt

.venv/run: pyproject.toml requirements.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Quince needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	@echo "Installing Quince into .venv. This takes about a minute, once."
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(BIN)/pip install -q --disable-pip-version-check -r requirements.txt
	@$(NPM)  # pip would do this too, but would bury the reason for a failure.
	@$(BIN)/pip install -q --disable-pip-version-check -e .
	@touch $@

.venv/dev: .venv/run requirements-dev.txt
	$(BIN)/pip install -q --disable-pip-version-check -r requirements-dev.txt
	@touch $@

# Installing the Python client generates its models and methods from the contract.
.venv/client: .venv/dev openapi.yaml $(filter-out %/src %/dist %/__pycache__,$(wildcard clients/python/*))
	$(BIN)/pip install -q --disable-pip-version-check --no-deps --no-build-isolation -e clients/python
	@touch $@

# The pinned Playwright sends emulation.setMediaFeaturesOverride, which Firefox 153 ESR lacks.
.venv/firefox: | .venv/dev
	$(BIN)/pip install -q --disable-pip-version-check --target $@ playwright==1.62.0

# Folders are listed too, as deleting a file changes only its folder.
$(PAGE): $(shell find clients/web clients/typescript/src -name node_modules -prune -o -print) clients/package-lock.json | .venv/run
	@$(NPM)

$(WEB_TOOLS): clients/package-lock.json | .venv/run $(PAGE)
	$(NPM) ci --include=dev
	@touch $@
