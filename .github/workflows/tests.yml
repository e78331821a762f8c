name: tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    name: make ${{ matrix.target }}, Python ${{ matrix.python }}, ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest]
        # The lowest versions that we declare have wheels for the lowest Python.
        python: ["3.11"]
        target: [test, test-browser, test-install]
        include:
          - { os: ubuntu-latest, python: "3.13", target: test }
          - { os: macos-latest, python: "3.13", target: test }
          - { os: macos-15-intel, python: "3.13", target: test }
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0  # pip clones the checkout.
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: constraints.txt
      - if: matrix.target == 'test-browser'
        uses: quarto-dev/quarto-actions/setup@v2
        with:
          version: 1.9.38
      - run: make ${{ matrix.target }}
        env:
          CHROMIUM: /usr/bin/google-chrome

  windows:
    name: Without make, Python 3.13, windows-latest
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
          cache: pip
          cache-dependency-path: constraints.txt
      # The tests look for commands beside Python, which is where a virtual environment has them.
      - run: python -m venv .venv
      - run: .venv/Scripts/python -m pip install -c constraints.txt -e ".[dev]"
      - run: .venv/Scripts/python scripts/export.py --check
      - run: .venv/Scripts/pytest -n 2 --dist worksteal
