# Each target sets up what it needs in .venv. Only Python 3.11 or later and make are required.
PYTHON ?= python3
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)
# Notebooks run in their own folders, so a relative data folder must be made absolute.
ifneq ($(filter-out /% ~%,$(firstword $(LVQ_NB_DATA))),)
override LVQ_NB_DATA := $(CURDIR)/$(LVQ_NB_DATA)
export LVQ_NB_DATA
endif

NOTEBOOKS ?= $(shell find nbs -name '[._]*' -prune -o -name '*.ipynb' -print | sort)

.PHONY: reproduce lab docs quarto check-readme test test-browser test-install lint export refresh benchmark

reproduce: .venv/library  ## Rebuild both papers in results/. Options go in ARGS="--corpus hep-ph-2000".
	$(BIN)/lvq-nb reproduce $(ARGS)

lab: .venv/lab  ## Copy the notebooks to lvq-course/ and open JupyterLab. ARGS may name another folder.
	$(BIN)/lvq-nb lab $(ARGS)

# nbdev's cache in _proc/ misses a change to a hook. Without --path, it skips a checkout in a hidden folder.
docs: quarto .venv/dev  ## Build the site in _docs/ from the stored outputs. Needs Quarto.
	rm -rf _proc
	$(BIN)/nbdev_docs --path nbs
	@echo 'To read the site, run: python3 -m http.server --bind 127.0.0.1 --directory _docs'

# If Quarto is missing, nbdev tries to install it with sudo.
quarto:
	@command -v quarto > /dev/null || { echo 'This needs Quarto. Install it from quarto.org, or run scripts/install_quarto.sh.' >&2; exit 1; }

check-readme: quarto .venv/dev
	$(BIN)/python scripts/export.py --check-readme

test: lint  ## Lint, types, the export check, every notebook, and pytest.
	$(BIN)/python scripts/export.py --check
	$(BIN)/pytest -n 2 --dist worksteal

# The README is checked first, because nbdev_docs may rewrite it.
test-browser: check-readme docs  ## The README, nbdev's commands, the site and the widgets. Needs Quarto and Chromium.
	$(BIN)/pytest tests/browser $(ARGS)

test-install: .venv/dev  ## Install from a wheel, from git and at the lowest versions, and use each.
	$(BIN)/pytest tests/install $(ARGS)

lint: .venv/dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/ruff check --select F $$(find lvq_nb -name '*.py')
	$(BIN)/mypy

export: .venv/dev  ## After editing a notebook: format it, and rewrite lvq_nb/ and, with Quarto, README.md.
	$(BIN)/ruff format
	$(BIN)/python scripts/export.py

refresh: export  ## Run NOTEBOOKS (all by default) and store their outputs.
	$(BIN)/jupyter nbconvert --execute --inplace --coalesce-streams $(NOTEBOOKS)
	$(BIN)/python scripts/export.py

benchmark: .venv/benchmarks  ## Time us beside the peers. Needs Rscript and its class package.
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/library: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -c constraints.txt -e .
	@touch $@

.venv/dev .venv/lab .venv/benchmarks: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -c constraints.txt -e '.[$(@F),encoder]'
	@touch $@ .venv/library
