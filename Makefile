# `make demo` and `make test` set everything up in .venv the first time.
PYTHON ?= python3
BIN := .venv/bin
SHIPSHEET := $(BIN)/shipsheet
RUNTIME := .pyodide/node_modules/pyodide
SAMPLES := output/samples
ONE_OF_EACH := expanse/donnager fleet-book/longbow continuum/aviary gothic/vigil-unbroken \
	leviathan/cold-decree warp-ships/far-lantern

.PHONY: demo site test pictures lint lint-js benchmark docs samples

demo: .venv/.installed
	$(SHIPSHEET) pack expanse/ceres-run
	$(SHIPSHEET) pack expanse/picket-line --hand-outs
	$(SHIPSHEET) print expanse
	$(SHIPSHEET) cards expanse
	$(SHIPSHEET) ranges expanse

site: .venv/.installed $(RUNTIME)/package.json
	$(SHIPSHEET) site -o output/site --runtime $(RUNTIME)

# The static site's tests need Pyodide, and are skipped where there is no npm to fetch it.
# Bytecode is kept whatever the environment says, or each process that a test starts compiles afresh.
test: .venv/.installed-dev $(if $(shell command -v npm),$(RUNTIME)/package.json)
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -rs -n auto --dist worksteal

pictures: .venv/.installed-dev
	$(BIN)/pytest -q -n auto tests/pictures --renew-pictures

lint: .venv/.installed-dev lint-js
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(SHIPSHEET) check --strict shipdata

lint-js:
	bash .ci/js/check

benchmark: $(if $(shell command -v npm),$(RUNTIME)/package.json)
	$(PYTHON) tests/benchmark/run.py

docs: .venv/.installed
	$(BIN)/python docs/generate.py

samples: .venv/.installed
	$(SHIPSHEET) pack expanse/ceres-run --paper a4 -o $(SAMPLES)/
	$(SHIPSHEET) pack expanse/picket-line --hand-outs --paper a4 -o $(SAMPLES)/
	$(SHIPSHEET) cards expanse --paper a4 -o $(SAMPLES)/
	$(SHIPSHEET) ranges expanse --paper a4 -o $(SAMPLES)/
	$(SHIPSHEET) book expanse --paper a4 -o $(SAMPLES)/
	$(SHIPSHEET) print $(ONE_OF_EACH) --paper a4 -o $(SAMPLES)/one-of-each.pdf
	$(BIN)/python docs/pictures.py

$(RUNTIME)/package.json: generator/shipsheet/_site/runtime.py
	npm install --silent --no-audit --no-fund --no-save --ignore-scripts --prefix .pyodide \
		pyodide@$$(sed -n 's/^VERSION = "\(.*\)"/\1/p' $<)
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@ .venv/.installed
