# Each target installs what it lacks. `make help` lists them.

PYTHON ?= python3
BIN = .venv/bin
PACKAGES = sh grader/scripts/install-packages.sh
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check -c grader/pins.txt
OUR_C = reference/life.c skeleton/life.c $(shell find grader/lifekit -name '*.[ch]')

help:
	@echo 'make demo    grade the sample class'
	@echo 'make setup   install lifekit as $(BIN)/lifekit'
	@echo 'make quick   run the fast tests, which compile nothing'
	@echo 'make test    run every test'
	@echo 'make lint    run the linters and the type checker'
	@echo 'make bench   measure speed (about 15 minutes; BENCH=--quick takes 2)'
	@echo '             and, with PAIRS=FILE, how many of its compile errors are mended'
	@echo 'make systems grade the samples on other systems and without Valgrind, and compare (as root)'
	@echo 'make clean   remove all that these made'

setup: ready
	@echo 'lifekit is at $(BIN)/lifekit'

ready:
	@$(PACKAGES) gcc libc6-dev valgrind check libseccomp-dev pkg-config python3-venv
	@! grep -sqx 'VERSION_ID="22.04"' /etc/os-release || $(PACKAGES) gcc-12
	@$(MAKE) -s venv

venv: .venv/installed

.venv/installed: pyproject.toml grader/pins.txt
	@echo 'Installing lifekit and its Python packages in .venv'
	@$(PYTHON) -m venv .venv
	@$(INSTALL) -e '.[staff]'
	@$(BIN)/python -m compileall -q grader/lifekit
	@touch $@

.venv/installed-dev: .venv/installed
	@echo 'Installing the development tools in .venv'
	@$(INSTALL) -e '.[dev]'
	@touch $@

dev: ready
	@$(MAKE) -s .venv/installed-dev

demo: ready
	@rm -rf .demo/class .demo/open
	@$(BIN)/python -m samples guided .demo/class
	@$(BIN)/lifekit grade .demo/class -o .demo/graded
	@echo; echo 'At the open level, each program has names and keys of its own:'
	@$(BIN)/lifekit init .demo/open/kit --level open >/dev/null
	@$(BIN)/python -m samples open .demo/open/class --every 5
	@$(BIN)/lifekit grade .demo/open/class -o .demo/open/graded --kit .demo/open/kit

quick: dev
	$(BIN)/pytest -q --quick

test: dev
	@$(PACKAGES) golly gdb clang 'libclang-rt-dev|clang' llvm 'chromium|chromium-browser'
	$(BIN)/pytest -q -n auto --dist worksteal

lint: dev
	@$(PACKAGES) cppcheck
	$(BIN)/ruff check grader
	$(BIN)/ruff format --check --quiet grader
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	@$(BIN)/clang-format --dry-run --Werror $(OUR_C)
	@$(CC) -fsyntax-only -Werror -Wall -Wextra -DROWS=25 -DCOLS=75 -DWITH_SECCOMP \
		$(wildcard grader/lifekit/native/*.c grader/lifekit/native/*/*.c)
	cppcheck --quiet --error-exitcode=1 --enable=warning,performance,portability --inline-suppr \
		-DROWS=25 -DCOLS=75 -DWITH_SECCOMP -D__linux__ -D__x86_64__ grader/lifekit/native
	cppcheck --quiet --error-exitcode=1 --enable=warning,performance,portability reference skeleton

bench: ready
	@test -x .venv/check50/bin/check50 || { $(PYTHON) -m venv .venv/check50 && \
		.venv/check50/bin/pip install --quiet -r grader/bench/requirements.txt; }
	$(BIN)/python grader/bench/bench.py --check50 .venv/check50/bin/check50 $(BENCH)
	$(BIN)/python grader/bench/repairs.py
	$(BIN)/python grader/bench/marks.py
	$(if $(PAIRS),$(BIN)/python grader/bench/mendings.py "$(PAIRS)")

systems: ready
	@$(PACKAGES) debootstrap debian-archive-keyring zstd git
	$(BIN)/python grader/bench/systems.py $(SYSTEMS)

clean:
	rm -rf .venv .demo .systems .mypy_cache .ruff_cache .pytest_cache .hypothesis

.PHONY: help setup ready venv dev demo quick test lint bench systems clean
