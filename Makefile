PYTHON ?= python3
BIN := .venv/bin
# Many tests start the program, which is twice as slow with no .pyc files.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test quick lint lint-page wheel-check soak bench docs learn fit

play: .venv/play-ready
	@$(BIN)/draftpoker

test: .venv/dev-ready
	$(BIN)/pytest -q -rs -n auto --dist worksteal

quick: .venv/dev-ready
	$(BIN)/pytest -q -n auto -m "not slow"

lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-page:
	npx --yes @biomejs/biome@2.6.11 check --error-on-warnings

wheel-check: .venv/dev-ready
	$(BIN)/python -m tests.installed

soak: .venv/dev-ready
	SOAK=1 $(BIN)/pytest -q -rs -n auto --timeout 0
	$(BIN)/python -m tests.soak

bench: .venv/dev-ready
	$(BIN)/python -m pip install -q --disable-pip-version-check -e '.[bench]'
	$(BIN)/python -m benchmarks $(ROWS)

docs: .venv/dev-ready
	$(BIN)/python -m scripts.option_tables
	$(BIN)/python -m scripts.screenshots

# pip is made last, so a .venv that failed halfway is made again.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Draft Poker needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	@$(PYTHON) -m venv .venv || { rm -rf .venv; echo "Could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv" >&2; exit 1; }

.venv/play-ready: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install -q --disable-pip-version-check -e .
	@touch $@

.venv/dev-ready: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install -q --disable-pip-version-check -e '.[dev]'
	@touch $@ .venv/play-ready

learn: .venv/dev-ready
	$(BIN)/python -m scripts.learn_presets

fit: .venv/dev-ready
	$(BIN)/python -m scripts.fit_betting
