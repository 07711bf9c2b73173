# make kit    makes a kit in output/; pass options with ARGS="--seed 7"
# make test   runs the tests
# Both set up .venv first. PYTHON must be 3.11 or later.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: kit test lint benchmark

kit: $(VENV)/installed-kit
	$(BIN)/printgen kit $(ARGS)

test: $(VENV)/installed-test
	$(BIN)/python -m pytest -n auto $(ARGS)

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

benchmark: $(VENV)/installed-kit
	$(BIN)/python benchmarks/kit.py
	$(BIN)/python benchmarks/photos.py
	$(BIN)/python benchmarks/preview.py

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "printgen needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.$(if $(filter kit,$*),,[$*])'
	$(BIN)/python -m compileall -q printgen
	@touch $@
