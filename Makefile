# Every target sets up what it needs. DAY=2020/11 narrows the ones that say so.
PYTHON ?= python3
BIN := .venv/bin
VENV := .venv/.installed
NODE := site/node_modules/.installed
NPX := site/node_modules/.bin
WIM := .cache/peers/wim
WASM := .cache/peers/wasm
WASM_VERSION := 2025.6.0
SELENIUM := .cache/selenium
# The program on PATH, or else one that micromamba fetches from conda-forge.
program = $(or $(shell command -v $(1)),.cache/programs/$(1))
ACTIONLINT := $(call program,actionlint)
GECKODRIVER := $(call program,geckodriver)
MARKS ?= $(if $(DAY),,not slow)
PORT ?= 8000

export NO_MKDOCS_2_WARNING := 1
export PYTHONPATH := pysrc:site:tests

.PHONY: serve build test check format shots spell
.PHONY: bench test-firefox check-workflows chromium

serve: $(VENV) $(NODE)
	$(BIN)/mkdocs serve --dev-addr 127.0.0.1:$(PORT)

build: $(VENV) $(NODE)
	$(BIN)/mkdocs build --strict

test: $(VENV) $(NODE) $(if $(DAY),,chromium)
	$(BIN)/pytest -q -m "$(MARKS)" $(if $(DAY),tests/package tests/workshop tests/site -k "$(DAY) or y$(subst /,_day,$(DAY))",-n 2 --dist loadfile)

check: $(VENV) $(NODE)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(NPX)/biome ci
	$(NPX)/tsc -p site
	$(NPX)/tsc -p site/src/offline/worker
	$(NPX)/tsc -p site/src/preview

format: $(VENV) $(NODE)
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	$(NPX)/biome check --write

shots: $(VENV) $(NODE) chromium
	$(BIN)/python -m tools.shots $(DAY)

spell: $(VENV)
	$(BIN)/python -m tools.spell $(DAY)

# SECTION is any of: native pyodide tenfold dimensions startup articles workshop.
wanted = $(if $(SECTION),$(filter $(1),$(SECTION)),all)
bench: $(VENV) $(NODE) $(if $(call wanted,native),$(WIM)/.installed) \
		$(if $(call wanted,pyodide),$(WASM)/.installed-$(WASM_VERSION)) \
		$(if $(call wanted,startup articles workshop),chromium)
	@$(BIN)/python -m benchmarks --days $(DAY) --sections $(SECTION)

test-firefox: $(VENV) $(NODE) $(SELENIUM)/.installed $(GECKODRIVER)
	PYTHONPATH=$(PYTHONPATH):$(SELENIUM) \
		$(BIN)/python -m firefox.main_flow $(GECKODRIVER)

check-workflows: $(ACTIONLINT)
	$(ACTIONLINT) .github/workflows/*.yml

chromium: $(VENV)
	@$(BIN)/python -m tools.chromium

$(VENV): requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt
	touch $@

$(NODE): site/package-lock.json
	cd site && npm ci --no-audit --no-fund
	touch $@

$(WIM)/.installed: tests/benchmarks/requirements.txt | $(VENV)
	$(BIN)/python -m venv --clear $(WIM)
	$(WIM)/bin/pip install --quiet --disable-pip-version-check -r $<
	touch $@

$(WASM)/.installed-$(WASM_VERSION):
	npm install --prefix $(WASM) --no-save --no-audit --no-fund \
		--ignore-scripts advent-of-code-wasm@$(WASM_VERSION)
	touch $@

$(SELENIUM)/.installed: tests/firefox/requirements.txt | $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check --upgrade \
		--target $(SELENIUM) -r $<
	touch $@

.cache/programs/%:
	@command -v micromamba >/dev/null || \
		{ echo "Install $*, or micromamba to fetch it."; exit 1; }
	micromamba create --quiet --yes -p $(abspath $@-env) -c conda-forge $*
	ln -sf $*-env/bin/$* $@
