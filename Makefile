PYTHON ?= python3
VENV ?= .venv
DATA ?= data
PEERS ?= $(DATA)/../peers.py
BIN = $(VENV)/bin

.PHONY: demo install test lint wheel-test resolve-test benchmark adapter weights

demo: install
	$(BIN)/fv demo

install: $(VENV)/installed

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@

test: install
	$(BIN)/pytest -q

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel-test: install
	.ci/wheel $(BIN)/python

resolve-test: install
	.ci/resolve $(BIN)/python

benchmark: install
	$(BIN)/python -m pip install --quiet --editable '.[benchmark]'
	PYTHONPATH=. $(BIN)/python benchmarks/accuracy.py $(DATA) --peers $(PEERS)
	PYTHONPATH=. $(BIN)/python benchmarks/speed.py $(DATA) --peers $(PEERS) $(if $(SERVER),--server $(SERVER))

adapter: install
	$(BIN)/python -m pip install --quiet --editable '.[adapter]'
	$(BIN)/python -m recipes.adapter $(DATA) build/first
	$(BIN)/python -m recipes.adapter $(DATA) build/second --steps 1500 --start build/first/adapter.npz
	$(BIN)/python -m recipes.adapter.averaging fv/entailment/reader/adapter.npz build/first/adapter.npz build/second/adapter.npz

weights: install
	$(BIN)/python -m recipes.weights $(DATA)
