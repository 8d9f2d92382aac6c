PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: demo test bench gallery

demo: .venv/has-product
	$(BIN)/dicecup kit gunslinger-knights --players 5

test: .venv/has-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto

bench: .venv/has-bench
	$(BIN)/python -m tests.benchmarks.run

gallery: .venv/has-test
	$(BIN)/python -m tests.gallery

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/has-product: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet -e .
	touch $@

.venv/has-%: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet -e ".[$*]"
	touch $@
