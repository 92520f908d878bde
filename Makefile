PYTHON ?= python3
BIN := .venv/bin
LOWEST := .venv/lowest
NEWEST := .venv/newest
DOTNET := .venv/dotnet
CONDA := micromamba create --yes --quiet --channel conda-forge --prefix
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable
BUILT_FROM := pyproject.toml setup.py constraints.txt $(wildcard service/sabot/locales/*.po)

.PHONY: run test lint spec test-lowest test-newest test-browser test-clients test-deploy faults fuzz bench crosscheck

run: .venv/has-run  ## Serve on 127.0.0.1:8000
	$(BIN)/sabot serve

test: .venv/has-test  ## The quick tests; they need only Python
	$(BIN)/pytest -q

lint: .venv/has-check  ## Style, types and layers
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

spec: .venv/has-run  ## Write openapi.yaml anew
	$(BIN)/sabot openapi > openapi.yaml.new && mv openapi.yaml.new openapi.yaml

test-lowest:  ## The quick tests, with each dependency at the lowest version that is declared
	$(PYTHON) -m venv $(LOWEST)
	$(PYTHON) -m tests.lowest_versions > $(LOWEST)/constraints.txt
	$(LOWEST)/bin/pip install --quiet --constraint $(LOWEST)/constraints.txt --editable '.[test]'
	$(LOWEST)/bin/pytest -q

test-newest:  ## The quick tests on the newest Python, from conda-forge; needs micromamba
	test -d $(NEWEST) || $(CONDA) $(CURDIR)/$(NEWEST) python=3.15 pip
	$(NEWEST)/bin/pip install --quiet --constraint constraints.txt --editable '.[test]'
	$(NEWEST)/bin/pytest -q

test-browser: .venv/has-check  ## The trainer and /docs; needs chromium
	$(BIN)/pytest -q tests/browser

test-clients: .venv/has-check | $(DOTNET)  ## Clients generated from the spec; needs Node.js 26, a JDK and micromamba
	PATH=$(CURDIR)/$(DOTNET)/lib/dotnet:$$PATH $(BIN)/pytest -q tests/clients/test_generated.py

test-deploy: .venv/has-check  ## The wheel, the image and the manifests; needs root, nginx, buildah, mmdebstrap and micromamba
	$(BIN)/pytest -q tests/deploy

faults: .venv/has-test  ## Failover, overload, hostile bodies and the soak; needs nginx and wrk
	$(BIN)/pytest -q -s tests/faults/test_*.py

fuzz: .venv/has-fuzz  ## Long schemathesis and coverage-guided runs; atheris needs Python 3.14
	$(BIN)/python -m tests.faults.fuzz_parsers
	SABOT_TEST_EXAMPLES=1000 $(BIN)/pytest -q tests/api/test_schemathesis.py

bench: .venv/has-test  ## Time every operation; needs wrk, cc and two cores
	$(BIN)/python -m tests.benchmarks.run

crosscheck: .venv/has-test  ## Pontoon's computed edge against two simulations; needs cc
	$(BIN)/python -m tests.benchmarks.pontoon_crosscheck

$(DOTNET):
	$(CONDA) $(CURDIR)/$@ dotnet-sdk=10.0.100 dotnet-aspnetcore=10.0.0

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/has-run: $(BUILT_FROM) | $(BIN)/pip
	$(INSTALL) .
	touch $@

.venv/has-%: $(BUILT_FROM) | $(BIN)/pip
	$(INSTALL) '.[test,$*]'
	touch $@
