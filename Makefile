PYTHON ?= python3
VENV ?= .venv
DATA ?= data
PEERS ?= $(DATA)/../peers.py
BIN = $(VENV)/bin

.PHONY: demo install test lint wheel-test benchmark weights

demo: install
	$(BIN)/fv check --corpus examples/textbook.md \
	  "金閣を建てたのは足利義満である。" \
	  "源頼朝は1185年に征夷大将軍に任じられた。" \
	  "織田信長はフランスに使節を送った。"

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

benchmark: install
	$(BIN)/python -m pip install --quiet --editable '.[benchmark]'
	$(BIN)/python benchmarks/accuracy.py $(DATA) --peers $(PEERS)
	$(BIN)/python benchmarks/speed.py $(DATA) --peers $(PEERS) $(if $(SERVER),--server $(SERVER))

weights: install
	$(BIN)/python -m fv.training.shipped $(DATA)
	$(BIN)/fv train --data $(DATA) --output fv/entailment/data/model.json --overwrite
