# Every target sets up what it needs. DAY=2020/11 narrows the ones that say so.
PYTHON ?= python3
BIN := .venv/bin
VENV := .venv/.installed
NODE := site/node_modules/.installed
NPX := site/node_modules/.bin
MARKS ?= not slow
PORT ?= 8000

export NO_MKDOCS_2_WARNING := 1
export PYTHONPATH := pysrc:site:tests

.PHONY: serve build test check format shots spell

serve: $(VENV) $(NODE)
	$(BIN)/mkdocs serve --dev-addr 127.0.0.1:$(PORT)

build: $(VENV) $(NODE)
	$(BIN)/mkdocs build --strict

test: $(VENV) $(NODE)
	$(BIN)/pytest -q -m "$(MARKS)" $(if $(DAY),tests/package tests/site/test_pyodide.py -k "$(DAY) or y$(subst /,_day,$(DAY))",-n 2 --dist loadfile)

check: $(VENV) $(NODE)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(NPX)/biome ci
	$(NPX)/tsc -p site

format: $(VENV) $(NODE)
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	$(NPX)/biome check --write

shots: $(VENV) $(NODE)
	$(BIN)/python -m tools.shots $(DAY)

spell: $(VENV)
	$(BIN)/python -m tools.spell $(DAY)

$(VENV): requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt
	touch $@

$(NODE): site/package-lock.json
	cd site && npm ci --no-audit --no-fund
	touch $@
